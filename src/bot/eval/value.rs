//! The value network: who wins from here, and by how much.
//!
//! ```text
//!   each cell's rows -> 48 -> summed over the board --+
//!                                                     +-> 32 -> win, margin
//!   the global rows  -> 48 ---------------------------+
//! ```

use super::features::{CELL_ROWS, CellRows, Features, GLOBAL_ROWS};
use super::layers::{Layer, Row, Weight, exp};
use crate::game::Position;

pub const WIDTH: usize = 48;
pub const HIDDEN: usize = 32;
/// Brings a sum over a hundred cells near to the size of the other inputs.
pub const POOL_SCALE: f32 = 1.0 / 16.0;
/// The points that one unit of the margin output stands for.
pub const MARGIN_SCALE: f32 = 16.0;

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

#[derive(Clone)]
pub struct ValueNet<W> {
    pub cells: Layer<W, WIDTH>,
    pub globals: Layer<W, WIDTH>,
    pub hidden: Layer<f32, HIDDEN>,
    /// The weights of the win output, and of the margin output.
    pub outputs: Layer<f32, HIDDEN>,
}

/// What each layer gave, which training needs as well as the result.
#[cfg_attr(not(feature = "train"), expect(dead_code))]
pub struct ValuePass {
    pub pooled: Row<f32, WIDTH>,
    pub globals: Row<f32, WIDTH>,
    pub hidden: Row<f32, HIDDEN>,
}

impl<W: Weight> ValueNet<W> {
    pub fn zeroed() -> Self {
        ValueNet {
            cells: Layer::zeroed(CELL_ROWS),
            globals: Layer::zeroed(GLOBAL_ROWS),
            hidden: Layer::zeroed(2 * WIDTH),
            outputs: Layer::zeroed(2),
        }
    }

    #[inline(always)]
    pub fn cell(&self, rows: &CellRows, floor: f32) -> Row<f32, WIDTH> {
        let mut sum = Row::zero();
        self.cells.add_rows(0, rows, &mut sum);
        sum.activated(floor)
    }

    #[inline(always)]
    pub fn pass(&self, position: &Position, features: &Features, floor: f32) -> ValuePass {
        let mut total = Row::zero();
        for cell in position.geometry().cells.cells() {
            total.add(&self.cell(&features.cells[cell], floor));
        }
        let (mut pooled, mut globals) = (Row::zero(), Row::zero());
        pooled.add_scaled(&total, POOL_SCALE);
        self.globals.add_rows(0, &features.globals, &mut globals);
        let globals = globals.activated(floor);
        let hidden = self.hidden.products([pooled.0, globals.0].as_flattened());
        ValuePass { pooled, globals, hidden: hidden.activated(floor) }
    }

    #[inline(always)]
    pub fn forecast(&self, pass: &ValuePass, features: &Features) -> Forecast {
        let correction = MARGIN_SCALE * self.outputs.0[1].dot(&pass.hidden);
        Forecast {
            win: 2.0 / (1.0 + exp(-self.outputs.0[0].dot(&pass.hidden))) - 1.0,
            margin: features.projected_lead as f32 + correction,
        }
    }
}
