//! The types that a setting can have, and one `Value` that holds any of them.

use crate::formula::Formula;
use crate::text::shortest;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Switch(bool),
    /// An option's id.
    Choice(&'static str),
    Names(Names),
    Formula(Option<Formula>),
    /// A number that is left to the lab.
    Auto,
}

/// As in a link.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => out.write_str(&shortest(*number)),
            Self::Switch(true) => out.write_str("on"),
            Self::Switch(false) => out.write_str("off"),
            Self::Choice(id) => out.write_str(id),
            Self::Formula(Some(formula)) => formula.fmt(out),
            Self::Formula(None) => out.write_str("none"),
            Self::Auto => out.write_str("auto"),
            Self::Names(Names::All) => out.write_str("all"),
            Self::Names(Names::AllBut(names)) => write!(out, "all,-{}", names.join(",-")),
            Self::Names(Names::Only(names)) if names.is_empty() => out.write_str("none"),
            Self::Names(Names::Only(names)) => out.write_str(&names.join(",")),
        }
    }
}

/// A new value for the setting with this key.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub key: &'static str,
    pub value: Value,
}

/// Which controls or figures are shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Names {
    All,
    /// Written `all,-seed`.
    AllBut(Vec<String>),
    Only(Vec<String>),
}

impl Names {
    pub const NONE: Self = Self::Only(Vec::new());

    /// The same, with `name` in it or not.
    pub fn with(self, name: &str, is_included: bool) -> Self {
        let relisted = |mut names: Vec<String>, is_listed: bool| {
            names.retain(|listed| listed != name);
            names.extend(is_listed.then(|| name.into()));
            names
        };
        match self {
            Self::Only(names) => Self::Only(relisted(names, is_included)),
            Self::AllBut(names) => Self::all_but(relisted(names, !is_included)),
            Self::All => Self::all_but(relisted(Vec::new(), !is_included)),
        }
    }

    pub(super) fn all_but(names: Vec<String>) -> Self {
        if names.is_empty() {
            Self::All
        } else {
            Self::AllBut(names)
        }
    }

    pub fn includes(&self, name: &str) -> bool {
        match self {
            Self::All => true,
            Self::AllBut(names) => names.iter().all(|listed| listed != name),
            Self::Only(names) => names.iter().any(|listed| listed == name),
        }
    }
}

/// An enum that a setting chooses from.
pub trait Choice: Copy + PartialEq + Sync + 'static {
    /// Every variant, with its id in links and its label on screen. The first is the default.
    const OPTIONS: &'static [(Self, &'static str, &'static str)];

    fn id(self) -> &'static str {
        let option = Self::OPTIONS.iter().find(|option| option.0 == self);
        option.expect("every variant is listed").1
    }

    fn with_id(id: &str) -> Option<Self> {
        let option = Self::OPTIONS.iter().find(|option| option.1 == id);
        option.map(|option| option.0)
    }

    fn options() -> Vec<ChoiceOption> {
        let option = |&(_, id, label): &(Self, _, _)| ChoiceOption { id, label };
        Self::OPTIONS.iter().map(option).collect()
    }
}

/// One option of a choice, for code that does not know the enum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChoiceOption {
    pub id: &'static str,
    pub label: &'static str,
}

/// The id of the option that is chosen from a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id(pub &'static str);

pub trait SettingType: Clone + Sync + 'static {
    fn into_value(self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

impl SettingType for f64 {
    fn into_value(self) -> Value {
        Value::Number(self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }
}

impl SettingType for Option<f64> {
    fn into_value(self) -> Value {
        self.map_or(Value::Auto, Value::Number)
    }

    fn from_value(value: &Value) -> Option<Self> {
        Some(f64::from_value(value))
    }
}

impl SettingType for Option<Formula> {
    fn into_value(self) -> Value {
        Value::Formula(self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Formula(formula) => Some(formula.clone()),
            _ => None,
        }
    }
}

impl SettingType for usize {
    fn into_value(self) -> Value {
        Value::Number(self as f64)
    }

    fn from_value(value: &Value) -> Option<Self> {
        f64::from_value(value).map(|number| number as usize)
    }
}

impl SettingType for bool {
    fn into_value(self) -> Value {
        Value::Switch(self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Switch(is_on) => Some(*is_on),
            _ => None,
        }
    }
}

impl SettingType for Names {
    fn into_value(self) -> Value {
        Value::Names(self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Names(names) => Some(names.clone()),
            _ => None,
        }
    }
}

impl SettingType for Id {
    fn into_value(self) -> Value {
        Value::Choice(self.0)
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Choice(id) => Some(Self(id)),
            _ => None,
        }
    }
}

impl<T: Choice> SettingType for T {
    fn into_value(self) -> Value {
        Value::Choice(self.id())
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Choice(id) => Self::with_id(id),
            _ => None,
        }
    }
}
