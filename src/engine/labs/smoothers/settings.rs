//! The smoothers lab's own settings.

use crate::labs::common::kernels::{self, KernelKind};
use crate::settings::{Choice, Place, Setting, Settings};
use overfit_math::smoothing::{Kernel, Smoothness};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Spline,
    Kernel,
}

impl Choice for Model {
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
        (Self::Bumps, "bumps", "Bumps"),
        (Self::Error, "error", "Error"),
    ];
}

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

pub const MODEL: Setting<Model> =
    Setting::choice("model", "Model").help("A cubic smoothing spline, or kernel ridge regression.");

pub const KERNEL: Setting<KernelKind> = kernels::KERNEL
    .when(is_kernel)
    .help("The shape of the bump on each point.");

pub const VIEW: Setting<View> = Setting::choice("view", "View")
    .when(is_kernel)
    .help("The bumps and the kernel matrix, or error and freedom against alpha.");

pub const LENGTH: Setting<f64> = kernels::LENGTH
    .when(|settings| uses(settings, KernelKind::Rbf) || uses(settings, KernelKind::Matern));

pub const KERNEL_DEGREE: Setting<usize> = Setting::whole("degree", "Polynomial degree", 0, 20)
    .default(3)
    .when(|settings| uses(settings, KernelKind::Polynomial))
    .help("The power in the polynomial kernel.");

pub const NU: Setting<Smoothness> = kernels::NU.when(|settings| uses(settings, KernelKind::Matern));

pub const OFFSET: Setting<Offset> = Setting::choice("offset", "Bumps stand on")
    .place(Place::More)
    .when(is_kernel)
    .help("The level that the kernel fit shrinks towards. Zero is scikit-learn’s convention.");

fn is_kernel(settings: &Settings) -> bool {
    settings.get(&MODEL) == Model::Kernel
}

fn uses(settings: &Settings, kind: KernelKind) -> bool {
    is_kernel(settings) && settings.get(&KERNEL) == kind
}

/// `None` for the spline.
pub fn kernel(settings: &Settings) -> Option<Kernel> {
    is_kernel(settings).then(|| kernels::read(settings))
}
