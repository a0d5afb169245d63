//! The reveal: a model meets data that played no part in choosing it.

use super::commitment::{Commitment, Standing, withdraw};
use super::score_plot::{score_figure, score_readouts};
use super::state::Validation;
use super::verdict::judge;
use crate::data_settings::SEED;
use crate::figure::{Figure, Ink, Mark};
use crate::labs::instruments::error_plot::{Curve, TEST};
use crate::labs::{Button, Readout, Scene, Term};

const UNSEEN: Curve = Curve {
    id: "unseen",
    label: "unseen",
    readout: ["unseen_rmse", "Unseen RMSE"],
    error: |score| score.unseen,
    ..TEST
};

pub fn scene(lab: &Validation, commitment: &Commitment) -> Scene {
    let unseen = &commitment.unseen;
    let committed_label = match commitment.standing {
        Standing::Made => "Your commitment",
        Standing::Lapsed | Standing::Supposed => "The committed model",
    };
    let mut readouts = score_readouts(lab, None);
    readouts.extend([
        Readout::new(
            UNSEEN.readout[0],
            UNSEEN.readout[1],
            lab.main.rmse_on(unseen),
        )
        .ink(UNSEEN.ink),
        Readout::new("committed_rmse", committed_label, commitment.error).ink(Ink::Reference),
    ]);
    let formula = format!(
        r"\text{{RMSE}}^2 = \frac{{1}}{{{}}} \sum_{{\text{{unseen}}}} (y - f(x))^2",
        unseen.len()
    );
    Scene {
        figures: vec![fit_figure(lab, commitment), score_figure(lab, Some(UNSEEN))],
        readouts,
        formula: vec![Term::new(formula).ink(UNSEEN.ink)],
        buttons: vec![start_again(lab)],
        ..Scene::new(judge(lab))
    }
}

fn start_again(lab: &Validation) -> Button {
    if lab.main.plot.data.source.is_none() {
        return Button::new("Hide unseen data", withdraw());
    }
    let redraw = SEED.to(lab.seed.wrapping_add(1) as usize);
    let changes = withdraw().into_iter().chain([redraw]);
    Button::new("Try again on new data", changes)
}

fn fit_figure(lab: &Validation, commitment: &Commitment) -> Figure {
    let plot = &lab.main.plot;
    let mut marks = Vec::new();
    // The plot itself draws the unseen points that come with real data.
    if plot.unseen.is_none() {
        let fresh = &commitment.unseen;
        let points = Mark::points("unseen", fresh.x.clone(), fresh.y.clone(), Ink::Test);
        marks.push(points.weight(0.7).opacity(0.55).label("unseen"));
    }
    let committed = commitment.curve.clone();
    let current = lab.main.curve();
    if commitment.model == lab.main.model {
        marks.push(Mark::hidden("committed", plot.grid.clone(), committed));
        marks.push(plot.fit(current, "committed"));
    } else {
        let dotted = plot.curve("committed", committed, Ink::Reference);
        marks.push(dotted.label("committed"));
        marks.push(plot.fit(current, "fit"));
    }
    plot.figure("fit", "The unseen data", marks)
}
