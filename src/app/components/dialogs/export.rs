//! Saving figures, numbers and the whole lab as files.

use crate::components::sharing::SavePage;
use crate::components::widgets::{Button, Checkbox, Glyph, afresh};
use crate::state::{use_driver, use_saver, use_screen, use_site, use_store};
use leptos::prelude::*;
use overfit_engine::figure::{Figure, Palette, table};
use overfit_engine::labs::Download;

#[component]
pub fn Export() -> impl IntoView {
    let store = use_store();
    let driver = use_driver();
    let visible = store.memo(|workspace| workspace.visible_figures());
    let wanted = store.memo(|workspace| workspace.step().figure());
    let ids = driver.comparison_memo(move |comparison| {
        comparison.visible_ids(wanted.read().as_deref(), visible.read().as_ref())
    });
    let is_light = RwSignal::new(false);
    let figure = move |id: &'static str| {
        let title = driver.comparison_memo(move |comparison| comparison.title(id));
        view! {
            <div class="options" role="group" aria-label=title>
                <strong class="grow">{title}</strong>
                <FigureDownloads id is_light />
            </div>
        }
    };
    let hidden = || {
        view! { <p class="hint">"What the question hides can be saved once you have answered it."</p> }
    };
    view! {
        <h3>"Figures and their numbers"</h3>
        <For each=move || ids.get() key=|&id| id children=figure />
        <LightChoice is_light />
        <p class="hint" hidden=move || driver.status.get().is_complete>
            "The run has not finished. A file saved now holds what is on the screen."
        </p>
        <Show when=move || visible.read().is_none() fallback=hidden>
            <ModelDownloads />
        </Show>
        <h3>"The whole lab"</h3>
        <SavePage workspace=move || store.latest().for_others() />
    }
}

#[component]
fn ModelDownloads() -> impl IntoView {
    let driver = use_driver();
    let saver = use_saver();
    // A script or a lesson may change the view while the dialog is open.
    let downloads = driver.memo(move |_| driver.with_run(|run| run.downloads()));
    let button = move |download: Download| {
        view! {
            <Button
                glyph=Glyph::Download
                label=download.label
                on:click=move |_| saver.save_text(download.file_name, &download.content)
            />
        }
    };
    let note = |download: Download| {
        download
            .note
            .map(|note| view! { <p class="hint">{note}</p> })
    };
    view! {
        <Show when=move || !downloads.read().is_empty()>
            <h3>"The model"</h3>
            <div class="options">
                {afresh(move || downloads.get().into_iter().map(button).collect_view())}
            </div>
            {move || downloads.get().into_iter().map(note).collect_view()}
        </Show>
    }
}

/// Offered only in the dark theme.
#[component]
pub fn LightChoice(is_light: RwSignal<bool>) -> impl IntoView {
    let palette = use_screen().palette;
    view! {
        <Show when=move || palette.get() == Palette::Dark>
            <div class="options">
                <Checkbox
                    label="Save pictures in light colours, for paper"
                    is_on=is_light
                    on_turn=move |is_on| is_light.set(is_on)
                />
            </div>
        </Show>
    }
}

#[component]
pub fn FigureDownloads(id: &'static str, is_light: RwSignal<bool>) -> impl IntoView {
    let store = use_store();
    let driver = use_driver();
    let screen = use_screen();
    let site = use_site();
    let saver = use_saver();
    let palette = move || match is_light.get_untracked() {
        true => Palette::Light,
        false => screen.palette.get_untracked(),
    };
    let name = move |extension: &str| format!("{}-{id}.{extension}", store.latest().view().lab.id);
    let with_figure = move |save: &dyn Fn(Figure)| {
        site.guard(|| _ = untrack(|| driver.figure(&driver.scene.get(), id)).map(save))
    };
    let png =
        move |_| with_figure(&|figure| saver.save_png(name("png"), figure.exported(palette())));
    let svg = move |_| with_figure(&|figure| saver.save_text(&name("svg"), &figure.svg(palette())));
    let csv = move |_| with_figure(&|figure| saver.save_text(&name("csv"), &table::csv(&figure)));
    view! {
        <div class="downloads">
            <Button glyph=Glyph::Download label="PNG" on:click=png />
            <Button glyph=Glyph::Download label="SVG" on:click=svg />
            <Button glyph=Glyph::Download label="CSV" on:click=csv />
        </div>
    }
}
