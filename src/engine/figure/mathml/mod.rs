//! LaTeX as MathML, for the labs' formulas and for lessons that anyone may have written.
//!
//! pulldown-latex trusts its input: it leaves some text unescaped, writes style attributes, which a
//! strict content security policy refuses, and panics on some mistakes. This module stands guard.

mod looks;
mod macros;
mod plain;
mod respell;
mod tokens;

pub(crate) use macros::{DEFINERS, Macros};
pub(crate) use plain::plain;

use super::svg::escape;
use crate::text::shorten;
use pulldown_latex::config::{DisplayMode, RenderConfig};
use pulldown_latex::event::{
    Content, Dimension, DimensionUnit, EnvironmentFlow, Event, StateChange,
};
use pulldown_latex::{Parser, ParserError, Storage, push_mathml};
use std::convert::Infallible;
use std::error::Error;
use tokens::{Tokens, is_word};

/// The parser recurses, so these two bound its stack as well as its time. Macros count as expanded.
const MOST_BYTES: usize = 4000;
const MOST_COMMANDS: usize = 300;
/// In elements, of which a fraction or a script takes two.
const MOST_DEPTH: usize = 60;
const MOST_QUOTED_CHARACTERS: usize = 120;

/// `\char` panics on a bad number, `\sideset` loses its scripts, and `\futurelet` defines a macro.
const REFUSED_COMMANDS: [&str; 3] = [r"\char", r"\sideset", r"\futurelet"];

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Mistake {
    #[error("it has over {MOST_BYTES} characters or {MOST_COMMANDS} commands")]
    TooLong,
    #[error("its macros make it too long, or one of them uses itself")]
    ExpandsTooFar,
    #[error("it is nested too deeply")]
    TooDeep,
    #[error("{0} is not a known command")]
    Unknown(String),
    #[error("a closing {0} is missing")]
    Missing(&'static str),
    #[error("a command lacks an argument")]
    NoArgument,
    #[error(r"a definition is not of the form \newcommand{{\name}}[1]{{text}}")]
    Definition,
    #[error("a script or an argument is out of place")]
    Tangled,
    #[error("a colour is a name or #RRGGBB")]
    Colour,
    #[error("{0}")]
    Syntax(String),
}

impl From<ParserError> for Mistake {
    /// The error's own text is a drawing of several lines. Its source is the cause alone.
    fn from(error: ParserError) -> Self {
        let cause = error.source().unwrap_or(&error).to_string();
        Self::Syntax(cause.replace("unkown", "unknown"))
    }
}

/// A `math` element that is safe to put in a page. Negative spaces are left out.
pub fn mathml(latex: &str, block: bool) -> String {
    typeset(latex, block).unwrap_or_else(|mistake| quoted_mistake(latex, &mistake))
}

/// An `merror` element, with the LaTeX and the cause as text.
pub(crate) fn quoted_mistake(latex: &str, mistake: &Mistake) -> String {
    let quoted = shorten(latex.trim(), MOST_QUOTED_CHARACTERS);
    let words = escape(&format!("{quoted} ({mistake})"));
    format!("<math><merror><mtext>{words}</mtext></merror></math>")
}

/// A lesson's own macros must have been expanded.
pub(crate) fn typeset(latex: &str, block: bool) -> Result<String, Mistake> {
    let (latex, storage) = (respell::respelled(latex)?, Storage::new());
    let events = events(&latex, &storage)?;
    let words: Vec<String> = events.iter().map(words_of).collect();
    let events = events
        .into_iter()
        .zip(&words)
        .map(|(event, words)| Ok::<_, Infallible>(tamed(event, words)));

    let config = RenderConfig {
        display_mode: if block {
            DisplayMode::Block
        } else {
            DisplayMode::Inline
        },
        ..RenderConfig::default()
    };
    let mut markup = String::new();
    push_mathml(&mut markup, events, config).map_err(|error| Mistake::Syntax(error.to_string()))?;
    let markup = looks::named(mended(markup));
    check_nesting(&markup)?;
    Ok(markup)
}

fn events<'a>(latex: &'a str, storage: &'a Storage) -> Result<Vec<Event<'a>>, Mistake> {
    screen(latex)?;
    let parse = |latex| Parser::new(latex, storage).collect::<Result<Vec<_>, _>>();
    // The parser does not say which command it does not know.
    let is_unknown = |mistake: &Mistake| mistake.to_string().starts_with("unknown primitive");
    parse(latex).map_err(Mistake::from).map_err(|mistake| {
        let mut commands = Tokens::new(latex).filter(|token| token.starts_with('\\'));
        let unknown =
            commands.find(|name| parse(name).is_err_and(|error| is_unknown(&error.into())));
        match unknown {
            Some(name) if is_unknown(&mistake) => Mistake::Unknown(shorten(name, 40)),
            _ => mistake,
        }
    })
}

/// Refuses what the parser must not be given.
fn screen(latex: &str) -> Result<(), Mistake> {
    if latex.matches('\\').count() > MOST_COMMANDS {
        return Err(Mistake::TooLong);
    }
    let is_refused = |token: &&str| REFUSED_COMMANDS.contains(token) || DEFINERS.contains(token);
    if let Some(refused) = Tokens::new(latex).find(is_refused) {
        return Err(Mistake::Unknown(refused.into()));
    }
    // A colour's code is cut into pairs of bytes.
    let mut codes = latex.split("{#").skip(1);
    if codes.any(|code| !code.bytes().take(6).all(|byte| byte.is_ascii())) {
        return Err(Mistake::Colour);
    }
    Ok(())
}

/// What the writer should be given as an event's text. It escapes text, but not a function's name.
fn words_of(event: &Event) -> String {
    match event {
        Event::Content(Content::Text(text)) => unescaped(text),
        Event::Content(Content::Function(name)) => escape(&operator_name(name)),
        _ => String::new(),
    }
}

/// The parser leaves a name as it is typed, even `\mathrm{argmin}` or `\arg\min`.
fn operator_name(name: &str) -> String {
    let is_font = |token: &str| {
        ["math", "text", "rm", "bf", "operatorname"]
            .iter()
            .any(|start| token[1..].starts_with(start))
    };
    let mut words = String::new();
    let mut tokens = Tokens::new(name);
    while let Some(token) = tokens.next() {
        match token {
            "{" | "}" | r"\limits" => {}
            r"\mathbb" if tokens.take_if("{") && tokens.take_if("E") => words.push('𝔼'),
            _ if is_word(token) && is_font(token) => {}
            _ if is_word(token) => words.push_str(&plain(token).unwrap_or_else(|_| token.into())),
            _ => words.push_str(token),
        }
    }
    unescaped(words.trim())
}

fn unescaped(words: &str) -> String {
    const IN_WORDS: [(&str, &str); 12] = [
        // This is how the parser spells `~`.
        ("&nbsp;", "\u{a0}"),
        (r"\,", "\u{2009}"),
        (r"\;", " "),
        (r"\!", ""),
        (r"\ ", " "),
        (r"\%", "%"),
        (r"\&", "&"),
        (r"\_", "_"),
        (r"\#", "#"),
        (r"\$", "$"),
        (r"\{", "{"),
        (r"\}", "}"),
    ];
    let replace = |words: String, (command, meaning)| words.replace::<&str>(command, meaning);
    IN_WORDS.into_iter().fold(words.into(), replace)
}

/// The event with `words` as its text, and without what would need a style attribute.
fn tamed<'a>(event: Event<'a>, words: &'a str) -> Event<'a> {
    const NO_WIDTH: Dimension = Dimension {
        value: 0.0,
        unit: DimensionUnit::Em,
    };
    let space = |width, height, depth| Event::Space {
        width: Some(width),
        height,
        depth,
    };
    let symbol = |content, stretchy| Event::Content(Content::Ordinary { content, stretchy });
    match event {
        // The writer would put a space before it and another after.
        Event::Content(Content::Text(_)) if words.trim().is_empty() && !words.is_empty() => space(
            Dimension {
                value: 0.25,
                ..NO_WIDTH
            },
            None,
            None,
        ),
        Event::Content(Content::Text(_)) => Event::Content(Content::Text(words)),
        Event::Content(Content::Function(_)) => Event::Content(Content::Function(words)),
        // The parser's `\mu` is the micro sign, which has no italic.
        Event::Content(Content::Ordinary { content: 'µ', .. }) => symbol('μ', false),
        // Or `\overline` would bar only its middle letter.
        Event::Content(Content::Ordinary { content: '‾', .. }) => symbol('‾', true),
        Event::StateChange(StateChange::Color(change)) => {
            Event::StateChange(StateChange::Color(looks::numbered(change)))
        }
        Event::Space {
            width,
            height,
            depth,
        } => {
            let width = width.filter(|width| width.value > 0.0);
            space(width.unwrap_or(NO_WIDTH), height, depth)
        }
        Event::EnvironmentFlow(EnvironmentFlow::NewLine {
            horizontal_lines, ..
        }) => Event::EnvironmentFlow(EnvironmentFlow::NewLine {
            spacing: None,
            horizontal_lines,
        }),
        other => other,
    }
}

/// Escapes the symbols that the writer leaves bare, each of which is alone in its element.
fn mended(markup: String) -> String {
    const MENDS: [(&str, &str); 8] = [
        ("><</", ">&lt;</"),
        (">></", ">&gt;</"),
        (">&</", ">&amp;</"),
        ("><\u{338}", ">&lt;\u{338}"),
        (">>\u{338}", ">&gt;\u{338}"),
        (">&\u{338}", ">&amp;\u{338}"),
        ("\"minsize=", "\" minsize="),
        ("<math display=\"inline\">", "<math>"),
    ];
    MENDS.iter().fold(markup, |markup, (bare, mended)| {
        markup.replace(bare, mended)
    })
}

/// The writer tangles its tags when an argument is no symbol, as in `\\^2`.
fn check_nesting(markup: &str) -> Result<(), Mistake> {
    let mut open = Vec::new();
    for part in markup.split('<').skip(1) {
        let (tag, _) = part.split_once('>').ok_or(Mistake::Tangled)?;
        if let Some(name) = tag.strip_prefix('/') {
            open.pop_if(|last| *last == name).ok_or(Mistake::Tangled)?;
        } else if !tag.ends_with('/') {
            open.extend(tag.split(' ').next());
        }
        if open.len() > MOST_DEPTH {
            return Err(Mistake::TooDeep);
        }
    }
    open.is_empty().then_some(()).ok_or(Mistake::Tangled)
}
