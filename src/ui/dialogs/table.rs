//! A figure's numbers as a table.

use super::export::figure_downloads;
use crate::figure::number::significant;
use crate::figure::table::headings;
use crate::ui::host::Host;
use crate::ui::widgets::{button, select};
use leptos::prelude::*;

const PAGE_ROWS: usize = 100;

pub fn table(host: Host, id: &'static str) -> Option<impl IntoView> {
    let figure = host.figure(id)?;
    let mut series = figure.series();
    // Numbered families, such as resamples, go after the few series that have names.
    series.sort_by_key(|series| series.id.ends_with(|c: char| c.is_ascii_digit()) && series.id.contains('-'));
    let options = series.iter().enumerate().map(|(k, series)| (k.to_string(), series.id.clone())).collect();
    let first = series.iter().position(|series| series.id == id).unwrap_or(0);
    let (series, chosen, shown) =
        (StoredValue::new_local(series), RwSignal::new(first), RwSignal::new(PAGE_ROWS));
    let length = move || series.read_value().get(chosen.get()).map_or(0, |series| series.y.len());
    let rows = move || {
        let series = series.read_value().get(chosen.get())?.clone();
        let row = |(&x, &y): (&f64, &f64)| view! { <tr><td>{significant(x, 12)}</td><td>{significant(y, 6)}</td></tr> };
        Some(series.x.iter().zip(&*series.y).take(shown.get()).map(row).collect_view())
    };
    let choose = move |k: String| {
        chosen.set(k.parse().unwrap_or(0));
        shown.set(PAGE_ROWS);
    };
    let has_more = Memo::new(move |_| length() > shown.get());
    let [x, y] = headings(&figure);
    Some(view! {
        <p>{figure.description()}</p>
        <div class="options">{select("Series", options, Signal::derive(move || chosen.get().to_string()), choose)} {figure_downloads(host, id)}</div>
        <div class="scroller" tabindex="0" role="region" aria-label="Values">
            <table><thead><tr><th scope="col">{x}</th><th scope="col">{y}</th></tr></thead><tbody>{rows}</tbody></table>
        </div>
        {move || has_more.get().then(|| button(None, "Show more rows", move || shown.update(|rows| *rows *= 2)))}
    })
}
