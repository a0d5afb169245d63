//! Reads Weka's ARFF, which declares its columns one to a line above the data.

use super::error::TableError;

/// `None` unless `text` is ARFF. The header takes the place of `@data`, so lines keep their numbers.
pub fn as_csv(text: &str) -> Option<Result<String, TableError>> {
    let mut lines = text.lines().map(str::trim);
    let first = lines.clone().find(|line| !is_blank_or_comment(line))?;
    after(first, "@relation").or(after(first, "@attribute"))?;
    let is_declaration = |line: &&str| after(line, "@data").is_none();
    let declarations: Vec<&str> = lines.by_ref().take_while(is_declaration).collect();
    if lines.clone().any(|line| line.starts_with('{')) {
        return Some(Err(TableError::SparseArff));
    }
    let first_row = lines.clone().find(|line| !is_blank_or_comment(line));
    let has_commas = first_row.is_none_or(|row| row.contains(','));
    let attributes = declarations
        .iter()
        .filter_map(|line| after(line, "@attribute"));
    let names: Vec<String> = attributes
        .map(|rest| in_double_quotes(name(rest)))
        .collect();
    let header = names.join(if has_commas { "," } else { "\t" });
    let rows = lines.map(|line| format!("\n{}", requoted(line)));
    let above = "\n".repeat(declarations.len());
    Some(Ok([above, header].into_iter().chain(rows).collect()))
}

fn is_blank_or_comment(line: &str) -> bool {
    line.is_empty() || line.starts_with('%')
}

fn after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then(|| rest.trim())
}

/// What comes before the attribute's type.
fn name(declaration: &str) -> &str {
    let mut pieces = match declaration.chars().next() {
        Some(quote @ ('\'' | '"')) => declaration[1..].split([quote; 3]),
        _ => declaration.split([' ', '\t', '{']),
    };
    pieces.next().unwrap_or_default()
}

fn in_double_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Weka puts text in single quotes, and a backslash before any inside it.
fn requoted(row: &str) -> String {
    if row.contains('"') {
        return row.into();
    }
    let pieces = row.split("\\'").map(|piece| piece.replace('\'', "\""));
    Vec::from_iter(pieces).join("'")
}
