//! Sorting and selection. Everything sorts through here, because each use of the library's sorts
//! with a type or comparison of its own adds kilobytes to the download.

/// The indices of `values` from least to greatest. Equal values keep their order.
pub fn ascending_order(values: &[f64]) -> Vec<usize> {
    // Integers in the same order as the floats.
    let key = |bits: i64| bits ^ (((bits >> 63) as u64) >> 1) as i64;
    let mut keys: Vec<(i64, usize)> =
        values.iter().map(|value| key(value.to_bits() as i64)).zip(0..).collect();
    keys.sort_unstable();
    keys.iter().map(|&(_, index)| index).collect()
}

pub fn ascending(values: &[f64]) -> Vec<f64> {
    ascending_order(values).iter().map(|&index| values[index]).collect()
}

pub fn descending(values: &[f64]) -> Vec<f64> {
    let mut sorted = ascending(values);
    sorted.reverse();
    sorted
}

pub fn sort_indices(indices: &mut Vec<usize>) {
    let values: Vec<f64> = indices.iter().map(|&index| index as f64).collect();
    *indices = ascending_order(&values).iter().map(|&place| indices[place]).collect();
}

/// A value, and where it came from.
pub type Ranked = (f64, usize);

/// Hoare's selection: puts the item of rank `k` at `k`, with none greater before it and none less
/// after. It is quickest when that is nearly so already. No value may be NaN.
pub fn select(items: &mut [Ranked], k: usize) {
    let (mut low, mut high) = (0, items.len());
    while high - low > 1 {
        let (pivot, mut left, mut right) = (items[k].0, low, high);
        while left < right {
            while items[left].0 < pivot {
                left += 1;
            }
            while pivot < items[right - 1].0 {
                right -= 1;
            }
            if left < right {
                right -= 1;
                (items[left], items[right]) = (items[right], items[left]);
                left += 1;
            }
        }
        if right <= k {
            low = left.min(high);
        }
        if k < left {
            high = right.max(low);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Stream;

    #[test]
    fn order_and_selection_agree_with_the_library_even_with_ties() {
        for case in 0..500 {
            let mut stream = Stream::new(0, "order", case);
            let levels = 1 + stream.index(40);
            let values: Vec<f64> =
                (0..=stream.index(60)).map(|_| stream.index(levels) as f64 - 7.5).collect();
            let mut order: Vec<usize> = (0..values.len()).collect();
            order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
            assert_eq!(ascending_order(&values), order);

            let (mut items, k): (Vec<Ranked>, _) =
                (values.iter().copied().zip(0..).collect(), stream.index(values.len()));
            select(&mut items, k);
            assert_eq!(items[k].0, values[order[k]]);
            assert!(
                items[..k].iter().all(|item| item.0 <= items[k].0)
                    && items[k..].iter().all(|item| item.0 >= items[k].0)
            );
        }
    }
}
