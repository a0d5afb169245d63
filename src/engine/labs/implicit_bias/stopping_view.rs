//! The figures, readouts and formula of the early stopping view.

use super::settings::STEPS;
use super::stopping::{Errors, Fits, Stopping};
use super::stopping_verdict::{better_stop, judge};
use crate::figure::number::latex;
use crate::figure::{Axis, Figure, Ink, Mark, Metric};
use crate::labs::common::{DataPlot, Diverged, History, step_axis};
use crate::labs::{Button, Readout, Scene, Term};

pub fn scene(run: &Stopping) -> Scene {
    let weights = run.weights();
    let now = run.errors(&weights);
    let history = run.trace.history(&now);
    let diverged = run.divergence();
    let better = better_stop(&history, now).filter(|_| diverged.is_none());
    let button = better.map(|stop| Button::new("Stop at the best step", [STEPS.to(stop.step)]));
    let step_size = latex(run.descent.step_size);
    Scene {
        figures: vec![
            fit_figure(&run.plot, run.curves(&weights)),
            error_figure(&history),
        ],
        readouts: vec![
            Readout::new("train_mse", "Training error", now.train).ink(Ink::Train),
            Readout::new("test_mse", "Test error", now.test).ink(Ink::Test),
            Readout::new("ridge_mse", "Ridge test error", now.ridge_test).ink(Ink::Reference),
            Readout::new("ridge_alpha", "Equivalent alpha", run.alpha()),
        ],
        formula: vec![
            Term::new(format!(
                r"t \; \text{{steps of size}} \; \eta = {step_size}"
            ))
            .ink(Ink::Fit),
            Term::new(r"\approx \text{ridge with} \; \alpha = 1 / (\eta t)").ink(Ink::Reference),
        ],
        buttons: Vec::from_iter(button),
        data: Some(run.plot.data.clone()),
        ..Diverged::scene_or(diverged, || judge(run, now, better))
    }
}

fn fit_figure(plot: &DataPlot, curves: Fits) -> Figure {
    let fits = [
        // Broad and pale, so that the ridge curve shows where the two coincide.
        plot.curve("fit", curves.trained, Ink::Fit)
            .weight(1.7)
            .opacity(0.5)
            .label("descent"),
        plot.curve("ridge", curves.ridge, Ink::Reference)
            .label("ridge"),
    ];
    // This lab takes no data of a person's own, which an edit would make.
    plot.figure("fit", "The fit", fits).editable(false)
}

fn error_figure(history: &History<Errors>) -> Figure {
    let line = |id, error: fn(&Errors) -> f64, ink| {
        Mark::line(id, history.steps.clone(), history.of(error), ink)
    };
    let y = Axis::log_with_zero("Mean squared error", 1e-3, 5.0);
    Figure::new("error", "Error against step", step_axis(&STEPS), y)
        .of_errors(Some(Metric::Mse))
        .with([
            line("train", |then| then.train, Ink::Train).label("training"),
            line("test", |then| then.test, Ink::Test).label("test"),
            line("ridge", |then| then.ridge_test, Ink::Reference).label("ridge test"),
        ])
        .pick_x(STEPS.key)
}
