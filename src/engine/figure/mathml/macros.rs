//! `\newcommand` and its like. pulldown-latex's own macros are not used: they last for one formula,
//! need a count of arguments, fail in a script such as `x^\T`, and can overflow the stack.

use super::tokens::{Tokens, joined};
use super::{MOST_BYTES, Mistake};
use std::collections::BTreeMap;

/// The commands that define another.
pub const DEFINERS: [&str; 8] = [
    r"\newcommand",
    r"\renewcommand",
    r"\providecommand",
    r"\DeclareMathOperator",
    r"\DeclarePairedDelimiter",
    r"\def",
    r"\gdef",
    r"\let",
];

/// In bytes, so that a formula makes few expansions even of the shortest macros.
const LEAST_COST: usize = 12;

#[derive(Clone, Default)]
struct Definition {
    arguments: usize,
    /// If there is one, the first argument is optional.
    default: Option<String>,
    body: String,
}

/// By name, with the backslash and any star.
#[derive(Default)]
pub struct Macros(BTreeMap<String, Definition>);

impl Macros {
    /// Learns the definitions in `latex`, and returns the rest with every known macro expanded.
    pub fn apply(&mut self, latex: &str) -> Result<String, Mistake> {
        let mut tokens = Tokens::new(latex);
        let mut rest = Vec::new();
        while let Some(token) = tokens.next() {
            if DEFINERS.contains(&token) {
                self.define(token, &mut tokens)?;
            } else {
                rest.push(token);
            }
        }
        self.expand(&joined(&rest))
    }

    fn define(&mut self, definer: &str, tokens: &mut Tokens) -> Result<(), Mistake> {
        let star = if tokens.take_if("*") { "*" } else { "" };
        let name = tokens.argument()?.concat().trim().to_string();
        if !name.starts_with('\\') {
            return Err(Mistake::Definition);
        }
        let mut definition = Definition::default();
        match definer {
            r"\DeclareMathOperator" => {
                let words = joined(&tokens.argument()?);
                definition.body = format!(r"\operatorname{star}{{{words}}}");
            }
            r"\DeclarePairedDelimiter" => {
                let (left, right) = (joined(&tokens.argument()?), joined(&tokens.argument()?));
                definition.arguments = 1;
                definition.body = format!(r"\left{left}#1\right{right}");
                self.0.insert(format!("{name}*"), definition.clone());
            }
            r"\let" => {
                tokens.take_if("=");
                definition.body = joined(&tokens.argument()?);
            }
            r"\def" | r"\gdef" => {
                while tokens.take_if("#") {
                    tokens.next();
                    definition.arguments += 1;
                }
                if !tokens.take_if("{") {
                    return Err(Mistake::Definition);
                }
                definition.body = joined(&tokens.until("}")?);
            }
            _ => {
                if let Some(count) = tokens.optional_argument()? {
                    let count = count.concat().trim().parse();
                    definition.arguments = count.map_err(|_| Mistake::Definition)?;
                }
                definition.default = tokens.optional_argument()?.map(|text| joined(&text));
                definition.body = joined(&tokens.argument()?);
            }
        }
        if definer != r"\providecommand" || !self.0.contains_key(&name) {
            self.0.insert(name, definition);
        }
        Ok(())
    }

    pub(super) fn expand(&self, latex: &str) -> Result<String, Mistake> {
        let mut tokens = Tokens::new(latex);
        let mut expanded = Vec::new();
        // Each expansion uses some up, so that a macro which calls itself is stopped.
        let mut room = MOST_BYTES
            .checked_sub(latex.len())
            .ok_or(Mistake::TooLong)?;
        while let Some(token) = tokens.next() {
            let Some(mut definition) = self.0.get(token) else {
                expanded.push(token);
                continue;
            };
            if let Some(starred) = self.0.get(&format!("{token}*"))
                && tokens.take_if("*")
            {
                definition = starred;
            }
            let replacement = definition.replacement(&mut tokens, &mut room)?;
            tokens.put_back(&replacement);
        }
        Ok(joined(&expanded))
    }
}

impl Definition {
    /// Takes the arguments from `tokens`.
    fn replacement<'a>(
        &'a self,
        tokens: &mut Tokens<'a>,
        room: &mut usize,
    ) -> Result<Vec<&'a str>, Mistake> {
        let mut spend = |bytes: usize| {
            *room = room.checked_sub(bytes).ok_or(Mistake::ExpandsTooFar)?;
            Ok::<_, Mistake>(())
        };
        spend(LEAST_COST.max(self.body.len() + self.default.as_ref().map_or(0, String::len)))?;
        let mut arguments = Vec::new();
        if let Some(default) = &self.default {
            let given = tokens.optional_argument()?;
            arguments.push(given.unwrap_or_else(|| Tokens::new(default).collect()));
        }
        while arguments.len() < self.arguments {
            arguments.push(tokens.argument()?);
        }
        let mut body = Tokens::new(&self.body);
        let mut replacement = Vec::new();
        while let Some(token) = body.next() {
            let number = body.peek().and_then(|next| next.parse::<usize>().ok());
            let argument = number.and_then(|number| arguments.get(number.checked_sub(1)?));
            if let ("#", Some(argument)) = (token, argument) {
                spend(argument.iter().map(|token| token.len()).sum())?;
                replacement.extend(argument);
                body.next();
            } else {
                replacement.push(token);
            }
        }
        Ok(replacement)
    }
}
