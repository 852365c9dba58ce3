//! How wrong the network's outputs are, and the slope of that at each.

use std::fmt;
use std::ops::AddAssign;

use crate::bot::eval::Forecast;
use crate::bot::eval::layers::Row;
use crate::bot::eval::math::exp;
use crate::bot::eval::value::{
    LEAD_WEIGHT, MARGIN, MARGIN_SCALE, UNCERTAINTY, ValueHead, WIN, lead_input,
};
use crate::game::Placement;

/// The weights of the losses beside the policy's. The value has one number a position to
/// learn from and the policy sixteen, so the value needs more weight to shape the trunk.
pub const WIN_WEIGHT: f32 = 4.0;
pub const MARGIN_WEIGHT: f32 = 3.0;
/// For each open cell.
pub const OWNERSHIP_WEIGHT: f32 = 0.03;
/// Half a game. A larger surprise teaches the uncertainty no more.
pub const LARGEST_SURPRISE: f32 = 1.0;
/// The margin's loss is squared within two points, so that a rare capture does not drown the close games.
pub const KNEE: f32 = 2.0 / MARGIN_SCALE;

/// Cross-entropies, but for the margin Huber's loss in units of `MARGIN_SCALE`, and for the uncertainty Poisson's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub policy: f64,
    pub win: f64,
    pub margin: f64,
    /// Summed over the open cells.
    pub ownership: f64,
    pub uncertainty: f64,
    pub examples: usize,
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Losses) {
        self.policy += other.policy;
        self.win += other.win;
        self.margin += other.margin;
        self.ownership += other.ownership;
        self.uncertainty += other.uncertainty;
        self.examples += other.examples;
    }
}

impl Losses {
    /// Each with its name, for one example.
    pub fn means(&self) -> [(&'static str, f64); 5] {
        let Losses { policy, win, margin, ownership, uncertainty, examples } = *self;
        [
            ("policy", policy),
            ("value", win),
            ("margin", margin),
            ("ownership", ownership),
            ("uncertainty", uncertainty),
        ]
        .map(|(name, sum)| (name, sum / examples.max(1) as f64))
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.means().map(|(name, mean)| format!("{name} {mean:.4}")).join(" "))
    }
}

/// Sets the errors of the result, the margin and the uncertainty, and gives their losses.
#[inline(always)]
pub fn value_errors(
    value: &ValueHead<f32>,
    projected_lead: i32,
    target: Forecast,
    errors: &mut Row<f32>,
) -> [f32; 3] {
    let forecast = value.forecast(projected_lead);
    errors.0[WIN] = WIN_WEIGHT * (forecast.win_rate() - target.win_rate());
    errors.0[LEAD_WEIGHT] = errors.0[WIN] * lead_input(projected_lead);
    let log_odds = value.log_odds(projected_lead);
    let win_loss =
        log_odds.max(0.0) + (-log_odds.abs()).exp().ln_1p() - target.win_rate() * log_odds;

    let miss = (forecast.margin - target.margin) / MARGIN_SCALE;
    let near = miss.clamp(-KNEE, KNEE);
    errors.0[MARGIN] = MARGIN_WEIGHT * near;

    // The surprise is taken as given, or the forecast would learn to suit the uncertainty.
    let surprise = (forecast.utility() - target.utility()).abs().min(LARGEST_SURPRISE);
    let uncertainty = exp(value.log_uncertainty());
    errors.0[UNCERTAINTY] = uncertainty - surprise;
    [win_loss, near * (miss - near / 2.0), uncertainty - surprise * value.log_uncertainty()]
}

/// Replaces a cell's three outputs by their errors, and gives the probability that they gave its
/// owner: the side to move, its opponent, or nobody.
#[inline(always)]
pub fn ownership_errors(outputs: &mut Row<f32>, owner: usize) -> f32 {
    let odds = [exp(outputs.0[0]), exp(outputs.0[1]), exp(outputs.0[2])];
    let scale = 1.0 / (odds[0] + odds[1] + odds[2]);
    *outputs = Row::ZERO;
    for (class, odds) in odds.into_iter().enumerate() {
        outputs.0[class] = OWNERSHIP_WEIGHT * (odds * scale - f32::from(class == owner));
    }
    odds[owner] * scale
}

/// Replaces each score by the slope of the cross-entropy there, and gives that
/// cross-entropy. All moves that `targets` leaves out count as one class.
#[inline(always)]
pub fn policy_errors(scored: &mut [(Placement, f32)], targets: &[(Placement, f32)]) -> Option<f32> {
    let best = scored.iter().map(|entry| entry.1).fold(f32::MIN, f32::max);
    scored.iter_mut().for_each(|entry| entry.1 = exp((entry.1 - best).max(-30.0)));
    let total: f32 = scored.iter().map(|entry| entry.1).sum();
    let order = |placement: Placement| (placement.slot().index(), placement.pattern().index());
    let mut named = Vec::with_capacity(targets.len());
    for &(placement, target) in targets {
        let index = scored.binary_search_by_key(&order(placement), |entry| order(entry.0)).ok()?;
        named.push((index, std::mem::take(&mut scored[index].1) / total, target));
    }
    let rest = (scored.iter().map(|entry| entry.1).sum::<f32>() / total).max(1e-20);
    let rest_target = (1.0 - named.iter().map(|entry| entry.2).sum::<f32>()).max(0.0);
    scored.iter_mut().for_each(|entry| entry.1 *= (1.0 - rest_target / rest) / total);
    let mut loss = -rest_target * rest.ln();
    for (index, probability, target) in named {
        scored[index].1 = probability - target;
        loss -= target * probability.ln();
    }
    loss.is_finite().then_some(loss)
}
