//! Tables as agencies, instruments and spreadsheets lay them out.

use super::*;

const BANK: &str = r#""Source","An indicator bank",

"Updated","2024-06-28",

"Country","Code","1960","1961","1962","1963",
"Northland","NOR","64.1","64.5","64.7","65.1",
"Southland","SOU","38.2","37.2","","37.7",
"#;

#[test]
fn data_that_run_across_are_turned_with_a_note() {
    for (file, names) in [
        (
            "Year,2000,2001,2002,2003\nOutput,1.5,2.5,2,3.5\n",
            ["Year", "Output"],
        ),
        (
            "Harvest\n\n;2000;2001;2002;2003\nOutput;1,5;2,5;2;3,5\n",
            ["Year", "Output"],
        ),
        ("2000 2001 2002 2003\n1.5 2.5 2 3.5\n", ["x", "y"]),
        ("[[2000, 2001, 2002, 2003], [1.5, 2.5, 2, 3.5]]", ["x", "y"]),
    ] {
        let selection = load(file);
        assert_points(
            &selection,
            &[2000.0, 2001.0, 2002.0, 2003.0],
            &[1.5, 2.5, 2.0, 3.5],
        );
        assert_eq!(labels(&selection), names, "{file}");
        assert_eq!(selection.notes, [Note::ReadAcross], "{file}");
    }
    assert_points(
        &load("t,1,2,3\nv,4,5,6\n"),
        &[1.0, 2.0, 3.0],
        &[4.0, 5.0, 6.0],
    );
    assert_eq!(
        load("Item,2020 Q1,2020 Q2,2020 Q3\nTea,4,5,6\n").x,
        [2020.0, 2020.25, 2020.5]
    );
}

#[test]
fn a_total_or_a_remark_after_the_years_is_no_point() {
    for last in ["Total\nTea,4,5,6,15", "Notes\nTea,4,5,6,revised"] {
        let selection = load(format!("Item,2020,2021,2022,{last}"));
        assert_points(&selection, &[2020.0, 2021.0, 2022.0], &[4.0, 5.0, 6.0]);
        assert!(matches!(omissions(&selection)[..], [(5, _)]));
    }
}

#[test]
fn a_short_table_under_names_is_not_turned() {
    assert_points(
        &load("a,b,c,d\n5,6,7,8\n9,8,7,6\n"),
        &[5.0, 9.0],
        &[6.0, 8.0],
    );
    assert_points(
        &load("# a b c d\n5 6 7 8\n9 8 7 6\n"),
        &[5.0, 9.0],
        &[6.0, 8.0],
    );
    assert_eq!(load("Ann,1850,1900\nBob,1700,1750\n").x, [1850.0, 1700.0]);
}

#[test]
fn a_first_row_of_dates_is_data_even_above_a_gap() {
    let selection = load("name,start,end\nA,2020-01,2020-07\nB,2020-02,NA\nC,2021-01,2021-07\n");
    assert_eq!(selection.x, [2020.0, 2021.0]);
}

#[test]
fn too_many_rows_to_become_columns_are_read_down() {
    let file = format!("place,2020,2021,2022\n{}", "Here,4,5,6\n".repeat(1500));
    assert_eq!(load(file).x.len(), 1500);
}

#[test]
fn under_a_preamble_each_country_becomes_a_column() {
    let table = read(BANK);
    assert_eq!(
        (table.header, table.direction),
        (HeaderLine::At(5), Direction::Across)
    );
    assert_eq!(table.column_names(), ["Year", "Northland", "Southland"]);
    let south = table.select_named(None, Some("Southland")).unwrap();
    assert_points(&south, &[1960.0, 1961.0, 1963.0], &[38.2, 37.2, 37.7]);
    assert!(matches!(
        omissions(&south)[..],
        [(5, Omission::EmptyCell { .. })]
    ));
    assert_eq!(south.notes.last(), Some(&Note::LinesCount("columns")));
}

#[test]
fn rows_of_one_country_are_named_by_their_indicators() {
    let table = read("Country,Indicator,1960,1970,1980\nMalta,Births,5,4,3\nMalta,Deaths,2,2,1\n");
    assert_eq!(table.column_names(), ["Year", "Births", "Deaths"]);
}

