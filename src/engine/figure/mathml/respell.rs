//! LaTeX that pulldown-latex lacks, written as LaTeX that it has.

use super::tokens::{Tokens, is_word, joined};
use super::{MOST_DEPTH, Macros, Mistake};
use std::sync::LazyLock;

static COMMON: LazyLock<Macros> = LazyLock::new(|| {
    let mut macros = Macros::default();
    let learnt = macros.apply(include_str!("common_macros.tex"));
    learnt.expect("a test uses these macros");
    macros
});

const TEXT_COMMANDS: [&str; 6] = [
    r"\text", r"\textrm", r"\textbf", r"\textit", r"\textsf", r"\texttt",
];

pub fn respelled(latex: &str) -> Result<String, Mistake> {
    let latex = COMMON.expand(latex)?;
    let mut writer = Writer {
        tokens: Tokens::new(&latex),
        written: Vec::new(),
        groups: Vec::new(),
        tag: None,
        rows: None,
        // There `\over` only ends an argument.
        has_infixes: !latex.contains(r"\buildrel"),
    };
    writer.groups.push(Group::default());
    while let Some(token) = writer.tokens.next() {
        writer.write(token)?;
    }
    Ok(writer.finish())
}

/// The formula itself, a pair of braces or an environment.
#[derive(Default)]
struct Group {
    /// In `written`.
    start: usize,
    /// Whether `\over` or `\choose` has left a brace to be closed at its end.
    has_infix: bool,
}

struct Writer<'a> {
    tokens: Tokens<'a>,
    written: Vec<&'a str>,
    groups: Vec<Group>,
    /// An equation's number, which waits for the end of its row, and the depth of that row.
    tag: Option<(Vec<&'a str>, usize)>,
    /// The environment that a formula with bare `\\` or `&` needs.
    rows: Option<&'static str>,
    has_infixes: bool,
}

impl<'a> Writer<'a> {
    fn write(&mut self, token: &'a str) -> Result<(), Mistake> {
        let depth = self.groups.len();
        if matches!(token, r"\\" | r"\end" | "}") {
            self.end_row();
        }
        match token {
            _ if depth > MOST_DEPTH => return Err(Mistake::TooDeep),
            "{" => {
                self.written.push(token);
                self.open();
            }
            "}" if depth > 1 => {
                self.close();
                self.written.push(token);
            }
            r"\begin" | r"\end" => self.environment(token)?,
            r"\\" | "&" if depth == 1 => {
                let is_aligned = token == "&" || self.rows == Some("{aligned}");
                self.rows = Some(if is_aligned {
                    "{aligned}"
                } else {
                    "{gathered}"
                });
                self.written.push(token);
            }
            r"\over" if self.has_infixes => self.infix(r"\frac{")?,
            r"\choose" => self.infix(r"\binom{")?,
            r"\atop" => self.infix(r"\genfrac{}{}{0pt}{}{")?,
            r"\operatorname" if self.tokens.take_if("*") => {
                let name = self.tokens.argument()?;
                let operator = [&[token, "{"], &name[..], &["}", r"\limits"]];
                self.written.extend(operator.concat());
            }
            r"\tag" => {
                let [open, close] = if self.tokens.take_if("*") {
                    ["", ""]
                } else {
                    ["(", ")"]
                };
                let words = [&[open], &self.tokens.argument()?[..], &[close]].concat();
                let tag = [vec![r"\qquad"], text_runs(r"\text", &words)?].concat();
                self.tag = Some((tag, depth));
            }
            _ if TEXT_COMMANDS.contains(&token) => {
                let words = self.tokens.argument()?;
                if words.iter().any(|word| is_not_text(word)) {
                    self.tokens.put_back(&text_runs(token, &words)?);
                } else {
                    self.written
                        .extend([&[token, "{"], &words[..], &["}"]].concat());
                }
            }
            _ => self.written.push(token),
        }
        Ok(())
    }

    fn environment(&mut self, command: &'a str) -> Result<(), Mistake> {
        let typed = self.tokens.argument()?;
        let name = typed.concat();
        let bare_name = name.trim_end_matches('*');
        let known = match bare_name {
            "alignat" | "alignedat" | "flalign" => &["aligned"],
            "eqnarray" => &["array"],
            "multline" | "displaymath" | "equation" => &["gathered"],
            _ => &typed[..],
        };
        if command == r"\end" && self.groups.len() > 1 {
            self.close();
        }
        self.written
            .extend([&[command, "{"], known, &["}"]].concat());
        if command == r"\begin" {
            match bare_name {
                // The parser panics on a bad count of columns, and `aligned` needs none.
                "alignat" | "alignedat" => drop(self.tokens.argument()?),
                "eqnarray" => self.written.push("{rcl}"),
                "array" => {
                    let mut columns = self.tokens.argument()?;
                    columns.retain(|token| ![" ", "@", "{", "}"].contains(token));
                    self.written.extend([&["{"], &columns[..], &["}"]].concat());
                }
                _ => {}
            }
            self.open();
        }
        Ok(())
    }

    /// Makes the group so far the first argument of `command`, and the rest its second.
    fn infix(&mut self, command: &'static str) -> Result<(), Mistake> {
        let group = self.groups.last_mut().filter(|group| !group.has_infix);
        let group = group.ok_or(Mistake::Tangled)?;
        group.has_infix = true;
        self.written.insert(group.start, command);
        self.written.push("}{");
        Ok(())
    }

    fn open(&mut self) {
        self.groups.push(Group {
            start: self.written.len(),
            has_infix: false,
        });
    }

    fn close(&mut self) {
        if self.groups.pop().is_some_and(|group| group.has_infix) {
            self.written.push("}");
        }
    }

    fn end_row(&mut self) {
        let tag = self.tag.take_if(|(_, depth)| *depth >= self.groups.len());
        self.written.extend(tag.unwrap_or_default().0);
    }

    fn finish(mut self) -> String {
        self.close();
        self.end_row();
        let latex = joined(&self.written);
        match self.rows {
            Some(rows) => format!(r"\begin{rows}{latex} \end{rows}"),
            None => latex,
        }
    }
}

/// The parser would print these as they are typed.
fn is_not_text(token: &str) -> bool {
    is_word(token) || ["$", r"\(", "{", "}", "~"].contains(&token)
}

/// A group in which only the plain runs of `words` are under `command`.
fn text_runs<'a>(command: &'a str, words: &[&'a str]) -> Result<Vec<&'a str>, Mistake> {
    let mut tokens = Tokens::new("");
    tokens.put_back(words);
    let mut runs = vec!["{"];
    let mut run = Vec::new();
    loop {
        let token = tokens.next();
        let maths = match token {
            Some("{" | "}") => continue,
            Some("$") => tokens.until("$")?,
            Some(r"\(") => tokens.until(r"\)")?,
            Some(word) if is_word(word) => {
                let mut call = vec![word];
                while tokens.take_if("{") {
                    call.extend([&["{"], &tokens.until("}")?[..], &["}"]].concat());
                }
                call
            }
            Some(letter) => {
                run.push(if letter == "~" { " " } else { letter });
                continue;
            }
            None => Vec::new(),
        };
        if !run.is_empty() {
            runs.extend([&[command, "{"], &run[..], &["}"]].concat());
            run.clear();
        }
        runs.extend(maths);
        if token.is_none() {
            runs.push("}");
            return Ok(runs);
        }
    }
}
