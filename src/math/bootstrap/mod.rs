//! The bootstrap of one number: the statistics, their true values, and what resamples say about them.

mod population;
mod statistic;
mod summary;
#[cfg(test)]
mod tests;

pub use population::Population;
pub use statistic::Statistic;
pub use summary::{Summary, standard_deviation};
