//! Files that are not tables, and the limits.

use super::*;

#[test]
fn files_that_are_not_text_are_refused() {
    let starts: [&[u8]; 4] = [
        b"PK\x03\x04xl/workbook.xml",
        b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR",
        b"%PDF-1.7\n1 0 obj\nstream\nx\x9C\x03\0\0\0\0\x01",
        b"\x93NUMPY\x01\0",
    ];
    for bytes in starts {
        let error = refusal(String::from_utf8_lossy(bytes));
        assert!(matches!(error, TableError::NotText { .. }), "{error}");
    }
    let xls = String::from_utf8_lossy(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0\0\0>");
    assert_eq!(refusal(xls), TableError::OldWorkbook);
}

#[test]
fn other_kinds_of_text_are_refused() {
    assert_eq!(refusal("{\\rtf1\\ansi\n1,2\\\n3,4}"), TableError::RichText);
    for file in [
        "<svg><path d='M 1,2'/></svg>",
        "<!doctype html>\n<td>1</td>",
    ] {
        assert_eq!(refusal(file), TableError::Markup);
    }
    assert_eq!(load("[s],[m]\n1,2").x_label, "[s]");
}

#[test]
fn tables_without_points_say_what_is_lacking() {
    assert_eq!(refusal(" \n"), TableError::Empty);
    assert_eq!(refusal("x,y\n"), TableError::NoValues { example: None });
    assert_eq!(refusal("pace\n4.47\n4.46\n"), TableError::OneColumn);
    let units = TableError::TextColumn {
        column: "y".into(),
        example: Excerpt::new(2, "2 kg"),
    };
    assert_eq!(refusal("x,y\n1,2 kg\n2,3 g"), units);
    let gaps = TableError::NoCompleteRow {
        x_column: "x".into(),
        y_column: "y".into(),
        line: 2,
        reason: Omission::EmptyCell { column: "y".into() },
    };
    assert_eq!(refusal("x,y\n1,\n,2\n"), gaps);
}

#[test]
fn an_empty_column_is_blamed_before_a_column_of_labels() {
    for file in [
        "name,dose,effect\nA,1,\nB,2,\n",
        "name,effect,dose\nA,,1\nB,,2\n",
    ] {
        let column = "effect".into();
        assert_eq!(refusal(file), TableError::EmptyColumn { column });
    }
    assert_eq!(load("t,v,remark\n<1,5,\n<1,6,\n2,7,\n").x, [2.0]);
}

#[test]
fn damaged_tables_name_the_line() {
    let stray = TableError::NotText { line: 3 };
    assert_eq!(refusal("\nx,y,z\n1,2,a\0b\n3,4,c\n"), stray);
    let unclosed = TableError::UnclosedQuote { line: 3 };
    assert_eq!(refusal("x,y\n1,2\n3,\"4\n5,6\n"), unclosed);
    let short = TableError::HeaderTooShort {
        header_line: 1,
        names: 2,
        data_line: 2,
    };
    assert_eq!(refusal("x,y\n1896,4,47\n1900,4,46\n"), short);
    let huge = TableError::ValueTooLarge {
        column: "y".into(),
        value: Excerpt::new(3, "-2e100"),
    };
    assert_eq!(refusal("x,y\n1,2\n3,-2e100\n"), huge);
}

#[test]
fn the_limits_are_exact() {
    let rows = |count| format!("Title\nx,y\n{}", "1,2\n".repeat(count));
    assert_eq!(load(rows(MAX_ROWS)).x.len(), MAX_ROWS);
    assert_eq!(refusal(rows(MAX_ROWS + 1)), TableError::TooManyRows);
    assert_eq!(Purpose::Curve.check_size(MAX_BYTES), Ok(()));
    assert_eq!(
        refusal("1".repeat(MAX_BYTES + 1)),
        TableError::TooLarge { limit: MAX_BYTES }
    );
}

#[test]
fn a_file_within_the_limit_may_grow_beyond_it_when_decoded() {
    let file = format!("# {}\n1,2\n", "é".repeat(MAX_BYTES - 7));
    assert_eq!(load(file).y, [2.0]);
}

#[test]
fn the_largest_files_of_odd_shapes_are_refused() {
    let filled = |start: &str, piece: &str| {
        refusal(start.to_owned() + &piece.repeat((MAX_BYTES - start.len()) / piece.len()))
    };
    assert_eq!(filled("", "1,2\n"), TableError::TooManyRows);
    assert_eq!(filled("", "1,"), TableError::TooManyColumns { line: 1 });
    assert_eq!(filled("", "1"), TableError::NoValues { example: None });
    assert_eq!(
        filled("1,2\n\"", "3,4\n"),
        TableError::UnclosedQuote { line: 2 }
    );
}
