//! Models in a row along one setting, and the fewest fits that give them all.

use super::model::Model;
use crate::figure::Values;
use overfit_math::polynomial::Points;

#[derive(Clone, PartialEq)]
pub struct Path {
    /// The last of them, so that the path stands while the slider of `key` moves.
    pub last: Model,
    pub key: &'static str,
    /// The value of `key` in each. Increasing, and not empty.
    pub places: Values,
}

/// Models that one fit serves.
#[derive(Clone)]
pub struct Family {
    /// The last of them.
    pub model: Model,
    /// For a nested model, the value of its main setting in each. Otherwise there is one, of no meaning.
    pub stages: Vec<usize>,
}

impl Path {
    pub fn new(model: &Model, key: &'static str, places: Values) -> Self {
        Self {
            last: model.with(key, places[places.len() - 1]),
            key,
            places,
        }
    }

    pub fn alone(model: &Model) -> Self {
        let key = model.main_key();
        Self::new(model, key, [model.settings.number(key)].into())
    }

    pub fn model(&self, index: usize) -> Model {
        self.last.with(self.key, self.places[index])
    }

    /// Whether one fit serves all.
    pub fn is_nested(&self) -> bool {
        self.last.kind.is_nested && self.key == self.last.main_key()
    }

    pub fn family_count(&self) -> usize {
        if self.is_nested() {
            1
        } else {
            self.places.len()
        }
    }

    /// One after another, the families hold a model for each place.
    pub fn family(&self, index: usize) -> Family {
        match self.is_nested() {
            true => Family {
                model: self.last.clone(),
                stages: self.places.iter().map(|&place| place as usize).collect(),
            },
            false => Family::alone(self.model(index)),
        }
    }
}

impl Family {
    pub fn alone(model: Model) -> Self {
        let stages = vec![model.settings.number(model.main_key()) as usize];
        Self { model, stages }
    }

    pub fn member(&self, index: usize) -> Model {
        match self.model.kind.is_nested {
            true => self
                .model
                .with(self.model.main_key(), self.stages[index] as f64),
            false => self.model.clone(),
        }
    }

    /// Fits `rows`, and gives a function from any x to each member's values there.
    pub fn fit(
        &self,
        points: &Points,
        rows: &[usize],
    ) -> impl Fn(&[f64]) -> Vec<Vec<f64>> + use<'_> {
        let fitted = self.model.fit(points, rows);
        move |x| fitted.values_by_stage(&self.stages, x)
    }

    pub fn fit_all(&self, points: &Points) -> impl Fn(&[f64]) -> Vec<Vec<f64>> + use<'_> {
        self.fit(points, &Vec::from_iter(0..points.len()))
    }
}
