//! This folder as a package: see Cargo.toml beside it.

// The app lints the same source as its own module, where nothing counts as public.
#[allow(clippy::len_without_is_empty)]
#[doc(hidden)]
#[path = "mod.rs"]
pub mod math;
