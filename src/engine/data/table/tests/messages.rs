//! The figures and names that messages carry.

use super::*;

#[track_caller]
fn assert_shows(message: impl ToString, fact: &str) {
    let message = message.to_string();
    assert!(message.contains(fact), "no {fact:?} in {message:?}");
}

#[test]
fn limits_are_stated() {
    assert_shows(TableError::TooLarge { limit: MAX_BYTES }, "5 MB");
    assert_shows(TableError::TooManyRows, "20,000");
    assert_shows(TableError::TooManyColumns { line: 1 }, "1,000");
    assert_shows(refusal("1,2e100"), "±1e100");
}

#[test]
fn an_unknown_name_is_answered_with_the_names_there_are() {
    let error = read("t,v\n1,2\n").column_named("w").unwrap_err();
    assert_shows(error, "“t”, “v”");
}

#[test]
fn long_lists_and_long_cells_are_cut_short() {
    let lines = (1..=1020).collect();
    assert_shows(Note::MoreRowsLeftOut { lines }, "19, 20 and 1,000 ");
    let excerpt = Excerpt::new(1, &"é".repeat(41));
    assert_shows(excerpt, &format!("“{}…”", "é".repeat(40)));
}
