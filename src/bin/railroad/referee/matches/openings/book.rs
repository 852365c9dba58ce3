//! Openings from files: lists of lines, and SGF records.

use std::path::Path;

use anyhow::{Context, ensure};

use super::{moves_line, position_line, read_line, starts_from_position};
use crate::game::{Game, Position, Rules, Side};
use crate::notation::First;
use crate::record::Record;
use crate::{storage, text};

/// How the openings of a match are read.
pub struct Book {
    /// The match's, if they were given. Else a position or a record may bring its own.
    pub rules: Option<Rules>,
    pub first: First,
    /// The most moves that are kept of each opening.
    pub depth: Option<usize>,
}

impl Book {
    /// The openings of a file, or of the records below a folder, as canonical lines.
    pub fn read(&self, path: &Path) -> anyhow::Result<Vec<String>> {
        let mut openings = Vec::new();
        for file in storage::find_files(path, "sgf")? {
            let found = self.read_file(&file);
            openings.extend(
                found.with_context(|| format!("cannot read openings from {}", file.display()))?,
            );
        }
        ensure!(!openings.is_empty(), "{} holds no opening", path.display());
        Ok(openings)
    }

    fn read_file(&self, path: &Path) -> anyhow::Result<Vec<String>> {
        let bytes = storage::read(path)?;
        let text = text::decode(&bytes);
        let is_named_sgf = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("sgf"));
        let starts_as_sgf = text.trim_start().starts_with('(');
        if !is_named_sgf && !starts_as_sgf {
            return self.read_list(&text);
        }
        let mut openings = Vec::new();
        for (number, (_, record)) in (1..).zip(Record::each_from_bytes(&bytes)?) {
            let line = || self.line_of(record?.game().clone());
            openings.push(line().with_context(|| format!("game {number}"))?);
        }
        Ok(openings)
    }

    /// One opening a line, with `#` comments.
    pub fn read_list(&self, list: &str) -> anyhow::Result<Vec<String>> {
        crate::referee::require_few_lines(list)?;
        let mut openings = Vec::new();
        for (number, line) in (1..).zip(list.lines()) {
            let line = line.split('#').next().unwrap_or_default();
            if !line.trim().is_empty() {
                openings.push(self.canonical(line).with_context(|| format!("line {number}"))?);
            }
        }
        Ok(openings)
    }

    fn canonical(&self, line: &str) -> anyhow::Result<String> {
        let rules = self.rules.unwrap_or_default();
        let first = if let First::Named(side) = self.first { side } else { Side::Rail };
        let game = read_line(line, &rules, first)?;
        if starts_from_position(line) {
            return self.line_of(game);
        }
        if self.first == First::Toss {
            // The players' tiles may differ.
            self.cut(read_line(line, &rules, !first)?)?;
        }
        Ok(moves_line(&self.cut(game)?))
    }

    /// The line for a game that has a start of its own.
    fn line_of(&self, game: Game) -> anyhow::Result<String> {
        let start = game.start();
        let game = self.cut(game)?;
        if let Some(rules) = &self.rules {
            let own = start.rules();
            // A position that is under way may hold any tiles.
            let but_tiles = |of: &Rules| {
                (of.size, of.connect, of.edges, Side::ALL.map(|side| of.starting_penalty(side)))
            };
            let agrees =
                if start.is_start() { own == *rules } else { but_tiles(&own) == but_tiles(rules) };
            ensure!(agrees, "its rules are not those of --rules");
        }
        let is_usual_start = self.first == First::Named(start.turn())
            && start == Position::new(&self.rules.unwrap_or_default(), start.turn());
        Ok(if is_usual_start { moves_line(&game) } else { position_line(&game) })
    }

    /// What is kept of an opening, which must leave a game to play.
    fn cut(&self, mut game: Game) -> anyhow::Result<Game> {
        if let Some(depth) = self.depth {
            game.truncate(depth);
        }
        ensure!(!game.position().is_over(), "the game is over; --opening-depth cuts it short");
        Ok(game)
    }
}
