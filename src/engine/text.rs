//! Numbers and a person's own words, as they appear in links and messages.

/// The shortest plain text that reads back as exactly this number.
pub fn shortest(number: f64) -> String {
    if number == 0.0 || (1e-3..1e15).contains(&number.abs()) {
        format!("{number}")
    } else {
        format!("{number:e}")
    }
}

pub fn shorten(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A person's text on one line, cut short enough for a message.
pub fn quoted(text: &str) -> String {
    format!("“{}”", shorten(text, 40).replace('\n', " "))
}

/// With its first letter in upper case.
pub fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// In Unicode's form NFC. An accent may be part of its letter or follow it, and the two look the same.
pub fn composed(text: String) -> String {
    if text.is_ascii() {
        text
    } else {
        normalised(&text)
    }
}

#[cfg(not(target_family = "wasm"))]
fn normalised(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// The browser has Unicode's tables already, and they would add 60 kB to the first download.
#[cfg(target_family = "wasm")]
fn normalised(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}
