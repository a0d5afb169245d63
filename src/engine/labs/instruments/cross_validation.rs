//! Holding out each fold in turn.

use crate::job::Task;
use overfit_math::folds::{Folds, kept_rows};
use std::rc::Rc;

/// For each fold, what `test` makes of the rows that are kept and those that are held out.
pub fn cross_validate<T: 'static>(
    folds: Rc<Folds>,
    rows: usize,
    mut test: impl FnMut(&[usize], &[usize]) -> Task<T> + 'static,
) -> Task<Vec<T>> {
    Task::each(folds.len(), move |fold| {
        test(&kept_rows(&folds[fold], rows), &folds[fold])
    })
}
