//! The smoothers lab's own settings.

use crate::labs::common::MODEST_DEGREE;
use crate::labs::common::kernels::{self, KernelKind};
use crate::settings::{Choice, Setting, Settings};
use overfit_math::smoothing::Smoothness;

/// Two of the shared models.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Smoother {
    Spline,
    Kernel,
}

impl Choice for Smoother {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Spline, "spline", "Spline"),
        (Self::Kernel, "kernel", "Kernel ridge"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Bumps,
    Error,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Bumps, "bumps", "Kernel terms"),
        (Self::Error, "error", "Error"),
    ];
}

pub const MODEL: Setting<Smoother> =
    Setting::choice("model", "Model").help("A cubic smoothing spline, or kernel ridge regression.");

pub const KERNEL: Setting<KernelKind> = kernels::KERNEL
    .when(is_kernel)
    .help("The function that is centred on each point.");

pub const VIEW: Setting<View> = Setting::choice("view", "View")
    .when(is_kernel)
    .help("The kernel terms and the kernel matrix, or error and effective degrees of freedom against alpha.");

pub const LENGTH: Setting<f64> = kernels::LENGTH
    .when(|settings| uses(settings, KernelKind::Rbf) || uses(settings, KernelKind::Matern));

pub const KERNEL_DEGREE: Setting<usize> = MODEST_DEGREE
    .when(|settings| uses(settings, KernelKind::Polynomial))
    .help("The power in the polynomial kernel.");

pub const NU: Setting<Smoothness> = kernels::NU.when(|settings| uses(settings, KernelKind::Matern));

pub fn is_kernel(settings: &Settings) -> bool {
    settings.get(&MODEL) == Smoother::Kernel
}

fn uses(settings: &Settings, kind: KernelKind) -> bool {
    is_kernel(settings) && settings.get(&KERNEL) == kind
}
