//! One resample, singled out.

use super::settings::RESAMPLE;
use crate::data::Dataset;
use crate::figure::number::brief;
use crate::figure::{Ink, Mark, Symbol, Values};
use crate::labs::Button;
use crate::labs::common::DataPlot;
use crate::labs::instruments::MainFit;
use overfit_math::random::resample;

/// Beyond this many rows, counts written beside the points would overlap.
const MOST_COUNTS_WRITTEN: usize = 60;

pub fn marks(fit: &MainFit, seed: u32) -> Vec<Mark> {
    let Some(k) = fit.settings.get(&RESAMPLE).checked_sub(1) else {
        return Vec::new();
    };
    let plot = &fit.plot;
    let rows = resample(seed, k, fit.points.len());
    let curve = fit.model.refitter(&fit.points, &plot.grid)(&rows);
    let curve = plot
        .curve("resample", curve, Ink::Highlight)
        .label(format!("resample {number}", number = k + 1));
    [curve]
        .into_iter()
        .chain(times_drawn(plot, &rows))
        .collect()
}

/// A ring round each point, as large as the number of times that it is among `rows`.
pub fn times_drawn(plot: &DataPlot, rows: &[usize]) -> Vec<Mark> {
    let Dataset { x, y, .. } = &*plot.data;
    let mut draws = vec![0.0_f64; x.len()];
    rows.iter().for_each(|&row| draws[row] += 1.0);
    let sizes: Values = draws.iter().map(|count| 1.75 * count.sqrt()).collect();
    let rings = Mark::points("", x.clone(), y.clone(), Ink::Highlight)
        .symbol(Symbol::Ring)
        .sizes(sizes);
    let mut marks = vec![rings.label("times drawn")];
    if x.len() <= MOST_COUNTS_WRITTEN {
        let rise = 0.06 * (plot.y.range.1 - plot.y.range.0);
        for (row, &count) in draws.iter().enumerate() {
            let ink = if count == 0.0 {
                Ink::Muted
            } else {
                Ink::Highlight
            };
            marks.push(Mark::text(x[row], y[row] + rise, brief(count), ink));
        }
    }
    marks.push(Mark::hidden("draws", x.clone(), draws).headed("x", "Times drawn"));
    marks
}

/// `count` resamples are on show.
pub fn buttons(fit: &MainFit, count: usize) -> Vec<Button> {
    let single_out = |label: &str, number: usize| Button::new(label, [RESAMPLE.to(number)]);
    match fit.settings.get(&RESAMPLE) {
        0 if count == 0 => Vec::new(),
        0 => vec![single_out("Show one resample", 1)],
        _ if count <= 1 => vec![single_out("Hide it", 0)],
        number => vec![
            single_out("Next resample", number % count + 1),
            single_out("Hide it", 0),
        ],
    }
}
