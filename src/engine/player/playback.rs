//! One run, its pace, and the slices of work that it gets.

use super::budget::Budget;
use super::computed_pins::{ComputedPin, ComputedPins};
use super::forecast::Forecast;
use crate::labs::{Cache, Run, Scene, Training};
use crate::setup::Setup;
use crate::workspace::Pin;
use std::rc::Rc;

const TRAINING_LASTS_MS: f64 = 5000.0;
/// A drag replaces the run at every frame, and an untrained model shows little of what a slider
/// does. So in a drag, training starts this far into its animation.
const HEAD_START_MS: f64 = 1000.0;
const SLOW_STEP_MS: f64 = 1200.0;
const FIRST_SLICE_MS: f64 = 12.0;
/// Work may run this far over if it then ends. That is cheaper than drawing it all but done, and then again.
const OVERRUN_MS: f64 = 3.0;
/// A longer gap between ticks is a pause, and no part of the animation.
const LONGEST_FRAME_MS: f64 = 50.0;
/// How long a picture stands while nobody is watching the run move.
const UNANIMATED_PICTURE_MS: f64 = 2000.0;
const AWAITED_PICTURE_MS: f64 = 60.0;
/// A shorter wait needs no forecast.
const LONG_WAIT_SECONDS: f64 = 10.0;

/// Milliseconds since any fixed moment.
pub type Clock = fn() -> f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// Training plays over a few seconds.
    Animated,
    /// Training goes straight to its end, for someone who asked for less motion.
    Direct,
    /// As `Direct`, and the last picture stays until then, as each stop of a sweep needs.
    Unseen,
}

/// What a script is waiting for.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Waiting {
    Nobody,
    /// For the run to be drawn in full, paused or replaced.
    ToSettle,
    /// For the run to end, even if it is paused.
    ToComplete,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub progress: f64,
    pub training: Option<Training>,
    pub is_playing: bool,
    pub is_complete: bool,
    /// Only where that is long.
    pub seconds_left: Option<u32>,
}

/// What came of one slice of work.
pub struct Tick {
    pub scene: Option<Rc<Scene>>,
    /// Whether this frame has room for more than the main figure.
    pub may_refresh_all: bool,
    pub has_work: bool,
}

pub struct Player {
    clock: Clock,
    setup: Setup,
    /// `None` until it is needed, so that several changes in one frame cost one start.
    run: Option<Box<dyn Run>>,
    cache: Cache,
    computed_pins: ComputedPins,
    budget: Budget,
    forecast: Forecast,
    pace: Pace,
    is_new_lab: bool,
    /// Below 0 during the slow steps. A change of setting starts from 0, and so skips them.
    played_ms: f64,
    /// How far to train, unless training is playing.
    paused_at: Option<usize>,
    /// When this run's latest scene was made.
    last_shown: Option<f64>,
    /// Whether the run has changed since.
    has_moved_on: bool,
}

impl Player {
    /// Does a first slice: a first picture that is already whole spares the page a jump.
    pub fn new(setup: Setup, paused_at: Option<usize>, clock: Clock) -> Self {
        let mut player = Self {
            clock,
            setup,
            run: None,
            cache: Cache::default(),
            computed_pins: ComputedPins::default(),
            budget: Budget::default(),
            forecast: Forecast::default(),
            pace: Pace::Animated,
            is_new_lab: false,
            played_ms: 0.0,
            paused_at,
            last_shown: None,
            has_moved_on: false,
        };
        player.played_ms = player.run().training().map_or(0.0, time_of_step);
        player.work(clock(), FIRST_SLICE_MS, Waiting::Nobody);
        player
    }

