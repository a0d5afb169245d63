//! Who is doing a homework, and the data that follow from that.

use crate::data_settings::SEED;
use crate::setup::Setup;
use crate::text::composed;
use serde::{Deserialize, Serialize};
use std::fmt;
use thiserror::Error;

/// The most that SCORM 1.2 allows a student's id.
const MOST_CHARACTERS: usize = 255;

/// A name or an id, in the one spelling that all ways of typing it share.
#[derive(Clone, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(try_from = "String")]
pub struct Student(String);

#[derive(Clone, Debug, Error, PartialEq)]
pub enum StudentError {
    #[error("The name or id is empty.")]
    Empty,
    #[error("A name or id may have at most {MOST_CHARACTERS} characters.")]
    TooLong,
}

impl TryFrom<String> for Student {
    type Error = StudentError;

    fn try_from(typed: String) -> Result<Self, StudentError> {
        let words = Vec::from_iter(typed.split_whitespace()).join(" ");
        let name = composed(words.to_lowercase());
        match name.chars().count() {
            0 => Err(StudentError::Empty),
            1..=MOST_CHARACTERS => Ok(Self(name)),
            _ => Err(StudentError::TooLong),
        }
    }
}

impl Student {
    /// Views that the author gave different seeds still differ. Marks depend on this never changing.
    pub(super) fn reseed(&self, view: &mut Setup) {
        let text = format!("{}\n{}", self.0, view.settings.get(&SEED));
        view.apply([SEED.to(crc32fast::hash(text.as_bytes()) as usize)]);
    }
}

impl fmt::Display for Student {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
