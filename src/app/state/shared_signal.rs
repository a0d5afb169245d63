//! A signal for state that outlives its readers.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};

/// Leptos keeps a dropped reader on a signal's list for as long as the signal lives, even through
/// writes (reactive_graph 0.2.16). Here a reader leaves the list when it is dropped, so that a long
/// lecture does not grow slower. Memos have the same fault, so a memo belongs to the component that reads it.
pub struct SharedSignal<T>(RwSignal<T, LocalStorage>);

impl<T> Clone for SharedSignal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for SharedSignal<T> {}

impl<T: Clone + 'static> SharedSignal<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new_local(value))
    }

    pub fn get(self) -> T {
        if let Some(reader) = Observer::get() {
            let source = self.0.to_any_source();
            on_cleanup(move || source.remove_subscriber(&reader));
        }
        self.0.get()
    }

    pub fn get_untracked(self) -> T {
        self.0.get_untracked()
    }

    /// Does nothing once the element has gone.
    pub fn set(self, value: T) {
        self.0.try_set(value);
    }

    pub fn is_disposed(self) -> bool {
        self.0.is_disposed()
    }
}

impl<T: Clone + PartialEq + 'static> SharedSignal<T> {
    /// Wakes the readers only if the value is new.
    pub fn change_to(self, value: T) {
        self.0.try_maybe_update(|held| {
            let is_new = *held != value;
            *held = value;
            (is_new, ())
        });
    }
}
