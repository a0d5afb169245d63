//! The one modal dialog, and what it can hold.

mod export;
mod help;
mod import;
mod share;
mod table;

pub use import::{accept_dropped_and_pasted_tables, load_table};

use super::host::Host;
use super::navigation::overview;
use super::widgets::{Icon, icon_button};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Overview,
    Share,
    Export,
    Import,
    Help,
    /// The table view of the figure with this id.
    Table(&'static str),
}

impl Dialog {
    fn title(self) -> &'static str {
        match self {
            Self::Overview => "All labs",
            Self::Share => "Share",
            Self::Export => "Export",
            Self::Import => "Load your own data",
            Self::Help => "Help and shortcuts",
            Self::Table(_) => "Table view",
        }
    }

    fn content(self, host: Host) -> AnyView {
        match self {
            Self::Overview => overview(host).into_any(),
            Self::Share => share::share(host).into_any(),
            Self::Export => export::export(host).into_any(),
            Self::Import => import::import(host).into_any(),
            Self::Help => help::help(host).into_any(),
            Self::Table(id) => table::table(host, id).into_any(),
        }
    }
}

pub fn dialog(host: Host) -> impl IntoView {
    let (element, open) = (NodeRef::<leptos::html::Dialog>::new(), Memo::new(move |_| host.dialog.get()));
    Effect::new(move || match (element.get(), open.get()) {
        (Some(element), Some(dialog)) if !element.open() => {
            // A click outside closes it, unless that could lose a pasted table.
            element
                .set_attribute("closedby", if dialog == Dialog::Import { "closerequest" } else { "any" })
                .ok();
            element.show_modal().ok();
        }
        (Some(element), None) => element.close(),
        _ => {}
    });
    // The close event comes late, perhaps after another dialog has opened.
    let closed = move |_| {
        if element.try_get_untracked().flatten().is_some_and(|element| !element.open()) {
            host.dialog.set(None);
        }
    };
    let title = move || open.get().map(Dialog::title);
    view! {
        <dialog node_ref=element aria-label=title on:close=closed>
            <div class="dialog-head"><h2>{title}</h2> {icon_button(Icon::Close, "Close", move || host.dialog.set(None))}</div>
            {move || open.get().map(|dialog| untrack(|| dialog.content(host)))}
        </dialog>
    }
}
