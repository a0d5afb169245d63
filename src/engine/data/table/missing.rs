//! Numbers that stand for a missing value, such as -999.

use overfit_math::stats::extent;

/// Whether the cell is one of `markers`, which have spaces between them. `-999.0` is `-999`.
pub fn is_marked(text: &str, markers: &str) -> bool {
    let number = |text: &str| text.replace('−', "-").replace(',', ".").parse::<f64>().ok();
    let is_same =
        |marker: &str| marker == text || number(marker).is_some_and(|n| Some(n) == number(text));
    markers.split_whitespace().any(is_same)
}

/// A run of nines that lies far outside the other values. It might be real, so it is only pointed out.
pub fn suspect(values: &[f64]) -> Option<f64> {
    let (least, greatest) = extent(values.iter().copied())?;
    let stands_apart = |&candidate: &f64| {
        let others: Vec<f64> = values
            .iter()
            .copied()
            .filter(|&value| value != candidate)
            .collect();
        extent(others.iter().copied()).is_some_and(|(low, high)| {
            let gap = (low - candidate).max(candidate - high);
            // A quantity that is never negative needs no wide gap to give -999 away.
            others.len() > 1 && (gap > high - low || (candidate < 0.0 && low >= 0.0))
        })
    };
    [least, greatest]
        .into_iter()
        .filter(|&value| is_nines(value))
        .find(stands_apart)
}

fn is_nines(value: f64) -> bool {
    value.abs() >= 99.0
        && value
            .to_string()
            .chars()
            .all(|c| matches!(c, '9' | '-' | '.'))
}
