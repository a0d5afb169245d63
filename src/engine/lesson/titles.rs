//! A title is plain text, though its heading may hold formulas, comments and attributes.

use super::plain::with_plain_formulas;
use pulldown_cmark::{Event, Options, Parser, Tag};

/// From what follows a heading's first hashes. Between two sets of hashes, it is taken as it is.
pub fn read(heading: &str) -> String {
    if let Some(literal) = heading.trim_end_matches('#').strip_suffix(' ') {
        return literal.trim_end().into();
    }
    let title = with_plain_formulas(heading);
    let title = title.trim();
    let bold = title
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"));
    bold.filter(|words| !words.contains('*'))
        .unwrap_or(title)
        .trim()
        .into()
}

/// The inverse of `read`, for a title on one line.
pub fn write(title: &str) -> String {
    let closing = if read(title) == title && !title.ends_with('#') {
        ""
    } else {
        " #"
    };
    format!("{title}{closing}")
}

/// The YAML that Quarto, R Markdown and Marp put at the top of a file.
#[derive(Default)]
pub struct FrontMatter {
    pub lines: usize,
    pub title: String,
}

impl FrontMatter {
    pub fn of(text: &str) -> Option<Self> {
        // A lesson may also start with a rule, and have another after its title or its first step.
        let first_key = text
            .trim_start()
            .strip_prefix("---")?
            .split_whitespace()
            .next()?;
        let options = Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
        let (event, range) = Parser::new_ext(text, options).into_offset_iter().next()?;
        let block = &text[..range.end];
        let is_yaml = first_key.ends_with(':') && !block.contains("\n## ");
        (is_yaml && matches!(event, Event::Start(Tag::MetadataBlock(_)))).then(|| Self {
            lines: block.lines().count(),
            title: yaml_title(block).unwrap_or_default(),
        })
    }
}

/// A YAML library would add much to the download, for this one value.
fn yaml_title(yaml: &str) -> Option<String> {
    let mut lines = yaml.split_once("\ntitle:")?.1.lines();
    let first = lines
        .next()
        .filter(|line| !line.trim_start().starts_with(['|', '>']));
    let later = lines.take_while(|line| line.starts_with(' '));
    let parts: Vec<&str> = first.into_iter().chain(later).map(str::trim).collect();
    let value = parts.join(" ");
    let value = value.trim();
    let quoted = |quote| Some(value.strip_prefix(quote)?.rsplit_once(quote)?.0);
    let title = match (quoted('"'), quoted('\'')) {
        (Some(text), _) => text.replace(r#"\""#, "\"").replace(r"\\", r"\"),
        (_, Some(text)) => text.replace("''", "'"),
        _ => value.split(" #").next()?.into(),
    };
    Some(read(&title))
}
