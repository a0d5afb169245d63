//! A target, with every other column of numbers as an input.

use super::*;
use crate::data::{Dataset, MAX_INPUTS};

const HOUSES: &str = "\
id,town,area,rooms,floors,garden,built,price,notes
1,Leeds,70,3,1,,1950,180,
2,York,95,4,1,,1972,260,
3,Leeds,,2,2,30,1990,150,
4,Hull,120,5,1,,NA,310,
5,York,60,2,1,,2001,170,
";

fn select(text: &str, target: Option<&str>) -> Result<Selection, TableError> {
    let request = Request {
        y: target.map(String::from),
        ..Request::default()
    };
    request
        .select(&[plain(text)], Purpose::ManyInputs)
        .into_result()
}

fn names(data: &Dataset) -> Vec<&str> {
    data.inputs().map(|(name, _)| name).collect()
}

fn numbers(rows: usize, columns: usize) -> String {
    let line = |row: usize| {
        let cells = (0..columns).map(|column| ((row + 2) * (column + 3) % 7).to_string());
        Vec::from_iter(cells).join(",") + "\n"
    };
    (0..rows).map(line).collect()
}

#[test]
fn every_column_and_row_that_is_left_out_is_accounted_for() {
    let selection = select(HOUSES, Some("price")).unwrap();
    let data = selection.dataset().unwrap();
    assert_eq!(names(&data), ["area", "rooms", "built"]);
    assert_eq!(*data.y, [180.0, 260.0, 170.0]);
    assert_eq!(*data.more_inputs[1].values, [1950.0, 1972.0, 2001.0]);
    assert_eq!(
        Vec::from_iter(selection.notes.iter().map(Note::to_string)),
        [
            "Columns of text were left out: “town”.",
            "Constant columns were left out: “floors”.",
            "Columns with a number in fewer than half of the rows were left out: “garden”, “notes”.",
            "Columns of row numbers or ids were left out: “id”.",
            "The row on line 4 was left out: the column “area” is empty.",
            "The row on line 5 was left out: “NA” in the column “built” is not a finite number.",
        ]
    );
}

#[test]
fn the_target_is_the_one_named_or_else_the_likeliest_with_a_note() {
    let chosen = select(HOUSES, Some("rooms")).unwrap().dataset().unwrap();
    assert_eq!(names(&chosen), ["area", "built", "price"]);
    for (text, target) in [(HOUSES, "price"), ("a,Target,b\n1,5,2\n3,4,9\n", "Target")] {
        let guessed = select(text, None).unwrap();
        assert_eq!(guessed.y_label, target);
        assert_eq!(guessed.notes[0], Note::TargetGuessed(target.into()));
    }
}

#[test]
fn more_columns_than_rows_are_inputs_and_do_not_run_across() {
    let data = select(&numbers(4, 4 * 7), None).unwrap().dataset().unwrap();
    // Every seventh column is all zeros.
    assert_eq!((data.len(), data.input_count()), (4, 23));
    assert_eq!(names(&data)[..2], ["Column 1", "Column 2"]);
}

#[test]
fn a_table_that_cannot_be_used_is_refused_with_the_cause() {
    for (text, target, cause) in [
        (HOUSES, "town", "“town” holds no numbers"),
        (HOUSES, "Price", "no column named “Price”"),
        (
            "name,k,y\na,1,2\nb,1,3\n",
            "y",
            "Constant columns were left out: “k”",
        ),
        (
            "a,b,y\n1,,1\n2,,2\n,3,3\n,4,5\n",
            "y",
            "Every row has a gap",
        ),
        ("a;b;y\n1,234;1;2\n2,345;2;1\n", "y", "could mean"),
    ] {
        let message = select(text, Some(target)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_limits_on_inputs_are_exact() {
    assert!(select(&numbers(4, MAX_INPUTS + 1), None).is_ok());
    for (rows, inputs) in [(4, MAX_INPUTS + 1), (5001, 400)] {
        let refusal = select(&numbers(rows, inputs + 1), None).unwrap_err();
        assert_eq!(refusal, TableError::TooManyInputs { rows, inputs });
    }
    let limit = Purpose::ManyInputs.max_bytes();
    assert_eq!(
        select(&"1".repeat(limit + 1), None),
        Err(TableError::TooLarge { limit })
    );
}
