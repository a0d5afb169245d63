//! Finds what separates the columns, by trying each candidate on the first rows.

use super::cell::{self, Kind};
use super::layout::Layout;
use super::limits::MAX_PREAMBLE_ROWS;
use super::profile::commonest;
use super::row::Row;
use super::separator::Separator;
use super::split::Rows;
use super::units;

const SAMPLE_ROWS: usize = MAX_PREAMBLE_ROWS + 100;
const SAMPLE_CELLS: usize = 20_000;

/// Those least likely to occur inside a cell come first, and win when the evidence is level.
const CANDIDATES: [Separator; 6] = [
    Separator::Tab,
    Separator::Semicolon,
    Separator::Bar,
    Separator::Comma,
    Separator::Spaces,
    Separator::WideGaps,
];

pub fn separator(text: &str) -> Separator {
    let trials: Vec<Trial> = CANDIDATES
        .into_iter()
        .filter(|candidate| candidate.occurs_in(text))
        .map(|candidate| Trial::new(text, candidate))
        .collect();
    let best = trials.iter().map(|trial| trial.score).max().unwrap_or(0);
    let contenders = || trials.iter().filter(|trial| 4 * trial.score >= 3 * best);
    // Tabs need no header to back them, or a title split at its spaces could outvote them.
    contenders()
        .find(|trial| trial.has_header || trial.separator == Separator::Tab)
        .or_else(|| contenders().find(|trial| trial.keeps_dates_whole))
        .or_else(|| contenders().next())
        .map_or(Separator::Comma, |trial| trial.separator)
}

struct Trial {
    separator: Separator,
    score: usize,
    has_header: bool,
    /// A date such as `2 Jul 2024` would also split into good numbers at its spaces.
    keeps_dates_whole: bool,
}

impl Trial {
    fn new(text: &str, separator: Separator) -> Trial {
        let mut rows = first_rows(text, separator);
        units::strip(&mut rows);
        let scored: Vec<(usize, usize)> = rows
            .iter()
            .map(|row| (row.written_width, score(row)))
            .filter(|&(_, score)| score > 0)
            .collect();
        let usual_width = commonest(scored.iter().map(|&(width, _)| width));
        let regular = scored.iter().filter(|&&(width, _)| width == usual_width);
        let is_spaced_date = |text: &str| text.contains(' ') && Kind::of(text) == Kind::Date;
        let last_row = rows.last().filter(|row| row.written_width == usual_width);
        Trial {
            separator,
            score: regular.map(|&(_, score)| score).sum(),
            keeps_dates_whole: last_row.is_some_and(|row| row.cells.iter().any(is_spaced_date)),
            has_header: Layout::new(rows, separator, None).is_ok_and(|layout| layout.has_header()),
        }
    }
}

fn first_rows(text: &str, separator: Separator) -> Vec<Row> {
    let mut cells = 0;
    Rows::new(text, separator)
        .map_while(Result::ok)
        .take(SAMPLE_ROWS)
        .take_while(|row| {
            cells += row.cells.len();
            cells <= SAMPLE_CELLS
        })
        .collect()
}

/// How much a row looks like a row of data that was split in the right places.
fn score(row: &Row) -> usize {
    match row.value_count() {
        _ if row.written_width < 2 => 0,
        0 => 0,
        1 => 1,
        _ if row.cells.iter().any(joins_two_numbers) => 4,
        _ => 6,
    }
}

/// Splitting `1,5;2,5` at its commas leaves two numbers, but also the telltale `5;2`.
fn joins_two_numbers(text: &str) -> bool {
    text.contains([' ', '\t', ';', '|'])
        && !text.contains(|c: char| is_wordlike(c) && !matches!(c, 'e' | 'E'))
        && !cell::is_value(text)
}

/// Beyond ASCII, all but the blocks of signs and punctuation, so an unreadable letter counts too.
fn is_wordlike(c: char) -> bool {
    let is_sign = matches!(c, '×' | '÷' | '\u{2000}'..='\u{303f}' | '\u{ff00}'..='\u{ff20}');
    c.is_ascii_alphabetic() || (c >= 'À' && !is_sign)
}
