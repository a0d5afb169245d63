//! The view of every weight against alpha, under the ridge penalty and under the lasso's.

use super::fit::{Features, Fit};
use super::path_figures::{NAMED_WEIGHTS, path_figure};
use super::verdict::LassoVerdict;
use crate::figure::number::latex;
use crate::figure::{Figure, Ink, Values};
use crate::job::{Each, Jobs, Step, Task};
use crate::labs::common::{ALPHA, DEGREE};
use crate::labs::instruments::Sweep;
use crate::labs::{Button, Context, Readout, Run, Scene, Term};
use overfit_math::design::{LassoPath, monomial_values};
use overfit_math::double_double::DoubleDouble;
use std::cell::RefCell;
use std::rc::Rc;

const STEPS_PER_DECADE: usize = 8;
const KINKS_PER_SLICE: usize = 16;

struct Paths {
    ridge: Each<Vec<f64>>,
    /// Shown as far as `following` has got.
    lasso: Rc<RefCell<LassoPath>>,
    following: Task<()>,
}

impl Paths {
    fn new((features, alphas): &(Features, Values)) -> Self {
        let lasso = Rc::new(RefCell::new(LassoPath::new(features.design())));
        let (path, stops) = (lasso.clone(), alphas.clone());
        let following = Task::in_slices(move || {
            let mut path = path.borrow_mut();
            for _ in 0..KINKS_PER_SLICE {
                if path.is_finished() {
                    return Step::Done(());
                }
                path.advance();
            }
            Step::At(
                stops
                    .iter()
                    .filter(|&&alpha| alpha >= path.reached())
                    .count() as f64
                    / stops.len() as f64,
            )
        });
        let (features, alphas) = (features.clone(), alphas.clone());
        let ridge = Each::new(alphas.len(), move |index| {
            Task::ready(features.ridge_weights(alphas[index]))
        });
        Self {
            ridge,
            lasso,
            following,
        }
    }

    fn lasso_weights(&self, alpha: f64) -> Option<Vec<f64>> {
        let weights = self.lasso.borrow().weights(alpha)?;
        Some(weights.into_iter().map(DoubleDouble::rounded).collect())
    }

    fn lasso_figure(&self, fit: &Fit, sweep: &Sweep, now: Option<&[f64]>) -> Figure {
        let alphas = sweep.places.iter();
        let path: Vec<_> = alphas.map(|&alpha| self.lasso_weights(alpha)).collect();
        let line = |j: usize| -> Values {
            let weight = |known: &Option<Vec<f64>>| known.as_ref().map_or(f64::NAN, |all| all[j]);
            path.iter().map(weight).collect()
        };
        path_figure("lasso-path", "Lasso weights", fit, sweep, &line, now)
    }

    fn ridge_figure(&self, fit: &Fit, sweep: &Sweep, now: &[f64]) -> Figure {
        let line = |j: usize| sweep.padded(self.ridge.results().iter().map(|weights| weights[j]));
        path_figure("ridge-path", "Ridge weights", fit, sweep, &line, Some(now))
    }
}

pub struct PathsView {
    fit: Fit,
    sweep: Sweep,
    paths: Rc<Paths>,
}

impl PathsView {
    pub fn new(context: &Context, fit: Fit) -> Self {
        let sweep = Sweep::along(&context.settings, ALPHA.key, STEPS_PER_DECADE);
        Self {
            paths: context
                .cache
                .reuse((fit.features.clone(), sweep.places.clone()), Paths::new),
            sweep,
            fit,
        }
    }

    fn lasso_values(&self, x: &[f64]) -> Option<Vec<f64>> {
        let weights = self.paths.lasso.borrow().weights(self.fit.alpha)?;
        Some(monomial_values(&weights, self.fit.main.points.scale, x))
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
        let fitted = self.lasso_values(&fit.main.plot.data.x);
        let lasso_error = fitted
            .map(|fitted| fit.training_rmse_of(&fitted))
            .or(undefined);
        vec![
            Readout::awaiting("lasso_nonzero", "Non-zero lasso weights", lasso_in_use),
            Readout::new("ridge_nonzero", "Non-zero ridge weights", in_use(ridge)),
            Readout::awaiting("lasso_rmse", "Lasso training RMSE", lasso_error).ink(Ink::Reference),
            Readout::new("train_rmse", "Ridge training RMSE", fit.training_rmse()).ink(Ink::Fit),
        ]
    }
}

impl Run for PathsView {
    fn jobs(&self) -> Jobs<'_> {
        self.fit.after(
            Jobs::in_turn()
                .and(6, &self.paths.ridge)
                .and(6, &self.paths.following),
        )
    }

    fn scene(&self) -> Scene {
        let fit = &self.fit;
        let paths = &self.paths;
        let ridge = fit.features.ridge_weights(fit.alpha);
        let lasso = paths.lasso_weights(fit.alpha);
        let verdict =
            LassoVerdict::of(&ridge, lasso.as_deref(), paths.lasso.borrow().is_finished());
        let rival = self.lasso_values(&fit.main.plot.grid).map(|values| {
            fit.main
                .plot
                .curve("lasso", values, Ink::Reference)
                .label("lasso")
        });
        let fewer = (fit.features.degree >= NAMED_WEIGHTS)
            .then(|| Button::new("Only eight weights", [DEGREE.to(NAMED_WEIGHTS - 1)]));
        fit.main.complete(Scene {
            figures: vec![
                paths.lasso_figure(fit, &self.sweep, lasso.as_deref()),
                paths.ridge_figure(fit, &self.sweep, &ridge),
                fit.figure("ridge", rival),
            ],
            readouts: self.readouts(&ridge, lasso.as_deref(), verdict),
            formula: formula(fit),
            buttons: fewer.into_iter().collect(),
            ..Scene::new(verdict)
        })
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        self.fit.main.predict(x)
    }
}

fn formula(fit: &Fit) -> Vec<Term> {
    let alpha = latex(fit.alpha);
    let first = u8::from(fit.features.free_intercept);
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
