//! The first view: the fits to fresh data sets, and the parts of their test error.

use super::refits::Redraw;
use super::state::{BiasVariance, Study};
use super::tally::Parts;
use super::verdict::judge;
use crate::figure::number::counted;
use crate::figure::{Axis, Figure, Ink, Mark, Metric, Values};
use crate::labs::axes::METRIC;
use crate::labs::common::DataPlot;
use crate::labs::common::known_truth::read_only;
use crate::labs::{Readout, Scene, Term};
use overfit_math::stats::mean_curve;

pub fn scene(lab: &BiasVariance) -> Scene {
    let current = lab.current.finished(Redraw::Fresh);
    let source = lab.main.plot.data.source.as_ref();
    let noise = source.map_or(f64::NAN, |source| source.noise.powi(2));
    let bias2 = current.map(|parts| parts.bias2);
    let variance = current.map(|parts| parts.variance);
    let test = current.map(|parts| parts.test);
    Scene {
        figures: vec![fits_figure(lab), parts_figure(lab, current, noise)],
        readouts: vec![
            Readout::awaiting("bias2", "Bias²", bias2).ink(Ink::Highlight),
            Readout::awaiting("variance", "Variance", variance).ink(Ink::Spread),
            Readout::new("noise", "Noise", noise).ink(Ink::Muted),
            Readout::awaiting("test", "Test MSE", test).ink(Ink::Test),
        ],
        formula: vec![
            Term::new(r"\mathbb{E} (y - f)^2").ink(Ink::Test),
            Term::new(r"{} = (\bar f - \text{truth})^2").ink(Ink::Highlight),
            Term::new(r"{} + \mathbb{E} (f - \bar f)^2").ink(Ink::Spread),
            Term::new(r"{} + \sigma^2").ink(Ink::Muted),
        ],
        ..Scene::new(judge(lab))
    }
}

fn fits_figure(lab: &BiasVariance) -> Figure {
    let plot = &lab.main.plot;
    let points = plot
        .points()
        .weight(0.8)
        .opacity((100.0 / plot.data.len() as f64).clamp(0.15, 0.8))
        .label("one data set");
    let fits = fits_and_bias(plot, &lab.current);
    read_only(plot.axes("fits", "Many fits"))
        .with([points])
        .with(fits.into_iter().flatten())
        .with(plot.truth())
}

/// The shading is the gap that the readout squares. For a linear fit, the plain mean of the curves on
/// show would add their sampling error to it, which a few wild fits can make huge.
fn fits_and_bias(plot: &DataPlot, study: &Study) -> Option<[Mark; 4]> {
    let curves = &study.curves(Redraw::Fresh, |refit| &refit.curve);
    let noiseless = &study.curves(Redraw::Fresh, |refit| &refit.noiseless);
    if curves.is_empty() {
        return None;
    }
    let expected = mean_curve(if noiseless.is_empty() {
        curves
    } else {
        noiseless
    });
    let truth = plot.data.source.as_ref()?.truth.values(&plot.grid);
    let x = there_and_back(&plot.grid, &plot.grid);
    let y = there_and_back(&expected, &truth);
    let data_sets = counted(curves.len(), "data set", "data sets");
    Some([
        Mark::cloud("fit", plot.grid.clone(), curves.to_vec(), Ink::Spread)
            .label(format!("fits to {data_sets}")),
        Mark::polygon(x, y, Ink::Highlight)
            .opacity(0.3)
            .label("bias"),
        Mark::hidden("mean", plot.grid.clone(), mean_curve(curves)),
        plot.curve("expected", expected, Ink::Fit)
            .weight(1.25)
            .label("mean fit"),
    ])
}

fn there_and_back(there: &[f64], back: &[f64]) -> Values {
    there.iter().chain(back.iter().rev()).copied().collect()
}

fn parts_figure(lab: &BiasVariance, current: Option<Parts>, noise: f64) -> Figure {
    let sweep = &lab.sweep;
    let swept = lab.swept.parts(Redraw::Fresh);
    let line = |id, part: fn(&Parts) -> f64, ink| sweep.line(id, swept.iter().map(part), ink);
    let bias_label = if lab.main.settings.get(&METRIC) == Metric::Mse {
        "bias²"
    } else {
        "bias"
    };
    let tests = sweep.padded(swept.iter().map(|parts| parts.test));
    let source = lab.main.plot.data.source.as_ref();
    let unit = source.map_or(1.0, |source| source.y_scale().half_span.powi(2));
    let y = Axis::log("Mean squared error", 1e-4 * unit, 5.0 * (unit + noise));
    sweep
        .figure("decomposition", "The parts of the error", y)
        .of_errors_up_to(Some(Metric::Mse), unit + noise)
        .with([
            line("noise", |parts| parts.noise, Ink::Muted)
                .weight(0.7)
                .label("noise"),
            line("bias2", |parts| parts.bias2, Ink::Highlight).label(bias_label),
            line("variance", |parts| parts.variance, Ink::Spread).label("variance"),
            line("sum", Parts::sum, Ink::Reference).label("sum"),
            Mark::points("test", sweep.places.clone(), tests, Ink::Test)
                .weight(0.85)
                .label("measured test error"),
            sweep.dot(current.map(|parts| parts.bias2), Ink::Highlight),
            sweep.dot(current.map(|parts| parts.variance), Ink::Spread),
        ])
}
