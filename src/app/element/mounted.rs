//! One element's lab, and the methods behind its own. Settings cross over as the text of a link.

use super::session::Session;
use crate::browser::{Surroundings, table_file, to_js};
use crate::components::{Lab, Printout};
use crate::state::{Site, complete};
use js_sys::{Array, Float64Array, Promise};
use leptos::prelude::*;
use overfit_engine::data::table::{Request, Selection};
use overfit_engine::figure::Values;
use overfit_engine::notice::Notice;
use overfit_engine::player::Waiting;
use overfit_engine::report::Report;
use overfit_engine::settings::link;
use overfit_engine::workspace::homework::scorm;
use overfit_engine::workspace::{Action, By, OwnLesson, Position, Workspace};
use serde::Serialize;
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::{Blob, HtmlElement};

/// The state of an element that is off the page.
#[wasm_bindgen]
pub struct Kept(Workspace);

#[wasm_bindgen]
pub struct Mounted {
    session: Session,
    /// Dropping this unmounts the lab and frees its state.
    _view: Box<dyn Any>,
}

/// A list of numbers as an array, with `null` where one is undefined.
#[derive(Serialize)]
struct Numbers(#[serde(with = "serde_wasm_bindgen::preserve")] Array);

impl From<Values> for Numbers {
    /// One call for the whole list: serde makes one for each of perhaps a million numbers.
    fn from(values: Values) -> Self {
        let array = Array::from(&Float64Array::from(&values[..]));
        for (index, _) in values
            .iter()
            .enumerate()
            .filter(|(_, value)| !value.is_finite())
        {
            array.set(index as u32, JsValue::NULL);
        }
        Self(array)
    }
}

#[derive(Serialize)]
struct LoadedTable {
    rows: usize,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct LoadedLesson {
    steps: usize,
    notes: Vec<String>,
}

/// A file that has been read, and is still to be loaded.
#[wasm_bindgen]
pub struct TableFile(Selection);

/// Freeing this takes the printout off the page.
#[wasm_bindgen]
pub struct Printed {
    _view: Box<dyn Any>,
}

#[wasm_bindgen]
impl Mounted {
    #[wasm_bindgen(constructor)]
    pub fn new(
        element: HtmlElement,
        container: HtmlElement,
        surroundings: Surroundings,
        settings: &str,
        kept: Option<Kept>,
        host_is_dark: Option<bool>,
    ) -> Self {
        // If another element's listener made this one, that element must not come to own it.
        let outer = Owner::current().inspect(|outer| outer.clone().unset());
        let made = Rc::new(Cell::new(None));
        let slot = made.clone();
        let attributes = link::decode(settings);
        let view = mount_to(container, move || {
            slot.set(Some(Session::provide(
                Site::new(element, surroundings),
                attributes,
                kept.map(|kept| kept.0),
                host_is_dark,
            )));
            view! { <Lab /> }
        });
        outer.inspect(|outer| outer.set());
        Self {
            session: made.get().expect("mounting runs its closure at once"),
            _view: Box::new(view),
        }
    }

    /// `removed` lists the keys that go back to their defaults.
    pub fn change(&self, settings: &str, removed: Vec<String>) {
        self.session.fetcher.dispatch(
            By::Script,
            Action::Read {
                pairs: link::decode(settings),
                removed,
            },
        );
    }

    /// Resolves once the lessons and tables that were named by address have arrived or failed.
    pub fn arrival(&self) -> Option<Promise> {
        self.session.fetcher.arrival()
    }

    #[wasm_bindgen(js_name = setHostTheme)]
    pub fn set_host_theme(&self, is_dark: Option<bool>) {
        self.session.store.screen.host_is_dark.change_to(is_dark);
    }

    /// Does a slice of work, and says whether any is left.
    pub fn hurry(&self) -> bool {
        self.session.store.driver.hurry()
    }

    pub fn print(&self, container: HtmlElement) -> Printed {
        let store = self.session.store;
        let view = mount_to(container, move || view! { <Printout store /> });
        Printed {
            _view: Box::new(view),
        }
    }

    /// Resolves once the result is drawn; with `strictly`, not merely because a change replaced it.
    pub fn finished(&self, strictly: bool) -> Promise {
        self.session.store.driver.wait(if strictly {
            Waiting::ToComplete
        } else {
            Waiting::ToSettle
        })
    }

    #[wasm_bindgen(js_name = isComplete)]
    pub fn is_complete(&self) -> bool {
        self.session.store.driver.latest_status().is_complete
    }

    pub fn result(&self) -> JsValue {
        let store = self.session.store;
        let report = store
            .driver
            .with_run(|run| Report::<Numbers>::of(&store.latest(), run));
        to_js(&report)
    }

    /// A pause that a script's call has run past is over.
    #[wasm_bindgen(js_name = endPause)]
    pub fn end_pause(&self) {
        let store = self.session.store;
        if store.latest().views().paused_at().is_some() {
            store.dispatch(By::Script, Action::Pause(None));
        }
    }

    pub fn predict(&self, x: &[f64]) -> Result<Array, JsError> {
        let values = self.session.store.driver.with_run(|run| run.predict(x));
        let needs_classes = self.session.store.latest().view().needs_classes();
        // An empty list may as well be one of pairs.
        let values = values.or((needs_classes && x.is_empty()).then(Vec::new));
        let values = values.ok_or(JsError::new(match needs_classes {
            true => "This view has two inputs, so predict() takes pairs: [[x, y], ...].",
            false => "This view has no fitted curve over x to predict with.",
        }))?;
        Ok(Numbers::from(Values::from(values)).0)
    }

    /// `places` holds the x and y of each in turn.
    pub fn classify(&self, places: &[f64]) -> Result<Array, JsError> {
        let values = self
            .session
            .store
            .driver
            .with_run(|run| run.classify(places.as_chunks().0));
        let values = values.ok_or(JsError::new(
            "This view has no classifier to take pairs of x and y.",
        ))?;
        Ok(Numbers::from(Values::from(values)).0)
    }

    /// Resolves to a `TableFile`.
    #[wasm_bindgen(js_name = readTable)]
    pub fn read_table(
        &self,
        file: Blob,
        encoding: String,
        request: JsValue,
    ) -> Result<Promise, JsError> {
        let request: Request = serde_wasm_bindgen::from_value(request)?;
        let store = self.session.store;
        let (purpose, surroundings) = (
            store.latest().view().table_purpose(),
            store.site.surroundings(),
        );
        Ok(future_to_promise(async move {
            let sheets = table_file::read(&file, &encoding, purpose, &surroundings).await;
            let selection =
                complete(request.select(&sheets.map_err(JsError::from)?, purpose)).await;
            Ok(TableFile(selection.map_err(JsError::from)?).into())
        }))
    }

    #[wasm_bindgen(js_name = loadData)]
    pub fn load_data(&self, file: TableFile) -> Result<JsValue, JsError> {
        let TableFile(selection) = file;
        let rows = selection.x.len();
        let store = self.session.store;
        let notes = store.load_table(&selection, By::Script)?;
        let workspace = store.latest();
        match workspace.notices() {
            [refusal] if !workspace.view().takes_own() => Err(refusal.clone().into()),
            [refusal @ Notice::TableHasClasses] => Err(refusal.clone().into()),
            _ => Ok(to_js(&LoadedTable { rows, notes })),
        }
    }

    #[wasm_bindgen(js_name = loadLesson)]
    pub fn load_lesson(&self, markdown: &str) -> Result<JsValue, JsError> {
        let own = OwnLesson::read(markdown)?;
        let steps = own.lesson.steps.len();
        let store = self.session.store;
        store.dispatch(
            By::Script,
            Action::OpenLesson(Rc::new(own), Some(Position::default())),
        );
        let notes = store
            .latest()
            .notices()
            .iter()
            .map(ToString::to_string)
            .collect();
        Ok(to_js(&LoadedLesson { steps, notes }))
    }

    pub fn answers(&self) -> String {
        self.session.store.latest().answers_file().1
    }

    pub fn progress(&self) -> JsValue {
        to_js(&self.session.store.latest().progress())
    }

    pub fn score(&self) -> Promise {
        let score = self.session.store.latest().score();
        future_to_promise(async move { Ok(to_js(&complete(score).await)) })
    }

    pub fn resume(&self, state: &str) -> Result<(), JsError> {
        let state = scorm::State::read(state).ok_or(JsError::new(
            "The earlier answers cannot be read. They are damaged, or are from a later version.",
        ))?;
        self.session
            .store
            .dispatch(By::Script, Action::Resume(Rc::new(state)));
        Ok(())
    }

    pub fn link(&self, all_points: bool) -> String {
        let workspace = self.session.store.latest();
        match all_points {
            true => workspace.link_with(usize::MAX),
            false => workspace.link(),
        }
    }

    /// Frees everything but the workspace, from which the element can come back as it was.
    pub fn release(self) -> Kept {
        Kept(Workspace::clone(&self.session.store.latest()))
    }
}
