//! What can stand between the cells of a row.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
    /// Any run of spaces and tabs.
    Spaces,
    /// Tabs, or two spaces or more, so that a cell can hold several words.
    WideGaps,
}

impl Separator {
    pub fn byte(self) -> u8 {
        match self {
            Self::Tab | Self::WideGaps => b'\t',
            Self::Semicolon => b';',
            Self::Bar => b'|',
            Self::Comma => b',',
            Self::Spaces => b' ',
        }
    }

    pub fn occurs_in(self, text: &str) -> bool {
        match self {
            Self::Spaces => text.contains(' ') || text.contains('\t'),
            Self::WideGaps => text.contains("  ") || text.contains('\t'),
            _ => text.as_bytes().contains(&self.byte()),
        }
    }

    /// Whether an empty cell leaves no trace, so that later cells slide to the left.
    pub fn collapses(self) -> bool {
        matches!(self, Self::Spaces | Self::WideGaps)
    }

    /// Removes the padding that a CSV reader would take for cells, or that would hide an opening
    /// quotation mark from it. Lines stay where they are.
    pub fn remove_padding(self, text: &str) -> String {
        if !Self::Spaces.occurs_in(text) {
            return text.into();
        }
        let delimiter = char::from(self.byte());
        let is_padding = |c: char| c == ' ' || (c == '\t' && self != Self::Tab);
        let mut tidied = String::with_capacity(text.len());
        let mut rest = text;
        while let Some(start) = rest.find(is_padding) {
            tidied.push_str(&rest[..start]);
            let after = rest[start..].trim_start_matches(is_padding);
            let gap = &rest[start..rest.len() - after.len()];
            rest = after;
            let starts_cell = tidied.is_empty() || tidied.ends_with(['\n', delimiter]);
            let ends_line = rest.is_empty() || rest.starts_with('\n');
            if (starts_cell && (self.collapses() || rest.starts_with('"'))) || ends_line {
                continue;
            }
            if self == Self::Spaces || (self == Self::WideGaps && gap != " ") {
                tidied.push(delimiter);
            } else {
                tidied.push_str(gap);
            }
        }
        tidied + rest
    }
}
