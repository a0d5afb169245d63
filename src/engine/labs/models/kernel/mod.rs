//! Kernel ridge regression.

mod figures;

use super::spline::Scored;
use super::{Details, Estimator, Fitted, LeaveOut, ModelKind, Refitter, Search, View, files};
use crate::figure::Ink;
use crate::figure::number::{brief, latex};
use crate::labs::common::kernels::{self, KERNEL, KernelKind, LENGTH, MOST_KERNEL_ROWS, NU};
use crate::labs::common::{ALPHA, DEGREE};
use crate::labs::{Download, Term, Warning};
use crate::settings::{Choice, Place, Setting, Settings};
use overfit_math::polynomial::Points;
use overfit_math::scaling::UnitScale;
use overfit_math::smoothing::{Kernel, KernelFit, KernelRidge, PlainKernelFit, Smoothness};
use std::rc::Rc;

pub static KERNEL_RIDGE: ModelKind = ModelKind {
    id: "kernel",
    label: "Kernel ridge",
    settings: &[
        &LENGTH.when(|settings| settings.get(&KERNEL) != KernelKind::Polynomial),
        &DEGREE.when(|settings| settings.get(&KERNEL) == KernelKind::Polynomial),
        &ALPHA.default(0.1),
        &KERNEL.help("The function that is centred on each point."),
        &NU.when(|settings| settings.get(&KERNEL) == KernelKind::Matern),
    ],
    options: &[&OFFSET],
    figure_settings: &[],
    is_nested: false,
    is_smooth: true,
    is_linear: true,
    most_rows: MOST_KERNEL_ROWS,
    search: Some(Search {
        key: "alpha",
        values: &[1e-3, 1.0, 0.01, 1e-6, 10.0],
        most_rows_visited: 450,
    }),
    name: |settings| {
        let alpha = brief(settings.get(&ALPHA));
        match kernels::read(settings) {
            Kernel::Polynomial { degree } => {
                format!("a kernel of degree {degree} at alpha {alpha}")
            }
            _ => format!(
                "a kernel of length scale {length} at alpha {alpha}",
                length = brief(settings.get(&LENGTH))
            ),
        }
    },
    estimator: |settings| Box::new(Bumps::read(settings)),
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offset {
    Mean,
    Zero,
}

impl Choice for Offset {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Mean, "mean", "The mean of y"),
        (Self::Zero, "zero", "Zero"),
    ];
}

pub const OFFSET: Setting<Offset> = Setting::choice("offset", "Shrink towards")
    .place(Place::More)
    .help("The level that the kernel fit shrinks towards. Zero is scikit-learn’s convention.");

#[derive(Clone, Copy)]
struct Bumps {
    kernel: Kernel,
    alpha: f64,
    is_centred: bool,
}

impl Bumps {
    fn read(settings: &Settings) -> Self {
        Self {
            kernel: kernels::read(settings),
            alpha: settings.get(&ALPHA),
            is_centred: settings.get(&OFFSET) == Offset::Mean,
        }
    }

    fn ridge(self, points: &Points) -> KernelRidge {
        KernelRidge::new(points.clone(), self.kernel, self.is_centred, self.alpha)
    }

    fn fit_precisely(self, points: &Points, rows: &[usize]) -> Fit {
        let ridge = self.ridge(points);
        Fit {
            fit: ridge.fit(&points.sample(rows), self.alpha),
            ridge,
            alpha: self.alpha,
        }
    }
}

impl Estimator for Bumps {
    fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted> {
        match PlainKernelFit::new(
            &points.sample(rows),
            self.kernel,
            self.is_centred,
            self.alpha,
        ) {
            Some(plain) => Box::new(plain),
            None => Box::new(self.fit_precisely(points, rows)),
        }
    }

    fn fit_to_show(&self, points: &Points, _: &[f64]) -> Box<dyn Fitted> {
        Box::new(self.fit_precisely(points, &Vec::from_iter(0..points.len())))
    }

    fn refitter(&self, points: &Rc<Points>, grid: &[f64]) -> Option<Refitter> {
        let (ridge, alpha, grid) = (self.ridge(points), self.alpha, grid.to_vec());
        let on_grid = ridge.table(&grid);
        Some(Box::new(move |rows| {
            ridge
                .fit(&ridge.points.sample(rows), alpha)
                .values(&grid, &on_grid)
        }))
    }

