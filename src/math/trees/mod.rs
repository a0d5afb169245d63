//! Decision trees (CART), and the forests and boosted sums that are made of them.

mod boosting;
mod cut;
mod forest;
mod line;
mod plane;
#[cfg(test)]
mod tests;
mod tree;

pub use boosting::Boosting;
pub use forest::Forest;
pub use line::Leaf;
pub use plane::PlaneRows;
pub use tree::{Node, Split, Tree};
