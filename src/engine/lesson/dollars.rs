//! Telling `$x$` from prices. Pandoc's rule, widened to the spaces that LaTeX and Jupyter allow.

/// As many as `\text{...}` may hold inside a formula.
const MOST_INNER_DOLLARS: usize = 8;

/// The formula that `text` starts with, if a dollar before `text` opens one.
pub fn inline_formula(text: &str) -> Option<&str> {
    let is_unescaped = |end: &usize| !text[..*end].ends_with('\\') || text[..*end].ends_with(r"\\");
    let ends = text.match_indices('$').map(|(end, _)| end);
    let mut ends = ends.filter(is_unescaped).peekable();
    let mut end = *ends.peek()?;
    if text[..end].contains(r"\text") {
        let is_balanced = |latex: &str| latex.matches('{').count() == latex.matches('}').count();
        let mut later = ends.take(MOST_INNER_DOLLARS + 1);
        end = later.find(|&end| is_balanced(&text[..end])).unwrap_or(end);
    }
    let (latex, after) = (&text[..end], &text[end + 1..]);
    let is_tight = !latex.is_empty() && latex.trim() == latex;
    let is_formula = if is_tight {
        !is_price(latex, after)
    } else {
        let is_end = |c: char| c.is_whitespace() || ".,;:?!)*".contains(c);
        let can_close = latex.trim_end() == latex || after.chars().next().is_none_or(is_end);
        can_close && looks_like_maths(latex)
    };
    is_formula.then_some(latex)
}

/// Whether the second dollar starts a price too, as in `$8-$12` or `$5 ($4 for students)`.
fn is_price(latex: &str, after: &str) -> bool {
    let is_amount = |text: &str| {
        let digits = text.strip_prefix('.').unwrap_or(text);
        digits.starts_with(|c: char| c.is_ascii_digit())
    };
    let is_unfinished = latex.ends_with(['(', '/', '-']);
    (is_amount(latex) && !latex.contains('\\') && (is_amount(after) || is_unfinished))
        || (latex.starts_with(')') && latex.ends_with('('))
}

/// Whether it has signs that prose lacks, or else letters but no words.
pub fn looks_like_maths(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphabetic());
    text.contains(['\\', '^', '_', '=']) || words.map(|word| word.chars().count()).max() == Some(1)
}
