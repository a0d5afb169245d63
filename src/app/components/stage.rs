//! The figures of a scene side by side, with tabs for where only one fits.

use super::controls::PointEditor;
use super::figure_parts::{BarTable, Caption};
use super::plot::Plot;
use super::widgets::{Glyph, Icon, aria};
use crate::state::{Dialog, use_driver, use_screen, use_store};
use leptos::prelude::*;
use overfit_engine::figure::table::columns;

#[component]
pub fn Stage() -> impl IntoView {
    let driver = use_driver();
    let ids = driver.comparison_memo(|comparison| comparison.ids());
    let is_side_by_side = driver.comparison_memo(|comparison| comparison.is_side_by_side());
    let percent = Memo::new(move |_| (100.0 * driver.status.get().progress) as usize);
    view! {
        <div class="stage" class:side-by-side=is_side_by_side data-figures=move || ids.read().len()>
            {move || view! { <Figures ids=ids.get() /> }}
            <progress
                max="100"
                aria-label="Computing"
                value=percent
                hidden=move || percent.get() == 100
            />
            <PointEditor />
        </div>
    }
}

#[component]
fn Figures(ids: Vec<&'static str>) -> impl IntoView {
    let store = use_store();
    let driver = use_driver();
    let screen = use_screen();
    let step = store.memo(|workspace| (workspace.step().position, workspace.step().figure()));
    let suggested = driver.comparison_memo(move |comparison| {
        let (position, wanted) = step.get();
        (position, comparison.front_id(wanted.as_deref()))
    });
    let front = RwSignal::new(suggested.get_untracked().1);
    Effect::new(move || front.set(suggested.get().1));
    let visible = store.memo(|workspace| workspace.visible_figures());

    let tab_and_figure = |id: &'static str| {
        let title =
            driver.comparison_memo(move |comparison| comparison.title(id).unwrap_or_default());
        let row_symbol = driver.memo(move |scene| scene.figure(id)?.row_symbol);
        let is_front = Memo::new(move |_| front.get() == id);
        let is_withheld = driver
            .comparison_memo(move |comparison| comparison.is_hidden(id, visible.read().as_ref()));
        let bar_table = move |symbol| {
            let columns = driver.comparison_memo(move |comparison| {
                comparison
                    .figure(id)
                    .as_ref()
                    .map(columns)
                    .unwrap_or_default()
            });
            view! { <BarTable columns symbol title /> }
        };
        let tab = view! {
            <button
                type="button"
                aria-pressed=move || aria(is_front.get())
                on:click=move |_| front.set(id)
            >
                {title}
            </button>
        };
        let figure = view! {
            <figure data-figure=id class:front=is_front class:withheld=is_withheld>
                <Caption id title is_withheld />
                <button
                    type="button"
                    class="quiet table-button"
                    title="Table and downloads"
                    aria-label=move || format!("Table view of {}", title.get())
                    on:click=move |_| screen.open(Dialog::Table(id))
                >
                    <Icon glyph=Glyph::Table />
                </button>
                <Plot id is_front />
                {move || row_symbol.get().map(bar_table)}
                <Show when=move || is_withheld.get()>
                    <p class="withheld-note">"Hidden until you answer"</p>
                </Show>
            </figure>
        };
        (tab, figure)
    };
    let (tabs, figures): (Vec<_>, Vec<_>) = ids.into_iter().map(tab_and_figure).unzip();
    view! {
        <div class="tabs" role="group" aria-label="Figures">
            {tabs}
        </div>
        {figures}
    }
}
