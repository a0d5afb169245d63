//! Summaries of samples. Each gives NaN where it is undefined.

/// Summed as offsets from the first value, so that the mean of a constant is exact.
pub fn mean(values: &[f64]) -> f64 {
    let Some(first) = values.first() else {
        return f64::NAN;
    };
    first + values.iter().map(|v| v - first).sum::<f64>() / values.len() as f64
}

/// Divides by n, as NumPy does by default.
pub fn variance(values: &[f64]) -> f64 {
    let centre = mean(values);
    values.iter().map(|v| (v - centre).powi(2)).sum::<f64>() / values.len() as f64
}

pub fn mean_squared_error(predicted: &[f64], observed: &[f64]) -> f64 {
    let squares = predicted.iter().zip(observed).map(|(p, o)| (p - o).powi(2));
    squares.sum::<f64>() / predicted.len() as f64
}

/// The least and greatest finite value.
pub fn extent(values: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    let finite = values.into_iter().filter(|v| v.is_finite());
    finite.fold(None, |range, v| match range {
        None => Some((v, v)),
        Some((low, high)) => Some((v.min(low), v.max(high))),
    })
}

/// The index of the least finite value, so that an undefined one is never "best".
pub fn argmin(values: &[f64]) -> Option<usize> {
    let finite = (0..values.len()).filter(|&i| values[i].is_finite());
    finite.min_by(|&a, &b| values[a].total_cmp(&values[b]))
}

/// Interpolates linearly between order statistics, as NumPy does.
pub fn quantile(values: &[f64], fraction: f64) -> f64 {
    quantiles(values, [fraction])[0]
}

/// Several at once, for increasing `fractions`: each search starts where the last one ended.
pub fn quantiles<const N: usize>(values: &[f64], fractions: [f64; N]) -> [f64; N] {
    // Integers in the same order as the floats, and quicker to compare. The map undoes itself.
    let flip = |bits: i64| bits ^ (((bits >> 63) as u64) >> 1) as i64;
    let value = |key: i64| f64::from_bits(flip(key) as u64);
    let mut keys: Vec<i64> = values.iter().map(|value| flip(value.to_bits() as i64)).collect();
    let mut start = 0;
    fractions.map(|fraction| {
        if keys.is_empty() {
            return f64::NAN;
        }
        let position = fraction * (keys.len() - 1) as f64;
        let skipped = std::mem::replace(&mut start, position as usize);
        let (_, &mut below, rest) = keys[skipped..].select_nth_unstable(start - skipped);
        match rest.iter().min() {
            Some(&above) if position.fract() > 0.0 => {
                value(below) + (value(above) - value(below)) * position.fract()
            }
            _ => value(below),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_match_numpy() {
        let expected = [(0.025, 1.075), (0.5, 3.0), (0.975, 7.7), (1.0, 8.0)];
        for (fraction, value) in expected {
            assert!((quantile(&[8.0, 1.0, 4.0, 2.0], fraction) - value).abs() < 1e-12);
        }
    }

    #[test]
    fn several_quantiles_of_mixed_signs_match_numpy() {
        assert_eq!(
            quantiles(&[3.0, -8.0, 0.0, -2.0, 5.0], [0.125, 0.125, 0.5, 0.875]),
            [-5.0, -5.0, 0.0, 4.0]
        );
    }

    #[test]
    fn an_undefined_value_is_never_least() {
        assert_eq!(argmin(&[f64::NAN, 2.0, f64::NEG_INFINITY, 1.0]), Some(3));
        assert_eq!(argmin(&[f64::NAN]), None);
    }
}
