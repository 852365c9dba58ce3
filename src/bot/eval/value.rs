//! The value head: who wins from here, by how much, and how uncertain that is. The trunk's
//! summary goes through a hidden layer to one row of outputs.

use super::layers::{Number, Planes, Row};
use super::math::exp;
use super::network::Network;
use crate::cpu::Cpu;

/// The points that one unit of an output stands for.
pub const MARGIN_SCALE: f32 = 8.0;

/// The log odds of a win are this output, plus [`LEAD_WEIGHT`] times the projected lead.
pub const WIN: usize = 0;
pub const LEAD_WEIGHT: usize = 1;
/// The margin is the projected lead plus this output.
pub const MARGIN: usize = 2;
/// From here, what the policy thinks of a loop's captures, its area, and a loop as such.
pub const TACTICS: usize = 3;
/// For [`ValueHead::log_uncertainty`].
pub const UNCERTAINTY: usize = 6;
/// What the policy adds for the move that copies the last one, in units of [`IMAGE_SCALE`].
pub const IMAGE: usize = 7;
/// The image is one move among thousands, so its score must be able to rise far.
pub const IMAGE_SCALE: f32 = 4.0;

/// A forecast for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// From -1, a sure loss, to 1, a sure win.
    pub win: f32,
    /// The final lead in points.
    pub margin: f32,
}

impl Forecast {
    pub fn exact(lead: i32) -> Forecast {
        Forecast { win: lead.signum() as f32, margin: lead as f32 }
    }

    /// The expected share of the game, from 0 to 1, a draw counting half.
    pub fn win_rate(self) -> f32 {
        (self.win + 1.0) / 2.0
    }
}

impl std::ops::Neg for Forecast {
    type Output = Forecast;

    fn neg(self) -> Forecast {
        Forecast { win: -self.win, margin: -self.margin }
    }
}

pub struct ValueHead<N: Number> {
    pub hidden: Planes<N::Activation>,
    pub outputs: Row<N>,
}

impl<N: Number> ValueHead<N> {
    pub fn new(network: &Network<N>) -> ValueHead<N> {
        ValueHead { hidden: Planes::new(network.shape.planes(), 1), outputs: Row::ZERO }
    }

    /// The products of a run, as the meter counts them.
    pub fn products(network: &Network<N>) -> usize {
        network.layout.value_hidden.blocks() + network.layout.value_outputs.blocks()
    }

    #[inline(always)]
    pub fn run(&mut self, cpu: impl Cpu, network: &Network<N>, summary: &Planes<N::Activation>) {
        let layer = network.layout.value_hidden;
        for plane in 0..layer.outputs {
            self.hidden[plane][0] = network.activate(&network.apply(cpu, (layer, plane), summary));
        }
        self.outputs = network.apply(cpu, (network.layout.value_outputs, 0), &self.hidden);
    }

    #[inline(always)]
    pub fn output(&self, lane: usize) -> f32 {
        self.outputs.0[lane].to_f32()
    }

    #[inline(always)]
    pub fn log_odds(&self, projected_lead: i32) -> f32 {
        self.output(WIN) + self.output(LEAD_WEIGHT) * lead_input(projected_lead)
    }

    /// The logarithm of how far a search is likely to move the forecast's utility.
    #[inline(always)]
    pub fn log_uncertainty(&self) -> f32 {
        // So that an output of 0 is an ordinary uncertainty.
        (self.output(UNCERTAINTY) - 2.0).min(1.0)
    }

    #[inline(always)]
    pub fn forecast(&self, projected_lead: i32) -> Forecast {
        Forecast {
            win: 2.0 / (1.0 + exp(-self.log_odds(projected_lead))) - 1.0,
            margin: projected_lead as f32 + MARGIN_SCALE * self.output(MARGIN),
        }
    }
}

/// The projected lead as the log odds take it. Beyond 16 points, more says little.
#[inline(always)]
pub fn lead_input(projected_lead: i32) -> f32 {
    projected_lead.clamp(-16, 16) as f32 / 4.0
}
