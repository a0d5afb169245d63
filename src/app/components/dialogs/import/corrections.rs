//! Each control shows what the reader took the file to be, until the person says otherwise.

use super::input::{Content, ImportInput};
use super::reading::Reading;
use crate::browser::table_file::USUAL_ENCODING;
use crate::components::widgets::{Picker, Select, TypedField};
use leptos::prelude::*;
use overfit_engine::data::table::{
    DateOrder, DecimalMark, Direction, HeaderLine, Separator, Sheet,
};

const MOST_HEADER_LINES: usize = 100;
const SEPARATORS: [(Separator, &str); 6] = [
    (Separator::Comma, "Comma"),
    (Separator::Semicolon, "Semicolon"),
    (Separator::Tab, "Tab"),
    (Separator::Bar, "Bar: |"),
    (Separator::Spaces, "Spaces"),
    (Separator::WideGaps, "Two spaces or more"),
];
const DIRECTIONS: [(Direction, &str); 2] = [
    (Direction::Down, "Data run down"),
    (Direction::Across, "Data run across"),
];
const HIDDEN_CELLS: [(bool, &str); 2] = [(false, "Left out"), (true, "Included")];
const DECIMAL_MARKS: [(Option<DecimalMark>, &str); 3] = [
    (None, "Automatic"),
    (Some(DecimalMark::Point), "Point: 1.5"),
    (Some(DecimalMark::Comma), "Comma: 1,5"),
];
const DATE_ORDERS: [(Option<DateOrder>, &str); 3] = [
    (None, "Automatic"),
    (Some(DateOrder::DayFirst), "Day first"),
    (Some(DateOrder::MonthFirst), "Month first"),
];
const ENCODINGS: [(&str, &str); 12] = [
    (USUAL_ENCODING, "UTF-8"),
    ("windows-1252", "Western European (Windows-1252)"),
    ("windows-1250", "Central European (Windows-1250)"),
    ("windows-1251", "Cyrillic (Windows-1251)"),
    ("windows-1253", "Greek (Windows-1253)"),
    ("shift_jis", "Japanese (Shift JIS)"),
    ("gbk", "Simplified Chinese (GBK)"),
    ("big5", "Traditional Chinese (Big5)"),
    ("euc-kr", "Korean (EUC-KR)"),
    ("macintosh", "Mac Roman"),
    ("utf-16le", "UTF-16"),
    ("utf-16be", "UTF-16, big-endian"),
];

fn listed<T: Copy>(options: &[(T, &str)]) -> Vec<(T, String)> {
    options
        .iter()
        .map(|&(value, words)| (value, words.into()))
        .collect()
}

#[component]
pub fn Corrections(input: ImportInput, reading: Reading) -> impl IntoView {
    let hints = input.hints;
    let is_workbook = Memo::new(move |_| input.content.with(Content::is_workbook));
    let separator = move || reading.grid()?.separator();
    let direction = move || {
        let found = reading.table().map(|table| table.direction);
        hints.read().direction.or(found).unwrap_or(Direction::Down)
    };
    view! {
        <div class="corrections" role="group" aria-label="How the table is read">
            <Show when=move || is_workbook.get()>
                <SheetPicker input />
            </Show>
            <Show when=move || input.with_sheet(Sheet::hides_cells) == Some(true)>
                <Picker
                    label="Hidden cells"
                    options=|| listed(&HIDDEN_CELLS)
                    current=move || hints.read().reads_hidden
                    on_choose=move |reads| input.reshape(|hints| hints.reads_hidden = reads)
                />
            </Show>
            <Show when=move || reading.grid().is_some_and(|grid| !grid.names_its_columns())>
                <HeaderPicker input reading />
            </Show>
            <Show when=move || reading.grid().is_some()>
                <Picker
                    label="Direction"
                    options=|| listed(&DIRECTIONS)
                    current=direction
                    on_choose=move |chosen| input.reshape(|hints| hints.direction = Some(chosen))
                />
            </Show>
            <Show when=move || {
                separator().or(hints.read().separator).is_some() && !is_workbook.get()
            }>
                <Picker
                    label="Separator"
                    options=|| listed(&SEPARATORS)
                    current=move || {
                        hints.read().separator.or(separator()).unwrap_or(Separator::Comma)
                    }
                    on_choose=move |chosen| input.reshape(|hints| hints.separator = Some(chosen))
                />
            </Show>
            <Show when=move || input.file.read().is_some() && !is_workbook.get()>
                <EncodingPicker input />
            </Show>
            <Show when=move || reading.grid().is_some()>
                <label class="field">
                    <span>"Missing values"</span>
                    <TypedField
                        value=Signal::derive(move || hints.read().missing.clone())
                        on_commit=move |markers| hints.write().missing = markers
                        attr:placeholder="such as -999"
                    />
                </label>
                <Picker
                    label="Decimal mark"
                    options=|| listed(&DECIMAL_MARKS)
                    current=move || hints.read().decimal
                    on_choose=move |mark| hints.write().decimal = mark
                />
                <Picker
                    label="Date order"
                    options=|| listed(&DATE_ORDERS)
                    current=move || hints.read().date_order
                    on_choose=move |order| hints.write().date_order = order
                />
            </Show>
        </div>
    }
}

#[component]
fn EncodingPicker(input: ImportInput) -> impl IntoView {
    let options = ENCODINGS
        .map(|(label, name)| (label.to_string(), name.to_string()))
        .to_vec();
    view! {
        <Select
            label="Encoding"
            options
            value=input.encoding
            on_choose=move |encoding| input.recode(encoding)
        />
    }
}

#[component]
fn SheetPicker(input: ImportInput) -> impl IntoView {
    let names = move || {
        let content = input.content.read();
        content
            .sheets()
            .iter()
            .map(|sheet| sheet.name.clone())
            .enumerate()
            .collect()
    };
    let choose = move |sheet| {
        input.reshape(|hints| *hints = Default::default());
        input.sheet.set(sheet);
    };
    view! { <Picker label="Sheet" options=names current=move || input.sheet.get() on_choose=choose /> }
}

#[component]
fn HeaderPicker(input: ImportInput, reading: Reading) -> impl IntoView {
    let current = move || {
        let found = reading.table().map(|table| table.header);
        input.hints.read().header.or(found)
    };
    let options = move || {
        let lines = reading.grid().map(|grid| grid.preview(MOST_HEADER_LINES));
        let option = |(line, cells): (usize, Vec<String>)| {
            (
                Some(HeaderLine::At(line)),
                format!("{line}: {:.40}", cells.join(", ")),
            )
        };
        let mut options = vec![(Some(HeaderLine::Absent), "None".to_string())];
        options.extend(lines.into_iter().flatten().map(option));
        if options.iter().all(|(header, _)| *header != current()) {
            options.insert(0, (current(), "Automatic".into()));
        }
        options
    };
    let choose = move |header| input.reshape(|hints| hints.header = header);
    view! { <Picker label="Header line" options current on_choose=choose /> }
}
