//! The numbers, names and symbols of a formula, however they are spelt.

use super::FormulaError;
use mathexpr::BuiltinFn;

/// What people type or paste, and what it is called here. A longer spelling comes before its parts.
const SPELLINGS: &[(&[&str], &str)] = &[
    (&["numpy.", "np.", "math.", "$", r"\left", r"\right"], ""),
    (&["**", ".^"], "^"),
    (&[".*", "×", "·", "⋅", "∗", r"\cdot", r"\times"], "*"),
    (&["./", "÷"], "/"),
    (&["%%"], "%"),
    (&["−", "–", "—", "‐", "‑"], "-"),
    (&["[", "{"], "("),
    (&["]", "}"], ")"),
    (&["\\"], " "),
    (&["𝑥"], "x"),
    (&["π", "𝜋"], " pi"),
    (&["√"], " sqrt "),
];

/// Other names of mathexpr's functions.
const SYNONYMS: [(&str, &str); 9] = [
    ("sign", "signum"),
    ("sgn", "signum"),
    ("arcsin", "asin"),
    ("arccos", "acos"),
    ("arctan", "atan"),
    ("minimum", "min"),
    ("maximum", "max"),
    ("power", "pow"),
    ("clip", "clamp"),
];

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ˣ";
const LOWERED: &str = "0123456789-+x";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    /// x or a constant.
    Name,
    Function,
    Symbol(char),
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub follows_space: bool,
}

/// In lower case and ASCII, and without a left-hand side such as `y =`.
pub fn respelled(text: &str) -> String {
    let mut text = text.to_lowercase();
    for (spellings, known) in SPELLINGS {
        for spelling in *spellings {
            text = text.replace(spelling, known);
        }
    }
    let is_left_side = |side: &str| ["", "y", "f", "y(x)", "f(x)", "g(x)"].contains(&side.trim());
    let sides = text.split_once('=').filter(|(left, _)| is_left_side(left));
    with_powers_lowered(sides.map_or(&text, |(_, right)| right))
}

/// A run of superscripts is one exponent.
fn with_powers_lowered(text: &str) -> String {
    let lowered = |c: char| Some(RAISED.chars().zip(LOWERED.chars()).find(|p| p.0 == c)?.1);
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.chunk_by(|&a, &b| lowered(a).is_some() && lowered(b).is_some());
    runs.map(|run| {
        let exponent: Option<String> = run.iter().map(|&c| lowered(c)).collect();
        exponent.map_or_else(|| run[0].into(), |exponent| format!("^({exponent})"))
    })
    .collect()
}

pub fn tokens(mut text: &str) -> Result<Vec<Token<'_>>, FormulaError> {
    let mut tokens = Vec::new();
    loop {
        let rest = text.trim_start();
        let Some(first) = rest.chars().next() else {
            return Ok(tokens);
        };
        let follows_space = rest.len() < text.len();
        let token = |kind, text| Token {
            kind,
            text,
            follows_space,
        };
        let length = if let Some(number) = number_at_start(rest) {
            tokens.push(token(Kind::Number, number));
            number.len()
        } else if first.is_alphabetic() {
            let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_');
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
            let names = names_in(word).ok_or_else(|| match after.starts_with('(') {
                true if word.chars().count() > 1 => FormulaError::UnknownFunction(word.into()),
                _ => FormulaError::UnknownName(word.into()),
            })?;
            let mut length = 0;
            for (kind, name, typed) in names {
                tokens.push(token(kind, name));
                length += typed;
            }
            length
        } else if "+-*/%^(),|".contains(first) {
            tokens.push(token(Kind::Symbol(first), &rest[..1]));
            1
        } else {
            return Err(FormulaError::UnknownSymbol(first));
        };
        text = &rest[length..];
    }
}

/// The longest, so that `2e-3` is a number and `2e^x` starts with 2.
fn number_at_start(text: &str) -> Option<&str> {
    if !text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let mut starts = (1..=text.len()).rev().filter_map(|end| text.get(..end));
    starts.find(|start| start.parse::<f64>().is_ok())
}

/// The names that are run together in a word such as `xsinx`, up to any number, each with the
/// length that it was typed in. `None` if a part is unknown.
fn names_in(mut word: &str) -> Option<Vec<(Kind, &str, usize)>> {
    let mut names = Vec::new();
    while word.starts_with(|c: char| !c.is_ascii_digit()) {
        let (kind, name, typed) = (1..=word.len()).rev().find_map(|end| {
            let (kind, name) = known_name(word.get(..end)?)?;
            Some((kind, name, end))
        })?;
        names.push((kind, name, typed));
        word = &word[typed..];
    }
    // `log1p` and `atan2` are not log(1p) and atan(2).
    let ends_in_function = names.last().is_some_and(|name| name.0 == Kind::Function);
    let factor = word.trim_start_matches(|c: char| c.is_ascii_digit());
    (word.is_empty() || !ends_in_function || ["x", "pi", "pix"].contains(&factor)).then_some(names)
}

fn known_name(typed: &str) -> Option<(Kind, &str)> {
    if ["x", "pi", "e", "inf"].contains(&typed) {
        return Some((Kind::Name, typed));
    }
    let synonym = SYNONYMS.iter().find(|(synonym, _)| *synonym == typed);
    let name = synonym.map_or(typed, |(_, name)| name);
    BuiltinFn::from_name(name).map(|_| (Kind::Function, name))
}
