//! What outlasts a page: records in the browser's storage, saved pages and backups.

mod files;
mod formats;
pub(super) mod migrations;
mod records;
mod tab;

pub use files::{Backup, SavedPage};
pub use formats::{SavedError, Versioned};
pub use records::{Records, Saving};
pub use tab::TabStorage;
pub(super) use tab::{SavedEditor, SavedViews};

/// One of the browser's stores of text by key.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// `None` removes the item. Says whether the browser allowed the change.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}