#[test]
fn a_short_preamble_is_no_header() {
    let selection = load("Source,A bank\n\n5,2.5,7,8\n6,3.5,7,8\n8,4.5,7,8\n");
    assert_points(&selection, &[5.0, 6.0, 8.0], &[2.5, 3.5, 4.5]);
    assert_eq!(labels(&selection), ["x", "y"]);
}

#[test]
fn a_short_header_names_the_first_columns_unless_commas_may_be_inside_numbers() {
    let table = read("Month,Decimal,Level\n1970-01,1970.04,325.1,-1\n1970-02,1970.12,325.9,-1\n");
    assert_eq!(
        table.column_names(),
        ["Month", "Decimal", "Level", "Column 4"]
    );
    let selection = table.select(Columns::axes(1, 2), &[]).unwrap();
    assert_points(&selection, &[1970.04, 1970.12], &[325.1, 325.9]);
    assert_eq!(selection.notes, [Note::ShortHeader { line: 1, names: 3 }]);
    assert_eq!(load("a,b\n5,2.5,7\n6,3.5,7\n8,1.5,7").y, [2.5, 3.5, 1.5]);
    let thousands = refusal("a,b\n0.5,1,234\n0.7,2,345\n");
    assert!(matches!(thousands, TableError::HeaderTooShort { .. }));
}

#[test]
fn quarters_and_months_are_dates() {
    for cells in [
        ["2020 Q1", "2020 Q2", "2021 Q4"],
        ["2020-Q1", "2020Q2", "2021q4"],
        ["Q1 2020", "Q2-2020", "Q4/2021"],
    ] {
        let selection = load(format!(
            "Period,Output,Rate\n{},1,2\n",
            cells.join(",1,2\n")
        ));
        assert_eq!(selection.x, [2020.0, 2020.25, 2021.75]);
        assert_eq!(interpretations(&selection), [Interpretation::Quarters]);
    }
    let months = [2020.0, 2020.0 + 31.0 / 366.0];
    assert_eq!(load("t,v\n2020M01,1\n2020 M2,2\n").x, months);
    let short = load("Month,Sales\nJan-20,100\nFeb-20,91\n");
    assert_eq!(short.x, months);
    let reading = Interpretation::MonthAndYear(Excerpt::new(2, "Jan-20"));
    assert!(interpretations(&short).contains(&reading));
    assert_eq!(load("t,v\nJan-99,1\nJan-00,2\n").x, [1999.0, 2000.0]);
    assert_eq!(load("Month,Rain\nJanuary,5\nMar,7\n").x, [1.0, 3.0]);
}

#[test]
fn months_that_might_be_days_are_refused() {
    let error = refusal("Day,Sales\nJan-20,100\nJan-21,91\n");
    assert!(matches!(error, TableError::DayOrYear { .. }));
}

#[test]
fn a_unit_in_every_cell_goes_to_the_label() {
    for file in [
        "mass,length\n10 g,2.5 cm\n20 g,3.1 cm\n30 g,3.8 cm\n",
        "mass;length\n10g;2,5cm\n20g;3,1cm\n30g;3,8cm\n",
        "mass\tlength (cm)\n1e1 g\t2.5 cm\n20 g\t3.1 cm\n30\t3.8 cm\n",
        "mass length\n10g 2.5cm\n20g 3.1cm\n30g 3.8cm\n",
    ] {
        let selection = load(file);
        assert_points(&selection, &[10.0, 20.0, 30.0], &[2.5, 3.1, 3.8]);
        assert_eq!(labels(&selection), ["mass (g)", "length (cm)"], "{file}");
    }
    assert_eq!(load("t,v\n5,-2 °C\n6,3 °C\n").y, [-2.0, 3.0]);
    assert_eq!(
        labels(&load("5 km,10 km\n21,44\n22,47\n")),
        ["5 km", "10 km"]
    );
}

#[test]
fn only_a_nameless_or_id_like_column_is_a_row_number() {
    let first = |name| load(format!("{name},height,leaves\n1,2.5,3\n2,4.1,5\n3,6,8\n")).x_label;
    assert_eq!(first("week"), "week");
    let ids = [
        "",
        "id",
        "Plant_ID",
        "PlantId",
        "obs",
        "Row Number",
        "S.No",
        "Unnamed: 0",
        "subject",
    ];
    for name in ids {
        assert_eq!(first(name), "height", "{name}");
    }
    assert_eq!(labels(&load(sample("row-numbers.csv"))), ["dose", "effect"]);
}
