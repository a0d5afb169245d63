//! The ways of measuring a model. Each is written once, and names no model.

pub mod balance;
mod bootstrap;
mod cross_validation;
pub mod error_plot;
pub mod fit_verdict;
mod leave_one_out;
mod main_fit;
mod scores;
mod search;
mod sweep;

pub use bootstrap::{Spread, bootstrap, spread_marks};
pub use cross_validation::cross_validate;
pub use leave_one_out::leave_one_out;
pub use main_fit::MainFit;
pub use scores::{Checks, OwnScore, Score, Scores, score};
pub use search::Search;
pub use sweep::Sweep;
