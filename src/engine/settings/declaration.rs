//! What a setting is called, what it accepts and where its control goes.

use super::value::{Change, Choice, ChoiceOption, Id, Names, SettingType, Value};
use super::values::Settings;
use crate::formula::Formula;
use std::ops::Deref;

/// A setting whose values are `T`s.
#[derive(Clone, Copy)]
pub struct Setting<T> {
    declaration: Declaration,
    pub(super) default: T,
}

/// A setting of any type, as a lab lists them.
pub trait AnySetting: Deref<Target = Declaration> + Sync {
    fn default_value(&self) -> Value;
}

/// All about a setting that does not depend on its type.
#[derive(Clone, Copy)]
pub struct Declaration {
    /// The link key, element attribute and `set()` key: lower case, and never one of HTML's own
    /// attributes such as `hidden`, `title` or `style`.
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    pub place: Place,
    /// Values offered as one-click buttons.
    pub presets: &'static [f64],
    /// The control is shown only while this holds.
    pub applies: fn(&Settings) -> bool,
    /// Whether the chosen model has a use for the setting with this key.
    pub is_used: fn(&Settings, &str) -> bool,
    /// The default of the setting with this key, where other settings decide that.
    pub usual: fn(&Settings, &str) -> Option<Value>,
    /// Whether a choice has the option with this id, where other settings decide that.
    pub offers: fn(&Settings, &str) -> bool,
    /// Where the slider ends, if other settings decide that.
    pub last_stop: Option<fn(&Settings) -> usize>,
    /// The positive ends of a logarithmic slider, if the data decide them.
    pub span: Option<fn(&Settings) -> [f64; 2]>,
    /// The last stop stands for "all", however many that comes to be.
    pub ends_in_all: bool,
    /// Changes what is shown of a training run and not the run, so a pause outlasts it.
    pub is_view_only: bool,
    /// Decides how results are drawn, so a pin follows the view's value and keeps none.
    pub is_presentation: bool,
    /// Left out of links while at its default, which keeps them short enough for a QR code.
    pub is_seldom_set: bool,
    /// Written even into pins and lessons at its default, since that was once another.
    pub is_always_written: bool,
    /// Colours the control as the `Ink::Term` of that number.
    pub term: Option<u8>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Whole {
        min: u32,
        max: u32,
        logarithmic: bool,
    },
    Real {
        min: f64,
        max: f64,
        step: f64,
    },
    /// A positive number on a logarithmic slider, perhaps with a stop at exactly 0.
    Logarithmic {
        min: f64,
        max: f64,
        or_zero: bool,
    },
    Choice(fn() -> Vec<ChoiceOption>),
    Switch,
    Names,
    /// A number that is typed, as no slider could span its range. It may be left to the lab.
    Typed {
        min: f64,
        max: f64,
        or_auto: bool,
    },
    Formula,
}

impl Kind {
    const fn any_number(or_auto: bool) -> Self {
        Self::Typed {
            min: -1e15,
            max: 1e15,
            or_auto,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// In the main row under the figures.
    Main,
    /// Folded away under "More settings".
    More,
    /// Folded away once more, under "Axes".
    Axes,
    /// Set only by links, attributes, lesson steps and buttons.
    Nowhere,
}

impl Setting<usize> {
    pub const fn whole(key: &'static str, label: &'static str, min: u32, max: u32) -> Self {
        let logarithmic = false;
        Self::new(
            key,
            label,
            Kind::Whole {
                min,
                max,
                logarithmic,
            },
            min as usize,
        )
    }

    /// A whole number whose slider grows in ratios. `min` may be 0.
    pub const fn count(key: &'static str, label: &'static str, min: u32, max: u32) -> Self {
        let logarithmic = true;
        Self::new(
            key,
            label,
            Kind::Whole {
                min,
                max,
                logarithmic,
            },
            1,
        )
    }

    /// How many of `total` things are used. The default is `most`, which stands for all of them.
    pub const fn portion(
        key: &'static str,
        label: &'static str,
        most: u32,
        total: fn(&Settings) -> usize,
    ) -> Self {
        let mut setting = Self::whole(key, label, 0, most).stops_at(total);
        setting.declaration.ends_in_all = true;
        setting.default(most as usize)
    }

    /// Ends the slider early, where larger values would change nothing.
    pub const fn stops_at(mut self, last_stop: fn(&Settings) -> usize) -> Self {
        self.declaration.last_stop = Some(last_stop);
        self
    }
}

impl Setting<f64> {
    pub const fn real(
        key: &'static str,
        label: &'static str,
        min: f64,
        max: f64,
        step: f64,
    ) -> Self {
        Self::new(key, label, Kind::Real { min, max, step }, 0.0)
    }

    pub const fn typed_real(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::any_number(false), 0.0)
    }

    pub const fn logarithmic(key: &'static str, label: &'static str, min: f64, max: f64) -> Self {
        let or_zero = false;
        Self::new(key, label, Kind::Logarithmic { min, max, or_zero }, 1.0)
    }

    pub const fn zero_or_logarithmic(
        key: &'static str,
        label: &'static str,
        min: f64,
        max: f64,
    ) -> Self {
        let or_zero = true;
        Self::new(key, label, Kind::Logarithmic { min, max, or_zero }, 0.0)
    }

    /// Narrows the slider to where it matters. Other values can still be typed.
    pub const fn spanning(mut self, span: fn(&Settings) -> [f64; 2]) -> Self {
        self.declaration.span = Some(span);
        self
    }
}

impl Setting<Option<f64>> {
    pub const fn auto_or_typed(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::any_number(true), None)
    }
}

