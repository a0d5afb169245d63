//! The evidence along one setting's slider.

use super::model::{Knob, Model};
use crate::settings::{Settings, Slider};
use overfit_math::bayes::{Evidence, Observations};
use overfit_math::stats::argmax;
use std::rc::Rc;

/// Alpha's slider has ten stops to a decade, and the evidence changes slowly along it.
const ALPHA_STRIDE: usize = 5;

#[derive(Clone, PartialEq)]
pub struct SweepPlan {
    knob: Knob,
    /// Each with the knob's value.
    models: Vec<(f64, Model)>,
    observations: Rc<Observations>,
}

impl SweepPlan {
    pub fn new(knob: Knob, settings: &Settings, observations: &Rc<Observations>) -> Self {
        let setting = knob.setting();
        let slider = Slider::of(setting, settings).expect("every knob has a slider");
        let stride = if knob == Knob::Alpha { ALPHA_STRIDE } else { 1 };
        let mut moved = settings.clone();
        let model_at = |value| {
            moved.apply(setting.at(value));
            (value, Model::read(&moved))
        };
        let values = slider.stops.into_iter().step_by(stride);
        Self {
            knob,
            models: values.map(model_at).collect(),
            observations: observations.clone(),
        }
    }
}

pub struct Sweep {
    plan: SweepPlan,
    evidence: Vec<Evidence>,
}

/// The model with the most evidence in a sweep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Favourite {
    pub knob: Knob,
    pub value: f64,
    pub model: Model,
    pub log_evidence: f64,
}

impl Sweep {
    pub fn new(plan: &SweepPlan) -> Self {
        Self {
            plan: plan.clone(),
            evidence: Vec::new(),
        }
    }

    pub fn progress(&self) -> f64 {
        self.evidence.len() as f64 / self.plan.models.len() as f64
    }

    pub fn advance(&mut self) {
        if let Some((_, model)) = self.plan.models.get(self.evidence.len()) {
            let posterior = model.given(&self.plan.observations);
            self.evidence.push(posterior.evidence());
        }
    }

    pub fn values(&self) -> Vec<f64> {
        self.plan.models.iter().map(|&(value, _)| value).collect()
    }

    /// At each of `values`, once all are in.
    pub fn log_evidence(&self, sigma: f64) -> Option<Vec<f64>> {
        let logs = self.evidence.iter().map(|evidence| evidence.log(sigma));
        (self.progress() >= 1.0).then(|| logs.collect())
    }

    pub fn favourite(&self, sigma: f64) -> Option<Favourite> {
        let logs = self.log_evidence(sigma)?;
        let best = argmax(&logs)?;
        let (value, model) = self.plan.models[best];
        Some(Favourite {
            knob: self.plan.knob,
            value,
            model,
            log_evidence: logs[best],
        })
    }
}
