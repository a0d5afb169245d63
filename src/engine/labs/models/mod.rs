//! The models of y against x. Each is one `ModelKind`, and works under every instrument. To add one,
//! write its file and list it in `MODELS`.

mod boosting;
mod estimator;
pub(super) mod files;
mod forest;
mod kernel;
mod model;
mod neighbours;
mod path;
mod polynomial;
mod settings;
mod spline;
#[cfg(test)]
mod tests;
mod tree;

pub use estimator::{Details, Estimator, Fitted, LeaveOut, Refitter, View};
pub use forest::TREES;
pub use kernel::OFFSET;
pub use model::{Model, ModelKind, Search};
pub use path::{Family, Path};
pub use polynomial::POWERS;
pub use settings::{AGAINST, AGAINST_OR_N, MODEL, Role, figure_settings};
pub use spline::SPLINE;
pub use tree::DEPTH;

/// In the order of the menu. The first is the default.
static MODELS: &[&ModelKind] = &[
    &polynomial::POLYNOMIAL,
    &SPLINE,
    &kernel::KERNEL_RIDGE,
    &neighbours::NEIGHBOURS,
    &tree::TREE,
    &forest::FOREST,
    &boosting::BOOSTING,
];
