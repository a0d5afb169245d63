//! Kernels on z.

use crate::double_double::DoubleDouble;
use std::ops::{Add, Div, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kernel {
    /// exp(-r^2 / (2 length^2))
    Rbf {
        length: f64,
    },
    Matern {
        length: f64,
        smoothness: Smoothness,
    },
    /// (1 + z z')^degree
    Polynomial {
        degree: usize,
    },
}

/// The Matern kernel's nu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Smoothness {
    Half,
    ThreeHalves,
    FiveHalves,
}

/// A row for each place where the curve is wanted, and a column for each centre. It has 106 bits,
/// because near alpha = 0 a fit depends on digits that f64 does not hold.
pub type KernelTable = Vec<Vec<DoubleDouble>>;

/// The precisions in which a kernel can be evaluated.
pub(crate) trait Real:
    Copy + From<f64> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    fn exp_negative(self) -> Self;
}

impl Real for f64 {
    fn exp_negative(self) -> Self {
        (-self).exp()
    }
}

impl Real for DoubleDouble {
    fn exp_negative(self) -> Self {
        DoubleDouble::exp_negative(self)
    }
}

impl Kernel {
    pub(crate) fn at<T: Real>(self, a: f64, b: f64) -> T {
        let distance = T::from(a.max(b)) - a.min(b).into();
        let one = T::from(1.0);
        match self {
            Self::Rbf { length } => {
                (distance * distance * (0.5 / (length * length)).into()).exp_negative()
            }
            Self::Matern { length, smoothness } => {
                let scaled = |twice_nu: f64| distance * (twice_nu.sqrt() / length).into();
                match smoothness {
                    Smoothness::Half => scaled(1.0).exp_negative(),
                    Smoothness::ThreeHalves => {
                        let t = scaled(3.0);
                        (one + t) * t.exp_negative()
                    }
                    Smoothness::FiveHalves => {
                        let t = scaled(5.0);
                        (one + t + t * t / 3.0.into()) * t.exp_negative()
                    }
                }
            }
            Self::Polynomial { degree } => {
                let base = one + T::from(a) * b.into();
                (0..degree).fold(one, |power, _| power * base)
            }
        }
    }

    /// Whether 64 bits could leave a fit at this alpha with fewer than nine digits.
    pub(super) fn needs_precision(self, alpha: f64) -> bool {
        alpha < 1e-4 * self.at::<f64>(1.0, 1.0)
    }

    /// Without `is_precise`, its entries have only 64 bits, which is far quicker.
    pub(super) fn table(self, z: &[f64], centres: &[f64], is_precise: bool) -> KernelTable {
        let entry = |z, centre| match is_precise {
            true => self.at(z, centre),
            false => self.at::<f64>(z, centre).into(),
        };
        let row = |&z: &f64| centres.iter().map(|&centre| entry(z, centre)).collect();
        z.iter().map(row).collect()
    }
}
