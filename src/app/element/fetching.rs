//! Fetches the lessons and tables that attributes and links name by their addresses.

use crate::browser::table_file::{self, USUAL_ENCODING};
use crate::browser::{BrowserError, Surroundings, files};
use crate::state::{Store, complete};
use js_sys::Promise;
use leptos::prelude::*;
use overfit_engine::data::table::Purpose;
use overfit_engine::lesson;
use overfit_engine::settings::link::{Pairs, pair, value_of};
use overfit_engine::workspace::{
    Action, By, FetchedTable, LESSON_ADDRESS, LESSON_SOURCE, TableAddress,
};
use std::error::Error;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::future_to_promise;

#[derive(Clone, Copy)]
pub struct Fetcher {
    store: Store,
    /// Resolves once all that has been asked for has arrived or failed.
    arrival: StoredValue<Option<Promise>, LocalStorage>,
}

impl Fetcher {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            arrival: StoredValue::new_local(None),
        }
    }

    pub fn arrival(self) -> Option<Promise> {
        self.arrival.get_value()
    }

    /// Dispatches an action whose pairs may name something to fetch.
    pub fn dispatch(self, by: By, action: Action) {
        let awaited = self.awaited_table();
        // A link may name only this origin, so that opening it sends no request elsewhere.
        let may_leave_origin = by == By::Script;
        self.fetch_lesson(&action, may_leave_origin);
        self.store.dispatch(by, action);
        if self.awaited_table() != awaited {
            self.fetch_table(may_leave_origin);
        }
    }

    pub fn fetch_lesson(self, action: &Action, may_leave_origin: bool) {
        let (Action::Open(pairs) | Action::Read { pairs, .. }) = action else {
            return;
        };
        let Some(source) = value_of(pairs, LESSON_SOURCE).map(String::from) else {
            return;
        };
        let mut pairs: Pairs = pairs
            .iter()
            .filter(|(key, _)| key.starts_with("lesson-"))
            .cloned()
            .collect();
        let surroundings = self.store.site.surroundings();
        self.in_turn(async move {
            match lesson_text(&surroundings, &source, may_leave_origin).await {
                Ok((text, address)) => {
                    pairs.retain(|(key, _)| key != LESSON_ADDRESS);
                    pairs.extend(address.map(|address| pair(LESSON_ADDRESS, address)));
                    pairs.push(pair("lesson", lesson::pack(&text)));
                    Action::Read {
                        pairs,
                        removed: Vec::new(),
                    }
                }
                Err(error) => Action::LessonFailed(error.to_string()),
            }
        });
    }

    pub fn fetch_table(self, may_leave_origin: bool) {
        let Some(address) = self.awaited_table() else {
            return;
        };
        let purpose = self.store.latest().view().table_purpose();
        let surroundings = self.store.site.surroundings();
        self.in_turn(async move {
            let outcome = table_at(&surroundings, &address, may_leave_origin, purpose).await;
            Action::TableFetched(address, outcome.map_err(|error| error.to_string()))
        });
    }

    fn awaited_table(self) -> Option<TableAddress> {
        self.store.latest().awaited_table().cloned()
    }

    /// A slow file must not land after one that was asked for later.
    fn in_turn(self, fetching: impl Future<Output = Action> + 'static) {
        let earlier = self.arrival();
        self.arrival.set_value(Some(future_to_promise(async move {
            let action = fetching.await;
            if let Some(earlier) = earlier {
                earlier.await?;
            }
            if !self.store.is_disposed() {
                self.store.dispatch(By::Script, action);
            }
            Ok(JsValue::UNDEFINED)
        })));
    }
}

/// With its address as a link may give it.
async fn lesson_text(
    surroundings: &Surroundings,
    address: &str,
    may_leave_origin: bool,
) -> Result<(String, Option<String>), BrowserError> {
    let fetched = surroundings
        .fetch_file(address, may_leave_origin, lesson::MAX_BYTES)
        .await?;
    let text = files::read_text(&fetched.blob(), USUAL_ENCODING).await?;
    Ok((text, fetched.in_links()))
}

async fn table_at(
    surroundings: &Surroundings,
    address: &TableAddress,
    may_leave_origin: bool,
    purpose: Purpose,
) -> Result<FetchedTable, Box<dyn Error>> {
    let fetched = surroundings
        .fetch_file(&address.src, may_leave_origin, purpose.max_bytes())
        .await;
    let fetched = fetched
        .map_err(|thrown| format!("It could not be fetched: {}.", BrowserError::from(thrown)))?;
    let sheets = table_file::read(&fetched.blob(), USUAL_ENCODING, purpose, surroundings).await?;
    let selection = complete(address.columns.select(&sheets, purpose)).await?;
    Ok(FetchedTable {
        data: selection.dataset()?.into(),
        notes: selection.notes,
        src_in_links: fetched.in_links(),
    })
}
