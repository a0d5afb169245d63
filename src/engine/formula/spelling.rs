//! From a formula as it is written by hand to one that mathexpr parses, with every `*` and bracket.

use super::FormulaError;
use super::tokens::{Kind, Token, respelled, tokens};
use super::tree::BRACKETS;

pub fn explicit(text: &str) -> Result<String, FormulaError> {
    // Spreadsheets write the constants as functions.
    let text = respelled(text).replace("pi()", "pi").replace("e()", "e");
    let tokens = tokens(&text)?;
    let mut writer = Writer::default();
    let mut index = 0;
    while index < tokens.len() {
        let (before, rest) = tokens.split_at(index);
        index += writer.write(before, rest)?;
    }
    if !writer.has_value {
        Err(FormulaError::Unfinished)
    } else if writer.open.is_empty() {
        Ok(writer.text)
    } else {
        Err(FormulaError::Brackets)
    }
}

#[derive(Default)]
struct Writer {
    text: String,
    /// Whether what is written ends in a value, so that an operator can follow.
    has_value: bool,
    /// Whether that value is a divisor.
    is_dividing: bool,
    /// The symbol that will close each open bracket or bar, and `is_dividing` outside it.
    open: Vec<(char, bool)>,
}

impl Writer {
    /// Writes one or more of `rest`, and returns how many.
    fn write(&mut self, before: &[Token], rest: &[Token]) -> Result<usize, FormulaError> {
        let token = rest[0];
        let closer = self.open.last().map(|&(closer, _)| Kind::Symbol(closer));
        match token.kind {
            kind if self.has_value && Some(kind) == closer => self.close(),
            Kind::Number | Kind::Name | Kind::Function | Kind::Symbol('(' | '|') => {
                if self.has_value {
                    self.multiply(before, token)?;
                }
                return self.value(rest);
            }
            Kind::Symbol('+') if !self.has_value => {}
            Kind::Symbol('-') if !self.has_value && !self.text.ends_with(" -") => {
                self.text.push_str(" -");
            }
            // The parser takes only one sign.
            Kind::Symbol('-') if !self.has_value => self.text.truncate(self.text.len() - 2),
            Kind::Symbol(_) if !self.has_value => {
                return Err(FormulaError::MissingValue(token.text.into()));
            }
            Kind::Symbol(')') => return Err(FormulaError::Brackets),
            Kind::Symbol(',') if closer.is_none() => return Err(FormulaError::Comma),
            Kind::Symbol(operator) => {
                self.text.push(operator);
                self.has_value = false;
                self.is_dividing =
                    matches!(operator, '/' | '%') || (operator == '^' && self.is_dividing);
            }
        }
        Ok(1)
    }

    /// Puts `*` between two values, unless people would disagree on what it multiplies.
    fn multiply(&mut self, before: &[Token], next: Token) -> Result<(), FormulaError> {
        if next.kind == Kind::Number {
            return Err(FormulaError::MissingOperator(next.text.into()));
        }
        let mut earlier = before.iter().rev().filter(|token| token.text != "-");
        let follows_bare_exponent = earlier.next().is_some_and(is_factor)
            && earlier.next().is_some_and(|token| token.text == "^");
        let may_be_in_exponent =
            follows_bare_exponent && !next.follows_space && ["x", "pi"].contains(&next.text);
        if self.is_dividing || may_be_in_exponent {
            return Err(FormulaError::Ambiguous(next.text.into()));
        }
        self.text.push('*');
        Ok(())
    }

    fn value(&mut self, tokens: &[Token]) -> Result<usize, FormulaError> {
        let Token { kind, text, .. } = tokens[0];
        match kind {
            Kind::Symbol('(') => self.open(BRACKETS, ')'),
            Kind::Symbol(_) => self.open("abs", '|'),
            Kind::Function if tokens.get(1).is_some_and(|next| next.text == "(") => {
                self.open(text, ')');
                return Ok(2);
            }
            Kind::Function => return self.bare_function(text, &tokens[1..]),
            Kind::Number | Kind::Name => {
                self.text.push_str(text);
                self.has_value = true;
            }
        }
        Ok(1)
    }

    /// `sin 2x` is clear, but `sin x/2` and `sin x^2` are not.
    fn bare_function(&mut self, name: &str, rest: &[Token]) -> Result<usize, FormulaError> {
        let count = rest.iter().take_while(|token| is_factor(token)).count();
        let is_end = |next: &Token| next.kind == Kind::Function || "+-),|".contains(next.text);
        // A root sign may cover only its first factor.
        let most = if name == "sqrt" { 1 } else { count };
        if count == 0 || count > most || !rest.get(count).is_none_or(is_end) {
            return Err(FormulaError::BareFunction(name.into()));
        }
        self.open(name, ')');
        for index in 0..count {
            self.write(&rest[..index], &rest[index..])?;
        }
        self.close();
        Ok(1 + count)
    }

    fn open(&mut self, function: &str, closer: char) {
        self.text.extend([function, "("]);
        self.open.push((closer, self.is_dividing));
        (self.has_value, self.is_dividing) = (false, false);
    }

    fn close(&mut self) {
        self.text.push(')');
        self.is_dividing = self
            .open
            .pop()
            .is_some_and(|(_, was_dividing)| was_dividing);
    }
}

fn is_factor(token: &Token) -> bool {
    matches!(token.kind, Kind::Number | Kind::Name)
}
