//! Numbers, dates and times.

use overfit_testing::{Tolerance, assert_close};

use super::*;

/// A few roundings of a year near 2000, and under a millisecond.
const ROUNDING: Tolerance = Tolerance::Absolute(1e-12);

/// A tab-separated file with these cells as its y column.
fn column(cells: &[&str]) -> String {
    let rows: Vec<String> = cells.iter().map(|cell| format!("7\t{cell}")).collect();
    format!("a\tb\n{}", rows.join("\n"))
}

#[test]
fn numbers_are_read_in_their_usual_spellings() {
    for (text, value) in [
        ("−2.5", -2.5),
        ("－１９．５", -19.5),
        ("+.5", 0.5),
        ("5.", 5.0),
        ("0,125", 0.125),
        ("1234,567", 1234.567),
        ("1,5E−09", 1.5e-9),
        ("1.5D+03", 1500.0),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1,234,567", 1_234_567.0),
        ("1.234.567", 1_234_567.0),
        ("12,34,567", 1_234_567.0),
        ("1 234,5", 1234.5),
        ("1\u{202F}234", 1234.0),
        ("1'234.5", 1234.5),
        ("-$1,234.50", -1234.5),
        ("12,50 €", 12.5),
        ("(12.5)", -12.5),
        ("=\"012\"", 12.0),
        ("1700000000123", 1_700_000_000_123.0),
        ("1e100", 1e100),
    ] {
        assert_eq!(load(column(&[text])).y, [value], "{text}");
    }
}

#[test]
fn near_numbers_are_left_out() {
    for text in [
        "1,23,4", "1.2.3", "12 34", "1e", "--1", "<5", "3 kg", "5%", "-inf", "1/2",
    ] {
        let selection = load(column(&["1", text, "2"]));
        assert_eq!(selection.y, [1.0, 2.0], "{text}");
        assert!(matches!(omissions(&selection)[..], [(3, _)]), "{text}");
    }
}

#[test]
fn percentages_keep_their_number_and_gain_a_unit() {
    let selection = load(column(&["12.5%", "50 %"]));
    assert_eq!(selection.y, [12.5, 50.0]);
    assert_eq!(selection.y_label, "b (%)");
    assert_eq!(interpretations(&selection), [Interpretation::Percentages]);
}

#[test]
fn other_numbers_settle_the_decimal_mark() {
    assert_eq!(load(column(&["1,234", "2,5"])).y, [1.234, 2.5]);
    assert_eq!(load(column(&["1,234", "2.5"])).y, [1234.0, 2.5]);
    assert_eq!(load(column(&["1.234", "1.000.000"])).y, [1234.0, 1e6]);
    assert_eq!(load("0,5;1,234\n").y, [1.234]);
    let selection = load("0,5;1.234\n");
    assert_eq!(selection.y, [1234.0]);
    let guess = Interpretation::PointGroupsThousands(Excerpt::new(1, "1.234"));
    assert_eq!(interpretations(&selection), [guess]);
}

#[test]
fn a_point_is_a_decimal_mark_outside_semicolon_files() {
    for file in ["7,1.234", "7\t1.234", "7 1.234"] {
        assert_eq!(load(file).y, [1.234]);
    }
    assert!(matches!(
        refusal("7;1.234"),
        TableError::AmbiguousNumber { .. }
    ));
}

#[test]
fn an_open_decimal_mark_is_asked_for() {
    let file = column(&["950", "1,234"]);
    let expected = TableError::AmbiguousNumber {
        column: "b".into(),
        example: Excerpt::new(3, "1,234"),
        with_point: 1234.0,
        with_comma: 1.234,
    };
    assert_eq!(refusal(&file), expected);
    for (mark, value) in [(DecimalMark::Point, 1234.0), (DecimalMark::Comma, 1.234)] {
        let hints = Hints {
            decimal: Some(mark),
            ..Hints::default()
        };
        assert_eq!(load_with(&file, hints).unwrap().y, [950.0, value]);
    }
}

#[test]
fn ambiguity_in_other_columns_does_not_matter() {
    assert_eq!(load("5;6;1,234;01/02/2024").y, [6.0]);
}

#[test]
fn dates_become_decimal_years() {
    for text in [
        "2024-01-31",
        "2024/1/31",
        "31/01/2024",
        "1/31/2024",
        "31.01.2024",
        "31. 1. 2024",
        "31 Jan 2024",
        "31-JAN-24",
        "January 31st, 2024",
        "Wed, 31 Jan 2024 00:00:00 GMT",
        "2024-01-31T01:30:00+01:30",
        "2024-01-30T19:00:00.000-0500",
        "1/31/2024 12:00 AM",
    ] {
        let selection = load(column(&[text]));
        assert_close(&selection.y, &[2024.0 + 30.0 / 366.0], ROUNDING);
        assert_eq!(selection.y_label, "b (year)");
        assert_eq!(interpretations(&selection)[0], Interpretation::DecimalYears);
    }
    let halves = ["2024-07-02", "2023-07-02 12:00", "1900-07-02T12:00:00Z"];
    assert_close(
        &load(column(&halves)).y,
        &[2024.5, 2023.5, 1900.5],
        ROUNDING,
    );
    let months = ["2023-02", "Feb 2023", "02/2023"];
    assert_close(
        &load(column(&months)).y,
        &[2023.0 + 31.0 / 365.0; 3],
        ROUNDING,
    );
    assert_close(&load("date,v\n20240702,1").x, &[2024.5], ROUNDING);
    assert_eq!(load("people,v\n20240702,1").x, [20_240_702.0]);
}

