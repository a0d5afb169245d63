//! Settings, plots and computations that several labs share.

mod data_plot;
mod settings;
mod spread;

pub use data_plot::{DataPlot, rmse_axis, subsample};
pub use settings::*;
pub use spread::Spread;
