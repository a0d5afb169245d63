//! The inputs that a table has besides x.

use std::sync::Arc;

/// With x.
pub const MAX_INPUTS: usize = 500;
/// Rows times inputs.
pub const MAX_INPUT_VALUES: usize = 2_000_000;

#[derive(Clone, Debug)]
pub struct Input {
    pub name: String,
    /// Finite, and one for each row.
    pub values: Arc<[f64]>,
}

/// Views are compared in every frame of a drag, and may hold a million values.
impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && (Arc::ptr_eq(&self.values, &other.values) || self.values == other.values)
    }
}

pub(super) fn are_too_many(rows: usize, inputs: usize) -> bool {
    inputs > MAX_INPUTS || rows * inputs > MAX_INPUT_VALUES
}
