//! What only kernel ridge has to show: its bumps and its matrix.

use crate::figure::{Axis, Figure, Heatmap, Ink, Mark, Ramp, Values};
use crate::labs::common::DataPlot;
use overfit_math::smoothing::{KernelFit, KernelRidge};

pub fn bumps(plot: &DataPlot, ridge: &KernelRidge, fit: &KernelFit) -> Figure {
    let (low, high) = plot.y.range;
    let reach = if ridge.centred {
        high - low
    } else {
        1.5 * low.abs().max(high.abs())
    };
    let figure = Figure::new(
        "bumps",
        "Kernel terms",
        plot.x.clone(),
        Axis::linear("Contribution", -reach, reach),
    );
    let Some(dual) = fit.dual() else {
        let middle = plot.grid[plot.grid.len() / 2];
        return figure.with([Mark::text(
            middle,
            0.0,
            "Too large to draw at alpha 0",
            Ink::Muted,
        )]);
    };
    let on_grid = ridge.table(&plot.grid);
    let bump = |i: usize| {
        let coefficient = dual.coefficients[i].rounded();
        let values: Values = on_grid
            .iter()
            .map(|row| coefficient * row[i].rounded())
            .collect();
        plot.curve(&format!("bump-{i}"), values, Ink::Term((i % 8) as u8))
            .weight(0.55)
            .opacity(0.8)
    };
    let sum: Values = fit
        .values(&plot.grid, &on_grid)
        .iter()
        .map(|value| value - dual.offset)
        .collect();
    figure
        .with((0..dual.coefficients.len()).map(bump))
        .with([plot.curve("sum", sum, Ink::Fit).weight(1.25).label("sum")])
}

pub fn matrix(ridge: &KernelRidge) -> Figure {
    let cells = ridge
        .matrix
        .iter()
        .flatten()
        .map(|entry| entry.rounded())
        .collect();
    let heatmap = Heatmap {
        columns: ridge.matrix.len(),
        cells,
        range: (0.0, ridge.largest_entry()),
        ramp: Ramp::Sequential,
    };
    let axis = |label: &str| Axis {
        label: label.into(),
        ..Axis::bare(0.0, 1.0)
    };
    Figure::new(
        "kernel",
        "Kernel matrix",
        axis("Points, in order of x"),
        axis("Points"),
    )
    .with([Mark::heatmap("row", (0.0, 1.0), (0.0, 1.0), heatmap).label("similarity")])
    .equal_units()
}
