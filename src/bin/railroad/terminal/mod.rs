//! A game in the terminal: a prompt in front of a session.

mod autosave;
mod command;
mod completion;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
pub use autosave::Autosave;
use autosave::Displacement;
use command::Command;
use completion::Completion;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use crate::game::{Move, Side, Turn};
use crate::notation::{TextStyle, draw_text};
use crate::record::GameResult;
use crate::session::Session;
use crate::storage;
use crate::text::{printable, shown};
use crate::view::Failure;

const HELP: &str = "\
Type a move as two cells, each with the directions of its points: c3w-d3ne covers
c3 with a point to the west, and d3 with points to the north and east. Tab completes.
Or name a tile of your hand and its cells: 236 c3 d3. If it fits in two ways, both are shown.
Your first tile goes anywhere; each later one must meet a point of a tile with a point.
Close a loop of your own track (the rim helps) to win its inside and capture tiles there.
Tiles left in hand or captured count against you, a penalty for each point.
  hint         suggest a move          undo      take back your last move
  threats      show what a tile wins   why       judge your last move
  board        draw the board again    history   list the moves
  save [FILE]  save the game           resign    give up the game
  even_opening start with two tiles drawn by lot, after which neither side is ahead
  quit         save and leave (also Ctrl-D)";

/// A game, and how it is played and shown.
pub struct TerminalGame {
    pub session: Session,
    pub bot_side: Option<Side>,
    /// Whether a coin chose who starts.
    pub tossed: bool,
    pub style: TextStyle,
    /// Saved after every move, so that closing the terminal loses nothing.
    pub file: Autosave,
}

impl TerminalGame {
    pub fn play(mut self) -> anyhow::Result<()> {
        let config =
            Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        let mut editor: Editor<Completion, DefaultHistory> = Editor::with_config(config)?;
        let mut news = self.greeting();
        let mut shown_revision = None;
        loop {
            self.play_automatic_moves(&mut news)?;
            if shown_revision != Some(self.session.revision()) {
                shown_revision = Some(self.session.revision());
                news.insert(0, self.board());
                if let Err(error) = self.save_if_begun(&mut news) {
                    news.push(complaint(&error));
                }
            }
            print_lines(&mut news)?;
            let position = *self.session.position();
            editor.set_helper(Some(Completion { commands: command::NAMES, position }));
            let line = match editor.readline(&self.prompt()) {
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
                line => line?,
            };
            let obeyed = match command::parse(&line) {
                Ok(Command::Quit) => break,
                Ok(command) => self.obey(command, &mut news),
                Err(why) => Err(anyhow!(why).context("syntax error")),
            };
            if let Err(error) = obeyed {
                news.push(complaint(&error));
            }
        }
        self.save_if_begun(&mut news)?;
        if self.file.holds_game() {
            news.push(self.saved_message());
        }
        Ok(print_lines(&mut news)?)
    }

    fn greeting(&self) -> Vec<String> {
        let mut lines = vec!["Type help for the rules and commands.".to_owned()];
        if let Some(side) = self.bot_side {
            lines.push(format!("You play {}.", !side));
        }
        if self.tossed {
            lines.push(format!("The coin says that {} starts.", self.session.position().turn()));
        }
        lines
    }

    fn prompt(&self) -> String {
        match self.session.result() {
            GameResult::Open => format!("{}> ", self.session.position().turn()),
            _ if self.session.position().is_over() => "game over> ".to_owned(),
            result => format!("game over ({result})> "),
        }
    }

