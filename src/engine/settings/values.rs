//! The values of one lab's settings, each of which its declaration accepts.

use super::declaration::{AnySetting, Setting};
use super::value::{Change, ChoiceOption, SettingType, Value};
use std::fmt;

#[derive(Clone)]
pub struct Settings {
    values: Vec<(&'static dyn AnySetting, Value)>,
    /// Whether a person's own data come with unseen points, as an edited marathon does. It is here
    /// because it decides which controls apply.
    pub own_data_have_unseen: bool,
    /// How many rows they have, which decides where a slider over the rows ends.
    pub own_data_rows: usize,
    /// The standard deviation of their y, which decides where a slider over a penalty lies.
    pub own_data_spread: f64,
}

impl Settings {
    pub fn defaults(declared: impl IntoIterator<Item = &'static dyn AnySetting>) -> Self {
        let with_default = |setting: &'static dyn AnySetting| (setting, setting.default_value());
        Self {
            values: declared.into_iter().map(with_default).collect(),
            own_data_have_unseen: false,
            own_data_rows: 0,
            own_data_spread: 0.0,
        }
    }

    /// Falls back on the default where this lab does not have the setting.
    pub fn get<T: SettingType>(&self, setting: &Setting<T>) -> T {
        let value = self.value(setting.key).and_then(T::from_value);
        value.unwrap_or_else(|| setting.default.clone())
    }

    /// For a slider, whose setting may be whole or real. A portion is no more than its total.
    pub fn number(&self, key: &str) -> f64 {
        let number = self.value(key).and_then(f64::from_value);
        let portion = self.declared(key).filter(|setting| setting.ends_in_all);
        let total = portion.and_then(|setting| setting.last_stop);
        let most = total.map_or(f64::INFINITY, |total| total(self) as f64);
        number.unwrap_or_default().min(most)
    }

    pub fn value(&self, key: &str) -> Option<&Value> {
        self.iter()
            .find(|(setting, _)| setting.key == key)
            .map(|(_, value)| value)
    }

    /// This lab's own declaration of `key`, whose range and default may differ from other labs'.
    pub fn declared(&self, key: &str) -> Option<&'static dyn AnySetting> {
        self.iter()
            .map(|(setting, _)| setting)
            .find(|setting| setting.key == key)
    }

    /// Whether this lab has the setting, and it can take such a value.
    pub fn accepts(&self, change: &Change) -> bool {
        self.declared(change.key)
            .is_some_and(|setting| setting.nearest(change.value.clone()).is_some())
    }

    /// Whether this lab has the setting, and it matters in the current view.
    pub fn applies(&self, key: &str) -> bool {
        self.declared(key)
            .is_some_and(|setting| setting.is_in_play(self))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static dyn AnySetting, &Value)> {
        self.values.iter().map(|(setting, value)| (*setting, value))
    }

    /// Every value, as the change that would bring it about.
    pub fn changes(&self) -> impl Iterator<Item = Change> {
        self.iter()
            .map(|(setting, value)| setting.change(value.clone()))
    }

    /// The default of `setting`, given the other settings.
    pub fn default_of(&self, setting: &dyn AnySetting) -> Value {
        (setting.usual)(self, setting.key).unwrap_or_else(|| setting.default_value())
    }

    /// The options of a choice that the other settings leave.
    pub fn options(&self, setting: &dyn AnySetting) -> Vec<ChoiceOption> {
        let mut options = setting.options();
        options.retain(|option| (setting.offers)(self, option.id));
        options
    }

    /// Goes as near to each change as this lab allows, which may be nowhere. A setting that is not
    /// named takes its new default if a choice has changed that, as choosing a model does.
    pub fn apply(&mut self, changes: impl IntoIterator<Item = Change>) {
        let changes = Vec::from_iter(changes);
        let chooses = changes
            .iter()
            .any(|change| matches!(change.value, Value::Choice(_)));
        let earlier_defaults = chooses.then(|| self.current_defaults());
        for change in &changes {
            let entry = self
                .values
                .iter_mut()
                .find(|(setting, _)| setting.key == change.key);
            if let Some((setting, value)) = entry
                && let Some(nearest) = setting.nearest(change.value.clone())
            {
                *value = nearest;
            }
        }
        for (place, earlier) in earlier_defaults.into_iter().flatten().enumerate() {
            let (setting, value) = &self.values[place];
            let default = self.default_of(*setting);
            let is_named = changes.iter().any(|change| change.key == setting.key);
            let is_withdrawn = matches!(value, Value::Choice(id) if !(setting.offers)(self, id));
            if is_withdrawn || (default != earlier && !is_named) {
                self.values[place].1 = default;
            }
        }
    }

    pub fn reset(&mut self, key: &str) {
        let setting = self.declared(key);
        self.apply(setting.map(|setting| setting.change(self.default_of(setting))));
    }

    fn current_defaults(&self) -> Vec<Value> {
        self.iter()
            .map(|(setting, _)| self.default_of(setting))
            .collect()
    }

    /// The settings whose values differ in `other`, with their values here.
    pub fn differences<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (&'static dyn AnySetting, &'a Value)> {
        self.iter()
            .filter(|(setting, value)| other.value(setting.key) != Some(value))
    }

    fn by_key(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.iter().map(|(setting, value)| (setting.key, value))
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.by_key().eq(other.by_key())
            && self.own_data_have_unseen == other.own_data_have_unseen
            && self.own_data_rows == other.own_data_rows
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_map().entries(self.by_key()).finish()
    }
}
