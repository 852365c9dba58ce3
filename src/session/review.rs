//! Finding the moves of a line that lost most, and marking them in the record.

use schemars::JsonSchema;
use serde::Serialize;

use super::mistake::{BLUNDER, INACCURACY, Judged, MISTAKE, tenths};
use super::{Analysis, Mistake, SearchRequest, Session};
use crate::game::{Game, Side};
use crate::record::{Remark, write_accuracy};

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
        let analyses = self.analyze_line(request, |_, _| {})?;
        Some(self.mark_mistakes(&analyses, side, most))
    }

    /// An analysis of the start and of the position after each move of the present line, unless the
    /// watcher stops it. `progress` gets how many are done, and how many there are.
    pub fn analyze_line<'a>(
        &mut self,
        request: impl Into<SearchRequest<'a>>,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Vec<Analysis>> {
        let (mut request, game) = (request.into(), self.whole_line());
        let analyze = |(done, position)| {
            let analysis = self.best_line_at(&position, &mut request)?;
            progress(done, game.move_count() + 1);
            Some(analysis)
        };
        (1..).zip(game.positions()).map(analyze).collect()
    }

    /// By [those analyses](Session::analyze_line), every mistake of the present line, in order.
    pub fn mistakes(&self, analyses: &[Analysis]) -> Vec<Mistake> {
        self.chosen_moves(analyses)
            .iter()
            .filter(|each| each.is_mistake())
            .map(Judged::mistake)
            .collect()
    }

    fn chosen_moves<'a>(&self, analyses: &'a [Analysis]) -> Vec<Judged<'a>> {
        let main_line = self.record().game().turns();
        let in_main_line =
            main_line.zip(self.line()).take_while(|(one, other)| one == other).count();
        let mut judged = judge(&self.whole_line(), analyses);
        judged.retain(|each| each.number > self.record().opening_length().min(in_main_line));
        judged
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
        let mut judged = self.chosen_moves(analyses);
        let [rail, road] = Side::ALL.map(|side| Performance::of(side, &judged));

        let is_own =
            |number, player: Side| number > shared && side.is_none_or(|side| side == player);
        for (number, &turn) in (1..).zip(&line).filter(|&(number, &turn)| is_own(number, turn.side))
        {
            Remark::erase(self.cursor.node_mut(number), turn.played);
        }
        judged.retain(|each| is_own(each.number, each.side()) && each.is_mistake());
        judged.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
        judged.truncate(most);
        judged.sort_by_key(|each| each.number);
        let mark = |each: &Judged| {
            let mistake = each.mistake();
            let Mistake { remark, better_line, explanation, .. } = &mistake;
            remark.write(
                self.cursor.node_mut(each.number),
                better_line,
                explanation,
                each.loss() >= BLUNDER,
            );
            mistake
        };
        let marked = judged.iter().map(mark).collect();
        for (player, rated) in Side::ALL.into_iter().zip([rail, road]) {
            if rated.moves > 0 && is_own(line.len(), player) {
                write_accuracy(self.cursor.node_mut(line.len()), player, rated.accuracy);
            }
        }
        Review { rail, road, marked }
    }
}

fn judge<'a>(game: &Game, analyses: &'a [Analysis]) -> Vec<Judged<'a>> {
    let steps = (1..).zip(game.positions().zip(game.turns())).zip(analyses.windows(2));
    steps
        .filter_map(|((number, (position, turn)), pair)| {
            Judged::of(number, position, turn.played, &pair[0], &pair[1])
        })
        .collect()
}

impl Performance {
    fn of(side: Side, judged: &[Judged]) -> Performance {
        let own = judged.iter().filter(|each| each.side() == side);
        let losses: Vec<_> = own.clone().map(Judged::loss).collect();
        let at_least = |least| losses.iter().filter(|&&loss| loss >= least).count();
        let missed: f32 = losses.iter().map(|loss| 1.0 - (-ACCURACY_DECAY * loss).exp()).sum();
        Performance {
            moves: losses.len(),
            accuracy: tenths(100.0 * (1.0 - missed / losses.len().max(1) as f32)),
            points_lost: tenths(own.map(Judged::points_lost).sum()),
            inaccuracies: at_least(INACCURACY) - at_least(MISTAKE),
            mistakes: at_least(MISTAKE) - at_least(BLUNDER),
            blunders: at_least(BLUNDER),
        }
    }
}
