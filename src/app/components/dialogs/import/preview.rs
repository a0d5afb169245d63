//! The table as it was read: its columns to choose from, its first rows, its points and the notes on it.

use super::class_picker::ClassPicker;
use super::group_picker::GroupPicker;
use super::input::ImportInput;
use super::reading::Reading;
use crate::components::static_figure::StaticFigure;
use crate::components::widgets::{Button, Picker, afresh};
use crate::state::use_screen;
use leptos::prelude::*;
use overfit_engine::data::table::{Columns, Direction, Note, Purpose};
use overfit_engine::text::shortest;

const ROWS: usize = 6;
const COLUMNS: usize = 30;
const PLOT_SIZE: (f64, f64) = (320.0, 205.0);

#[component]
pub fn ColumnPickers(input: ImportInput, reading: Reading) -> impl IntoView {
    let names = move || {
        let names = reading.table().map(|table| table.column_names());
        names.into_iter().flatten().enumerate().collect()
    };
    let axes = move || {
        reading
            .columns()
            .map_or((0, 0), |Columns { x, y, .. }| (x, y))
    };
    let has_target = reading.purpose == Purpose::ManyInputs;
    let class = move || reading.columns()?.class;
    view! {
        <div class="corrections">
            <Show when=move || reading.columns().is_some() && has_target>
                <Picker
                    label="Target column"
                    options=names
                    current=move || axes().1
                    on_choose=move |target| input.target.set(Some(target))
                />
            </Show>
            <Show when=move || reading.columns().is_some() && !has_target>
                <Picker
                    label="x column"
                    options=names
                    current=move || axes().0
                    on_choose=move |x| input.columns.set(Some((x, untrack(axes).1)))
                />
                <Picker
                    label="y column"
                    options=names
                    current=move || axes().1
                    on_choose=move |y| input.columns.set(Some((untrack(axes).0, y)))
                />
            </Show>
            <Show when=move || class().is_some()>
                <Picker
                    label="Class column"
                    options=names
                    current=move || class().unwrap_or(0)
                    on_choose=move |class| input.class_column.set(Some(class))
                />
            </Show>
            <ClassPicker input reading />
            <GroupPicker input reading />
        </div>
    }
}

#[component]
pub fn Preview(reading: Reading) -> impl IntoView {
    let palette = use_screen().palette;
    let plot = move || {
        let figure = reading.points()?.figure();
        Some(view! { <StaticFigure figure size=PLOT_SIZE palette=palette.get() /> })
    };
    view! {
        <Show when=move || reading.grid().is_some()>
            <div class="as-read">
                <div class="scroller" tabindex="0" role="region" aria-label="Preview">
                    {move || cells(reading)}
                </div>
                {plot}
            </div>
        </Show>
    }
}

/// If no table was found, the cells as they were split, which show what to correct.
fn cells(reading: Reading) -> Option<impl IntoView> {
    let table = reading.table();
    let (names, rows) = match &table {
        Some(table) => (table.column_names(), table.preview(ROWS)),
        None => (Vec::new(), reading.grid()?.preview(ROWS)),
    };
    let chosen = reading.columns();
    let is_chosen = move |place| {
        chosen.is_some_and(|Columns { x, y, class, .. }| {
            [Some(x), Some(y), class].contains(&Some(place))
        })
    };
    let heading = |(name, place): (String, usize)| {
        view! {
            <th scope="col" class:chosen=is_chosen(place)>
                {name}
            </th>
        }
    };
    let cell =
        |(text, place): (String, usize)| view! { <td class:chosen=is_chosen(place)>{text}</td> };
    let row = |(line, cells): (usize, Vec<String>)| {
        view! {
            <tr>
                <td class="line">{line}</td>
                {cells.into_iter().zip(0..COLUMNS).map(cell).collect_view()}
            </tr>
        }
    };
    let is_across = table.is_some_and(|table| table.direction == Direction::Across);
    Some(view! {
        <table>
            <thead>
                <tr>
                    <td class="line">{if is_across { "Column" } else { "Line" }}</td>
                    {names.into_iter().zip(0..COLUMNS).map(heading).collect_view()}
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    })
}

/// A button that takes the other course than the one that the note reports.
fn remedy(input: ImportInput, note: &Note) -> Option<impl IntoView + use<>> {
    let (label, to_leave_out) = match *note {
        Note::MarkerLeftOut { .. } => ("Keep those rows", None),
        Note::MaybeMissing { marker, .. } => ("Leave those rows out", Some(shortest(marker))),
        _ => return None,
    };
    let correct = move |_| {
        let mut hints = input.hints.write();
        match &to_leave_out {
            Some(marker) => hints.missing = format!("{} {marker}", hints.missing).trim().into(),
            None => hints.keeps_markers = true,
        }
    };
    Some(view! { <Button label on:click=correct /> })
}

#[component]
pub fn Notes(input: ImportInput, reading: Reading) -> impl IntoView {
    let item = move |note: &Note| {
        let remedy = remedy(input, note);
        view! { <li>{note.to_string()} {remedy}</li> }
    };
    view! {
        <ul class="notes">
            {afresh(move || {
                reading.points().map(|points| points.notes.iter().map(item).collect_view())
            })}
        </ul>
    }
}
