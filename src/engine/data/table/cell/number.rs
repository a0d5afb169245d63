//! Reads a number under each decimal mark.

use std::ops::RangeInclusive;

use crate::data::table::hints::DecimalMark;
use crate::digits::{all_digits, is_grouped_by_thousands};

const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '‐'];
const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
/// The signs, marks and digits that East Asian keyboards type.
const FULL_WIDTH: RangeInclusive<char> = '＋'..='９';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readings {
    /// No mark at all, as in `12`.
    Plain(f64),
    /// Valid under one mark only, as in `1,5` and `1,234,567`.
    Only(DecimalMark, f64),
    /// As in `1,234`.
    Either { point: f64, comma: f64 },
}

impl Readings {
    pub fn of(text: &str) -> Option<Readings> {
        if let Some(readings) = Readings::of_bare(text) {
            return Some(readings);
        }
        if text.contains(|c| FULL_WIDTH.contains(&c)) {
            return Readings::of(&text.chars().map(half_width).collect::<String>());
        }
        let (sign, unsigned) = sign_and_digits(text);
        if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == ',') {
            return None;
        }
        let read = |decimal, group| magnitude(unsigned, decimal, group).map(|value| sign * value);
        if !unsigned.contains(['.', ',']) {
            return read('.', ',').map(Readings::Plain);
        }
        match (read('.', ','), read(',', '.')) {
            (Some(point), Some(comma)) => Some(Readings::Either { point, comma }),
            (Some(value), None) => Some(Readings::Only(DecimalMark::Point, value)),
            (None, Some(value)) => Some(Readings::Only(DecimalMark::Comma, value)),
            (None, None) => None,
        }
    }

    /// A short cut for cells such as `12` and `-0.25`, of which a table may have a million.
    fn of_bare(text: &str) -> Option<Readings> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        if !digits
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
        {
            return None;
        }
        let point: f64 = text.parse().ok()?;
        let may_group = digits.len() > 4 && digits.as_bytes()[digits.len() - 4] == b'.';
        Some(
            match may_group.then(|| magnitude(digits, ',', '.')).flatten() {
                Some(size) => Readings::Either {
                    point,
                    comma: size.copysign(point),
                },
                None if digits.contains('.') => Readings::Only(DecimalMark::Point, point),
                None => Readings::Plain(point),
            },
        )
    }

    pub fn is_ambiguous(self) -> bool {
        matches!(self, Readings::Either { .. })
    }

    /// The decimal mark that this number proves.
    pub fn evidence(self) -> Option<DecimalMark> {
        match self {
            Readings::Only(mark, _) => Some(mark),
            _ => None,
        }
    }

    pub fn value(self, mark: DecimalMark) -> f64 {
        match (self, mark) {
            (Readings::Plain(value) | Readings::Only(_, value), _) => value,
            (Readings::Either { point, .. }, DecimalMark::Point) => point,
            (Readings::Either { comma, .. }, DecimalMark::Comma) => comma,
        }
    }
}

fn half_width(c: char) -> char {
    if FULL_WIDTH.contains(&c) {
        char::from(b'+' + (c as u32 - '＋' as u32) as u8)
    } else {
        c
    }
}

/// Parts the sign from the digits, and drops currency and per cent signs.
fn sign_and_digits(text: &str) -> (f64, &str) {
    // Spreadsheets guard digits that they hold as text with '12 or ="12".
    let text = between(text, "=\"", '"').unwrap_or(text);
    let text = text.strip_prefix('\'').unwrap_or(text);
    let text = trim_currency(text.strip_suffix('%').unwrap_or(text));
    // Accounts write a negative amount as (12) or 12-.
    let negative = text
        .strip_prefix(MINUS_SIGNS)
        .or_else(|| between(text, "(", ')'))
        .or_else(|| text.strip_suffix('-'));
    match negative {
        Some(digits) => (-1.0, trim_currency(digits)),
        None => (1.0, trim_currency(text.strip_prefix('+').unwrap_or(text))),
    }
}

fn trim_currency(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || CURRENCIES.contains(&c))
}

fn between<'a>(text: &'a str, open: &str, close: char) -> Option<&'a str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

fn magnitude(text: &str, decimal: char, group: char) -> Option<f64> {
    // Fortran writes its exponents with a D.
    let (mantissa, exponent) = text.split_once(['e', 'E', 'D']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once(decimal).unwrap_or((mantissa, ""));
    let is_grouped = || mantissa == text && is_grouped_by_thousands(whole, group);
    // A comma with nothing after it is punctuation, as in `1, 2`.
    if !all_digits(fraction) || mantissa.ends_with(',') || !(all_digits(whole) || is_grouped()) {
        return None;
    }
    let mut plain: String = whole.chars().filter(char::is_ascii_digit).collect();
    plain.extend([".", fraction, "e", &exponent.replace(MINUS_SIGNS, "-")]);
    plain.parse().ok()
}

/// Digits only: `str::parse` alone would also take a plus sign.
pub fn integer(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| all_digits(text))
}
