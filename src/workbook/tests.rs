use super::*;
use overfit_engine::data::table::{self, Note, Purpose, Request, Selection, TableError};
use rust_xlsxwriter::{ExcelDateTime as Moment, Format, Formula, Workbook as Writer, Worksheet};

const LIMIT: usize = 1 << 20;

fn workbook(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut writer = Writer::new();
    fill(writer.add_worksheet());
    writer.save_to_buffer().unwrap()
}

#[test]
fn cells_keep_their_places_and_values() {
    let file = workbook(|sheet| {
        sheet
            .write_row(1, 0, ["load\n(N)", "a \"stretch\""])
            .unwrap();
        sheet.write_row(2, 0, [10.0, 0.1 + 0.2]).unwrap();
        sheet.write(4, 1, 1e-20).unwrap();
    });
    let text = "\n\"load (N)\"\t\"a \"\"stretch\"\"\"\n10\t0.30000000000000004\n\n\t1e-20";
    assert_eq!(sheets(&file, LIMIT).unwrap()[0].text, text);
}

#[test]
fn dates_and_times_are_written_out() {
    let file = workbook(|sheet| {
        let shown_as = |pattern| Format::new().set_num_format(pattern);
        let day = Moment::from_ymd(2024, 7, 2).unwrap();
        sheet
            .write_with_format(0, 0, &day, &shown_as("dd/mm/yy"))
            .unwrap();
        sheet
            .write_with_format(0, 1, 1.25, &shown_as("[h]:mm:ss"))
            .unwrap();
        sheet
            .write_with_format(0, 2, 0.5, &shown_as("hh:mm"))
            .unwrap();
    });
    let text = "2024-07-02\t30:00:00\t12:00:00";
    assert_eq!(sheets(&file, LIMIT).unwrap()[0].text, text);
}

#[test]
fn empty_and_hidden_sheets_are_passed_over() {
    let mut writer = Writer::new();
    writer.add_worksheet();
    writer
        .add_worksheet()
        .write(0, 0, 1)
        .unwrap()
        .set_hidden(true);
    writer
        .add_worksheet()
        .set_name("Runs")
        .unwrap()
        .write(0, 0, 2)
        .unwrap();
    let found = sheets(&writer.save_to_buffer().unwrap(), LIMIT).unwrap();
    let runs = Sheet {
        name: "Runs".into(),
        text: "2".into(),
        hidden_rows: vec![],
        hidden_columns: vec![],
    };
    assert_eq!(found, [runs]);
}

#[test]
fn the_limit_applies_after_unpacking() {
    let many_rows = workbook(|sheet| _ = sheet.write_column(0, 0, [1; 30_000]).unwrap());
    let one_long_string = workbook(|sheet| {
        sheet
            .write_column(0, 0, vec!["a".repeat(30_000); 100])
            .unwrap();
    });
    let far_cell = workbook(|sheet| {
        sheet
            .write_column(0, 0, [1; 100])
            .unwrap()
            .write(1_000_000, 16_000, 1)
            .unwrap();
    });
    for file in [many_rows, one_long_string, far_cell] {
        assert!(file.len() < LIMIT / 4);
        assert!(matches!(sheets(&file, LIMIT), Err(Error::TooLarge(LIMIT))));
    }
}

#[test]
fn a_file_that_was_cut_short_is_refused() {
    let file = workbook(|sheet| _ = sheet.write(0, 0, 1).unwrap());
    assert!(matches!(
        sheets(&file[..file.len() / 2], LIMIT),
        Err(Error::Unreadable(_))
    ));
}

fn select(file: &[u8], request: Request) -> Result<Selection, TableError> {
    let places = |places: Vec<u32>| places.into_iter().map(|place| place as usize).collect();
    let sheet = sheets(file, LIMIT).unwrap().remove(0);
    let sheet = table::Sheet {
        name: sheet.name,
        text: sheet.text,
        hidden_rows: places(sheet.hidden_rows),
        hidden_columns: places(sheet.hidden_columns),
    };
    request.select(&[sheet], Purpose::Curve).into_result()
}

/// A table with the columns t and v, of which `fill` writes the second.
fn three_rows(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    workbook(|sheet| {
        sheet.write_row(0, 0, ["t", "v"]).unwrap();
        sheet.write_column(1, 0, [5, 6, 7]).unwrap();
        fill(sheet);
    })
}

fn load(file: &[u8]) -> Selection {
    select(file, Request::default()).unwrap()
}

