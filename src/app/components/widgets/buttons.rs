use super::icon::{Glyph, Icon};
use crate::browser::files;
use leptos::html;
use leptos::prelude::*;
use web_sys::File;

#[component]
pub fn Button(
    #[prop(optional)] glyph: Option<Glyph>,
    #[prop(into)] label: Signal<String>,
) -> impl IntoView {
    view! {
        <button type="button">
            {glyph.map(|glyph| view! { <Icon glyph /> })} <span>{label}</span>
        </button>
    }
}

#[component]
pub fn IconButton(glyph: Glyph, #[prop(into)] label: Signal<String>) -> impl IntoView {
    view! {
        <button type="button" class="quiet" aria-label=label title=label>
            <Icon glyph />
        </button>
    }
}

/// Asks for a file. The same one can be picked again.
#[component]
pub fn FileButton(
    label: &'static str,
    accept: &'static str,
    on_pick: impl Fn(File) + 'static,
) -> impl IntoView {
    let on_pick = move |files: Vec<File>| files.into_iter().for_each(&on_pick);
    view! { <FilesButton label accept multiple=false on_pick /> }
}

#[component]
pub fn FilesButton(
    label: &'static str,
    accept: &'static str,
    multiple: bool,
    on_pick: impl Fn(Vec<File>) + 'static,
) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    view! {
        <Button
            glyph=Glyph::Upload
            label
            on:click=move |_| _ = picker.get_untracked().map(|picker| picker.click())
        />
        <input
            type="file"
            accept=accept
            multiple=multiple
            hidden
            node_ref=picker
            on:change:target=move |event| {
                let picked = files::listed(event.target().files());
                event.target().set_value("");
                on_pick(picked);
            }
        />
    }
}
