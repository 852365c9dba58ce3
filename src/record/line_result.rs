//! A result belongs to its line. The main line's is the root's `RE`; any other line keeps a
//! result that is not the board's on its last move.

use super::sgf::{Collection, NodeId};
use super::{GameResult, MainLine, Record, RecordError};
use crate::game::Position;

pub const LINE_RESULT: &str = "LR";

impl Record {
    /// The result of the line that ends with this node, in this position.
    pub(super) fn result_at(&self, end: NodeId, position: &Position) -> GameResult {
        if self.sgf.is_on_main_line(end) {
            return self.result();
        }
        let kept = self.kept_result(end, position).and_then(|text| text.parse().ok());
        kept.unwrap_or_else(|| GameResult::of_board(position))
    }

    pub(super) fn set_result_at(&mut self, end: NodeId, position: &Position, result: GameResult) {
        if self.sgf.is_on_main_line(end) {
            self.set_result(result);
        } else if result == GameResult::of_board(position) {
            self.edit(end).remove(LINE_RESULT);
        } else {
            self.edit(end).set(LINE_RESULT, &result.to_string());
        }
    }

    /// Makes a change after which another line may be the main line, unless that breaks the rules.
    pub(super) fn rearrange(
        &mut self,
        change: impl FnOnce(&mut Collection),
    ) -> Result<(), RecordError> {
        let journal = self.sgf.open_journal();
        self.leave_result_on_line();
        change(&mut self.sgf);
        let journal = self.sgf.close_journal(journal);
        let (main_line, fault) = MainLine::of(&self.sgf, &self.start);
        if let Some(fault) = fault {
            self.sgf.revert(journal);
            return Err(RecordError::of_whole(fault.cause));
        }
        self.sgf.keep(journal);
        let kept = self.kept_result(main_line.end(), main_line.game.position());
        let result = kept.unwrap_or(GameResult::of_board(main_line.game.position()).to_string());
        self.edit(main_line.end()).remove(LINE_RESULT);
        self.root_mut().set("RE", &result);
        self.main_line = main_line;
        Ok(())
    }

    /// To be called before the main line ends elsewhere, so that its result can come back.
    pub(super) fn leave_result_on_line(&mut self) {
        let end = self.main_line.end();
        match self.result_beyond_board() {
            Some(stated) => self.edit(end).set(LINE_RESULT, &stated),
            None => self.edit(end).remove(LINE_RESULT),
        }
    }

    /// The main line's result as it is written, unless the board says the same.
    pub(super) fn result_beyond_board(&self) -> Option<String> {
        let board = GameResult::of_board(self.game().position());
        self.sgf[self.sgf.root()].value("RE").filter(|text| text.parse() != Ok(board))
    }

    fn kept_result(&self, end: NodeId, position: &Position) -> Option<String> {
        let board = GameResult::of_board(position);
        let is_false = |result: GameResult| result.is_contradicted_by(board);
        self.sgf[end].value(LINE_RESULT).filter(|text| !text.parse().is_ok_and(is_false))
    }
}
