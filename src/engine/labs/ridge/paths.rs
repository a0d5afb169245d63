//! The view of every weight against alpha, under the ridge penalty and under the lasso's.

use super::fit::{Fit, Model};
use super::path_figures::{NAMED_WEIGHTS, path_figure};
use super::verdict::LassoVerdict;
use crate::figure::number::latex;
use crate::figure::{Figure, Ink, Values};
use crate::labs::common::{AlphaSweep, DEGREE};
use crate::labs::{Button, Context, Readout, Run, Scene, Shared, Term};
use overfit_math::design::{LassoPath, monomial_values};
use overfit_math::double_double::DoubleDouble;
use overfit_math::polynomial::Sample;

const KINKS_PER_SLICE: usize = 16;

struct Paths {
    model: Model,
    sample: Sample,
    ridge: AlphaSweep<Vec<f64>>,
    lasso: LassoPath,
}

impl Paths {
    fn new(model: &Model) -> Self {
        Self {
            model: model.clone(),
            sample: model.points().all(),
            ridge: AlphaSweep::default(),
            lasso: LassoPath::new(model.design()),
        }
    }

    fn progress(&self) -> f64 {
        let alphas = &self.ridge.alphas;
        let passed = alphas
            .iter()
            .filter(|&&alpha| alpha >= self.lasso.reached());
        let lasso = if self.lasso.is_finished() {
            1.0
        } else {
            passed.count() as f64 / alphas.len() as f64
        };
        (self.ridge.progress() + lasso) / 2.0
    }

    fn advance(&mut self) {
        if let Some(alpha) = self.ridge.next_alpha() {
            let fit = self
                .sample
                .fit(self.model.degree, self.model.penalty(alpha));
            self.ridge.push(fit.weights());
        }
        for _ in 0..KINKS_PER_SLICE {
            if !self.lasso.is_finished() {
                self.lasso.advance();
            }
        }
    }

    fn lasso_weights(&self, alpha: f64) -> Option<Vec<f64>> {
        let weights = self.lasso.weights(alpha)?;
        Some(weights.into_iter().map(DoubleDouble::rounded).collect())
    }

    fn lasso_figure(&self, fit: &Fit, now: Option<&[f64]>) -> Figure {
        let alphas = self.ridge.alphas.iter();
        let path: Vec<_> = alphas.map(|&alpha| self.lasso_weights(alpha)).collect();
        let line = |j: usize| -> Values {
            let weight = |known: &Option<Vec<f64>>| known.as_ref().map_or(f64::NAN, |all| all[j]);
            path.iter().map(weight).collect()
        };
        path_figure("lasso-path", "Lasso weights", fit, &self.ridge, &line, now)
    }

    fn ridge_figure(&self, fit: &Fit, now: &[f64]) -> Figure {
        let line = |j: usize| self.ridge.values(|weights| weights[j]);
        path_figure(
            "ridge-path",
            "Ridge weights",
            fit,
            &self.ridge,
            &line,
            Some(now),
        )
    }
}

pub struct PathsView {
    fit: Fit,
    paths: Shared<Paths>,
}

impl PathsView {
    pub fn new(context: &Context, fit: Fit) -> Self {
        Self {
            paths: context.cache.reuse(fit.model.clone(), Paths::new),
            fit,
        }
    }

    fn lasso_values(&self, x: &[f64]) -> Option<Vec<f64>> {
        let weights = self.paths.borrow().lasso.weights(self.fit.alpha)?;
        Some(monomial_values(&weights, self.fit.points.scale, x))
    }

    fn readouts(
        &self,
        ridge: &[f64],
        lasso: Option<&[f64]>,
        verdict: LassoVerdict,
    ) -> Vec<Readout> {
        let fit = &self.fit;
        let in_use =
            |weights: &[f64]| weights.iter().filter(|&&weight| weight != 0.0).count() as f64;
        let undefined = (verdict == LassoVerdict::Stalled).then_some(f64::NAN);
        let lasso_in_use = lasso.map(in_use).or(undefined);
        let fitted = self.lasso_values(&fit.model.data.x);
        let lasso_error = fitted
            .map(|fitted| fit.training_rmse_of(&fitted))
            .or(undefined);
        vec![
            Readout::awaiting("lasso_nonzero", "Lasso weights in use", lasso_in_use),
            Readout::new("ridge_nonzero", "Ridge weights in use", in_use(ridge)),
            Readout::awaiting("lasso_rmse", "Lasso training RMSE", lasso_error).ink(Ink::Reference),
            Readout::new("train_rmse", "Ridge training RMSE", fit.training_rmse()).ink(Ink::Fit),
        ]
    }
}

impl Run for PathsView {
    fn progress(&self) -> f64 {
        (self.fit.progress() + 3.0 * self.paths.borrow().progress()) / 4.0
    }

    fn advance(&mut self) {
        let mut paths = self.paths.borrow_mut();
        if paths.progress() < 1.0 {
            paths.advance();
        } else {
            self.fit.advance();
        }
    }

    fn scene(&self) -> Scene {
        let fit = &self.fit;
        let paths = self.paths.borrow();
        let ridge = fit.polynomial.weights();
        let lasso = paths.lasso_weights(fit.alpha);
        let verdict = LassoVerdict::of(&ridge, lasso.as_deref(), paths.lasso.is_finished());
        let rival = self.lasso_values(&fit.plot.grid).map(|values| {
            fit.plot
                .curve("lasso", values, Ink::Reference)
                .label("lasso")
        });
        let fewer = (fit.model.degree >= NAMED_WEIGHTS)
            .then(|| Button::new("Only eight weights", [DEGREE.to(NAMED_WEIGHTS - 1)]));
        Scene {
            figures: vec![
                paths.lasso_figure(fit, lasso.as_deref()),
                paths.ridge_figure(fit, &ridge),
                fit.figure("ridge", rival),
            ],
            readouts: self.readouts(&ridge, lasso.as_deref(), verdict),
            formula: formula(fit),
            warnings: fit.warnings.clone(),
            buttons: fewer.into_iter().collect(),
            data: Some(fit.model.data.clone()),
            ..Scene::new(verdict)
        }
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.fit.polynomial.values(x))
    }
}

fn formula(fit: &Fit) -> Vec<Term> {
    let alpha = latex(fit.alpha);
    let first = u8::from(fit.model.free_intercept);
    let objective = |name: &str, cost: &str| {
        Term::new(format!(
            r"\text{{{name}:}} \; \|y - \Phi w\|^2 + {alpha} \sum_{{j \ge {first}}} {cost}"
        ))
    };
    vec![
        objective("lasso", r"|w_j|, \quad").ink(Ink::Reference),
        objective("ridge", "w_j^2").ink(Ink::Fit),
    ]
}
