//! A view in words.

use super::pins;
use crate::data_settings::DATA;
use crate::figure::number::{brief, counted};
use crate::settings::link::Pairs;
use crate::setup::{FIGURES, lab_of};

/// A step's view in a line: its lab, and what it sets.
pub fn describe_view(view: &Pairs) -> String {
    let part = |(key, value): &(String, String)| match (key.as_str(), value.parse::<f64>()) {
        ("lab" | "table", _) => None,
        (key, _) if key == FIGURES.key || pins::is_key(key) => None,
        (key, _) if key == DATA.key => Some(format!("{value} data")),
        (key, Ok(number)) if number.fract() != 0.0 => Some(format!("{key} {}", brief(number))),
        (key, _) => Some(format!("{key} {value}")),
    };
    let mut parts: Vec<String> = view.iter().filter_map(part).collect();
    let pins = view.iter().filter(|(key, _)| pins::is_key(key)).count();
    parts.extend((pins > 0).then(|| counted(pins, "pin", "pins")));
    if parts.is_empty() {
        parts.push("as it opens".into());
    }
    format!(
        "{}: {}",
        lab_of(view).title.trim_end_matches('?'),
        parts.join(", ")
    )
}
