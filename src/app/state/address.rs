//! Keeps the address bar in step with the workspace.

use super::workspace_signals::WorkspaceSignals;
use crate::browser::now;
use leptos::prelude::*;
use overfit_engine::settings::link::{self, Pairs};
use overfit_engine::workspace::{Action, By, HistoryEntry, Workspace, is_link_key};
use std::time::Duration;
use wasm_bindgen::JsValue;

/// Safari throws after 100 history writes in 30 seconds, so after a burst they wait for a pause.
const BURST: f64 = 20.0;
const INTERVAL_MS: f64 = 400.0;
const PAUSE: Duration = Duration::from_millis(200);

/// The page's own address, its query and its fragment.
fn parts() -> [String; 3] {
    // `location.hash` comes back decoded from some browsers.
    let href = window().location().href().unwrap_or_default();
    let (address, fragment) = href.split_once('#').unwrap_or((&href, ""));
    let (page, query) = address.split_once('?').unwrap_or((address, ""));
    [page, query, fragment].map(String::from)
}

/// The address without any settings. The rest of its query may be what a course site needs for a
/// reload, such as a token, so this is never shared.
fn page_url() -> String {
    let [page, query, _] = parts();
    let is_foreign = |part: &&str| {
        link::decode_shared(part)
            .iter()
            .any(|(key, _)| !is_link_key(key))
    };
    let kept: Vec<&str> = query.split('&').filter(is_foreign).collect();
    if kept.is_empty() {
        page
    } else {
        format!("{page}?{}", kept.join("&"))
    }
}

/// What opens the address. `attributes` stand in for one with no settings, as in a saved page.
pub fn opening(attributes: &Pairs) -> Action {
    let [_, query, fragment] = parts();
    let mut pairs = link::decode_shared(&query);
    // Sites use `v` to get round caches.
    pairs.retain(|(key, _)| is_link_key(key) && key != "v");
    pairs.extend(link::decode_shared(&fragment));
    if pairs.is_empty() {
        return Action::Open(attributes.clone());
    }
    let state = window().history().and_then(|history| history.state());
    match state.ok().and_then(|state| state.as_string()) {
        Some(table) => Action::Return(HistoryEntry {
            link: link::encode(&pairs),
            table: table.parse().ok(),
        }),
        None => Action::Open(pairs),
    }
}

/// A sandboxed frame may refuse, and the app works without.
fn write(workspace: &Workspace, is_new: bool) -> Result<(), JsValue> {
    let entry = HistoryEntry::of(workspace);
    let url = page_url() + &entry.link;
    let state = entry
        .table
        .map(|id| id.to_string())
        .unwrap_or_default()
        .into();
    let history = window().history()?;
    match is_new {
        true => history.push_state_with_url(&state, "", Some(&url)),
        false => history.replace_state_with_url(&state, "", Some(&url)),
    }
}

#[derive(Clone, Copy)]
pub struct AddressBar {
    workspace: WorkspaceSignals,
    timer: StoredValue<Option<TimeoutHandle>>,
    /// When the writes so far would have ended, had they been spaced evenly.
    busy_until: StoredValue<f64>,
}

impl AddressBar {
    pub fn new(workspace: WorkspaceSignals) -> Self {
        let title = Memo::new(move |_| workspace.settled.get().view().lab.title);
        Effect::new(move || document().set_title(&format!("{} · Overfit Lab", title.get())));
        let bar = Self {
            workspace,
            timer: StoredValue::new(None),
            busy_until: StoredValue::new(0.0),
        };
        on_cleanup(move || bar.cancel_timer());
        bar
    }

    pub fn follow(self, before: &Workspace, after: &Workspace, by: By, is_navigation: bool) {
        self.cancel_timer();
        let has_moved = || {
            before.view() != after.view()
                || before.lessons().own() != after.lessons().own()
                || before.step().position != after.step().position
        };
        match by {
            _ if is_navigation && has_moved() => {
                write(before, false).ok();
                write(after, true).ok();
            }
            // An address that the person typed stays as they typed it.
            By::Address if matches!(opening(&Pairs::new()), Action::Open(_)) => {}
            // A drag changes it at every frame, and a write costs the browser milliseconds.
            _ if by == By::Dragging || !self.has_room() => {
                let catch_up = move || _ = write(&self.workspace.live.get_untracked(), false);
                self.timer
                    .set_value(set_timeout_with_handle(catch_up, PAUSE).ok());
            }
            _ => _ = write(after, false),
        }
    }

    fn has_room(self) -> bool {
        let backlog = (self.busy_until.get_value() - now()).max(0.0);
        let has_room = backlog < BURST * INTERVAL_MS;
        if has_room {
            self.busy_until.set_value(now() + backlog + INTERVAL_MS);
        }
        has_room
    }

    fn cancel_timer(self) {
        if let Some(Some(timer)) = self.timer.try_get_value() {
            timer.clear();
        }
    }
}
