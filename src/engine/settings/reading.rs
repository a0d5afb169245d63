//! From what a link or an attribute says to a value that the setting accepts.

use super::declaration::{AnySetting, Declaration, Kind};
use super::value::{ChoiceOption, Names, Value};
use crate::formula::{self, Formula, FormulaError, MOST_CHARACTERS};
use crate::text::{quoted, shortest};
use thiserror::Error;

/// Something that a setting does not accept.
#[derive(Clone, Debug, Error, PartialEq)]
#[error("{key} must be {accepts}, not {}.", quoted(.written))]
pub struct Refusal {
    pub key: &'static str,
    pub accepts: String,
    pub written: String,
}

impl dyn AnySetting {
    /// The value to use for `text`, and the reason if that is not what it said.
    pub fn mend(&self, text: &str) -> (Value, Option<Refusal>) {
        let read = self.read(text);
        let nearest = read.clone().and_then(|value| self.nearest(value));
        let value = nearest.unwrap_or_else(|| self.default_value());
        let refusal = (read.as_ref() != Some(&value)).then(|| self.refuse(text));
        (value, refusal)
    }
}

impl Declaration {
    /// What `text` says, in range or not, or `None` if it is unreadable.
    pub fn read(&self, text: &str) -> Option<Value> {
        let written = text;
        let text = text.trim().to_ascii_lowercase().replace('−', "-");
        match self.kind {
            Kind::Formula => read_formula(written).ok().map(Value::Formula),
            Kind::Typed { or_auto: true, .. } if text.is_empty() || text == "auto" => {
                Some(Value::Auto)
            }
            Kind::Typed { .. } => formula::constant(&text).map(Value::Number),
            Kind::Choice(options) => {
                let option = options().into_iter().find(|option| option.id == text)?;
                Some(Value::Choice(option.id))
            }
            Kind::Switch => match text.as_str() {
                "on" | "true" => Some(Value::Switch(true)),
                "off" | "false" => Some(Value::Switch(false)),
                _ => None,
            },
            Kind::Names => read_names(&text).map(Value::Names),
            // The digit rules out "NaN" and "inf".
            _ if text.contains(|c: char| c.is_ascii_digit()) => {
                text.parse().ok().map(Value::Number)
            }
            _ => None,
        }
    }

    /// The closest value that this setting accepts, unless none is like it.
    pub fn nearest(&self, value: Value) -> Option<Value> {
        let number = match (self.kind, &value) {
            (_, Value::Number(number)) if number.is_nan() => return None,
            (Kind::Whole { min, max, .. }, Value::Number(number)) => {
                number.clamp(min.into(), max.into()).round()
            }
            (Kind::Logarithmic { or_zero: true, .. }, Value::Number(number)) if *number <= 0.0 => {
                0.0
            }
            (
                Kind::Real { min, max, .. }
                | Kind::Logarithmic { min, max, .. }
                | Kind::Typed { min, max, .. },
                Value::Number(number),
            ) => number.clamp(min, max),
            (Kind::Choice(options), Value::Choice(id)) => {
                return options()
                    .iter()
                    .any(|option| option.id == *id)
                    .then_some(value);
            }
            (Kind::Switch, Value::Switch(_))
            | (Kind::Names, Value::Names(_))
            | (Kind::Formula, Value::Formula(_))
            | (Kind::Typed { or_auto: true, .. }, Value::Auto) => {
                return Some(value);
            }
            _ => return None,
        };
        // Adding zero turns -0 into 0.
        Some(Value::Number(number + 0.0))
    }

    pub fn refuse(&self, written: &str) -> Refusal {
        Refusal {
            key: self.key,
            accepts: self.accepts(),
            written: written.into(),
        }
    }

    /// The allowed values in words, for warnings and the docs.
    pub fn accepts(&self) -> String {
        let range = |min, max| format!("a number from {} to {}", shortest(min), shortest(max));
        match self.kind {
            Kind::Whole { min, max, .. } => format!("a whole number from {min} to {max}"),
            Kind::Logarithmic {
                min,
                max,
                or_zero: true,
            } => format!("0 or {}", range(min, max)),
            Kind::Real { min, max, .. } | Kind::Logarithmic { min, max, .. } => range(min, max),
            Kind::Choice(options) => one_of(&options()),
            Kind::Typed {
                min,
                max,
                or_auto: false,
            } => range(min, max),
            Kind::Typed {
                min,
                max,
                or_auto: true,
            } => format!("auto or {}", range(min, max)),
            Kind::Formula => {
                format!("none or a formula in x of up to {MOST_CHARACTERS} characters")
            }
            Kind::Switch => "on or off".into(),
            Kind::Names => "all, none or a comma list of names".into(),
        }
    }
}

pub fn one_of(options: &[ChoiceOption]) -> String {
    let ids: Vec<&str> = options.iter().map(|option| option.id).collect();
    format!("one of {}", ids.join(", "))
}

pub fn read_formula(text: &str) -> Result<Option<Formula>, FormulaError> {
    match text.trim() {
        "" | "none" => Ok(None),
        text => Formula::read(text).map(Some),
    }
}

fn read_names(text: &str) -> Option<Names> {
    let names: Vec<&str> = text
        .split([',', ' '])
        .filter(|name| !name.is_empty())
        .collect();
    if names.contains(&"all") {
        let left_out = names.iter().filter_map(|name| name.strip_prefix('-'));
        return Some(Names::all_but(left_out.map(String::from).collect()));
    }
    let listed = names
        .iter()
        .filter(|&&name| name != "none")
        .map(|name| name.to_string());
    (!names.is_empty()).then(|| Names::Only(listed.collect()))
}
