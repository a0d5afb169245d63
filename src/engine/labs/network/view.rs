//! The network lab's figures, readouts and formula.

use super::evaluation::Errors;
use super::learner::Learner;
use super::learners::Learners;
use super::verdict::{Twin, judge};
use crate::figure::number::latex;
use crate::figure::{Axis, Figure, Geometry, Ink, Mark, Metric, Values};
use crate::labs::common::network_diagram::{Domain, diagram};
use crate::labs::common::networks::name_blow_up;
use crate::labs::common::{Course, Diverged};
use crate::labs::instruments::spread_marks;
use crate::labs::{Readout, Scene, Term, Warning};
use overfit_math::network::Activation;
use overfit_math::vector::dot;

/// Resampled networks are many, so they get a coarser grid than the main curve.
const SPREAD_POINTS: usize = 101;
const POINTS_PER_UNIT: usize = 33;

pub fn scene(learners: &Learners) -> Scene {
    let network = &learners.main.trainer.network;
    let history = learners.main.history(&learners.evaluation);
    let now = history[history.len() - 1];
    let twin_history = learners
        .twin
        .as_ref()
        .map(|twin| twin.history(&learners.evaluation));
    let twin_now = twin_history.as_ref().and_then(|history| history.last());
    let twin_is_lost = learners.twin.iter().any(|twin| learners.has_lost(twin));
    let twin = twin_now.map(|now| match twin_is_lost {
        true => Twin::Diverged,
        false => Twin::Scores(now.test),
    });
    let (lost, resampled): (Vec<&Learner>, Vec<&Learner>) = learners
        .resampled
        .iter()
        .partition(|learner| learners.has_lost(learner));

    let course = Course {
        first: history[0].train,
        now: now.train,
    };
    let diverged = learners.divergence(&learners.main, course);
    let judged = Diverged::scene_or(diverged, || judge(learners, &history, twin));
    let mut scene = name_blow_up(judged, &learners.main.trainer);
    if twin_is_lost {
        scene.warnings.push(Warning::TwinDiverged);
    }
    if !lost.is_empty() {
        scene.warnings.push(Warning::ResamplesDiverged {
            diverged: lost.len(),
            resamples: learners.resampled.len(),
        });
    }
    learners.problem.complete(Scene {
        figures: vec![
            fit_figure(learners, &resampled),
            error_figure(learners, &history, twin_history.as_deref()),
            layers_figure(learners),
        ],
        readouts: readouts(now, twin_now, network.weights.len()),
        formula: formula(learners),
        ..scene
    })
}

fn readouts(now: Errors, twin: Option<&Errors>, weights: usize) -> Vec<Readout> {
    let mut readouts = vec![
        Readout::new("train_rmse", "Training RMSE", now.train).ink(Ink::Train),
        Readout::new("test_rmse", "Test RMSE", now.test).ink(Ink::Test),
    ];
    if let Some(twin) = twin {
        readouts.push(Readout::new("twin_rmse", "Twin’s test RMSE", twin.test).ink(Ink::Reference));
    }
    readouts.push(Readout::new("parameters", "Weights", weights as f64));
    readouts
}

fn fit_figure(learners: &Learners, resampled: &[&Learner]) -> Figure {
    let problem = &learners.problem;
    let plot = &problem.plot;
    let values = |learner: &Learner, x: &[f64]| problem.predict(&learner.trainer.network, x);
    let coarse = plot.coarse_grid(SPREAD_POINTS);
    let mut curves = spread_marks(
        &coarse,
        resampled
            .iter()
            .map(|learner| values(learner, &coarse).into())
            .collect(),
    );
    if let Some(twin) = &learners.twin {
        let curve = plot.curve("twin", values(twin, &plot.grid), Ink::Reference);
        curves.push(curve.label("twin"));
    }
    curves.push(plot.fit(values(&learners.main, &plot.grid), "network"));
    let mut figure = problem.figure(curves);
    if !learners.held_out.is_empty() {
        figure
            .marks
            .retain(|mark| !matches!(mark.geometry, Geometry::Points(..)));
        figure.marks.extend([
            plot.rows("data", &learners.seen, Ink::Data).label("data"),
            plot.rows("held-out", &learners.held_out, Ink::Test)
                .label("held out"),
        ]);
    }
    figure
}

fn error_figure(learners: &Learners, history: &[Errors], twin: Option<&[Errors]>) -> Figure {
    let line = |id, history: &[Errors], error: fn(&Errors) -> f64, ink| {
        let steps: Values = history.iter().map(|errors| errors.step as f64).collect();
        let errors: Values = history.iter().map(error).collect();
        Mark::line(id, steps, errors, ink)
    };
    let problem = &learners.problem;
    let source = problem.data().source.as_ref();
    let noise = source.map_or(0.0, |source| source.noise);
    let mut marks = Vec::new();
    if noise > 0.0 {
        marks.push(Mark::horizontal_rule(noise, Ink::Muted).label("noise"));
    }
    marks.push(line("train", history, |errors| errors.train, Ink::Train).label("training"));
    if source.is_some() || !learners.held_out.is_empty() {
        marks.push(line("test", history, |errors| errors.test, Ink::Test).label("test"));
    }
    if let Some(twin) = twin {
        marks.push(line("twin", twin, |errors| errors.test, Ink::Reference).label("twin’s test"));
    }

    // A network starts near zero, so this is about its first error.
    let first = (dot(&problem.targets, &problem.targets) / problem.z.len() as f64).sqrt();
    let top = 1.3 * problem.y_unit * first.max(noise).max(0.3);
    let x = Axis::log_with_zero("Training step", 1.0, learners.limit.max(10) as f64);
    let y = Axis::linear("RMSE", 0.0, top);
    Figure::new("error", "Error against step", x, y)
        .of_errors(Some(Metric::Rmse))
        .with(marks)
}

fn layers_figure(learners: &Learners) -> Figure {
    let x = learners.problem.plot.coarse_grid(POINTS_PER_UNIT);
    let z = learners.problem.inputs(&x);
    diagram(&learners.main.trainer.network, Domain::Line { x, z })
}

fn formula(learners: &Learners) -> Vec<Term> {
    let architecture = learners.main.trainer.network.architecture;
    let depth = architecture.depth;
    let bend = match architecture.activation {
        Activation::Relu => r"\text{ReLU}",
        Activation::Tanh => r"\tanh",
        Activation::Square => r"\text{square}",
    };
    let layers = match depth {
        1 => format!(r"h_1 = {bend}(W_1 z + b_1), \;"),
        _ => format!(r"h_k = {bend}(W_k h_{{k-1}} + b_k), \; h_0 = z, \;"),
    };
    let penalty = match learners.method.recipe.decay {
        0.0 => String::new(),
        decay => format!(r" + {} \|\theta\|^2", latex(decay)),
    };
    vec![
        Term::new(format!(r"f(x) = w^\top h_{depth} + b, \;")).ink(Ink::Fit),
        Term::new(layers),
        Term::new(format!(r"\text{{minimising MSE}}{penalty}")),
    ]
}
