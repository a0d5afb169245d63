//! Helpers for the native tests.

use crate::data::Dataset;
use crate::figure::Series;
use crate::labs::{Cache, LABS, Lab, Run, Scene, Verdict};
use crate::lesson::Lesson;
use crate::settings::{Change, link};
use crate::setup::Setup;
pub use overfit_testing::{Tolerance, assert_close, fixture, numbers};
use std::any::Any;
use std::rc::Rc;

/// `LAB=ridge,risk cargo test` narrows the tests that walk the list to some labs.
pub fn labs() -> impl Iterator<Item = &'static Lab> {
    let wanted = std::env::var("LAB").ok();
    let is_wanted = move |lab: &&Lab| {
        wanted
            .as_ref()
            .is_none_or(|ids| ids.split(',').any(|id| id == lab.id))
    };
    LABS.iter().copied().filter(is_wanted)
}

/// The view that a link opens, which must need no mending.
#[track_caller]
pub fn setup(fragment: &str) -> Setup {
    let mut pairs = link::decode(fragment);
    pairs.retain(|(key, _)| key != "v");
    let (setup, notices) = Setup::from_pairs(&pairs, None);
    assert_eq!(notices, [], "{fragment}");
    setup
}

/// The view that goes with the answer to the lesson step with this title.
#[track_caller]
pub fn step_setup(lab: &str, title: &str, seed: u32) -> Setup {
    let mut setup = setup(&format!("lab={lab}&seed={seed}"));
    let lesson = Lesson::built_in(setup.lab.id);
    let step = lesson.steps.iter().find(|step| step.title == title);
    assert_eq!(
        setup.read_settings(&step.expect("no step has this title").set),
        []
    );
    setup
}

/// Does one slice of whatever work is left, and says whether there was any.
pub fn work(run: &mut dyn Run) -> bool {
    let is_training = run.training().is_some_and(|training| !training.stopped);
    if is_training {
        run.train();
    }
    let is_sweeping = run.progress() < 1.0;
    if is_sweeping {
        run.advance();
    }
    is_training || is_sweeping
}

pub fn finish(setup: &Setup) -> Box<dyn Run> {
    finish_with(setup, &Cache::default())
}

/// Sharing a cache makes a walk along a slider as cheap as it is in the app.
pub fn finish_with(setup: &Setup, cache: &Cache) -> Box<dyn Run> {
    let mut run = setup.start(cache);
    while work(&mut *run) {}
    run
}

/// A link's run once training has stopped, without waiting for any sweep.
#[track_caller]
pub fn trained(fragment: &str) -> Box<dyn Run> {
    let mut run = setup(fragment).start(&Cache::default());
    while run.training().is_some_and(|training| !training.stopped) {
        run.train();
    }
    run
}

/// The final scene of a link.
#[track_caller]
pub fn scene(fragment: &str) -> Scene {
    finish(&setup(fragment)).scene()
}

/// The final scene of the lesson step with this title.
#[track_caller]
pub fn step_scene(lab: &str, title: &str, seed: u32) -> Scene {
    finish(&step_setup(lab, title, seed)).scene()
}

impl Setup {
    pub fn with(&self, changes: impl IntoIterator<Item = Change>) -> Self {
        let mut changed = self.clone();
        changed.apply(changes);
        changed
    }

    pub fn with_own(&self, data: Dataset) -> Self {
        let mut changed = self.clone();
        changed.show_own(Rc::new(data));
        changed
    }
}

impl Scene {
    #[track_caller]
    pub fn readout(&self, id: &str) -> f64 {
        let readout = self.readouts.iter().find(|readout| readout.id == id);
        readout.expect("no such readout").value
    }

    #[track_caller]
    pub fn series(&self, figure: &str, id: &str) -> Series {
        let all = self.figure(figure).expect("no such figure").series();
        all.into_iter()
            .find(|series| series.id == id)
            .expect("no such series")
    }

    /// The verdict as the lab's own enum.
    #[track_caller]
    pub fn verdict_as<V: Verdict>(&self) -> &V {
        let verdict: &dyn Any = &*self.verdict;
        verdict
            .downcast_ref()
            .unwrap_or_else(|| panic!("the verdict is {:?}", self.verdict))
    }
}
