//! Where the element is: the app's own page, or a guest on someone else's.

use crate::browser::{Surroundings, to_js};
use leptos::prelude::*;
use overfit_engine::report::{AnswerReport, SettingsReport};
use overfit_engine::workspace::{By, Outcome, Workspace};
use serde::Serialize;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement};

#[derive(Clone, Copy)]
pub struct Site {
    pub is_page: bool,
    element: StoredValue<HtmlElement, LocalStorage>,
    surroundings: StoredValue<Surroundings, LocalStorage>,
}

pub fn use_site() -> Site {
    expect_context()
}

impl Site {
    pub fn new(element: HtmlElement, surroundings: Surroundings) -> Self {
        Self {
            is_page: element.has_attribute("data-page"),
            element: StoredValue::new_local(element),
            surroundings: StoredValue::new_local(surroundings),
        }
    }

    pub fn element(self) -> HtmlElement {
        self.element.get_value()
    }

    pub fn surroundings(self) -> Surroundings {
        self.surroundings.get_value()
    }

    /// For work that may run out of memory. That is a trap, which no panic hook hears of.
    pub fn guard(self, mut work: impl FnMut()) {
        self.surroundings().guard(&mut work);
    }

    /// The address that opens a link. A guest has one only if the full app is beside its script.
    pub async fn app_address(self) -> Option<String> {
        let address = match self.is_page {
            true => self.surroundings().page_address(),
            false => self.surroundings().find_app().await.as_string()?,
        };
        // A frame that was given its HTML directly has no address that anyone could open.
        (address.starts_with("http") || address.starts_with("file:")).then_some(address)
    }

    /// Fires `answer` when a person has answered, and `change` when they have changed a setting or the data.
    pub fn announce(self, before: &Workspace, after: &Workspace, by: By, outcome: &Outcome) {
        let element = self.element();
        if let Some(answer) = outcome.attempt.as_deref().and_then(AnswerReport::of) {
            fire(&element, "answer", &answer);
        }
        let (earlier, view) = (before.view(), after.view());
        let is_same = view.gives_same_result(earlier)
            && view.settings.changes().eq(earlier.settings.changes());
        if by != By::Script && !is_same {
            fire(&element, "change", &SettingsReport::of(view));
        }
    }
}

fn fire(element: &HtmlElement, name: &str, detail: &impl Serialize) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_detail(&to_js(detail));
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        element.dispatch_event(&event).ok();
    }
}
