//! Polynomial ridge regression.

mod weights;

use super::{Details, Estimator, Fitted, LeaveOut, ModelKind, Refitter, Search, View};
use crate::figure::Ink;
use crate::figure::number::{brief, latex};
use crate::labs::common::known_truth::TrueRisk;
use crate::labs::common::{ALPHA, DEGREE, INTERCEPT, penalty};
use crate::labs::{Download, Term, Warning};
use crate::settings::{Choice, Place, Setting, Settings};
use overfit_math::polynomial::{
    self, Fits, LeaveOneOut, Penalty, Points, Polynomial, Residuals, Sample,
};
use overfit_math::scaling::UnitScale;
use std::rc::Rc;

/// Powers of x are all but parallel once the centre of x is this many half spans from 0.
const FAR_FROM_ZERO: f64 = 2.0;

pub static POLYNOMIAL: ModelKind = ModelKind {
    id: "polynomial",
    label: "Polynomial",
    settings: &[&DEGREE, &ALPHA],
    options: &[&INTERCEPT, &POWERS],
    figure_settings: &[&WEIGHTS],
    is_nested: true,
    is_smooth: true,
    is_linear: true,
    most_rows: usize::MAX,
    search: Some(Search {
        key: "alpha",
        // From coarse to fine, so that a search cut short still spans the slider.
        values: &[
            1e-3, 1.0, 1e-6, 100.0, 1e-9, 0.1, 0.01, 1e-4, 10.0, 1e-5, 1e-7, 1e-8, 1e-10, 1e-11,
            1e-12, 1e3, 1e4, 0.3, 3.0, 0.03, 3e-3, 3e-4, 3e-5, 3e-6, 3e-7, 3e-8, 3e-9, 3e-10,
            3e-11, 3e-12, 30.0, 300.0,
        ],
        most_rows_visited: 100_000,
    }),
    name: |settings| match (settings.get(&DEGREE), settings.get(&ALPHA)) {
        (degree, 0.0) => format!("degree {degree}"),
        (degree, alpha) => format!("degree {degree} at alpha {alpha}", alpha = brief(alpha)),
    },
    estimator: |settings| Box::new(Ridge::read(settings)),
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Powers {
    Z,
    X,
}

impl Choice for Powers {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Z, "z", "z, from −1 to 1"),
        (Self::X, "x", "x, as it is"),
    ];
}

pub const POWERS: Setting<Powers> = Setting::choice("powers", "Powers of")
    .place(Place::More)
    .seldom_set()
    .help("What the weights multiply: powers of x rescaled to z, or of x itself. The penalty is on those weights.");

const WEIGHTS: Setting<bool> = Setting::switch("weights", "Weights")
    .place(Place::More)
    .presentation()
    .help("Shows the weights as bars and as a table, with a column for each pin.");

#[derive(Clone, Copy)]
struct Ridge {
    degree: usize,
    penalty: Penalty,
    powers: Powers,
}

impl Ridge {
    fn read(settings: &Settings) -> Self {
        Self {
            degree: settings.get(&DEGREE),
            penalty: penalty(settings),
            powers: settings.get(&POWERS),
        }
    }

    fn scale(self, usual: UnitScale) -> UnitScale {
        match self.powers {
            Powers::Z => usual,
            Powers::X => UnitScale::IDENTITY,
        }
    }

    fn scaled(self, points: &Points) -> Points {
        let mut points = points.clone();
        points.scale = self.scale(points.scale);
        points
    }

    fn fit_sample(self, mut sample: Sample, penalty: Penalty) -> Box<dyn Fitted> {
        sample.scale = self.scale(sample.scale);
        let fits = Fits::new(&sample, self.degree, penalty);
        Box::new(Fit {
            ridge: self,
            polynomial: fits.polynomial(self.degree),
            lower: Some(fits),
            rounding: None,
        })
    }
}

impl Estimator for Ridge {
    fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted> {
        self.fit_sample(points.sample(rows), self.penalty)
    }

    fn fit_to_show(&self, points: &Points, grid: &[f64]) -> Box<dyn Fitted> {
        let checked = self
            .scaled(points)
            .checked_fit(self.degree, self.penalty, grid);
        let rounding = Warning::about_rounding(&checked);
        Box::new(Fit {
            ridge: *self,
            polynomial: checked.polynomial,
            lower: None,
            rounding,
        })
    }

