//! A third column that gives each point one of two classes.

use super::*;

fn labelled(file: &str, label: Option<&str>) -> Result<Selection, TableError> {
    read(file).select_labelled_named(None, None, label)
}

#[track_caller]
fn assert_classes(file: &str, numbers: &[f64], names: [&str; 2]) {
    let classes = labelled(file, None).unwrap().classes.unwrap();
    assert_eq!(classes.numbers(), numbers, "{file}");
    assert_eq!(classes.names, names, "{file}");
}

#[test]
fn any_two_values_are_classes() {
    let usual = ["class 0", "class 1"];
    assert_classes("a,b,c\n5,6,1\n7,8,0\n9,3,1.0", &[1.0, 0.0, 1.0], usual);
    assert_classes("a,b,c\n5,6,1\n7,8,1", &[1.0, 1.0], usual);
    assert_classes(
        "a,b,c\n5,6,10\n7,8,9\n2,3,9",
        &[1.0, 0.0, 0.0],
        ["c 9", "c 10"],
    );
    assert_classes(
        "a,b,c\n5,6,yes\n7,8,no\n2,3,no",
        &[1.0, 0.0, 0.0],
        ["no", "yes"],
    );
    assert_classes(
        "5,6,dog\n7,8,cat\n2,3,cat",
        &[1.0, 0.0, 0.0],
        ["cat", "dog"],
    );
    assert_classes("a,b,c\n5,6,cat\n7,8,cat", &[0.0, 0.0], ["cat", "other"]);
}

#[test]
fn the_classes_may_be_in_any_column() {
    for file in [
        "sick,age,mass\n1,50,61\n0,70,82\n1,90,73",
        "age,sick,mass\n50,1,61\n70,0,82\n90,1,73",
        "id,age,mass,sick,height\n1,50,61,1,2\n2,70,82,0,3\n3,90,73,1,4",
    ] {
        let selection = labelled(file, None).unwrap();
        assert_eq!(
            [selection.x_label, selection.y_label],
            ["age", "mass"],
            "{file}"
        );
        assert_eq!(selection.classes.unwrap().numbers(), [1.0, 0.0, 1.0]);
    }
    let named = labelled("a,b,c,d\n5,6,0,1\n7,8,1,0\n9,3,1,0", Some("c")).unwrap();
    assert_eq!(named.classes.unwrap().numbers(), [0.0, 1.0, 1.0]);
}

#[test]
fn a_row_without_a_class_is_left_out_and_reported() {
    let selection = labelled("a,b,c\n5,6,cat\n7,8,\n2,3,NA\n4,1,dog", None).unwrap();
    assert_eq!(selection.x, [5.0, 4.0]);
    let lines: Vec<usize> = omissions(&selection)
        .iter()
        .map(|(line, _)| *line)
        .collect();
    assert_eq!(lines, [3, 4]);
}

#[test]
fn a_marker_of_a_missing_value_is_no_third_class() {
    let hints = Hints {
        missing: "-9".into(),
        ..Hints::default()
    };
    let table = Table::read("a,b,class\n5,6,1\n7,8,-9\n2,3,0", hints).unwrap();
    let selection = table.select_labelled_named(None, None, None).unwrap();
    assert!(matches!(
        omissions(&selection)[..],
        [(3, Omission::Marked { .. })]
    ));
    assert_eq!(selection.classes.unwrap().numbers(), [1.0, 0.0]);
}

#[test]
fn three_classes_or_none_are_refused() {
    assert_eq!(
        labelled("a,b,kind\n5,6,cat\n7,8,dog\n2,3,hen\n1,9,hen", None),
        Err(TableError::TooManyClasses {
            column: "kind".into(),
            values: ["cat", "dog", "hen"].map(String::from).into(),
        })
    );
    assert_eq!(
        labelled("a,b\n5,6\n7,8", None),
        Err(TableError::NoClassColumn)
    );
}
