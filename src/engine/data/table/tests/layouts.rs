//! Separators, headers and rows left out.

use super::*;

#[track_caller]
fn assert_marathon(file: &str, x_label: &str, y_label: &str) {
    let expected = Selection {
        x: vec![1896.0, 1900.0, 1904.0],
        y: vec![4.47, 4.46, 5.22],
        x_label: x_label.into(),
        y_label: y_label.into(),
        more_inputs: Vec::new(),
        classes: None,
        notes: vec![],
    };
    assert_eq!(load(file), expected, "{file}");
}

#[test]
fn separators_quotes_and_line_endings_change_nothing() {
    for file in [
        "year,pace\n1896,4.47\n1900,4.46\n1904,5.22\n",
        "year,pace\r\n1896,4.47\r\n1900,4.46\r\n1904,5.22",
        "year,pace\r1896,4.47\r1900,4.46\r1904,5.22\r",
        "year;pace\n1896;4,47\n1900;4,46\n1904;5,22\n",
        "year\tpace\n1896\t4,47\n1900\t4,46\n1904\t5,22\n",
        "year\tpace\n1896\t\t4.47\n1900\t4.46\n1904\t\t\t5.22\n",
        "year pace\n1896 4,47\n1900 4,46\n1904 5,22\n",
        "  year   pace \n  1896   4.47\n 1900 4.46\n1904     5.22  \n",
        "year, pace\n1896, 4.47\n1900 , 4.46\n1904, 5.22\n",
        "\"year\", \"pace\"\n\"1896\", \"4,47\"\n\"1900\", \"4,46\"\n\"1904\", \"5,22\"\n",
        "sep=;\nyear;pace;\n1896;4.47;\n1900;4.46;\n1904;5.22;\n;;\n",
        "| year | pace |\n|---|--:|\n| 1896 | 4.47 |\n| 1900 | 4.46 |\n| 1904 | 5.22 |\n",
    ] {
        assert_marathon(file, "year", "pace");
    }
}

#[test]
fn titles_comments_and_empty_rows_are_skipped() {
    for file in [
        "Olympic marathon, 1896 to 1904\n\nyear,pace\n1896,4.47\n\n1900,4.46\n , \n1904,5.22\n",
        "Winners,\nAuthor,Ann\nRows,3\n,\nyear,pace\n1896,4.47\n1900,4.46\n1904,5.22\n",
        "# a,\"quote\nyear,pace\n1896,4.47\n# 1898,4.00\n1900,4.46\n// note\n1904,5.22\n",
        "Results from 1896 to 1904\nyear pace\n---- ----\n1896 4.47\n1900 4.46\n1904 5.22\n",
        "# year pace\n1.896e+03 4.47e+00\n1.9e+03 4.46e+00\n1.904e+03 5.22e+00\n",
        "```csv\nyear,pace\n1896,4.47\n1900,4.46\n1904,5.22\n```\n",
    ] {
        assert_marathon(file, "year", "pace");
    }
}

#[test]
fn text_and_row_number_columns_are_passed_over() {
    for file in [
        "city,year,winner,pace\nAthens,1896,\"Louis, S\",4.47\nParis,1900,,4.46\nSt L,1904,H,5.22",
        ",year,pace\n0,1896,4.47\n1,1900,4.46\n2,1904,5.22\n",
        ",year,pace\n4,1896,4.47\n7,1900,4.46\n9,1904,5.22\n",
        "#,year,pace\n1,1896,4.47\n2,1900,4.46\n3,1904,5.22\n",
        "n,year,pace\n1.0,1896,4.47\n2.0,1900,4.46\n3.0,1904,5.22\n",
        "ID,year,pace\n17,1896,4.47\n4,1900,4.46\n9,1904,5.22\n",
        "\"year\" \"pace\"\n\"1\" 1896 4.47\n\"2\" 1900 4.46\n\"3\" 1904 5.22\n",
        "year,pace,note\n1896,4.47\n1900,4.46,hot, very\n1904,5.22,a 5\" nail\n",
        ",,\n,year,pace\n,1896,4.47\n,1900,4.46\n,1904,5.22\n",
    ] {
        assert_marathon(file, "year", "pace");
    }
}

#[test]
fn axes_are_x_and_y_without_a_header() {
    for file in [
        "1896,4.47\n1900,4.46\n1904,5.22",
        "1896;4,47\n1900;4,46\n1904;5,22",
        "1896,0 4,47\n1900,0 4,46\n1904,0 5,22",
        "Olympic marathon\n1896\t4.47\n1900\t4.46\n1904\t5.22",
        "The Olympic marathon\n1896 4.47\n1900 4.46\n1904 5.22",
        "1,Athens,1896,4.47\n2,Paris,1900,4.46\n3,St Louis,1904,5.22",
    ] {
        assert_marathon(file, "x", "y");
    }
}

#[test]
fn headers_keep_their_words_and_units() {
    for file in [
        "Year,Pace (min/km)\n1896,4.47\n1900,4.46\n1904,5.22",
        "Year,\"Pace\n(min/km)\"\n1896,4.47\n1900,4.46\n1904,5.22",
        "Year,Pace\n,min/km\n1896,4.47\n1900,4.46\n1904,5.22",
        "Year,Pace\n[-],[min/km]\n1896,4.47\n1900,4.46\n1904,5.22",
        "Year   Pace (min/km)\n1896   4.47\n1900   4.46\n1904   5.22",
    ] {
        assert_marathon(file, "Year", "Pace (min/km)");
    }
}

