//! The kernel as a heat map.

use super::settings::Shown;
use super::subject::Subject;
use crate::figure::{Axis, Figure, Heatmap, Mark, Ramp, Values};
use nalgebra::DMatrix;
use overfit_math::network::infinite_kernel;
use overfit_math::stats::extent;
use overfit_math::vector::linspace;

/// The heat map's rows and columns.
const PROBES: usize = 24;
/// The infinite kernel runs from 1.6 to 5.
const KERNEL_RANGE: (f64, f64) = (1.5, 5.5);
const CHANGE_RANGE: (f64, f64) = (-4.0, 4.0);

pub fn figure(subject: &Subject, shown: Shown) -> Figure {
    let title = match shown {
        Shown::Current => "The kernel now",
        Shown::Change => "The kernel’s change",
        Shown::Infinite => "The kernel at infinite width",
    };
    let label = match shown {
        Shown::Change => "change in K",
        Shown::Current | Shown::Infinite => "K",
    };
    let plot = &subject.finite.problem.plot;
    let ends = (
        plot.usual_grid[0],
        plot.usual_grid[plot.usual_grid.len() - 1],
    );
    let map = Mark::heatmap("kernel", ends, ends, heatmap(subject, shown)).label(label);
    let axis = |symbol: &str| match plot.data.x_label.as_str() {
        "x" => Axis::linear(symbol, ends.0, ends.1),
        name => Axis::linear(format!("{symbol} ({name})"), ends.0, ends.1),
    };
    Figure::new("kernel", title, axis("x′"), axis("x"))
        .with([map])
        .equal_units()
}

fn heatmap(subject: &Subject, shown: Shown) -> Heatmap {
    let end = 1.0 - 1.0 / PROBES as f64;
    let z = linspace(-end, end, PROBES);
    let current = || subject.finite.network().kernel(&z);
    let kernel = match shown {
        Shown::Current => current(),
        Shown::Change => current() - subject.first.kernel(&z),
        Shown::Infinite => DMatrix::from_fn(PROBES, PROBES, |i, j| infinite_kernel(z[i], z[j])),
    };
    // The kernel is symmetric, so its columns serve as rows. The top row is the greatest x.
    let rows = kernel.as_slice().chunks(PROBES).rev();
    let cells: Values = rows.flatten().copied().collect();
    let is_change = shown == Shown::Change;
    Heatmap {
        columns: PROBES,
        range: if is_change {
            CHANGE_RANGE
        } else {
            kernel_range(&cells)
        },
        ramp: if is_change {
            Ramp::Diverging
        } else {
            Ramp::Sequential
        },
        cells,
    }
}

/// Colours stay fixed, so that widths can be compared, unless a narrow network would run off them.
fn kernel_range(cells: &[f64]) -> (f64, f64) {
    let rounded = cells.iter().map(|cell| cell.round());
    extent(rounded.chain([KERNEL_RANGE.0, KERNEL_RANGE.1])).unwrap_or(KERNEL_RANGE)
}
