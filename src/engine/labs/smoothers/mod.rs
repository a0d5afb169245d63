//! Penalising the function: smoothing splines and kernel ridge regression.

mod settings;
#[cfg(test)]
mod tests;
mod verdict;

use super::common::known_truth::TrueRisk;
use super::common::{ALPHA, BOOTSTRAPS, resampling_label};
use super::instruments::error_plot::{self, TEST, best_mark, usual_curves};
use super::instruments::{Checks, MainFit, OwnScore, Score, Scores, Spread, Sweep};
use super::models::{Model, OFFSET, Role, SPLINE};
use super::{Button, Context, Download, Group, Lab, Part, Readout, Run, Scene};
use crate::data_settings::{DATA, N, NOISE, SPACING};
use crate::figure::{Axis, Figure, Ink, Mark, Metric};
use crate::job::{Job, Jobs};
use overfit_math::stats::{argmin, variance};
use settings::{KERNEL, KERNEL_DEGREE, LENGTH, MODEL, NU, VIEW, View, is_kernel};
use std::rc::Rc;

const STEPS_PER_DECADE: usize = 8;

pub static LAB: Lab = Lab {
    id: "smoothers",
    title: "Splines and kernels",
    summary: "Fit smooth curves with a smoothing spline or kernel ridge regression.",
    part: Part::Classical,
    settings: &[
        &ALPHA.default(0.1).presets(&[0.0, 1e-4, 0.1, 1000.0]),
        &LENGTH,
        &KERNEL_DEGREE,
        &BOOTSTRAPS.presets(&[0.0, 20.0, 200.0]),
        &MODEL,
        &KERNEL,
        &VIEW,
        &NU,
        &DATA,
        &N,
        &NOISE,
        &SPACING,
        &OFFSET.when(is_kernel),
    ],
    groups: &[Group::ErrorAxis(Some(Metric::Rmse)), Group::DataAxes],
    reseed: resampling_label,
    start,
};

struct Smoothers {
    main: MainFit,
    spread: Rc<Spread<bool>>,
    own: OwnScore,
    sweep: Sweep,
    swept: Rc<Scores>,
    /// What a kernel is measured against. For the spline, the same as `swept`.
    splines: Rc<Scores>,
}

fn start(context: &Context) -> Box<dyn Run> {
    let main = MainFit::new(context, usize::MAX, |data| context.plot(data));
    let risk = main
        .plot
        .data
        .source
        .clone()
        .map(|source| TrueRisk::reuse(context, source));
    let checks = Checks {
        risk,
        ..Checks::on(&main.points)
    };
    let sweep = Sweep::along(&context.settings, ALPHA.key, STEPS_PER_DECADE);
    let spline = Model::of_kind(&SPLINE, &context.settings, Role::Main);
    let own = OwnScore::alone(context, &checks, &main.model);
    // The numbers are there in every frame of a drag.
    while !own.scores.is_done() {
        own.scores.advance();
    }
    Box::new(Smoothers {
        spread: Spread::of_model(context, &main),
        swept: Scores::along(context, &checks, &main.model, &sweep),
        splines: Scores::along(context, &checks, &spline, &sweep),
        own,
        sweep,
        main,
    })
}

impl Smoothers {
    fn curves(&self) -> Vec<error_plot::Curve> {
        let checks = &self.swept.checks;
        usual_curves(checks.has_repeats())
            .into_iter()
            .chain(checks.risk.as_ref().map(|_| TEST))
            .collect()
    }

    fn error_figure(&self, scores: &[Score], now: Option<&Score>) -> Figure {
        // A flat line misses by about the spread of y, so anything much worse can leave the frame.
        let flat = variance(&self.main.plot.data.y).sqrt();
        let y = Axis::linear("RMSE", 0.0, 1.3 * flat);
        error_plot::figure(&self.sweep, y, Some(Metric::Rmse), flat)
            .with(
                self.curves()
                    .into_iter()
                    .flat_map(|curve| curve.marks(&self.sweep, scores, now)),
            )
            .with([best_mark(
                &self.sweep,
                &Vec::from_iter(scores.iter().map(Score::held_out)),
            )])
    }

    fn freedom_figure(&self, scores: &[Score], now: Option<&Score>) -> Figure {
        let distinct = self.main.points.distinct_x().len() as f64;
        let label = "Effective degrees of freedom";
        let y = match distinct > 60.0 {
            true => Axis::log(label, 0.8, 2.0 * distinct),
            false => Axis::linear(label, 0.0, 1.15 * distinct),
        };
        let line = self.sweep.line(
            "degrees_of_freedom",
            scores.iter().map(|score| score.freedom),
            Ink::Fit,
        );
        self.sweep
            .figure("freedom", "Effective degrees of freedom", y)
            .with([Mark::horizontal_rule(distinct, Ink::Muted).label("one per point")])
            .with(self.sweep.with_dot(line, now.map(|now| now.freedom)))
    }

    /// To the three digits that are shown.
    fn best_alpha(&self) -> Option<f64> {
        let best = argmin(&Vec::from_iter(
            self.swept.finished()?.iter().map(Score::held_out),
        ))?;
        format!("{:.2e}", self.sweep.places[best]).parse().ok()
    }
}

impl Run for Smoothers {
    fn jobs(&self) -> Jobs<'_> {
        Jobs::in_turn()
            .and(4, &self.spread)
            .and(1, &self.main.careful)
            .and(4, &self.swept)
            .and(1, &self.splines)
    }

    fn scene(&self) -> Scene {
        let main = &self.main;
        let (scores, now) = (self.swept.so_far(), self.own.get());
        let now = now.as_ref();
        let mut figures =
            vec![main.figure(self.spread.marks().into_iter().chain([main.mark("fit")]))];
        match is_kernel(&main.settings) && main.settings.get(&VIEW) == View::Bumps {
            true => figures.extend(main.details().figures),
            false => figures.extend([
                self.error_figure(&scores, now),
                self.freedom_figure(&scores, now),
            ]),
        }
        let freedom = Readout::awaiting(
            "degrees_of_freedom",
            "Effective degrees of freedom",
            now.map(|now| now.freedom),
        );
        main.complete(Scene {
            figures,
            readouts: self
                .curves()
                .into_iter()
                .map(|curve| curve.readout(now))
                .chain([freedom])
                .collect(),
            formula: main.model.estimator().formula(main.points.len()),
            buttons: Vec::from_iter(
                self.best_alpha()
                    .map(|alpha| Button::new("Best alpha", [ALPHA.to(alpha)])),
            ),
            ..Scene::new(verdict::judge(self))
        })
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        self.main.predict(x)
    }

    fn downloads(&self) -> Vec<Download> {
        self.main.files()
    }
}
