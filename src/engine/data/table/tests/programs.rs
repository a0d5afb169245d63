//! What programs write: JSON, lists, and this app's own exports.

use super::*;
use crate::figure::table::csv;
use crate::labs::{Cache, LABS};
use crate::setup::Setup;

#[test]
fn json_and_lists_are_read_in_their_usual_shapes() {
    for file in [
        r#"[{"t": 1, "a": 2.5}, {"a": 3, "t": 2}, {"t": "3", "a": 5, "note": "late"}]"#,
        "{\"t\": 1, \"a\": 2.5}\n{\"t\": 2, \"a\": 3}\n{\"t\": 3, \"a\": 5}\n",
        r#"{"title": "A run", "t": [1, 2, 3], "a": [2.5, 3, 5]}"#,
        r#"{"t": {"0": 1, "1": 2, "2": 3}, "a": {"0": 2.5, "1": 3, "2": 5}}"#,
        r#"{"columns": ["t", "a"], "index": [0, 1, 2], "data": [[1, 2.5], [2, 3], [3, 5]]}"#,
        r#"{"count": 3, "rows": [{"t": 1, "a": 2.5}, {"t": 2, "a": 3}, {"t": 3, "a": 5}]}"#,
        r#"[["t", "a"], [1, 2.5], [2, 3], [3, 5]]"#,
        "```json\n// A run\n{\"t\": [1, 2, 3], \"a\": [2.5, 3, 5]}\n```",
        "t = [1, 2, 3]\na = [2.5, 3, 5]\n",
        "t = np.array([1, 2,\n  3])\na = np.array([2.5, 3., 5.])\n",
        "t <- c(1, 2, 3)\na <- c(2.5, 3, 5)\n",
        "t = [1 2 3];\na = [2.5; 3; 5]';\n",
    ] {
        let selection = load(file);
        assert_points(&selection, &[1.0, 2.0, 3.0], &[2.5, 3.0, 5.0]);
        assert_eq!(labels(&selection), ["t", "a"], "{file}");
        assert_eq!(selection.notes, [], "{file}");
    }
    assert_points(&load("[[1, 2.5], [2, 3]]"), &[1.0, 2.0], &[2.5, 3.0]);
}

#[test]
fn a_null_is_reported_by_its_record() {
    let selection = load(
        r#"[{"dose": 1, "effect": 2.5}, {"dose": 2, "effect": null}, {"dose": 3, "effect": 5}]"#,
    );
    assert_points(&selection, &[1.0, 3.0], &[2.5, 5.0]);
    assert_eq!(
        omissions(&selection),
        [(2, bad_cell("effect", "null", Expected::FiniteNumber))]
    );
    assert_eq!(selection.notes.last(), Some(&Note::LinesCount("records")));
}