#[test]
fn serial_dates_stay_numbers_with_a_note() {
    let selection = load("Date,v\n45322,1");
    assert_eq!(selection.x, [45322.0]);
    assert_eq!(interpretations(&selection), [Interpretation::SerialDates]);
}

#[test]
fn an_impossible_date_is_left_out() {
    for text in [
        "2023-02-29",
        "1900-02-29",
        "2023-04-31",
        "2023-13-01",
        "2023-01-00",
        "2023-01-257",
    ] {
        let selection = load(column(&["2023-01-01", text]));
        assert_eq!(selection.y, [2023.0]);
        assert_eq!(
            omissions(&selection),
            [(3, bad_cell("b", text, Expected::Date))]
        );
    }
}

#[test]
fn leap_days_and_the_ends_of_the_calendar_are_dates() {
    let selection = load(column(&["2000-02-29", "0001-01-01", "9999-12-31"]));
    let expected = [2000.0 + 59.0 / 366.0, 1.0, 9999.0 + 364.0 / 365.0];
    assert_eq!(selection.y, expected);
}

#[test]
fn guesses_about_dates_are_noted() {
    let selection = load(column(&["01.01.69", "01.02.68"]));
    assert_eq!(selection.y, [1969.0, 2068.0 + 31.0 / 366.0]);
    let expected = [
        Interpretation::DecimalYears,
        Interpretation::DottedDatesDayFirst,
        Interpretation::TwoDigitYears,
    ];
    assert_eq!(interpretations(&selection), expected);
}

#[test]
fn the_date_order_comes_from_the_column_or_is_asked_for() {
    let february_1 = 2023.0 + 31.0 / 365.0;
    let january_2 = 2023.0 + 1.0 / 365.0;
    let first = |cells| load(column(cells)).y[0];
    assert_eq!(first(&["01/02/2023", "13/02/2023"]), february_1);
    assert_eq!(first(&["01/02/2023", "02/13/2023"]), january_2);
    assert_eq!(first(&["01.02.2023"]), february_1);
    assert_eq!(first(&["01/01/2023"]), 2023.0);

    let file = column(&["01/02/2023"]);
    let expected = TableError::AmbiguousDate {
        column: "b".into(),
        example: Excerpt::new(2, "01/02/2023"),
    };
    assert_eq!(refusal(&file), expected);
    for (order, year) in [
        (DateOrder::DayFirst, february_1),
        (DateOrder::MonthFirst, january_2),
    ] {
        let hints = Hints {
            date_order: Some(order),
            ..Hints::default()
        };
        assert_eq!(load_with(&file, hints).unwrap().y, [year]);
    }
    let mixed = column(&["01/02/2023", "13/02/2023", "02/13/2023"]);
    let expected = TableError::MixedDateOrders {
        column: "b".into(),
        day_first: Excerpt::new(3, "13/02/2023"),
        month_first: Excerpt::new(4, "02/13/2023"),
    };
    assert_eq!(refusal(mixed), expected);
}

#[test]
fn times_become_a_stated_unit() {
    for (cells, values, label) in [
        (["2:30:00", "26:00:36"], [2.5, 26.01], "b (h)"),
        (["0:00:01,8", "-0:30:00"], [0.0005, -0.5], "b (h)"),
        (["12:30 am", "1:15:00 PM"], [0.5, 13.25], "b (h)"),
        (["45:00", "1:30:00"], [0.75, 1.5], "b (h)"),
        (["9:15", "9:30:00"], [9.25, 9.5], "b (h)"),
        (["3:43.2", "4:00"], [3.72, 4.0], "b (min)"),
        (["2:30", "14:15"], [2.5, 14.25], "b (h or min)"),
    ] {
        let selection = load(column(&cells));
        assert_close(&selection.y, &values, ROUNDING);
        assert_eq!(selection.y_label, label);
    }
}

#[test]
fn the_reading_of_times_is_noted() {
    use Interpretation::*;
    let noted = |cells| interpretations(&load(column(cells)));
    assert_eq!(noted(&["3:43.2"]), [Minutes]);
    assert_eq!(noted(&["2:30"]), [HoursOrMinutes]);
    let race = TwoPartsAsMinutes(Excerpt::new(2, "45:00"));
    assert_eq!(noted(&["45:00", "1:30:00"]), [Hours, race]);
    let clock = TwoPartsAsHours(Excerpt::new(2, "9:15"));
    assert_eq!(noted(&["9:15", "9:30:00"]), [Hours, clock]);
}

#[test]
fn spaces_inside_values_do_not_split_them() {
    for file in ["2024-07-02 00:00:00,4", "2 Jul 2024,4", "2 Jul 2024   4"] {
        let selection = load(file);
        assert_eq!((selection.x, selection.y), (vec![2024.5], vec![4.0]));
    }
    assert_eq!(load("1 000;2 000,5\n3 000;4 000").y, [2000.5, 4000.0]);
}
