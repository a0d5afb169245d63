//! A figure's numbers as a table.

use super::export::FigureDownloads;
use crate::components::widgets::{Button, Select};
use crate::state::use_driver;
use leptos::prelude::*;
use overfit_engine::figure::Series;
use overfit_engine::figure::number::significant;
use overfit_engine::figure::table::headings;

const FIRST_ROWS: usize = 100;

/// Numbered families, such as resamples, go after the few series that have names.
fn is_numbered(series: &Series) -> bool {
    series.id.ends_with(|c: char| c.is_ascii_digit()) && series.id.contains('-')
}

#[component]
pub fn TableView(id: &'static str) -> impl IntoView {
    let driver = use_driver();
    let figure = untrack(|| driver.figure(&driver.scene.read(), id))?;
    let (numbered, mut series): (Vec<_>, Vec<_>) =
        figure.series().into_iter().partition(is_numbered);
    series.extend(numbered);
    let options: Vec<_> = series
        .iter()
        .enumerate()
        .map(|(place, series)| (place.to_string(), series.id.clone()))
        .collect();
    let chosen = RwSignal::new(
        series
            .iter()
            .position(|series| series.id == id)
            .unwrap_or(0),
    );
    let shown = RwSignal::new(FIRST_ROWS);
    let choose = move |place: String| {
        chosen.set(place.parse().unwrap_or(0));
        shown.set(FIRST_ROWS);
    };
    let series = StoredValue::new_local(series);
    let current = move || series.read_value().get(chosen.get()).cloned();
    let row = |(&x, &y): (&f64, &f64)| {
        view! {
            <tr>
                <td>{significant(x, 12)}</td>
                <td>{significant(y, 6)}</td>
            </tr>
        }
    };
    let rows = move || {
        current().map(|series| {
            series
                .x
                .iter()
                .zip(&*series.y)
                .take(shown.get())
                .map(row)
                .collect_view()
        })
    };
    let heading = |name| view! { <th scope="col">{name}</th> };
    Some(view! {
        <p>{figure.description()}</p>
        <div class="options">
            <Select
                label="Series"
                options
                value=Signal::derive(move || chosen.get().to_string())
                on_choose=choose
            />
            <FigureDownloads id />
        </div>
        <div class="scroller" tabindex="0" role="region" aria-label="Values">
            <table>
                <thead>
                    <tr>{headings(&figure).map(heading)}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        <Show when=move || current().is_some_and(|series| series.y.len() > shown.get())>
            <Button label="Show more rows" on:click=move |_| *shown.write() *= 2 />
        </Show>
    })
}
