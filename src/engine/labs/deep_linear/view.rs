//! The deep linear lab's figures, readouts and formula.

use super::completion::{Completion, Measures, TOP_SINGULAR_VALUE};
use super::settings::STEPS;
use super::verdict::judge;
use crate::figure::{Axis, Dash, Figure, Heatmap, Ink, Mark, Ramp, Values};
use crate::labs::common::{Diverged, History, step_axis};
use crate::labs::{Readout, Scene, Term};
use overfit_math::completion::{SIZE, effective_rank};
use overfit_math::vector::norm;

/// From one matrix to the next, where each is a unit square.
const COLUMN_PITCH: f64 = 1.08;
const ROW_PITCH: f64 = 1.18;

pub fn scene(run: &Completion) -> Scene {
    let now = run.measure();
    let history = run.trace.history(&now);
    let rank = effective_rank(&now.singular_values);
    let true_rank = effective_rank(&run.true_values);
    Scene {
        figures: vec![
            matrices_figure(run),
            spectrum_figure(&run.true_values, &history),
            error_figure(&history),
        ],
        readouts: vec![
            Readout::new("seen_error", "Error on observed", now.seen).ink(Ink::Train),
            Readout::new("unseen_error", "Error on missing", now.unseen).ink(Ink::Test),
            Readout::new("effective_rank", "Effective rank", rank).ink(Ink::Fit),
            Readout::new("true_effective_rank", "True effective rank", true_rank).ink(Ink::Truth),
        ],
        formula: formula(run.depth),
        ..Diverged::scene_or(run.divergence(&now), || judge(run, &now))
    }
}

fn matrices_figure(run: &Completion) -> Figure {
    let truth = run.puzzle.truth.as_flattened();
    let is_seen = run.puzzle.seen.as_flattened();
    let product = run.factors.product.as_flattened();
    let seen = (0..truth.len()).map(|k| if is_seen[k] { truth[k] } else { f64::NAN });
    let misses = (0..truth.len()).map(|k| product[k] - truth[k]);
    let panels: [(&str, &str, Values); 4] = [
        ("truth", "True M", truth.into()),
        ("seen", "Observed", seen.collect()),
        ("fit", "Learnt W", product.into()),
        ("miss", "W − M", misses.collect()),
    ];
    // About twice a typical entry: the largest would leave the rest too pale.
    let reach = 2.2 * norm(truth) / SIZE as f64;
    let mut marks = Vec::new();
    for (k, (id, name, cells)) in panels.into_iter().enumerate() {
        let left = (k % 2) as f64 * COLUMN_PITCH;
        let foot = (1 - k / 2) as f64 * ROW_PITCH;
        let map = Heatmap {
            columns: SIZE,
            cells,
            range: (-reach, reach),
            ramp: Ramp::Diverging,
        };
        let key = if k == 0 { "entry" } else { "" };
        marks.push(Mark::heatmap(id, (left, left + 1.0), (foot, foot + 1.0), map).label(key));
        marks.push(Mark::text(left + 0.5, foot + 1.07, name, Ink::Data));
    }
    let x = Axis::bare(0.0, COLUMN_PITCH + 1.0);
    let y = Axis::bare(0.0, 2.0 * ROW_PITCH);
    Figure::new("matrices", "The matrices", x, y)
        .with(marks)
        .equal_units()
}

fn spectrum_figure(true_values: &[f64], history: &History<Measures>) -> Figure {
    let rank = true_values.len();
    let levels = true_values.iter().enumerate().map(|(k, &value)| {
        Mark::horizontal_rule(value, Ink::Truth)
            .dash(Dash::Dashed)
            .label(if k == 0 { "truth" } else { "" })
    });
    let lines =
        (0..SIZE).rev().map(|k| {
            let id = format!("singular-{k}");
            let values = history.of(|then| then.singular_values[k]);
            let line = Mark::line(&id, history.steps.clone(), values, Ink::Fit)
                .weight(if k < rank { 1.25 } else { 0.45 });
            if k == rank {
                line.label(format!("other {count}", count = SIZE - rank))
            } else {
                line
            }
        });
    let y = Axis::linear("Singular values of W", -0.1, 1.15 * TOP_SINGULAR_VALUE);
    Figure::new("spectrum", "Singular values", step_axis(&STEPS), y)
        .with(levels)
        .with(lines)
}

fn error_figure(history: &History<Measures>) -> Figure {
    let line = |id, errors: Values, ink| Mark::line(id, history.steps.clone(), errors, ink);
    let y = Axis::log_with_zero("Relative error", 1e-4, 3.0);
    Figure::new("error", "Error", step_axis(&STEPS), y)
        .of_errors(None)
        .with([
            line("seen", history.of(|then| then.seen), Ink::Train).label("observed"),
            line("unseen", history.of(|then| then.unseen), Ink::Test).label("missing"),
        ])
}

fn formula(depth: usize) -> Vec<Term> {
    let factors: Vec<String> = (1..=depth)
        .rev()
        .map(|layer| format!("W_{layer}"))
        .collect();
    vec![
        Term::new(format!("W = {}", factors.join(" "))).ink(Ink::Fit),
        Term::new(r"\text{minimising} \; \frac{1}{2} \sum_{\text{observed}} (W_{ij} - M_{ij})^2"),
    ]
}
