//! One pass of the search for a plan.

use std::collections::HashMap;

use super::crossing::Lines;
use super::{Step, worth};
use crate::bot::eval::Evaluator;
use crate::bot::opening::is_early;
use crate::game::{Move, Placement, Position};
use crate::rng::Rng;

/// A draft goes on with so many of the policy's best moves,
const FREE_MOVES: usize = 3;
/// and with moves that fill a gap of its lines up to this many.
const MOST_MOVES: usize = 6;
/// A game's first moves have so many more of each, for variety.
const EARLY_MOVES: usize = 3;
/// The lines that are drawn after each move, besides those that it leaves.
const DRAWS: u32 = 3;
/// Of drafts with the same worst position, those that stand better now come first.
const WEIGHT_OF_LAST: f32 = 0.2;
/// What a lacking tile counts against a draft's utility, in a beam of one. A wider one has less hurry.
const HASTE: f32 = 0.4;
/// The most that chance adds to a draft's promise with each of a game's first moves, for variety.
const WHIM: f32 = 0.5;

/// A plan so far.
struct Draft {
    steps: Vec<Step>,
    /// After its moves and their images.
    position: Position,
    lines: Lines,
    /// What chance has added to its promise.
    whim: f32,
}

pub struct Beam<'a> {
    pub evaluator: &'a mut Evaluator,
    pub values: &'a mut HashMap<u64, (f32, bool)>,
    pub rng: &'a mut Rng,
    /// The worth of the best plan that is known.
    pub to_beat: f32,
    pub judged: &'a mut u64,
}

impl Beam<'_> {
    /// The best plan that it finds with so many drafts of each length, if that beats the known one.
    pub fn search(
        &mut self,
        start: &Position,
        lines: Lines,
        width: usize,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Vec<Step>> {
        let haste = HASTE / (width as f32).sqrt();
        let promise = |draft: &Draft| {
            let last = draft.steps.last().map_or(0.0, |step| step.utility);
            let delay = haste * draft.lines.tiles_lacking() as f32;
            worth(&draft.steps) + WEIGHT_OF_LAST * last - delay + draft.whim
        };
        let cells = |draft: &Draft| draft.position.covered(start.turn());
        let mut best = None;
        let mut drafts = vec![Draft { steps: Vec::new(), position: *start, lines, whim: 0.0 }];
        while !drafts.is_empty() {
            let mut longer = Vec::new();
            for draft in drafts.drain(..) {
                if !go_on(*self.judged) {
                    return best;
                }
                for tile in self.candidates(&draft) {
                    longer.extend(self.extend(&draft, tile, &mut best));
                }
            }
            longer.retain(|draft| worth(&draft.steps) > self.to_beat);
            longer.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
            for draft in longer {
                if drafts.len() < width && drafts.iter().all(|kept| cells(kept) != cells(&draft)) {
                    drafts.push(draft);
                }
            }
        }
        best
    }

    /// For some pairs of cells, the likeliest tile there and the likeliest that fills a gap.
    fn candidates(&mut self, draft: &Draft) -> Vec<Placement> {
        *self.judged += 1;
        let ranked = self.evaluator.score_moves(&draft.position).ranked();
        let further = if is_early(&draft.position) { EARLY_MOVES } else { 0 };
        let mut chosen: Vec<Placement> = Vec::new();
        for tile in ranked.iter().filter_map(|(next, _)| next.placement()) {
            let mut on_same_cells = chosen.iter().filter(|other| other.slot() == tile.slot());
            let is_wanted = if draft.lines.is_filled_by(tile) {
                on_same_cells.all(|&other| !draft.lines.is_filled_by(other))
            } else {
                chosen.len() < FREE_MOVES + further && on_same_cells.next().is_none()
            };
            if is_wanted && chosen.len() < MOST_MOVES + further {
                chosen.push(tile);
            }
        }
        chosen
    }

    /// The draft with one more move, if that leaves room for the lines. One that cannot be copied
    /// ends the draft, which may become the `best`.
    fn extend(
        &mut self,
        draft: &Draft,
        tile: Placement,
        best: &mut Option<Vec<Step>>,
    ) -> Option<Draft> {
        let played = Move::Place(tile);
        let after = draft.position.after(played);
        let mut sequel = None;
        if let Some(image) = after.copying_move() {
            let position = after.after(image);
            let lines =
                [Lines::shortest(&position, DRAWS, self.rng), draft.lines.after(tile, &position)];
            sequel =
                Some((position, lines.into_iter().flatten().min_by_key(Lines::tiles_lacking)?));
        }
        let (utility, _) = *self.values.entry(after.key()).or_insert_with(|| {
            *self.judged += 1;
            (-self.evaluator.forecast_without_copying(&after).utility(), false)
        });
        let steps =
            [&draft.steps[..], &[Step { key: draft.position.key(), played, utility }]].concat();
        if sequel.is_none() && worth(&steps) > self.to_beat {
            self.to_beat = worth(&steps);
            *best = Some(steps);
            return None;
        }
        let chance = if is_early(&draft.position) { self.rng.fraction() } else { 0.0 };
        let whim = draft.whim + WHIM * chance;
        sequel.map(|(position, lines)| Draft { steps, position, lines, whim })
    }
}
