//! Gives the engine's player its turns, and publishes what it makes.

use super::shared_signal::SharedSignal;
use super::site::Site;
use super::workspace_signals::WorkspaceSignals;
use crate::browser::{next_task, now, use_media_query};
use js_sys::{Function, Promise};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_intersection_observer::use_intersection_observer;
use overfit_engine::figure::Figure;
use overfit_engine::labs::{Run, Scene};
use overfit_engine::player::{Comparison, ComputedPin, Pace, Player, Status, Waiting};
use overfit_engine::workspace::{By, Workspace};
use std::rc::Rc;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy)]
pub struct Driver {
    workspace: WorkspaceSignals,
    wants_less_motion: Signal<bool>,
    site: Site,
    player: StoredValue<Player, LocalStorage>,
    waiters: StoredValue<Vec<(Waiting, Function)>, LocalStorage>,
    /// Only the turn that holds the latest ticket does anything.
    ticket: StoredValue<u32>,
    computed_pins: SharedSignal<Vec<ComputedPin>>,
    /// The very latest scene, for the main figure.
    pub freshest: SharedSignal<Rc<Scene>>,
    /// The same, but up to a few frames old while a drag is straining the device.
    pub scene: SharedSignal<Rc<Scene>>,
    /// As old as `scene`.
    pub status: SharedSignal<Status>,
    pub is_busy: SharedSignal<bool>,
    pub is_visible: SharedSignal<bool>,
}

pub fn use_driver() -> Driver {
    expect_context()
}

impl Driver {
    /// It rests while the element is off screen.
    pub fn new(workspace: WorkspaceSignals, site: Site) -> Self {
        let first = workspace.live.get_untracked();
        let mut player = Player::new(first.view().clone(), first.views().paused_at(), now);
        player.follow_pins(first.pins().cloned().collect());
        let scene = Rc::new(player.run().scene());
        let status = player.status();
        let driver = Self {
            workspace,
            wants_less_motion: use_media_query("(prefers-reduced-motion: reduce)"),
            site,
            player: StoredValue::new_local(player),
            waiters: StoredValue::new_local(Vec::new()),
            ticket: StoredValue::new(0),
            computed_pins: SharedSignal::new(Vec::new()),
            freshest: SharedSignal::new(scene.clone()),
            scene: SharedSignal::new(scene),
            status: SharedSignal::new(status),
            is_busy: SharedSignal::new(status.progress < 1.0),
            is_visible: SharedSignal::new(false),
        };
        Effect::new(move || {
            driver.wants_less_motion.track();
            driver
                .player
                .write_value()
                .set_pace(driver.pace(By::Person));
        });
        use_intersection_observer(web_sys::Element::from(site.element()), move |entries, _| {
            driver
                .is_visible
                .set(entries.last().is_some_and(|entry| entry.is_intersecting()));
            driver.schedule();
        });
        driver
    }

    /// A figure of `scene` as it is shown, with the curves of its pins.
    pub fn figure(self, scene: &Scene, id: &str) -> Option<Figure> {
        let workspace = self.workspace.live.get_untracked();
        Comparison::new(scene, &self.computed_pins.get(), workspace.view()).figure(id)
    }

    /// Those that no question hides, in the order of the screen.
    pub fn figures(self, scene: &Scene) -> Vec<Figure> {
        let workspace = self.workspace.live.get_untracked();
        let computed_pins = self.computed_pins.get();
        let comparison = Comparison::new(scene, &computed_pins, workspace.view());
        let wanted = workspace.step().figure();
        let ids = comparison.visible_ids(wanted.as_deref(), workspace.visible_figures().as_ref());
        ids.into_iter()
            .filter_map(|id| comparison.figure(id))
            .collect()
    }

