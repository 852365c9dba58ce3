//! Editing the moves of any line, the main line or another.

use super::sgf::Node;
use super::{Record, moves};
use crate::game::Game;

impl Record {
    /// Calls `edit` with the number and the node of each move of this line, as
    /// far as the record has it. The moves themselves must be left alone.
    pub(crate) fn edit_line(&mut self, line: &Game, mut edit: impl FnMut(usize, &mut Node)) {
        let mut game = self.start.clone();
        let mut node = self.sgf.root();
        for turn in line.turns() {
            let following = moves::continuations(&self.sgf, node, &game);
            let Some(next) = following.iter().find(|next| next.turn == turn) else { return };
            node = next.node;
            moves::replay(&mut game, turn);
            edit(game.move_count(), self.edit(node));
        }
    }
}
