//! Reads durations and times of day.

use super::number::integer;
use crate::digits::all_digits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Time {
    /// `2:58:50` or `3:15 pm`, in seconds.
    WithHours(f64),
    /// `3:43.13`, in seconds.
    WithMinutes(f64),
    /// `2:30`, in units of its second part, which may be minutes or seconds.
    TwoParts(f64),
}

impl Time {
    pub fn parse(text: &str) -> Option<Time> {
        if !text.contains(':') {
            return None;
        }
        let text = text.to_ascii_lowercase();
        for (suffix, hours) in [("am", 0.0), ("pm", 12.0)] {
            if let Some(clock) = text.strip_suffix(suffix) {
                let seconds = Time::from_digits(clock.trim_end(), 1.0)?.seconds_of_day()?;
                let since_midnight = seconds % (12.0 * 3600.0) + hours * 3600.0;
                return (seconds < 13.0 * 3600.0).then_some(Time::WithHours(since_midnight));
            }
        }
        match text.strip_prefix(['-', '−']) {
            Some(rest) => Time::from_digits(rest, -1.0),
            None => Time::from_digits(&text, 1.0),
        }
    }

    fn from_digits(text: &str, sign: f64) -> Option<Time> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let mut parts = whole.split(':');
        let mut total = u64::from(integer(parts.next()?)?);
        let mut count = 1;
        for part in parts {
            let sixtieths = integer(part).filter(|&n| n < 60 && part.len() == 2 && count < 3)?;
            total = total * 60 + u64::from(sixtieths);
            count += 1;
        }
        if !all_digits(fraction) || text.ends_with(['.', ',']) {
            return None;
        }
        let total = sign * format!("{total}.{fraction}").parse::<f64>().ok()?;
        match count {
            3 => Some(Time::WithHours(total)),
            2 if fraction.is_empty() => Some(Time::TwoParts(total)),
            2 => Some(Time::WithMinutes(total)),
            _ => None,
        }
    }

    /// The time as a clock shows it, where two parts are hours and minutes.
    pub fn seconds_of_day(self) -> Option<f64> {
        let seconds = match self {
            Time::WithHours(seconds) => seconds,
            Time::TwoParts(minutes) => minutes * 60.0,
            Time::WithMinutes(_) => return None,
        };
        (0.0..=86_400.0).contains(&seconds).then_some(seconds)
    }

    /// The number held, in the unit that the variant states.
    pub fn amount(self) -> f64 {
        let (Time::WithHours(amount) | Time::WithMinutes(amount) | Time::TwoParts(amount)) = self;
        amount
    }
}
