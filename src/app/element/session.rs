//! Makes one element's state, and provides it to its components.

use super::fetching::Fetcher;
use crate::browser::Surroundings;
use crate::state::{By, Driver, Editing, Messages, Screen, Site, Store, Sweep, address, storage};
use crate::state::{Drafts, TableLoader};
use leptos::prelude::*;
use overfit_engine::embed::WORKSPACE_ATTRIBUTE;
use overfit_engine::report::SettingsReport;
use overfit_engine::settings::link::Pairs;
use overfit_engine::workspace::{Action, SavedPage, Versioned, Workspace};
use serde::Serialize;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement};

/// The parts of the state that a script reaches.
#[derive(Clone, Copy)]
pub struct Session {
    pub store: Store,
    pub driver: Driver,
    pub drafts: Drafts,
    pub tables: TableLoader,
    pub screen: Screen,
    pub fetcher: Fetcher,
}

impl Session {
    /// `kept` is the workspace of an element that has been on a page before.
    pub fn provide(
        element: &HtmlElement,
        surroundings: Surroundings,
        attributes: Pairs,
        kept: Option<Workspace>,
        host_is_dark: Option<bool>,
    ) -> Self {
        let site = Site::new(element.has_attribute("data-page"), surroundings);
        let opening = kept.is_none().then(|| match site.is_page {
            true => address::opening(&attributes),
            false => Action::Open(attributes.clone()),
        });
        let mut workspace = kept.unwrap_or_default();
        let stored = site
            .is_page
            .then(|| storage::restore_lasting(&mut workspace));
        let mut fault = None;
        if let Some(opening) = opening.clone() {
            match element
                .get_attribute(WORKSPACE_ATTRIBUTE)
                .as_deref()
                .map(SavedPage::from_json)
            {
                Some(Ok(page)) => workspace.restore_page(page),
                Some(Err(error)) => {
                    fault = Some(format!(
                        "This page’s other tables and labs cannot be opened, as {error}."
                    ))
                }
                None => {}
            }
            if site.is_page {
                storage::restore_tab(&mut workspace);
            }
            workspace.apply(opening);
        }

        let store = Store::new(workspace);
        let messages = Messages::new(store);
        fault.inspect(|fault| messages.add(fault));
        let screen = Screen::new(store, host_is_dark);
        let driver = Driver::new(store, site, element);
        let tables = TableLoader {
            store,
            messages,
            stored: stored.map(|tables| storage::keep_in_step(store, tables)),
        };
        let fetcher = Fetcher::new(store, site);
        let drafts = Drafts::new(store, site, screen, messages);
        let session = Self {
            store,
            driver,
            drafts,
            tables,
            screen,
            fetcher,
        };
        provide_context(site);
        provide_context(store);
        provide_context(messages);
        provide_context(screen);
        provide_context(driver);
        provide_context(tables);
        provide_context(drafts);
        provide_context(Editing::new(store));
        provide_context(Sweep::new(store, driver, screen));
        if site.is_page {
            address::keep_in_step(store, attributes.clone(), move |action| {
                fetcher.dispatch(By::Address, action)
            });
        }
        // Last, as the page's listener may make a change of its own.
        announce_changes(store, element.clone());
        let opens_attributes =
            matches!(&opening, Some(Action::Open(pairs)) if *pairs == attributes);
        let may_leave_origin = opens_attributes || !site.is_page;
        if let Some(opening) = opening {
            fetcher.fetch_lesson(&opening, may_leave_origin);
        }
        fetcher.fetch_table(may_leave_origin);
        session
    }
}

/// As plain objects and arrays, with `null` for what is undefined.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value
        .serialize(&serializer)
        .expect("reports hold only text, numbers, lists and maps")
}

/// Fires `change` after a person changes a setting or the data.
fn announce_changes(store: Store, element: HtmlElement) {
    store.listen(move |dispatched| {
        let view = store.peek(|workspace| workspace.view().clone());
        let is_same = view.gives_same_result(&dispatched.earlier)
            && view
                .settings
                .changes()
                .eq(dispatched.earlier.settings.changes());
        if dispatched.by == By::Script || is_same {
            return;
        }
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        init.set_detail(&to_js(&SettingsReport::of(&view)));
        if let Ok(event) = CustomEvent::new_with_event_init_dict("change", &init) {
            element.dispatch_event(&event).ok();
        }
    });
}
