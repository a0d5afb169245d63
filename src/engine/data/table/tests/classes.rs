//! A third column that gives each point one of two classes.

use super::*;

fn labelled(file: &str, label: Option<&str>) -> Result<Selection, TableError> {
    read(file).select_labelled_named(None, None, label, &[])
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
    let table = Table::read(&plain("a,b,class\n5,6,1\n7,8,-9\n2,3,0"), hints).unwrap();
    let selection = table.select_labelled_named(None, None, None, &[]).unwrap();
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

fn chosen(file: &str, classes: &[&str]) -> Result<Selection, TableError> {
    let request = Request {
        classes: classes.iter().map(|&name| name.into()).collect(),
        ..Request::default()
    };
    request
        .select(&[plain(file)], Purpose::Classes)
        .into_result()
}

/// A table whose third column has these cells.
fn with_classes(cells: &[&str]) -> String {
    let rows = (2..)
        .zip(cells)
        .map(|(x, class)| format!("{x};{};{class}\n", x * x));
    format!("a;b;c\n{}", String::from_iter(rows))
}

#[test]
fn a_guess_at_the_class_column_is_named_and_no_indicator_is_an_axis() {
    let file = sample("class-column.csv");
    let guessed = labelled(&file, None).unwrap();
    assert_eq!(labels(&guessed), ["hours", "sleep"]);
    assert_eq!(guessed.notes, [Note::ClassesGuessed("campus".into())]);
    assert_eq!(labelled(&file, Some("passed")).unwrap().notes, []);
    let only_choice = labelled("flag,mass,kind\n0,5,a\n1,6,b\n1,8,a", None).unwrap();
    assert_eq!(
        (labels(&only_choice), &only_choice.notes[..]),
        (["flag", "mass"], &[][..])
    );
}

#[test]
fn a_column_that_is_constant_or_needed_as_an_axis_is_not_the_classes() {
    for file in [
        "kind,site,a,b\np,here,1,5\nq,here,2,6\nr,here,3,7\nr,here,4,8",
        "kind,a,b\np,0,5\nq,0,6\nr,1,7\nr,1,8",
    ] {
        let error = labelled(file, None).unwrap_err();
        assert!(matches!(error, TableError::TooManyClasses { column, .. } if column == "kind"));
    }
    let measured = labelled("a,b,c\n5,6,1.5\n7,8,2.5\n9,3,3.5", None);
    assert!(matches!(measured, Err(TableError::NotClasses { .. })));
}

#[test]
fn two_of_several_classes_are_kept_in_the_order_given() {
    let selection = chosen(&sample("three-classes.csv"), &["plum", "Apple"]).unwrap();
    assert_points(&selection, &[7.0, 8.0, 4.0, 4.0], &[7.0, 7.0, 4.0, 5.0]);
    let classes = selection.classes.unwrap();
    assert_eq!(classes.numbers(), [1.0, 1.0, 0.0, 0.0]);
    assert_eq!(classes.names, ["plum", "apple"]);
    let kept = classes.names;
    assert_eq!(
        selection.notes,
        [Note::OtherClassesLeftOut { kept, rows: 2 }]
    );
}

#[test]
fn one_class_is_set_against_the_rest() {
    for (cells, name, numbers, names) in [
        (["p", "q", "r", "q"], "q", [0, 1, 0, 1], ["not q", "q"]),
        (["p", "q", "p", "q"], "p", [1, 0, 1, 0], ["q", "p"]),
        (
            ["0", "1", "2", "0.0"],
            "0",
            [1, 0, 0, 1],
            ["not c 0", "c 0"],
        ),
        (
            ["0", "1", "2", "1"],
            "1.0",
            [0, 1, 0, 1],
            ["not c 1", "c 1"],
        ),
        (["0", "1", "0", "1"], "0", [1, 0, 1, 0], ["c 1", "c 0"]),
    ] {
        let classes = chosen(&with_classes(&cells), &[name])
            .unwrap()
            .classes
            .unwrap();
        assert_eq!(classes.numbers(), numbers.map(f64::from), "{cells:?}");
        assert_eq!(classes.names, names);
    }
}

#[test]
fn the_chosen_classes_show_which_column_is_meant() {
    let file = "tree,girth,height,wet\noak,5,6,no\nash,7,8,yes\nelm,9,3,no\noak,2,4,yes";
    let selection = chosen(file, &["oak"]).unwrap();
    assert_eq!(selection.notes, []);
    assert_eq!(selection.classes.unwrap().numbers(), [1.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_choice_that_gives_no_two_classes_is_refused() {
    let file = sample("three-classes.csv");
    for classes in [&["apple", "APPLE"][..], &["apple", "pear", "plum"]] {
        assert_eq!(chosen(&file, classes), Err(TableError::BadClassChoice));
    }
    let message = chosen(&file, &["apple", "fig"]).unwrap_err().to_string();
    assert!(message.contains("“fig”") && message.contains("“apple”, “pear”, “plum”"));
}

#[test]
fn spellings_of_one_class_are_one_class() {
    let selection = labelled(&sample("class-spelling.csv"), None).unwrap();
    let note = Note::OneClass {
        column: "result".into(),
        spellings: vec!["fail".into(), "Fail".into()],
    };
    assert_eq!(selection.notes, [note]);
    assert_eq!(
        selection.classes.unwrap().numbers(),
        [0.0, 0.0, 0.0, 1.0, 1.0]
    );
    for (cells, names) in [
        (["no", "Yes", "Yes", "YES"], ["no", "Yes"]),
        (["<=5K", ">5K", ">5K.", ">5K"], ["<=5K", ">5K"]),
        (
            ["bad", "not  bad", "not bad", "not\u{A0}bad"],
            ["bad", "not\u{A0}bad"],
        ),
        (["0,0", "1,0", "1", "'1"], ["class 0", "class 1"]),
        (["−1", "+1", "1", "1.00"], ["c -1", "c 1"]),
        (["A", "a", "a", "a"], ["A", "a"]),
        (["+", "-", "-", "-"], ["+", "-"]),
        (["mild", "none", "none", "none"], ["mild", "none"]),
    ] {
        assert_classes(&with_classes(&cells), &[0.0, 1.0, 1.0, 1.0], names);
    }
    let genotypes = labelled(&with_classes(&["AA", "Aa", "aa", "aa"]), None);
    assert!(matches!(genotypes, Err(TableError::TooManyClasses { .. })));
}

#[test]
fn no_way_to_write_a_missing_value_is_a_third_class() {
    for gap in ["-", ".", "#N/A", "<NA>", "missing", "n.d.", "-999", "99"] {
        let selection = labelled(&with_classes(&["1", gap, "2", "1"]), None).unwrap();
        assert_eq!(selection.x, [2.0, 4.0, 5.0], "{gap}");
        assert_eq!(selection.notes.len(), 1, "{gap}");
    }
}

#[test]
fn an_accent_is_the_same_however_it_is_stored() {
    let file = with_classes(&["rat\u{E9}", "rate\u{301}", "vu"]);
    assert_classes(&file, &[0.0, 0.0, 1.0], ["raté", "vu"]);
    let classes = chosen(&file, &["rate\u{301}"]).unwrap().classes.unwrap();
    assert_eq!(classes.numbers(), [1.0, 1.0, 0.0]);
    assert_eq!(
        read("t,anne\u{301}e\n1,2").column_named("anne\u{301}e"),
        Ok(1)
    );
}

#[test]
fn a_first_line_of_sizes_and_class_names_is_no_point() {
    let file = "4,3,oak,ash\n5.1,3.5,7.5,0\n4.9,3.1,8.5,1\n4.7,3.2,9.5,2\n4.6,3.3,6.5,1";
    let selection = chosen(file, &["2"]).unwrap();
    assert_eq!(selection.x, [5.1, 4.9, 4.7, 4.6]);
    assert_eq!(selection.notes[0], Note::WordsAboveData { line: 1 });
    assert_eq!(selection.classes.unwrap().names, ["not class 2", "class 2"]);
}
