//! How people group digits, in a table or a typed field.

/// Thousands separators that are never decimal marks.
const GROUP_MARKS: [char; 6] = [' ', '\u{A0}', '\u{2009}', '\u{202F}', '\'', '’'];

pub fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Accepts `1,234,567` and the Indian `12,34,567`.
pub fn is_grouped_by_thousands(whole: &str, group: char) -> bool {
    let is_mark = |c: &char| *c == group || GROUP_MARKS.contains(c);
    let Some(mark) = whole.chars().find(is_mark) else {
        return false;
    };
    let groups: Vec<&str> = whole.split(mark).collect();
    let [first, middle @ .., last] = groups.as_slice() else {
        return false;
    };
    let middle_is = |length| middle.iter().all(|digits| digits.len() == length);
    groups.iter().all(|digits| all_digits(digits))
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && (middle_is(3) || (mark == ',' && first.len() < 3 && middle_is(2)))
        && last.len() == 3
}
