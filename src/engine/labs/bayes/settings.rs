//! The settings of the prior, the noise and the points let in.

use crate::data::table::MAX_ROWS;
use crate::data_settings::row_count;
use crate::labs::common::kernels::{self, KernelKind};
use crate::labs::common::{self};
use crate::settings::{Choice, Kind, Place, Setting, Settings};
use overfit_math::bayes::LEAST_ALPHA;
use overfit_math::smoothing::Smoothness;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Polynomial,
    Process,
}

impl Choice for Family {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Polynomial, "polynomial", "Polynomial"),
        (Self::Process, "gp", "Gaussian process"),
    ];
}

pub const SEEN: Setting<usize> = Setting::portion("seen", "Points seen", MAX_ROWS as u32, row_count)
    .help("How many rows the model sees, starting from the first. 0 shows the prior. Any number beyond the last row means all rows.");

pub const DEGREE: Setting<usize> = common::DEGREE.when(|settings| !has_length(settings));

pub const LENGTH: Setting<f64> = kernels::LENGTH.when(has_length);

pub const ALPHA: Setting<f64> = common::ALPHA
    .kind(Kind::Logarithmic {
        min: LEAST_ALPHA,
        max: 1e6,
        or_zero: false,
    })
    .default(0.1)
    .presets(&[1e-4, 0.1, 100.0])
    .help("The noise variance divided by the prior variance. It equals the ridge penalty on every weight, which most books call λ.");

pub const MODEL: Setting<Family> = Setting::choice("model", "Model").help(
    "A prior on the weights of a polynomial, or a prior on functions that is defined by a kernel.",
);

pub const KERNEL: Setting<KernelKind> = kernels::KERNEL
    .when(is_process)
    .help("The prior covariance between the values of the curve at two inputs.");

pub const NU: Setting<Smoothness> = kernels::NU
    .when(|settings| is_process(settings) && settings.get(&KERNEL) == KernelKind::Matern);

pub const SIGMA: Setting<f64> =
    Setting::zero_or_logarithmic("sigma", "Sigma (0 estimates it)", 1e-12, 1e12)
        .place(Place::More)
        .presets(&[0.0, 0.05, 0.2, 1.0])
        .help("The standard deviation of the noise that the model assumes, in the units of y. 0 estimates it from neighbouring points.");

pub fn is_process(settings: &Settings) -> bool {
    settings.get(&MODEL) == Family::Process
}

fn has_length(settings: &Settings) -> bool {
    is_process(settings) && settings.get(&kernels::KERNEL) != KernelKind::Polynomial
}
