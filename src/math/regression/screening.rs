//! Keeping the inputs that are most correlated with a label, and classifying by the nearest neighbour in them.

use crate::stats::{argmin, ascending_order};

/// The inputs, from the most correlated with the labels in these rows to the least, whatever the sign.
pub fn ranked_inputs(inputs: &[Vec<f64>], labels: &[bool], rows: &[usize]) -> Vec<usize> {
    let count = rows.len() as f64;
    let share = rows.iter().filter(|&&row| labels[row]).count() as f64 / count;
    let weakness = |input: &Vec<f64>| {
        let (mut sum, mut squares, mut product) = (0.0, 0.0, 0.0);
        for &row in rows {
            let value = input[row];
            sum += value;
            squares += value * value;
            product += value * (f64::from(labels[row]) - share);
        }
        -product * product / (squares - sum * sum / count)
    };
    ascending_order(&Vec::from_iter(inputs.iter().map(weakness)))
}

/// How many of the `held_out` rows differ in label from the nearest `kept` row: in the first of the
/// `chosen` inputs, in the first two, and so on.
pub fn mistakes(
    inputs: &[Vec<f64>],
    labels: &[bool],
    chosen: &[usize],
    kept: &[usize],
    held_out: &[usize],
) -> Vec<usize> {
    let mut mistakes = vec![0; chosen.len()];
    for &row in held_out {
        let mut distances = vec![0.0; kept.len()];
        for (count, &j) in mistakes.iter_mut().zip(chosen) {
            for (distance, &other) in distances.iter_mut().zip(kept) {
                *distance += (inputs[j][row] - inputs[j][other]).powi(2);
            }
            let nearest = argmin(&distances).map(|place| labels[kept[place]]);
            *count += usize::from(nearest != Some(labels[row]));
        }
    }
    mistakes
}
