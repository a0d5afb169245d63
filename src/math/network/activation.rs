//! The bend that each hidden unit applies.

use crate::vector::combine;
use bytemuck::cast;
use std::f64::consts::{LN_2, LOG2_E};
use wide::{f64x2, f64x8, u64x8};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activation {
    Relu,
    Tanh,
    Square,
}

impl Activation {
    /// Replaces each value by its activation, and records the derivative there.
    pub(super) fn apply(self, values: &mut [f64], slopes: &mut [f64]) {
        match self {
            Self::Relu => {
                combine(slopes, values, |_, input| {
                    input.simd_gt(f64x2::ZERO) & f64x2::ONE
                });
                combine(values, slopes, |input, _| {
                    input.simd_lt(f64x2::ZERO).select(f64x2::ZERO, input)
                });
            }
            Self::Tanh => {
                apply_tanh(values);
                combine(slopes, values, |_, value| 1.0 - value * value);
            }
            Self::Square => {
                combine(slopes, values, |_, input| 2.0 * input);
                combine(values, slopes, |input, _| input * input);
            }
        }
    }

    /// Divided by the width, the variance of weights that keep a signal's size from layer to layer.
    pub(super) fn steady_variance(self) -> f64 {
        match self {
            Self::Relu => 2.0,
            Self::Tanh => 1.0,
            Self::Square => 1.0 / 3.0,
        }
    }

    /// The second derivative divided by the first, where the activation has this value and slope.
    pub(super) fn bend(self, value: f64, slope: f64) -> f64 {
        match self {
            Self::Relu => 0.0,
            Self::Tanh => -2.0 * value,
            Self::Square => 2.0 / slope,
        }
    }
}

/// Adding this rounds to a whole number, which is left in the lowest bits.
const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;
/// Beyond this, tanh is 1 to the last bit.
const SATURATION: f64 = 20.0;
/// 1 / k!
const TAYLOR: [f64; 13] = {
    let mut terms = [1.0; 13];
    let mut k = 1;
    while k < terms.len() {
        terms[k] = terms[k - 1] / k as f64;
        k += 1;
    }
    terms
};

/// Eight at a time, because each step of the series must wait for the last.
pub(super) fn apply_tanh(values: &mut [f64]) {
    let (eights, rest) = values.as_chunks_mut::<8>();
    let mut padded = [0.0; 8];
    padded[..rest.len()].copy_from_slice(rest);
    for eight in eights.iter_mut().chain([&mut padded]) {
        *eight = tanh(f64x8::new(*eight)).to_array();
    }
    rest.copy_from_slice(&padded[..rest.len()]);
}

/// Within 1e-15 of tanh. Unlike the library's, it has no branches.
fn tanh(x: f64x8) -> f64x8 {
    let limit = f64x8::splat(SATURATION);
    let clamped = x.abs().simd_gt(limit).select(limit.copysign(x), x);
    // exp(2x) = 2^k exp(r), with |r| at most ln(2) / 2.
    let doubled = 2.0 * clamped;
    let rounded = doubled * LOG2_E + ROUNDER;
    let r = doubled - (rounded - ROUNDER) * LN_2;
    let exponent = cast::<_, u64x8>(rounded) + u64x8::splat(1023);
    let power: f64x8 = cast(exponent << 52u32);
    let mut exp_r = f64x8::splat(TAYLOR[12]);
    for &term in TAYLOR[..12].iter().rev() {
        exp_r = exp_r * r + term;
    }
    1.0 - 2.0 / (power * exp_r + 1.0)
}
