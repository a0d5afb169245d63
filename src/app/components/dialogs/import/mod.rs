//! Bringing in a table: its preview, the controls that correct how it is read, and the tables already here.

mod class_picker;
mod corrections;
mod dialog;
mod drop_and_paste;
mod group_picker;
mod input;
mod preview;
mod reading;
mod table_list;

pub use dialog::Import;
pub use input::ImportInput;
