//! One module and one Markdown lesson per lab, and the list of labs.

/// The lesson that the build script made from `src/labs/<folder>/lesson.md`.
macro_rules! lesson {
    ($folder:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $folder, ".rs"))
    };
}

pub mod common;
mod context;
pub mod embed;
mod lab;
mod setup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

mod basis;
mod bias_variance;
mod deep_linear;
mod double_descent;
mod fit;
mod hessian;
mod implicit_bias;
mod network;
mod noise;
mod ridge;
mod risk;
mod smoothers;
mod tangent_kernel;
mod validation;

pub use context::{Context, Memo, Shared};
pub use lab::{Lab, Lesson, Part, Run, Step, Training};
pub use setup::{CONTROLS, DataState, FIGURES, MAX_LINK_POINTS, Setup, TEXT, THEME};

/// In teaching order. The first is the home page.
pub static LABS: &[&Lab] = &[
    &fit::LAB,
    &basis::LAB,
    &risk::LAB,
    &validation::LAB,
    &bias_variance::LAB,
    &ridge::LAB,
    &smoothers::LAB,
    &noise::LAB,
    &network::LAB,
    &hessian::LAB,
    &double_descent::LAB,
    &tangent_kernel::LAB,
    &implicit_bias::LAB,
    &deep_linear::LAB,
];
