//! Which controls a view offers.

use super::Setup;
use super::view_settings::CONTROLS;
use crate::data_settings::DATA;
use crate::notice::Notice;
use crate::settings::{AnySetting, Kind, Names, Place};

impl Setup {
    /// The controls in `place`. A `controls` list brings all that it names into the main place.
    pub fn controls(&self, place: Place) -> impl Iterator<Item = &'static dyn AnySetting> {
        let listed = self.settings.get(&CONTROLS);
        let is_placed = move |setting: &dyn AnySetting| match listed {
            Names::Only(_) => place == Place::Main && !matches!(setting.kind, Kind::Names),
            Names::All | Names::AllBut(_) => setting.place == place,
        };
        let declared = self.settings.iter().map(|(setting, _)| setting);
        declared.filter(move |&setting| {
            is_placed(setting) && self.allows(setting.key) && setting.is_in_play(&self.settings)
        })
    }

    /// The main controls, and then those under More.
    pub fn offered_controls(&self) -> impl Iterator<Item = &'static dyn AnySetting> {
        self.controls(Place::Main).chain(self.controls(Place::More))
    }

    pub fn first_slider(&self) -> Option<&'static dyn AnySetting> {
        self.controls(Place::Main)
            .find(|setting| setting.has_slider())
    }

    /// Whether a person may change this setting, by its control or in any other way.
    pub fn allows(&self, key: &str) -> bool {
        self.settings.get(&CONTROLS).includes(key)
    }

    /// With a list of controls there is nothing else: no pins, no shortcuts and no editing.
    pub fn is_limited(&self) -> bool {
        matches!(self.settings.get(&CONTROLS), Names::Only(_))
    }

    pub fn allows_own_data(&self) -> bool {
        !self.is_limited() && self.allows(DATA.key)
    }

    pub(super) fn drop_unknown_controls(&mut self) -> Option<Notice> {
        let Names::Only(names) = self.settings.get(&CONTROLS) else {
            return None;
        };
        let is_known = |name: &String| self.settings.declared(name).is_some();
        let (known, unknown): (Vec<String>, Vec<String>) = names.into_iter().partition(is_known);
        if unknown.is_empty() {
            return None;
        }
        let kept = CONTROLS.to(if known.is_empty() {
            Names::All
        } else {
            Names::Only(known)
        });
        self.settings.apply([kept.clone()]);
        Some(Notice::UnknownControls {
            unknown,
            used: kept.value,
        })
    }
}
