//! Floating-point helpers that call no library function and sum in a fixed order,
//! so that every machine gets the same bits.

/// Combines the values in eight running results, which fit one vector, and then those.
#[inline(always)]
pub fn fold_lanes(values: &[f32], neutral: f32, combine: impl Fn(f32, f32) -> f32) -> f32 {
    let mut lanes = [neutral; 8];
    let (chunks, rest) = values.as_chunks::<8>();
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
