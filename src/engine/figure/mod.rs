//! Figures as plain data, and their conversion to pictures, SVG, tables and words.

mod axis;
mod beyond;
mod block;
pub mod clip;
pub mod cloud;
mod describe;
mod draw;
pub mod fluid;
mod frame;
mod guides;
mod image;
mod key;
mod labels;
mod ladders;
mod mark;
pub mod mathml;
pub mod number;
mod palette;
pub mod picture;
mod plot;
pub mod pointing;
mod primitive;
mod rect;
pub mod resolution;
pub mod svg;
pub mod table;
#[cfg(test)]
mod tests;
mod text;
mod ticks;
mod title;

pub use axis::{Axis, Scale, Ticks};
pub use frame::Frame;
pub use mark::{Dash, Geometry, Heatmap, Ink, Mark, Ramp, Series, Symbol, Values};
pub use palette::{Colour, Palette};
pub use plot::{Content, Figure, Metric, Pick};