#[test]
fn a_typed_number_is_never_read_again_as_text() {
    for file in [
        r#"[{"t": 5, "v": 1.234}, {"t": 6, "v": "3,4"}]"#,
        r#"[{"t": "5,0", "v": 1.234}, {"t": "6,0", "v": 3.4}]"#,
        r#"{"t": [5, 6], "v": [1.234, "3,4"]}"#,
        r#"[[5, 1.234], [6, "3,4"]]"#,
    ] {
        assert_points(&load(file), &[5.0, 6.0], &[1.234, 3.4]);
    }
    let across = load(r#"[[5, 6, 7, 8], [1.234, "3,4", 2, 3]]"#);
    assert_eq!(across.y, [1.234, 3.4, 2.0, 3.0]);
    // Whoever typed the text may write decimals with either mark.
    let open = refusal(r#"{"t": [5.5, 6], "v": [2.5, "1,234"]}"#);
    assert!(matches!(open, TableError::AmbiguousNumber { .. }));
}

#[test]
fn columns_with_keys_are_paired_by_key() {
    let selection = load(r#"{"t": {"a": 1, "b": 2, "c": 3}, "v": {"c": 30, "d": 40, "a": 10}}"#);
    assert_points(&selection, &[1.0, 3.0], &[10.0, 30.0]);
    assert_eq!(omissions(&selection).len(), 2);
}

#[test]
fn arff_names_its_columns_by_their_attributes() {
    let selection = load(sample("names.arff"));
    assert_eq!(labels(&selection), ["load", "wear"]);
    assert_eq!(selection.y, [2.5, 3.1, 4.4, 6.0, 7.7]);
    for rows in [
        "'O\\'Neil, J',5,6\n% late\nAnn,?,7\nBo,8,9",
        "'O\\'Neil J'\t5\t6\n% late\nAnn\t?\t7\nBo\t8\t9",
    ] {
        let selection = load(format!(
            "@RELATION r\n\n@ATTRIBUTE who STRING\n@Attribute 'top speed' numeric\n\
             @attribute\tmass\treal\n@DATA\n{rows}"
        ));
        assert_eq!(labels(&selection), ["top speed", "mass"]);
        assert_points(&selection, &[5.0, 8.0], &[6.0, 9.0]);
        assert!(matches!(omissions(&selection)[..], [(9, _)]));
    }
    let sparse = "@relation r\n@attribute a real\n@attribute b real\n@data\n{0 1, 1 2}";
    assert_eq!(refusal(sparse), TableError::SparseArff);
}

#[test]
fn pythons_nan_and_infinity_are_nulls() {
    let selection = load(r#"{"t": [NaN, 2, 3], "a": [4, NaN, 6]}"#);
    assert_points(&selection, &[3.0], &[6.0]);
    let indented = load("{\"5\\\" NaN\":[\n Infinity,\n 2,\n 3],\n\"a\":[4,-Infinity,6]}");
    assert_points(&indented, &[3.0], &[6.0]);
    assert_eq!(indented.x_label, "5\" NaN");
}

#[test]
fn json_and_lists_that_are_no_table_say_why() {
    for file in [r#"{"x": [1, 2, 3]}"#, "[1, 2, 3]", "{}"] {
        assert_eq!(refusal(file), TableError::JsonIsNoTable);
    }
    for file in [
        r#"[{"x": 1, "y": 2}, {"x": 3"#,
        "[[1, 2],, [3, 4]]",
        &("[".repeat(9999) + "]"),
    ] {
        assert!(matches!(refusal(file), TableError::BadJson(_)));
    }
    let lists = [("x".into(), 3), ("y".into(), 2)];
    assert_eq!(
        refusal("x = [1, 2, 3]\ny = [4, 5]"),
        TableError::UnequalLists { lists }
    );
    assert_eq!(
        refusal(format!("[{}[1,2]]", "[1,2],".repeat(MAX_ROWS))),
        TableError::TooManyRows
    );
}

#[test]
fn every_export_of_a_figure_with_points_comes_back_as_those_points() {
    let sorted = |x: &[f64], y: &[f64]| {
        let mut points = Vec::from_iter(x.iter().copied().zip(y.iter().copied()));
        points.sort_by(|a, b| a.partial_cmp(b).unwrap());
        points
    };
    let mut checked = 0;
    for lab in LABS {
        let scene = Setup::new(lab).start(&Cache::default()).scene();
        let Some(data) = &scene.data else { continue };
        for figure in scene.figures.iter().filter(|figure| figure.editable) {
            let selection = load(csv(figure));
            assert_eq!(
                sorted(&selection.x, &selection.y),
                sorted(&data.x, &data.y),
                "{}",
                lab.id
            );
            checked += 1;
        }
    }
    assert!(checked >= 8, "{checked}");
}

#[test]
fn an_export_may_have_more_rows_of_curves_than_a_table_may_have() {
    let curves = "bootstrap-0,1,2\r\n".repeat(2 * MAX_ROWS);
    let selection = load(format!(
        "series,\"t\",\"v\"\r\n{curves}data,5,6\r\ndata,7,8\r\n"
    ));
    assert_points(&selection, &[5.0, 7.0], &[6.0, 8.0]);
    assert_eq!(selection.notes, [Note::CurvesLeftOut]);
}
