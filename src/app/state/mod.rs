//! What one element's components share. `Store` is the one way to change the workspace, and it tells
//! the other parts here what has happened.

pub mod address;
mod driver;
mod messages;
mod persistence;
mod saver;
mod screen;
mod selection;
mod shared_signal;
mod site;
mod store;
mod sweep;
mod tasks;
mod workspace_signals;

pub use driver::{Driver, use_driver};
pub use messages::{Messages, use_messages};
pub use persistence::Persistence;
pub use saver::use_saver;
pub use screen::{Dialog, Screen, use_screen};
pub use selection::{Selection, use_selection};
pub use site::{Site, use_site};
pub use store::{Store, use_store};
pub use sweep::{Sweep, use_sweep};
pub use tasks::{Slices, complete, use_task};
