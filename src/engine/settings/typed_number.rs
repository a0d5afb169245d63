//! Numbers as people type them into a field, which includes every way that the app prints one.

use super::declaration::{Declaration, Kind};
use super::reading::Refusal;
use super::value::{Change, Value};
use crate::digits::is_grouped_by_thousands;
use crate::text::quoted;
use thiserror::Error;

#[derive(Clone, Debug, Error, PartialEq)]
pub enum TypingError {
    #[error("{} is not a number.", quoted(.0))]
    NotANumber(String),
    #[error("{0} could mean {thousands} or {decimal}. Type one of those.", thousands = .0.replace(',', ""), decimal = .0.replace(',', "."))]
    Ambiguous(String),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// A comma is a decimal mark, unless it can only be parting thousands.
pub fn typed_number(text: &str) -> Result<f64, TypingError> {
    let plain = plain_notation(text);
    let digits = match has_thousands(&plain, ',') {
        true if plain.matches(',').count() == 1 => return Err(TypingError::Ambiguous(plain)),
        true => plain.replace(',', ""),
        false => plain.replace(',', "."),
    };
    let number = digits
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| TypingError::NotANumber(text.into()))
}

impl Declaration {
    /// The change that a typed field asks for, and the reason if it had to be brought into range.
    pub fn typed(&self, text: &str) -> Result<(Change, Option<Refusal>), TypingError> {
        let plain = plain_notation(text);
        // Nobody writes a whole number with three decimals.
        let is_grouped = |mark| has_thousands(&plain, mark);
        let number = match self.kind {
            Kind::Whole { .. } if is_grouped(',') || is_grouped('.') => {
                typed_number(&plain.replace([',', '.'], ""))
            }
            _ => typed_number(text),
        };
        let value = match number {
            Err(TypingError::NotANumber(_)) => return Err(self.refuse(text).into()),
            number => Value::Number(number?),
        };
        let nearest = self
            .nearest(value.clone())
            .ok_or_else(|| self.refuse(text))?;
        let refusal = (nearest != value).then(|| self.refuse(text));
        Ok((self.change(nearest), refusal))
    }
}

/// Turns `2.5×10⁻⁶` and `2.5 * 10^-6` into `2.5e-6`.
fn plain_notation(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars().filter(|c| !c.is_whitespace()) {
        let raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
            .chars()
            .zip("0123456789-".chars())
            .find(|(raised, _)| *raised == c);
        if raised.is_some() && !plain.contains('^') {
            plain.push('^');
        }
        plain.push(raised.map_or(c, |(_, lowered)| lowered));
    }
    let plain = plain.replace('−', "-").replace("**", "^");
    let Some((factor, power)) = plain.split_once("10^") else {
        return plain;
    };
    let power = power.trim_matches(['(', ')', '{', '}']);
    match factor.strip_suffix(['×', 'x', '*', '·']) {
        Some(mantissa) => format!("{mantissa}e{power}"),
        None if ["", "-"].contains(&factor) => format!("{factor}1e{power}"),
        None => plain,
    }
}

fn has_thousands(text: &str, mark: char) -> bool {
    is_grouped_by_thousands(text.trim_start_matches('-'), mark)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::number::brief;
    use crate::labs::common::{ALPHA, BOOTSTRAPS};

    #[test]
    fn a_field_takes_what_people_type_and_what_the_app_prints() {
        for (text, number) in [
            ("10⁻⁶", 1e-6),
            ("10^-6", 1e-6),
            ("2.5 x 10^(-3)", 2.5e-3),
            ("4,5", 4.5),
            ("0,001", 0.001),
            ("−4,5", -4.5),
            ("1,000,000", 1e6),
            ("1 000", 1e3),
        ] {
            assert_eq!(typed_number(text), Ok(number), "{text}");
        }
        for number in [2.43e5, -1e-9, -2.5e-7, 1e12, 0.152] {
            assert_eq!(typed_number(&brief(number)), Ok(number));
        }
        for text in ["", "NaN", "inf", "1e999", "210^2", "1,2,3"] {
            assert_eq!(
                typed_number(text),
                Err(TypingError::NotANumber(text.into()))
            );
        }
    }

    #[test]
    fn three_digits_after_a_mark_are_thousands_only_in_a_whole_number() {
        assert_eq!(BOOTSTRAPS.typed("1,000"), Ok((BOOTSTRAPS.to(1000), None)));
        assert_eq!(BOOTSTRAPS.typed("2.000"), Ok((BOOTSTRAPS.to(2000), None)));
        assert_eq!(ALPHA.typed("2.000"), Ok((ALPHA.to(2.0), None)));
        assert_eq!(
            ALPHA.typed("1,000"),
            Err(TypingError::Ambiguous("1,000".into()))
        );
    }

    #[test]
    fn a_number_out_of_range_goes_to_the_nearest_bound_with_its_reason() {
        let refusal = BOOTSTRAPS.refuse("5000");
        assert_eq!(
            BOOTSTRAPS.typed("5000"),
            Ok((BOOTSTRAPS.to(2000), Some(refusal)))
        );
        assert_eq!(ALPHA.typed("much"), Err(ALPHA.refuse("much").into()));
    }
}