#[test]
fn a_workbook_reads_like_the_same_table_as_csv() {
    let (hour, minute, second) = (1.0 / 24.0, 1.0 / 1440.0, 1.0 / 86_400.0);
    for (code, value, shown, label) in [
        ("0%", 0.5, "50%", "v (%)"),
        ("0.0%;[Red]-0.0%", 0.07, "7.0%", "v (%)"),
        ("0\"%\"", 50.0, "50%", "v"),
        ("0.0 \"hours\"", 2.5, "2.5", "v"),
        ("mm:ss", 3.5 * minute, "03:30", "v (min)"),
        ("mm:ss.0", 223.2 * second, "03:43.2", "v (min)"),
        ("[mm]:ss", 75.5 * minute, "75:30", "v (min)"),
        ("[ss].00", 75.25 * second, "75.25", "v"),
        ("h:mm", 2.5 * hour, "2:30", "v (h)"),
        ("h:mm", 30.5 * hour, "30:30", "v (h)"),
        ("hh:mm:ss", 48.0 * hour, "48:00:00", "v (h)"),
        ("[h]:mm", 250_000.0 * hour, "250000:00", "v (h)"),
        (
            "[$-en-US]h:mm AM/PM",
            45_475.0 + 14.5 * hour,
            "2:30 PM",
            "v (h)",
        ),
        ("[Red]d mmm yyyy", 45_475.0, "2 Jul 2024", "v (year)"),
        ("yyyy-mm-dd hh:mm", 45_475.5, "2024-07-02 12:00", "v (year)"),
    ] {
        let format = Format::new().set_num_format(code);
        let file = three_rows(|sheet| {
            for row in 1..=3 {
                sheet.write_with_format(row, 1, value, &format).unwrap();
            }
        });
        let csv = table::Sheet::plain(format!("t,v\n5,{shown}\n6,{shown}\n7,{shown}"));
        let from_csv = Request::default()
            .select(&[csv], Purpose::Curve)
            .into_result()
            .unwrap();
        let selection = load(&file);
        assert_eq!(
            (selection.y, &*selection.y_label),
            (from_csv.y, label),
            "{code}"
        );
    }
}

#[test]
fn a_typed_number_is_never_read_again_as_text() {
    let file = three_rows(|sheet| {
        sheet.write(1, 1, 1.234).unwrap();
        sheet.write_column(2, 1, ["3,4", "5.678"]).unwrap();
    });
    assert_eq!(load(&file).y, [1.234, 3.4, 5678.0]);
}

#[test]
fn a_formula_that_was_never_calculated_is_missing() {
    let one = three_rows(|sheet| {
        sheet.write_column(1, 1, [0, 2]).unwrap();
        sheet.write_formula(3, 1, "=A4*2").unwrap();
    });
    let selection = load(&one);
    assert_eq!(selection.y, [0.0, 2.0]);
    assert_eq!(selection.notes[0], Note::Uncalculated { line: 4 });

    let array = three_rows(|sheet| _ = sheet.write_array_formula(1, 1, 3, 1, "=A2:A4").unwrap());
    let refusal = select(&array, Request::default());
    assert_eq!(refusal, Err(TableError::Uncalculated { line: 2 }));
}

#[test]
fn a_formula_whose_result_is_zero_is_a_point() {
    let file = three_rows(|sheet| {
        for row in 1..=3 {
            let formula = Formula::new(format!("=A{}-5", row + 1));
            let calculated = formula.set_result((row - 1).to_string());
            sheet.write_formula(row, 1, calculated).unwrap();
        }
    });
    let selection = load(&file);
    assert_eq!(
        (selection.y, selection.notes),
        (vec![0.0, 1.0, 2.0], vec![])
    );
}

#[test]
fn hidden_rows_and_columns_are_left_out_unless_asked_for() {
    let file = three_rows(|sheet| {
        sheet.write_column(1, 1, [1, 2, 3]).unwrap();
        sheet.write(0, 2, "w").unwrap();
        sheet.write_column(1, 2, [10, 20, 30]).unwrap();
        sheet.set_row_hidden(2).unwrap().set_row_hidden(9).unwrap();
        sheet
            .set_column_hidden(1)
            .unwrap()
            .set_column_hidden(9)
            .unwrap();
    });
    let shown = load(&file);
    assert_eq!((shown.x, shown.y), (vec![5.0, 7.0], vec![10.0, 30.0]));
    let notes = [
        Note::HiddenRows(vec![3]),
        Note::HiddenColumns(vec!["B".into()]),
    ];
    assert_eq!(shown.notes, notes);
    let request = Request {
        hidden: true,
        ..Request::default()
    };
    let all = select(&file, request).unwrap();
    assert_eq!((all.y, all.notes), (vec![1.0, 2.0, 3.0], vec![]));
}

#[test]
fn a_merged_cell_belongs_to_each_of_its_rows() {
    let file = workbook(|sheet| {
        let plain = Format::new();
        let mut merge = |[top, left, bottom, right]: [u16; 4], text| {
            sheet
                .merge_range(top.into(), left, bottom.into(), right, text, &plain)
                .unwrap();
        };
        merge([0, 0, 0, 1], "A trial");
        merge([1, 0, 2, 0], "dose");
        merge([3, 0, 5, 0], "5");
        // One tall row is still one point.
        merge([6, 0, 7, 0], "6");
        merge([6, 1, 7, 1], "9");
        sheet.write_column(1, 1, ["mass", "kg"]).unwrap();
        sheet.write_column(3, 1, [1, 2, 3]).unwrap();
    });
    let selection = load(&file);
    assert_eq!(selection.x, [5.0, 5.0, 5.0, 6.0]);
    assert_eq!(selection.y, [1.0, 2.0, 3.0, 9.0]);
    assert_eq!(
        [selection.x_label, selection.y_label],
        ["dose", "mass (kg)"]
    );
    assert_eq!(selection.notes, []);
}
