//! Seeded round trips through many dialects, and arbitrary input.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;

#[derive(Clone, Debug)]
struct Dialect {
    separator: &'static str,
    line_ending: &'static str,
    preamble: &'static str,
    decimal_comma: bool,
    quote_all: bool,
    header: bool,
    row_numbers: bool,
    text_column: bool,
}

prop_compose! {
    fn dialects()(
        separator in select(vec![",", ", ", ";", "\t", " ", "   ", "|"]),
        line_ending in select(vec!["\n", "\r\n", "\r", "\n\n"]),
        preamble in select(vec!["", "\u{FEFF}", "Results\n\n", "# 2024,\"by me on 1 May\n"]),
        [decimal_comma, quote_all, header, row_numbers, text_column] in any::<[bool; 5]>(),
    ) -> Dialect {
        Dialect {
            separator, line_ending, preamble, decimal_comma, quote_all, header, row_numbers,
            text_column,
        }
    }
}

impl Dialect {
    fn line(&self, row_number: &str, x: &str, text: &str, y: &str) -> String {
        let row_number = self.row_numbers.then_some(row_number);
        let text = self.text_column.then_some(text);
        let cells = [row_number, Some(x), text, Some(y)].into_iter().flatten();
        let cells: Vec<String> = cells
            .map(|cell| {
                if self.quote_all || cell.contains(|c| c == '"' || self.separator.contains(c)) {
                    format!("\"{}\"", cell.replace('"', "\"\""))
                } else {
                    cell.to_owned()
                }
            })
            .collect();
        cells.join(self.separator) + self.line_ending
    }

    fn write(&self, points: &[(f64, f64)]) -> String {
        let mark = if self.decimal_comma { "," } else { "." };
        let number = |value: f64| format!("{value:?}").replace('.', mark);
        let mut text = self.preamble.to_owned();
        if self.header {
            text += &self.line("n", "dose", "remark", "größe");
        }
        for (row, &(x, y)) in (1..).zip(points) {
            let remark = ["fine", "wet, cold; \"odd\""][row % 2];
            text += &self.line(&row.to_string(), &number(x), remark, &number(y));
        }
        text
    }
}

fn values() -> impl Strategy<Value = f64> {
    prop_oneof![
        (-20..20).prop_map(f64::from),
        (-99_999..99_999).prop_map(|n| f64::from(n) / 1000.0),
        (-1.0..1.0, -99..99).prop_map(|(m, e): (f64, i32)| m * 10f64.powi(e)),
    ]
}

/// Pieces that reach far more of the reader than random bytes do.
fn scraps() -> impl Strategy<Value = String> {
    let pieces = "1~0~12~234~2024~4294967295~1e99~,~,~;~\t~ ~  ~|~\n~\n~\n~\r~\"~.~-~−~+~:~:30~/~\
        #~%~(~)~e~T~Z~pm~Jan~Mon~x~é~NA~Total~\u{A0}~\u{FEFF}~\u{FFFD}~1,2\n~2024-01-31~\
        [~]~{~}~=~Q1~M~ g~-999~,2020,2021,2022\n~@relation\n~@attribute ~@data\n~'";
    vec(select(pieces.split('~').collect::<Vec<_>>()), 0..40).prop_map(|pieces| pieces.concat())
}

fn assert_sound(text: &str) {
    let assert_sentence = |error: TableError| assert!(error.to_string().ends_with('.'), "{error}");
    let table = match Table::read(&plain(text), Hints::default()) {
        Ok(table) => table,
        Err(error) => return assert_sentence(error),
    };
    let width = table.column_names().len();
    let (x, y) = table.suggested_columns();
    assert!(x < width && y < width && x != y);
    assert!(table.preview(5).iter().all(|(_, row)| row.len() == width));
    if let Ok(selection) = table.select_labelled_named(None, None, None, &[]) {
        assert_eq!(selection.classes.unwrap().of_rows.len(), selection.x.len());
    }
    for y in 0..width {
        match table.select(Columns::axes(x, y), &[]) {
            Ok(Selection { x, y, .. }) => {
                assert!(!x.is_empty() && x.len() == y.len());
                assert!(x.iter().chain(&y).all(|value| value.abs() <= 1e100));
            }
            Err(error) => assert_sentence(error),
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1904),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_dialect_gives_back_the_exact_points(
        dialect in dialects(),
        points in vec((values(), values()), 2..12),
    ) {
        let mark = if dialect.decimal_comma { DecimalMark::Comma } else { DecimalMark::Point };
        let file = dialect.write(&points);
        // The reader may ask for the decimal mark, but must never guess it wrongly.
        let selection = load_with(&file, Hints::default()).or_else(|error| {
            assert!(matches!(error, TableError::AmbiguousNumber { .. }), "{error}");
            load_with(&file, Hints { decimal: Some(mark), ..Hints::default() })
        });
        let (x, y) = points.into_iter().unzip();
        let [x_label, y_label] =
            if dialect.header { ["dose", "größe"] } else { ["x", "y"] }.map(String::from);
        prop_assert_eq!(selection, Ok(Selection { x, y, x_label, y_label, more_inputs: vec![], classes: None, notes: vec![] }));
    }

    #[test]
    fn typed_numbers_are_exact_beside_any_text(
        numbers in vec(values(), 2..8),
        (text, value) in select(vec![("3,4", 3.4), ("1.234,5", 1234.5), ("2.5", 2.5)]),
        decimal in select(vec![None, Some(DecimalMark::Comma), Some(DecimalMark::Point)]),
    ) {
        let file = format!(r#"{{"t": [{}], "v": {}}}"#, vec!["7"; numbers.len() + 1].join(","),
            format!("{numbers:?}").replace(']', &format!(", {text:?}]")));
        let hints = Hints { decimal, keeps_markers: true, ..Hints::default() };
        prop_assert_eq!(load_with(file, hints).unwrap().y, [numbers, vec![value]].concat());
    }

    #[test]
    fn any_bytes_give_points_or_a_message(bytes in vec(any::<u8>(), 0..200)) {
        assert_sound(&String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn any_scraps_of_a_table_give_points_or_a_message(text in scraps()) {
        assert_sound(&text);
    }
}
