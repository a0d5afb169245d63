//! LaTeX as a queue of commands and characters.

use super::Mistake;
use std::collections::VecDeque;

pub struct Tokens<'a>(VecDeque<&'a str>);

impl<'a> Tokens<'a> {
    /// Without comments, and with each run of white space as one space.
    pub fn new(mut latex: &'a str) -> Self {
        let mut tokens: VecDeque<&str> = VecDeque::new();
        while let Some(first) = latex.chars().next() {
            let after = &latex[first.len_utf8()..];
            let rest = match first {
                '\\' if after.starts_with(is_letter) => after.trim_start_matches(is_letter),
                '\\' => after.strip_prefix(|_| true).unwrap_or(after),
                _ if first.is_whitespace() => after.trim_start(),
                _ => after,
            };
            let token = &latex[..latex.len() - rest.len()];
            latex = rest;
            let follows_digit = tokens.back().is_some_and(|last| last.starts_with(is_digit));
            match token {
                // Nobody means "95%" to start a comment.
                "%" if follows_digit && !rest.starts_with('\n') => tokens.push_back(r"\%"),
                "%" => latex = rest.split_once('\n').unwrap_or_default().1,
                _ if first.is_whitespace() => tokens.push_back(" "),
                _ if token.ends_with(char::is_whitespace) => tokens.push_back(r"\ "),
                _ => tokens.push_back(token),
            }
        }
        Self(tokens)
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.0.front().copied()
    }

    /// Takes `token` if only spaces come before it.
    pub fn take_if(&mut self, token: &str) -> bool {
        let spaces = self.0.iter().take_while(|&&next| next == " ").count();
        let is_next = self.0.get(spaces) == Some(&token);
        if is_next {
            self.0.drain(..=spaces);
        }
        is_next
    }

    /// One token, or what a pair of braces holds.
    pub fn argument(&mut self) -> Result<Vec<&'a str>, Mistake> {
        match self.find(|&token| token != " ") {
            Some("{") => self.until("}"),
            None | Some("}") => Err(Mistake::NoArgument),
            Some(token) => Ok(vec![token]),
        }
    }

    pub fn optional_argument(&mut self) -> Result<Option<Vec<&'a str>>, Mistake> {
        self.take_if("[").then(|| self.until("]")).transpose()
    }

    /// Takes all up to a `closer` that is in no inner braces, and drops the closer.
    pub fn until(&mut self, closer: &'static str) -> Result<Vec<&'a str>, Mistake> {
        let mut taken = Vec::new();
        let mut depth = 0;
        for token in self {
            if token == closer && depth == 0 {
                return Ok(taken);
            }
            depth += i32::from(token == "{") - i32::from(token == "}");
            taken.push(token);
        }
        Err(Mistake::Missing(closer))
    }

    pub fn put_back(&mut self, tokens: &[&'a str]) {
        for token in tokens.iter().rev() {
            self.0.push_front(token);
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.0.pop_front()
    }
}

/// Whether it is a command made of letters.
pub fn is_word(token: &str) -> bool {
    token.starts_with('\\') && token.ends_with(is_letter)
}

pub fn joined(tokens: &[&str]) -> String {
    let mut latex = String::new();
    let mut follows_word = false;
    for token in tokens {
        if follows_word && token.starts_with(is_letter) {
            latex.push(' ');
        }
        latex.push_str(token);
        follows_word = is_word(token);
    }
    latex
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