    fn refitter(&self, points: &Rc<Points>, grid: &[f64]) -> Option<Refitter> {
        let points = self.scaled(points);
        let refitter = polynomial::Refitter::new(&points, self.degree, self.penalty, grid);
        Some(Box::new(move |rows| refitter.curve(&points.sample(rows))))
    }

    fn leave_out(&self, points: &Points, degrees: &[usize]) -> Option<Box<dyn LeaveOut>> {
        let all = LeaveOneOut::new(self.scaled(points), self.degree, self.penalty);
        Some(Box::new(LeftOut {
            all,
            degrees: degrees.to_vec(),
        }))
    }

    fn fit_to_truth(&self, risk: &TrueRisk) -> Option<Box<dyn Fitted>> {
        let population = Sample {
            scale: risk.source.truth.scale(),
            x: risk.average.x.clone(),
            count: risk.average.weights.clone(),
            mean: risk.truth.clone(),
        };
        Some(self.fit_sample(population, Penalty::NONE))
    }

    fn free_weights(&self) -> usize {
        if self.penalty.alpha > 0.0 {
            0
        } else {
            self.degree + 1
        }
    }

    fn formula(&self, rows: usize) -> Vec<Term> {
        let degree = self.degree;
        let sum = match degree {
            0 => "w_0".into(),
            1 => "w_0 + w_1 z".into(),
            2 => "w_0 + w_1 z + w_2 z^2".into(),
            3 => "w_0 + w_1 z + w_2 z^2 + w_3 z^3".into(),
            _ => format!(r"w_0 + w_1 z + \dots + w_{{{degree}}} z^{{{degree}}}"),
        };
        let mut terms = vec![
            Term::new(format!("f(x) = {}", sum.replace('z', self.powers.id()))).ink(Ink::Fit),
            Term::new(format!(
                r"\text{{minimising}} \; \sum_{{i=1}}^{{{rows}}} (y_i - f(x_i))^2"
            )),
        ];
        let first = usize::from(self.penalty.free_intercept);
        if self.penalty.alpha > 0.0 && first <= degree {
            let alpha = latex(self.penalty.alpha);
            terms.push(Term::new(format!(
                r"{{}} + {alpha} \sum_{{j={first}}}^{{{degree}}} w_j^2"
            )));
        }
        terms
    }
}

struct Fit {
    ridge: Ridge,
    polynomial: Polynomial,
    /// Every degree up to its own. A fit that was checked for rounding has only that one.
    lower: Option<Fits>,
    rounding: Option<Warning>,
}

impl Fitted for Fit {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        self.polynomial.values(x)
    }

    fn values_by_stage(&self, degrees: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        let at_degree = |&degree: &usize| match &self.lower {
            Some(fits) if degree < self.ridge.degree => fits.polynomial(degree).values(x),
            _ => self.values(x),
        };
        degrees.iter().map(at_degree).collect()
    }

    fn warnings(&self, view: &View) -> Vec<Warning> {
        let UnitScale { centre, half_span } = view.points.scale;
        let is_ill_scaled =
            self.ridge.powers == Powers::X && centre.abs() > FAR_FROM_ZERO * half_span;
        let far = is_ill_scaled.then_some(Warning::PowersFarFromZero);
        self.rounding.iter().cloned().chain(far).collect()
    }

    fn details(&self, view: &View) -> Details {
        let figure = view
            .settings
            .get(&WEIGHTS)
            .then(|| weights::figure(self, view));
        Details {
            figures: Vec::from_iter(figure),
            ..Details::default()
        }
    }

    fn files(&self, view: &View) -> Vec<Download> {
        weights::files(self, view)
    }
}

struct LeftOut {
    all: LeaveOneOut,
    degrees: Vec<usize>,
}

impl LeftOut {
    fn chosen(&self, by_degree: Vec<f64>) -> Vec<f64> {
        match by_degree.len() == self.degrees.len() {
            true => by_degree,
            false => self
                .degrees
                .iter()
                .map(|&degree| by_degree[degree])
                .collect(),
        }
    }
}

impl LeaveOut for LeftOut {
    fn row(&self, row: usize) -> Residuals {
        let Residuals {
            train,
            held_out,
            refitted,
        } = self.all.residuals(row);
        Residuals {
            train: self.chosen(train),
            held_out: self.chosen(held_out),
            refitted,
        }
    }

    fn without_x(&self, group: usize) -> Vec<f64> {
        self.chosen(self.all.without_x(group))
    }
}
