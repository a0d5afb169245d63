//! What goes on paper in place of the lab: its figures as they stand, in light colours, with no controls.

use super::figure_parts::BarTable;
use super::static_figure::StaticFigure;
use super::summary::{ReadoutEntry, ReadoutText};
use crate::state::Store;
use leptos::prelude::*;
use overfit_engine::figure::table::columns;
use overfit_engine::figure::{Figure, Palette};
use overfit_engine::labs::{Readout, Scene};
use overfit_engine::lesson::{Step, inline_html, plain_html, to_html};
use overfit_engine::player::Status;
use overfit_engine::settings::Place;
use overfit_engine::settings::link::{pair, value_of};
use overfit_engine::setup::{Setup, TEXT};
use overfit_engine::workspace::{Workspace, describe_view};

const WIDE: (f64, f64) = (680.0, 340.0);
const HALF_WIDTH: (f64, f64) = (340.0, 250.0);
const THIRD_WIDTH: (f64, f64) = (260.0, 250.0);
const PINS_MISSING: &str = "Unfinished: there was no time to compute every pin before printing. Let them finish on the \
    screen, and print again.";

/// It reads everything once, so call it untracked.
#[component]
pub fn Printout(store: Store) -> impl IntoView {
    let driver = store.driver;
    let workspace = store.latest();
    let scene = driver.freshest.get();
    let figures = driver.figures(&scene);
    let (is_side_by_side, pin_count) = driver
        .comparison_memo(|comparison| (comparison.is_side_by_side(), comparison.pin_count()))
        .get();
    let has_text = workspace.view().settings.get(&TEXT);
    let (title, step) = title_and_step(&workspace);
    let notices = workspace.notices().iter().map(ToString::to_string);
    let warnings = shortfall(driver.status.get())
        .into_iter()
        .chain((pin_count < workspace.pins().count()).then(|| PINS_MISSING.into()))
        .chain(notices)
        .chain(workspace.warnings(&scene));
    view! {
        <div class="lab printout" lang="en-GB">
            {has_text.then(|| view! { <h2>{title}</h2> })}
            {warnings.map(|words| view! { <p class="notice">{words}</p> }).collect_view()}
            {(!workspace.shows_only_text())
                .then(|| {
                    view! {
                        <Figures figures is_side_by_side />
                        {workspace.visible_figures().is_none().then(|| numbers(&scene, has_text))}
                        <p class="hint">{settings_line(workspace.view())}</p>
                    }
                })}
        </div>
        {step.filter(|_| has_text)}
    }
}

#[component]
fn Figures(figures: Vec<Figure>, is_side_by_side: bool) -> impl IntoView {
    let bar_table = |figure: &Figure| {
        let symbol = figure.row_symbol?;
        Some(view! { <BarTable columns=columns(figure) symbol title=figure.title.clone() /> })
    };
    let tables = figures.iter().filter_map(bar_table).collect_view();
    // Panels are compared, so they must be of one size.
    let is_row_of_three = is_side_by_side && figures.len() == 3;
    // The first has a row to itself, unless that would leave another alone in its own.
    let has_wide = figures.len() % 2 == 1 && !is_row_of_three;
    let figure = |(place, figure): (usize, Figure)| {
        let is_wide = has_wide && place == 0;
        let size = match (is_wide, is_row_of_three) {
            (true, _) => WIDE,
            (_, true) => THIRD_WIDTH,
            _ => HALF_WIDTH,
        };
        view! {
            <figure class:wide=is_wide>
                <figcaption>{figure.title.clone()}</figcaption>
                <StaticFigure figure size palette=Palette::Light />
            </figure>
        }
    };
    view! {
        <div class="figures" class:three=is_row_of_three>
            {figures.into_iter().enumerate().map(figure).collect_view()}
        </div>
        {tables}
    }
}

/// Stands in for the controls: the main sliders' values, and whatever else is not as usual.
fn settings_line(view: &Setup) -> String {
    let mut pairs = view.brief_pairs();
    for (setting, value) in view.settings.iter() {
        let is_main = setting.place == Place::Main
            && setting.has_slider()
            && view.settings.applies(setting.key);
        if is_main && value_of(&pairs, setting.key).is_none() {
            pairs.push(pair(setting.key, value));
        }
    }
    describe_view(&pairs)
}

/// Why the figures are not those of a finished run.
fn shortfall(status: Status) -> Option<String> {
    let reached = status.training.filter(|training| !training.stopped);
    let reached = reached.map(|training| format!("step {} of {}", training.step, training.limit));
    match reached {
        _ if status.is_complete => None,
        Some(step) if !status.is_playing && status.progress >= 1.0 => {
            Some(format!("Training was paused at {step}."))
        }
        _ => Some(format!(
            "Unfinished: there was no time to compute this before printing, and it stopped at {}. Let it finish on \
             the screen, and print again.",
            reached.unwrap_or(format!("{:.0}%", (100.0 * status.progress).floor()))
        )),
    }
}

fn numbers(scene: &Scene, has_caption: bool) -> impl IntoView + use<> {
    let reading = |readout: &Readout| view! { <ReadoutEntry text=ReadoutText::of(readout) /> };
    let known = scene.readouts.iter().filter(|readout| !readout.pending);
    view! {
        <dl class="readouts">{known.map(reading).collect_view()}</dl>
        {has_caption.then(|| view! { <p inner_html=plain_html(&scene.caption()) /> })}
    }
}

/// The draft's while one is being written, and otherwise the lesson's.
fn title_and_step(workspace: &Workspace) -> (String, Option<impl IntoView + use<>>) {
    if workspace.is_writing() {
        let draft = workspace.drafts().draft();
        let selected = draft.lesson().steps.get(workspace.drafts().step());
        let is_revealed = workspace.visible_figures().is_none();
        let text = selected.map(|selected| step_text(selected, is_revealed));
        return (draft.lesson().title.clone(), text);
    }
    let step = workspace.step();
    let text = || step_text(step.content(), step.position.is_revealed);
    (
        workspace.lesson().title.clone(),
        step.shows_its_picture().then(text),
    )
}

fn step_text(step: &Step, is_revealed: bool) -> impl IntoView + use<> {
    let choices = step
        .choices
        .iter()
        .map(|choice| view! { <li inner_html=inline_html(&choice.text) /> });
    view! {
        <div class="lab printout prose" lang="en-GB">
            <div inner_html=to_html(&step.question) />
            <ul>{choices.collect_view()}</ul>
            {is_revealed.then(|| view! { <div inner_html=to_html(&step.answer) /> })}
        </div>
    }
}
