//! A step's views: the pairs of a link, on an `ask:` or `set:` line.

use super::model::Step;
use crate::settings::link::{self, Pairs, pair, value_of};
use crate::settings::{Names, SettingType};
use crate::setup::FIGURES;

/// Anything longer is a mistake, which is not worth copying into every later step.
const LONGEST_LAB_ID: usize = 40;

/// Reads bare pairs, or a whole link as people paste it.
pub fn read(text: &str) -> Pairs {
    let text = text.trim_matches(['`', '<', '>']);
    let text = match text
        .strip_prefix('[')
        .and_then(|rest| rest.split_once("]("))
    {
        Some((_, address)) => address.trim_end_matches(')'),
        None => text,
    };
    let first_key = text.split('=').next().unwrap_or_default();
    if first_key.contains([':', '/', '?', '#']) {
        let address_and_pairs = text.split_once('#').or_else(|| text.split_once('?'));
        return link::decode_shared(address_and_pairs.map_or("", |(_, pairs)| pairs));
    }
    let text = without_spaces_around(text, "&");
    link::decode(&without_spaces_around(&text, "="))
}

fn without_spaces_around(text: &str, separator: &str) -> String {
    let parts: Vec<&str> = text.split(separator).map(str::trim).collect();
    parts.join(separator)
}

pub fn write(view: &[(String, String)]) -> String {
    link::encode(view).trim_start_matches('#').into()
}

/// The tables that a view needs, including those of its pins.
pub fn table_names(view: &[(String, String)]) -> Vec<String> {
    let table = |view: &[(String, String)]| value_of(view, "table").map(String::from);
    let pins = view.iter().filter(|(key, _)| key.starts_with("pin-"));
    let pinned = pins.filter_map(|(_, pin)| table(&link::decode(pin)));
    pinned.chain(table(view)).collect()
}

pub fn is_words_alone(view: &[(String, String)]) -> bool {
    value_of(view, FIGURES.key).and_then(|text| FIGURES.read(text))
        == Some(Names::NONE.into_value())
}

pub fn set_words_alone(view: &mut Pairs, is_on: bool) {
    view.retain(|(key, _)| key != FIGURES.key);
    view.extend(is_on.then(|| pair(FIGURES.key, Names::NONE.into_value())));
}

/// Whether a link's key names a lesson, or a place in one.
pub fn is_lesson_key(key: &str) -> bool {
    key == "lesson" || key.starts_with("lesson-")
}

/// Makes each view mean the same wherever its step stands. One without `lab=` takes the lab of its
/// step's other view, or else of the step before, or else `first_lab`. One that was copied while a
/// lesson was open forgets that lesson.
pub fn settle(steps: &mut [Step], first_lab: Option<&str>) {
    let mut lab_before = first_lab.map(String::from);
    for step in steps {
        let asked_in = step.ask.as_ref().and_then(|ask| value_of(ask, "lab"));
        let named = value_of(&step.set, "lab").or(asked_in);
        let named = named.filter(|lab| lab.len() <= LONGEST_LAB_ID);
        let lab = named.map(String::from).or(lab_before);
        for view in step.ask.iter_mut().chain([&mut step.set]) {
            view.retain(|(key, _)| !is_lesson_key(key));
            if let (None, Some(lab)) = (value_of(view, "lab"), &lab) {
                view.insert(0, pair("lab", lab));
            }
        }
        lab_before = lab;
    }
}
