//! The bend that each hidden unit applies.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activation {
    Relu,
    Tanh,
}

impl Activation {
    /// Replaces each value by its activation, and records the derivative there.
    pub(super) fn apply(self, values: &mut [f64], slopes: &mut [f64]) {
        let pairs = values.iter_mut().zip(slopes);
        match self {
            Self::Relu => pairs.for_each(|(value, slope)| {
                *slope = f64::from(u8::from(*value > 0.0));
                *value = if *value < 0.0 { 0.0 } else { *value };
            }),
            Self::Tanh => pairs.for_each(|(value, slope)| {
                *value = tanh(*value);
                *slope = 1.0 - *value * *value;
            }),
        }
    }

    /// The second derivative divided by the first, where the activation is `value`.
    pub(super) fn bend(self, value: f64) -> f64 {
        match self {
            Self::Relu => 0.0,
            Self::Tanh => -2.0 * value,
        }
    }
}

/// Within 1e-15 of tanh. Unlike the library's, it has no branches and so becomes SIMD.
#[inline(always)]
pub(super) fn tanh(x: f64) -> f64 {
    // Adding this rounds to a whole number, which is left in the lowest bits.
    const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;
    const TAYLOR: [f64; 13] = {
        let (mut terms, mut k) = ([1.0; 13], 1);
        while k < terms.len() {
            terms[k] = terms[k - 1] / k as f64;
            k += 1;
        }
        terms
    };
    // exp(2x) = 2^k exp(r), with |r| at most ln(2) / 2.
    let doubled = 2.0 * x.clamp(-20.0, 20.0);
    let rounded = doubled * std::f64::consts::LOG2_E + ROUNDER;
    let r = doubled - (rounded - ROUNDER) * std::f64::consts::LN_2;
    let power = f64::from_bits(rounded.to_bits().wrapping_add(1023) << 52);
    let exp_r = TAYLOR[..12].iter().rfold(TAYLOR[12], |sum, term| sum * r + term);
    1.0 - 2.0 / (power * exp_r + 1.0)
}
