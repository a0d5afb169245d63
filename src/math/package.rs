//! This folder as a package: see Cargo.toml beside it.

#[doc(hidden)]
#[path = "mod.rs"]
pub mod math;