impl Setting<Option<Formula>> {
    pub const fn formula(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Formula, None)
    }
}

impl Setting<bool> {
    pub const fn switch(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Switch, false)
    }
}

impl Setting<Names> {
    pub const fn names(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Names, Names::All).place(Place::Nowhere)
    }
}

impl<T: Choice> Setting<T> {
    pub const fn choice(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Choice(T::options), T::OPTIONS[0].0)
    }
}

impl Setting<Id> {
    /// A choice whose options are those of a list, and not of an enum.
    pub const fn listed(
        key: &'static str,
        label: &'static str,
        options: fn() -> Vec<ChoiceOption>,
        default: &'static str,
    ) -> Self {
        Self::new(key, label, Kind::Choice(options), Id(default))
    }

    pub const fn offering(mut self, offers: fn(&Settings, &str) -> bool) -> Self {
        self.declaration.offers = offers;
        self
    }
}

impl<T> Setting<T> {
    const fn new(key: &'static str, label: &'static str, kind: Kind, default: T) -> Self {
        let declaration = Declaration {
            key,
            label,
            help: "",
            kind,
            place: Place::Main,
            presets: &[],
            applies: |_| true,
            is_used: |_, _| true,
            usual: |_, _| None,
            offers: |_, _| true,
            last_stop: None,
            span: None,
            ends_in_all: false,
            is_view_only: false,
            is_presentation: false,
            is_seldom_set: false,
            is_always_written: false,
            term: None,
        };
        Self {
            declaration,
            default,
        }
    }

    pub const fn default(mut self, default: T) -> Self
    where
        T: Copy,
    {
        self.default = default;
        self
    }

    /// Another setting that accepts the same values.
    pub const fn renamed(mut self, key: &'static str, label: &'static str) -> Self {
        self.declaration.key = key;
        self.declaration.label = label;
        self
    }

    /// The same setting over another range.
    pub const fn kind(mut self, kind: Kind) -> Self {
        self.declaration.kind = kind;
        self
    }

    pub const fn help(mut self, help: &'static str) -> Self {
        self.declaration.help = help;
        self
    }

    pub const fn place(mut self, place: Place) -> Self {
        self.declaration.place = place;
        self
    }

    pub const fn presets(mut self, presets: &'static [f64]) -> Self {
        self.declaration.presets = presets;
        self
    }

    pub const fn when(mut self, applies: fn(&Settings) -> bool) -> Self {
        self.declaration.applies = applies;
        self
    }

    pub const fn usually(mut self, usual: fn(&Settings, &str) -> Option<Value>) -> Self {
        self.declaration.usual = usual;
        self
    }

    pub const fn view_only(mut self) -> Self {
        self.declaration.is_view_only = true;
        self
    }

    pub const fn presentation(mut self) -> Self {
        self.declaration.is_presentation = true;
        self.seldom_set()
    }

    pub const fn seldom_set(mut self) -> Self {
        self.declaration.is_seldom_set = true;
        self
    }

    pub const fn always_written(mut self) -> Self {
        self.declaration.is_always_written = true;
        self
    }

    pub const fn term(mut self, term: u8) -> Self {
        self.declaration.term = Some(term);
        self
    }

    pub fn to(&self, value: T) -> Change
    where
        T: SettingType,
    {
        self.change(value.into_value())
    }
}

impl<T> Deref for Setting<T> {
    type Target = Declaration;

    fn deref(&self) -> &Declaration {
        &self.declaration
    }
}

impl<T: SettingType> AnySetting for Setting<T> {
    fn default_value(&self) -> Value {
        self.default.clone().into_value()
    }
}

impl Declaration {
    pub fn is_in_play(&self, settings: &Settings) -> bool {
        (self.is_used)(settings, self.key) && (self.applies)(settings)
    }

    pub fn change(&self, value: Value) -> Change {
        Change {
            key: self.key,
            value,
        }
    }

    /// For a slider, whose setting may be whole or real.
    pub fn at(&self, number: f64) -> Change {
        self.change(Value::Number(number))
    }

    /// The least and greatest value of a numeric setting.
    pub fn bounds(&self) -> Option<(f64, f64)> {
        match self.kind {
            Kind::Whole { min, max, .. } => Some((min.into(), max.into())),
            Kind::Real { min, max, .. } => Some((min, max)),
            Kind::Logarithmic { min, max, or_zero } => Some((if or_zero { 0.0 } else { min }, max)),
            Kind::Choice(_) | Kind::Switch | Kind::Names | Kind::Typed { .. } | Kind::Formula => {
                None
            }
        }
    }

    /// The options of a choice.
    pub fn options(&self) -> Vec<ChoiceOption> {
        match self.kind {
            Kind::Choice(options) => options(),
            _ => Vec::new(),
        }
    }
}
