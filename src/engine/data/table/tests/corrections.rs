//! What a person or a script says overrides what the reader would guess.

use super::*;

const COUNTRIES: &str = "country,year,v\nMalta,2000,5\nNauru,2000,1\nMalta,2001,6\nNauru,2001,2\n";

fn with(file: &str, correct: impl FnOnce(&mut Hints)) -> Selection {
    let mut hints = Hints::default();
    correct(&mut hints);
    load_with(file, hints).unwrap()
}

#[test]
fn the_header_line_can_be_chosen_or_denied() {
    let file = "Run,7\n10,20\n5,6\n7,8\n";
    let chosen = with(file, |hints| hints.header = Some(HeaderLine::At(2)));
    assert_points(&chosen, &[5.0, 7.0], &[6.0, 8.0]);
    assert_eq!(labels(&chosen), ["10", "20"]);
    let denied = with("age,2024\n30,5\n", |hints| {
        hints.header = Some(HeaderLine::Absent)
    });
    assert_eq!(labels(&denied), ["x", "y"]);
    let short = with("x,y\n1896,4,47\n", |hints| {
        hints.header = Some(HeaderLine::At(1))
    });
    assert_eq!(short.y, [4.0]);
    for line in [4, 99] {
        let header = Some(HeaderLine::At(line));
        let error = load_with(
            file,
            Hints {
                header,
                ..Hints::default()
            },
        );
        assert_eq!(error, Err(TableError::NoValues { example: None }));
    }
}

#[test]
fn the_direction_can_be_chosen() {
    let across = with("5,6,7\n2,3,4\n9,9,8\n", |hints| {
        hints.direction = Some(Direction::Across)
    });
    assert_points(&across, &[5.0, 6.0, 7.0], &[2.0, 3.0, 4.0]);
    assert_eq!(across.notes, []);
    let down = with("5 6 7 8\n2 3 4 5\n", |hints| {
        hints.direction = Some(Direction::Down)
    });
    assert_points(&down, &[5.0, 2.0], &[6.0, 3.0]);
}

#[test]
fn the_separator_can_be_chosen() {
    let file = "5,5 2,5\n6,5 3,5\n";
    assert_eq!(
        with(file, |hints| hints.separator = Some(Separator::Spaces)).x,
        [5.5, 6.5]
    );
    assert_eq!(
        with(file, |hints| hints.separator = Some(Separator::Comma)).x,
        [5.0, 6.0]
    );
}

#[test]
fn rows_with_a_marker_are_left_out() {
    let file = "t;v\n5;14,2\n6;-999,0\n7;0\n8;14,5\n";
    let selection = with(file, |hints| hints.missing = "-999 0".into());
    assert_points(&selection, &[5.0, 8.0], &[14.2, 14.5]);
    assert!(matches!(
        omissions(&selection)[..],
        [(3, Omission::Marked { .. }), (4, Omission::Marked { .. })]
    ));
}

#[test]
fn one_group_of_a_long_table_can_be_kept() {
    let table = read(COUNTRIES);
    let [countries, years] = &table.groupings()[..] else {
        panic!("two columns repeat");
    };
    assert_eq!([&countries.name, &years.name], ["country", "year"]);
    assert_eq!(countries.values, ["Malta", "Nauru"]);
    let nauru = countries.groups().last().unwrap();
    assert!(countries.has(&nauru) && !years.has(&nauru));
    let kept = table.only(&nauru).unwrap().select_named(None, None);
    assert_points(&kept.unwrap(), &[2000.0, 2001.0], &[1.0, 2.0]);
    let fiji = Group {
        column: 0,
        value: "Fiji".into(),
    };
    assert!(!countries.has(&fiji) && table.only(&fiji).is_none());
}

#[test]
fn groups_of_words_are_offered_before_those_of_numbers() {
    let table = read("year,country,v\n2000,Malta,5\n2000,Nauru,1\n2001,Malta,6\n2001,Nauru,2\n");
    let columns = table.groupings().into_iter().map(|found| found.column);
    assert_eq!(Vec::from_iter(columns), [1, 0]);
}

#[test]
fn a_script_gets_the_sheet_that_it_names_or_the_first_with_a_table() {
    let sheets =
        [("Notes", "Read me"), ("Runs", "5\t6"), ("More", "7\t8")].map(|(name, text)| Sheet {
            name: name.into(),
            ..plain(text)
        });
    let select = |sheet: Option<&str>| {
        let sheet = sheet.map(String::from);
        Request {
            sheet,
            ..Request::default()
        }
        .select(&sheets, Purpose::Curve)
        .into_result()
    };
    assert_eq!(
        select(None).unwrap().notes,
        [Note::SheetChosen("Runs".into())]
    );
    assert_eq!(select(Some("More")).unwrap().y, [8.0]);
    assert_eq!(
        select(Some("Less")),
        Err(TableError::NoSheetNamed("Less".into()))
    );
}

#[test]
fn a_script_may_name_years_as_its_columns() {
    let text = "country,2021,2022,2023\nMalta,5,6,7\nNauru,1,2,3\n".into();
    let request = Request {
        x: Some("2021".into()),
        y: Some("2023".into()),
        ..Request::default()
    };
    let selection = request
        .select(&[Sheet::plain(text)], Purpose::Curve)
        .into_result();
    assert_points(&selection.unwrap(), &[5.0, 1.0], &[7.0, 3.0]);
}
