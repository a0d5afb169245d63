//! The fit's errors beside those at other values of one setting, or at other numbers of points.

use super::STEPS_PER_DECADE;
use super::learning_curve::LearningCurve;
use super::settings::{AGAINST, SHOW_LOO, SHOW_TEST, SHOW_TRAIN, TOP_DEGREE};
use crate::data_settings::N;
use crate::figure::{Figure, Metric};
use crate::job::Job;
use crate::labs::Context;
use crate::labs::common::{DEGREE, MAX_DEGREE};
use crate::labs::instruments::error_plot::{
    self, Curve, ErrorRange, TEST, TRAIN, best_mark, usual_curves,
};
use crate::labs::instruments::{Checks, MainFit, Score, Scores, Sweep};
use crate::settings::{Id, Settings};
use std::rc::Rc;

/// With up to this many distinct x, the degree axis ends where the fit passes through them all.
const FEW_POINTS: usize = 20;

pub struct ErrorFigure {
    sweep: Sweep,
    along: Along,
    range: Rc<ErrorRange>,
}

enum Along {
    Setting(Rc<Scores>),
    Size(Rc<LearningCurve>),
}

impl ErrorFigure {
    pub fn new(context: &Context, fit: &MainFit, checks: &Checks) -> Self {
        let settings = &context.settings;
        let range = context
            .cache
            .reuse(fit.points.clone(), |points| ErrorRange::of(points));
        let Id(key) = settings.get(&AGAINST);
        if key == N.key {
            let curve = LearningCurve::reuse(context, fit, checks);
            return Self {
                sweep: curve.sweep(fit),
                along: Along::Size(curve),
                range,
            };
        }
        let mut sweep = Sweep::along(settings, fit.model.swept_key(key), STEPS_PER_DECADE);
        if sweep.key == DEGREE.key {
            sweep = sweep.drawn_up_to(top_degree(settings, fit.points.distinct_x().len()));
        }
        Self {
            along: Along::Setting(Scores::along(context, checks, &fit.model, &sweep)),
            sweep,
            range,
        }
    }

    pub fn job(&self) -> &dyn Job {
        match &self.along {
            Along::Setting(scores) => scores,
            Along::Size(curve) => &curve.scores,
        }
    }

    /// The axis is fitted to `usual`, which stand while the sliders move.
    pub fn draw(&self, fit: &MainFit, usual: &Scores, now: Option<&Score>) -> Figure {
        let Self {
            sweep,
            along,
            range,
        } = self;
        let noise = usual.checks.risk.as_ref().map(|risk| risk.source.noise);
        let axis = usual
            .finished()
            .map(|scores| range.suited_to(&scores, noise, sweep.key == usual.path.key));
        let y = axis.clone().unwrap_or_else(|| range.logarithmic(0.1, 40.0));
        let mut figure =
            error_plot::figure(sweep, y, Some(Metric::Rmse), range.flat).switched_by(AGAINST.key);
        figure
            .pick
            .x
            .take_if(|key| *key == N.key && fit.plot.data.source.is_none());
        if axis.is_none() {
            return figure;
        }
        let scores = match along {
            Along::Setting(scores) => scores.so_far(),
            Along::Size(curve) => curve.medians(),
        };
        let is_learning_curve = matches!(along, Along::Size(_));
        let curves = usual_curves(usual.checks.has_repeats() && !is_learning_curve);
        for curve in curves.into_iter().chain(noise.map(|_| TEST)) {
            let [mut line, dot] = curve.marks(sweep, &scores, now);
            // The dot is that of the points on show, and the line is that of other samples.
            line.via.take_if(|_| is_learning_curve);
            match is_shown(curve, &fit.settings) {
                true => figure.marks.extend([line, dot]),
                false => figure.marks.push(line.switched_off()),
            }
        }
        let has_best = !is_learning_curve && fit.settings.get(&SHOW_LOO);
        figure.with(
            has_best.then(|| best_mark(sweep, &Vec::from_iter(scores.iter().map(Score::held_out)))),
        )
    }
}

fn is_shown(curve: Curve, settings: &Settings) -> bool {
    settings.get(match curve.id {
        id if id == TRAIN.id => &SHOW_TRAIN,
        id if id == TEST.id => &SHOW_TEST,
        _ => &SHOW_LOO,
    })
}

fn top_degree(settings: &Settings, distinct_x: usize) -> f64 {
    let exact = distinct_x.saturating_sub(1).max(3);
    match settings.get(&TOP_DEGREE) {
        Some(top) => top.round(),
        None if distinct_x <= FEW_POINTS && settings.get(&DEGREE) <= exact => exact as f64,
        None => MAX_DEGREE as f64,
    }
}
