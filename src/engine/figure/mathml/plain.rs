//! A formula on one line of plain text, for titles and tables: `\alpha^{-3}` is α^-3.

use super::respell::respelled;
use super::{Mistake, events, typeset, unescaped};
use pulldown_latex::Storage;
use pulldown_latex::event::{
    Content, EnvironmentFlow, Event, Grouping, ScriptPosition, ScriptType, Visual,
};

/// Each accent, and its combining form.
const ACCENTS: [(&str, char); 6] = [
    ("^", '\u{302}'),
    ("~", '\u{303}'),
    ("‾", '\u{304}'),
    ("˙", '\u{307}'),
    ("¨", '\u{308}'),
    ("→", '\u{20d7}'),
];

pub fn plain(latex: &str) -> Result<String, Mistake> {
    // This also refuses a formula that is too deep for `element`.
    typeset(latex, false)?;
    let (latex, storage) = (respelled(latex)?, Storage::new());
    let text = row(&mut events(&latex, &storage)?.into_iter());
    Ok(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

type Events<'a> = std::vec::IntoIter<Event<'a>>;

fn row(events: &mut Events) -> String {
    std::iter::from_fn(|| element(events)).collect()
}

/// `None` at the end of a group.
fn element(events: &mut Events) -> Option<String> {
    let event = events.next()?;
    let mut part = || element(events).unwrap_or_default();
    Some(match event {
        Event::End => return None,
        Event::Content(content) => symbol(content),
        Event::Begin(Grouping::LeftRight(open, close)) => {
            let [open, close] = [open, close].map(String::from_iter);
            format!("{open}{}{close}", row(events))
        }
        Event::Begin(_) => row(events),
        Event::Visual(Visual::SquareRoot) => format!("√{}", bracketed(&part())),
        Event::Visual(Visual::Root) => format!("{}^(1/{})", bracketed(&part()), part()),
        Event::Visual(Visual::Fraction(Some(bar))) if bar.value == 0.0 => {
            format!("{}, {}", part(), part())
        }
        Event::Visual(Visual::Fraction(_)) => {
            format!("{}/{} ", bracketed(&part()), bracketed(&part()))
        }
        Event::Visual(Visual::Negation) => format!(" {}\u{338} ", part().trim()),
        Event::Script { ty, position } => {
            let (base, script) = (part(), part());
            let accent = ACCENTS.iter().find(|(accent, _)| *accent == script);
            let base = base.trim_end();
            let (script, last) = match (ty, accent) {
                (_, Some((_, mark))) if position == ScriptPosition::AboveBelow => {
                    return Some(format!("{base}{mark}"));
                }
                (ScriptType::Subscript, _) => (format!("_{}", bracketed(&script)), None),
                (ScriptType::Superscript, _) => (format!("^{}", bracketed(&script)), None),
                _ => (format!("_{}", bracketed(&script)), Some(part())),
            };
            let raised = last.map(|last| format!("^{}", bracketed(&last)));
            // Or the next factor would seem to be in the script.
            let next = events.as_slice().first();
            let is_closed = matches!(
                next,
                Some(Event::Content(
                    Content::Delimiter { .. } | Content::Punctuation(_)
                ))
            );
            let space = if is_closed { "" } else { " " };
            format!("{base}{script}{}{space}", raised.unwrap_or_default())
        }
        Event::EnvironmentFlow(EnvironmentFlow::NewLine { .. }) => "; ".into(),
        Event::EnvironmentFlow(_) | Event::Space { .. } => " ".into(),
        Event::StateChange(_) => String::new(),
    })
}

fn symbol(content: Content) -> String {
    match content {
        Content::Text(text) => unescaped(text),
        Content::Number(number) => number.into(),
        Content::Function(name) => format!(" {} ", super::operator_name(name)),
        Content::Relation { content, .. } => {
            let mut bytes = [0; 8];
            format!(
                " {} ",
                String::from_utf8_lossy(content.encode_utf8_to_buf(&mut bytes))
            )
        }
        Content::BinaryOp { content: '−', .. } => "-".into(),
        Content::Ordinary { content: 'µ', .. } => "μ".into(),
        Content::Punctuation(',') => ", ".into(),
        Content::Punctuation(content)
        | Content::Ordinary { content, .. }
        | Content::BinaryOp { content, .. }
        | Content::LargeOp { content, .. }
        | Content::Delimiter { content, .. } => content.into(),
    }
}

/// In brackets, unless it is one number or one symbol, with or without a sign.
fn bracketed(text: &str) -> String {
    let text = text.trim();
    let size = text.strip_prefix('-').unwrap_or(text);
    if size.chars().count() <= 1 || size.chars().all(|c| c.is_ascii_digit() || c == '.') {
        text.into()
    } else {
        format!("({text})")
    }
}
