//! Penalising the function: smoothing splines and kernel ridge regression.

mod formula;
mod kernel_figures;
mod settings;
mod smoother;
mod sweep_figures;
#[cfg(test)]
mod tests;
mod verdict;

use super::common::kernels::MOST_KERNEL_ROWS;
use super::common::{ALPHA, BOOTSTRAPS, Spread, resampling_label, subsample};
use super::{Button, Context, Lab, Part, Readout, Run, Scene, Shared, Warning};
use crate::data_settings::{DATA, N, NOISE, SPACING};
use crate::figure::{Figure, Ink, Values};
use overfit_math::random::resample;
use overfit_math::smoothing::Score;
use settings::{KERNEL, KERNEL_DEGREE, LENGTH, MODEL, NU, OFFSET, Offset, VIEW, View};
use smoother::{Fitted, Recipe, Smoother};
use verdict::Best;

pub static LAB: Lab = Lab {
    id: "smoothers",
    title: "Splines and kernels",
    summary: "Penalise the roughness of the curve itself, with a smoothing spline or a bump on every point.",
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
        &OFFSET,
    ],
    reseed: resampling_label,
    start,
};

#[derive(PartialEq)]
struct Resampling {
    recipe: Recipe,
    alpha: f64,
    grid: Values,
    seed: u32,
}

struct Smoothers {
    smoother: Shared<Smoother>,
    spread: Shared<Spread>,
    view: View,
    warning: Option<Warning>,
    seed: u32,
    alpha: f64,
    fitted: Fitted,
    /// On the plot's grid.
    curve: Values,
    score: Score,
}

fn start(context: &Context) -> Box<dyn Run> {
    let settings = &context.settings;
    let seed = context.seed();
    let alpha = settings.get(&ALPHA);
    let kernel = settings::kernel(settings);
    let most_rows = kernel.map_or(usize::MAX, |_| MOST_KERNEL_ROWS);
    let (data, warning) = subsample(&context.data, most_rows, seed);
    let recipe = Recipe {
        data,
        kernel,
        centred: settings.get(&OFFSET) == Offset::Mean,
    };
    let shared = context.cache.reuse(recipe.clone(), Smoother::new);
    let smoother = shared.borrow();
    let fitted = smoother.fit(smoother.points.all(), alpha);
    let resampling = Resampling {
        recipe,
        alpha,
        grid: smoother.plot.grid.clone(),
        seed,
    };
    let spread = context
        .cache
        .reuse(resampling, |key| Spread::new(key.grid.clone()));
    spread.borrow_mut().want(settings.get(&BOOTSTRAPS));
    Box::new(Smoothers {
        smoother: shared.clone(),
        spread,
        view: settings.get(&VIEW),
        curve: smoother.curve(&fitted).into(),
        score: smoother.score(&fitted),
        warning,
        seed,
        alpha,
        fitted,
    })
}

impl Smoothers {
    fn figures(&self, smoother: &Smoother) -> Vec<Figure> {
        let plot = &smoother.plot;
        let mut marks = self.spread.borrow().marks();
        marks.push(plot.fit(self.curve.clone(), "fit"));
        let fit_figure = plot.figure("fit", "The fit", marks);
        match (&self.fitted, self.view) {
            (Fitted::Kernel(kernels, fit), View::Bumps) => vec![
                fit_figure,
                kernel_figures::bumps(plot, kernels, fit, &self.curve),
                kernel_figures::matrix(&kernels.ridge),
            ],
            _ => vec![
                fit_figure,
                sweep_figures::error(smoother, self.alpha, self.score),
                sweep_figures::freedom(smoother, self.alpha, self.score),
            ],
        }
    }
}

impl Run for Smoothers {
    fn progress(&self) -> f64 {
        (self.smoother.borrow().sweep.progress() + self.spread.borrow().progress()) / 2.0
    }

    fn advance(&mut self) {
        let mut smoother = self.smoother.borrow_mut();
        let mut spread = self.spread.borrow_mut();
        if let Some(k) = spread.next() {
            let points = &smoother.points;
            let sample = points.sample(&resample(self.seed, k, points.len()));
            spread.push(smoother.curve(&smoother.fit(sample, self.alpha)));
        }
        smoother.advance();
    }

    fn scene(&self) -> Scene {
        let smoother = &*self.smoother.borrow();
        let score = self.score;
        let stand_in = self.fitted.stand_in().map(|used| Warning::AlphaStandsIn {
            used,
            asked: self.alpha,
        });
        let best = Best::of(smoother).map(|best| Button::new("Best alpha", [ALPHA.to(best.alpha)]));
        Scene {
            figures: self.figures(smoother),
            readouts: vec![
                Readout::new("train_rmse", "Training RMSE", score.train_rmse).ink(Ink::Train),
                Readout::new("loo_rmse", "Leave-one-out RMSE", score.loo_rmse).ink(Ink::Test),
                Readout::new(
                    "degrees_of_freedom",
                    "Degrees of freedom",
                    score.degrees_of_freedom,
                ),
            ],
            formula: formula::formula(&self.fitted, self.alpha),
            warnings: self.warning.iter().cloned().chain(stand_in).collect(),
            buttons: best.into_iter().collect(),
            data: Some(smoother.plot.data.clone()),
            ..Scene::new(verdict::judge(smoother, self.alpha, score))
        }
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.fitted.values(x))
    }
}
