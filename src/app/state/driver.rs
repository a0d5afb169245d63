//! Gives the engine's player its turns, and publishes what it makes.

use super::site::Site;
use super::store::{By, Store};
use crate::browser::{next_task, now};
use js_sys::{Function, Promise};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_intersection_observer::use_intersection_observer;
use leptos_use_media_query::use_media_query;
use overfit_engine::figure::Figure;
use overfit_engine::labs::{Run, Scene};
use overfit_engine::player::{Comparison, Ghost, Pace, Player, Status, Waiting};
use overfit_engine::workspace::{Pin, Workspace};
use std::rc::Rc;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy)]
pub struct Driver {
    store: Store,
    site: Site,
    player: StoredValue<Player, LocalStorage>,
    waiters: StoredValue<Vec<(Waiting, Function)>, LocalStorage>,
    /// Only the turn that holds the latest ticket does anything.
    ticket: StoredValue<u32>,
    ghosts: RwSignal<Vec<Ghost>, LocalStorage>,
    /// The very latest scene, for the main figure.
    pub freshest: RwSignal<Rc<Scene>, LocalStorage>,
    /// The same, but up to a few frames old while a drag is straining the device.
    pub scene: RwSignal<Rc<Scene>, LocalStorage>,
    /// As old as `scene`.
    pub status: RwSignal<Status>,
    pub is_busy: RwSignal<bool>,
    pub is_visible: RwSignal<bool>,
}

pub fn use_driver() -> Driver {
    expect_context()
}

impl Driver {
    /// It rests while `element` is off screen.
    pub fn new(store: Store, site: Site, element: &web_sys::Element) -> Self {
        let wants_less_motion = use_media_query("(prefers-reduced-motion: reduce)");
        let pace = move |by| match by {
            By::Sweep => Pace::Unseen,
            _ if wants_less_motion.get_untracked() => Pace::Direct,
            _ => Pace::Animated,
        };
        let mut player = Player::new(store.peek(|workspace| workspace.view().clone()), now);
        player.follow_pins(store.peek(pins));
        let scene = Rc::new(player.run().scene());
        let status = player.status();
        let driver = Self {
            store,
            site,
            player: StoredValue::new_local(player),
            waiters: StoredValue::new_local(Vec::new()),
            ticket: StoredValue::new(0),
            ghosts: RwSignal::new_local(Vec::new()),
            freshest: RwSignal::new_local(scene.clone()),
            scene: RwSignal::new_local(scene),
            status: RwSignal::new(status),
            is_busy: RwSignal::new(status.progress < 1.0),
            is_visible: RwSignal::new(false),
        };
        Effect::new(move || {
            wants_less_motion.track();
            driver.player.write_value().set_pace(pace(By::Person));
        });
        store.listen(move |dispatched| site.guard(|| driver.follow(pace(dispatched.by))));
        store.shed_readers(driver.ghosts);
        store.shed_readers(driver.freshest);
        store.shed_readers(driver.scene);
        store.shed_readers(driver.status);
        store.shed_readers(driver.is_visible);
        use_intersection_observer(element.clone(), move |entries, _| {
            driver
                .is_visible
                .set(entries.last().is_some_and(|entry| entry.is_intersecting()));
            driver.schedule();
        });
        driver
    }

    /// A figure of `scene` as it is shown, with the ghosts of its pins.
    pub fn figure(self, scene: &Scene, id: &str) -> Option<Figure> {
        self.store.peek(|workspace| {
            Comparison::new(scene, &self.ghosts.read(), workspace.view()).figure(id)
        })
    }

    /// All that `veil` leaves on show, in the order of the screen.
    pub fn figures(self, scene: &Scene, veil: Option<&[String]>) -> Vec<Figure> {
        self.store.peek(|workspace| {
            let ghosts = self.ghosts.read();
            let comparison = Comparison::new(scene, &ghosts, workspace.view());
            let ids = comparison.visible_ids(workspace.steps_figure().as_deref(), veil);
            ids.into_iter()
                .filter_map(|id| comparison.figure(id))
                .collect()
        })
    }

    /// As `memo`, for what depends on the pins too.
    pub fn comparison_memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Comparison) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.memo(move |scene| {
            self.store.with(|workspace| {
                read(&Comparison::new(
                    scene,
                    &self.ghosts.read(),
                    workspace.view(),
                ))
            })
        })
    }

    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Scene) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.scene.read()))
    }

    /// Reads the run that belongs to the current settings.
    pub fn with_run<T>(self, read: impl FnOnce(&dyn Run) -> T) -> T {
        read(self.player.write_value().run())
    }

    /// Plays, pauses, steps or resets.
    pub fn command<T>(self, command: fn(&mut Player) -> T) -> T {
        let outcome = command(&mut self.player.write_value());
        self.schedule();
        outcome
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

    fn follow(self, pace: Pace) {
        let mut player = self.player.write_value();
        let is_replaced = self
            .store
            .peek(|workspace| player.follow(workspace.view(), pace));
        player.follow_pins(self.store.peek(pins));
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
        if *self.ghosts.read_untracked() != player.ghosts() {
            self.ghosts.set(player.ghosts().to_vec());
        }
        drop(player);

        if let Some(scene) = tick.scene {
            self.freshest.set(scene);
        }
        let freshest = self.freshest.get_untracked();
        let has_new_scene = !Rc::ptr_eq(&self.scene.read_untracked(), &freshest);
        let is_behind =
            has_new_scene || self.store.is_behind() || self.status.get_untracked() != status;
        if is_behind && tick.may_refresh_all {
            self.store.catch_up();
            self.status.set(status);
            if has_new_scene {
                self.scene.set(freshest);
            }
        }
        self.is_busy.set(status.progress < 1.0);
        if !tick.has_work {
            self.wake(Waiting::ToComplete);
        }
        if tick.has_work || (is_behind && !tick.may_refresh_all) {
            self.schedule();
        }
        tick.has_work
    }
}

fn pins(workspace: &Workspace) -> Vec<Pin> {
    workspace.pins().cloned().collect()
}
