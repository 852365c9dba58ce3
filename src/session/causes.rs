//! Finding the fact behind a mistake, by playing its line and the better line side by side.

use std::cmp::Reverse;

use crate::bot::best_packing;
use crate::game::{Bitboard, Cell, Effect, Move, Position, Side};
use crate::record::{Cause, Explanation};

/// Beyond so many moves a search's line is a guess, unless it reaches the end of the game.
const HORIZON: usize = 10;
/// Fewer cells hold no tile.
const LEAST_ROOM: u32 = 2;

/// A line, played out.
struct Replay {
    steps: Vec<Step>,
    end: Position,
}

struct Step {
    side: Side,
    played: Move,
    effect: Effect,
    /// The cells that it covers or encloses.
    taken: Bitboard,
}

/// One reading of a mistake.
struct Fact {
    cause: Cause,
    decisive: Move,
    cells: Bitboard,
    /// The points that it accounts for.
    weight: u32,
}

fn bitboard(cells: impl IntoIterator<Item = Cell>) -> Bitboard {
    cells.into_iter().fold(Bitboard::EMPTY, |all, cell| all | Bitboard::of(cell))
}

fn cells_of(played: Move) -> Bitboard {
    bitboard(played.placement().into_iter().flat_map(|tile| tile.cells()))
}

impl Replay {
    /// As far as the moves are legal.
    fn of(start: &Position, moves: impl Iterator<Item = Move>) -> Replay {
        let mut end = *start;
        let step = |played| {
            let (side, effect) = (end.turn(), end.preview(played).ok()?);
            end.play_unchecked(played);
            let taken = cells_of(played) | bitboard(effect.encloses.iter().copied());
            Some(Step { side, played, effect, taken })
        };
        Replay { steps: moves.map_while(step).collect(), end }
    }

    fn by(&self, side: Side) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.side == side)
    }

    /// A side's largest capture, if it captures more here than in the other line.
    fn capture_beyond(&self, other: &Replay, side: Side, cause: Cause) -> Option<Fact> {
        let total = |line: &Replay| line.by(side).map(|step| step.effect.points()).sum::<u32>();
        let more = total(self).checked_sub(total(other)).filter(|&more| more > 0)?;
        let step = self.by(side).min_by_key(|step| Reverse(step.effect.points()))?;
        let cells = bitboard(step.effect.captures.iter().flat_map(|tile| tile.cells()));
        // Captured tiles give their cells too, which hold about as much again.
        Some(Fact { cause, decisive: step.played, cells, weight: 2 * more })
    }
}

/// `replies` is the best play after the mistake, and `margin` the points that it loses.
pub(super) fn explain(
    position: &Position,
    played: Move,
    replies: &[Move],
    better_line: &[Move],
    margin: u32,
) -> Explanation {
    let lines = [&[&[played], replies].concat()[..], better_line].map(|moves| {
        let whole = Replay::of(position, moves.iter().copied());
        if whole.end.is_over() {
            whole
        } else {
            Replay::of(position, moves.iter().copied().take(HORIZON))
        }
    });
    let ([actual, better], side) = (&lines, position.turn());
    let facts = [
        bad_packing(position, played, better_line[0]),
        actual.capture_beyond(better, !side, Cause::AllowedCapture),
        better.capture_beyond(actual, side, Cause::MissedCapture),
        allowed_loop(side, actual, better),
        wasted_tile(side, actual, better),
        lost_room(side, actual, better),
    ];
    // The first that accounts for a fair part of the loss.
    let Some(fact) = facts.into_iter().flatten().find(|fact| 4 * fact.weight >= margin) else {
        return Explanation::new(Cause::Positional, margin, None, Vec::new(), replies.to_vec());
    };
    let captured = |line: &Replay| {
        line.steps
            .iter()
            .find(|step| step.played == fact.decisive)
            .map_or(0, |step| step.effect.points())
    };
    let points = match fact.cause {
        Cause::AllowedCapture => captured(actual),
        Cause::MissedCapture => captured(better),
        Cause::BadPacking => fact.weight,
        _ => margin,
    };
    Explanation::new(
        fact.cause,
        points,
        Some(fact.decisive),
        fact.cells.cells().collect(),
        replies.to_vec(),
    )
}

