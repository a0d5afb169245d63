//! The view of the eigenvalues, beside the fit.

use super::fit::Fit;
use super::settings::NAIVE;
use super::verdict::{NaiveVerdict, SpectrumVerdict};
use crate::figure::number::latex;
use crate::figure::{Axis, Dash, Figure, Ink, Mark, Symbol, Ticks, Values};
use crate::job::Jobs;
use crate::labs::common::{ALPHA, MAX_DEGREE};
use crate::labs::{Context, Readout, Run, Scene, Term};
use overfit_math::design::{Design, Spectrum, naive_weights};
use overfit_math::polynomial::Points;
use overfit_math::vector::horner;
use std::rc::Rc;

pub struct SpectrumView {
    fit: Fit,
    spectrum: Rc<Spectrum>,
    eigenvalue_axis: Rc<Axis>,
    naive: Naive,
}

/// The solver that takes the normal equations as they are written.
enum Naive {
    Off,
    BrokenDown,
    Weights(Vec<f64>),
}

/// Holds the eigenvalues of every degree, so that it stands still.
fn eigenvalue_axis(points: &Rc<Points>) -> Axis {
    // Each column lowers the least eigenvalue until the rank is full, and raises it after that.
    let worst_degree = MAX_DEGREE.min(points.distinct_x().len() - 1);
    let eigenvalues = Spectrum::of(&Design::new(&points.all(), worst_degree, false)).eigenvalues;
    let least = eigenvalues.last().map_or(0.0, |least| least / 10.0);
    Axis::log_with_zero("Eigenvalue", least.clamp(1e-60, 1e-13), 1e7)
}

impl SpectrumView {
    pub fn new(context: &Context, fit: Fit) -> Self {
        let model = &fit.features;
        let naive = if context.settings.get(&NAIVE) {
            naive_weights(
                &fit.main.points.all(),
                model.degree,
                model.penalty(fit.alpha),
            )
            .map_or(Naive::BrokenDown, Naive::Weights)
        } else {
            Naive::Off
        };
        let cache = context.cache;
        Self {
            spectrum: cache.reuse(model.clone(), |model| Spectrum::of(&model.design())),
            eigenvalue_axis: cache.reuse(model.points.clone(), eigenvalue_axis),
            naive,
            fit,
        }
    }

    fn shows_naive(&self) -> bool {
        !matches!(self.naive, Naive::Off)
    }

    fn naive_values(&self, x: &[f64]) -> Option<Vec<f64>> {
        let Naive::Weights(weights) = &self.naive else {
            return None;
        };
        let scale = self.fit.main.points.scale;
        Some(x.iter().map(|&x| horner(weights, scale.z(x))).collect())
    }

    fn readouts(&self, spectrum: &Spectrum) -> Vec<Readout> {
        let fit = &self.fit;
        let comparison = if self.shows_naive() {
            let fitted = self.naive_values(&fit.main.plot.data.x);
            let error = fitted.map_or(f64::NAN, |fitted| fit.training_rmse_of(&fitted));
            Readout::new("naive_rmse", "Naive training RMSE", error).ink(Ink::Highlight)
        } else {
            Readout::new(
                "plain_condition",
                "Condition number at alpha 0",
                spectrum.condition(0.0),
            )
        };
        let freedom = spectrum.degrees_of_freedom(fit.alpha);
        vec![
            Readout::new(
                "condition",
                "Condition number",
                spectrum.condition(fit.alpha),
            ),
            comparison,
            Readout::new(
                "degrees_of_freedom",
                "Effective degrees of freedom",
                freedom,
            ),
            Readout::new("train_rmse", "Training RMSE", fit.training_rmse()).ink(Ink::Train),
        ]
    }

    fn figure(&self, plain: &[f64]) -> Figure {
        let alpha = self.fit.alpha;
        let places: Values = (1..=plain.len()).map(|place| place as f64).collect();
        let lifted: Values = plain.iter().map(|value| value + alpha).collect();
        let lifts = places
            .iter()
            .zip(plain)
            .map(|(&place, &value)| [(place, value), (place, value + alpha)]);
        let mut marks = vec![Mark::segments(lifts, Ink::Fit).opacity(0.35)];
        if alpha > 0.0 {
            marks.push(Mark::horizontal_rule(alpha, Ink::Fit).label("alpha"));
        }
        if let Some(greatest) = lifted.first().filter(|_| self.shows_naive()) {
            let rule = Mark::horizontal_rule(f64::EPSILON * greatest, Ink::Highlight);
            marks.push(rule.dash(Dash::Dashed).label("rounding error"));
        }
        let matrix = if self.fit.features.free_intercept {
            "centred ΦᵀΦ"
        } else {
            "ΦᵀΦ"
        };
        marks.extend([
            Mark::points("plain", places.clone(), plain, Ink::Data)
                .symbol(Symbol::Ring)
                .weight(1.2)
                .label(matrix),
            Mark::points("regularised", places, lifted, Ink::Fit).label(format!("{matrix} + αI")),
        ]);
        let x = Axis::linear(
            "Eigenvector, largest eigenvalue first",
            0.0,
            MAX_DEGREE as f64 + 2.0,
        );
        let y = Axis::clone(&self.eigenvalue_axis);
        Figure::new("spectrum", "Eigenvalues", x.ticks(Ticks::Whole), y)
            .with(marks)
            .pick_y(ALPHA.key)
    }
}

impl Run for SpectrumView {
    fn jobs(&self) -> Jobs<'_> {
        self.fit.after(Jobs::in_turn())
    }

    fn scene(&self) -> Scene {
        let fit = &self.fit;
        let spectrum = &*self.spectrum;
        let naive = self.naive_values(&fit.main.plot.grid);
        let judged = if self.shows_naive() {
            Scene::new(NaiveVerdict::of(fit, spectrum, naive.as_deref()))
        } else {
            Scene::new(SpectrumVerdict::of(fit, spectrum))
        };
        let rival = naive.map(|values| {
            let curve = fit.main.plot.curve("naive", values, Ink::Highlight);
            curve.dash(Dash::Dashed).label("naive")
        });
        fit.main.complete(Scene {
            figures: vec![self.figure(&spectrum.eigenvalues), fit.figure("fit", rival)],
            readouts: self.readouts(spectrum),
            formula: formula(fit),
            ..judged
        })
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        self.fit.main.predict(x)
    }
}

fn formula(fit: &Fit) -> Vec<Term> {
    let alpha = latex(fit.alpha);
    let is_centred = fit.features.free_intercept;
    let phi = if is_centred { r"\Phi_c" } else { r"\Phi" };
    let intercept = if is_centred { "1 + " } else { "" };
    let lift = if fit.alpha > 0.0 {
        format!(r" + {alpha} \, I")
    } else {
        String::new()
    };
    let freedom = if fit.alpha > 0.0 {
        format!(r"\sum_j d_j^2 / (d_j^2 + {alpha})")
    } else {
        format!(r"\text{{rank}} \, {phi}")
    };
    vec![
        Term::new(format!(
            r"({phi}^\top {phi}{lift}) \, w = {phi}^\top y, \quad"
        ))
        .ink(Ink::Fit),
        Term::new(format!(
            r"\text{{degrees of freedom}} = {intercept}{freedom}"
        )),
    ]
}
