//! Bringing in a table: paste, drop or pick, then preview it and choose its columns.

use super::Dialog;
use crate::data::Dataset;
use crate::data::table::{DateOrder, DecimalMark, Hints, Selection, Table, check_size};
use crate::figure::number::counted;
use crate::ui::browser::{after, listen, message_of};
use crate::ui::host::{By, Host, Local};
use crate::ui::keys::{TEXT_FIELDS, started_on};
use crate::ui::widgets::select;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DragEvent, EventTarget, File, HtmlInputElement};

const PREVIEW_ROWS: usize = 6;
const PREVIEW_COLUMNS: usize = 30;
/// A longer paste goes straight to the reader: a text area would take seconds to lay it out.
const LONGEST_EDITABLE_PASTE: usize = 20_000;

/// What has been offered to the dialog: its bytes, or why they could not be had.
type Offer = Local<Option<Result<Rc<[u8]>, String>>>;

#[derive(Clone, Copy)]
struct Offered(Offer);

/// Selects the rows, and returns their count and the notes on how they were read.
pub fn load_table(host: Host, selection: Selection, by: By) -> Result<(usize, Vec<String>), String> {
    let Selection { x, y, x_label, y_label, notes } = selection;
    let rows = x.len();
    host.replace_data(Dataset::checked(x, y, &x_label, &y_label)?, by, true)?;
    host.editing.let_go();
    host.notices.update(|notices| notices.extend(notes.clone()));
    Ok((rows, notes))
}

fn offer_file(offer: Offer, file: File) {
    spawn_local(async move {
        let read = async {
            check_size(file.size() as usize)?;
            let buffer = JsFuture::from(file.array_buffer())
                .await
                .map_err(|error| format!("The file could not be read: {}.", message_of(&error)))?;
            Ok(js_sys::Uint8Array::new(&buffer).to_vec().into())
        };
        offer.set(Some(read.await));
    });
}

fn offer_text(offer: Offer, text: &str) {
    offer.set((!text.trim().is_empty()).then(|| check_size(text.len()).map(|()| text.as_bytes().into())));
}

pub fn accept_dropped_and_pasted_tables(host: Host, scope: &EventTarget) {
    let offer: Offer = RwSignal::new_local(None);
    provide_context(Offered(offer));
    let has_files = |event: &DragEvent| {
        event.data_transfer().is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
    };
    listen(scope, "dragover", move |event: DragEvent| {
        if has_files(&event) {
            event.prevent_default();
        }
    });
    listen(scope, "drop", move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            host.dialog.set(Some(Dialog::Import));
            offer_file(offer, file);
        }
    });
    listen(scope, "paste", move |event: ClipboardEvent| {
        let Some(clipboard) = event.clipboard_data() else { return };
        let (text, file) = (
            clipboard.get_data("text/plain").unwrap_or_default(),
            clipboard.files().and_then(|files| files.get(0)),
        );
        let is_for_reader = match host.dialog.get_untracked() {
            Some(Dialog::Import) => {
                !started_on(&event, TEXT_FIELDS) || text.is_empty() || text.len() > LONGEST_EDITABLE_PASTE
            }
            Some(_) => false,
            None => {
                !started_on(&event, TEXT_FIELDS)
                    && (file.is_some() || text.trim().contains(['\n', '\r', '\t']))
            }
        };
        if is_for_reader {
            event.prevent_default();
            host.dialog.set(Some(Dialog::Import));
            // Spreadsheets put a picture of the cells on the clipboard beside their text.
            match file.filter(|_| text.is_empty()) {
                Some(file) => offer_file(offer, file),
                None => offer_text(offer, &text),
            }
        }
    });
}

fn hint_choices(hints: RwSignal<Hints>) -> impl IntoView {
    fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
        label: &'static str,
        options: [(Option<T>, &str); 3],
        hints: RwSignal<Hints>,
        field: fn(&mut Hints) -> &mut Option<T>,
    ) -> impl IntoView + use<T> {
        let values = options.map(|(value, _)| value);
        let listed =
            options.iter().enumerate().map(|(k, (_, words))| (k.to_string(), words.to_string())).collect();
        let current = Signal::derive(move || {
            values.iter().position(|value| value == field(&mut hints.get())).unwrap_or(0).to_string()
        });
        select(label, listed, current, move |k| {
            hints.update(|hints| *field(hints) = values[k.parse().unwrap_or(0)])
        })
    }
    let marks = [
        (None, "Automatic"),
        (Some(DecimalMark::Point), "Point: 1.5"),
        (Some(DecimalMark::Comma), "Comma: 1,5"),
    ];
    let orders = [
        (None, "Automatic"),
        (Some(DateOrder::DayFirst), "Day first"),
        (Some(DateOrder::MonthFirst), "Month first"),
    ];
    (
        choice("Decimal mark", marks, hints, |hints| &mut hints.decimal),
        choice("Date order", orders, hints, |hints| &mut hints.date_order),
    )
}

