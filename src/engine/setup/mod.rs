//! One view: a lab with its settings and data. A run starts from it, and a pin keeps one.

mod controls;
mod figures;
pub mod points;
mod truth;
mod view_settings;

pub use view_settings::{CONTROLS, FIGURES, TEXT, THEME, Theme};

use crate::data::table::Purpose;
use crate::data::{Dataset, PointsError};
use crate::data_settings::{DATA, Data, FROM, SEED, TO, TRUTH, labelled, many_inputs, named_data};
use crate::labs::models::{Model, Role};
use crate::labs::{Cache, Context, HOME, Lab, Run};
use crate::notice::Notice;
use crate::settings::link::{Pairs, pair, value_of};
use crate::settings::{AnySetting, Change, Kind, Names, Refusal, Settings, Value, one_of};
use overfit_math::stats::variance;
use std::rc::Rc;
use view_settings::VIEW_SETTINGS;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub lab: &'static Lab,
    pub settings: Settings,
    /// What `data=own` stands for.
    own: Option<Rc<Dataset>>,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(HOME)
    }
}

impl Setup {
    pub fn new(lab: &'static Lab) -> Self {
        let seed: &dyn AnySetting = &SEED;
        let truth: [&dyn AnySetting; 3] = [&TRUTH, &FROM, &TO];
        let formula = DATA.to(Data::Formula);
        let takes_formula = lab.settings.iter().any(|setting| {
            setting.key == formula.key && setting.nearest(formula.value.clone()).is_some()
        });
        let declared = lab
            .declared()
            .iter()
            .copied()
            .chain(truth.into_iter().filter(|_| takes_formula))
            .chain([seed])
            .chain(VIEW_SETTINGS);
        Self {
            lab,
            settings: Settings::defaults(declared),
            own: None,
        }
    }

    /// The view that these pairs describe on their own. `own` is what `data=own` means without points.
    pub fn from_pairs(pairs: &[(String, String)], own: Option<Rc<Dataset>>) -> (Self, Vec<Notice>) {
        let mut notices = Vec::new();
        let mut setup = Self::new(named_lab(pairs, &mut notices).unwrap_or(HOME));
        setup.hold(own);
        match setup.read_points(pairs, None) {
            Ok(Some(data)) => setup.show_own(Rc::new(data)),
            Ok(None) => {}
            Err(error) => notices.push(Notice::BadPoints(error)),
        }
        notices.extend(setup.read_settings(pairs));
        (setup, notices)
    }

    /// The points that `pairs` bring, if this lab takes their kind.
    pub fn read_points(
        &self,
        pairs: &[(String, String)],
        held: Option<&Dataset>,
    ) -> Result<Option<Dataset>, PointsError> {
        match points::read(pairs, held)? {
            Some(data) if self.suits(&data) => Ok(Some(data)),
            Some(_) if self.needs_classes() => Err(PointsError::NeedsClasses),
            Some(_) => Err(PointsError::HasClasses),
            None => Ok(None),
        }
    }

    pub fn apply(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.settings.apply(changes);
        self.fall_back_without_own_data();
        self.supply_first_formula();
    }

    /// Takes the settings among `pairs`, and leaves the lab and the points to the caller.
    pub fn read_settings(&mut self, pairs: &[(String, String)]) -> Vec<Notice> {
        let earlier = self.settings.clone();
        let mut notices = Vec::new();
        let mut changes = Vec::new();
        for (key, text) in pairs
            .iter()
            .filter(|(key, _)| key != "lab" && !points::KEYS.contains(&key.as_str()))
        {
            let Some(setting) = self.settings.declared(key) else {
                notices.push(Notice::UnknownKey {
                    key: key.clone(),
                    lab: self.lab.id,
                });
                continue;
            };
            if key == TRUTH.key {
                continue;
            }
            let (mut value, refusal) = setting.mend(text);
            if matches!(setting.kind, Kind::Typed { .. }) && setting.read(text).is_none() {
                value = earlier.value(key).cloned().unwrap_or(value);
            }
            notices.extend(refusal.map(|refusal| Notice::Mended {
                refusal,
                used: value.clone(),
            }));
            changes.push(setting.change(value));
        }
        self.settings.apply(changes.clone());
        notices.extend(
            changes
                .iter()
                .filter_map(|change| self.not_on_offer(change)),
        );
        notices.extend(self.fall_back_without_own_data());
        notices.extend(self.read_truth(pairs, &earlier));
        self.supply_first_formula();
        notices.extend(self.drop_unknown_controls());
        notices
    }

