//! Reads decimal numbers exactly as `str::parse` does, without its table of powers, which is 14 kB
//! of the download that nothing can compress.

/// The float nearest to `text`, such as `-1.5e-3`.
pub fn parse(text: &str) -> Option<f64> {
    let (sign, unsigned) = signed(text.as_bytes());
    for (name, value) in [("inf", f64::INFINITY), ("infinity", f64::INFINITY), ("nan", f64::NAN)] {
        if unsigned.eq_ignore_ascii_case(name.as_bytes()) {
            return Some(f64::from(sign) * value);
        }
    }
    let (mantissa, exponent) = match unsigned.iter().position(|byte| matches!(byte, b'e' | b'E')) {
        Some(at) => (&unsigned[..at], exponent(&unsigned[at + 1..])?),
        None => (unsigned, 0),
    };
    let point = mantissa.iter().position(|&byte| byte == b'.').unwrap_or(mantissa.len());
    let (mut digits, mut count) = (Vec::with_capacity(mantissa.len()), 0);
    for (place, byte) in mantissa.iter().enumerate() {
        if place != point {
            count += 1;
            match char::from(*byte).to_digit(10)? {
                0 if digits.is_empty() => {}
                digit => digits.push(digit),
            }
        }
    }
    (count > 0).then(|| f64::from(sign) * nearest(digits, exponent + point as i32 - count))
}

fn signed(text: &[u8]) -> (i32, &[u8]) {
    match text {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] | rest => (1, rest),
    }
}

fn exponent(text: &[u8]) -> Option<i32> {
    let (sign, digits) = signed(text);
    let append = |value: i32, &byte| Some((10 * value + char::from(byte).to_digit(10)? as i32).min(1 << 27));
    digits.iter().try_fold(0, append).filter(|_| !digits.is_empty()).map(|value| sign * value)
}

/// The float nearest to the whole number with these digits, times ten to the `power`.
fn nearest(mut digits: Vec<u32>, mut power: i32) -> f64 {
    let size = digits.len() as i32 + power;
    if digits.is_empty() || size < -324 {
        return 0.0;
    } else if size > 310 {
        return f64::INFINITY;
    } else if digits.len() <= 15 && power.abs() <= 22 {
        // Both numbers are exact, so there is one rounding.
        let whole = digits.iter().fold(0.0, |whole, &digit| 10.0 * whole + f64::from(digit));
        let scale = (0..power.abs()).fold(1.0, |scale, _| 10.0 * scale);
        return if power < 0 { whole / scale } else { whole * scale };
    }
    // No tie between two floats has more digits than this, so of the rest only their presence counts.
    const MOST_DIGITS: usize = 780;
    let mut is_more = digits.iter().skip(MOST_DIGITS).any(|&digit| digit != 0);
    digits.truncate(MOST_DIGITS);
    power = size - digits.len() as i32;

    // The number in base 2^32, least first, with enough places below the point to be divided.
    let below = 3 + (-power).max(0) as usize / 9;
    let mut limbs = vec![0u32; below];
    for digit in digits.into_iter().chain((0..power).map(|_| 0)) {
        let mut carry = u64::from(digit);
        for limb in &mut limbs[below..] {
            carry += 10 * u64::from(*limb);
            (*limb, carry) = (carry as u32, carry >> 32);
        }
        limbs.extend((carry > 0).then_some(carry as u32));
    }
    while power < 0 {
        let (divisor, mut rest) = (10u64.pow((-power).min(9) as u32), 0);
        for limb in limbs.iter_mut().rev() {
            rest = rest << 32 | u64::from(*limb);
            (*limb, rest) = ((rest / divisor) as u32, rest % divisor);
        }
        (is_more, power) = (is_more || rest > 0, power + 9);
    }
    rounded(&limbs, -32 * below as i32, is_more)
}

/// `limbs` times 2^`scale`, or a little more, rounded to even.
fn rounded(limbs: &[u32], scale: i32, is_more: bool) -> f64 {
    let bit =
        |place: i32| limbs.get(place as usize / 32).map_or(0, |limb| u64::from(limb >> (place % 32) & 1));
    let top = (0..32 * limbs.len() as i32).rfind(|&place| bit(place) == 1).unwrap_or(0);
    let last = (top - 52).max(-1074 - scale);
    let kept = (last..=top).rfold(0, |kept, place| 2 * kept + bit(place));
    let is_tie_broken_up = is_more || kept % 2 == 1 || (0..last - 1).any(|place| bit(place) == 1);
    // The leading bit carries into the exponent, as does rounding up to a power of two.
    let bits = (((last + scale + 1074) as u64) << 52) + kept + (bit(last - 1) & u64::from(is_tie_broken_up));
    f64::from_bits(bits.min(f64::INFINITY.to_bits()))
}

#[cfg(test)]
mod tests {
    use super::parse;
    use crate::math::random::Stream;

    fn check(text: &str) {
        assert_eq!(parse(text).map(f64::to_bits), text.parse().ok().map(f64::to_bits), "{text}");
    }

    #[test]
    fn edges_and_malformed_text_read_as_in_the_standard_library() {
        let texts = "0 -0 +.5 5. . - e5 1e 1e+ 1.2.3 1e5e5 --1 1_0 ٣ 0e999999999999 1e-999999999999 1e999999999999 \
            4.9e-324 2.4703282292062327e-324 2.4703282292062328e-324 2.2250738585072011e-308 1e23 8.5e22 \
            1.7976931348623157e308 1.7976931348623158e308 1.7976931348623159e308 9007199254740993 1E-400 9e309";
        texts.split(' ').chain(["", " 1"]).for_each(check);
        check(&format!("9007199254740993.{}1", "0".repeat(2000)));
        check(&format!("0.{}7e4000", "0".repeat(4000)));
        ["inf", "-Infinity", "infinit", "NaN"].into_iter().for_each(check);
    }

    #[test]
    fn random_numbers_and_exact_ties_read_as_in_the_standard_library() {
        let mut stream = Stream::new(0, "decimal", 0);
        for _ in 0..20_000 {
            let digits: String = (0..=stream.index(25)).map(|_| stream.index(10).to_string()).collect();
            let (whole, fraction) = digits.split_at(stream.index(digits.len()));
            let power = if stream.index(2) == 0 {
                stream.index(700) as i32 - 350
            } else {
                stream.index(50) as i32 - 25
            };
            check(&format!("{whole}.{fraction}e{power}"));
            let tie = (1u128 << 53 | stream.index(1 << 30) as u128 | 1) << stream.index(70);
            [tie - 1, tie, tie + 1].iter().for_each(|near| check(&near.to_string()));
            let halvings = stream.index(28) as u32;
            check(&format!("{}e-{halvings}", (tie >> tie.trailing_zeros()) * 5u128.pow(halvings)));
        }
    }
}
