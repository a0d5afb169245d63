//! All that is needed only to read what earlier releases wrote.

use super::Storage;
use super::formats::Versioned;
use crate::labs::LABS;
use crate::settings::link::{Pairs, pair, value_of};
use crate::setup::lab_of;
use crate::workspace::answers::LessonId;
use crate::workspace::lessons::built_in;
use crate::workspace::{Attempt, Given, Workspace};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Links of 2efae45 have no `last`, but they do have their lab's settings in the declared order.
pub fn is_apps_link_without_last(pairs: &[(String, String)]) -> bool {
    const SETTINGS_THAT_SHOW_ORIGIN: usize = 5;
    let settings = lab_of(pairs).settings.iter().map(|setting| setting.key);
    let opening = ["v", "lab"].into_iter().chain(settings).zip(pairs);
    opening
        .take_while(|(expected, (key, _))| expected == key)
        .count()
        >= 2 + SETTINGS_THAT_SHOW_ORIGIN
}

/// In 2efae45, the number of terms in `basis` also decided what `cells` and `unit-for` now do.
pub fn implied_settings(pairs: &[(String, String)]) -> Pairs {
    const MOST_TERMS: usize = 8;
    let is_released = value_of(pairs, "v").is_some()
        && value_of(pairs, "lab") == Some("basis")
        && value_of(pairs, "cells").is_none();
    let terms = value_of(pairs, "terms").and_then(|text| text.parse::<usize>().ok());
    match terms.filter(|terms| is_released && (1..=MOST_TERMS).contains(terms)) {
        Some(terms) => vec![pair("unit-for", terms), pair("cells", terms.max(2) - 1)],
        None => Vec::new(),
    }
}

/// Pins and lessons leave out the settings that are at their defaults, and in b425f75 the default k of
/// `classify` was 15. Later ones always give it.
pub fn earlier_defaults(view: &[(String, String)]) -> Pairs {
    Pairs::from_iter((lab_of(view).id == "classify").then(|| pair("k", 15)))
}

/// b425f75 kept all answers in one item: the last choice at each step, with no time. A lecturer's
/// lesson was known only by a checksum of its text.
#[derive(Deserialize, Serialize)]
struct Progress(BTreeMap<String, BTreeMap<usize, Option<usize>>>);

impl Versioned for Progress {}

/// Makes attempts of those answers whose lessons are at hand. The item stays, for the rest.
pub(super) fn take_in_progress(storage: &impl Storage, workspace: &mut Workspace) {
    let stored = storage.get("overfit-lab/progress");
    let Some(Progress(progress)) = stored.and_then(|json| Progress::from_json(&json).ok()) else {
        return;
    };
    let own = workspace.lessons.own().cloned();
    let own = own
        .as_ref()
        .map(|own| (format!("own-{:08x}", own.checksum), &own.lesson, None));
    let of_labs = LABS
        .iter()
        .map(|&lab| (lab.id.to_string(), built_in(lab), Some(lab)));
    for (key, lesson, lab) in of_labs.chain(own) {
        let id = LessonId::of(lesson, lab);
        for (&step, &chosen) in progress.get(&key).into_iter().flatten() {
            let is_it = |held: &Rc<Attempt>| {
                held.time == 0 && held.step == step && held.lesson.is_same(&id)
            };
            let attempt = Attempt::new(id.clone(), lesson, step, chosen.map(Given::Choice), 0);
            if let Some(attempt) = attempt.filter(|_| !workspace.answers.all().any(is_it)) {
                workspace.answers.insert(Rc::new(attempt));
            }
        }
    }
}
