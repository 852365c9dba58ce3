use super::{IllegalMove, Move, Position, Rules, Side};

/// One move of a game, and who made it.
///
/// ```
/// # use railroad_engine::game::*;
/// let mut game = Game::new(&Rules::default(), None);
/// game.play(Side::Road, "a3w-b3e".parse().unwrap()).unwrap();
/// assert_eq!(game.undo().map(|turn: Turn| turn.side), Some(Side::Road));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// The player.
    pub side: Side,
    /// The move.
    pub played: Move,
}

/// A position with the moves that led to it.
///
/// ```
/// use railroad_engine::game::{Game, Rules, Side};
///
/// // With no first player named, either may open.
/// let mut game = Game::new(&Rules::default(), None);
/// game.play(Side::Road, "a3w-b3e".parse()?)?;
/// assert!(game.play(Side::Road, "c3w-d3n".parse()?).is_err());
/// game.undo();
/// assert_eq!(game.position().penalty(Side::Road), 84);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    either_may_open: bool,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    turn: Turn,
    after: Position,
    /// A forced pass that the caller left out.
    implied: bool,
}

impl Game {
    /// A game on the empty board. With `first` as `None` rail is to move, but
    /// road may open instead.
    pub fn new(rules: &Rules, first: Option<Side>) -> Game {
        let start = Position::new(rules, first.unwrap_or(Side::Rail));
        Game { start, either_may_open: first.is_none(), steps: Vec::new() }
    }

    /// A game that starts at any position.
    pub fn from_position(start: Position) -> Game {
        Game { start, either_may_open: false, steps: Vec::new() }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.steps.last().map_or(&self.start, |step| &step.after)
    }

    /// The position before the first move, with the player who made it to move.
    pub fn start(&self) -> Position {
        let opener = self.steps.first().map_or(self.start.turn(), |step| step.turn.side);
        if opener == self.start.turn() { self.start } else { self.start.after(Move::Pass) }
    }

    /// The player who must make the first move; `None` if either may.
    pub fn first(&self) -> Option<Side> {
        (!self.either_may_open).then(|| self.start.turn())
    }

    /// The moves so far, forced passes included.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = Turn> + ExactSizeIterator {
        self.steps.iter().map(|step| step.turn)
    }

    /// The number of moves so far, forced passes included.
    pub fn move_count(&self) -> usize {
        self.steps.len()
    }

    /// The start, and then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        std::iter::once(self.start()).chain(self.steps.iter().map(|step| step.after))
    }

    /// The position in which `side` would move now. It differs from
    /// [`Game::position`] when the side opens the game out of turn, or moves
    /// after the opponent's forced pass.
    pub fn position_for(&self, side: Side) -> Result<Position, IllegalMove> {
        let now = self.position();
        if now.is_over() {
            Err(IllegalMove::GameOver)
        } else if side == now.turn() {
            Ok(*now)
        } else if self.is_open_to_either() || now.must_pass() {
            Ok(now.after(Move::Pass))
        } else {
            Err(IllegalMove::OutOfTurn(now.turn()))
        }
    }

    /// Plays a move, and before it the opponent's forced pass if that was left
    /// out. A refused move changes nothing.
    pub fn play(&mut self, side: Side, played: Move) -> Result<(), IllegalMove> {
        let before = self.position_for(side)?;
        before.check(played)?;
        if self.leaves_out_pass(side) {
            let turn = Turn { side: !side, played: Move::Pass };
            self.steps.push(Step { turn, after: before, implied: true });
        }
        let turn = Turn { side, played };
        self.steps.push(Step { turn, after: before.after(played), implied: false });
        Ok(())
    }

    /// Takes back the last call of [`Game::play`], with the pass that it
    /// implied, if any. `None` if no move has been played.
    pub fn undo(&mut self) -> Option<Turn> {
        let undone = self.steps.pop()?;
        self.steps.pop_if(|step| step.implied);
        Some(undone.turn)
    }

    /// Goes back to the position after this many moves, if there are more.
    pub fn truncate(&mut self, moves: usize) {
        self.steps.truncate(moves);
        if let Some(last) = self.steps.last_mut() {
            last.implied = false;
        }
    }

    /// Whether a move of this side would come after a forced pass that is left out.
    pub(crate) fn leaves_out_pass(&self, side: Side) -> bool {
        side != self.position().turn() && !self.is_open_to_either() && self.position().must_pass()
    }

    pub(crate) fn is_open_to_either(&self) -> bool {
        self.either_may_open && self.steps.is_empty()
    }
}
