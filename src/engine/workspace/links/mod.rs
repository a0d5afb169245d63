//! The workspace as the pairs of a link or of attributes, and the keys that it adds to a view's.

mod reading;
mod writing;

use super::pins;
use super::source;
use super::tables::TableId;
use crate::labs::LABS;
use crate::lesson;
use crate::notice::Notice;
use crate::settings::link::{Pairs, value_of};
use crate::settings::{AnySetting, Setting, SettingType};
use crate::setup::{Setup, points};
use serde::{Deserialize, Serialize};

const VERSION: &str = "1";
/// Names the link's last key, so that a link that was cut short is noticed.
const LAST: &str = "last";
/// Names a table that is too large for the link: one on this device, or one of the lesson's.
const TABLE: &str = "table";
const LESSON: &str = "lesson";
/// The app fetches this, and opens the lesson that it names.
pub const LESSON_SOURCE: &str = "lesson-src";
/// Where a lesson that the link holds came from, so that a short link can be made after a reload.
pub const LESSON_ADDRESS: &str = "lesson-address";
pub const STUDENT: &str = "student";
const LESSON_STEP: Setting<usize> =
    Setting::whole("lesson-step", "Step", 1, lesson::MAX_STEPS as u32);
const LESSON_ANSWER: Setting<bool> = Setting::switch("lesson-answer", "Answer");
/// Where training is paused.
pub(super) const AT_STEP: Setting<usize> = Setting::whole("at-step", "Training step", 0, u32::MAX);

/// What the browser's history keeps of a moment.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct HistoryEntry {
    pub link: String,
    /// The one on show. It may be edited later, and then it counts and the link's points do not.
    pub table: Option<TableId>,
}

fn is_workspace_key(key: &str) -> bool {
    let keys = [
        "v",
        LAST,
        TABLE,
        LESSON,
        LESSON_SOURCE,
        LESSON_ADDRESS,
        STUDENT,
        LESSON_STEP.key,
        LESSON_ANSWER.key,
        AT_STEP.key,
    ];
    keys.contains(&key) || pins::is_key(key)
}

/// The pairs that a `Setup` reads.
pub(super) fn settings_among(pairs: &[(String, String)]) -> Pairs {
    pairs
        .iter()
        .filter(|(key, _)| !is_workspace_key(key))
        .cloned()
        .collect()
}

/// Whether any lab reads this key, unlike those that a mailing list adds to an address.
pub fn is_link_key(key: &str) -> bool {
    let is_setting = LABS
        .iter()
        .any(|lab| Setup::new(lab).settings.declared(key).is_some());
    let names_data = points::KEYS.contains(&key) || source::KEYS.contains(&key);
    is_setting || key == "lab" || is_workspace_key(key) || names_data
}

/// A bad value is mended, with a notice.
pub(super) fn read_setting<T: SettingType>(
    setting: &Setting<T>,
    pairs: &[(String, String)],
    notices: &mut Vec<Notice>,
) -> Option<T> {
    let (value, refusal) = (setting as &dyn AnySetting).mend(value_of(pairs, setting.key)?);
    notices.extend(refusal.map(|refusal| Notice::Mended {
        refusal,
        used: value.clone(),
    }));
    T::from_value(&value)
}
