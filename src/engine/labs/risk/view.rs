//! The risk lab's scene: its readouts and formula.

use super::figures::{fitted_figure, fixed_figure, gap_figure, sample_figure};
use super::settings::View;
use super::state::Risk;
use super::verdict::judge;
use crate::figure::Ink;
use crate::labs::{Readout, Scene, Term};

pub fn scene(lab: &Risk) -> Scene {
    let experiment = &*lab.at_stops;
    let mut figures = match lab.view {
        View::Losses => vec![
            fixed_figure(lab, experiment),
            fitted_figure(lab, experiment),
        ],
        View::Gaps => vec![gap_figure(lab, experiment)],
    };
    figures.push(sample_figure(lab, experiment));
    let size = lab.size();
    lab.main.complete(Scene {
        figures,
        readouts: vec![
            Readout::new("fixed_mean", "Fixed: empirical risk", lab.losses.fixed_mean)
                .ink(Ink::Train),
            Readout::new(
                "fixed_risk",
                "Fixed: true risk",
                experiment.curves.fixed_risk,
            )
            .ink(Ink::Test),
            Readout::new(
                "fitted_mean",
                "Fitted: empirical risk",
                lab.losses.fitted_mean,
            )
            .ink(Ink::Train),
            Readout::new("fitted_risk", "Fitted: true risk", lab.losses.fitted_risk).ink(Ink::Test),
        ],
        formula: vec![
            Term::new(format!(
                r"\hat R = \frac{{1}}{{{size}}} \sum_{{i=1}}^{{{size}}} (y_i - f(x_i))^2"
            ))
            .ink(Ink::Train),
            Term::new(r"\quad R = \iint (y - f(x))^2 \, p(x, y) \, dx \, dy").ink(Ink::Test),
        ],
        warnings: Vec::from_iter(lab.warning.clone()),
        ..Scene::new(judge(lab))
    })
}
