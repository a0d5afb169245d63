//! The bootstrap of one number: its standard error, its interval, and how often that covers the truth.

mod coverage;
mod data_figure;
mod histogram;
mod script;
mod settings;
mod state;
mod statistic_axis;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

use crate::data_settings::{DATA, Data, N, NOISE, SPACING, Spacing};
use crate::job::Jobs;
use crate::labs::common::{BOOTSTRAPS, resampling_label};
use crate::labs::{Download, Group, Lab, Part, Run, Scene, Training};
use crate::settings::Place;
use overfit_math::random::resample;
use settings::{STATISTIC, VIEW};
use state::Bootstrap;

/// The resamples that are drawn slowly enough to follow.
const SLOW_RESAMPLES: usize = 5;

pub static LAB: Lab = Lab {
    id: "bootstrap",
    title: "How sure is a number?",
    summary: "Resample the points to put an error bar on a number.",
    part: Part::Classical,
    settings: &[
        &BOOTSTRAPS
            .default(1000)
            .presets(&[1.0, 20.0, 200.0, 1000.0])
            .help("How many times the rows are redrawn with replacement."),
        &N.place(Place::Main),
        &STATISTIC,
        &VIEW,
        &DATA.default(Data::SINE).help("The points to resample."),
        &NOISE,
        // Resampling rows imitates drawing x at random.
        &SPACING.default(Spacing::Random),
    ],
    groups: &[Group::DataAxes],
    reseed: resampling_label,
    start: |context| Box::new(Bootstrap::new(context)),
};

impl Run for Bootstrap {
    fn jobs(&self) -> Jobs<'_> {
        Jobs::together()
            .and(1, &self.resamples.values)
            .and_all(2, &self.fresh_values)
            .and_all(20, self.coverage.as_ref().map(|all| &all.intervals))
    }

    /// A step adds one resample to the histogram.
    fn training(&self) -> Option<Training> {
        self.coverage.is_none().then(|| Training {
            step: self.drawn(),
            limit: self.count,
            stopped: self.drawn() == self.count,
            slow_steps: SLOW_RESAMPLES.min(self.count),
        })
    }

    fn train(&mut self) {
        self.resamples.draw_next();
    }

    fn scene(&self) -> Scene {
        let summary = self.summary();
        let histogram = histogram::figure(self, &summary);
        let (figures, verdict) = match &self.coverage {
            None => (
                vec![data_figure::figure(self), histogram],
                verdict::of_histogram(self, &summary),
            ),
            Some(coverage) => (
                vec![coverage.figure(self), histogram],
                verdict::of_coverage(self, coverage),
            ),
        };
        Scene {
            figures,
            readouts: words::readouts(self, &summary),
            formula: words::formula(self.statistic),
            warnings: Vec::from_iter(words::warning(self, &summary)),
            data: Some(self.plot.data.clone()),
            ..Scene::new(verdict)
        }
    }

    fn downloads(&self) -> Vec<Download> {
        vec![script::download(self)]
    }

    fn resamples(&self) -> Option<Vec<Vec<usize>>> {
        let rows = |k| resample(self.seed, k, self.plot.data.len());
        Some((0..self.count).map(rows).collect())
    }
}