    fn leave_out(&self, points: &Points, _: &[usize]) -> Option<Box<dyn LeaveOut>> {
        let fit = self.fit_precisely(points, &Vec::from_iter(0..points.len()));
        Some(Box::new(Scored {
            score: fit.ridge.score(&fit.fit),
            is_stand_in: fit.stand_in().is_some(),
        }))
    }

    fn formula(&self, _: usize) -> Vec<Term> {
        let (plus_mean, less_mean) = if self.is_centred {
            (r"\bar{y} + ", r" - \bar{y}")
        } else {
            ("", "")
        };
        let alpha = latex(self.alpha);
        vec![
            Term::new(format!(r"f(z) = {plus_mean}\sum_i a_i \, k(z, z_i), \quad")).ink(Ink::Fit),
            Term::new(format!(r"(K + {alpha} \, I) \, a = y{less_mean}, \quad")),
            Term::new(format!("k = {}", kernels::formula(self.kernel))),
        ]
    }
}

impl Fitted for PlainKernelFit {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        PlainKernelFit::values(self, x)
    }
}

struct Fit {
    ridge: KernelRidge,
    fit: KernelFit,
    alpha: f64,
}

impl Fit {
    /// The alpha that was used, if the one asked for was beyond the arithmetic.
    fn stand_in(&self) -> Option<f64> {
        self.fit.dual()?.stand_in
    }

    /// `None` where the bumps cancel by more digits than 64 bits hold.
    fn files_of_bumps(&self, view: &View) -> Option<Vec<Download>> {
        let dual = self.fit.dual()?;
        let UnitScale { centre, half_span } = view.points.scale;
        let centres = view.points.scale.all_z(view.points.distinct_x());
        let heights: Vec<f64> = dual
            .coefficients
            .iter()
            .map(|height| height.rounded())
            .collect();
        let summed = |x| {
            let bumps = self.ridge.table(&[x]).remove(0);
            // Each term is moved by a few of its last bits, as another program's rounding may.
            let terms = bumps
                .iter()
                .zip(&heights)
                .map(|(bump, height)| bump.rounded() * height);
            dual.offset
                + terms
                    .map(|term| term + 4.0 * f64::EPSILON * term.abs())
                    .sum::<f64>()
        };
        let predict = format!(
            "def predict(x):\n    z = (np.asarray(x, dtype=float)[..., None] - {centre:?}) / {half_span:?}\n{}    \
             return {:?} + bumps @ height\n",
            in_python(self.ridge.kernel),
            dual.offset
        );
        files::gives_curve(view, self, summed).then(|| {
            files::from_columns(
                view,
                &[("z_of_bump", centres), ("height", heights.clone())],
                &predict,
            )
        })
    }
}

impl Fitted for Fit {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        self.fit.values(x, &self.ridge.table(x))
    }

    fn warnings(&self, _: &View) -> Vec<Warning> {
        Vec::from_iter(self.stand_in().map(|used| Warning::AlphaStandsIn {
            used,
            asked: self.alpha,
        }))
    }

    fn details(&self, view: &View) -> Details {
        let figures = vec![
            figures::bumps(&view.plot, &self.ridge, &self.fit),
            figures::matrix(&self.ridge),
        ];
        Details {
            figures,
            ..Details::default()
        }
    }

    fn files(&self, view: &View) -> Vec<Download> {
        self.files_of_bumps(view)
            .unwrap_or_else(|| files::of_curve(view, self.values(&view.plot.grid)))
    }
}

/// Lines that make `bumps` from `z`.
fn in_python(kernel: Kernel) -> String {
    match kernel {
        Kernel::Rbf { length } => {
            format!("    bumps = np.exp(-0.5 * ((z - z_of_bump) / {length:?}) ** 2)\n")
        }
        Kernel::Polynomial { degree } => format!("    bumps = (1 + z * z_of_bump) ** {degree}\n"),
        Kernel::Matern { length, smoothness } => {
            let (twice_nu, factor) = match smoothness {
                Smoothness::Half => (1, ""),
                Smoothness::ThreeHalves => (3, "(1 + t) * "),
                Smoothness::FiveHalves => (5, "(1 + t + t * t / 3) * "),
            };
            format!(
                "    t = np.sqrt({twice_nu}) * np.abs(z - z_of_bump) / {length:?}\n    bumps = {factor}np.exp(-t)\n"
            )
        }
    }
}
