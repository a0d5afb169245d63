//! Everything a lab shows at one moment.

use super::warning::Warning;
use crate::data::Dataset;
use crate::figure::{Figure, Ink};
use crate::settings::Change;
use std::any::Any;
use std::fmt::{Debug, Display};
use std::rc::Rc;

#[derive(Clone)]
pub struct Scene {
    /// One to five. The first is the largest, and the one that a phone opens on.
    pub figures: Vec<Figure>,
    pub readouts: Vec<Readout>,
    pub verdict: Rc<dyn Verdict>,
    pub formula: Vec<Term>,
    pub warnings: Vec<Warning>,
    pub buttons: Vec<Button>,
    /// The points in use, if any.
    pub data: Option<Rc<Dataset>>,
}

/// What a lab makes of its numbers. Each lab has an enum of them, which holds the numbers that
/// matter, and whose `Display` is the sentence under the figures.
pub trait Verdict: Any + Debug + Display {
    /// `underfit`, `balanced`, `overfit` and `diverged` mean the same in every lab, and `pending`
    /// that the numbers are not in yet.
    fn id(&self) -> &'static str;
}

impl Scene {
    /// A scene with nothing else in it yet.
    pub fn new(verdict: impl Verdict) -> Self {
        Self {
            figures: Vec::new(),
            readouts: Vec::new(),
            verdict: Rc::new(verdict),
            formula: Vec::new(),
            warnings: Vec::new(),
            buttons: Vec::new(),
            data: None,
        }
    }

    /// The verdict in a word, for those that mean the same in every lab.
    pub fn headline(&self) -> Option<&'static str> {
        match self.verdict.id() {
            "underfit" => Some("Underfitting"),
            "balanced" => Some("Balanced"),
            "overfit" => Some("Overfitting"),
            _ => None,
        }
    }

    pub fn caption(&self) -> String {
        match self.headline() {
            Some(headline) => format!("{headline}. {}", self.verdict),
            None => self.verdict.to_string(),
        }
    }

    pub fn figure(&self, id: &str) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.id == id)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub id: &'static str,
    pub label: String,
    /// Not finite where undefined.
    pub value: f64,
    /// Still being computed, so shown as "…" and not as "undefined".
    pub pending: bool,
    pub ink: Option<Ink>,
}

impl Readout {
    pub fn new(id: &'static str, label: impl Into<String>, value: f64) -> Self {
        Self {
            id,
            label: label.into(),
            value,
            pending: false,
            ink: None,
        }
    }

    /// Pending while `value` is `None`.
    pub fn awaiting(id: &'static str, label: impl Into<String>, value: Option<f64>) -> Self {
        Self {
            pending: value.is_none(),
            ..Self::new(id, label, value.unwrap_or(f64::NAN))
        }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Self {
            ink: Some(ink),
            ..self
        }
    }
}

/// A piece of the formula, in LaTeX. Lines break between pieces, so keep each short enough for a
/// phone. Never put a person's own text in one.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub latex: String,
    pub ink: Option<Ink>,
}

impl Term {
    pub fn new(latex: impl Into<String>) -> Self {
        Self {
            latex: latex.into(),
            ink: None,
        }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Self {
            ink: Some(ink),
            ..self
        }
    }
}

/// A button that changes settings.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub changes: Vec<Change>,
}

impl Button {
    pub fn new(label: impl Into<String>, changes: impl IntoIterator<Item = Change>) -> Self {
        Self {
            label: label.into(),
            changes: changes.into_iter().collect(),
        }
    }
}

/// A text file that a lab offers beside its figures.
#[derive(Clone, PartialEq)]
pub struct Download {
    pub label: &'static str,
    pub file_name: &'static str,
    /// What a person must know to use it.
    pub note: Option<&'static str>,
    pub content: String,
}
