use super::icon::{Glyph, Icon};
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
            hidden
            node_ref=picker
            on:change:target=move |event| {
                let file = event.target().files().and_then(|files| files.get(0));
                event.target().set_value("");
                file.map(&on_pick);
            }
        />
    }
}
