//! Choosing the data, and the ways to make them one's own.

use crate::components::widgets::{Button, Glyph, Select, afresh, aria};
use crate::state::{Dialog, use_driver, use_screen, use_selection, use_store};
use leptos::prelude::*;
use overfit_engine::data::table::Purpose;
use overfit_engine::data_settings::{Data, is_synthetic};
use overfit_engine::settings::{AnySetting, Choice};
use overfit_engine::workspace::{Action, Coordinate, Workspace};

const TABLE_PREFIX: &str = "table-";
const LOAD: &str = "load";

/// The lab's data sets, with one option for each of the person's tables in the place of "own".
fn options(setting: &dyn AnySetting, workspace: &Workspace) -> Vec<(String, String)> {
    let tables = workspace.tables().suited_to(workspace.view());
    let current = workspace
        .views()
        .current_table()
        .or(tables.last().map(|table| table.id));
    let mut options = Vec::new();
    for option in setting.options() {
        if option.id != Data::Own.id() || tables.len() <= 1 {
            options.push((option.id.into(), option.label.into()));
            continue;
        }
        for table in &tables {
            let id = if Some(table.id) == current {
                option.id.into()
            } else {
                format!("{TABLE_PREFIX}{}", table.id)
            };
            options.push((id, format!("Yours {}: {}", table.number, table.name())));
        }
    }
    if !workspace.tables().list().is_empty() && workspace.view().allows_own_data() {
        options.push((LOAD.into(), "Load or delete a table…".into()));
    }
    options
}

#[component]
pub fn DataSelect(setting: &'static dyn AnySetting) -> impl IntoView {
    let store = use_store();
    let screen = use_screen();
    let options = store.memo(move |workspace| options(setting, workspace));
    let value = store.memo(|workspace| workspace.view().data_name().to_string());
    let choose = move |id: String| {
        let workspace = store.latest();
        let newest = workspace.tables().suited_to(workspace.view()).pop();
        let latest = workspace
            .views()
            .current_table()
            .or(newest.map(|table| table.id));
        let named = id.strip_prefix(TABLE_PREFIX).and_then(|id| id.parse().ok());
        let built_in = setting.read(&id).filter(|_| id != Data::Own.id());
        match (built_in, named.or(latest)) {
            (Some(data), _) => store.set(setting.change(data)),
            (None, Some(table)) if id != LOAD => store.act(Action::ShowTable(table)),
            (None, _) => screen.open(Dialog::Import),
        }
    };
    view! { <Select label=setting.label options value on_choose=choose attr:title=setting.help /> }
}

#[component]
pub fn DataTools() -> impl IntoView {
    let screen = use_screen();
    let is_adding = use_selection().is_adding;
    let takes_own = use_store()
        .memo(|workspace| workspace.view().takes_own() && workspace.view().allows_own_data());
    let is_editable = use_driver().memo(|scene| scene.figures.iter().any(|figure| figure.editable));
    let class_names =
        use_driver().memo(|scene| Some(scene.data.as_ref()?.classes.as_ref()?.names.clone()));
    let adders = move || match class_names.get() {
        Some([first, second]) => view! {
            <Adder label=format!("Add {first}") of_class=false />
            <Adder label=format!("Add {second}") of_class=true />
        }
        .into_any(),
        None => view! { <Adder label="Add points" /> }.into_any(),
    };
    let hint = move || match is_adding.get() {
        true => "Click or tap the plot to add a point.",
        false => "Drag a point to move it, or select it to delete it. By touch, hold it first.",
    };
    view! {
        <Show when=move || takes_own.get()>
            <Button
                glyph=Glyph::Upload
                label="Load a table"
                on:click=move |_| screen.open(Dialog::Import)
            />
            <Logarithms />
            <Show when=move || {
                is_editable.get()
            }>{afresh(adders)} <span class="hint">{hint}</span></Show>
        </Show>
    }
}

#[component]
fn Logarithms() -> impl IntoView {
    let store = use_store();
    let is_measured = store.memo(|workspace| {
        let view = workspace.view();
        !is_synthetic(&view.settings) && view.table_purpose() == Purpose::Curve
    });
    let button = move |label: &'static str, coordinate| {
        view! {
            <Button
                label
                attr:title="Makes a new table with the natural logarithm. This one is kept."
                on:click=move |_| store.act(Action::TakeLogarithm(coordinate))
            />
        }
    };
    view! {
        <Show when=move || {
            is_measured.get()
        }>{button("Log of x", Coordinate::X)} {button("Log of y", Coordinate::Y)}</Show>
    }
}

/// While it is pressed, a click or tap on the plot adds a point.
#[component]
fn Adder(#[prop(into)] label: String, #[prop(optional)] of_class: Option<bool>) -> impl IntoView {
    let selection = use_selection();
    let is_pressed = move || {
        selection.is_adding.get() && of_class.is_none_or(|class| class == selection.class.get())
    };
    let toggle = move |_| {
        selection.is_adding.set(!untrack(is_pressed));
        selection.class.set(of_class.unwrap_or_default());
    };
    view! {
        <Button
            glyph=Glyph::Add
            label
            attr:aria-pressed=move || aria(is_pressed())
            on:click=toggle
        />
    }
}
