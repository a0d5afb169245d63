//! The one modal dialog, and what it can hold.

mod export;
mod help;
mod import;
mod modal;
mod overview;
mod share;
mod table;

pub use modal::Dialogs;