    /// The bot's moves, and passes that a person would be forced to make.
    fn play_automatic_moves(&mut self, news: &mut Vec<String>) -> anyhow::Result<()> {
        while self.session.result() == GameResult::Open {
            let side = self.session.position().turn();
            if self.session.position().must_pass() {
                self.session.play(side, Move::Pass)?;
                news.push(format!("{side} has no placement, and passes."));
            } else if Some(side) == self.bot_side {
                news.push(self.let_bot_move(side)?);
            } else {
                break;
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, news: &mut Vec<String>) -> anyhow::Result<()> {
        match command {
            Command::Nothing | Command::Quit => {}
            Command::Help => news.push(HELP.to_owned()),
            Command::Board => news.push(self.board()),
            Command::Hint => news.push(format!("Try {}.", self.hint()?)),
            Command::EvenOpening => news.push(self.open_evenly()?),
            Command::Threats => news.extend(Side::ALL.map(|side| self.threats(side))),
            Command::Why => news.push(self.judge_last_move()?),
            Command::History => {
                let turns = self.session.game().turns();
                news.extend(turns.map(|turn| format!("{} {}", turn.side, turn.played)));
            }
            Command::Score => {
                let [rail, road] = Side::ALL.map(|side| self.session.position().penalty(side));
                news.push(format!("rail {rail} road {road}"));
            }
            Command::Undo => self.take_back()?,
            Command::Resign => {
                let side = self.bot_side.map_or(self.session.position().turn(), |bot| !bot);
                self.session.resign(side).context("cannot resign")?;
                news.push(format!("{side} resigns."));
            }
            Command::Save(path) => {
                self.save_as(path, news)?;
                news.push(self.saved_message());
            }
            Command::Play(typed) => {
                let (side, played) = typed.resolve(self.session.game()).map_err(Failure::from)?;
                self.session.play(side, played).map_err(Failure::from)?;
            }
        }
        Ok(())
    }

    /// A bot that starts has moved before a person can ask, so that move gives way.
    fn open_evenly(&mut self) -> anyhow::Result<String> {
        let turns = Vec::from_iter(self.session.line());
        let by_bot = match turns[..] {
            [first] if Some(first.side) == self.bot_side => Some(first),
            _ => None,
        };
        if by_bot.is_some() {
            self.session.undo()?;
        }
        let opening = self.session.even_opening();
        if let (Err(_), Some(first)) = (&opening, by_bot) {
            self.session.play(first.side, first.played)?;
        }
        let moves = Vec::from_iter(opening.map_err(Failure::from)?.iter().map(Move::to_string));
        Ok(format!("The lot gives {}.", moves.join(" and ")))
    }

    fn threats(&self, side: Side) -> String {
        const MOST_TOLD: usize = 3;
        let threats = self.session.position().threats(side);
        let told = Vec::from_iter(threats.iter().take(MOST_TOLD).map(ToString::to_string));
        if told.is_empty() {
            format!("{side} has no threat.")
        } else {
            format!("{side} threatens {}.", told.join(", "))
        }
    }

    /// The number of moves before a person's last.
    fn before_last_placement(&self) -> anyhow::Result<usize> {
        let is_own = |turn: Turn| turn.played != Move::Pass && Some(turn.side) != self.bot_side;
        self.session.game().turns().rposition(is_own).context("you have not placed a tile")
    }

    /// Undoes all back to and with a person's last placement.
    fn take_back(&mut self) -> anyhow::Result<()> {
        let last = self.before_last_placement().context("cannot undo")?;
        while self.session.game().move_count() > last {
            self.session.undo()?;
        }
        Ok(())
    }

    fn board(&self) -> String {
        format!("\n{}", draw_text(self.session.game(), self.style))
    }

    /// A game without a move gets no file, but one that has a file keeps it true.
    fn save_if_begun(&mut self, news: &mut Vec<String>) -> anyhow::Result<()> {
        if self.session.game().move_count() > 0 || self.file.holds_game() {
            self.save_as(None, news)?;
        }
        Ok(())
    }

    /// Saves the game, and from then on saves it there.
    fn save_as(&mut self, path: Option<PathBuf>, news: &mut Vec<String>) -> anyhow::Result<()> {
        let is_present_file = |path: &PathBuf| {
            self.file.holds_game() && storage::is_same_file(path, self.file.path())
        };
        let mut new_file =
            path.filter(|path| !is_present_file(path)).map(|path| Autosave::chosen(path, None));
        let file = new_file.as_mut().unwrap_or(&mut self.file);
        let displacement = file.save(self.session.record());
        let displacement =
            displacement.with_context(|| format!("cannot save file: {}", shown(file.path())))?;
        let own = shown(file.path());
        news.extend(displacement.map(|displacement| match displacement {
            Displacement::MovedTo(other) => {
                format!("What was in {own} is now in {}.", shown(&other))
            }
            Displacement::LeftIn(other) => {
                format!("{} holds another game, so this one goes to {own}.", shown(&other))
            }
        }));
        if let Some(file) = new_file {
            self.file = file;
        }
        Ok(())
    }

    fn saved_message(&self) -> String {
        format!("The game is saved in {}; --load takes it up again.", shown(self.file.path()))
    }
}

#[cfg(feature = "bot")]
impl TerminalGame {
    fn let_bot_move(&mut self, side: Side) -> anyhow::Result<String> {
        use crate::session::Decision;

        Ok(match self.session.generate_move(side)? {
            Decision::Play(played) => format!("{side} plays {played}."),
            Decision::Resign => format!("{side} resigns."),
        })
    }

    fn hint(&mut self) -> anyhow::Result<Move> {
        use crate::session::{SearchRequest, Strength};

        let request = SearchRequest::for_move().strength(Strength::Full);
        Ok(self.session.search(request)?.chosen.unwrap_or(Move::Pass))
    }

    /// In a session of its own, so that the bot's level does not limit it.
    fn judge_last_move(&self) -> anyhow::Result<String> {
        use crate::session::Limits;
        const PLAYOUTS: u64 = 20_000;

        let (game, moves) = (self.session.game(), self.before_last_placement()?);
        let (position, turn) =
            game.positions().zip(game.turns()).nth(moves).context("it is gone")?;
        let mut judge = Session::new(None);
        judge.resume(crate::game::Game::from_position(position));
        Ok(match judge.explain(turn.played, Limits::playouts(PLAYOUTS))? {
            Some(mistake) => format!("{}.\n{}", mistake.remark, mistake.explanation.sentence),
            None => format!("{} is as good as any.", turn.played),
        })
    }
}

#[cfg(not(feature = "bot"))]
impl TerminalGame {
    fn let_bot_move(&mut self, _side: Side) -> anyhow::Result<String> {
        anyhow::bail!("this build has no bot")
    }

    fn hint(&mut self) -> anyhow::Result<Move> {
        anyhow::bail!("this build has no bot")
    }

    fn judge_last_move(&self) -> anyhow::Result<String> {
        anyhow::bail!("this build has no bot")
    }
}

fn print_lines(lines: &mut Vec<String>) -> io::Result<()> {
    lines.drain(..).try_for_each(|line| writeln!(io::stdout(), "{line}"))
}

fn complaint(error: &anyhow::Error) -> String {
    printable(&format!("{error:#}")).into_owned()
}
