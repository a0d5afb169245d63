//! The fit among its resamples, and its weights.

use super::settings::POWERS;
use super::state::Fit;
use crate::figure::number::brief;
use crate::figure::{Axis, Figure, Ink, Mark, Symbol, Ticks, Values};
use crate::labs::common::{misses, spread_or_one};
use crate::settings::Choice;
use overfit_math::stats::extent;

/// Beyond this many rows, counts written beside the points would overlap.
const MOST_COUNTS_WRITTEN: usize = 60;

pub fn fit_figure(lab: &Fit) -> Figure {
    let plot = &lab.plot;
    let mut marks = lab.bootstrap.borrow().marks();
    if lab.shows_residuals {
        marks.push(misses(&plot.data, lab.polynomial(), Ink::Train).label("residuals"));
    }
    let model = format!(
        "degree {}, alpha {}",
        lab.model.degree,
        brief(lab.model.penalty.alpha)
    );
    marks.push(
        plot.fit(lab.polynomial().values(&plot.grid), "fit")
            .exported_as(model),
    );
    if let Some(k) = lab.singled_out {
        marks.extend(one_resample(lab, k));
    }
    plot.figure("fit", "The fit", marks)
}

fn one_resample(lab: &Fit, k: usize) -> Vec<Mark> {
    let plot = &lab.plot;
    let data = &plot.data;
    let rows = lab.bootstrap.borrow().rows(k);
    let curve = lab.bootstrap.borrow().curve(k);
    let mut draws = vec![0.0_f64; data.len()];
    for &row in &rows {
        draws[row] += 1.0;
    }
    let sizes: Values = draws.iter().map(|count| 1.75 * count.sqrt()).collect();
    let mut marks = vec![
        plot.curve("resample", curve, Ink::Highlight)
            .label(format!("resample {}", k + 1)),
        Mark::points("", data.x.clone(), data.y.clone(), Ink::Highlight)
            .symbol(Symbol::Ring)
            .sizes(sizes)
            .label("times drawn"),
    ];
    if data.len() <= MOST_COUNTS_WRITTEN {
        let rise = 0.06 * (plot.y.range.1 - plot.y.range.0);
        for (row, &count) in draws.iter().enumerate() {
            let ink = if count == 0.0 {
                Ink::Muted
            } else {
                Ink::Highlight
            };
            marks.push(Mark::text(
                data.x[row],
                data.y[row] + rise,
                brief(count),
                ink,
            ));
        }
    }
    marks.push(Mark::hidden("draws", data.x.clone(), draws).headed("x", "Times drawn"));
    marks
}

pub fn weights_figure(lab: &Fit) -> Figure {
    let weights = lab.polynomial().weights();
    let powers: Values = (0..weights.len()).map(|power| power as f64).collect();
    let label = format!("Power of {}", lab.settings.get(&POWERS).id());
    let x = Axis::linear(label, -0.6, lab.model.degree.max(3) as f64 + 0.6)
        .ticks(Ticks::Whole)
        .measuring("Power");

    // The axis grows by a thousand at a time, so that it seldom moves during a drag.
    let unit = 10_f64.powf(spread_or_one(&lab.plot.data.y).log10().floor());
    let (_, greatest) = extent(weights.iter().map(|weight| weight.abs())).unwrap_or_default();
    let reach = unit * 1e3_f64.powf((greatest / unit).log(1e3).ceil().max(1.0));
    let y = Axis::signed_log("Weight", -reach, reach, unit);
    Figure::new("weights", "The weights", x, y)
        .with([Mark::bars("weights", powers, weights, 0.8, Ink::Fit)])
        .tabulated("w")
}
