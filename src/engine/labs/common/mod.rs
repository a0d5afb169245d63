//! Settings, plots and computations that several labs share.

mod data_plot;
mod diverged;
pub mod kernels;
pub mod known_truth;
pub mod network_diagram;
pub mod networks;
mod settings;
mod shortfall;
#[cfg(test)]
mod tests;
mod trace;

pub use data_plot::{DataPlot, residual_lines, spread_or_one, subsample};
pub use diverged::{Course, Diverged};
pub use settings::*;
pub use shortfall::{LastSteps, Shortfall};
pub use trace::{History, Trace, step_axis};
