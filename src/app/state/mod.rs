//! What one element's components share, as narrow contexts, and what keeps the address bar and the
//! browser's storage in step with it.
//!
//! Shared state is always a signal, and a memo belongs to the component that reads it. Both keep
//! their dropped readers listed, and only a signal can be rid of them: see `Store::shed_readers`.

pub mod address;
mod draft;
mod driver;
mod editing;
mod messages;
mod saver;
mod screen;
mod site;
pub mod storage;
mod store;
mod stored_draft;
mod sweep;
mod tables;

pub use draft::{Drafts, use_drafts};
pub use driver::{Driver, use_driver};
pub use editing::{Editing, use_editing};
pub use messages::{Messages, use_messages};
pub use saver::use_saver;
pub use screen::{Dialog, Screen, use_screen};
pub use site::{Site, use_site};
pub use store::{By, Store, use_store};
pub use stored_draft::DraftId;
pub use sweep::{Sweep, use_sweep};
pub use tables::{TableLoader, use_table_loader};
