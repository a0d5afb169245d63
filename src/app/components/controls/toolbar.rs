use super::data::DataTools;
use super::setting::Controls;
use super::slider::Presets;
use super::tools::{LabButtons, Tools};
use super::transport::Transport;
use crate::state::{use_screen, use_store};
use leptos::html;
use leptos::prelude::*;
use overfit_engine::data_settings::{DATA, Data, FROM, TO, TRUTH};
use overfit_engine::labs::HOME;
use overfit_engine::settings::Place;
use overfit_engine::workspace::Workspace;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

/// The keys of the controls under the figures, and of those that are folded away. A slider that the
/// lesson is about is never folded away, and on the wall every other one is.
fn arrangement(workspace: &Workspace, is_presenting: bool) -> [Vec<&'static str>; 2] {
    let view = workspace.view();
    let in_play = workspace.step().sliders_in_play();
    let offered = view.offered_controls();
    // The truth's control holds its range too.
    let offered = offered
        .filter(|setting| !(view.allows(TRUTH.key) && [FROM.key, TO.key].contains(&setting.key)));
    let (main, more): (Vec<_>, Vec<_>) = offered.partition(|setting| {
        let makes_data = setting.key == TRUTH.key && view.settings.get(&DATA) == Data::Formula;
        let is_usual = (setting.place == Place::Main || makes_data) && !is_presenting;
        view.is_limited() || is_usual || in_play.contains(&setting.key)
    });
    [main, more].map(|settings| settings.iter().map(|setting| setting.key).collect())
}

#[component]
pub fn Toolbar() -> impl IntoView {
    let lab = use_store().memo(|workspace| workspace.view().lab);
    // Another lab has other declarations under the same keys.
    move || {
        // Merely tracking a memo would never run it.
        lab.get();
        view! { <LabToolbar /> }
    }
}

#[component]
fn LabToolbar() -> impl IntoView {
    let store = use_store();
    let screen = use_screen();
    let is_unfolded = screen.shows_more;
    let arranged = store.memo(move |workspace| arrangement(workspace, screen.is_presenting.get()));
    let main = Signal::derive(move || arranged.read()[0].clone());
    let more = Signal::derive(move || arranged.read()[1].clone());
    let is_limited = store.memo(|workspace| workspace.view().is_limited());
    // A newcomer arrives here, and should see few controls.
    let is_opening_lab = store.latest().view().lab == HOME;
    let panel = NodeRef::<html::Div>::new();
    // It may unfold below the edge of the screen. One that is open already stays where it is.
    let mut stays_put = is_unfolded.get_untracked();
    Effect::new(move || {
        if let Some(panel) = panel.get().filter(|_| !std::mem::take(&mut stays_put)) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            panel.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    view! {
        <div class="sliders main">
            <Controls keys=main sliders=true />
        </div>
        <div class="options main">
            <Transport />
            <Controls keys=main sliders=false />
            {(!is_opening_lab).then(|| view! { <LabButtons /> })}
            <Tools />
        </div>
        <Show when=move || is_unfolded.get() && !is_limited.get()>
            <div class="more" role="group" aria-label="More settings" node_ref=panel>
                <div class="sliders">
                    <Controls keys=more sliders=true />
                </div>
                <AllPresets />
                <div class="options">
                    <Controls keys=more sliders=false />
                    {is_opening_lab.then(|| view! { <LabButtons /> })}
                    <DataTools />
                </div>
                <AxesControls />
            </div>
        </Show>
    }
}

#[component]
fn AllPresets() -> impl IntoView {
    let store = use_store();
    let keys = store.memo(|workspace| {
        let view = workspace.view();
        let offered = view.offered_controls();
        let with_presets = offered.filter(|setting| !setting.presets.is_empty());
        Vec::from_iter(with_presets.map(|setting| setting.key))
    });
    let row = move |key| {
        let setting = store.latest().view().settings.declared(key)?;
        Some(view! {
            <span class="field">
                <span>{setting.label}</span>
                <Presets setting />
            </span>
        })
    };
    view! {
        <div class="options">
            <For each=move || keys.get() key=|key| *key children=row />
        </div>
    }
}

#[component]
fn AxesControls() -> impl IntoView {
    let keys = use_store().memo(|workspace| {
        let controls = workspace.view().controls(Place::Axes);
        controls.map(|setting| setting.key).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !keys.read().is_empty()>
            <details class="axes">
                <summary>"Axes"</summary>
                <div class="options">
                    <Controls keys=keys.into() sliders=false />
                </div>
            </details>
        </Show>
    }
}
