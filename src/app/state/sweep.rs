//! A slider that plays by itself.

use super::store::Store;
use crate::browser::now;
use leptos::prelude::*;
use overfit_engine::settings::{AnySetting, Slider};
use overfit_engine::workspace::{Action, By};
use std::time::Duration;

const SWEEP_LASTS_MS: f64 = 9000.0;
const STOP_LASTS_MS: (f64, f64) = (16.0, 700.0);
/// A trained result took a while to come, and stands long enough to be seen.
const TRAINED_STOP_LASTS_MS: f64 = 350.0;
const CHECK_TRAINING_MS: f64 = 40.0;
/// However slow the stops are, a sweep has this many.
const FEWEST_STOPS: usize = 50;
const FEWEST_TRAINED_STOPS: usize = 12;

#[derive(Clone, Copy)]
pub struct Sweep {
    store: Store,
    timer: StoredValue<Option<TimeoutHandle>>,
}

pub fn use_sweep() -> Sweep {
    expect_context()
}

impl Sweep {
    pub fn new(store: Store) -> Self {
        let timer = StoredValue::new(None);
        let sweep = Self { store, timer };
        on_cleanup(move || sweep.cancel_timer());
        sweep
    }

    /// Plays a slider from where it is to its end, or from its start if it is at the end.
    pub fn toggle(self, setting: &'static dyn AnySetting) {
        let was_playing = self.store.screen.sweeping.get_untracked() == Some(setting.key);
        self.store.screen.stop_sweep();
        self.cancel_timer();
        let settings = self.store.latest().view().settings.clone();
        let Some(slider) = Slider::of(setting, &settings).filter(|_| !was_playing) else {
            return;
        };
        let position = slider.position(settings.number(setting.key));
        let next = if position == slider.last_position() {
            slider.first_position
        } else {
            position + 1
        };
        self.store.screen.sweeping.set(Some(setting.key));
        self.go_to(setting, slider, next);
    }

    fn go_to(self, setting: &'static dyn AnySetting, slider: Slider, position: usize) {
        self.store.dispatch(
            By::Sweep,
            Action::Set(vec![setting.at(slider.value(position))]),
        );
        if position >= slider.last_position() || !self.store.driver.is_visible.get_untracked() {
            return self.store.screen.stop_sweep();
        }
        let usual_ms =
            (SWEEP_LASTS_MS / slider.stops.len() as f64).clamp(STOP_LASTS_MS.0, STOP_LASTS_MS.1);
        let trains = self.store.driver.status.get_untracked().training.is_some();
        let (lasts_ms, fewest) = match trains {
            true => (usual_ms.max(TRAINED_STOP_LASTS_MS), FEWEST_TRAINED_STOPS),
            false => (usual_ms, FEWEST_STOPS),
        };
        let start = now();
        // Skips stops, where there are very many or frames are slow, to finish on time.
        let go_on = move || {
            let stride = (((now() - start) / usual_ms) as usize)
                .clamp(1, slider.stops.len().div_ceil(fewest));
            self.go_to(setting, slider, position + stride);
        };
        self.once_trained(trains, Box::new(move || self.after(lasts_ms, go_on)));
    }

    fn once_trained(self, trains: bool, task: Box<dyn FnOnce()>) {
        if trains && self.store.driver.latest_status().is_playing {
            self.after(CHECK_TRAINING_MS, move || self.once_trained(trains, task));
        } else {
            task();
        }
    }

    fn after(self, milliseconds: f64, task: impl FnOnce() + 'static) {
        let unless_stopped = move || {
            if self.store.screen.sweeping.get_untracked().is_some() {
                task();
            }
        };
        let handle =
            set_timeout_with_handle(unless_stopped, Duration::from_millis(milliseconds as u64));
        self.timer.set_value(handle.ok());
    }

    fn cancel_timer(self) {
        if let Some(Some(timer)) = self.timer.try_get_value() {
            timer.clear();
        }
    }
}
