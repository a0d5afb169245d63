//! The declaration of a kind of model, and one model of that kind.

use super::MODELS;
use super::estimator::{Estimator, Fitted, Refitter};
use super::settings::{MODEL, Role};
use crate::settings::{AnySetting, Change, Id, SettingType, Settings};
use overfit_math::polynomial::Points;
use std::fmt;
use std::rc::Rc;

pub struct ModelKind {
    pub id: &'static str,
    pub label: &'static str,
    /// With the defaults that suit it. The first number that applies is its main setting.
    pub settings: &'static [&'static dyn AnySetting],
    /// Settings that it follows in the labs that list them, and that a rival shares.
    pub options: &'static [&'static dyn AnySetting],
    /// Those of its own figures.
    pub figure_settings: &'static [&'static dyn AnySetting],
    /// Whether a fit holds the fits at every lower value of its main setting.
    pub is_nested: bool,
    /// Whether its curves have no jumps.
    pub is_smooth: bool,
    /// Whether its fitted values are a linear function of y.
    pub is_linear: bool,
    /// With more, leaving each one out takes too long.
    pub most_rows: usize,
    pub search: Option<Search>,
    /// For the middle of a sentence, such as "a tree of depth 3".
    pub name: fn(&Settings) -> String,
    pub estimator: fn(&Settings) -> Box<dyn Estimator>,
}

/// Where to look for a better model, besides along the main setting with the others at their defaults.
pub struct Search {
    /// A second setting, and its values from the most to the least telling.
    pub key: &'static str,
    pub values: &'static [f64],
    /// Each value takes a pass over the rows, and all passes together take no more rows than this.
    pub most_rows_visited: usize,
}

impl ModelKind {
    pub(super) fn chosen(settings: &Settings, role: Role) -> &'static Self {
        let id = role.value(settings, MODEL.key).and_then(Id::from_value);
        let named = MODELS.iter().find(|kind| Some(Id(kind.id)) == id);
        named.unwrap_or(&MODELS[0])
    }

    pub(super) fn declared(&self, key: &str) -> Option<&'static dyn AnySetting> {
        let all = [self.settings, self.options, self.figure_settings];
        all.into_iter()
            .flatten()
            .copied()
            .find(|setting| setting.key == key)
    }
}

#[derive(Clone)]
pub struct Model {
    pub kind: &'static ModelKind,
    /// Only those that it depends on.
    pub settings: Settings,
}

impl Model {
    pub fn chosen(settings: &Settings, role: Role) -> Self {
        Self::of_kind(ModelKind::chosen(settings, role), settings, role)
    }

    /// With the values that it has among a lab's settings.
    pub fn of_kind(kind: &'static ModelKind, of_lab: &Settings, role: Role) -> Self {
        let read = |role: Role| {
            move |setting: &&dyn AnySetting| {
                Some(setting.change(role.value(of_lab, setting.key)?.clone()))
            }
        };
        let own = kind.settings.iter().filter_map(read(role));
        let mut settings = Settings::defaults(kind.settings.iter().chain(kind.options).copied());
        settings.apply(own.chain(kind.options.iter().filter_map(read(Role::Main))));
        Self { kind, settings }
    }

    /// The changes to a lab's settings that give this model that role.
    pub fn as_changes(&self, of_lab: &Settings, role: Role) -> Vec<Change> {
        let values = self.settings.changes().chain([MODEL.to(Id(self.kind.id))]);
        let renamed =
            |change: Change| Some(role.declared(of_lab, change.key)?.change(change.value));
        values.filter_map(renamed).collect()
    }

    /// The keys of its numeric settings, the main one first.
    pub fn numeric_keys(&self) -> impl Iterator<Item = &'static str> {
        let settings = self.kind.settings.iter();
        let numeric =
            settings.filter(|setting| setting.has_slider() && setting.is_in_play(&self.settings));
        numeric.map(|setting| setting.key)
    }

    pub fn main_key(&self) -> &'static str {
        self.numeric_keys()
            .next()
            .expect("a model has a numeric setting")
    }

    /// `key` if that is one of its numeric settings, and otherwise its main one.
    pub fn swept_key(&self, key: &str) -> &'static str {
        self.numeric_keys()
            .find(|&own| own == key)
            .unwrap_or_else(|| self.main_key())
    }

    pub fn with(&self, key: &str, value: f64) -> Self {
        let mut changed = self.clone();
        changed
            .settings
            .apply(self.settings.declared(key).map(|setting| setting.at(value)));
        changed
    }

    /// With every number at its default.
    pub fn usual(&self) -> Self {
        let mut usual = self.clone();
        self.numeric_keys()
            .for_each(|key| usual.settings.reset(key));
        usual
    }

    pub fn estimator(&self) -> Box<dyn Estimator> {
        (self.kind.estimator)(&self.settings)
    }

    /// With no rows, the fit is undefined everywhere.
    pub fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted> {
        match rows {
            [] => Box::new(Undefined),
            _ => self.estimator().fit(points, rows),
        }
    }

    pub fn fit_all(&self, points: &Points) -> Box<dyn Fitted> {
        self.fit(points, &Vec::from_iter(0..points.len()))
    }

    pub fn refitter(&self, points: &Rc<Points>, grid: &Rc<[f64]>) -> Refitter {
        let estimator = self.estimator();
        let (points, grid) = (points.clone(), grid.clone());
        match estimator.refitter(&points, &grid) {
            Some(shortcut) => shortcut,
            None => Box::new(move |rows| estimator.fit(&points, rows).values(&grid)),
        }
    }
}

struct Undefined;

impl Fitted for Undefined {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        vec![f64::NAN; x.len()]
    }

    fn values_by_stage(&self, stages: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        vec![self.values(x); stages.len()]
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.kind.id == other.kind.id && self.settings == other.settings
    }
}

impl fmt::Display for Model {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&(self.kind.name)(&self.settings))
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{self}")
    }
}
