//! Numbers as people read them.

/// Three significant digits, as in 0.152, 1904 or 2.43×10⁵; "undefined" if not finite.
pub fn brief(value: f64) -> String {
    significant(value, 3)
}

/// As `brief`, but keeping final zeros, so that a changing readout keeps its length.
pub fn steady(value: f64) -> String {
    match scientific(value, 3) {
        (_, exponent @ -3..2) if value.is_finite() && value.fract() != 0.0 => {
            with_minus(&format!("{value:.*}", (2 - exponent) as usize))
        }
        _ => brief(value),
    }
}

pub fn significant(value: f64, digits: usize) -> String {
    if !value.is_finite() {
        return "undefined".into();
    }
    let (mantissa, exponent) = scientific(value, digits);
    if (-3..5).contains(&exponent) {
        let decimals = (digits as i32 - 1 - exponent).max(0) as usize;
        with_minus(trim_zeros(&format!("{:.decimals$}", value + 0.0)))
    } else {
        times_ten(&mantissa, exponent)
    }
}

/// The same number for use inside a formula.
pub fn latex(value: f64) -> String {
    if !value.is_finite() {
        return r"\text{undefined}".into();
    }
    match scientific(value, 3) {
        (_, -3..5) => brief(value).replace('−', "-"),
        (mantissa, exponent) if mantissa == "1" => format!("10^{{{exponent}}}"),
        (mantissa, exponent) => format!(r"{mantissa} \times 10^{{{exponent}}}"),
    }
}

/// A share, as in 13% or 0.4%.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        small if small > 0.0 && small < 1.0 => format!("{small:.1}%"),
        percentage => format!("{percentage:.0}%"),
    }
}

/// "1 point", "27 points".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// "w₃", "W₁₂".
pub fn subscripted(letter: char, number: usize) -> String {
    let lower = |digit: u8| "₀₁₂₃₄₅₆₇₈₉".chars().nth(usize::from(digit - b'0'));
    let mut text = letter.to_string();
    text.extend(number.to_string().bytes().filter_map(lower));
    text
}

pub(super) fn scientific(value: f64, digits: usize) -> (String, i32) {
    let text = format!("{value:.*e}", digits.max(1) - 1);
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (trim_zeros(mantissa).into(), exponent.parse().unwrap_or(0))
}

pub(super) fn times_ten(mantissa: &str, exponent: i32) -> String {
    let raise = |c: char| {
        c.to_digit(10)
            .and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize))
            .unwrap_or('⁻')
    };
    let power: String = exponent.to_string().chars().map(raise).collect();
    match mantissa {
        "1" => format!("10{power}"),
        "-1" => format!("−10{power}"),
        _ => format!("{}×10{power}", with_minus(mantissa)),
    }
}

fn trim_zeros(text: &str) -> &str {
    if text.contains('.') {
        text.trim_end_matches('0').trim_end_matches('.')
    } else {
        text
    }
}

pub(super) fn with_minus(text: &str) -> String {
    text.replace('-', "−")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well_at_every_size() {
        let values = [
            0.0,
            -0.0,
            0.151776,
            -12.0,
            1904.0,
            243_210.0,
            1e-9,
            0.99999,
            f64::NAN,
        ];
        let expected = [
            "0",
            "0",
            "0.152",
            "−12",
            "1904",
            "2.43×10⁵",
            "10⁻⁹",
            "1",
            "undefined",
        ];
        assert_eq!(values.map(brief), expected);
        assert_eq!([0.2004, 27.0, 10.58].map(steady), ["0.200", "27", "10.6"]);
        assert_eq!(subscripted('w', 30), "w₃₀");
        assert_eq!(latex(-2.5e-7), r"-2.5 \times 10^{-7}");
    }
}
