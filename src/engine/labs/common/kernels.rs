//! The settings that choose a kernel, and its formula. Each lab says when they apply.

use super::settings::DEGREE;
use crate::figure::number::latex;
use crate::settings::{Choice, Place, Setting, Settings};
use overfit_math::smoothing::{Kernel, Smoothness};

/// A kernel fit takes time in proportion to the cube of this.
pub const MOST_KERNEL_ROWS: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KernelKind {
    Rbf,
    Matern,
    Polynomial,
}

impl Choice for KernelKind {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Rbf, "rbf", "RBF"),
        (Self::Matern, "matern", "Matérn"),
        (Self::Polynomial, "polynomial", "Polynomial"),
    ];
}

impl Choice for Smoothness {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Half, "0.5", "1/2"),
        (Self::ThreeHalves, "1.5", "3/2"),
        (Self::FiveHalves, "2.5", "5/2"),
    ];
}

pub const KERNEL: Setting<KernelKind> = Setting::choice("kernel", "Kernel");

pub const LENGTH: Setting<f64> = Setting::logarithmic("length", "Length scale", 0.01, 10.0)
    .default(0.3)
    .presets(&[0.02, 0.1, 0.3, 1.0])
    .help("The width of the kernel, in units of z. The data run from z = −1 to z = 1.");

pub const NU: Setting<Smoothness> = Setting::choice("nu", "Smoothness ν")
    .default(Smoothness::ThreeHalves)
    .place(Place::More)
    .help("At 1/2 the Matérn kernel has a corner. Higher values give smoother curves.");

pub fn read(settings: &Settings) -> Kernel {
    let length = settings.get(&LENGTH);
    match settings.get(&KERNEL) {
        KernelKind::Rbf => Kernel::Rbf { length },
        KernelKind::Matern => Kernel::Matern {
            length,
            smoothness: settings.get(&NU),
        },
        KernelKind::Polynomial => Kernel::Polynomial {
            degree: settings.get(&DEGREE),
        },
    }
}

pub fn formula(kernel: Kernel) -> String {
    match kernel {
        Kernel::Rbf { length } => {
            format!(r"\exp(-\tfrac{{1}}{{2}} (z - z')^2 / {}^2)", latex(length))
        }
        Kernel::Matern { length, smoothness } => {
            let (factor, root) = match smoothness {
                Smoothness::Half => ("", ""),
                Smoothness::ThreeHalves => ("(1 + t)", r"\sqrt{3}"),
                Smoothness::FiveHalves => ("(1 + t + t^2/3)", r"\sqrt{5}"),
            };
            format!(
                r"{factor} e^{{-t}}, \; t = {root} |z - z'| / {}",
                latex(length)
            )
        }
        Kernel::Polynomial { degree } => format!("(1 + z z')^{{{degree}}}"),
    }
}
