//! Overfitting and the bootstrap: the home page.

mod error_figure;
mod learning_curve;
mod resample;
mod settings;
#[cfg(test)]
mod tests;

use super::common::known_truth::TrueRisk;
use super::common::{
    ALPHA, BOOTSTRAPS, DEGREE, DataPlot, INTERCEPT, SIDE_BY_SIDE, resampling_label, residual_lines,
};
use super::instruments::error_plot::{TEST, usual_curves};
use super::instruments::fit_verdict::judge;
use super::instruments::{Checks, MainFit, OwnScore, Search, Spread, Sweep};
use super::models::{MODEL, POWERS, Role};
use super::{Context, Download, Group, Lab, Part, Readout, Run, Scene};
use crate::data::Source;
use crate::data_settings::{DATA, N, NOISE, SPACING};
use crate::figure::{Ink, Metric};
use crate::job::Jobs;
use error_figure::ErrorFigure;
use overfit_math::random::resample;
pub(super) use resample::times_drawn;
use settings::{
    AGAINST, RESAMPLE, RESIDUALS, SHOW_LOO, SHOW_TEST, SHOW_TRAIN, TOP_DEGREE, UNSEEN, knows_truth,
};
use std::rc::Rc;

const STEPS_PER_DECADE: usize = 4;

pub static LAB: Lab = Lab {
    id: "fit",
    title: "Overfitting and the bootstrap",
    summary: "Raise the degree until the curve overfits. Then add a penalty.",
    part: Part::Classical,
    settings: &[
        &DEGREE.presets(&[1.0, 3.0, 9.0, 16.0, 26.0]),
        &ALPHA.presets(&[0.0, 1e-6, 1e-3, 1.0]),
        &BOOTSTRAPS.presets(&[0.0, 20.0, 200.0, 2000.0]),
        &DATA,
        &N,
        &MODEL,
        &NOISE.when(knows_truth).help("The standard deviation of the Gaussian noise on synthetic y, and on the new points of the test error."),
        &SPACING,
        &RESIDUALS,
        &UNSEEN,
        &INTERCEPT,
        &RESAMPLE,
        &POWERS,
        &AGAINST,
        &SIDE_BY_SIDE,
        &TOP_DEGREE,
        &SHOW_TRAIN,
        &SHOW_LOO,
        &SHOW_TEST,
    ],
    groups: &[Group::Model(Role::Main), Group::ModelFigures, Group::ErrorAxis(Some(Metric::Rmse)), Group::DataAxes],
    reseed: resampling_label,
    start: |context| Box::new(Fit::new(context)),
};

struct Fit {
    main: MainFit,
    checks: Checks,
    own: OwnScore,
    search: Search,
    spread: Rc<Spread<bool>>,
    error_figure: ErrorFigure,
    seed: u32,
}

impl Fit {
    fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let main = MainFit::new(context, usize::MAX, |data| {
            DataPlot::with_unseen(data, settings.get(&UNSEEN)).within(context.x_limits())
        });
        let source = |truth| Source {
            truth,
            noise: settings.get(&NOISE),
            evenly_spaced: false,
        };
        let checks = Checks {
            risk: main
                .plot
                .data
                .truth()
                .map(|truth| TrueRisk::reuse(context, source(truth))),
            ..Checks::on(&main.points)
        };
        let along_main = Sweep::along(settings, main.model.main_key(), STEPS_PER_DECADE);
        Self {
            own: OwnScore::new(context, &checks, &along_main),
            search: Search::new(context, &checks, &along_main),
            spread: Spread::of_model(context, &main),
            error_figure: ErrorFigure::new(context, &main, &checks),
            seed: context.seed(),
            checks,
            main,
        }
    }

    fn readouts(&self) -> Vec<Readout> {
        let (main, now) = (&self.main, self.own.get());
        let curves = usual_curves(self.checks.has_repeats()).into_iter();
        let mut readouts = Vec::from_iter(curves.map(|curve| curve.readout(now.as_ref())));
        if let Some(risk) = &self.checks.risk {
            let error = risk.of(&main.values(risk.nodes())).sqrt();
            readouts.push(Readout::new(TEST.readout[0], TEST.readout[1], error).ink(TEST.ink));
        }
        if let Some(unseen) = &main.plot.unseen {
            readouts.push(
                Readout::new("unseen_rmse", "Unseen RMSE", main.rmse_on(unseen)).ink(Ink::Test),
            );
        }
        readouts
    }
}

impl Run for Fit {
    /// What is drawn comes before what only the words need.
    fn jobs(&self) -> Jobs<'_> {
        let jobs = match self.main.model.kind.is_linear {
            true => Jobs::in_turn()
                .and(4, &self.own.scores)
                .and(1, &self.search.first)
                .and(12, &self.spread),
            // Leaving out each row is then a refit, and dearer than the resamples.
            false => Jobs::in_turn()
                .and(4, &self.spread)
                .and(8, &self.own.scores)
                .and(4, &self.search.first),
        };
        jobs.and(2, self.error_figure.job())
            .and(1, &self.main.careful)
            .and(3, &self.search.rivals)
    }

    fn scene(&self) -> Scene {
        let main = &self.main;
        let details = main.details();
        let count = self.spread.refits.wanted();
        let mut marks = [details.marks, self.spread.marks()].concat();
        if main.settings.get(&RESIDUALS) {
            let data = &main.plot.data;
            marks.push(residual_lines(data, &main.values(&data.x), Ink::Train).label("residuals"));
        }
        marks.push(main.mark("fit"));
        marks.extend(resample::marks(main, self.seed));

        let now = self.own.get();
        let figures = [
            main.figure(marks),
            self.error_figure
                .draw(main, &self.search.first, now.as_ref()),
        ];
        let own_path = self.own.scores.as_rivals(false);
        let rivals = self
            .search
            .rivals
            .result()
            .map(|searched| [&own_path[..], searched]);
        main.complete(Scene {
            figures: figures
                .into_iter()
                .chain(details.figures.into_iter().take(1))
                .collect(),
            readouts: [self.readouts(), details.readouts].concat(),
            formula: main.model.estimator().formula(main.points.len()),
            buttons: [resample::buttons(main, count), details.buttons].concat(),
            ..Scene::new(judge(main, now.as_ref(), rivals, &self.spread))
        })
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        self.main.predict(x)
    }

    fn downloads(&self) -> Vec<Download> {
        self.main.files()
    }

    fn resamples(&self) -> Option<Vec<Vec<usize>>> {
        let rows = |k| resample(self.seed, k, self.main.points.len());
        Some((0..self.spread.refits.wanted()).map(rows).collect())
    }
}
