use super::export::Export;
use super::help::Help;
use super::import::{Import, ImportInput};
use super::overview::Overview;
use super::share::Share;
use super::table::TableView;
use crate::components::editor::ShareLesson;
use crate::components::homework::MarkClass;
use crate::components::widgets::{Glyph, IconButton, afresh};
use crate::state::{Dialog, use_screen};
use leptos::html;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

fn title(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::Overview => "All labs",
        Dialog::Share => "Share",
        Dialog::ShareLesson => "Share your lesson",
        Dialog::Marking => "Mark the class",
        Dialog::Export => "Export",
        Dialog::Import => "Load your own data",
        Dialog::Help => "Help and shortcuts",
        Dialog::Table(_) => "Table view",
    }
}

fn is_outside(event: &MouseEvent, dialog: &Element) -> bool {
    let bounds = dialog.get_bounding_client_rect();
    let is_within_x = (bounds.left()..=bounds.right()).contains(&event.client_x().into());
    let is_within_y = (bounds.top()..=bounds.bottom()).contains(&event.client_y().into());
    event.target().is_some_and(|target| target == ***dialog) && !(is_within_x && is_within_y)
}

/// Tables and lessons that are dropped or pasted on `root` open too.
#[component]
pub fn Dialogs(root: NodeRef<html::Div>) -> impl IntoView {
    let screen = use_screen();
    let input = ImportInput::new();
    input.listen(root);
    let open = Memo::new(move |_| screen.dialog.get());
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), open.get()) {
        (Some(element), Some(_)) if !element.open() => _ = element.show_modal(),
        (Some(element), None) => element.close(),
        _ => {}
    });
    let content = move |dialog| match dialog {
        Dialog::Overview => view! { <Overview input /> }.into_any(),
        Dialog::Share => view! { <Share /> }.into_any(),
        Dialog::ShareLesson => view! { <ShareLesson /> }.into_any(),
        Dialog::Marking => view! { <MarkClass /> }.into_any(),
        Dialog::Export => view! { <Export /> }.into_any(),
        Dialog::Import => view! { <Import input /> }.into_any(),
        Dialog::Help => view! { <Help /> }.into_any(),
        Dialog::Table(id) => view! { <TableView id /> }.into_any(),
    };
    // A drag that selects text may end outside, so the press must have begun there too.
    let began_outside = StoredValue::new(false);
    let is_outside = move |event: &MouseEvent| {
        element
            .get_untracked()
            .is_some_and(|dialog| is_outside(event, &dialog))
    };
    // `close` comes late enough to shut a dialog opened since Escape. A file picker's `cancel` bubbles.
    let cancel = move |event: web_sys::Event| {
        if event.target() == event.current_target() {
            screen.close();
        }
    };
    view! {
        <dialog
            aria-label=move || open.get().map(title)
            node_ref=element
            on:pointerdown=move |event| began_outside.set_value(is_outside(&event))
            on:click=move |event| {
                if began_outside.get_value() && is_outside(&event) {
                    screen.close();
                }
            }
            on:cancel=cancel
            on:close=move |_: web_sys::Event| {
                if element.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
                    screen.close();
                }
            }
        >
            <div class="dialog-head">
                <h2>{move || open.get().map(title)}</h2>
                <IconButton glyph=Glyph::Close label="Close" on:click=move |_| screen.close() />
            </div>
            {afresh(move || open.get().map(content))}
        </dialog>
    }
}