/// Both moves lie in the player's territory, and the better one lets that hold more.
fn bad_packing(position: &Position, played: Move, better: Move) -> Option<Fact> {
    let side = position.turn();
    let packed = |first: Move| {
        let tile = first
            .placement()
            .filter(|_| position.enclosed(side).meets(cells_of(first) & position.held(side)))?;
        Some(tile.tile().value() + best_packing(&position.after(first), side)?)
    };
    let (own, best) = (packed(played)?, packed(better)?);
    let weight = best.checked_sub(own).filter(|&lost| lost > 0)?;
    Some(Fact { cause: Cause::BadPacking, decisive: better, cells: cells_of(played), weight })
}

/// The opponent encloses cells that it does not hold after the better line, and more of them in all.
fn allowed_loop(side: Side, actual: &Replay, better: &Replay) -> Option<Fact> {
    let enclosed =
        |line: &Replay| line.by(!side).map(|step| step.effect.encloses.len()).sum::<usize>();
    let news =
        |step: &Step| bitboard(step.effect.encloses.iter().copied()) & !better.end.held(!side);
    let step = actual.by(!side).min_by_key(|step| Reverse(news(step).count()))?;
    let weight = news(step).count();
    let cells = bitboard(step.effect.encloses.iter().copied());
    (weight >= LEAST_ROOM && enclosed(actual) > enclosed(better)).then_some(Fact {
        cause: Cause::AllowedLoop,
        decisive: step.played,
        cells,
        weight,
    })
}

/// The better line lays the same tile later, on cells that the player now never covers.
fn wasted_tile(side: Side, actual: &Replay, better: &Replay) -> Option<Fact> {
    let tile_of = |step: &Step| step.played.placement().map(|placement| placement.tile());
    let tile = tile_of(actual.steps.first()?)?;
    let later = better.by(side).skip(1).find(|step| tile_of(step) == Some(tile))?;
    let cells = cells_of(later.played);
    let stays_empty = actual.end.is_over() && (cells & !actual.end.empty()).is_empty();
    stays_empty.then_some(Fact {
        cause: Cause::WastedTile,
        decisive: later.played,
        cells,
        weight: tile.value(),
    })
}

/// The player holds cells after the better line that it does not after this one, and more in all.
fn lost_room(side: Side, actual: &Replay, better: &Replay) -> Option<Fact> {
    let (own, best) = (actual.end.held(side), better.end.held(side));
    // Before the end, the longer line would hold more only by being longer.
    let are_whole = actual.end.is_over() && better.end.is_over();
    let enclosed = |line: &Replay| {
        line.by(side)
            .fold(Bitboard::EMPTY, |all, step| all | bitboard(step.effect.encloses.iter().copied()))
    };
    let cells = if are_whole { best & !own } else { enclosed(better) & !own };
    let laid = |line: &Replay, side| line.end.covered(side).count();
    let is_less = if are_whole {
        laid(actual, side) < laid(better, side) || laid(actual, !side) > laid(better, !side)
    } else {
        enclosed(actual).count() < enclosed(better).count()
    };
    let needed = better.by(side).fold(cells, |all, step| all | cells_of(step.played));
    let taker = |wanted: Bitboard| actual.by(!side).find(|step| step.taken.meets(wanted));
    let decisive = taker(cells).or_else(|| taker(needed))?.played;
    (is_less && cells.count() >= LEAST_ROOM).then_some(Fact {
        cause: Cause::LostRoom,
        decisive,
        cells,
        weight: 2 * cells.count(),
    })
}
