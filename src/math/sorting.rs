//! Sorting by a number. The standard sort is compiled afresh for each type and closure, at several
//! kilobytes a time, so these all go through one copy.

use crate::stats::ascending_order;

/// From the least key to the greatest. Items with equal keys keep their order.
pub fn sorted_by<T: Clone>(items: &[T], key: impl Fn(&T) -> f64) -> Vec<T> {
    let keys: Vec<f64> = items.iter().map(key).collect();
    let order = ascending_order(&keys).into_iter();
    order.map(|place| items[place].clone()).collect()
}

pub fn ascending(values: &[f64]) -> Vec<f64> {
    sorted_by(values, |&value| value)
}

pub fn descending(values: &[f64]) -> Vec<f64> {
    sorted_by(values, |value| -value)
}

pub fn ascending_whole(values: &[usize]) -> Vec<usize> {
    sorted_by(values, |&value| value as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_come_in_order_and_ties_keep_theirs() {
        assert_eq!(ascending(&[2.0, -3.0, 0.5]), [-3.0, 0.5, 2.0]);
        assert_eq!(descending(&[2.0, -3.0, 0.5]), [2.0, 0.5, -3.0]);
        assert_eq!(ascending_whole(&[10, 9, 100]), [9, 10, 100]);
        let by_length = sorted_by(&["to", "be", "a", "or"], |word| word.len() as f64);
        assert_eq!(by_length, ["a", "to", "be", "or"]);
    }
}
