//! The settings of axes, which work in every lab. A lab says what each figure plots, and fits its axes
//! to the data alone, so that they hold still during a drag. The settings are applied afterwards.

mod limits;
mod settings;
mod with_axes;

pub use limits::Limits;
pub use settings::{DATA_SETTINGS, METRIC, error_settings, on_axes};
pub use with_axes::WithAxes;
