//! Figures as plain data, and their conversion to shapes, SVG, tables and words.

mod axis;
mod mark;
pub mod mathml;
pub mod number;
mod scene;

pub use axis::{Axis, Scale, Ticks};
pub use mark::{Dash, Geometry, Heatmap, Ink, Mark, Ramp, Series, Symbol, Values};
pub use scene::{Action, Download, Figure, Pick, Readout, Scene, Term};
