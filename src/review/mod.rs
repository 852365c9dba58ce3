//! Finding the moves of a game that lost most.

mod remarks;

pub use remarks::mark;

use crate::bot::{Bot, Forecast, Limits};
use crate::game::{Game, Move, Position, Turn};

/// A loss of utility under this is within the noise of the search.
const LEAST_LOSS: f32 = 0.03;

pub struct Mistake {
    /// The move's number, from 1.
    pub number: usize,
    pub turn: Turn,
    pub better: Move,
    pub better_line: Vec<Move>,
    /// For the player, after the better move and after the one played.
    pub forecasts: [Forecast; 2],
}

impl std::fmt::Display for Mistake {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [best, played] = self.forecasts;
        write!(f, "{} leaves {played}; better is {}, with {best}", self.turn.played, self.better)
    }
}

impl Mistake {
    pub fn is_very_bad(&self) -> bool {
        self.loss() >= 0.5
    }

    pub fn loss(&self) -> f32 {
        self.forecasts[0].utility() - self.forecasts[1].utility()
    }
}

/// The `count` worst moves, in the order of the game.
pub fn worst_moves(bot: &mut Bot, game: &Game, limits: Limits, count: usize) -> Vec<Mistake> {
    let mut judge = |position: Position| {
        let best = bot.best_move(&position, limits, &mut |_| true);
        let over = Forecast::exact(position.lead(position.turn()));
        (best.played, best.reasons.map_or(over, |reasons| reasons.forecast))
    };
    let verdicts: Vec<_> = game.positions().map(&mut judge).collect();
    let mistake = |(index, turn): (usize, Turn)| {
        let ((better, best), (_, reply)) = (verdicts[index], verdicts[index + 1]);
        Mistake {
            number: index + 1,
            turn,
            better,
            better_line: vec![better],
            forecasts: [best, -reply],
        }
    };
    let mut mistakes: Vec<_> = game.turns().enumerate().map(mistake).collect();
    mistakes
        .retain(|mistake| mistake.better != mistake.turn.played && mistake.loss() >= LEAST_LOSS);
    mistakes.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
    mistakes.truncate(count);
    mistakes.sort_by_key(|mistake| mistake.number);
    mistakes
}
