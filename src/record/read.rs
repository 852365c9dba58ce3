//! From a file's contents to a record.

use std::str::FromStr;
use std::sync::OnceLock;

use super::error::{Cause, Fault};
use super::header::COLOURS;
use super::sgf::{self, NodeOffsets};
use super::{GameResult, MainLine, Record, RecordError, header, moves, tidy};
use crate::game::Game;
use crate::text::plain_lines;

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        Record::check_size(text.len())?;
        read(&plain_lines(text), usize::MAX)
    }
}

impl Record {
    /// The largest file that is read: thousands of times a game.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Refuses a file of more than [`Record::MAX_BYTES`].
    pub fn check_size(bytes: usize) -> Result<(), RecordError> {
        (bytes <= Record::MAX_BYTES).then_some(()).ok_or(RecordError::of_whole(Cause::TooLarge))
    }

    /// Reads a file's bytes: as UTF-8 or UTF-16 if they are that, and else in the
    /// character set that `CA` names, or Windows-1252.
    ///
    /// ```
    /// use railroad_engine::game::Side;
    /// use railroad_engine::record::Record;
    ///
    /// let record = Record::from_bytes(b"(;GM[Rail/Road]PB[Zo\xeb])")?;
    /// assert_eq!(record.player(Side::Rail), Some("Zoë"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(file: &[u8]) -> Result<Record, RecordError> {
        Record::from_bytes_up_to(file, usize::MAX)
    }

    /// As [`Record::from_bytes`], without all that follows this many moves, legal or not.
    pub fn from_bytes_up_to(file: &[u8], most_moves: usize) -> Result<Record, RecordError> {
        read(&decode(file)?, most_moves)
    }

    /// Reads each game of a file as a record of its own, and gives it with its part of the
    /// file's text. One that cannot be read does not hide the others.
    ///
    /// ```
    /// use railroad_engine::record::Record;
    ///
    /// let games = Record::each_from_bytes(b"(;GM[1])\n(;GM[Rail/Road];B[a3w-b3e])")?;
    /// let readable: Vec<bool> = games.map(|(_text, record)| record.is_ok()).collect();
    /// assert_eq!(readable, [false, true]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn each_from_bytes(
        file: &[u8],
    ) -> Result<impl Iterator<Item = (String, Result<Record, RecordError>)> + use<>, RecordError>
    {
        let file = decode(file)?;
        let mut start = Some(0);
        let mut lines = 0;
        Ok(std::iter::from_fn(move || {
            let (text, rest) = sgf::split_first_game(&file[start?..]);
            let record = read(text, usize::MAX).map_err(|why| why.after_lines(lines));
            start = (!rest.is_empty()).then(|| file.len() - rest.len());
            lines += text.matches('\n').count();
            Some((text.to_owned(), record))
        }))
    }

    /// Leaves a stated result alone unless the board contradicts it.
    fn settle_result(&mut self) {
        let board = GameResult::of_board(self.game().position());
        let is_missing = self.sgf[self.sgf.root()].get("RE").is_none();
        let is_wrong = self.stated_result().is_some_and(|stated| stated.is_contradicted_by(board));
        if is_missing || is_wrong {
            self.set_result(board);
        }
    }

    /// Drops all that follows this many moves of the main line.
    fn cut_after(&mut self, moves: usize) {
        let MainLine { mut game, nodes } = self.main_line.clone();
        // The first move of the file still says who opens.
        if moves == 0 && self.start.is_open_to_either() && game.move_count() > 0 {
            let start = game.start();
            self.start = Game::from_position(start);
            self.root_mut().set("PL", COLOURS[start.turn()]);
        }
        game.truncate(moves);
        moves::drop_continuations(&mut self.sgf, nodes[moves], &game);
        self.main_line = MainLine::of(&self.sgf, &self.start).0;
        self.reset_result();
    }
}

fn decode(file: &[u8]) -> Result<String, RecordError> {
    Record::check_size(file.len())?;
    sgf::decode(file).map_err(|why| RecordError::of_whole(Cause::Charset(why)))
}

fn read(file: &str, most_moves: usize) -> Result<Record, RecordError> {
    let (mut sgf, offsets) = sgf::parse(file)
        .map_err(|(offset, why)| RecordError::at(file, offset, Cause::Syntax(why)))?;
    tidy::gather_game_info(&mut sgf);
    let start = header::read(&sgf).map_err(|fault| locate(file, &offsets, fault))?;
    tidy::move_off_root(&mut sgf, &start).map_err(|fault| locate(file, &offsets, fault))?;
    let mut game = start.clone();
    let (_, fault) = moves::follow(&sgf, sgf.root(), &mut game);
    let length = game.move_count();
    let must_cut = most_moves < length || fault.is_some();
    if let Some(fault) = fault.filter(|_| most_moves > length) {
        return Err(locate(file, &offsets, fault));
    }
    tidy::gather_results(&mut sgf);
    moves::insert_left_out_passes(&mut sgf, &start);
    // The text has been decoded, and is written as UTF-8 whatever it was.
    for root in sgf.roots() {
        sgf[root].set("CA", "UTF-8");
    }

    let (main_line, _) = MainLine::of(&sgf, &start);
    let mut record = Record { sgf, start, main_line, texts: OnceLock::new() };
    if must_cut {
        record.cut_after(most_moves);
    }
    record.settle_result();
    // This game knows which passes were left out, so that `undo` takes each back with its move.
    if most_moves > 0 {
        game.truncate(most_moves);
        record.main_line.game = game;
    }
    Ok(record)
}

fn locate(file: &str, offsets: &NodeOffsets, fault: Fault) -> RecordError {
    RecordError::at(file, offsets.of(fault.node) + fault.offset, fault.cause)
}
