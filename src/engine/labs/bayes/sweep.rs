//! The evidence along one setting's slider.

use super::model::{Knob, Model};
use crate::job::{Each, Job, Task};
use crate::labs::Context;
use crate::labs::instruments::Sweep;
use crate::settings::Slider;
use overfit_math::bayes::{Evidence, Observations};
use overfit_math::stats::argmax;
use std::rc::Rc;

/// Alpha's slider has ten stops to a decade, and the evidence changes slowly along it.
const ALPHA_STRIDE: usize = 5;

pub struct EvidenceSweep {
    pub sweep: Sweep,
    pub evidence: Rc<Each<Evidence>>,
    knob: Knob,
    models: Vec<Model>,
}

/// The model with the most evidence in a sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Favourite {
    pub knob: Knob,
    pub value: f64,
    pub model: Model,
    pub log_evidence: f64,
}

impl EvidenceSweep {
    pub fn new(context: &Context, knob: Knob, observations: &Rc<Observations>) -> Self {
        let (setting, mut moved) = (knob.setting(), context.settings.clone());
        let stops = Slider::of(setting, &moved)
            .expect("every knob has a slider")
            .stops;
        let stride = if knob == Knob::Alpha { ALPHA_STRIDE } else { 1 };
        let sweep = Sweep::at(
            &moved,
            setting.key,
            stops.into_iter().step_by(stride).collect(),
        );
        let model_at = |&value: &f64| {
            moved.apply([setting.at(value)]);
            Model::read(&moved)
        };
        let models = Vec::from_iter(sweep.places.iter().map(model_at));
        let evidence = context
            .cache
            .reuse((models.clone(), observations.clone()), |key| {
                let (models, observations) = key.clone();
                Each::new(models.len(), move |index| {
                    Task::ready(models[index].given(&observations).evidence())
                })
            });
        Self {
            sweep,
            evidence,
            knob,
            models,
        }
    }

    /// At each place, once all are in.
    pub fn log_evidence(&self, sigma: f64) -> Option<Vec<f64>> {
        let logs = || {
            self.evidence
                .results()
                .iter()
                .map(|evidence| evidence.log(sigma))
                .collect()
        };
        self.evidence.is_done().then(logs)
    }

    pub fn favourite(&self, sigma: f64) -> Option<Favourite> {
        let logs = self.log_evidence(sigma)?;
        let best = argmax(&logs)?;
        Some(Favourite {
            knob: self.knob,
            value: self.sweep.places[best],
            model: self.models[best],
            log_evidence: logs[best],
        })
    }
}
