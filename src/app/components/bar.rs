//! The bar above a lab, and the links that make the labs a course.

use super::lab_link::{LabLink, neighbour};
use super::widgets::{Button, Glyph, Icon, IconButton};
use crate::state::{Dialog, use_screen, use_site, use_store};
use leptos::either::Either;
use leptos::prelude::*;
use overfit_engine::figure::Palette;
use overfit_engine::setup::{THEME, Theme};

#[component]
pub fn Bar() -> impl IntoView {
    let store = use_store();
    let site = use_site();
    let screen = use_screen();
    let title = store.memo(|workspace| workspace.view().lab.title);
    let present_label = move || {
        if screen.is_presenting.get() {
            "Stop presenting"
        } else {
            "Present"
        }
        .to_string()
    };
    let switch_theme = move |_| {
        let is_dark = screen.palette.get_untracked() == Palette::Dark;
        store.set(THEME.to(if is_dark { Theme::Light } else { Theme::Dark }));
    };
    let share = move |_| {
        let workspace = store.latest();
        let has_steps = !workspace.drafts().draft().lesson().steps.is_empty();
        screen.open(match workspace.is_writing() && has_steps {
            true => Dialog::ShareLesson,
            false => Dialog::Share,
        });
    };
    // A guest must not take the top heading of someone's page.
    let heading = match site.is_page {
        true => Either::Left(view! { <h1 class="title">{title}</h1> }),
        false => Either::Right(view! { <h2 class="title">{title}</h2> }),
    };
    view! {
        <div class="bar">
            {site.is_page.then(|| view! { <span class="brand">"Overfit Lab"</span> })} {heading}
            {site.is_page.then(|| view! { <Course /> })} <span class="bar-tools">
                <Button
                    glyph=Glyph::Present
                    label=Signal::derive(present_label)
                    on:click=move |_| store.set_presenting(!screen.is_presenting.get_untracked())
                />
                <Button glyph=Glyph::Share label="Share" on:click=share />
                <Button
                    glyph=Glyph::Download
                    label="Export"
                    on:click=move |_| screen.open(Dialog::Export)
                />
                <IconButton
                    glyph=Glyph::Theme
                    label="Switch between light and dark"
                    on:click=switch_theme
                />
                <IconButton
                    glyph=Glyph::Help
                    label="Help and shortcuts"
                    on:click=move |_| screen.open(Dialog::Help)
                />
            </span>
        </div>
    }
}

#[component]
fn Course() -> impl IntoView {
    let store = use_store();
    let screen = use_screen();
    let arrow = move |offset, glyph: Glyph, label: &'static str| {
        let to = store.memo(move |workspace| neighbour(workspace, offset));
        view! {
            <LabLink to attr:aria-label=label attr:title=label>
                <Icon glyph />
            </LabLink>
        }
    };
    view! {
        <nav aria-label="Labs">
            {arrow(-1, Glyph::Previous, "Previous lab")}
            <button type="button" on:click=move |_| screen.open(Dialog::Overview)>
                <Icon glyph=Glyph::Grid />
                <span>"All labs"</span>
            </button> {arrow(1, Glyph::Next, "Next lab")}
        </nav>
    }
}

#[component]
pub fn OnwardLinks() -> impl IntoView {
    let store = use_store();
    let link = move |offset, words: &'static str| {
        let to = store.memo(move |workspace| neighbour(workspace, offset));
        view! {
            <LabLink to>
                <small>{words}</small>
                <strong>{move || to.get().map(|lab| lab.title)}</strong>
            </LabLink>
        }
    };
    view! {
        <nav class="onward" aria-label="Course">
            {link(-1, "Before this")}
            {link(1, "Up next")}
        </nav>
    }
}
