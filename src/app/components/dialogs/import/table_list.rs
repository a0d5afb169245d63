use crate::components::widgets::{Button, Glyph, IconButton};
use crate::state::{use_screen, use_store};
use leptos::prelude::*;
use overfit_engine::workspace::{Action, TableId};

/// The person's tables. A deletion can be undone like an edit.
#[component]
pub fn TableList() -> impl IntoView {
    let store = use_store();
    let screen = use_screen();
    let tables = store.memo(|workspace| {
        workspace
            .tables()
            .list()
            .iter()
            .map(|table| (table.id, format!("{}. {}", table.number, table.name())))
            .collect::<Vec<_>>()
    });
    let deleted = RwSignal::new(0_usize);
    let row = move |(id, name): (TableId, String)| {
        let show = move |_| {
            screen.close();
            store.act(Action::ShowTable(id));
        };
        let delete = move |_| {
            store.act(Action::DeleteTable(id));
            *deleted.write() += 1;
        };
        view! {
            <div class="options" role="group" aria-label=name.clone()>
                <span class="grow">{name.clone()}</span>
                <Button label="Show" on:click=show />
                <IconButton glyph=Glyph::Delete label="Delete table" on:click=delete />
            </div>
        }
    };
    let restore = move |_| {
        store.act(Action::Undo);
        *deleted.write() -= 1;
    };
    view! {
        <h3 hidden=move || tables.read().is_empty()>"Your tables"</h3>
        <For each=move || tables.get() key=|table| table.clone() children=row />
        <Show when=move || deleted.get() != 0>
            <Button glyph=Glyph::Undo label="Undo the deletion" on:click=restore />
        </Show>
    }
}
