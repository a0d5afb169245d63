//! What some figures have besides a plot: a switch of view, and a table of their bars.

use super::controls::ChoiceControl;
use super::widgets::ink_class;
use crate::state::{use_driver, use_store};
use leptos::prelude::*;
use overfit_engine::figure::table::Column;

/// The title, which ends in a list of the options if the figure has a switch.
#[component]
pub fn Caption(id: &'static str, title: Memo<String>, is_withheld: Memo<bool>) -> impl IntoView {
    let store = use_store();
    let key = use_driver().memo(move |scene| {
        let key = scene.figure(id)?.switch.filter(|_| !is_withheld.get())?;
        store.settled().view().allows(key).then_some(key)
    });
    let declared = move |key| store.latest().view().settings.declared(key);
    move || match key.get().and_then(declared) {
        Some(setting) => view! {
            <div class="switch">
                <ChoiceControl setting />
            </div>
        }
        .into_any(),
        None => view! { <figcaption>{title}</figcaption> }.into_any(),
    }
}

#[component]
pub fn BarTable(
    #[prop(into)] columns: Signal<Vec<Column>>,
    symbol: &'static str,
    #[prop(into)] title: Signal<String>,
) -> impl IntoView {
    let heading = |column: &Column| {
        let words = match column.heading.as_str() {
            "" => "Value",
            heading => heading,
        };
        view! {
            <th scope="col" class=ink_class(column.ink)>
                {words.to_string()}
            </th>
        }
    };
    let row = move |row: usize| {
        let cell = |column: &Column| view! { <td>{column.cells.get(row).cloned()}</td> };
        view! {
            <tr>
                <th scope="row">{symbol} <sub>{row}</sub></th>
                {columns.read().iter().map(cell).collect_view()}
            </tr>
        }
    };
    let rows = move || {
        let count = columns.read().iter().map(|column| column.cells.len()).max();
        (0..count.unwrap_or_default()).map(row).collect_view()
    };
    view! {
        <div class="bar-table" tabindex="0" role="region" aria-label=title>
            <table>
                <thead>
                    <tr>
                        <td></td>
                        {move || columns.read().iter().map(heading).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
}
