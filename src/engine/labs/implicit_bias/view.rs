//! The figures, readouts and formula of the two-weight and sparse views.

use super::endings::Endings;
use super::plane::{self, L1_INK, L2_INK};
use super::problem::{Measures, Problem, distance};
use super::settings::{GREATEST_INIT, INIT, LEAST_INIT, STEPS, WEIGHTS};
use super::solving::Solving;
use super::verdict::judge;
use crate::figure::number::latex;
use crate::figure::{Axis, Dash, Figure, Ink, Mark, Symbol, Values};
use crate::labs::common::{Diverged, History, step_axis};
use crate::labs::{Readout, Scene, Term};
use overfit_math::underdetermined::Parameters;

pub fn scene(run: &Solving) -> Scene {
    let problem = &*run.problem;
    let weights = &run.descent.weights;
    let now = run.measure();
    let history = run.trace.history(&now);
    let mut figures = vec![
        match &problem.truth {
            Some(truth) => weights_figure(run, truth),
            None => plane::figure(problem, &history, weights),
        },
        course_figure(&history),
    ];
    if let (Some(endings), Parameters::Squares { init }) = (&run.endings, run.parameters) {
        figures.push(endings_figure(endings, init));
    }
    let mut readouts = vec![
        Readout::new("distance_l1", "Distance to minimum L1", now.from_l1).ink(L1_INK),
        Readout::new("distance_l2", "Distance to minimum L2", now.from_l2).ink(L2_INK),
        Readout::new("train_error", "Training error", now.unsolved).ink(Ink::Train),
    ];
    if let Some(truth) = &problem.truth {
        let from_truth = distance(weights, truth);
        readouts
            .push(Readout::new("distance_truth", "Distance to truth", from_truth).ink(Ink::Truth));
    }
    let diverged = Diverged::judge(run.trace.training(), now.course());
    Scene {
        figures,
        readouts,
        formula: formula(run.parameters, problem),
        ..Diverged::scene_or(diverged, || judge(run, now))
    }
}

fn distance_axis() -> Axis {
    Axis::log_with_zero("Relative distance", 1e-4, 5.0)
}

fn distance_lines(x: Values, from_l1: Values, from_l2: Values) -> [Mark; 2] {
    [
        Mark::line("l1", x.clone(), from_l1, L1_INK).label("to L1"),
        Mark::line("l2", x, from_l2, L2_INK)
            .dash(Dash::Dashed)
            .label("to L2"),
    ]
}

fn course_figure(history: &History<Measures>) -> Figure {
    let lines = distance_lines(
        history.steps.clone(),
        history.of(|then| then.from_l1),
        history.of(|then| then.from_l2),
    );
    Figure::new(
        "distance",
        "During training",
        step_axis(&STEPS),
        distance_axis(),
    )
    .with(lines)
}

fn endings_figure(endings: &Endings, init: f64) -> Figure {
    let ends = endings.ends.results();
    let distances = |distance: fn(Measures) -> f64| {
        ends.iter()
            .map(|end| end.map_or(f64::NAN, distance))
            .collect()
    };
    let lines = distance_lines(
        endings.starts[..ends.len()].into(),
        distances(|end| end.from_l1),
        distances(|end| end.from_l2),
    );
    let x = Axis::log(INIT.label, LEAST_INIT / 1.5, GREATEST_INIT * 1.5);
    Figure::new("endings", "After training", x, distance_axis())
        .with([Mark::vertical_rule(init, Ink::Fit)])
        .with(lines)
        .pick_x(INIT.key)
}

fn weights_figure(run: &Solving, truth: &[f64]) -> Figure {
    let problem = &*run.problem;
    let weights = &run.descent.weights[..];
    // Before the first step, the two solutions would give away where training can end.
    let drawn = if run.trace.training().step == 0 {
        0
    } else {
        WEIGHTS
    };
    let places: Values = (1..=WEIGHTS).map(|j| j as f64).collect();
    let without_zeros = |weights: &[f64]| -> Values {
        let unless_zero = |&weight: &f64| if weight == 0.0 { f64::NAN } else { weight };
        weights.iter().map(unless_zero).collect()
    };
    let marks = [
        Mark::bars("weights", places.clone(), weights, 0.8, Ink::Fit).label("trained"),
        Mark::points("l2", places.clone(), &problem.least_l2[..], L2_INK)
            .weight(0.45)
            .label("minimum L2")
            .drawn_up_to(drawn),
        Mark::points("", places.clone(), without_zeros(&problem.least_l1), L1_INK)
            .symbol(Symbol::Ring)
            .weight(1.5)
            .label("minimum L1")
            .drawn_up_to(drawn),
        Mark::points("", places.clone(), without_zeros(truth), Ink::Truth)
            .symbol(Symbol::Cross)
            .weight(0.8)
            .label("truth"),
        Mark::hidden("l1", places.clone(), &problem.least_l1[..]),
        Mark::hidden("truth", places, truth),
    ];
    let x = Axis::linear("Weight number", -1.0, WEIGHTS as f64 + 2.0);
    let y = Axis::linear("Value", -2.3, 2.3);
    Figure::new("weights", "The weights", x, y).with(marks)
}

fn formula(parameters: Parameters, problem: &Problem) -> Vec<Term> {
    let loss = match problem.truth {
        Some(_) => r"\|Xw - y\|^2".into(),
        None => format!("(w_1 + {0} w_2 - {0})^2", latex(problem.system.y[0])),
    };
    let start = match parameters {
        Parameters::Plain => r"\text{from} \; w = 0".into(),
        Parameters::Squares { init } => format!(
            r"\text{{with}} \; w = u^2 - v^2 \; \text{{from}} \; u = v = {}",
            latex(init)
        ),
    };
    vec![
        Term::new(format!(r"\text{{minimising}} \; {loss}")),
        Term::new(start).ink(Ink::Fit),
    ]
}
