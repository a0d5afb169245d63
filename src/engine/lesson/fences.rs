//! Markdown's code and comments, inside which no line is part of a lesson's structure.

/// `None` for a line that Markdown takes for indented code.
pub fn unindented(raw: &str) -> Option<&str> {
    let line = raw.trim_start_matches(' ');
    (raw.len() - line.len() < 4).then_some(line.trim_end())
}

#[derive(Clone, Copy)]
pub struct Fence {
    is_tildes: bool,
    length: usize,
    /// Without a language after it.
    is_bare: bool,
}

impl Fence {
    pub fn of(raw: &str) -> Option<Self> {
        let line = unindented(raw)?;
        let is_tildes = line.starts_with('~');
        let language = line.trim_start_matches(if is_tildes { '~' } else { '`' });
        let length = line.len() - language.len();
        let is_inline_code = !is_tildes && language.contains('`');
        (length >= 3 && !is_inline_code).then_some(Self {
            is_tildes,
            length,
            is_bare: language.is_empty(),
        })
    }

    pub fn closes(self, opener: Self) -> bool {
        self.is_bare && self.is_tildes == opener.is_tildes && self.length >= opener.length
    }
}

/// Whether each line is a fence that is closed before another like it opens. Any other fence would
/// swallow the steps after it.
pub fn closable_fences(lines: &[&str]) -> Vec<bool> {
    let mut closable = vec![false; lines.len()];
    // For backticks and for tildes, with the nearest last.
    let mut fences_below: [Vec<Fence>; 2] = Default::default();
    for (index, line) in lines.iter().enumerate().rev() {
        if let Some(fence) = Fence::of(line) {
            let below = &mut fences_below[usize::from(fence.is_tildes)];
            while below.last().is_some_and(|next| next.length < fence.length) {
                below.pop();
            }
            closable[index] = below.last().is_some_and(|next| next.closes(fence));
            below.push(fence);
        }
    }
    closable
}

/// Whether the line starts with a comment that goes on to later lines.
pub fn opens_comment(raw: &str) -> bool {
    unindented(raw).is_some_and(|line| line.starts_with("<!--") && !closes_comment(line))
}

pub fn closes_comment(raw: &str) -> bool {
    raw.contains("-->")
}

/// Whether each line opens a comment that is closed before another opens.
pub fn closable_comments(lines: &[&str]) -> Vec<bool> {
    let mut closable = vec![false; lines.len()];
    let mut is_closed_below = false;
    for (index, line) in lines.iter().enumerate().rev() {
        closable[index] = is_closed_below && opens_comment(line);
        if let Some(start) = line.find("<!--") {
            is_closed_below = closes_comment(&line[..start]);
        } else {
            is_closed_below |= closes_comment(line);
        }
    }
    closable
}
