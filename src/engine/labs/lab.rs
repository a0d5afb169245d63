//! What a lab gives the frame.

use super::LABS;
use super::axes::{self, WithAxes};
use super::context::Context;
use super::models::{self, Role};
use super::scene::{Download, Scene};
use crate::figure::Metric;
use crate::figure::Palette;
use crate::job::{Job, Jobs};
use crate::settings::{AnySetting, Settings};
use std::fmt;
use std::sync::LazyLock;

pub struct Lab {
    pub id: &'static str,
    pub title: &'static str,
    /// One sentence for the overview.
    pub summary: &'static str,
    pub part: Part,
    /// In the order of their controls. The frame adds those that every lab has.
    pub settings: &'static [&'static dyn AnySetting],
    /// The settings that it shares with other labs.
    pub groups: &'static [Group],
    /// The label of the button that picks a fresh seed, naming what it redraws. `None` while
    /// nothing on show is random.
    pub reseed: fn(&Settings) -> Option<&'static str>,
    /// Runs on every slider input, so it does only what the first picture needs.
    pub start: fn(&Context) -> Box<dyn Run>,
}

#[derive(Clone, Copy)]
pub enum Group {
    /// The settings of every model. They go before the first of them that the lab lists itself.
    Model(Role),
    /// Those of the models' own figures.
    ModelFigures,
    DataAxes,
    /// With the metric in which the lab opens, unless its errors are shares.
    ErrorAxis(Option<Metric>),
}

impl Lab {
    /// Where a release build puts its picture for the menu.
    pub fn picture_file(&self, palette: Palette) -> String {
        match palette {
            Palette::Light => format!("pictures/{}.svg", self.id),
            Palette::Dark => format!("pictures/{}-dark.svg", self.id),
        }
    }

    /// Its own settings, and those of its groups.
    pub fn declared(&self) -> &'static [&'static dyn AnySetting] {
        static OF_LABS: LazyLock<Vec<Vec<&dyn AnySetting>>> =
            LazyLock::new(|| LABS.iter().map(|lab| lab.gather_settings()).collect());
        &OF_LABS[self.place_in_course()]
    }

    fn gather_settings(&self) -> Vec<&'static dyn AnySetting> {
        let mut settings = self.settings.to_vec();
        for group in self.groups {
            match *group {
                Group::Model(role) => role.declare_in(&mut settings),
                Group::ModelFigures => settings.extend(models::figure_settings()),
                Group::DataAxes => settings.extend(axes::DATA_SETTINGS),
                Group::ErrorAxis(metric) => settings.extend(axes::error_settings(metric)),
            }
        }
        settings
    }

    pub fn run(&self, context: &Context) -> Box<dyn Run> {
        let run = (self.start)(context);
        context.cache.drop_unwanted();
        Box::new(WithAxes::new(run, &context.settings))
    }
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
    /// The work that is done as fast as may be, such as sweeps and resamples.
    fn jobs(&self) -> Jobs<'_> {
        Jobs::in_turn()
    }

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

impl dyn Run + '_ {
    /// The share of its jobs that is done: exactly 1 at the end.
    pub fn progress(&self) -> f64 {
        self.jobs().progress()
    }

    /// Does one slice of them. Called only while `progress` is below 1.
    pub fn advance(&self) {
        self.jobs().advance();
    }

    /// Trains up to `last_step`, and then does the jobs. Says whether anything was left to do.
    pub fn do_slice(&mut self, last_step: Option<usize>) -> bool {
        let last_step = last_step.unwrap_or(usize::MAX);
        let is_due = |training: Training| !training.stopped && training.step < last_step;
        if self.training().is_some_and(is_due) {
            self.train();
        } else if self.progress() < 1.0 {
            self.advance();
        } else {
            return false;
        }
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Training {
    pub step: usize,
    pub limit: usize,
    /// At the limit, or diverged.
    pub stopped: bool,
    /// How many of the first steps are played slowly enough to follow one by one.
    pub slow_steps: usize,
}

impl Training {
    pub fn share_done(self) -> f64 {
        self.step as f64 / self.limit.max(1) as f64
    }
}
