//! Writes one cell as a CSV file would have it, but with all its digits. Only text is quoted, which
//! is how the table reader tells it from a typed number.

use calamine::{DataRef, ExcelDateTime};

/// In the style of a spreadsheet's errors. The table reader knows it.
pub const UNCALCULATED: &str = "#UNCALCULATED!";
/// Spreadsheets count days from 1900. From 1927 on, a time's days are a date and not a duration.
const LEAST_DATE: f64 = 10_000.0;

/// What a number format makes of a number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Other,
    Percentage,
    Hours,
    Minutes,
    Seconds,
}

impl Format {
    pub fn of(code: &str) -> Format {
        let symbols = symbols(code);
        let has = |symbol| symbols.contains(symbol);
        if has('%') {
            Format::Percentage
        } else if has('y') || has('d') {
            Format::Other
        } else if has('h') {
            Format::Hours
        } else if has('m') && (has('s') || has('[')) {
            Format::Minutes
        } else if has('s') {
            Format::Seconds
        } else {
            Format::Other
        }
    }
}

/// The code for positive numbers, without literal text, colours and locales. `[h]` stays, as `[h`.
fn symbols(code: &str) -> String {
    let mut symbols = String::new();
    let mut chars = code.chars().map(|c| c.to_ascii_lowercase());
    while let Some(c) = chars.next() {
        match c {
            ';' => break,
            '\\' | '_' | '*' => _ = chars.next(),
            '"' => _ = chars.find(|&c| c == '"'),
            '[' => {
                let inside: String = chars.by_ref().take_while(|&c| c != ']').collect();
                if inside.chars().all(|c| "hms".contains(c)) {
                    symbols.extend(["[", &inside]);
                }
            }
            _ => symbols.push(c),
        }
    }
    symbols
}

pub fn cell(value: &DataRef, format: Format) -> String {
    match value {
        DataRef::Int(whole) => number(*whole as f64, format),
        DataRef::Float(value) => number(*value, format),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            quoted(text)
        }
        DataRef::SharedString(text) => quoted(text),
        DataRef::Bool(is_true) => is_true.to_string().to_uppercase(),
        DataRef::DateTime(moment) => date_or_time(moment, format),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

fn number(value: f64, format: Format) -> String {
    if format == Format::Percentage {
        // Multiplying would make 7% into 7.000000000000001.
        let hundredfold = format!("{value}e2").parse().unwrap_or(value);
        number(hundredfold, Format::Other) + "%"
    } else if value.fract() == 0.0 && value.abs() < 1e15 {
        value.to_string()
    } else {
        format!("{value:?}")
    }
}

/// As one cell on one line.
fn quoted(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    match words.is_empty() {
        true => words,
        false => format!("\"{}\"", words.replace('"', "\"\"")),
    }
}

fn date_or_time(moment: &ExcelDateTime, format: Format) -> String {
    let days = moment.as_f64();
    match format {
        Format::Other if days >= 1.0 => date(moment),
        _ if days >= LEAST_DATE && !moment.is_duration() => time(days.fract(), format),
        _ => time(days, format),
    }
}

fn date(moment: &ExcelDateTime) -> String {
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, milli) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}.{milli:03}")
        }
    }
}

/// The first part does not wrap round, whatever the format shows.
fn time(days: f64, format: Format) -> String {
    let sign = if days < 0.0 { "-" } else { "" };
    let total = (days.abs() * 86_400_000.0).round() as u64;
    let (minutes, seconds) = (total / 60_000, total / 1000 % 60);
    let fraction = format!(".{:03}", total % 1000);
    let fraction = fraction.trim_end_matches(['0', '.']);
    match format {
        Format::Seconds => format!("{sign}{}{fraction}", total / 1000),
        // A fraction is what tells minutes and seconds from hours and minutes.
        Format::Minutes if fraction.is_empty() => format!("{sign}{minutes}:{seconds:02}.0"),
        Format::Minutes => format!("{sign}{minutes}:{seconds:02}{fraction}"),
        _ => {
            let (hours, minutes) = (minutes / 60, minutes % 60);
            format!("{sign}{hours}:{minutes:02}:{seconds:02}{fraction}")
        }
    }
}
