//! Estimates of the noise that need no model: how far each y lies from its neighbours in x.

use crate::polynomial::{Points, Sample};

/// Where differences overstate the noise by more than this ratio, a slope is the cause.
const INFLATED: f64 = 1.25;

/// A standard deviation, which does not depend on the order of the rows. It is 0 only if all y are equal.
pub fn noise_estimate(points: &Points) -> f64 {
    let sample = points.all();
    let mut within = vec![0.0; sample.x.len()];
    for row in 0..points.len() {
        let (group, y) = points.row(row);
        within[group] += (y - sample.mean[group]).powi(2);
    }
    let by_differences = by_differences(&sample, &within);
    let by_lines = by_lines(&sample, within.iter().sum(), points.len());
    match INFLATED * by_lines < by_differences {
        // Points on an exact line would otherwise leave no noise at all.
        true => by_lines.max(1e-6 * by_differences),
        false => by_differences,
    }
}

/// Rice (1984): from the differences of successive y, here averaged over every order of tied rows.
fn by_differences(sample: &Sample, within: &[f64]) -> f64 {
    let variance = |group: usize| within[group] / sample.count[group];
    let across = |group: usize| {
        (sample.mean[group] - sample.mean[group - 1]).powi(2)
            + variance(group)
            + variance(group - 1)
    };
    let squares = 2.0 * within.iter().sum::<f64>() + (1..within.len()).map(across).sum::<f64>();
    let pairs = sample.count.iter().sum::<f64>() - 1.0;
    (squares / pairs.max(1.0) / 2.0).sqrt()
}

/// Gasser, Sroka and Jennen-Steinmetz (1986): from each y's distance to the line through its two
/// neighbours, pooled with the scatter at repeated x. NaN with nothing to go on.
fn by_lines(sample: &Sample, within: f64, rows: usize) -> f64 {
    let Sample { x, count, mean, .. } = sample;
    let off_line = |i: usize| {
        let left = (x[i + 1] - x[i]) / (x[i + 1] - x[i - 1]);
        let right = 1.0 - left;
        let miss = left * (mean[i - 1] - mean[i]) + right * (mean[i + 1] - mean[i]);
        miss * miss / (left * left / count[i - 1] + right * right / count[i + 1] + 1.0 / count[i])
    };
    let inner = 1..x.len() - 1;
    let terms = inner.len() + rows - x.len();
    ((within + inner.map(off_line).sum::<f64>()) / terms as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Stream;

    #[test]
    fn the_noise_is_found_on_any_slope_with_or_without_repeats_and_in_any_order() {
        let mut stream = Stream::new(0, "scatter", 0);
        for (slope, places) in [(0.0, 4000), (50.0, 4000), (0.0, 20), (50.0, 200), (1e4, 5)] {
            let x: Vec<f64> = (0..4000).map(|row| (row % places) as f64).collect();
            let y: Vec<f64> = x
                .iter()
                .map(|x| slope * x + 0.5 * stream.normal())
                .collect();
            let found = noise_estimate(&Points::new(&x, &y));
            assert!((found - 0.5).abs() < 0.03, "{slope} {places}: {found}");
            let order = stream.permutation(x.len());
            let shuffled = |values: &[f64]| Vec::from_iter(order.iter().map(|&row| values[row]));
            let again = noise_estimate(&Points::new(&shuffled(&x), &shuffled(&y)));
            assert!((again - found).abs() < 1e-9, "{slope} {places}");
        }
    }
}
