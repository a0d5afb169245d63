//! Reads dates, with or without a time of day, as decimal years.

use jiff::civil;

use super::number::integer;
use super::time::Time;
use crate::data::table::hints::DateOrder;

const MONTHS: &str = "january february march april may june july august september october \
    november december";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
/// Two-digit years below this are in the 2000s, as in POSIX.
const CENTURY_PIVOT: u32 = 69;

/// The decimal year under each order of day and month. At least one is valid, and they are equal
/// if the form of the date fixes the order.
#[derive(Clone, Copy, Debug)]
pub struct Date {
    day_first: Option<f64>,
    month_first: Option<f64>,
    pub has_short_year: bool,
    pub span: Span,
}

/// What a date names. Its value is the start of that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Span {
    DayOrMonth,
    Quarter,
    /// As in `Jan-20`, whose number might also be a day.
    ShortMonth {
        month: u32,
        number: u32,
    },
}

impl Date {
    pub fn parse(text: &str) -> Option<Date> {
        Date::of_calendar(text).or_else(|| Date::of_period(text))
    }

    /// `2020 Q1`, `Q1 2020`, `2020M01` or `Jan-20`.
    fn of_period(text: &str) -> Option<Date> {
        let text = text
            .to_ascii_uppercase()
            .replace([' ', '-', '/', ':', '\''], "");
        let numbered = |part: &str, letter| integer(part.strip_prefix(letter)?);
        let starting = |start: f64, span| Date {
            day_first: Some(start),
            month_first: Some(start),
            has_short_year: matches!(span, Span::ShortMonth { .. }),
            span,
        };
        let (name, number) = text.split_at_checked(text.len().checked_sub(2)?)?;
        if let Some(month) = month_number(name) {
            let start = decimal_year(full_year(number)?, month, 1, 0.0)?;
            let number = integer(number)?;
            return Some(starting(start, Span::ShortMonth { month, number }));
        }
        let (year, part) = match text.starts_with('Q') {
            true => text.split_at_checked(2).map(|(part, year)| (year, part))?,
            false => text.split_at_checked(4)?,
        };
        let year = integer(year).filter(|_| year.len() == 4)?;
        if let Some(quarter @ 1..=4) = numbered(part, 'Q') {
            return Some(starting(
                f64::from(year) + f64::from(quarter - 1) / 4.0,
                Span::Quarter,
            ));
        }
        let start = decimal_year(year, numbered(part, 'M')?, 1, 0.0)?;
        Some(starting(start, Span::DayOrMonth))
    }

    fn of_calendar(text: &str) -> Option<Date> {
        let (text, seconds) = split_off_time(text)?;
        let fields = Fields::of(text)?;
        let year = full_year(fields.year)?;
        let month = month_number(fields.month).or_else(|| integer(fields.month))?;
        let day = day_number(fields.day)?;
        let day_first = decimal_year(year, month, day, seconds);
        let month_first = if fields.may_be_month_first {
            decimal_year(year, day, month, seconds)
        } else {
            day_first
        };
        day_first.or(month_first).map(|_| Date {
            day_first,
            month_first,
            has_short_year: fields.year.len() == 2,
            span: Span::DayOrMonth,
        })
    }

    pub fn year(self, order: DateOrder) -> Option<f64> {
        match order {
            DateOrder::DayFirst => self.day_first,
            DateOrder::MonthFirst => self.month_first,
        }
    }

