//! One fit, and the work on it that outlasts a change of setting.

use super::axes::{error_axis, limit_plot};
use super::bootstrap::{Bootstrap, BootstrapPlan};
use super::errors::{ErrorsByDegree, ErrorsPlan};
use super::search::{Search, SearchPlan};
use super::settings::{AGAINST, Against, POWERS, Powers, RESAMPLE, RESIDUALS, UNSEEN};
use super::sweep::{Errors, Sweep, SweepPlan, Varied, points_of};
use super::test_error::{TestErrors, TestPlan};
use crate::data::Source;
use crate::data_settings::NOISE;
use crate::figure::Axis;
use crate::labs::common::{BOOTSTRAPS, DataPlot, MOST_ROWS_CHECKED_AT_ONCE, Model, rmse_axis};
use crate::labs::{Context, Shared, Warning};
use crate::settings::Settings;
use overfit_math::polynomial::{CheckedFit, Points, Polynomial};
use overfit_math::scaling::UnitScale;
use std::cell::OnceCell;
use std::rc::Rc;

/// Powers of x are all but parallel once the centre of x is this many half spans from 0.
const FAR_FROM_ZERO: f64 = 2.0;

pub struct Fit {
    pub plot: DataPlot,
    pub points: Rc<Points>,
    pub settings: Settings,
    pub model: Model,
    pub errors: Shared<ErrorsByDegree>,
    pub bootstrap: Shared<Bootstrap>,
    pub search: Shared<Search>,
    /// Where the truth is known.
    pub test: Option<Shared<TestErrors>>,
    /// Where the error figure is not against degree.
    pub sweep: Option<Shared<Sweep>>,
    /// Counts from 0.
    pub singled_out: Option<usize>,
    pub shows_residuals: bool,
    wide_errors: (f64, f64),
    about_limits: Vec<Warning>,
    unchecked: OnceCell<Polynomial>,
    checked: OnceCell<CheckedFit>,
}

impl Fit {
    pub fn new(context: &Context) -> Self {
        let Context {
            settings,
            data,
            cache,
        } = context;
        let model = Model::read(settings);
        let mut plot = DataPlot::with_unseen(data, settings.get(&UNSEEN));
        let about_limits = limit_plot(&mut plot, settings);
        let points = Rc::new(points_of(data, settings.get(&POWERS)));
        let source = data.truth().map(|truth| Source {
            truth,
            noise: settings.get(&NOISE),
            evenly_spaced: false,
        });
        let test = source.clone().map(|source| TestPlan {
            points: points.clone(),
            penalty: model.penalty,
            source,
        });
        let errors = ErrorsPlan {
            points: points.clone(),
            penalty: model.penalty,
        };
        let bootstrap = BootstrapPlan {
            points: points.clone(),
            grid: plot.grid.clone(),
            model,
            seed: context.seed(),
        };
        let bootstrap = cache.reuse(bootstrap, Bootstrap::new);
        bootstrap.borrow_mut().want(settings.get(&BOOTSTRAPS));
        let search = SearchPlan {
            points: points.clone(),
            free_intercept: model.penalty.free_intercept,
        };
        Self {
            plot,
            points,
            settings: settings.clone(),
            model,
            errors: cache.reuse(errors, ErrorsByDegree::new),
            bootstrap,
            search: cache.reuse(search, Search::new),
            test: test.map(|plan| cache.reuse(plan, TestErrors::new)),
            sweep: sweep_plan(context, source).map(|plan| cache.reuse(plan, Sweep::new)),
            wide_errors: rmse_axis("", data).range,
            about_limits,
            singled_out: settings.get(&RESAMPLE).checked_sub(1),
            shows_residuals: settings.get(&RESIDUALS),
            unchecked: OnceCell::new(),
            checked: OnceCell::new(),
        }
    }

    pub fn is_checked(&self) -> bool {
        self.checked.get().is_some()
    }

    pub fn checked(&self) -> &CheckedFit {
        let Model { degree, penalty } = self.model;
        self.checked
            .get_or_init(|| self.points.checked_fit(degree, penalty, &self.plot.grid))
    }

    /// The curve to draw now, which for a large table may still await its check.
    pub fn polynomial(&self) -> &Polynomial {
        if self.is_checked() || self.points.len() <= MOST_ROWS_CHECKED_AT_ONCE {
            &self.checked().polynomial
        } else {
            self.unchecked
                .get_or_init(|| self.model.fit(&self.points.all()))
        }
    }

    /// The errors at each degree, once they and what their axis depends on are in.
    pub fn by_degree(&self) -> Option<Vec<Errors>> {
        self.search.borrow().unpenalised()?;
        let scored = self.errors.borrow().finished()?;
        let test = self.test.as_ref().map(|test| test.borrow());
        let errors = scored.iter().enumerate().map(|(degree, scored)| Errors {
            train: scored.train,
            loo: scored.loo,
            test: test
                .as_ref()
                .map_or(f64::NAN, |test| test.by_degree()[degree]),
        });
        Some(errors.collect())
    }

    pub fn error_axis(&self) -> (Axis, Option<Warning>) {
        let noise = self
            .test
            .as_ref()
            .map(|test| test.borrow().risk.source.noise);
        error_axis(
            &self.settings,
            self.wide_errors,
            self.search.borrow().unpenalised(),
            noise,
        )
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let UnitScale { centre, half_span } = UnitScale::of(self.points.distinct_x());
        let is_ill_scaled =
            self.settings.get(&POWERS) == Powers::X && centre.abs() > FAR_FROM_ZERO * half_span;
        let mut warnings = Vec::from_iter(self.checked.get().and_then(Warning::about_rounding));
        warnings.extend(is_ill_scaled.then_some(Warning::PowersFarFromZero));
        warnings.extend(self.about_limits.iter().cloned());
        warnings.extend(self.error_axis().1);
        warnings
    }
}

fn sweep_plan(context: &Context, source: Option<Source>) -> Option<SweepPlan> {
    let mut model = Model::read(&context.settings);
    let data = context.data.clone();
    let seed = context.seed();
    let varied = match (context.settings.get(&AGAINST), data.source.clone()) {
        (Against::Degree, _) => return None,
        (Against::Alpha, _) => {
            model.penalty.alpha = 0.0;
            Varied::Alpha(data)
        }
        (Against::N, Some(source)) => Varied::Draws { source, seed },
        (Against::N, None) => Varied::Rows { data, seed },
    };
    Some(SweepPlan {
        varied,
        model,
        powers: context.settings.get(&POWERS),
        source,
    })
}
