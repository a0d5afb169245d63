//! Three-way merges: the change from `base` to `ours`, made to `theirs` instead. That joins the work
//! of two tabs, and run backwards it undoes one tab's edit and leaves the other's. Each gives `None`
//! where both changed the same thing.

pub fn value<T: Clone + PartialEq>(base: &T, ours: &T, theirs: &T) -> Option<T> {
    if ours == base || ours == theirs {
        Some(theirs.clone())
    } else {
        (theirs == base).then(|| ours.clone())
    }
}

/// Items are known by their values, so it does not matter that `theirs` has more or fewer before them.
pub fn list<T: Clone + PartialEq>(base: &[T], ours: &[T], theirs: &[T]) -> Option<Vec<T>> {
    let is_same = |(a, b): &(&T, &T)| a == b;
    let start = base.iter().zip(ours).take_while(is_same).count();
    let ends = base[start..].iter().rev().zip(ours[start..].iter().rev());
    let end = ends.take_while(is_same).count();
    let removed = &base[start..base.len() - end];
    let inserted = &ours[start..ours.len() - end];
    let place = (0..=theirs.len())
        .filter(|&place| theirs[place..].starts_with(removed))
        .min_by_key(|place| place.abs_diff(start))?;
    Some([&theirs[..place], inserted, &theirs[place + removed.len()..]].concat())
}

#[cfg(test)]
mod tests {
    use super::list;

    #[test]
    fn a_change_to_a_list_finds_its_item_wherever_that_has_gone() {
        let merged = |ours: &str, theirs: &str| {
            let merged = list(b"abcd", ours.as_bytes(), theirs.as_bytes())?;
            String::from_utf8(merged).ok()
        };
        assert_eq!(merged("abXd", "bcd").unwrap(), "bXd");
        assert_eq!(merged("abd", "Yabcd").unwrap(), "Yabd");
        assert_eq!(merged("abcdX", "abcdY").unwrap(), "abcdXY");
        assert_eq!(merged("abcdX", "ab").unwrap(), "abX");
        assert_eq!(merged("abXd", "abYd"), None);
    }
}
