//! Advances the current run a few milliseconds at a time and publishes its scenes. A change
//! replaces the run: stale work is dropped, never queued.

use super::browser::{Undo, keep, media_query, now, soon};
use super::budget::Budget;
use super::host::Local;
use crate::figure::Scene;
use crate::labs::{Memo as RunMemo, Run, Setup, Training};
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry};

const TRAINING_LASTS_MS: f64 = 5000.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub progress: f64,
    pub training: Option<Training>,
    pub is_playing: bool,
    pub is_complete: bool,
}

/// What a script is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    /// The run is drawn in full, paused or replaced.
    Settled,
    /// Some run is complete, even if it had been paused.
    Complete,
}

struct Engine {
    run: Box<dyn Run>,
    memo: RunMemo,
    is_stale: bool,
    is_playing: bool,
    /// False when training should go straight to its end, for someone who asked for less motion.
    is_animated: bool,
    played_ms: f64,
    single_steps: usize,
    is_visible: bool,
    /// Only the callback holding the latest ticket does anything.
    ticket: u32,
    budget: Budget,
    last_published: f64,
    /// The run has changed since its last scene.
    has_moved_on: bool,
    waiters: Vec<(Until, Box<dyn FnOnce()>)>,
}

impl Drop for Engine {
    fn drop(&mut self) {
        for (_, wake) in self.waiters.drain(..) {
            soon(wake);
        }
    }
}

impl Engine {
    fn status(&self) -> Status {
        let (progress, training) = (self.run.progress(), self.run.training());
        let is_training = training.is_some_and(|training| !training.stopped);
        Status {
            progress,
            training,
            is_playing: self.is_playing && is_training,
            is_complete: progress >= 1.0 && !is_training,
        }
    }

    fn is_awaited(&self, until: Until) -> bool {
        self.waiters.iter().any(|(awaited, _)| *awaited == until)
    }

    /// The step that training should have reached by now.
    fn step_due(&self, training: Training) -> usize {
        match self.is_playing {
            _ if self.is_awaited(Until::Complete) => usize::MAX,
            true if !self.waiters.is_empty() || !self.is_animated => usize::MAX,
            // Slow at first, when most happens.
            true => (training.limit as f64 * (self.played_ms / TRAINING_LASTS_MS).powi(2)).ceil() as usize,
            false => self.single_steps,
        }
    }

    fn work(&mut self, start: f64, slice: f64) {
        let share = if self.run.progress() < 1.0 { 0.5 } else { 1.0 };
        while let Some(training) = self.run.training().filter(|training| !training.stopped) {
            if training.step >= self.step_due(training) || now() > start + share * slice {
                break;
            }
            self.run.train();
        }
        while self.run.progress() < 1.0 && now() < start + slice {
            self.run.advance();
        }
    }

    fn has_work(&self) -> bool {
        let is_due = |training: Training| {
            !training.stopped && (self.is_playing || training.step < self.step_due(training))
        };
        self.is_stale || self.run.progress() < 1.0 || self.run.training().is_some_and(is_due)
    }
}

#[derive(Clone, Copy)]
pub struct Driver {
    engine: StoredValue<Engine, LocalStorage>,
    setup: Local<Setup>,
    reduced_motion: RwSignal<bool>,
    /// The very latest scene, for the main figure.
    pub freshest: Local<Rc<Scene>>,
    /// The same, but up to a few frames old while a drag is straining the device.
    pub scene: Local<Rc<Scene>>,
    pub status: RwSignal<Status>,
    pub is_visible: RwSignal<bool>,
}

impl Driver {
    pub fn new(element: &web_sys::Element, setup: Local<Setup>) -> Self {
        let (memo, reduced_motion) = (RunMemo::default(), media_query("(prefers-reduced-motion: reduce)"));
        let engine = Engine {
            run: setup.with_untracked(|setup| setup.start(&memo)),
            memo,
            is_stale: false,
            is_playing: true,
            is_animated: !reduced_motion.get_untracked(),
            played_ms: 0.0,
            single_steps: 0,
            is_visible: false,
            ticket: 0,
            budget: Budget::new(),
            last_published: 0.0,
            has_moved_on: false,
            waiters: Vec::new(),
        };
        let scene = Rc::new(engine.run.scene());
        let driver = Self {
            freshest: RwSignal::new_local(scene.clone()),
            scene: RwSignal::new_local(scene),
            status: RwSignal::new(engine.status()),
            engine: StoredValue::new_local(engine),
            is_visible: RwSignal::new(false),
            setup,
            reduced_motion,
        };
        driver.rest_while_off_screen(element);
        driver
    }

