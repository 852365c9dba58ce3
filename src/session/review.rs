//! Finding the moves of a line that lost most, and marking them in the record.

use std::cell::Cell;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Analysis, Evaluation, Focus, SearchRequest, Session};
use crate::bot::Symmetries;
use crate::game::{Game, Move, Side, Turn};
use crate::record::{Chances, Remark};

// Losses of utility, in which a won game is 2 more than a lost one.
/// Less is within the noise of the search.
const INACCURACY: f32 = 0.03;
/// A tenth of a game.
const MISTAKE: f32 = 0.2;
/// A quarter of a game.
const BLUNDER: f32 = 0.5;
/// A move's accuracy falls to a third for each blunder's worth that it loses, as on Lichess.
const ACCURACY_DECAY: f32 = 2.2;

/// What [`Session::review`] finds, which has an example.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Review {
    /// How rail played.
    pub rail: Performance,
    /// How road played.
    pub road: Performance,
    /// The moves that were marked, in the order of the game.
    pub marked: Vec<Mistake>,
}

/// How well a player chose, by a [`Review`]. Passes and a match's opening were not chosen.
/// [`Session::review`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Performance {
    /// The moves that count.
    pub moves: usize,
    /// From 0 to 100: the mean over those moves, of which one that loses nothing gets 100.
    pub accuracy: f32,
    /// The points of margin that they gave away.
    pub points_lost: f32,
    /// Moves that lost from 1.5% of a game.
    pub inaccuracies: usize,
    /// Moves that lost from 10%.
    pub mistakes: usize,
    /// Moves that lost 25% or more.
    pub blunders: usize,
}

/// A move that a [`Review`] has marked. [`Session::review`] has an example.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Mistake {
    /// From 1.
    pub move_number: usize,
    /// Who made it.
    pub player: Side,
    /// What it left, and what was better.
    #[serde(flatten)]
    pub remark: Remark,
}

/// A move that its player chose, between the analyses of the positions before and after it.
struct Judged<'a> {
    number: usize,
    turn: Turn,
    better_line: &'a [Move],
    best: Evaluation,
    actual: Evaluation,
}

impl Session {
    /// Analyses each position of the present line within the request's limits, and then does
    /// what [`Session::mark_mistakes`] does. If the watcher stops it, nothing is changed.
    ///
    /// ```
    /// use railroad_engine::game::Side;
    /// use railroad_engine::session::{Limits, Session};
    ///
    /// let mut session = Session::new(Some(1));
    /// session.open("(;GM[Rail/Road];B[a3w-b3e];W[a1n-b1e];B[c2s-c3w];W[a2s-b2n])".parse()?);
    /// let review = session.review(Limits::playouts(200), Some(Side::Road), 1).unwrap();
    /// assert!(review.road.moves == 2 && review.road.accuracy < 100.0);
    /// assert!(session.record().tree()[review.marked[0].move_number].remark.is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review<'a>(
        &mut self,
        request: impl Into<SearchRequest<'a>>,
        side: Option<Side>,
        most: usize,
    ) -> Option<Review> {
        let SearchRequest { limits, mut watcher, .. } = request.into();
        let is_wanted = Cell::new(true);
        let mut analyses = Vec::new();
        for position in self.whole_line().positions() {
            let request = SearchRequest::from(limits)
                .focus(Focus { max_moves: Some(1), ..Focus::default() })
                .watcher(|search| {
                    is_wanted.set(watcher(search));
                    is_wanted.get()
                });
            analyses.push(self.search_at(&position, request));
            is_wanted.get().then_some(())?;
        }
        Some(self.mark_mistakes(&analyses, side, most))
    }

    /// The game to the end of the present line.
    fn whole_line(&self) -> Game {
        let mut game = self.game().clone();
        for turn in self.line().skip(game.move_count()) {
            game.play(turn.side, turn.played).expect("a cursor's line is legal");
        }
        game
    }

    /// Given an analysis of the start and of the position after each move of the present line,
    /// marks the `most` worst moves of one side or of both, in place of that side's earlier marks.
    /// Moves that a variation shares with a line of higher rank are left to that line's review.
    pub fn mark_mistakes(
        &mut self,
        analyses: &[Analysis],
        side: Option<Side>,
        most: usize,
    ) -> Review {
        let line: Vec<_> = self.line().collect();
        let shared = self.cursor.shared_moves();
        let main_line = self.record().game().turns();
        let in_main_line = main_line.zip(&line).take_while(|(one, other)| one == *other).count();
        let mut judged = judge(&self.whole_line(), analyses);
        judged.retain(|each| each.number > self.record().opening_length().min(in_main_line));
        let [rail, road] = Side::ALL.map(|side| Performance::of(side, &judged));

        let is_own =
            |number, turn: Turn| number > shared && side.is_none_or(|side| side == turn.side);
        for (number, &turn) in (1..).zip(&line).filter(|&(number, &turn)| is_own(number, turn)) {
            Remark::erase(self.cursor.node_mut(number), turn.played);
        }
        judged.retain(|each| is_own(each.number, each.turn) && each.loss() >= INACCURACY);
        judged.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
        judged.truncate(most);
        judged.sort_by_key(|each| each.number);
        let mark = |each: &Judged| {
            let remark = each.remark();
            remark.write(
                self.cursor.node_mut(each.number),
                each.better_line,
                each.loss() >= BLUNDER,
            );
            Mistake { move_number: each.number, player: each.turn.side, remark }
        };
        Review { rail, road, marked: judged.iter().map(mark).collect() }
    }
}

