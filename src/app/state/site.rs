//! Where the element is: the app's own page, or a guest on someone else's.

use crate::browser::Surroundings;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Site {
    pub is_page: bool,
    surroundings: StoredValue<Surroundings, LocalStorage>,
}

pub fn use_site() -> Site {
    expect_context()
}

impl Site {
    pub fn new(is_page: bool, surroundings: Surroundings) -> Self {
        Self {
            is_page,
            surroundings: StoredValue::new_local(surroundings),
        }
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
            true => super::address::page_url(),
            false => self.surroundings().find_app().await.as_string()?,
        };
        // A frame that was given its HTML directly has no address that anyone could open.
        (address.starts_with("http") || address.starts_with("file:")).then_some(address)
    }
}
