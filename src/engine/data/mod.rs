//! Built-in data sets, synthetic truths and tables that people bring.

mod classes;
mod dataset;
mod densities;
mod digits;
mod inputs;
mod pattern;
mod real;
pub mod table;
mod truth;
mod typed_truth;

pub use classes::Classes;
pub use dataset::{Dataset, PointsError};
pub use densities::Densities;
pub use digits::Digit;
pub use inputs::{Input, MAX_INPUT_VALUES, MAX_INPUTS};
pub use pattern::{Pattern, Population};
pub use real::RealData;
pub use truth::{Source, Truth};
pub use typed_truth::{TruthError, TypedTruth, check_range};