    /// Says whether that replaced the run.
    pub fn follow(&mut self, setup: &Setup, pace: Pace) -> bool {
        let earlier = std::mem::replace(&mut self.setup, setup.clone());
        if setup.gives_same_result(&earlier) {
            return false;
        }
        self.run = None;
        if setup.lab != earlier.lab {
            self.cache = Cache::default();
            self.is_new_lab = true;
        }
        if !setup.has_same_training(&earlier) {
            self.paused_at = None;
            self.restart();
            self.pace = pace;
        }
        true
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    pub fn follow_pins(&mut self, mut pins: Vec<Pin>) {
        for pin in &mut pins {
            pin.setup = pin.setup.clone().presented_as(&self.setup);
        }
        let whole_run = self.run.as_deref().filter(|run| run.progress() >= 1.0);
        let at_hand = |pin: &Pin| {
            let is_on_show = |run: &&dyn Run| {
                pin.setup.gives_same_result(&self.setup) && pin.step == unfinished_step(*run)
            };
            whole_run.filter(is_on_show).map(|run| run.scene())
        };
        self.computed_pins.follow(pins, at_hand);
    }

    pub fn computed_pins(&self) -> &[ComputedPin] {
        &self.computed_pins.ready
    }

    /// The run that belongs to the current settings.
    pub fn run(&mut self) -> &mut dyn Run {
        self.has_moved_on |= self.run.is_none();
        &mut **self
            .run
            .get_or_insert_with(|| self.setup.start(&self.cache))
    }

    /// The step that training has reached, unless it is over.
    pub fn unfinished_step(&mut self) -> Option<usize> {
        unfinished_step(self.run())
    }

    pub fn status(&mut self) -> Status {
        let progress = self.run().progress();
        let training = self.run().training();
        let unfinished = training.filter(|training| !training.stopped);
        let is_playing = self.is_playing() && unfinished.is_some();
        let to_train = unfinished
            .filter(|_| is_playing)
            .map_or(0.0, |training| 1.0 - training.share_done());
        let seconds_left = self.forecast.seconds_left(to_train, 1.0 - progress);
        Status {
            progress,
            training,
            is_playing,
            is_complete: progress >= 1.0 && unfinished.is_none(),
            seconds_left: seconds_left
                .filter(|&seconds| seconds >= LONG_WAIT_SECONDS)
                .map(|seconds| seconds as u32),
        }
    }

    /// Training goes on to the step, or starts again if it is past that. With `None` it plays.
    pub fn follow_pause(&mut self, paused_at: Option<usize>) {
        if std::mem::replace(&mut self.paused_at, paused_at) == paused_at {
            return;
        }
        let Some(training) = self.run().training() else {
            return;
        };
        match paused_at {
            Some(step) if step < training.step => {
                self.run = None;
                self.cache = Cache::default();
                self.restart();
            }
            Some(_) => {}
            None => {
                self.pace = Pace::Animated;
                self.played_ms = time_of_step(training);
            }
        }
    }

    /// Whether no frame has been asked for lately, so that waiting for one would be a delay.
    pub fn is_at_rest(&self) -> bool {
        self.budget.is_at_rest((self.clock)())
    }

    pub fn tick(&mut self, waiting: Waiting) -> Tick {
        let start = (self.clock)();
        let gap = start - self.budget.last_start;
        let is_new_run = self.run.is_none();
        if (is_new_run || self.is_new_lab)
            && let Some(training) = self.run().training()
        {
            self.played_ms = self.starting_time(training, start);
        }
        let slice = self
            .budget
            .slice(start, is_new_run, waiting != Waiting::Nobody);
        // A new lab's code is still to be compiled and its figures built: enough for one task.
        let slice = if std::mem::take(&mut self.is_new_lab) {
            0.0
        } else {
            slice
        };
        if self.is_playing() && !is_new_run {
            self.played_ms += gap.min(LONGEST_FRAME_MS);
        }
        self.has_moved_on |= self.is_run_due(waiting);
        self.work(start, slice, waiting);
        let worked = (self.clock)() - start;
        if worked >= slice {
            self.forecast
                .add_full_tick(worked, gap.min(LONGEST_FRAME_MS + worked));
        }

        let is_run_due = self.is_run_due(waiting);
        let is_shown = self.has_moved_on
            && (!is_run_due
                || is_new_run && self.pace != Pace::Unseen
                || self.is_picture_stale(start, waiting));
        let scene = is_shown.then(|| Rc::new(self.run().scene()));
        if is_shown || self.last_shown.is_none() {
            self.last_shown = Some(start);
        }
        self.has_moved_on &= !is_shown;
        let may_refresh_all = waiting != Waiting::Nobody || self.budget.allows_refresh(start);
        self.budget.record(start, (self.clock)());
        Tick {
            scene,
            may_refresh_all,
            has_work: is_run_due || self.computed_pins.has_work(),
        }
    }

    fn is_playing(&self) -> bool {
        self.paused_at.is_none()
    }

    fn restart(&mut self) {
        self.played_ms = 0.0;
        self.last_shown = None;
        self.forecast = Forecast::default();
    }

    /// Whether a change of setting has just sent training back to its start.
    fn is_restarted(&self) -> bool {
        self.is_playing() && self.played_ms == 0.0 && !self.is_new_lab
    }

    /// Where in its animation a new run starts.
    fn starting_time(&self, training: Training, now: f64) -> f64 {
        let is_drag = self.is_restarted() && self.budget.is_drag(now);
        let earliest = match training.slow_steps {
            _ if self.is_new_lab => return time_of_step(training),
            _ if !is_drag => self.played_ms,
            0 => HEAD_START_MS,
            // Such a run is paced only to be watched, and a drag is about its result.
            _ => TRAINING_LASTS_MS,
        };
        // Steps that were kept from the last run are not waited for again.
        earliest.max(time_of_step(training))
    }

    fn is_picture_stale(&mut self, now: f64, waiting: Waiting) -> bool {
        let is_training = self.status().is_playing;
        let stands_for = match waiting {
            _ if is_training && self.pace != Pace::Animated => UNANIMATED_PICTURE_MS,
            Waiting::Nobody => 0.0,
            Waiting::ToSettle | Waiting::ToComplete => AWAITED_PICTURE_MS,
        };
        now - self.last_shown.unwrap_or(now) >= stands_for
    }

    /// The step that training should have reached by now.
    fn step_due(&self, training: Training, waiting: Waiting) -> usize {
        match (self.paused_at, waiting, self.pace) {
            (_, Waiting::ToComplete, _) => usize::MAX,
            (Some(step), ..) => step,
            (None, Waiting::Nobody, Pace::Animated) => step_at(training, self.played_ms),
            (None, ..) => usize::MAX,
        }
    }

    fn is_run_due(&mut self, waiting: Waiting) -> bool {
        let unfinished = self.run().training().filter(|training| !training.stopped);
        let is_due = |training: Training| {
            self.is_playing() || training.step < self.step_due(training, waiting)
        };
        unfinished.is_some_and(is_due) || self.run().progress() < 1.0
    }

    fn work(&mut self, start: f64, slice: f64, waiting: Waiting) {
        let has_other_work = self.run().progress() < 1.0 || self.computed_pins.has_work();
        self.train_until(
            start + if has_other_work { slice / 2.0 } else { slice },
            waiting,
        );
        self.advance_within(start, slice);
        while self.computed_pins.has_work() && (self.clock)() < start + slice {
            self.computed_pins.advance();
        }
    }

    fn train_until(&mut self, deadline: f64, waiting: Waiting) {
        let Some(before) = self.run().training() else {
            return;
        };
        let start = (self.clock)();
        let mut training = before;
        while !training.stopped
            && training.step < self.step_due(training, waiting)
            && (self.clock)() <= deadline
        {
            self.run().train();
            training = self.run().training().unwrap_or(training);
        }
        self.forecast.training.add(
            (self.clock)() - start,
            training.share_done() - before.share_done(),
        );
    }

    fn advance_within(&mut self, tick_start: f64, slice: f64) {
        let before = self.run().progress();
        let clock = self.clock;
        let start = clock();
        let mut progress = before;
        let has_time = |progress: f64| {
            let now = clock();
            let likely_end = start + (now - start) * (1.0 - before) / (progress - before);
            now < tick_start + slice
                || (slice > 0.0 && likely_end < tick_start + slice + OVERRUN_MS)
        };
        while progress < 1.0 && has_time(progress) {
            self.run().advance();
            progress = self.run().progress();
        }
        self.forecast
            .sweeping
            .add((self.clock)() - start, progress - before);
    }
}

/// Slow at first, when most happens.
fn step_at(training: Training, played_ms: f64) -> usize {
    let quick_steps = (training.limit - training.slow_steps) as f64;
    let past_slow = match played_ms < 0.0 {
        true => played_ms / SLOW_STEP_MS,
        false => quick_steps * (played_ms / TRAINING_LASTS_MS).powi(2),
    };
    (training.slow_steps as f64 + past_slow).ceil() as usize
}

/// The inverse of `step_at`, for the step that training has reached.
fn time_of_step(training: Training) -> f64 {
    let quick_steps = (training.limit - training.slow_steps).max(1) as f64;
    match training.step as f64 - training.slow_steps as f64 {
        past_slow if past_slow < 0.0 => past_slow * SLOW_STEP_MS,
        past_slow => TRAINING_LASTS_MS * (past_slow / quick_steps).sqrt(),
    }
}

fn unfinished_step(run: &dyn Run) -> Option<usize> {
    run.training()
        .filter(|training| !training.stopped)
        .map(|training| training.step)
}
