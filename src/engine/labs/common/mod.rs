//! Settings, plots and computations that several labs share.

mod alpha_sweep;
mod data_plot;
mod diverged;
pub mod kernels;
pub mod known_truth;
mod misses;
mod model;
pub mod model_sweep;
pub mod network_diagram;
pub mod networks;
mod settings;
mod shortfall;
mod spread;
#[cfg(test)]
mod tests;
mod trace;

pub use alpha_sweep::AlphaSweep;
pub use data_plot::{DataPlot, neighbour_scatter, rmse_axis, spread_or_one, subsample};
pub use diverged::{Course, Diverged};
pub use misses::{misses, rmse};
pub use model::{Family, MOST_ROWS_CHECKED_AT_ONCE, Model};
pub use settings::*;
pub use shortfall::{LastSteps, Shortfall};
pub use spread::Spread;
pub use trace::{History, Trace, step_axis};
