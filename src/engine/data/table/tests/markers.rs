//! Numbers such as -999, which stand for a missing value.

use super::*;

fn column(cells: &str) -> String {
    let rows = (2..)
        .zip(cells.split(' '))
        .map(|(x, y)| format!("{x}\t{y}\n"));
    rows.collect()
}

#[test]
fn a_marker_far_from_the_rest_is_left_out() {
    for (cells, kept) in [
        ("14.2 -999 14.5 -999.0", [14.2, 14.5]),
        ("310 -99.99 5000", [310.0, 5000.0]),
        ("-12 -9999 25", [-12.0, 25.0]),
        ("18 999 90", [18.0, 90.0]),
        ("1 5 99", [1.0, 5.0]),
        ("-3 -999 -9999 9999 4", [-3.0, 4.0]),
        ("2,5 -999,25 3,5", [2.5, 3.5]),
        ("-5 -32768 9.96921e+36 -3.4028235e38 8", [-5.0, 8.0]),
    ] {
        let selection = load(column(cells));
        assert_eq!(selection.y, kept, "{cells}");
        let is_told = |note: &Note| matches!(note, Note::MarkerLeftOut { .. });
        assert!(!selection.notes.is_empty() && selection.notes.iter().all(is_told));
    }
    let note = Note::MarkerLeftOut {
        column: "temp".into(),
        marker: -999.0,
        lines: vec![4, 6],
    };
    assert_eq!(load(sample("marker.csv")).notes, [note]);
    assert_eq!(load("5,1\n-999,2\n6,3").y, [1.0, 3.0]);
}

#[test]
fn nines_that_may_be_real_are_fitted() {
    for (cells, is_doubted) in [
        ("900 999 400 500", false),
        ("-80 -99 10 -50", false),
        ("5 99 120 7", false),
        ("99 999 9999", false),
        ("40 55 60 99", true),
        ("97 97.5 99.9", true),
        ("9.99 19.99 29.99 149.99 999.99", true),
    ] {
        let selection = load(column(cells));
        assert_eq!(selection.y.len(), cells.split(' ').count(), "{cells}");
        let has_doubt = matches!(selection.notes[..], [Note::MaybeMissing { .. }]);
        assert_eq!(has_doubt, is_doubted, "{cells}");
    }
}

#[test]
fn a_script_can_keep_the_markers() {
    let request = Request {
        keep: true,
        ..Request::default()
    };
    let selection = request
        .select(&[plain(&sample("marker.csv"))], Purpose::Curve)
        .into_result()
        .unwrap();
    assert_eq!(selection.y, [14.2, 14.4, -999.0, 14.5, -999.0, 14.7]);
    assert!(matches!(
        selection.notes[..],
        [Note::MaybeMissing { rows: 2, .. }]
    ));
}
