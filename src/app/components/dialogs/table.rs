//! A figure's numbers as a table, which follows the figure while its run goes on.

use super::export::{FigureDownloads, LightChoice};
use crate::components::widgets::{Button, Select};
use crate::state::use_driver;
use leptos::prelude::*;
use overfit_engine::figure::table::{series_ids, series_table};

const FIRST_ROWS: usize = 100;

#[component]
pub fn TableView(id: &'static str) -> impl IntoView {
    let driver = use_driver();
    let chosen = RwSignal::new(String::new());
    let shown = RwSignal::new(FIRST_ROWS);
    let is_light = RwSignal::new(false);
    let description =
        driver.comparison_memo(move |comparison| Some(comparison.figure(id)?.description()));
    let options = driver.comparison_memo(move |comparison| {
        let ids = comparison
            .figure(id)
            .as_ref()
            .map(series_ids)
            .unwrap_or_default();
        Vec::from_iter(ids.into_iter().map(|id| (id.clone(), id)))
    });
    let table = driver.comparison_memo(move |comparison| {
        let table = |figure| series_table(&figure, &chosen.read(), shown.get());
        comparison.figure(id).and_then(table).unwrap_or_default()
    });
    let current = Memo::new(move |_| table.read().id.clone());
    let choose = move |series: String| {
        chosen.set(series);
        shown.set(FIRST_ROWS);
    };
    let heading = |name| view! { <th scope="col">{name}</th> };
    let row = |[x, y]: [String; 2]| {
        view! {
            <tr>
                <td>{x}</td>
                <td>{y}</td>
            </tr>
        }
    };
    view! {
        <p>{description}</p>
        <div class="options">
            <Select label="Series" options value=current on_choose=choose />
            <FigureDownloads id is_light />
        </div>
        <LightChoice is_light />
        <div class="scroller" tabindex="0" role="region" aria-label="Values">
            <table>
                <thead>
                    <tr>{move || table.read().headings.clone().map(heading)}</tr>
                </thead>
                <tbody>{move || table.get().rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
        <Show when=move || table.read().has_more>
            <Button label="Show more rows" on:click=move |_| *shown.write() *= 2 />
        </Show>
    }
}
