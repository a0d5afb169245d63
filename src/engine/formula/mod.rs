//! A formula in x, as a person types it.

mod spelling;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;

use crate::text::quoted;
use std::fmt;
use std::sync::Arc;
use thiserror::Error;
use tree::Tree;

pub const MOST_CHARACTERS: usize = 500;

/// Cheap to clone. `Arc`, because a setting that can hold one is a `static`.
#[derive(Clone)]
pub struct Formula {
    text: Arc<str>,
    tree: Arc<Tree>,
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum FormulaError {
    #[error("It has {0} characters, and the limit is {MOST_CHARACTERS}.")]
    TooLong(usize),
    #[error("Its brackets or bars do not match.")]
    Brackets,
    #[error("It cannot be read.")]
    Unreadable,
    #[error("“{0}” has no meaning in a formula. Use + - * / ^ and brackets.")]
    UnknownSymbol(char),
    #[error("A number or x is missing before {next}.", next = quoted(.0))]
    MissingValue(String),
    #[error("A number or x is missing at its end.")]
    Unfinished,
    #[error("An operator such as * or ^ is missing before {next}.", next = quoted(.0))]
    MissingOperator(String),
    #[error("A comma can only separate the arguments of a function. Write decimals as in 0.5.")]
    Comma,
    #[error("It can be read in two ways at {place}. Add brackets, as in 1/(2x), (1/2)x or e^(2x).", place = quoted(.0))]
    Ambiguous(String),
    #[error("The function {0} needs brackets around its argument, as in {0}(x).")]
    BareFunction(String),
    #[error("{name} is unknown. Use x, pi and e.", name = quoted(.0))]
    UnknownName(String),
    #[error("{name} is not a function. Use sin, cos, tan, tanh, exp, log, sqrt, abs, sign, min or max.", name = quoted(.0))]
    UnknownFunction(String),
    #[error("The number of arguments of {name} must be {expected}, not {given}.")]
    Arguments {
        name: String,
        expected: usize,
        given: usize,
    },
}

impl Formula {
    pub fn read(text: &str) -> Result<Self, FormulaError> {
        let text = text.trim();
        Ok(Self {
            tree: Arc::new(parse(text, true)?),
            text: text.into(),
        })
    }

    /// NaN where it is undefined.
    pub fn at(&self, x: f64) -> f64 {
        self.tree.at(x).unwrap_or(f64::NAN)
    }
}

/// The value of a formula without x, such as `2*pi`.
pub fn constant(text: &str) -> Option<f64> {
    parse(text, false).ok()?.at(f64::NAN).ok()
}

fn parse(text: &str, has_x: bool) -> Result<Tree, FormulaError> {
    let length = text.chars().count();
    if length > MOST_CHARACTERS {
        return Err(FormulaError::TooLong(length));
    }
    let parsed = mathexpr::parse(&spelling::explicit(text)?);
    Tree::new(&parsed.map_err(|_| FormulaError::Unreadable)?, has_x)
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}
