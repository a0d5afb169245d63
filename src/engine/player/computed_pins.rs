//! The figures of pinned views, computed beside the current one.

use crate::figure::Figure;
use crate::labs::{Cache, Readout, Run, Scene};
use crate::workspace::Pin;
use std::rc::Rc;

#[derive(Clone)]
pub struct ComputedPin {
    pub(super) pin: Pin,
    pub(super) figures: Rc<[Figure]>,
    pub(super) readouts: Rc<[Readout]>,
}

/// A pin from a link has only its settings, so its curves must be computed again.
#[derive(Default)]
pub(super) struct ComputedPins {
    pins: Vec<Pin>,
    pub ready: Vec<ComputedPin>,
    under_way: Option<(Pin, Box<dyn Run>)>,
}

impl ComputedPins {
    /// `at_hand` gives the scene of a pin that needs no computing.
    pub fn follow(&mut self, pins: Vec<Pin>, at_hand: impl Fn(&Pin) -> Option<Scene>) {
        self.ready.retain(|computed| pins.contains(&computed.pin));
        self.under_way.take_if(|(pin, _)| !pins.contains(pin));
        self.pins = pins;
        let missing: Vec<Pin> = self.missing().cloned().collect();
        let found = missing
            .into_iter()
            .filter_map(|pin| Some(ComputedPin::new(&at_hand(&pin)?, pin)));
        self.ready.extend(found);
        self.sort();
    }

    pub fn has_work(&self) -> bool {
        self.missing().next().is_some()
    }

    pub fn advance(&mut self) {
        let start = |pin: &Pin| (pin.clone(), pin.setup.start(&Cache::default()));
        let Some((pin, mut run)) = self
            .under_way
            .take()
            .or_else(|| self.missing().next().map(start))
        else {
            return;
        };
        if !run.do_slice(pin.step) {
            self.ready.push(ComputedPin::new(&run.scene(), pin));
            return self.sort();
        }
        self.under_way = Some((pin, run));
    }

    /// A pin's colour follows from its place.
    fn sort(&mut self) {
        let computed = |pin: &Pin| self.ready.iter().find(|computed| computed.pin == *pin);
        self.ready = self.pins.iter().filter_map(computed).cloned().collect();
    }

    fn missing(&self) -> impl Iterator<Item = &Pin> {
        self.pins
            .iter()
            .filter(|&pin| self.ready.iter().all(|computed| computed.pin != *pin))
    }
}

impl ComputedPin {
    fn new(scene: &Scene, pin: Pin) -> Self {
        Self {
            pin,
            figures: scene.figures[..].into(),
            readouts: scene.readouts[..].into(),
        }
    }
}

/// A pin decides its figures, which may hold a million numbers.
impl PartialEq for ComputedPin {
    fn eq(&self, other: &Self) -> bool {
        self.pin == other.pin
    }
}
