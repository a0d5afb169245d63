//! Slice arithmetic, shaped so that the compiler turns it into SIMD.

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    // The compiler may not reorder one running sum, so keep four.
    let length = a.len().min(b.len());
    let (a_chunks, a_rest) = a[..length].as_chunks::<4>();
    let (b_chunks, b_rest) = b[..length].as_chunks::<4>();
    let mut sums = [0.0; 4];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        for lane in 0..4 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    let rest: f64 = a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum();
    (sums[0] + sums[2]) + (sums[1] + sums[3]) + rest
}

pub fn norm(values: &[f64]) -> f64 {
    dot(values, values).sqrt()
}

/// `target += factor * source`
pub fn add_scaled(target: &mut [f64], factor: f64, source: &[f64]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += factor * source;
    }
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
