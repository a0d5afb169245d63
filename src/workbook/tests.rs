use super::*;
use rust_xlsxwriter::{ExcelDateTime as Moment, Format, Workbook as Writer, Worksheet};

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
    let text = "2024-07-02\t30:00:00.000\t12:00:00.000";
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
