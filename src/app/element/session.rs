//! Makes one element's state, provides it to its components, and listens to the window for it.

use super::fetching::Fetcher;
use crate::state::{Persistence, Site, Store, Sweep, address};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use overfit_engine::embed::WORKSPACE_ATTRIBUTE;
use overfit_engine::settings::link::Pairs;
use overfit_engine::workspace::storage::{SavedError, SavedPage, Versioned};
use overfit_engine::workspace::{Action, By, Workspace};

/// The parts of the state that a script reaches.
#[derive(Clone, Copy)]
pub struct Session {
    pub store: Store,
    pub fetcher: Fetcher,
}

impl Session {
    /// `kept` is the workspace of an element that has been on a page before.
    pub fn provide(
        site: Site,
        attributes: Pairs,
        kept: Option<Workspace>,
        host_is_dark: Option<bool>,
    ) -> Self {
        let opening = kept.is_none().then(|| match site.is_page {
            true => address::opening(&attributes),
            false => Action::Open(attributes.clone()),
        });
        let mut workspace = kept.unwrap_or_default();
        let persistence = site.is_page.then(|| Persistence::new(site));
        if let Some(persistence) = persistence {
            persistence.load(None, &mut workspace);
        }
        let fault = opening
            .clone()
            .and_then(|opening| open(&mut workspace, opening, site, persistence));

        let store = Store::new(workspace, site, persistence, host_is_dark);
        if let Some(cause) = fault {
            store.messages.add(format!(
                "This page’s other tables and labs cannot be opened, as {cause}."
            ));
        }
        provide_context(site);
        provide_context(store);
        provide_context(store.messages);
        provide_context(store.screen);
        provide_context(store.driver);
        provide_context(store.selection);
        provide_context(Sweep::new(store));

        let fetcher = Fetcher::new(store);
        let opens_attributes =
            matches!(&opening, Some(Action::Open(pairs)) if *pairs == attributes);
        let may_leave_origin = opens_attributes || !site.is_page;
        if let Some(opening) = opening {
            fetcher.fetch_lesson(&opening, may_leave_origin);
        }
        fetcher.fetch_table(may_leave_origin);
        let session = Self { store, fetcher };
        if site.is_page {
            session.listen_to_window(attributes);
        }
        session
    }

    fn listen_to_window(self, attributes: Pairs) {
        let Self { store, fetcher } = self;
        _ = use_event_listener(window(), ev::hashchange, move |_| {
            fetcher.dispatch(By::Address, address::opening(&attributes))
        });
        _ = use_event_listener(window(), ev::storage, move |event| {
            if let Some(key) = event.key() {
                store.follow_storage(Some(&key));
            }
        });
        // A page that the browser kept for Back has heard of nothing meanwhile.
        _ = use_event_listener(window(), ev::pageshow, move |_| store.follow_storage(None));
        _ = use_event_listener(window(), ev::pagehide, move |_| {
            if store.persistence.is_some_and(Persistence::is_save_due) {
                store.end_drag();
            }
        });
    }
}

/// A saved page's contents come first, then what this tab did since, then the address.
fn open(
    workspace: &mut Workspace,
    opening: Action,
    site: Site,
    persistence: Option<Persistence>,
) -> Option<SavedError> {
    let page = site.element().get_attribute(WORKSPACE_ATTRIBUTE);
    let page = page.as_deref().map(SavedPage::from_json).transpose();
    if let Ok(Some(page)) = &page {
        page.open(workspace, persistence.is_some_and(Persistence::is_reload));
    }
    if let Some(persistence) = persistence {
        persistence.load_tab(workspace);
    }
    workspace.apply(opening, By::Address, js_sys::Date::now() as u64);
    if let Some(persistence) = persistence {
        persistence.save(workspace, By::Address);
    }
    page.err()
}
