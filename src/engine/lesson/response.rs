//! What a step asks for, as its `answer:` line says, and the key that a number is marked by.

use crate::settings::{TypingError, typed_number};
use crate::text::quoted;
use serde::{Deserialize, Serialize};
use thiserror::Error;

const WITHIN: &str = " within ";
/// An answer that is exactly at the tolerance must not fail through binary rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Response {
    /// One of the step's choices. With none, the student only thinks, and then looks.
    #[default]
    Choice,
    /// A choice with no right answer.
    Poll,
    Number(WrittenKey),
    /// A few sentences.
    Text,
}

/// As the author typed it. Both are empty in the students' copy of a homework.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct WrittenKey {
    pub value: String,
    pub tolerance: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub value: KeyValue,
    tolerance: f64,
    /// Whether the tolerance is a share of the value.
    is_relative: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum KeyValue {
    Constant(f64),
    /// The id of a readout of the step's `set` view.
    Readout(String),
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum KeyError {
    #[error("this step asks for a number but has no key, so it is not marked automatically.")]
    Missing,
    #[error("the key {} is neither a number nor a readout's id, such as loo_rmse.", quoted(.0))]
    Value(String),
    #[error("the tolerance {} is neither a number such as 0.01 nor a percentage such as 5%.", quoted(.0))]
    Tolerance(String),
}

/// As people type one, or as a percentage: 5% is 0.05.
pub fn read_number(text: &str) -> Result<f64, TypingError> {
    match text.trim().strip_suffix('%') {
        Some(hundredths) => Ok(typed_number(hundredths)? / 100.0),
        None => typed_number(text),
    }
}

impl Response {
    pub fn is_choice(&self) -> bool {
        *self == Self::Choice
    }

    pub fn is_typed(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Text)
    }

    pub(super) fn read(line: &str) -> Self {
        match line.to_lowercase().as_str() {
            "choice" => Self::Choice,
            "poll" => Self::Poll,
            "text" => Self::Text,
            "number" => Self::Number(WrittenKey::default()),
            _ => {
                let (value, tolerance) = line.split_once(WITHIN).unwrap_or((line, ""));
                Self::Number(WrittenKey {
                    value: value.trim().into(),
                    tolerance: tolerance.trim().into(),
                })
            }
        }
    }

    /// Whether a line that starts with "answer:" can only be meant as one, and not as prose.
    pub(super) fn is_unmistakable(line: &str) -> bool {
        match Self::read(line) {
            Self::Number(written) => {
                written.value.is_empty() || (line.contains(WITHIN) && written.read().is_ok())
            }
            _ => true,
        }
    }

    /// `None` if the step needs no `answer:` line.
    pub(super) fn write(&self) -> Option<String> {
        Some(match self {
            Self::Choice => return None,
            Self::Poll => "poll".into(),
            Self::Text => "text".into(),
            Self::Number(written) => match (written.value.trim(), written.tolerance.trim()) {
                ("", _) => "number".into(),
                (value, "") => value.into(),
                (value, tolerance) => format!("{value}{WITHIN}{tolerance}"),
            },
        })
    }
}

impl WrittenKey {
    /// With no tolerance, only the value itself is right.
    pub fn read(&self) -> Result<Key, KeyError> {
        let (value, tolerance) = (self.value.trim(), self.tolerance.trim());
        let is_id = value.starts_with(|c: char| c.is_ascii_alphabetic())
            && value.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let value = match read_number(value) {
            Ok(number) => KeyValue::Constant(number),
            Err(_) if is_id => KeyValue::Readout(value.into()),
            Err(_) if value.is_empty() => return Err(KeyError::Missing),
            Err(_) => return Err(KeyError::Value(value.into())),
        };
        let size = match tolerance {
            "" => Some(0.0),
            _ => read_number(tolerance).ok().filter(|size| *size >= 0.0),
        };
        Ok(Key {
            value,
            tolerance: size.ok_or_else(|| KeyError::Tolerance(tolerance.into()))?,
            is_relative: tolerance.ends_with('%'),
        })
    }
}

impl Key {
    /// `right` is what the key's value comes to for this student.
    pub fn accepts(&self, given: f64, right: f64) -> bool {
        let scale = if self.is_relative { right.abs() } else { 1.0 };
        (given - right).abs() <= self.tolerance * scale + ROUNDING * right.abs()
    }
}
