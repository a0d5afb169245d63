//! The models, the instruments that measure any of them, one module per lab, and the list of labs.

mod axes;
pub mod common;
mod context;
mod instruments;
mod lab;
pub mod models;
mod scene;
#[cfg(test)]
mod tests;
mod warning;

mod basis;
mod bayes;
mod bias_variance;
mod bootstrap;
mod classify;
mod deep_linear;
mod double_descent;
mod features;
mod fit;
mod hessian;
mod implicit_bias;
mod memorise;
mod network;
mod noise;
mod ridge;
mod risk;
mod smoothers;
mod tangent_kernel;
mod validation;

pub use context::{Cache, Context};
pub use lab::{Group, Lab, Part, Run, Training};
pub use scene::{Button, Download, Readout, Scene, Term, Verdict};
pub use warning::Warning;

pub static HOME: &Lab = &fit::LAB;

/// In teaching order.
pub static LABS: &[&Lab] = &[
    &fit::LAB,
    &basis::LAB,
    &risk::LAB,
    &validation::LAB,
    &bias_variance::LAB,
    &bootstrap::LAB,
    &ridge::LAB,
    &features::LAB,
    &smoothers::LAB,
    &bayes::LAB,
    &noise::LAB,
    &network::LAB,
    &classify::LAB,
    &hessian::LAB,
    &double_descent::LAB,
    &tangent_kernel::LAB,
    &implicit_bias::LAB,
    &deep_linear::LAB,
    &memorise::LAB,
];

impl Lab {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        LABS.iter()
            .copied()
            .find(|lab| lab.id.eq_ignore_ascii_case(id.trim()))
    }

    /// From 0.
    pub fn place_in_course(&self) -> usize {
        LABS.iter().take_while(|&&lab| lab != self).count()
    }
}
