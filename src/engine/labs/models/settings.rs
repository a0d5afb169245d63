//! The settings that choose a model, and how a lab comes by those of every model.

use super::MODELS;
use super::model::{Model, ModelKind};
use crate::data_settings::N;
use crate::settings::{
    AnySetting, ChoiceOption, Declaration, Id, Kind, Place, Setting, Settings, Value,
};
use overfit_math::sorting::sorted_by;

pub const MODEL: Setting<Id> = Setting::listed("model", "Model", model_options, "polynomial")
    .seldom_set()
    .help("The kind of model. Its settings open at values that suit it.");

pub const AGAINST: Setting<Id> = Setting::listed("against", "Against", against_options, "degree")
    .offering(|settings, id| id == N.key || Model::chosen(settings, Role::Main).numeric_keys().any(|key| key == id))
    .usually(|settings, _| Some(Value::Choice(Model::chosen(settings, Role::Main).main_key())))
    .help("The model’s setting that varies along the plot: by default, its main one. The others stay at their sliders’ values.");

pub const AGAINST_OR_N: Setting<Id> = AGAINST.kind(Kind::Choice(|| {
    against_options()
        .into_iter()
        .chain([named_by_key(&N)])
        .collect()
}));

fn model_options() -> Vec<ChoiceOption> {
    let option = |kind: &&ModelKind| ChoiceOption {
        id: kind.id,
        label: kind.label,
    };
    MODELS.iter().map(option).collect()
}

fn against_options() -> Vec<ChoiceOption> {
    let numeric = all_settings()
        .into_iter()
        .filter(|setting| setting.has_slider());
    numeric.map(|setting| named_by_key(setting)).collect()
}

fn named_by_key(setting: &Declaration) -> ChoiceOption {
    ChoiceOption {
        id: setting.key,
        label: setting.key,
    }
}

/// Each key once, as its first model declares it, and in an order that puts every model's main one first.
fn all_settings() -> Vec<&'static dyn AnySetting> {
    let mut all: Vec<&'static dyn AnySetting> = Vec::new();
    for &setting in MODELS.iter().flat_map(|kind| kind.settings) {
        if all.iter().all(|known| known.key != setting.key) {
            all.push(setting);
        }
    }
    sorted_by(&all, |setting| {
        places_of(setting.key).max().unwrap_or(0) as f64
    })
}

/// Its place among the settings of each model that has it.
fn places_of(key: &str) -> impl Iterator<Item = usize> {
    let place =
        move |kind: &&ModelKind| kind.settings.iter().position(|setting| setting.key == key);
    MODELS.iter().filter_map(place)
}

pub fn figure_settings() -> impl Iterator<Item = &'static dyn AnySetting> {
    let settings = MODELS.iter().flat_map(|kind| kind.figure_settings);
    settings.map(|setting| setting.derive(follow_model))
}

/// A lab may hold several models, whose keys differ by a prefix.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Main,
    Rival,
    Committed,
}

impl Role {
    fn prefix(self) -> &'static str {
        match self {
            Self::Main => "",
            Self::Rival => "rival-",
            Self::Committed => "committed-",
        }
    }

    /// The role of a lab's key, and the model's own key.
    fn split(key: &str) -> (Self, &str) {
        let stripped = |role: Self| Some((role, key.strip_prefix(role.prefix())?));
        [Self::Rival, Self::Committed]
            .into_iter()
            .find_map(stripped)
            .unwrap_or((Self::Main, key))
    }

    pub(super) fn declared(
        self,
        settings: &Settings,
        key: &str,
    ) -> Option<&'static dyn AnySetting> {
        let mut declared = settings.iter().map(|(setting, _)| setting);
        declared.find(|setting| setting.key.strip_prefix(self.prefix()) == Some(key))
    }

    pub(super) fn value<'a>(self, settings: &'a Settings, key: &str) -> Option<&'a Value> {
        settings.value(self.declared(settings, key)?.key)
    }

    /// Adds the models' settings that a lab does not list, before the first that it does.
    pub fn declare_in(self, settings: &mut Vec<&'static dyn AnySetting>) {
        let is_models = |setting: &&dyn AnySetting| {
            let (role, key) = Self::split(setting.key);
            role == self && MODELS.iter().any(|kind| kind.declared(key).is_some())
        };
        let place = settings
            .iter()
            .position(is_models)
            .expect("the lab lists one");
        let first = settings[place];
        let mut missing = all_settings();
        missing.retain(|model| {
            settings
                .iter()
                .all(|own| Self::split(own.key) != (self, model.key))
        });
        for own in settings.iter_mut().filter(|own| is_models(own)) {
            *own = own.derive(follow_model);
        }
        let added = missing.into_iter().map(|setting| {
            setting.derive(|declaration| {
                follow_model(declaration);
                declaration.is_seldom_set = true;
                self.rename(declaration, first);
            })
        });
        settings.splice(place..place, added);
    }

    /// `first` is one that the lab lists in this role.
    fn rename(self, declaration: &mut Declaration, first: &Declaration) {
        let Declaration { key, label, .. } = *declaration;
        let (label, help) = match self {
            Self::Main => return,
            Self::Rival => (format!("Rival: {label}"), format!("The rival’s `{key}`.")),
            Self::Committed => (
                format!("Committed: {label}"),
                format!("The committed model’s `{key}`."),
            ),
        };
        let is_minor = first.place == Place::Main && places_of(key).all(|place| place > 0);
        *declaration = Declaration {
            key: format!("{}{key}", self.prefix()).leak(),
            label: label.leak(),
            help: help.leak(),
            place: if is_minor { Place::More } else { first.place },
            applies: first.applies,
            presets: &[],
            ..*declaration
        };
    }
}

fn follow_model(declaration: &mut Declaration) {
    declaration.is_used = |settings, key| {
        let (role, key) = Role::split(key);
        let declared = ModelKind::chosen(settings, role).declared(key);
        declared.is_some_and(|setting| setting.is_in_play(&Model::chosen(settings, role).settings))
    };
    // For the first model that has the setting, the default is the lab's own.
    declaration.usual = |settings, key| {
        let (role, key) = Role::split(key);
        let kind = ModelKind::chosen(settings, role);
        let first = MODELS.iter().find(|kind| kind.declared(key).is_some())?;
        Some(
            kind.declared(key)
                .filter(|_| kind.id != first.id)?
                .default_value(),
        )
    };
}
