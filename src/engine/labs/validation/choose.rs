//! The first view: every model's score, and the folds behind it.

use super::commitment::commit;
use super::score_plot::{score_figure, score_readouts};
use super::settings::{FOLD, Method};
use super::state::Validation;
use super::verdict::{Split, judge};
use crate::figure::{Axis, Dash, Figure, Ink, Mark, Ticks};
use crate::labs::common::residual_lines;
use crate::labs::instruments::error_plot::Curve;
use crate::labs::{Button, Scene, Term};
use overfit_math::folds::{Folds, kept_rows};

/// Beyond this many dots, the folds figure draws only the held-out points.
const MOST_DOTS: usize = 1600;

const K_FOLD: Curve = Curve {
    id: "k-fold",
    label: "k-fold",
    readout: ["held_out_rmse", "k-fold RMSE"],
    ink: Ink::Reference,
    dash: Dash::Dotted,
    error: |score| score.folds,
};

const HOLD_OUT: Curve = Curve {
    id: "hold-out",
    label: "hold-out",
    readout: ["held_out_rmse", "Hold-out RMSE"],
    ..K_FOLD
};

pub fn scene(lab: &Validation) -> Scene {
    let split = Split::of(lab).map(|split| {
        if split == Split::Single {
            HOLD_OUT
        } else {
            K_FOLD
        }
    });
    let mut figures = vec![score_figure(lab, split), fit_figure(lab)];
    // A single split is plain to see in the figure of the fit.
    if lab.folds.len() > 1 {
        figures.push(folds_figure(lab));
    }
    Scene {
        figures,
        readouts: score_readouts(lab, split),
        formula: formula(lab),
        buttons: buttons(lab),
        ..Scene::new(judge(lab))
    }
}

fn buttons(lab: &Validation) -> Vec<Button> {
    let data = &lab.main.plot.data;
    let mut buttons = Vec::new();
    if lab.folds.len() > 1 {
        let next = (lab.fold_on_show + 1) % lab.folds.len();
        buttons.push(Button::new("Next fold", [FOLD.to(next + 1)]));
    }
    if data.source.is_some() || data.unseen.is_some() {
        buttons.push(Button::new("Commit and reveal", commit(&lab.main)));
    }
    buttons
}

fn fit_figure(lab: &Validation) -> Figure {
    let plot = &lab.main.plot;
    let held = &lab.folds[lab.fold_on_show];
    let kept = kept_rows(held, plot.data.len());
    let refit = lab.main.model.fit(&lab.main.points, &kept);
    let held_points = plot.data.rows(held);
    let title = if lab.folds.len() > 1 {
        format!("Fold {number}", number = lab.fold_on_show + 1)
    } else {
        "The fit".into()
    };
    plot.axes("fit", title).with(plot.truth()).with([
        plot.curve("fit", lab.main.curve(), Ink::Fit)
            .weight(0.7)
            .label("fit to all"),
        plot.curve("fold", refit.values(&plot.grid), Ink::Highlight)
            .weight(1.1)
            .label("refit"),
        residual_lines(&held_points, &refit.values(&held_points.x), Ink::Test),
        plot.rows("kept", &kept, Ink::Data).label("kept"),
        plot.rows("held-out", held, Ink::Test)
            .weight(1.15)
            .label("held out"),
    ])
}

fn folds_figure(lab: &Validation) -> Figure {
    let x = &lab.main.plot.data.x;
    let count = lab.folds.len();
    let size = if count > 12 { 0.6 } else { 1.0 };
    let (left, right) = lab.main.plot.x.range;
    let bottom = lab.fold_on_show as f64 + 0.55;
    let top = bottom + 0.9;
    let mut marks = vec![Mark::polygon(
        [left, right, right, left],
        [bottom, bottom, top, top],
        Ink::Highlight,
    )];
    if count * x.len() <= MOST_DOTS {
        let others = |held: &Vec<usize>| kept_rows(held, x.len());
        let kept: Folds = lab.folds.iter().map(others).collect();
        let dots = rows_by_fold("", x, &kept, Ink::Data);
        marks.push(dots.weight(0.5 * size).opacity(0.6).label("kept"));
    }
    let dots = rows_by_fold("held-out", x, &lab.folds, Ink::Test);
    marks.push(dots.weight(size).label("held out"));
    let y = Axis::linear("Fold", 0.4, count as f64 + 0.6).ticks(Ticks::Whole);
    Figure::new("folds", "The folds", lab.main.plot.x.clone(), y)
        .with(marks)
        .pick_y(FOLD.key)
}

/// A line of dots for each fold, at the x of its rows.
fn rows_by_fold(id: &str, x: &[f64], folds: &Folds, ink: Ink) -> Mark {
    let (across, up): (Vec<f64>, Vec<f64>) = folds
        .iter()
        .enumerate()
        .flat_map(|(fold, rows)| rows.iter().map(move |&row| (x[row], fold as f64 + 1.0)))
        .unzip();
    Mark::points(id, across, up, ink)
}

fn formula(lab: &Validation) -> Vec<Term> {
    let held: usize = lab.folds.iter().map(Vec::len).sum();
    let terms = |rows: &str, refit: &str, left_out: &str, ink| {
        let sum = format!(r"\sum_{{{rows}}} (y_i - {refit}(x_i))^2");
        vec![
            Term::new(format!(r"\text{{RMSE}}^2 = \frac{{1}}{{{held}}} {sum}")).ink(ink),
            Term::new(format!(r"\quad {refit} \; {left_out}")),
        ]
    };
    match lab.method {
        Method::LeaveOneOut => terms(
            "i",
            "f_{-i}",
            r"\text{is fitted without point} \; i",
            Ink::Test,
        ),
        Method::KFold => {
            let left_out = r"\text{is fitted without the fold of} \; i";
            terms("i", "f_{-k(i)}", left_out, Ink::Reference)
        }
        Method::Random | Method::Latest => {
            let left_out = r"\text{is fitted without the set} \; H";
            terms(r"i \in H", "f_{-H}", left_out, Ink::Reference)
        }
    }
}
