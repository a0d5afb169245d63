//! Readies text for splitting, and refuses what is plainly no table.

use super::error::TableError;
use crate::text::composed;

/// The byte-order mark, the zero-width space and the two marks of direction.
const INVISIBLE: [char; 4] = ['\u{FEFF}', '\u{200B}', '\u{200E}', '\u{200F}'];

/// The first bytes of `.xls` files and of encrypted workbooks, decoded as UTF-8.
const OLD_OFFICE_SIGNATURE: &str = "\u{FFFD}\u{FFFD}\x11\u{871}\x1A";

/// The text without invisible marks, and with every line ending as `\n`.
pub fn prepare(text: &str) -> Result<String, TableError> {
    // DOS programs end a file with Ctrl-Z, and Python on Windows can double the carriage return.
    let text = text.trim_end_matches(['\0', '\x1A']);
    let mut text = match text.is_ascii() {
        true => text.to_owned(),
        false => text.replace(INVISIBLE, ""),
    };
    if text.contains('\r') {
        text = text
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n");
    }
    if text.starts_with(OLD_OFFICE_SIGNATURE) {
        return Err(TableError::OldWorkbook);
    }
    if let Some(index) = text.lines().position(|line| line.bytes().any(is_binary)) {
        return Err(TableError::NotText { line: index + 1 });
    }
    check_is_table(text.trim())?;
    Ok(composed(text))
}

/// The control characters from the tab onwards, such as the form feed, do occur in text.
fn is_binary(byte: u8) -> bool {
    byte < b'\t'
}

fn check_is_table(text: &str) -> Result<(), TableError> {
    let is_markup = text.starts_with('<') && (text.ends_with('>') || text.contains("</"));
    if text.is_empty() {
        Err(TableError::Empty)
    } else if text.starts_with("{\\rtf") {
        Err(TableError::RichText)
    } else if is_markup {
        Err(TableError::Markup)
    } else {
        Ok(())
    }
}
