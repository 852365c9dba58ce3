//! Judging one move, by the analyses before and after it.

use std::cell::Cell;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Analysis, Evaluation, Focus, SearchRequest, Session, causes};
use crate::bot::Symmetries;
use crate::game::{IllegalMove, Move, Position, Side};
use crate::record::{Chances, Explanation, Remark};

// Losses of utility, in which a won game is 2 more than a lost one.
/// Less is within the noise of the search.
pub(super) const INACCURACY: f32 = 0.03;
/// A tenth of a game.
pub(super) const MISTAKE: f32 = 0.2;
/// A quarter of a game.
pub(super) const BLUNDER: f32 = 0.5;

/// A move that loses something, and why. [`Session::explain`] has an example.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Mistake {
    /// From 1.
    pub move_number: usize,
    /// Who made it.
    pub player: Side,
    /// The share of the game that it gives away, with 0.004 for each point of margin.
    pub loss: f64,
    /// What it left, and what was better.
    #[serde(flatten)]
    pub remark: Remark,
    /// The better move, and the best play after it.
    pub better_line: Vec<Move>,
    /// What happened.
    #[serde(flatten)]
    pub explanation: Explanation,
}

/// A move that its player chose.
pub(super) struct Judged<'a> {
    pub number: usize,
    position: Position,
    played: Move,
    better_line: &'a [Move],
    replies: &'a [Move],
    best: Evaluation,
    actual: Evaluation,
}

impl Session {
    /// What is wrong with a move of the side to move, by a search before it and one after it. `None`
    /// if nothing is, or if the watcher stops them. The move is not played.
    ///
    /// ```
    /// use railroad_engine::record::Cause;
    /// use railroad_engine::session::{Limits, Session};
    ///
    /// let mut session = Session::new(Some(1));
    /// let text = "rr1 size=4x3 turn=rail rail_board=a2w-b2e rail_hand=26 road_board=a1n-b1e road_hand=";
    /// session.resume(railroad_engine::notation::game_from_position_string(text)?);
    /// let mistake = session.explain("c2w-d2n".parse()?, Limits::playouts(100))?.unwrap();
    /// assert_eq!(mistake.explanation.cause, Cause::MissedCapture);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain<'a>(
        &mut self,
        played: Move,
        request: impl Into<SearchRequest<'a>>,
    ) -> Result<Option<Mistake>, IllegalMove> {
        let (position, mut request) = (*self.position(), request.into());
        position.check(played)?;
        let Some(before) = self.best_line_at(&position, &mut request) else { return Ok(None) };
        let Some(after) = self.best_line_at(&position.after(played), &mut request) else {
            return Ok(None);
        };
        let judged = Judged::of(self.game().move_count() + 1, position, played, &before, &after);
        Ok(judged.filter(Judged::is_mistake).map(|judged| judged.mistake()))
    }

    /// With a request's limits; `None` if its watcher stops it.
    pub(super) fn best_line_at(
        &mut self,
        position: &Position,
        request: &mut SearchRequest,
    ) -> Option<Analysis> {
        let is_wanted = Cell::new(true);
        let own = SearchRequest::from(request.limits)
            .focus(Focus { max_moves: Some(1), ..Focus::default() })
            .watcher(|search| {
                is_wanted.set((request.watcher)(search));
                is_wanted.get()
            });
        Some(self.search_at(position, own)).filter(|_| is_wanted.get())
    }
}

impl<'a> Judged<'a> {
    /// `None` for a pass, which is never a choice.
    pub fn of(
        number: usize,
        position: Position,
        played: Move,
        before: &'a Analysis,
        after: &'a Analysis,
    ) -> Option<Judged<'a>> {
        let (better_line, best) = (&before.moves.first()?.line[..], before.evaluation);
        let is_best = Symmetries::of(&position).are_images(played, *better_line.first()?);
        let actual = if is_best { best } else { after.evaluation.for_opponent() };
        let replies = after.moves.first().map_or(&[][..], |best| &best.line);
        (played != Move::Pass).then_some(Judged {
            number,
            position,
            played,
            better_line,
            replies,
            best,
            actual,
        })
    }

    pub fn side(&self) -> Side {
        self.position.turn()
    }

    pub fn loss(&self) -> f32 {
        (self.best.utility() - self.actual.utility()).max(0.0)
    }

    pub fn points_lost(&self) -> f32 {
        (self.best.margin - self.actual.margin).max(0.0)
    }

    /// A loss that is proved is no noise, however small.
    pub fn is_mistake(&self) -> bool {
        self.loss() >= INACCURACY || self.best.proved && self.actual.proved && self.loss() > 0.0
    }

    pub fn mistake(&self) -> Mistake {
        let Judged { number, position, played, better_line, replies, .. } = *self;
        let [actual, best] = [self.actual, self.best].map(|of| Chances {
            percent: (100.0 * of.win_rate).round(),
            margin: tenths(of.margin),
        });
        Mistake {
            move_number: number,
            player: self.side(),
            loss: f64::from(500.0 * self.loss()).round() / 1000.0,
            remark: Remark { played, actual, better: better_line[0], best },
            better_line: better_line.to_vec(),
            explanation: causes::explain(
                &position,
                played,
                replies,
                better_line,
                self.points_lost().round() as u32,
            ),
        }
    }
}

pub(super) fn tenths(figure: f32) -> f32 {
    // Adding zero turns -0.0 into 0.0.
    (10.0 * figure).round() / 10.0 + 0.0
}
