//! Summaries of samples. Each gives NaN where it is undefined.

use std::cmp::Ordering;
use std::rc::Rc;

/// Each curve lies on its own page of memory, so a visit takes several lines of the cache.
const PLACES_AT_ONCE: usize = 32;

/// The indices of `values` from least to greatest. Equal values keep their order.
pub fn ascending_order(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    order
}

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

/// The index of the greatest finite value. Of several equal ones, the first.
pub fn argmax(values: &[f64]) -> Option<usize> {
    argmin(&Vec::from_iter(values.iter().map(|value| -value)))
}

/// Interpolates linearly between order statistics, as NumPy does.
pub fn quantile(values: &[f64], fraction: f64) -> f64 {
    let mut values: Vec<f64> = values.iter().map(|&value| rankable(value)).collect();
    let rank = fraction * (values.len() as f64 - 1.0);
    quantile_of(&mut values, rank)
}

/// An undefined value ranks above all others.
fn rankable(value: f64) -> f64 {
    if value.is_nan() { f64::INFINITY } else { value }
}

/// Parts `values`, none of which is NaN, into the `k` least, the next, and the rest.
fn select(values: &mut [f64], k: usize) -> (&mut [f64], &mut f64, &mut [f64]) {
    // This is one instruction, where `total_cmp` is several.
    values.select_nth_unstable_by(k, |a, b| match a < b {
        true => Ordering::Less,
        false if a == b => Ordering::Equal,
        false => Ordering::Greater,
    })
}

/// The value at a rank that need not be whole.
fn quantile_of(values: &mut [f64], rank: f64) -> f64 {
    if values.is_empty() {
        return f64::NAN;
    }
    let k = rank as usize;
    if rank == k as f64 {
        return *select(values, k).1;
    }
    // Either neighbour can be selected. The other is then an extreme of the shorter side.
    let (below, above) = if 2 * k < values.len() {
        let (lesser, above, _) = select(values, k + 1);
        let greater_of = |a: f64, &b: &f64| if b > a { b } else { a };
        (lesser.iter().fold(f64::NEG_INFINITY, greater_of), *above)
    } else {
        let (_, below, greater) = select(values, k);
        let lesser_of = |a: f64, &b: &f64| if b < a { b } else { a };
        (*below, greater.iter().fold(f64::INFINITY, lesser_of))
    };
    below + (above - below) * (rank - k as f64)
}

/// At each place along some curves, the quantiles at `tail`, a half and 1 - `tail`. The tail is
/// at most a third.
pub fn quantile_curves(curves: &[Rc<[f64]>], tail: f64) -> [Vec<f64>; 3] {
    let count = curves.len();
    let last = count as f64 - 1.0;
    let places = curves.first().map_or(0, |curve| curve.len());
    // Finding the median parts the lesser half from the greater. Two curves have no halves to spare.
    let (start, end) = if count > 2 {
        (count / 2, count.div_ceil(2))
    } else {
        (0, count)
    };
    let mut results = [Vec::new(), Vec::new(), Vec::new()];
    let mut columns = vec![0.0; PLACES_AT_ONCE * count];
    for first in (0..places).step_by(PLACES_AT_ONCE) {
        let block = first..places.min(first + PLACES_AT_ONCE);
        for (k, curve) in curves.iter().enumerate() {
            for (place, &value) in curve[block.clone()].iter().enumerate() {
                columns[place * count + k] = rankable(value);
            }
        }
        for column in columns.chunks_mut(count).take(block.len()) {
            results[1].push(quantile_of(column, last / 2.0));
            results[0].push(quantile_of(&mut column[..end], tail * last));
            let upper_rank = (1.0 - tail) * last - start as f64;
            results[2].push(quantile_of(&mut column[start..], upper_rank));
        }
    }
    results
}

/// At each place along some curves, their `mean`.
pub fn mean_curve(curves: &[Rc<[f64]>]) -> Vec<f64> {
    let Some(first) = curves.first() else {
        return Vec::new();
    };
    let mut sums = vec![0.0; first.len()];
    for curve in curves {
        for ((sum, value), origin) in sums.iter_mut().zip(curve.iter()).zip(first.iter()) {
            *sum += value - origin;
        }
    }
    first
        .iter()
        .zip(sums)
        .map(|(first, sum)| first + sum / curves.len() as f64)
        .collect()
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
    fn quantiles_of_mixed_signs_match_numpy() {
        let found =
            [0.125, 0.5, 0.875].map(|fraction| quantile(&[3.0, -8.0, 0.0, -2.0, 5.0], fraction));
        assert_eq!(found, [-5.0, 0.0, 4.0]);
    }

    #[test]
    fn summaries_of_curves_equal_those_of_each_sorted_column() {
        for count in (1..45).chain([200, 1001]) {
            let mut stream = crate::random::Stream::new(0, "curves", count);
            let curves: Vec<Rc<[f64]>> = (0..count)
                .map(|_| (0..7).map(|_| (9.0 * stream.normal()).round()).collect())
                .collect();
            let found = quantile_curves(&curves, 0.025);
            let means = mean_curve(&curves);
            for place in 0..7 {
                let mut column: Vec<f64> = curves.iter().map(|curve| curve[place]).collect();
                assert_eq!(means[place], mean(&column));
                column.sort_by(f64::total_cmp);
                for (found, fraction) in found.iter().zip([0.025, 0.5, 0.975]) {
                    let rank = fraction * (count - 1) as f64;
                    let below = column[rank as usize];
                    let above = column[rank.ceil() as usize];
                    assert!(
                        (found[place] - below - (above - below) * rank.fract()).abs() < 1e-12,
                        "{count} curves"
                    );
                }
            }
        }
    }

    #[test]
    fn an_undefined_value_is_never_least_or_greatest() {
        assert_eq!(argmax(&[f64::NAN, 2.0, f64::INFINITY, 2.0]), Some(1));
        assert_eq!(argmin(&[f64::NAN, 2.0, f64::NEG_INFINITY, 1.0]), Some(3));
        assert_eq!(argmin(&[f64::NAN]), None);
    }
}