    /// As `memo`, for what depends on the pins too.
    pub fn comparison_memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Comparison) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.memo(move |scene| {
            let workspace = self.workspace.settled.get();
            read(&Comparison::new(
                scene,
                &self.computed_pins.get(),
                workspace.view(),
            ))
        })
    }

    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Scene) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.scene.get()))
    }

    /// Reads the run that belongs to the current settings.
    pub fn with_run<T>(self, read: impl FnOnce(&dyn Run) -> T) -> T {
        read(self.player.write_value().run())
    }

    /// Of this moment, unlike `status`.
    pub fn latest_status(self) -> Status {
        self.player.write_value().status()
    }

    /// The step that training has reached, unless it is over.
    pub fn unfinished_step(self) -> Option<usize> {
        self.player.write_value().unfinished_step()
    }

    /// Resolves once what `waiting` names is on the canvas.
    pub fn wait(self, waiting: Waiting) -> Promise {
        let promise =
            Promise::new(&mut |resolve, _| self.waiters.write_value().push((waiting, resolve)));
        self.schedule();
        promise
    }

    /// Does a slice of work here and now, at full speed. Says whether any is left.
    pub fn hurry(self) -> bool {
        self.tick(self.waiting().max(Waiting::ToSettle))
    }

    fn pace(self, by: By) -> Pace {
        match by {
            By::Sweep => Pace::Unseen,
            _ if self.wants_less_motion.get_untracked() => Pace::Direct,
            _ => Pace::Animated,
        }
    }

    pub fn follow(self, workspace: &Workspace, by: By) {
        let mut player = self.player.write_value();
        let is_replaced = player.follow(workspace.view(), self.pace(by));
        player.follow_pause(workspace.views().paused_at());
        player.follow_pins(workspace.pins().cloned().collect());
        drop(player);
        if is_replaced {
            self.wake(Waiting::ToSettle);
        }
        self.schedule();
    }

    fn waiting(self) -> Waiting {
        let waiters = self.waiters.read_value();
        waiters
            .iter()
            .map(|(waiting, _)| *waiting)
            .max()
            .unwrap_or(Waiting::Nobody)
    }

    fn wake(self, up_to: Waiting) {
        let woken: Vec<_> = self
            .waiters
            .write_value()
            .extract_if(.., |(waiting, _)| *waiting <= up_to)
            .collect();
        if woken.is_empty() {
            return;
        }
        spawn_local(async move {
            // A new side figure takes a task of its own to be measured, and is painted after that.
            next_task().await;
            next_task().await;
            for (_, resolve) in woken {
                resolve.call0(&JsValue::NULL).ok();
            }
        });
    }

    fn schedule(self) {
        let ticket = self.new_ticket();
        let is_awaited = self.waiting() != Waiting::Nobody;
        let is_visible = self.is_visible.get_untracked();
        // From rest, whichever of the two comes first does the work.
        if is_awaited || (is_visible && self.player.read_value().is_at_rest()) {
            spawn_local(async move {
                next_task().await;
                self.take_turn(ticket);
            });
        }
        if is_visible && !is_awaited {
            request_animation_frame(move || self.take_turn(ticket));
        }
    }

    fn new_ticket(self) -> u32 {
        let mut ticket = self.ticket.write_value();
        *ticket = ticket.wrapping_add(1);
        *ticket
    }

    fn take_turn(self, ticket: u32) {
        if self.ticket.try_get_value() == Some(ticket) {
            self.new_ticket();
            self.site.guard(|| _ = self.tick(self.waiting()));
        }
    }

    /// Says whether any work is left.
    fn tick(self, waiting: Waiting) -> bool {
        let mut player = self.player.write_value();
        let tick = player.tick(waiting);
        let status = player.status();
        if self.computed_pins.get_untracked() != player.computed_pins() {
            self.computed_pins.set(player.computed_pins().to_vec());
        }
        drop(player);

        if let Some(scene) = tick.scene {
            self.freshest.set(scene);
        }
        let freshest = self.freshest.get_untracked();
        let has_new_scene = !Rc::ptr_eq(&self.scene.get_untracked(), &freshest);
        let is_behind =
            has_new_scene || !self.workspace.is_settled() || self.status.get_untracked() != status;
        if is_behind && tick.may_refresh_all {
            self.workspace.settle();
            self.status.set(status);
            if has_new_scene {
                self.scene.set(freshest);
            }
        }
        self.is_busy.change_to(status.progress < 1.0);
        if !tick.has_work {
            self.wake(Waiting::ToComplete);
        }
        if tick.has_work || (is_behind && !tick.may_refresh_all) {
            self.schedule();
        }
        tick.has_work
    }
}