    fn rest_while_off_screen(self, element: &web_sys::Element) {
        let callback = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
            let is_visible = entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting();
            self.is_visible.set(is_visible);
            self.adjust(|engine| engine.is_visible = is_visible);
        });
        if let Ok(observer) = IntersectionObserver::new(callback.as_ref().unchecked_ref()) {
            observer.observe(element);
            keep((Undo(move || observer.disconnect()), callback));
        }
    }

    fn adjust(self, change: impl FnOnce(&mut Engine)) {
        self.engine.update_value(change);
        self.schedule();
    }

    /// The new run starts with the next frame, so that several inputs in one frame cost one start.
    pub fn replace_run(self) {
        self.adjust(|engine| {
            (engine.is_stale, engine.is_playing) = (true, true);
            engine.is_animated = !self.reduced_motion.get_untracked();
            for (_, wake) in engine.waiters.extract_if(.., |(until, _)| *until == Until::Settled) {
                soon(wake);
            }
        });
    }

    pub fn toggle_play(self) {
        let status = self.status.get_untracked();
        if status.training.is_some_and(|training| training.stopped) {
            self.reset();
        }
        self.adjust(|engine| {
            (engine.is_playing, engine.is_animated, engine.single_steps) = (!status.is_playing, true, 0)
        });
    }

    pub fn step(self) {
        self.with_run(|_| ());
        self.adjust(|engine| {
            let reached = engine.run.training().map_or(0, |training| training.step);
            (engine.is_playing, engine.single_steps) = (false, reached.max(engine.single_steps) + 1);
        });
    }

    pub fn reset(self) {
        self.adjust(|engine| {
            (engine.memo, engine.is_stale, engine.is_playing) = (RunMemo::default(), true, false)
        });
    }

    pub fn wait(self, until: Until, wake: impl FnOnce() + 'static) {
        self.adjust(|engine| engine.waiters.push((until, Box::new(wake))));
    }

    /// Reads the run that belongs to the current settings. `None` once the element is gone.
    pub fn with_run<T>(self, read: impl FnOnce(&dyn Run) -> T) -> Option<T> {
        self.engine.try_update_value(|engine| {
            self.freshen(engine);
            read(&*engine.run)
        })
    }

    fn freshen(self, engine: &mut Engine) {
        if std::mem::take(&mut engine.is_stale) {
            engine.run = self.setup.with_untracked(|setup| setup.start(&engine.memo));
            engine.has_moved_on = true;
            (engine.played_ms, engine.single_steps, engine.last_published) = (0.0, 0, 0.0);
        }
    }

    fn schedule(self) {
        self.engine.update_value(|engine| {
            engine.ticket = engine.ticket.wrapping_add(1);
            let ticket = engine.ticket;
            if !engine.waiters.is_empty() {
                soon(move || self.tick(ticket));
            } else if engine.is_visible {
                request_animation_frame(move || self.tick(ticket));
            }
        });
    }

    fn tick(self, ticket: u32) {
        let has_more = self.engine.try_update_value(|engine| {
            if engine.ticket != ticket {
                return false;
            }
            let start = now();
            let slice = engine.budget.slice(start, engine.is_stale);
            self.freshen(engine);
            if engine.is_playing {
                engine.played_ms += (start - engine.budget.last_start).min(50.0);
            }
            engine.has_moved_on |= engine.has_work();
            engine.work(start, slice);

            let (status, has_work) = (engine.status(), engine.has_work());
            let pause = match status.is_playing && !engine.is_animated {
                true => 2000.0,
                false if engine.waiters.is_empty() => 0.0,
                false => 60.0,
            };
            if engine.has_moved_on
                && (!has_work || engine.last_published == 0.0 || start - engine.last_published >= pause)
            {
                (engine.last_published, engine.has_moved_on) = (start, false);
                self.freshest.set(Rc::new(engine.run.scene()));
            }
            let mut is_behind = !Rc::ptr_eq(&self.scene.get_untracked(), &self.freshest.get_untracked());
            if is_behind && (!engine.waiters.is_empty() || engine.budget.allows_refresh(start)) {
                self.scene.set(self.freshest.get_untracked());
                is_behind = false;
            }
            self.status.set(status);
            if !has_work {
                // By the next task the scene is on the canvas.
                for (_, wake) in engine.waiters.drain(..) {
                    soon(wake);
                }
            }
            engine.budget.record(start, now());
            has_work || is_behind
        });
        if has_more == Some(true) {
            self.schedule();
        }
    }
}
