//! Trying moves without the cost of writing them down.

use std::borrow::Cow;

use super::{Cursor, GameResult, NavigationError, Record};
use crate::game::{Game, IllegalMove, Move, Side, Turn};

/// A [`Cursor`] for searches. Moves beyond the record's end enter it only when it is needed, so one
/// that is taken back before then costs no more than in a [`Game`]. All results are the cursor's.
///
/// ```
/// use railroad_engine::game::Side;
/// use railroad_engine::record::LazyCursor;
///
/// let mut lazy = LazyCursor::new("(;GM[Rail/Road])".parse()?);
/// lazy.play(Side::Rail, "e5w-f5e".parse()?)?;
/// lazy.undo()?;
/// lazy.play(Side::Rail, "a3w-b3e".parse()?)?;
/// lazy.cursor().set_comment("From the rim.");
/// assert_eq!(lazy.record().comment(1), Some("From the rim."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct LazyCursor {
    /// Its game is ahead of its record by the unrecorded moves.
    cursor: Cursor,
    /// Counted as calls of `play`.
    unrecorded: usize,
}

impl LazyCursor {
    /// At the end of the main line.
    pub fn new(record: Record) -> LazyCursor {
        LazyCursor { cursor: Cursor::new(record), unrecorded: 0 }
    }

    /// With all moves in its record.
    pub fn cursor(&mut self) -> &mut Cursor {
        let unrecorded = 0..std::mem::take(&mut self.unrecorded);
        let turns = Vec::from_iter(unrecorded.filter_map(|_| self.cursor.game.undo()));
        for turn in turns.into_iter().rev() {
            self.cursor.play(turn.side, turn.played).expect("it has been played here");
        }
        &mut self.cursor
    }

    /// See [`Cursor::play`].
    pub fn play(&mut self, side: Side, played: Move) -> Result<(), IllegalMove> {
        if self.unrecorded == 0 && !self.cursor.is_at_leaf() {
            return self.cursor.play(side, played);
        }
        self.cursor.game.play(side, played)?;
        self.unrecorded += 1;
        Ok(())
    }

    /// See [`Cursor::undo`]. It gives the move.
    pub fn undo(&mut self) -> Result<Move, NavigationError> {
        let last = self.game().turns().next_back().ok_or(NavigationError::AtStart)?;
        if self.unrecorded == 0 {
            self.cursor.undo()?;
        } else {
            self.cursor.game.undo();
            self.unrecorded -= 1;
        }
        Ok(last.played)
    }

    /// See [`Cursor::game`].
    pub fn game(&self) -> &Game {
        self.cursor.game()
    }

    /// See [`Cursor::record`].
    pub fn record(&self) -> Cow<'_, Record> {
        match self.recorded() {
            Some(cursor) => Cow::Borrowed(cursor.record()),
            None => Cow::Owned(self.clone().cursor().record().clone()),
        }
    }

    /// See [`Record::player`].
    pub fn player(&self, side: Side) -> Option<&str> {
        self.cursor.record().player(side)
    }

    /// See [`Cursor::line`].
    pub fn line(&self) -> Vec<Turn> {
        self.recorded().map_or_else(|| self.game().turns().collect(), |it| it.line().collect())
    }

    /// See [`Cursor::variations`].
    pub fn variations(&self) -> Vec<Turn> {
        self.recorded().map(Cursor::variations).unwrap_or_default()
    }

    /// See [`Cursor::comment`].
    pub fn comment(&self) -> Option<String> {
        self.recorded()?.comment()
    }

    /// See [`Cursor::result`].
    pub fn result(&self) -> GameResult {
        self.recorded().map_or_else(|| GameResult::of_board(self.game().position()), Cursor::result)
    }

    fn recorded(&self) -> Option<&Cursor> {
        (self.unrecorded == 0).then_some(&self.cursor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn any_calls_have_the_results_of_a_cursor_s() {
        for seed in 0..300 {
            let mut rng = Rng::new(seed);
            let record = Record::new(Game::new(&"size=3 tiles=1,36".parse().unwrap(), None));
            let (mut plain, mut lazy) = (Cursor::new(record.clone()), LazyCursor::new(record));
            for _ in 0..150 {
                let (position, side) = (*plain.game().position(), Side::ALL[rng.below(2) as usize]);
                match rng.below(24) {
                    0..12 if !position.is_over() => {
                        let own = plain.game().position_for(side).unwrap_or(position);
                        let next =
                            own.legal_moves().take(1 + rng.below(3) as usize).last().unwrap();
                        assert_eq!(lazy.play(side, next), plain.play(side, next));
                    }
                    0..20 if plain.game().move_count() > 0 => {
                        assert_eq!(lazy.undo().map(drop), plain.undo());
                    }
                    20 => {
                        [lazy.cursor(), &mut plain].into_iter().for_each(|it| it.set_comment("!"))
                    }
                    21 => assert_eq!(lazy.cursor().resign(side), plain.resign(side)),
                    22 => assert_eq!(lazy.cursor().delete_variation(), plain.delete_variation()),
                    _ => {
                        let moves = rng.below(4) as usize;
                        assert_eq!(lazy.cursor().go_to(moves), plain.go_to(moves));
                    }
                }
                assert_eq!(lazy.record().to_string(), plain.record().to_string(), "seed {seed}");
                assert_eq!((lazy.game(), lazy.result()), (plain.game(), plain.result()));
                assert_eq!(
                    (lazy.comment(), lazy.variations()),
                    (plain.comment(), plain.variations())
                );
                assert_eq!(lazy.line(), Vec::from_iter(plain.line()));
            }
        }
    }
}
