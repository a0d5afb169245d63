use super::corrections::Corrections;
use super::input::{Content, ImportInput, LONGEST_EDITABLE};
use super::preview::{ColumnPickers, Notes, Preview};
use super::reading::Reading;
use super::table_list::TableList;
use crate::browser::{TEXT_FIELDS, started_on};
use crate::state::{use_messages, use_screen, use_store};
use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_event_listener::use_event_listener;
use overfit_engine::data::table::{Purpose, Sheet};
use overfit_engine::figure::number::counted;
use overfit_engine::workspace::By;
use web_sys::HtmlInputElement;

#[component]
pub fn Import(input: ImportInput) -> impl IntoView {
    let reading = Reading::of(input);
    let fault = move || match &*input.content.read() {
        Content::Unreadable(error) => Some(error.to_string()),
        _ => reading
            .selection
            .get()?
            .err()
            .map(|error| error.to_string()),
    };
    let takes_own = use_store().latest().view().takes_own();
    view! {
        <Show when=move || !takes_own>
            <p class="notice">
                "This view cannot use your own data. A table loaded here is kept for the other labs."
            </p>
        </Show>
        <Entry input purpose=reading.purpose />
        <Show when=move || matches!(*input.content.read(), Content::Reading)>
            <p class="hint">"Reading…"</p>
        </Show>
        <ColumnPickers input reading />
        <Show when=move || reading.table().is_some() && reading.selection.read().is_none()>
            <progress class="task" aria-label="Reading the columns" value=reading.progress />
        </Show>
        {move || {
            fault()
                .map(|words| {
                    view! {
                        <p class="notice" role="alert">
                            {words}
                        </p>
                    }
                })
        }}
        <Notes input reading />
        <Preview reading />
        <Corrections input reading />
        <Accept input reading />
        <TableList />
    }
}

/// Otherwise the browser reports no change when the same file is chosen again, once mended.
fn forget_file(picker: &HtmlInputElement) {
    picker.set_value("");
}

/// The box to paste into, and the file picker.
#[component]
fn Entry(input: ImportInput, purpose: Purpose) -> impl IntoView {
    let editable = move || {
        let short = input.with_sheet(|Sheet { text, .. }| {
            (text.len() <= LONGEST_EDITABLE).then(|| text.clone())
        });
        short
            .flatten()
            .filter(|_| input.file.read().is_none())
            .unwrap_or_default()
    };
    let megabytes = purpose.max_bytes() >> 20;
    let limits = format!(
        "CSV, text, JSON or .xlsx, up to 20,000 rows and {megabytes} MB. Nothing is uploaded."
    );
    let area = NodeRef::<html::Textarea>::new();
    // Blank text is not kept, and must not be wiped from under the caret either.
    Effect::new(move |_| {
        area.get()
            .filter(|area| area.value().trim() != editable().trim())
            .map(|area| area.set_value(&editable()))
    });
    view! {
        <textarea
            rows=move || if input.file.read().is_some() { 1 } else { 3 }
            aria-label="Paste a table"
            placeholder="Paste cells here, or drop a file"
            spellcheck="false"
            node_ref=area
            on:input:target=move |event| input.retype(event.target().value())
        />
        <div class="file-choice">
            <input
                type="file"
                aria-label="Choose a file"
                on:click:target=move |event| forget_file(&event.target())
                on:change:target=move |event| {
                    if let Some(file) = event.target().files().and_then(|files| files.get(0)) {
                        input.take_file(file);
                    }
                }
            />
            <span class="hint">{limits}</span>
        </div>
    }
}

#[component]
fn Accept(input: ImportInput, reading: Reading) -> impl IntoView {
    let store = use_store();
    let screen = use_screen();
    let messages = use_messages();
    let accept = move || {
        if let Some(selection) = untrack(|| reading.points()) {
            screen.close();
            match store.load_table(&selection, By::Person) {
                Ok(_) => input.clear(),
                // The text stays in the dialog, to be mended.
                Err(error) => messages.add(error),
            }
        }
    };
    let rows = Memo::new(move |_| reading.points().map(|points| points.x.len()));
    let label = move || {
        let rows = counted(rows.get().unwrap_or(0), "row", "rows");
        match reading
            .points()
            .filter(|_| reading.purpose == Purpose::ManyInputs)
        {
            Some(points) => format!(
                "Use {rows} of {}",
                counted(1 + points.more_inputs.len(), "input", "inputs")
            ),
            None => format!("Use {rows}"),
        }
    };
    // After a paste the focus is on the dialog's first button, which is Close.
    let button = NodeRef::<html::Button>::new();
    Effect::new(move |_| {
        rows.get()?;
        let dialog = button.get()?.closest("dialog").ok()??;
        let typing = dialog
            .query_selector(":is(textarea, select, .typed):focus")
            .ok()?;
        button.get().filter(|_| typing.is_none())?.focus().ok()
    });
    _ = use_event_listener(window(), ev::keydown, move |event| {
        if event.key() == "Enter"
            && (event.ctrl_key() || event.meta_key())
            && started_on(&event, TEXT_FIELDS)
        {
            accept();
        }
    });
    view! {
        <Show when=move || rows.get().is_some()>
            <div class="accept">
                <button type="button" class="primary" node_ref=button on:click=move |_| accept()>
                    {label}
                </button>
            </div>
        </Show>
    }
}
