//! Previewing a table, and choosing its columns by place or by name.

use super::*;

const CARS: &str = "model,mpg,weight,\"horse\npower\"\na,18,3504,130\nb,15,3693,165\n";

#[test]
fn the_preview_shows_cells_as_written_and_any_columns_can_be_chosen() {
    let table = read("a;1,50;7\nb;2,5\nc;3;9\n");
    assert_eq!(table.column_names(), ["Column 1", "Column 2", "Column 3"]);
    let (lines, cells): (Vec<_>, Vec<_>) = table.preview(2).into_iter().unzip();
    assert_eq!(lines, [1, 2]);
    assert_eq!(cells, [["a", "1,50", "7"], ["b", "2,5", ""]]);
    let selection = table.select(Columns::axes(2, 1), &[]).unwrap();
    assert_eq!(selection.x, [7.0, 9.0]);
    assert_eq!(selection.y, [1.5, 3.0]);
    let words = TableError::TextColumn {
        column: "Column 1".into(),
        example: Excerpt::new(1, "a"),
    };
    assert_eq!(table.select(Columns::axes(0, 1), &[]), Err(words));
    let beyond = TableError::NoSuchColumn {
        axis: "y".into(),
        columns: 3,
    };
    assert_eq!(table.select(Columns::axes(1, 3), &[]), Err(beyond));
}

#[test]
fn a_column_is_found_by_its_name_as_written_or_as_shown() {
    let table = read(CARS);
    assert_eq!(table.column_named("mpg"), Ok(1));
    assert_eq!(table.column_named("horse\npower"), Ok(3));
    assert_eq!(table.column_named("horse power"), Ok(3));
    assert_eq!(read("1,2\n").column_named("Column 2"), Ok(1));
}

#[test]
fn a_name_must_belong_to_exactly_one_column() {
    let table = read("t,v,v\n1,2,3\n");
    let unknown = TableError::NoColumnNamed {
        name: "T".into(),
        names: vec!["t".into(), "v".into(), "v".into()],
    };
    assert_eq!(table.column_named("T"), Err(unknown));
    let repeated = TableError::RepeatedColumnName { name: "v".into() };
    assert_eq!(table.column_named("v"), Err(repeated));
}

#[test]
fn an_axis_without_a_name_takes_another_column_than_the_named_one() {
    let table = read(CARS);
    let labels = |x, y| {
        let selection = table.select_named(x, y).unwrap();
        [selection.x_label, selection.y_label]
    };
    assert_eq!(labels(None, None), ["mpg", "weight"]);
    assert_eq!(
        labels(Some("horse power"), Some("mpg")),
        ["horse power", "mpg"]
    );
    assert_eq!(labels(Some("weight"), None), ["weight", "mpg"]);
    assert_eq!(labels(None, Some("mpg")), ["weight", "mpg"]);
    assert_eq!(labels(None, Some("horse power")), ["mpg", "horse power"]);
}