fn fault(message: String) -> AnyView {
    view! { <p class="notice" role="alert">{message}</p> }.into_any()
}

fn preview(host: Host, table: Table, columns: RwSignal<Option<(usize, usize)>>) -> impl IntoView {
    let (names, rows, suggested) =
        (table.column_names(), table.preview(PREVIEW_ROWS), table.suggested_columns());
    let table = StoredValue::new_local(table);
    let chosen = Memo::new(move |_| columns.get().unwrap_or(suggested));
    let options: Vec<(String, String)> =
        names.iter().enumerate().map(|(k, name)| (k.to_string(), name.clone())).collect();
    let is_chosen = move |k| move || chosen.get().0 == k || chosen.get().1 == k;
    let heading =
        move |(k, name): (usize, String)| view! { <th scope="col" class:chosen=is_chosen(k)>{name}</th> };
    let cell = move |(k, text): (usize, String)| view! { <td class:chosen=is_chosen(k)>{text}</td> };
    let row = move |cells: Vec<String>| view! { <tr>{cells.into_iter().take(PREVIEW_COLUMNS).enumerate().map(cell).collect_view()}</tr> };
    let outcome = move || match table.with_value(|table| table.select(chosen.get().0, chosen.get().1)) {
        Err(message) => fault(message),
        Ok(selection) => {
            let (notes, label) =
                (selection.notes.clone(), format!("Use {}", counted(selection.x.len(), "row")));
            let mut selection = Some(selection);
            let accept = move |_| {
                host.dialog.set(None);
                if let Some(Err(message)) =
                    selection.take().map(|selection| load_table(host, selection, By::Person))
                {
                    host.notify(message);
                }
            };
            view! {
                <ul class="notes">{notes.into_iter().map(|note| view! { <li>{note}</li> }).collect_view()}</ul>
                <button type="button" class="primary" on:click=accept>{label}</button>
            }
            .into_any()
        }
    };
    view! {
        <div class="options">
            {select("x column", options.clone(), Signal::derive(move || chosen.get().0.to_string()), move |k| columns.set(Some((k.parse().unwrap_or(0), chosen.get().1))))}
            {select("y column", options, Signal::derive(move || chosen.get().1.to_string()), move |k| columns.set(Some((chosen.get().0, k.parse().unwrap_or(0)))))}
        </div>
        <div class="scroller" tabindex="0" role="region" aria-label="Preview">
            <table>
                <thead><tr>{names.into_iter().take(PREVIEW_COLUMNS).enumerate().map(heading).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
        {outcome}
    }
}

pub fn import(host: Host) -> Option<impl IntoView> {
    let Offered(offer) = use_context()?;
    on_cleanup(move || offer.set(None));
    let (hints, columns) = (RwSignal::new(Hints::default()), RwSignal::new(None));
    // Reading waits a moment, so that "Reading…" is on the screen first.
    let (is_ready, changes) = (RwSignal::new(false), StoredValue::new(0u32));
    Effect::new(move || offer.with(|_| columns.set(None)));
    Effect::new(move || {
        offer.track();
        hints.track();
        is_ready.set(false);
        changes.update_value(|count| *count += 1);
        let count = changes.get_value();
        after(60, move || {
            if changes.try_get_value() == Some(count) {
                is_ready.set(true);
            }
        });
    });
    let reading = move || {
        if !is_ready.get() {
            return offer.with(Option::is_some).then(|| view! { <p class="hint">"Reading…"</p> }.into_any());
        }
        Some(match offer.get_untracked()?.and_then(|bytes| Table::read(&bytes, hints.get_untracked())) {
            Ok(table) => untrack(|| preview(host, table, columns)).into_any(),
            Err(message) => fault(message),
        })
    };
    let pick = move |event| {
        if let Some(file) = event_target::<HtmlInputElement>(&event).files().and_then(|files| files.get(0)) {
            offer_file(offer, file);
        }
    };
    let refusal = host.setup.with(|setup| (!setup.takes_own()).then(|| setup.refusal_of_own()));
    Some(view! {
        {refusal.map(fault)}
        <p class="hint">"Up to 20,000 rows and 5 MB. The table stays on this device: nothing is uploaded."</p>
        <textarea rows="4" aria-label="Paste a table" placeholder="Paste cells from a spreadsheet here, or drop a file" spellcheck="false"
            on:input=move |event| offer_text(offer, &event_target_value(&event))></textarea>
        <div class="options"><input type="file" aria-label="Choose a file" on:change=pick /> {hint_choices(hints)}</div>
        {reading}
    })
}
