//! The lab as the frame runs it.

use super::figures;
use super::formula::formula;
use super::state::Bayes;
use super::verdict::judge;
use crate::figure::Ink;
use crate::job::Jobs;
use crate::labs::{Button, Readout, Run, Scene};

impl Run for Bayes {
    fn jobs(&self) -> Jobs<'_> {
        Jobs::in_turn()
            .and_all(1, [&self.by_shape.evidence, &self.by_alpha.evidence])
            .and_all(1, &self.bootstrap)
    }

    fn scene(&self) -> Scene {
        let figures = [figures::posterior(self), figures::evidence(self)];
        Scene {
            figures: figures.into_iter().chain(figures::bands(self)).collect(),
            readouts: readouts(self),
            formula: formula(self.model, self.noise.sigma),
            warnings: self.warning.iter().cloned().collect(),
            buttons: buttons(self),
            data: Some(self.plot.data.clone()),
            ..Scene::new(judge(self))
        }
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        let centred = self.posterior.mean(&self.frame.scale.all_z(x));
        Some(self.frame.raised(centred))
    }
}

fn readouts(lab: &Bayes) -> Vec<Readout> {
    let sigma_label = match lab.noise.is_estimated && !lab.noise.is_absent {
        true => "Sigma, estimated",
        false => "Sigma, assumed",
    };
    let freedom = lab.posterior.degrees_of_freedom();
    vec![
        Readout::new("log_evidence", "Log evidence", lab.log_evidence()).ink(Ink::Fit),
        Readout::new(
            "degrees_of_freedom",
            "Effective degrees of freedom",
            freedom,
        ),
        Readout::new("sigma", sigma_label, lab.noise.sigma),
    ]
}

/// With no points seen, every model has the same evidence.
fn buttons(lab: &Bayes) -> Vec<Button> {
    let sweeps = [&lab.by_shape, &lab.by_alpha].into_iter();
    sweeps
        .filter(|_| lab.seen > 0)
        .filter_map(|sweep| sweep.favourite(lab.noise.sigma))
        .map(|best| {
            let label = format!("Best {setting}", setting = best.knob.name());
            Button::new(label, [best.knob.setting().at(best.value)])
        })
        .collect()
}
