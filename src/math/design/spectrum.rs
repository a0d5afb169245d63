//! The eigenvalues of Phi'Phi, each to high relative accuracy, as squared singular values of Phi.
//! nalgebra's solvers are accurate only relative to the greatest.

use super::reduced::Design;
use crate::double_double::{DoubleDouble, precise_dot};
use crate::jacobi::orthogonalise;
use crate::sorting::descending;
use crate::vector::dot;

pub struct Spectrum {
    /// One per penalised weight, largest first. Those beyond the rank are exactly 0.
    pub eigenvalues: Vec<f64>,
    free: usize,
}

impl Spectrum {
    pub fn of(design: &Design) -> Self {
        let mut columns = graded_factor(design.penalised_rows());
        let height = columns.first().map_or(0, Vec::len);
        orthogonalise(&mut columns, height, 0.0);
        let squares: Vec<f64> = columns.iter().map(|column| dot(column, column)).collect();
        let mut eigenvalues = descending(&squares);
        eigenvalues.resize(design.penalised_weights(), 0.0);
        Self {
            eigenvalues,
            free: design.free,
        }
    }

    /// Of Phi'Phi + alpha I. NaN if that is singular or empty.
    pub fn condition(&self, alpha: f64) -> f64 {
        match (self.eigenvalues.first(), self.eigenvalues.last()) {
            (Some(greatest), Some(least)) if least + alpha > 0.0 => {
                (greatest + alpha) / (least + alpha)
            }
            _ => f64::NAN,
        }
    }

    /// The trace of the hat matrix.
    pub fn degrees_of_freedom(&self, alpha: f64) -> f64 {
        let kept = self
            .eigenvalues
            .iter()
            .filter(|&&value| value > 0.0)
            .map(|value| value / (value + alpha));
        self.free as f64 + kept.sum::<f64>()
    }
}

/// The columns of L in a pivoted LQ factorisation. L is a well-conditioned matrix with scaled
/// columns, so rounding it to f64 keeps even its least singular value.
fn graded_factor(mut rows: Vec<Vec<DoubleDouble>>) -> Vec<Vec<f64>> {
    let mut remaining: Vec<usize> = (0..rows.len()).collect();
    let mut columns = Vec::new();
    loop {
        let size = |i: usize| {
            rows[i]
                .iter()
                .map(|entry| entry.rounded().powi(2))
                .sum::<f64>()
        };
        let sizes = remaining
            .iter()
            .map(|&i| size(i))
            .enumerate()
            .filter(|(_, size)| size.is_normal());
        let Some((place, size)) = sizes.max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return columns;
        };
        let chosen = remaining.swap_remove(place);
        let pivot = std::mem::take(&mut rows[chosen]);
        let square = precise_dot(&pivot, &pivot);
        let mut column = vec![0.0; rows.len()];
        column[chosen] = size.sqrt();
        for &i in &remaining {
            let share = precise_dot(&rows[i], &pivot) / square;
            for (entry, &along) in rows[i].iter_mut().zip(&pivot) {
                *entry = *entry - share * along;
            }
            column[i] = share.rounded() * size.sqrt();
        }
        columns.push(column);
    }
}
