//! Built-in data sets, synthetic truths and tables that people bring.

mod dataset;
pub mod table;
mod truth;

pub use dataset::Dataset;
pub use truth::{Source, Truth};
