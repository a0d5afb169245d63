//! What a lab gives the frame.

use super::context::Context;
use super::scene::{Download, Scene};
use crate::settings::{AnySetting, Settings};
use std::fmt;

pub struct Lab {
    pub id: &'static str,
    pub title: &'static str,
    /// One sentence for the overview.
    pub summary: &'static str,
    pub part: Part,
    /// In the order of their controls. The frame adds those that every lab has.
    pub settings: &'static [&'static dyn AnySetting],
    /// The label of the button that picks a fresh seed, naming what it redraws. `None` while
    /// nothing on show is random.
    pub reseed: fn(&Settings) -> Option<&'static str>,
    /// Runs on every slider input, so it does only what the first picture needs.
    pub start: fn(&Context) -> Box<dyn Run>,
}

impl PartialEq for Lab {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Lab {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Classical,
    Modern,
}

/// A computation that advances in slices of a few milliseconds and can be shown at any time. Its
/// final numbers must not depend on how calls to `advance`, `train` and `scene` interleave.
pub trait Run {
    /// The share of the untimed work (sweeps, resamples) that is done: exactly 1 at the end.
    fn progress(&self) -> f64 {
        1.0
    }

    /// Does one slice of that work. Called only while `progress` is below 1.
    fn advance(&mut self) {}

    /// `Some` gives the lab play, pause, step and reset, and the frame paces `train`.
    fn training(&self) -> Option<Training> {
        None
    }

    /// Takes one training step, or one slice of a step that is long. Called until `stopped`.
    fn train(&mut self) {}

    /// Called once per frame while anything changes.
    fn scene(&self) -> Scene;

    /// The main fitted curve at `x`, in the data's own units, if this view has one.
    fn predict(&self, _x: &[f64]) -> Option<Vec<f64>> {
        None
    }

    /// The probability of class 1 at these places, if this view has a classifier.
    fn classify(&self, _places: &[[f64; 2]]) -> Option<Vec<f64>> {
        None
    }

    fn downloads(&self) -> Vec<Download> {
        Vec::new()
    }

    /// The rows of each bootstrap resample, for labs that report them.
    fn resamples(&self) -> Option<Vec<Vec<usize>>> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Training {
    pub step: usize,
    pub limit: usize,
    /// At the limit, or diverged.
    pub stopped: bool,
}