    /// The same result, with nothing else kept: shown as usual, and with no own data in reserve.
    pub fn essentials(&self) -> Self {
        let mut essentials = self.clone();
        essentials.hold(self.own_in_use().cloned());
        for setting in VIEW_SETTINGS {
            essentials.settings.reset(setting.key);
        }
        essentials.presented_as(&Self::new(self.lab))
    }

    /// The same result, drawn as `other` draws its own.
    pub fn presented_as(mut self, other: &Self) -> Self {
        let presentation = other
            .settings
            .iter()
            .filter(|(setting, _)| setting.is_presentation);
        self.apply(presentation.map(|(setting, value)| setting.change(value.clone())));
        self
    }

    /// Takes on how `other` is shown, as far as that means the same in every lab.
    pub fn adopt_look(&mut self, other: &Self) {
        self.apply([
            TEXT.to(other.settings.get(&TEXT)),
            THEME.to(other.settings.get(&THEME)),
        ]);
        if other.settings.get(&CONTROLS) == Names::NONE {
            self.apply([CONTROLS.to(Names::NONE)]);
        }
    }

    /// Changes what `data=own` stands for, without selecting it.
    pub fn hold(&mut self, own: Option<Rc<Dataset>>) {
        let own = own.filter(|data| self.suits(data));
        self.settings.own_data_have_unseen = own.as_ref().is_some_and(|data| data.unseen.is_some());
        self.settings.own_data_rows = own.as_ref().map_or(0, |data| data.len());
        self.settings.own_data_spread = own.as_ref().map_or(0.0, |data| variance(&data.y).sqrt());
        self.own = own;
        self.fall_back_without_own_data();
    }

    /// Selects own data, if this lab can use them.
    pub fn show_own(&mut self, data: Rc<Dataset>) {
        self.hold(Some(data));
        self.apply([DATA.to(Data::Own)]);
    }

    /// Whether the `data` setting has this option, whatever the view.
    pub fn offers(&self, data: Data) -> bool {
        self.settings.accepts(&DATA.to(data))
    }

    pub fn needs_classes(&self) -> bool {
        labelled::is_declared(&self.settings)
    }

    pub fn table_purpose(&self) -> Purpose {
        match (
            self.needs_classes(),
            many_inputs::is_declared(&self.settings),
        ) {
            (true, _) => Purpose::Classes,
            (_, true) => Purpose::ManyInputs,
            _ => Purpose::Curve,
        }
    }

    /// For a view that uses only the first of its table's inputs.
    pub fn unused_inputs(&self) -> Option<Notice> {
        let data = self.own_in_use().filter(|data| data.input_count() > 1)?;
        let takes_one = self.takes_own() && self.table_purpose() != Purpose::ManyInputs;
        takes_one.then(|| Notice::FirstInputOnly(data.x_label.clone()))
    }

    /// Points with classes are not y against x, so no lab takes both kinds.
    pub fn suits(&self, data: &Dataset) -> bool {
        data.classes.is_some() == self.needs_classes()
    }

    /// The value of the `data` setting, whichever options this lab gives it.
    pub fn data_name(&self) -> Value {
        let value = self.settings.value(DATA.key).cloned();
        value.unwrap_or_else(|| DATA.default_value())
    }

    pub fn takes_own(&self) -> bool {
        self.offers(Data::Own) && self.settings.applies(DATA.key)
    }

    /// The person's own data, if they are the ones selected.
    pub fn own_in_use(&self) -> Option<&Rc<Dataset>> {
        self.own
            .as_ref()
            .filter(|_| self.settings.get(&DATA) == Data::Own)
    }

