//! All the games of a file, where a [`Record`] shows only the first.

use anyhow::anyhow;

use super::error::Fault;
use super::sgf::{Collection, NodeId};
use super::{Record, header, moves};
use crate::game::Game;

impl Record {
    /// The main line of each game.
    pub(crate) fn games(&self) -> anyhow::Result<Vec<Game>> {
        let read = |(number, root)| {
            self.game_at(root).map_err(|fault| anyhow!("game {number}: {}", fault.cause))
        };
        (1..).zip(self.sgf.roots()).map(read).collect()
    }

    fn game_at(&self, root: NodeId) -> Result<Game, Fault> {
        let mut game = header::read(&Collection::new(self.sgf[root].clone()))?;
        if let Some(turn) = moves::read_turn(&self.sgf, root, &game)? {
            moves::replay(&mut game, turn);
        }
        let (_, fault) = moves::follow(&self.sgf, root, &mut game);
        fault.map_or(Ok(game), Err)
    }
}