fn judge<'a>(game: &Game, analyses: &'a [Analysis]) -> Vec<Judged<'a>> {
    let judge_one = |((number, (position, turn)), pair): ((_, (_, Turn)), &'a [Analysis])| {
        let better_line = &pair[0].moves.first()?.line[..];
        let best = pair[0].evaluation;
        let is_best = Symmetries::of(&position).are_images(turn.played, *better_line.first()?);
        let actual = if is_best { best } else { pair[1].evaluation.for_opponent() };
        (turn.played != Move::Pass).then_some(Judged { number, turn, better_line, best, actual })
    };
    (1..)
        .zip(game.positions().zip(game.turns()))
        .zip(analyses.windows(2))
        .filter_map(judge_one)
        .collect()
}

impl Judged<'_> {
    fn loss(&self) -> f32 {
        (self.best.utility() - self.actual.utility()).max(0.0)
    }

    fn remark(&self) -> Remark {
        let [actual, best] = [self.actual, self.best].map(|of| Chances {
            percent: (100.0 * of.win_rate).round(),
            margin: tenths(of.margin),
        });
        Remark { played: self.turn.played, actual, better: self.better_line[0], best }
    }
}

impl Performance {
    fn of(side: Side, judged: &[Judged]) -> Performance {
        let own = judged.iter().filter(|each| each.turn.side == side);
        let losses: Vec<_> = own.clone().map(Judged::loss).collect();
        let at_least = |least| losses.iter().filter(|&&loss| loss >= least).count();
        let missed: f32 = losses.iter().map(|loss| 1.0 - (-ACCURACY_DECAY * loss).exp()).sum();
        Performance {
            moves: losses.len(),
            accuracy: tenths(100.0 * (1.0 - missed / losses.len().max(1) as f32)),
            points_lost: tenths(
                own.map(|each| (each.best.margin - each.actual.margin).max(0.0)).sum(),
            ),
            inaccuracies: at_least(INACCURACY) - at_least(MISTAKE),
            mistakes: at_least(MISTAKE) - at_least(BLUNDER),
            blunders: at_least(BLUNDER),
        }
    }
}

fn tenths(figure: f32) -> f32 {
    // Adding zero turns -0.0 into 0.0.
    (10.0 * figure).round() / 10.0 + 0.0
}
