//! The reveal: a model meets data that played no part in choosing it.

use super::commitment::{Commitment, Standing, withdraw};
use super::score_plot::{score_figure, score_readouts};
use super::state::Validation;
use super::verdict::judge;
use super::words::capitalised;
use crate::data_settings::SEED;
use crate::figure::{Figure, Ink, Mark};
use crate::labs::common::rmse;
use crate::labs::{Button, Readout, Scene, Term};

pub fn scene(lab: &Validation, commitment: &Commitment) -> Scene {
    let unseen = &commitment.unseen;
    let current = rmse(&lab.polynomial, unseen);
    let committed = rmse(&commitment.polynomial, unseen);
    let committed_label = match commitment.standing {
        Standing::Made => "Your commitment".into(),
        Standing::Lapsed | Standing::Supposed => capitalised(commitment.model),
    };
    let mut readouts = score_readouts(lab);
    readouts.extend([
        Readout::new("unseen_rmse", "Unseen RMSE", current).ink(Ink::Highlight),
        Readout::new("committed_rmse", committed_label, committed).ink(Ink::Reference),
    ]);
    let formula = format!(
        r"\text{{RMSE}}^2 = \frac{{1}}{{{}}} \sum_{{\text{{unseen}}}} (y - f(x))^2",
        unseen.len()
    );
    Scene {
        figures: vec![fit_figure(lab, commitment), error_figure(lab, current)],
        readouts,
        formula: vec![Term::new(formula).ink(Ink::Highlight)],
        buttons: vec![start_again(lab)],
        ..Scene::new(judge(lab))
    }
}

fn start_again(lab: &Validation) -> Button {
    if lab.plot.data.source.is_none() {
        return Button::new("Hide unseen data", withdraw());
    }
    let redraw = SEED.to(lab.seed.wrapping_add(1) as usize);
    let changes = withdraw().into_iter().chain([redraw]);
    Button::new("Try again on new data", changes)
}

fn error_figure(lab: &Validation, current: f64) -> Figure {
    let sweep = &lab.sweep;
    let swept = lab.swept.borrow();
    let errors = swept.done.iter().map(|score| score.unseen);
    score_figure(lab).with([
        sweep.line("unseen", errors, Ink::Highlight).label("unseen"),
        sweep.dot(Some(current), Ink::Highlight),
    ])
}

fn fit_figure(lab: &Validation, commitment: &Commitment) -> Figure {
    let plot = &lab.plot;
    let mut marks = Vec::new();
    // The plot itself draws the unseen points that come with real data.
    if plot.unseen.is_none() {
        let fresh = &commitment.unseen;
        let points = Mark::points("unseen", fresh.x.clone(), fresh.y.clone(), Ink::Test);
        marks.push(points.weight(0.7).opacity(0.55).label("unseen"));
    }
    let label = match commitment.standing {
        Standing::Made => "committed".into(),
        Standing::Lapsed | Standing::Supposed => commitment.model.to_string(),
    };
    let committed = commitment.polynomial.values(&plot.grid);
    let current = lab.polynomial.values(&plot.grid);
    if commitment.model == lab.sweep.current {
        marks.push(Mark::hidden("committed", plot.grid.clone(), committed));
        marks.push(plot.fit(current, &label));
    } else {
        let dotted = plot.curve("committed", committed, Ink::Reference);
        marks.push(dotted.label(label));
        marks.push(plot.fit(current, "fit"));
    }
    plot.figure("fit", "The unseen data", marks)
}
