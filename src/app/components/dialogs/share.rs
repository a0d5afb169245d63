//! The link, its QR code, and code for embedding, for a view with the controls that others may use.

use crate::components::editor::ShareLesson;
use crate::components::homework::SaveScorm;
use crate::components::sharing::{Copyable, Link, QrCode, SavePage, TablesInside, use_app_address};
use crate::components::widgets::{Button, Checkbox, Picker, Select};
use crate::state::{use_driver, use_site, use_store};
use leptos::prelude::*;
use overfit_engine::embed::{element_code, iframe_code};
use overfit_engine::settings::{AnySetting, Change, Choice, Names, Place};
use overfit_engine::setup::points::MAX_LINK_POINTS;
use overfit_engine::setup::{CONTROLS, FIGURES, TEXT, THEME, Theme};
use overfit_engine::workspace::Workspace;
use std::rc::Rc;

/// A copy of the workspace, as others will get it.
#[derive(Clone, Copy)]
struct Shared(RwSignal<Rc<Workspace>, LocalStorage>);

impl Shared {
    fn set(self, change: Change) {
        self.0
            .update(|workspace| *workspace = Rc::new(workspace.with_setting(change)));
    }

    fn controls(self) -> Names {
        self.0.read().view().settings.get(&CONTROLS)
    }
}

/// A homework's own link would give away its key, or a student's name.
#[component]
pub fn Share() -> impl IntoView {
    match use_store().latest().lesson().is_homework() {
        true => view! { <ShareLesson /> }.into_any(),
        false => view! { <ShareView /> }.into_any(),
    }
}

#[component]
fn ShareView() -> impl IntoView {
    let workspace = use_store().latest();
    let left_out = workspace.rows_left_out_of_link();
    let names = left_out.map_or_else(|| workspace.tables_in_link(), |_| Vec::new());
    let shared = Shared(RwSignal::new_local(workspace));
    let address = use_app_address();
    let page = move || address.get()?.filter(|_| left_out.is_none());
    let link = Memo::new(move |_| Some(page()? + &shared.0.read().link_to_share()));
    let step_link = Memo::new(move |_| Some(address.get()?? + &shared.0.read().short_link()?));
    let iframe = move || {
        let page = page()?;
        let text = Memo::new(move |_| iframe_code(&shared.0.read(), &page));
        Some(view! { <Copyable label="Iframe code" rows=2 text /> })
    };
    let script = use_site().surroundings().script_address();
    let needs_script = script.is_none();
    let element = Memo::new(move |_| {
        element_code(
            &shared.0.read(),
            script.as_deref().unwrap_or("overfit-lab.js"),
        )
    });
    let save_page = move || view! { <SavePage workspace=move || shared.0.get_untracked() /> };
    let too_many = |rows| {
        let cause = match rows > MAX_LINK_POINTS {
            true => format!(
                "There is no link or iframe code, as those hold at most {MAX_LINK_POINTS} points and this table has {rows}."
            ),
            false => format!(
                "There is no link or iframe code, as those hold at most {} numbers and this table has more.",
                2 * MAX_LINK_POINTS
            ),
        };
        let words = cause
            + " Save the lab as a web page, or use the element code: both hold all the points.";
        view! { <p class="notice">{words}</p> }
    };
    view! {
        {left_out.map(too_many)}
        {left_out.map(|_| save_page())}
        <div class="share">
            <div>
                <Link link address />
                <TablesInside names label="The link and the codes hold these tables:" />
                <h3>"What others see"</h3>
                <ControlChoices shared />
                <ViewChoices shared />
            </div>
            <QrCode link step_link />
        </div>
        {iframe}
        <Copyable label="Element code" rows=2 text=element />
        <p class="hint" hidden=!needs_script>
            "Put overfit-lab.js beside the page that has this code."
        </p>
        {left_out.is_none().then(save_page)}
        <SaveScorm lesson=move || shared.0.read_untracked().lesson_to_package() />
    }
}

#[component]
fn ControlChoices(shared: Shared) -> impl IntoView {
    let settings = shared.0.read_untracked().view().settings.clone();
    let declared = settings.iter().map(|(setting, _)| setting);
    let offered =
        declared.filter(|setting| setting.place != Place::Nowhere && (setting.applies)(&settings));
    let choice = move |setting: &'static dyn AnySetting| {
        let is_on = Signal::derive(move || shared.controls().includes(setting.key));
        let turn = move |is_on: bool| {
            shared.set(CONTROLS.to(untrack(|| shared.controls()).with(setting.key, is_on)))
        };
        view! { <Checkbox label=setting.label is_on on_turn=turn /> }
    };
    view! {
        <div class="options" role="group" aria-label="Controls to show">
            {offered.map(choice).collect_view()}
            <Button label="All" on:click=move |_| shared.set(CONTROLS.to(Names::All)) />
            <Button label="None" on:click=move |_| shared.set(CONTROLS.to(Names::NONE)) />
        </div>
    }
}

#[component]
fn ViewChoices(shared: Shared) -> impl IntoView {
    let scene = use_driver().scene.get_untracked();
    let mut options = vec![("all".to_string(), "All".to_string())];
    options.extend(
        scene
            .figures
            .iter()
            .map(|figure| (figure.id.into(), figure.title.clone())),
    );
    let figures = Signal::derive(move || {
        FIGURES
            .to(shared.0.read().view().settings.get(&FIGURES))
            .value
            .to_string()
    });
    let choose = move |id: String| {
        _ = FIGURES
            .read(&id)
            .map(|value| shared.set(FIGURES.change(value)))
    };
    let has_text = Signal::derive(move || shared.0.read().view().settings.get(&TEXT));
    view! {
        <div class="options">
            <Select label="Figures" options value=figures on_choose=choose />
            <Picker
                label="Theme"
                options=|| {
                    Theme::OPTIONS.iter().map(|&(theme, _, label)| (theme, label.into())).collect()
                }
                current=move || shared.0.read().view().settings.get(&THEME)
                on_choose=move |theme| shared.set(THEME.to(theme))
            />
            <Checkbox
                label="Lesson text (never in the iframe)"
                is_on=has_text
                on_turn=move |is_on| shared.set(TEXT.to(is_on))
            />
        </div>
    }
}
