//! Text to copy, a link with its QR code, and the saved page.

use super::widgets::{Button, Glyph, aria};
use crate::state::{use_saver, use_site};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use overfit_engine::embed::ScannableCode;
use overfit_engine::workspace::Workspace;
use overfit_engine::workspace::storage::SavedPage;
use std::rc::Rc;

/// Many mail programs and course sites refuse or cut a longer address.
const LONGEST_SAFE_LINK: usize = 8000;

#[component]
pub fn Copyable(label: &'static str, rows: u32, text: Memo<String>) -> impl IntoView {
    let site = use_site();
    let field = NodeRef::<html::Textarea>::new();
    // Remembers what was copied, so that the word goes when the text changes.
    let outcome = RwSignal::new(None::<(String, &str)>);
    let copy = move |_| {
        field.get_untracked().inspect(|field| field.select());
        let text = text.get_untracked();
        let surroundings = site.surroundings();
        spawn_local(async move {
            let is_copied = surroundings.copy(&text).await.is_ok();
            outcome.try_set(Some((
                text,
                if is_copied {
                    "Copied"
                } else {
                    "Selected: press Ctrl+C to copy"
                },
            )));
        });
    };
    let words = move || {
        outcome
            .get()
            .filter(|(copied, _)| *copied == *text.read())
            .map(|(_, words)| words)
    };
    view! {
        <div class="copyable">
            <h3>{label}</h3>
            <span class="hint" role="status">
                {words}
            </span>
            <Button
                label="Copy"
                attr:aria-label=format!("Copy {}", label.to_lowercase())
                on:click=copy
            />
            <textarea readonly rows=rows aria-label=label prop:value=text node_ref=field />
        </div>
    }
}

/// Where a link would open: `None` while that is being found out, and `Some(None)` if nowhere.
pub fn use_app_address() -> LocalResource<Option<String>> {
    let site = use_site();
    LocalResource::new(move || site.app_address())
}

/// A link that is offered only if it can work.
#[component]
pub fn Link(link: Memo<Option<String>>, address: LocalResource<Option<String>>) -> impl IntoView {
    let is_local = move || {
        link.get().is_some_and(|link| {
            ["file:", "http://localhost", "http://127."]
                .iter()
                .any(|start| link.starts_with(start))
        })
    };
    view! {
        <Show when=move || link.read().is_some()>
            <Copyable label="Link" rows=3 text=Memo::new(move |_| link.get().unwrap_or_default()) />
        </Show>
        <Show when=move || link.read().as_ref().is_some_and(|link| link.len() > LONGEST_SAFE_LINK)>
            <p class="hint">"Some mail programs cut a link as long as this. A file is safer."</p>
        </Show>
        <Show when=is_local>
            <p class="hint">
                "This address works only on this device. Publish the app to share it with others."
            </p>
        </Show>
        <Show when=move || address.get() == Some(None)>
            <p class="notice">
                "There is no link to give, as this site has the figure but not the full app (overfit-lab.html). Save the lab as a web page to share it."
            </p>
        </Show>
    }
}

/// `step_link` opens the lesson's step, and stands in if the link is too long to scan.
#[component]
pub fn QrCode(
    link: Memo<Option<String>>,
    #[prop(optional)] step_link: Option<Memo<Option<String>>>,
) -> impl IntoView {
    let is_large = RwSignal::new(false);
    let drawn = move |ScannableCode { side, path }, remark: Option<&'static str>| {
        view! {
            <button
                type="button"
                class="qr"
                aria-pressed=move || aria(is_large.get())
                on:click=move |_| is_large.set(!is_large.get_untracked())
            >
                <svg
                    role="img"
                    aria-label="QR code of the link"
                    viewBox=format!("0 0 {side} {side}")
                >
                    <path d=path />
                </svg>
                <span>
                    {move || if is_large.get() { "Shrink" } else { "Enlarge for the room" }}
                </span>
                {remark.map(|words| view! { <small class="hint">{words}</small> })}
            </button>
        }
    };
    let too_long = || {
        view! {
            <p class="notice">
                "This link is too long to scan as a QR code. Send it, or save the lab as a web page."
            </p>
        }
    };
    move || {
        let of_link = ScannableCode::of(&link.get()?).map(|code| drawn(code, None));
        let of_step = || {
            let code = ScannableCode::of(&step_link?.get()?)?;
            Some(drawn(
                code,
                Some("It opens this step, without your changes."),
            ))
        };
        Some(
            of_link
                .or_else(of_step)
                .map_or_else(|| too_long().into_any(), IntoAny::into_any),
        )
    }
}

/// The tables that other people will get, by name.
#[component]
pub fn TablesInside(names: Vec<String>, label: &'static str) -> impl IntoView {
    (!names.is_empty()).then(|| {
        view! {
            <div class="tables-inside hint">
                {label}
                <ul>{names.into_iter().map(|name| view! { <li>{name}</li> }).collect_view()}</ul>
            </div>
        }
    })
}

/// `workspace` is called again at the click, and may differ by then only in its look.
#[component]
pub fn SavePage(workspace: impl Fn() -> Rc<Workspace> + 'static) -> impl IntoView {
    let saver = use_saver();
    let names = SavedPage::table_names(&workspace());
    view! {
        <div class="options">
            <Button
                glyph=Glyph::Download
                label="Save as a web page"
                on:click=move |_| saver.save_page(workspace())
            />
            <span class="hint">
                "One HTML file that works with no network. Your answers stay out."
            </span>
        </div>
        <TablesInside names label="These tables go with it, and no others:" />
    }
}
