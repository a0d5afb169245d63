//! Figures as plain data, and their conversion to shapes, SVG, tables and words.

mod axis;
pub mod clip;
pub mod cloud;
mod describe;
mod draw;
mod frame;
mod key;
mod labels;
mod mark;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod mathml;
pub mod number;
mod palette;
pub mod picture;
mod scene;
pub mod svg;
pub mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod ticks;
pub mod typeset;

pub use axis::{Axis, Scale, Ticks};
pub use frame::Frame;
pub use mark::{Dash, Geometry, Heatmap, Ink, Mark, Ramp, Series, Symbol, Values};
pub use palette::{Colour, Palette};
pub use scene::{Action, Download, Figure, Readout, Scene, Term};