    /// The order that this date proves.
    pub fn evidence(self) -> Option<DateOrder> {
        match (self.day_first, self.month_first) {
            (Some(_), None) => Some(DateOrder::DayFirst),
            (None, Some(_)) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    pub fn depends_on_order(self) -> bool {
        self.day_first != self.month_first
    }
}

/// The parts of a date as written, taking the day to come first where either order would do.
struct Fields<'a> {
    year: &'a str,
    month: &'a str,
    day: &'a str,
    may_be_month_first: bool,
}

impl<'a> Fields<'a> {
    fn of(text: &'a str) -> Option<Fields<'a>> {
        let fields = text.split(['-', '/', '.', ' ', ',']);
        let mut fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
        if name_number(fields.first()?, WEEKDAYS).is_some() {
            fields.remove(0);
        }
        let is_named = |field: &str| month_number(field).is_some();
        let is_year = |field: &str| field.len() == 4 && integer(field).is_some();
        // These keep two neighbouring numbers, such as `1896 12`, from passing as a date.
        let is_joined = !text.contains([' ', ',']);
        let is_month = |field: &str| is_named(field) || (is_joined && !text.contains('.'));
        let is_dotted = text.matches('.').count() >= 2 && !text.contains(',');
        let occurs_twice = |mark: char| text.matches(mark).count() == 2;
        let is_numeric = (is_joined && ['-', '/', '.'].into_iter().any(occurs_twice)) || is_dotted;
        let fixed = |year, month, day| Fields {
            year,
            month,
            day,
            may_be_month_first: false,
        };
        Some(match fields[..] {
            [y, m] if is_year(y) && (is_named(m) || m.len() == 2 && is_joined) => fixed(y, m, "1"),
            [m, y] if is_year(y) && is_month(m) => fixed(y, m, "1"),
            [y, m, d] if is_year(y) && (is_numeric || is_named(m)) => fixed(y, m, d),
            [m, d, y] if is_named(m) => fixed(y, m, d),
            [d, m, y] if is_named(m) => fixed(y, m, d),
            [d, m, y] if is_numeric => Fields {
                may_be_month_first: true,
                ..fixed(y, m, d)
            },
            _ => return None,
        })
    }
}

fn full_year(field: &str) -> Option<u32> {
    let year = integer(field)?;
    match field.len() {
        4 => Some(year),
        2 if year < CENTURY_PIVOT => Some(2000 + year),
        2 => Some(1900 + year),
        _ => None,
    }
}

fn day_number(field: &str) -> Option<u32> {
    let mut endings = ["st", "nd", "rd", "th"].into_iter();
    let digits = endings.find_map(|ending| field.strip_suffix(ending));
    integer(digits.unwrap_or(field))
}

/// Reads `20240131`, which only its column can tell from a number.
pub fn parse_compact(text: &str) -> Option<f64> {
    let digits = integer(text).filter(|_| text.len() == 8)?;
    decimal_year(digits / 10_000, digits / 100 % 100, digits % 100, 0.0)
}

pub fn month_number(name: &str) -> Option<u32> {
    name_number(name, MONTHS)
}

/// The place, from 1, of the name that `field` spells or abbreviates.
fn name_number(field: &str, names: &str) -> Option<u32> {
    if field.len() < 3 || !field.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let field = field.to_ascii_lowercase();
    let mut numbered = (1..).zip(names.split(' '));
    numbered.find_map(|(number, name)| name.starts_with(&field).then_some(number))
}

/// The date part, and the seconds since its midnight (in UTC, if there is an offset).
fn split_off_time(text: &str) -> Option<(&str, f64)> {
    let Some(colon) = text.find(':') else {
        return Some((text, 0.0));
    };
    let start = text[..colon].rfind([' ', 'T'])?;
    let time = text[start + 1..].trim_end_matches('Z');
    let time = time.trim_end_matches("UTC").trim_end_matches("GMT");
    let (clock, offset) = time.split_at(time.find(['+', '-']).unwrap_or(time.len()));
    let seconds = Time::parse(clock.trim())?.seconds_of_day()? - offset_seconds(offset.trim())?;
    Some((text[..start].trim_end_matches([',', ' ']), seconds))
}

fn offset_seconds(offset: &str) -> Option<f64> {
    let Some(digits) = offset.strip_prefix(['+', '-']) else {
        return Some(0.0);
    };
    let digits = digits.replace(':', "");
    let number = integer(&digits)?;
    let minutes = match digits.len() {
        1 | 2 => number * 60,
        4 => number / 100 * 60 + number % 100,
        _ => return None,
    };
    let sign = if offset.starts_with('-') { -1.0 } else { 1.0 };
    Some(sign * f64::from(minutes * 60))
}

/// `None` if the calendar has no such day.
fn decimal_year(year: u32, month: u32, day: u32, seconds: f64) -> Option<f64> {
    let year = i16::try_from(year).ok()?;
    let month = i8::try_from(month).ok()?;
    let day = i8::try_from(day).ok()?;
    let date = civil::Date::new(year, month, day).ok()?;
    let days = f64::from(date.day_of_year() - 1) + seconds / 86_400.0;
    Some(f64::from(year) + days / f64::from(date.days_in_year()))
}
