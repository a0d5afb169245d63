//! The bar above a lab, and the links that make the labs a course.

use super::dialogs::Dialog;
use super::host::Host;
use super::widgets::{Icon, button, icon, icon_button};
use crate::figure::Palette;
use crate::labs::{LABS, Lab, Part, THEME};
use leptos::prelude::*;

impl Host {
    pub fn open_lab(self, lab: &Lab) {
        self.dialog.set(None);
        self.set("lab", lab.id);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub fn neighbour(self, offset: isize) -> Option<&'static Lab> {
        LABS.get(self.lab_index().checked_add_signed(offset)?).copied()
    }
}

/// A real link, so that it can be opened in a new tab. A plain click carries the chosen data over.
fn lab_link(host: Host, lab: Signal<Option<&'static Lab>>, content: AnyView) -> impl IntoView {
    let follow = move |event: web_sys::MouseEvent| {
        if let Some(lab) =
            lab.get_untracked().filter(|_| !(event.ctrl_key() || event.meta_key() || event.shift_key()))
        {
            event.prevent_default();
            host.open_lab(lab);
        }
    };
    let is_missing = move || lab.get().is_none().then_some("true");
    view! { <a role="link" href=move || lab.get().map(|lab| format!("#lab={}", lab.id)) aria-disabled=is_missing on:click=follow>{content}</a> }
}

pub fn bar(host: Host) -> impl IntoView {
    let open = move |dialog| move || host.dialog.set(Some(dialog));
    let arrow = move |offset, symbol, label: &'static str| {
        lab_link(host, Signal::derive(move || host.neighbour(offset)), icon(symbol).into_any())
            .attr("aria-label", label)
            .attr("title", label)
    };
    let course = move || {
        view! {
            <nav aria-label="Labs">
                {arrow(-1, Icon::Previous, "Previous lab")}
                <button type="button" class="quiet" title="All labs" on:click=move |_| open(Dialog::Overview)()>
                    {icon(Icon::Grid)} <span class="unseen">"All labs: "</span> {move || format!("{} / {}", host.lab_index() + 1, LABS.len())}
                </button>
                {arrow(1, Icon::Next, "Next lab")}
            </nav>
        }
    };
    let title = view! { <div class="title" role="heading">{move || host.lab().title}</div> };
    let switch_theme = move || {
        host.set(THEME.key, if host.palette.get_untracked() == Palette::Dark { "light" } else { "dark" })
    };
    view! {
        <div class="bar">
            {host.is_page().then(|| view! { <span class="brand">"Overfit Lab"</span> })}
            // A guest must not take the top heading of someone's page.
            {title.attr("aria-level", if host.is_page() { "1" } else { "2" })}
            {host.is_page().then(course)}
            <span class="bar-tools">
                <button type="button" class="quiet" on:click=move |_| host.toggle_presenting()>
                    {icon(Icon::Present)} <span>{move || if host.presenting.get() { "Stop presenting" } else { "Present" }}</span>
                </button>
                {button(Some(Icon::Share), "Share", open(Dialog::Share)).attr("class", "quiet")}
                {button(Some(Icon::Download), "Export", open(Dialog::Export)).attr("class", "quiet")}
                {icon_button(Icon::Theme, "Switch between light and dark", switch_theme)}
                {icon_button(Icon::Help, "Help and shortcuts", open(Dialog::Help))}
            </span>
        </div>
    }
}

pub fn onward_links(host: Host) -> impl IntoView {
    let link = move |offset, words: &'static str| {
        let lab = Signal::derive(move || host.neighbour(offset));
        let content =
            view! { <small>{words}</small> <strong>{move || lab.get().map(|lab| lab.title)}</strong> };
        lab_link(host, lab, content.into_any())
    };
    view! { <nav class="onward" aria-label="Course">{link(-1, "Before this")} {link(1, "Up next")}</nav> }
}

pub fn overview(host: Host) -> impl IntoView {
    let card = move |(index, &lab): (usize, &&'static Lab)| {
        let content =
            view! { <strong>{format!("{}. {}", index + 1, lab.title)}</strong> <small>{lab.summary}</small> };
        let link = lab_link(host, Signal::stored(Some(lab)), content.into_any());
        view! { <li>{link.attr("aria-current", move || (host.lab_index() == index).then_some("page"))}</li> }
    };
    let part = move |(part, title): (Part, &'static str)| {
        let labs = LABS.iter().enumerate().filter(|(_, lab)| lab.part == part);
        view! { <h3>{title}</h3> <ul class="cards">{labs.map(card).collect_view()}</ul> }
    };
    [(Part::Classical, "The classical story"), (Part::Modern, "The modern story")].map(part)
}
