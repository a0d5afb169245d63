//! The link, its QR code, and code for embedding.

use super::export::save_page_button;
use crate::labs::embed::{element_code, iframe_code, scannable_code};
use crate::labs::{CONTROLS, FIGURES, MAX_LINK_POINTS, Setup, TEXT};
use crate::settings::{Place, Value};
use crate::ui::address::page_url;
use crate::ui::host::{Host, Local};
use crate::ui::widgets::{button, checkbox, select};
use leptos::html::Textarea;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

fn copyable(host: Host, label: &'static str, rows: u32, text: Signal<String>) -> impl IntoView {
    let (field, outcome) = (NodeRef::<Textarea>::new(), RwSignal::new(""));
    let copy = move || {
        let copied = host.surroundings.read_value().copy(&text.get_untracked());
        field.get_untracked().inspect(|field| field.select());
        spawn_local(async move {
            outcome.set(if JsFuture::from(copied).await.is_ok() {
                "Copied"
            } else {
                "Selected: press Ctrl+C to copy"
            })
        });
    };
    Effect::new(move || text.with(|_| outcome.set("")));
    view! {
        <div class="copyable">
            <h3>{label}</h3>
            <span class="hint" role="status">{outcome}</span>
            {button(None, "Copy", copy).attr("aria-label", format!("Copy {}", label.to_lowercase()))}
            <textarea node_ref=field readonly rows=rows aria-label=label prop:value=text></textarea>
        </div>
    }
}

fn qr_code(link: Signal<String>) -> impl IntoView {
    let is_large = RwSignal::new(false);
    move || {
        match scannable_code(&link.get()) {
        Some((side, path)) => view! {
            <button type="button" class="qr" aria-pressed=move || is_large.get().to_string() on:click=move |_| is_large.update(|is_large| *is_large ^= true)>
                <svg role="img" aria-label="QR code of the link" viewBox=format!("0 0 {side} {side}")><path d=path /></svg>
                <span>{move || if is_large.get() { "Shrink" } else { "Enlarge for the room" }}</span>
            </button>
        }
        .into_any(),
        None => view! { <p class="notice">"This link is too long to scan as a QR code. Send it, or save the lab as a web page."</p> }.into_any(),
    }
    }
}

fn control_choices(shared: Local<Setup>) -> impl IntoView {
    let settings = shared.with_untracked(|setup| setup.settings.clone());
    let offered: Vec<_> = settings
        .iter()
        .map(|(setting, _)| setting)
        .filter(|s| s.place != Place::Nowhere && (s.applies)(&settings))
        .collect();
    let keys = StoredValue::new(offered.iter().map(|setting| setting.key).collect::<Vec<_>>());
    let choose =
        move |names: String| shared.update(|setup| setup.settings.put(CONTROLS.key, Value::Text(names)));
    let is_listed = move |key| shared.with(|setup| setup.settings.lists(&CONTROLS, key));
    let turn = move |key, is_on| {
        let kept: Vec<&str> = keys
            .get_value()
            .into_iter()
            .filter(|&other| if other == key { is_on } else { is_listed(other) })
            .collect();
        choose(match kept.len() {
            0 => "none".into(),
            count if count == keys.read_value().len() => "all".into(),
            _ => kept.join(","),
        });
    };
    view! {
        <div class="options" role="group" aria-label="Controls to show">
            {offered.into_iter().map(|setting| checkbox(setting.label, Signal::derive(move || is_listed(setting.key)), move |is_on| turn(setting.key, is_on))).collect_view()}
            {button(None, "All", move || choose("all".into()))}
            {button(None, "None", move || choose("none".into()))}
        </div>
    }
}

pub fn share(host: Host) -> impl IntoView {
    let shared = RwSignal::new_local(host.setup.get());
    let folder = StoredValue::new(host.surroundings.read_value().folder());
    let page =
        StoredValue::new(if host.is_page() { page_url() } else { folder.get_value() + "overfit-lab.html" });
    let link = Signal::derive(move || page.get_value() + &shared.with(Setup::link));
    let put = move |key, text: &str| shared.update(|setup| setup.settings.put(key, Value::Text(text.into())));

    let mut figures = vec![("all".to_string(), "All".to_string())];
    figures.extend(
        host.driver.scene.get().figures.iter().map(|figure| (figure.id.into(), figure.title.clone())),
    );
    let chosen_figure =
        Signal::derive(move || shared.with(|setup| setup.settings.text(&FIGURES).to_string()));
    let has_text = Signal::derive(move || shared.with(|setup| setup.settings.is_on(&TEXT)));
    let left_out =
        shared.with(|setup| setup.own_in_use().map(|data| data.len())).filter(|&rows| rows > MAX_LINK_POINTS);
    let too_many = |rows| {
        format!(
            "Your {rows} points are not in the link or the iframe code, which hold at most {MAX_LINK_POINTS}. Save the lab as a web page to share them."
        )
    };
    let is_local = !page.read_value().starts_with("http")
        || ["//localhost", "//127."].iter().any(|name| page.read_value().contains(name));
    view! {
        {left_out.map(|rows| view! { <p class="notice">{too_many(rows)}</p> })}
        <div class="share">
            <div>
                {copyable(host, "Link", 3, link)}
                {is_local.then(|| view! { <p class="hint">"This address works only on this device. Publish the app to share it with others."</p> })}
                <h3>"What others see"</h3>
                {control_choices(shared)}
                <div class="options">
                    {select("Figures", figures, chosen_figure, move |id| put(FIGURES.key, &id))}
                    {checkbox("Lesson text (never in the iframe)", has_text, move |is_on| put(TEXT.key, if is_on { "on" } else { "off" }))}
                </div>
            </div>
            {qr_code(link)}
        </div>
        {copyable(host, "Iframe code", 2, Signal::derive(move || shared.with(|setup| iframe_code(setup, &page.read_value()))))}
        {copyable(host, "Element code", 2, Signal::derive(move || shared.with(|setup| element_code(setup, &folder.read_value()))))}
        {save_page_button(host)}
    }
}
