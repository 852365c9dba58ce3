//! The arithmetic of the networks, as fixed-length loops that the compiler
//! turns into vector instructions. Each sum has a fixed order and no library
//! function is called, so every machine gets the same bits.

/// An entry of a look-up layer: `i16` in play, `f32` in training.
pub trait Weight: Copy + Default + Send + Sync {
    fn plus(self, other: Self) -> Self;
    fn to_f32(self) -> f32;
}

/// An `i16` weight counts in these steps, so a sum may reach 128 either way.
pub const QUANTUM: f32 = 1.0 / 256.0;

impl Weight for i16 {
    #[inline(always)]
    fn plus(self, other: i16) -> i16 {
        self.saturating_add(other)
    }

    #[inline(always)]
    fn to_f32(self) -> f32 {
        f32::from(self) * QUANTUM
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Row<W, const N: usize>(pub [W; N]);

impl<W: Weight, const N: usize> Row<W, N> {
    #[inline(always)]
    pub fn zero() -> Self {
        Row([W::default(); N])
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for lane in 0..N {
            self.0[lane] = self.0[lane].plus(other.0[lane]);
        }
    }

    /// Each entry, raised to `floor` where it lies below.
    #[inline(always)]
    pub fn activated(&self, floor: f32) -> Row<f32, N> {
        let mut output = Row([0.0; N]);
        for lane in 0..N {
            let value = self.0[lane].to_f32();
            output.0[lane] = if value > floor { value } else { floor };
        }
        output
    }
}

impl Weight for f32 {
    #[inline(always)]
    fn plus(self, other: f32) -> f32 {
        self + other
    }

    #[inline(always)]
    fn to_f32(self) -> f32 {
        self
    }
}

impl<const N: usize> Row<f32, N> {
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        for lane in 0..N {
            self.0[lane] += other.0[lane] * factor;
        }
    }

    /// `N` must be a multiple of 8.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 8];
        for (left, right) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            for lane in 0..8 {
                sums[lane] += left[lane] * right[lane];
            }
        }
        ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
    }
}

/// A layer: one row of `N` outputs for each input.
#[derive(Clone)]
pub struct Layer<W, const N: usize>(pub Vec<Row<W, N>>);

impl<W: Weight, const N: usize> Layer<W, N> {
    pub fn zeroed(inputs: usize) -> Self {
        Layer(vec![Row::zero(); inputs])
    }

    /// Adds the rows of the inputs that are on, counted from `start`.
    #[inline(always)]
    pub fn add_rows(&self, start: usize, inputs: &[u16], sum: &mut Row<W, N>) {
        for &input in inputs {
            sum.add(&self.0[start + usize::from(input)]);
        }
    }
}

impl<const N: usize> Layer<f32, N> {
    /// The sum of each input times its row.
    #[inline(always)]
    pub fn products(&self, inputs: &[f32]) -> Row<f32, N> {
        let mut sum = [0.0; N];
        for (row, &input) in self.0[..inputs.len()].iter().zip(inputs) {
            for (sum, weight) in sum.iter_mut().zip(&row.0) {
                *sum += weight * input;
            }
        }
        // Left free to merge this loop with its caller, the compiler uses two lanes in place of eight.
        std::hint::black_box(Row(sum))
    }
}

/// Combines the values in eight running results, which fit one vector, and then those.
#[inline(always)]
pub fn fold_lanes(values: &[f32], neutral: f32, combine: impl Fn(f32, f32) -> f32) -> f32 {
    let (mut lanes, (chunks, rest)) = ([neutral; 8], values.as_chunks::<8>());
    for chunk in chunks {
        for lane in 0..8 {
            lanes[lane] = combine(lanes[lane], chunk[lane]);
        }
    }
    lanes.iter().chain(rest).copied().fold(neutral, combine)
}

/// `e^x` to about four digits, as `2^whole` times a polynomial for the rest.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    // Adding 2^23 rounds to a whole number and leaves it in the low bits; 127 is the exponent's bias.
    const ROUNDER: f32 = (1 << 23) as f32 + 127.0;
    let power = x.clamp(-60.0, 60.0) * std::f32::consts::LOG2_E;
    let rounded = power + ROUNDER;
    let rest = power - (rounded - ROUNDER);
    let scale = f32::from_bits(rounded.to_bits() << 23);
    // A cubic fitted to 2^x from -1/2 to 1/2.
    scale * (1.0 + rest * (0.693_28 + rest * (0.242_21 + rest * 0.055_01)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn exp_is_close_to_the_real_one() {
        for x in (-500..500).map(|tenths| tenths as f32 / 10.0) {
            assert!((super::exp(x) / x.exp() - 1.0).abs() < 1e-3, "{x}");
        }
    }
}