    pub fn data(&self) -> Rc<Dataset> {
        let settings = &self.settings;
        let named = || {
            let special =
                labelled::named_data(settings).or_else(|| many_inputs::named_data(settings));
            Rc::new(special.unwrap_or_else(|| named_data(settings)))
        };
        self.own_in_use()
            .map_or_else(named, |own| self.with_stated_truth(own))
    }

    pub fn start(&self, cache: &Cache) -> Box<dyn Run> {
        self.lab.run(&Context {
            settings: self.settings.clone(),
            data: self.data(),
            model: Model::chosen(&self.settings, Role::Main),
            cache,
        })
    }

    pub fn gives_same_result(&self, other: &Self) -> bool {
        self.differs_only_in(other, |setting| !affects_result(setting))
    }

    /// Whether `other` shows the same training run, perhaps in another way.
    pub fn has_same_training(&self, other: &Self) -> bool {
        self.differs_only_in(other, |setting| setting.is_view_only)
    }

    /// The lab and every setting, but for the seldom set that are at their defaults.
    pub fn pairs(&self) -> Pairs {
        self.pairs_where(|setting, is_default| !(setting.is_seldom_set && is_default))
    }

    /// The lab, and those settings that decide the result and are not at their defaults.
    pub fn brief_pairs(&self) -> Pairs {
        self.pairs_where(|setting, is_default| {
            // Without the data beside it, a truth would select its own.
            let overrules_truth = setting.key == DATA.key && self.settings.get(&TRUTH).is_some();
            overrules_truth || setting.is_always_written || (affects_result(setting) && !is_default)
        })
    }

    /// `is_wanted` is also told whether the setting is at its default.
    fn pairs_where(&self, is_wanted: impl Fn(&dyn AnySetting, bool) -> bool) -> Pairs {
        let mut pairs = vec![pair("lab", self.lab.id)];
        for (setting, value) in self.settings.iter() {
            if is_wanted(setting, self.settings.default_of(setting) == *value) {
                pairs.push(pair(setting.key, value));
            }
        }
        pairs
    }

    fn differs_only_in(&self, other: &Self, is_harmless: fn(&dyn AnySetting) -> bool) -> bool {
        self.lab == other.lab
            && self.own_in_use() == other.own_in_use()
            && self
                .settings
                .differences(&other.settings)
                .all(|(setting, _)| is_harmless(setting))
    }

    /// For an option that the other settings rule out.
    fn not_on_offer(&self, change: &Change) -> Option<Notice> {
        let (setting, Value::Choice(id)) = (self.settings.declared(change.key)?, &change.value)
        else {
            return None;
        };
        (!(setting.offers)(&self.settings, id)).then(|| Notice::Mended {
            refusal: Refusal {
                accepts: one_of(&self.settings.options(setting)),
                ..setting.refuse(id)
            },
            used: self.settings.default_of(setting),
        })
    }

    fn fall_back_without_own_data(&mut self) -> Option<Notice> {
        (self.settings.get(&DATA) == Data::Own && self.own.is_none()).then(|| {
            self.settings.reset(DATA.key);
            Notice::OwnDataMissing {
                used: self.data_name(),
            }
        })
    }
}

/// Every setting does, but those that say how any result is shown.
pub fn affects_result(setting: &dyn AnySetting) -> bool {
    VIEW_SETTINGS.iter().all(|view| view.key != setting.key)
}

/// The lab that `pairs` name, if they name one. An unknown name stands for the home page.
pub fn named_lab(pairs: &[(String, String)], notices: &mut Vec<Notice>) -> Option<&'static Lab> {
    let id = value_of(pairs, "lab")?;
    Some(Lab::with_id(id).unwrap_or_else(|| {
        notices.push(Notice::UnknownLab(id.into()));
        HOME
    }))
}

/// The lab that `pairs` open on their own.
pub fn lab_of(pairs: &[(String, String)]) -> &'static Lab {
    value_of(pairs, "lab")
        .and_then(Lab::with_id)
        .unwrap_or(HOME)
}
