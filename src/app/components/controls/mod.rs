//! Everything under the figures that a person operates.

mod data;
mod point_editor;
mod setting;
mod slider;
mod toolbar;
mod tools;
mod transport;
mod typed;

pub use point_editor::PointEditor;
pub use setting::ChoiceControl;
pub use toolbar::Toolbar;
pub use tools::pin;
