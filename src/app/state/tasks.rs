//! Does an engine's task in slices, between which the page goes on responding.

use crate::browser::{next_task, now};
use leptos::prelude::*;
use leptos::task::spawn_local;
use overfit_engine::job::{Job, Task};

const SLICE_MS: f64 = 12.0;

/// When the current slice began.
pub struct Slices(f64);

impl Slices {
    pub fn new() -> Self {
        Self(now())
    }

    /// Says whether it paused.
    pub async fn pause_if_due(&mut self) -> bool {
        let is_due = now() - self.0 >= SLICE_MS;
        if is_due {
            next_task().await;
            self.0 = now();
        }
        is_due
    }
}

/// `goes_on` is given the progress after each pause. If it says no, there is no result.
async fn complete_while<T: 'static>(task: Task<T>, goes_on: impl Fn(f64) -> bool) -> Option<T> {
    let mut slices = Slices::new();
    while !task.is_done() {
        if slices.pause_if_due().await && !goes_on(task.progress()) {
            return None;
        }
        task.advance();
    }
    slices.pause_if_due().await;
    Some(task.into_result())
}

pub async fn complete<T: 'static>(task: Task<T>) -> T {
    complete_while(task, |_| true)
        .await
        .expect("nothing stops it")
}

pub struct TaskSignals<T: 'static> {
    pub result: RwSignal<Option<T>>,
    /// From 0 to 1.
    pub progress: RwSignal<f64>,
}

impl<T> Clone for TaskSignals<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for TaskSignals<T> {}

/// Starts again when a signal that `make` reads changes, and stops when the component goes.
pub fn use_task<T: Clone + Send + Sync + 'static>(
    make: impl Fn() -> Task<T> + 'static,
) -> TaskSignals<T> {
    let (result, progress) = (RwSignal::new(None), RwSignal::new(0.0));
    Effect::new(move || {
        let task = make();
        result.set(None);
        progress.set(0.0);
        // This goes with the effect's current run.
        let run = StoredValue::new(());
        spawn_local(async move {
            let goes_on = |share| !run.is_disposed() && progress.try_set(share).is_none();
            let outcome = complete_while(task, goes_on).await;
            if !run.is_disposed() {
                result.set(outcome);
            }
        });
    });
    TaskSignals { result, progress }
}
