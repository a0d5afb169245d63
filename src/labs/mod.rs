//! One module and one Markdown lesson per lab, and the list of labs.

/// The lesson that the build script made from `src/labs/<folder>/lesson.md`.
macro_rules! lesson {
    ($folder:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $folder, ".rs"))
    };
}

pub mod common;
mod context;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod docs_tests;
pub mod embed;
mod lab;
mod setup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod setup_tests;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

mod fit;

// Foundations
mod basis;
mod bias_variance;
mod risk;
mod validation;

// Regularisers
mod noise;
mod ridge;
mod smoothers;

// Networks
mod hessian;
mod network;
mod tangent_kernel;

// Beyond interpolation
mod deep_linear;
mod double_descent;
mod implicit_bias;

pub use context::{Context, Memo, Shared};
pub use lab::{Lab, Lesson, Part, Run, Step, Training};
pub use setup::{CONTROLS, FIGURES, MAX_LINK_POINTS, Setup, TEXT, THEME};

/// In teaching order. The first is the home page.
#[rustfmt::skip]
pub static LABS: &[&Lab] = &[
    &fit::LAB,
    // basis, risk, validation, bias-variance
    &basis::LAB,
    &risk::LAB,
    &validation::LAB,
    &bias_variance::LAB,

    // ridge, smoothers, noise
    &ridge::LAB,
    &smoothers::LAB,
    &noise::LAB,

    // network, hessian
    &network::LAB,
    &hessian::LAB,

    // double-descent
    &double_descent::LAB,

    // tangent-kernel
    &tangent_kernel::LAB,

    // implicit-bias, deep-linear
    &implicit_bias::LAB,
    &deep_linear::LAB,
];