#[test]
fn a_header_may_hold_numbers() {
    for (file, y_label) in [
        ("age,2024\n30,5\n40,6\n", "2024"),
        ("country,2023,2024\nMalta,30,5\nNauru,40,6\n", "2024"),
        (",0,1\n0,30,5\n1,40,6\n", "1"),
    ] {
        let selection = load(file);
        assert_eq!(selection.notes, [Note::NumbersInHeader { line: 1 }]);
        assert_eq!(selection.x, [30.0, 40.0]);
        assert_eq!(selection.y_label, y_label);
    }
}

#[test]
fn numbers_above_the_header_are_not_points() {
    let selection = load("Range,1,5\n\nname,a,b\np,2,3\nq,4,5\nr,5,6\n");
    assert_eq!(selection.x, [2.0, 4.0, 5.0]);
    assert_eq!(selection.x_label, "a");
    assert_eq!(selection.notes, [Note::PreambleSkipped { header_line: 3 }]);
}

#[test]
fn doubtful_readings_come_with_a_note() {
    assert_eq!(load("pace\n4,47\n4,46\n").notes, [Note::MaybeOneColumn]);
    let dittos = load("x,y,note\n1,2,\"\n3,4,\"\n5,6,a\n");
    assert_eq!(dittos.notes, [Note::RowsInsideQuotes { line: 2 }]);
}

#[test]
fn the_bundled_marathon_file_is_read_exactly() {
    let text = include_str!("../../../../../assets/data/olympic-marathon.csv");
    let rows = text.lines().skip(1).map(|row| row.split_once(',').unwrap());
    let expected: (Vec<f64>, Vec<f64>) = rows
        .map(|(x, y)| (x.parse::<f64>().unwrap(), y.parse::<f64>().unwrap()))
        .unzip();
    let selection = load(text);
    assert_eq!((selection.x, selection.y), expected);
}

#[test]
fn counting_numbers_are_x_when_nothing_else_is() {
    assert_eq!(load("n,name,v\n1,a,5\n2,b,7\n3,c,6").x, [1.0, 2.0, 3.0]);
    assert_eq!(load("x,y,error\n1,5,0.1\n2,7,0.2").x, [1.0, 2.0]);
}

#[test]
fn small_and_constant_tables_are_valid() {
    let single = load("3,4");
    assert_eq!((single.x, single.y), (vec![3.0], vec![4.0]));
    let constant = load("a,b\n2,7\n2,7\n");
    assert_eq!((constant.x, constant.y), (vec![2.0; 2], vec![7.0; 2]));
    assert_eq!(load("1,50\n5,0\n10,50").y, [50.0, 0.0, 50.0]);
}

#[test]
fn rows_left_out_are_reported_by_their_line_in_the_file() {
    let file =
        "Title\n\nx,y,note\n1,,\n2,5,\"two\nlines\"\n# skip\n3,NaN,\n\n#N/A,6,\n4,1e999,\n5,0,";
    for ending in ["\n", "\r\n", "\r"] {
        let selection = load(file.replace('\n', ending));
        assert_eq!((selection.x, selection.y), (vec![2.0, 5.0], vec![5.0, 0.0]));
        let expected = [
            (4, Omission::EmptyCell { column: "y".into() }),
            (8, bad_cell("y", "NaN", Expected::FiniteNumber)),
            (10, bad_cell("x", "#N/A", Expected::FiniteNumber)),
            (11, bad_cell("y", "1e999", Expected::FiniteNumber)),
        ];
        let expected = expected.map(|(line, reason)| Note::RowLeftOut { line, reason });
        assert_eq!(selection.notes, expected);
    }
}

#[test]
fn a_bad_first_row_is_not_taken_for_a_header() {
    for first in ["1,", "1,oops", "NA,3", ",3", "NA,NA", "1"] {
        let selection = load(format!("{first}\n2,5\n3,6\n"));
        assert_eq!(selection.x_label, "x");
        assert!(matches!(omissions(&selection)[..], [(1, _)]), "{first}");
    }
}

#[test]
fn a_long_list_of_rows_left_out_is_capped() {
    let selection = load(format!("x,y\n1,2\n{}", "3,\n".repeat(100)));
    assert_eq!(selection.notes.len(), 6);
    let lines = (8..=102).collect();
    assert_eq!(selection.notes[5], Note::MoreRowsLeftOut { lines });
}

#[test]
fn shifted_rows_and_totals_do_not_become_points() {
    for (file, omission) in [
        ("x,y\n1,5\n2,1,234\n3,7\n", (3, Omission::Misaligned)),
        ("x y z\n1 5 9\n2   9\n3 7 9\n", (3, Omission::Misaligned)),
        (
            "name,x,y\na,1,5\nb,3,7\nTotal,4,12\n",
            (4, Omission::Summary),
        ),
    ] {
        let selection = load(file);
        assert_eq!(selection.y, [5.0, 7.0], "{file}");
        assert_eq!(omissions(&selection), [omission]);
    }
}
