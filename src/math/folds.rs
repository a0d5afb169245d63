//! Ways to hold rows out, and the uncertainty of a comparison made on them.

use crate::stats::{mean, variance};

/// The rows that each fold holds out.
pub type Folds = Vec<Vec<usize>>;

/// Cuts `order` into runs, the longer ones first, as scikit-learn's `KFold` does. There are never
/// more folds than rows.
pub fn k_fold(order: &[usize], folds: usize) -> Folds {
    let folds = folds.min(order.len());
    let start = |k: usize| k * (order.len() / folds) + k.min(order.len() % folds);
    (0..folds)
        .map(|k| order[start(k)..start(k + 1)].to_vec())
        .collect()
}

/// One fold: the last `percent` of `order`, rounded up, but leaving a row to fit if there are two.
pub fn hold_out(order: &[usize], percent: usize) -> Folds {
    let held = (order.len() * percent)
        .div_ceil(100)
        .min(order.len().saturating_sub(1))
        .max(1);
    vec![order[order.len().saturating_sub(held)..].to_vec()]
}

/// Deals `order` out in turn, so that each fold has its share of any run in it, such as a class.
pub fn dealt(order: &[usize], folds: usize) -> Folds {
    let fold = |first| order.iter().copied().skip(first).step_by(folds).collect();
    (0..folds.min(order.len())).map(fold).collect()
}

/// The rows of `0..count` that `fold` leaves for training.
pub fn kept_rows(fold: &[usize], count: usize) -> Vec<usize> {
    let mut is_kept = vec![true; count];
    for &row in fold {
        is_kept[row] = false;
    }
    (0..count).filter(|&row| is_kept[row]).collect()
}

/// The mean difference between two models' losses on the same rows.
#[derive(Clone, Copy)]
pub struct LossDifference {
    pub mean: f64,
    /// Treats the rows as independent, which cross-validated losses are not. NaN for one row.
    pub standard_error: f64,
}

impl LossDifference {
    pub fn between(first: &[f64], second: &[f64]) -> Self {
        // Losses are squares already, so squaring them again could overflow without this unit.
        let unit = first
            .iter()
            .chain(second)
            .fold(f64::MIN_POSITIVE, |most, &loss| most.max(loss));
        let gaps: Vec<f64> = first
            .iter()
            .zip(second)
            .map(|(a, b)| (a - b) / unit)
            .collect();
        let standard_error = unit * (variance(&gaps) / (gaps.len() as f64 - 1.0)).sqrt();
        Self {
            mean: unit * mean(&gaps),
            standard_error,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Stream;

    #[test]
    fn every_row_is_held_out_once_and_a_hold_out_leaves_something_to_fit() {
        for (count, folds) in (1..40).flat_map(|count| (2..=20).map(move |folds| (count, folds))) {
            let order = Stream::new(0, "folds", folds).permutation(count);
            let split = k_fold(&order, folds);
            assert_eq!(
                (split.concat(), split.len()),
                (order.clone(), folds.min(count))
            );
            assert!(split[0].len() - split[split.len() - 1].len() <= 1);

            let held = &hold_out(&order, 5 * folds)[0];
            assert!(!held.is_empty() && (count == 1 || held.len() < count));
            assert_eq!(kept_rows(held, count).len() + held.len(), count);
        }
    }
}
