//! Slice arithmetic, two numbers at a time.
//!
//! The app is linked for size, which turns automatic vectorisation off even here. In WASM, a plain
//! loop or nalgebra's `axpy` and `dot` take 1.5 to 1.8 times as long on 100 numbers.

use wide::f64x2;

/// Stops at the end of the shorter slice.
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let length = a.len().min(b.len());
    let (a_fours, a_rest) = a[..length].as_chunks::<4>();
    let (b_fours, b_rest) = b[..length].as_chunks::<4>();
    // Two running sums, so that one addition need not wait for the last.
    let mut first = f64x2::ZERO;
    let mut second = f64x2::ZERO;
    for (a, b) in a_fours.iter().zip(b_fours) {
        first += f64x2::new([a[0], a[1]]) * f64x2::new([b[0], b[1]]);
        second += f64x2::new([a[2], a[3]]) * f64x2::new([b[2], b[3]]);
    }
    let rest = a_rest
        .iter()
        .zip(b_rest)
        .fold(0.0, |sum, (a, b)| sum + a * b);
    let [even, odd] = (first + second).to_array();
    even + odd + rest
}

pub fn norm(values: &[f64]) -> f64 {
    dot(values, values).sqrt()
}

/// `target += factor * source`, to the end of the shorter slice.
pub fn add_scaled(target: &mut [f64], factor: f64, source: &[f64]) {
    combine(target, source, |target, source| target + factor * source);
}

/// `target = rule(target, source)` item by item, to the end of the shorter slice.
#[inline]
pub(crate) fn combine(target: &mut [f64], source: &[f64], rule: impl Fn(f64x2, f64x2) -> f64x2) {
    let length = target.len().min(source.len());
    let (targets, last_target) = target[..length].as_chunks_mut::<2>();
    let (sources, last_source) = source[..length].as_chunks::<2>();
    for (target, &source) in targets.iter_mut().zip(sources) {
        *target = rule(f64x2::new(*target), f64x2::new(source)).to_array();
    }
    if let ([target], [source]) = (last_target, last_source) {
        *target = rule(f64x2::splat(*target), f64x2::splat(*source)).to_array()[0];
    }
}

/// Two values at a time, with a zero after an odd one out.
pub(crate) fn pairs(values: &[f64]) -> impl Iterator<Item = f64x2> {
    let (whole, rest) = values.as_chunks::<2>();
    let padded = rest.iter().map(|&last| [last, 0.0]);
    whole.iter().copied().chain(padded).map(f64x2::new)
}

/// The polynomial with these monomial weights, at `z`.
pub fn horner(weights: &[f64], z: f64) -> f64 {
    weights
        .iter()
        .rev()
        .fold(0.0, |value, weight| value * z + weight)
}

/// `count` evenly spaced values with exact ends; the midpoint if `count` is 1.
pub fn linspace(low: f64, high: f64, count: usize) -> Vec<f64> {
    let at = |i: usize| match i {
        _ if count == 1 => low / 2.0 + high / 2.0,
        _ if i + 1 == count => high,
        _ => low + (high - low) * (i as f64 / (count - 1) as f64),
    };
    (0..count).map(at).collect()
}

/// `count` values from `low` to `high` in equal ratios.
pub fn logspace(low: f64, high: f64, count: usize) -> Vec<f64> {
    let exponents = linspace(low.log10(), high.log10(), count);
    exponents.into_iter().map(|e| 10f64.powf(e)).collect()
}
