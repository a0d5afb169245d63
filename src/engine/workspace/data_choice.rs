//! The data that a person chose, which follow them from lab to lab.

use super::tables::TableId;
use crate::data_settings::{
    DATA, Data, N, NOISE, SEED, SPACING, TRUTH_KEYS, has_typed_truth, is_synthetic,
    takes_typed_truth,
};
use crate::notice::Notice;
use crate::settings::{Change, SettingType};
use crate::setup::Setup;

#[derive(Clone, Default, PartialEq)]
pub(super) struct DataChoice {
    /// Empty until they choose.
    pub settings: Vec<Change>,
    /// What `data=own` stands for.
    pub table: Option<TableId>,
}

impl DataChoice {
    pub fn of_table(table: TableId) -> Self {
        Self {
            settings: vec![DATA.to(Data::Own)],
            table: Some(table),
        }
    }

    pub fn data(&self) -> Option<Data> {
        let change = self.settings.iter().find(|change| change.key == DATA.key)?;
        Data::from_value(&change.value)
    }

    pub fn is_shown_in(&self, view: &Setup) -> bool {
        view.settings.applies(DATA.key) && self.data() == Some(view.settings.get(&DATA))
    }

    /// What was chosen, if `view` shows something else.
    pub fn set_aside_in(&self, view: &Setup) -> Option<Data> {
        self.data().filter(|_| !self.is_shown_in(view))
    }

    /// Only what the person changed joins the choice: not what one lab's limits made of it.
    pub fn amend(&mut self, view: &Setup, changed_keys: &[&str]) {
        let mut changed = data_settings(view);
        // A truth was checked on its own range, so the two travel together.
        let is_new_truth = TRUTH_KEYS.iter().any(|key| changed_keys.contains(key));
        changed.retain(|change| {
            changed_keys.contains(&change.key) || (is_new_truth && TRUTH_KEYS.contains(&change.key))
        });
        if self.is_shown_in(view) {
            self.settings
                .retain(|chosen| changed.iter().all(|change| change.key != chosen.key));
            self.settings.extend(changed);
        }
    }
}

/// The settings that make up the data on show.
pub(super) fn data_settings(view: &Setup) -> Vec<Change> {
    let settings = &view.settings;
    let synthetic_keys = [N.key, NOISE.key, SPACING.key, SEED.key];
    let matters = |change: &Change| {
        change.key == DATA.key
            || (is_synthetic(settings) && synthetic_keys.contains(&change.key))
            || (change.key == NOISE.key && has_typed_truth(settings))
            || (takes_typed_truth(settings) && TRUTH_KEYS.contains(&change.key))
    };
    settings.changes().filter(matters).collect()
}

pub(super) fn truth_settings(view: &Setup) -> Vec<Change> {
    view.settings
        .changes()
        .filter(|change| TRUTH_KEYS.contains(&change.key))
        .collect()
}

/// Gives `view` another lab's data settings, as far as its ranges allow.
pub(super) fn adopt(view: &mut Setup, settings: &[Change], notices: &mut Vec<Notice>) {
    let is_offered = |change: &Change| change.key == DATA.key && view.settings.accepts(change);
    if !settings.iter().any(is_offered) {
        return;
    }
    for change in settings {
        view.apply([change.clone()]);
        let used = view
            .settings
            .value(change.key)
            .filter(|&used| *used != change.value);
        notices.extend(used.map(|used| Notice::OutOfRange {
            wanted: change.clone(),
            used: used.clone(),
        }));
    }
}
