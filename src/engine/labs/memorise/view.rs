//! The memorising lab's scene: its curves over time, readouts and formula.

use super::settings::{STEPS, View};
use super::study::{Measures, Study};
use super::task::MODULUS;
use super::verdict::judge;
use super::waves::Waves;
use super::{digit_figure, table_figure};
use crate::figure::{Axis, Figure, Ink, Mark};
use crate::labs::common::{Course, Diverged, History, step_axis};
use crate::labs::{Readout, Scene, Term};

/// Above what the most random labels need in the most steps, so that the axis holds still.
const GREATEST_NORM: f64 = 60.0;

pub fn scene(study: &Study) -> Scene {
    let evaluation = study.evaluation();
    let now = evaluation.measures;
    let history = study.trace.history(&now);
    let chance = study.task.chance();
    let errors = error_figure(&history, chance);
    let mut readouts = vec![
        Readout::new("train_error", "Training error", now.train).ink(Ink::Train),
        Readout::new("test_error", "Test error", now.test).ink(Ink::Test),
        Readout::new("weight_norm", "Weight norm", now.norm).ink(Ink::Fit),
    ];
    let figures = match study.view {
        View::Labels => {
            let weights = study.network().weights.len();
            readouts.push(Readout::new("parameters", "Weights", weights as f64));
            vec![
                digit_figure::figure(&study.task, evaluation),
                errors,
                norm_figure(&history),
            ]
        }
        View::Grokking => {
            let waves = Waves::of(study.network());
            readouts.push(
                Readout::new("wave_share", "Fit to sinusoids", waves.share()).ink(Ink::Reference),
            );
            vec![
                table_figure::figure(&study.task, evaluation),
                errors,
                waves.figure(),
            ]
        }
    };
    let course = Course {
        first: chance,
        now: now.train,
    };
    let diverged = Diverged::judge(study.trace.training(), course);
    Scene {
        figures,
        readouts,
        formula: formula(study.view),
        ..Diverged::scene_or(diverged, || judge(study, &history, now))
    }
}

fn error_figure(history: &History<Measures>, chance: f64) -> Figure {
    let steps = || history.steps.clone();
    let y = Axis::linear("Error rate", -0.02, 1.02);
    Figure::new("error", "Error against step", step_axis(&STEPS), y)
        .of_errors(None)
        .with([
            Mark::horizontal_rule(chance, Ink::Muted).label("guessing"),
            Mark::line("train", steps(), history.of(|then| then.train), Ink::Train)
                .label("training"),
            Mark::line("test", steps(), history.of(|then| then.test), Ink::Test).label("test"),
        ])
}

fn norm_figure(history: &History<Measures>) -> Figure {
    let norms = history.of(|then| then.norm);
    let y = Axis::linear("Weight norm", 0.0, GREATEST_NORM);
    Figure::new("norm", "Weight norm", step_axis(&STEPS), y).with([Mark::line(
        "norm",
        history.steps.clone(),
        norms,
        Ink::Fit,
    )])
}

fn formula(view: View) -> Vec<Term> {
    let (outputs, hidden) = match view {
        View::Labels => ("W_2 h + b_2", r"\text{ReLU}(W_1 x + b_1)"),
        View::Grokking => ("W_2 h", "(u_a + v_b)^2"),
    };
    let label = match view {
        View::Labels => r"\text{label}".into(),
        View::Grokking => format!(r"(a + b) \text{{ mod }} {MODULUS}"),
    };
    vec![
        Term::new(format!(r"p = \text{{softmax}}({outputs}), \;")).ink(Ink::Fit),
        Term::new(format!(r"h = {hidden}, \;")),
        Term::new(format!(r"\text{{minimising}} \; -\log p_{{{label}}}")),
    ]
}
