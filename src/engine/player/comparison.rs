//! The figures as they are shown: with the pins' curves beneath the current ones, or side by side.

use super::computed_pins::ComputedPin;
use crate::figure::{Axis, Content, Dash, Figure, Geometry, Ink, Mark};
use crate::labs::common::SIDE_BY_SIDE;
use crate::labs::{Readout, Scene};
use crate::setup::Setup;
use crate::text::capitalised;
use crate::workspace::{Pin, VisibleFigures};

const MOST_CURVES: usize = 8;
/// The terms' colours that are least like those of the fit, its spread and the truth come first.
const PIN_TERMS: [u8; 6] = [4, 0, 1, 5, 7, 3];
/// The ids of the pins' panels. With the current view, they make four.
const PANELS: [&str; 3] = ["pin-1", "pin-2", "pin-3"];

pub struct Comparison<'a> {
    scene: &'a Scene,
    view: &'a Setup,
    computed_pins: Vec<(&'a ComputedPin, Ink)>,
}

impl<'a> Comparison<'a> {
    pub fn new(scene: &'a Scene, computed_pins: &'a [ComputedPin], view: &'a Setup) -> Self {
        let of_lab = computed_pins
            .iter()
            .filter(|computed| computed.pin.setup.lab == view.lab);
        let computed_pins = of_lab.zip(PIN_TERMS.map(Ink::Term)).collect();
        Self {
            scene,
            view,
            computed_pins,
        }
    }

    pub fn is_side_by_side(&self) -> bool {
        self.view.settings.get(&SIDE_BY_SIDE) && !self.computed_pins.is_empty()
    }

    /// The figures on show, in order.
    pub fn ids(&self) -> Vec<&'static str> {
        if !self.is_side_by_side() {
            return self.view.shown_figures(self.scene);
        }
        let pinned = self.panels().map(|(id, ..)| id);
        pinned.chain([self.main().id]).collect()
    }

    /// The first figure on show that follows the controls.
    pub fn leading_id(&self) -> &'static str {
        let is_live = |id: &&str| !PANELS.contains(id);
        self.ids()
            .into_iter()
            .find(is_live)
            .unwrap_or(self.main().id)
    }

    /// The figure that takes the first and largest place: `wanted`, if it is on show.
    pub fn front_id(&self, wanted: Option<&str>) -> &'static str {
        let found = self.ids().into_iter().find(|&id| Some(id) == wanted);
        found.unwrap_or(self.leading_id())
    }

    pub fn is_hidden(&self, id: &str, visible: Option<&VisibleFigures>) -> bool {
        visible.is_some_and(|visible| visible.hides(id, self.leading_id()))
    }

    /// The figures that can be seen, in the order of the screen, where panels keep their places.
    pub fn visible_ids(
        &self,
        wanted: Option<&str>,
        visible: Option<&VisibleFigures>,
    ) -> Vec<&'static str> {
        let mut ids = self.ids();
        let front = self.front_id(wanted);
        if let Some(place) = ids.iter().position(|&id| id == front)
            && !self.is_side_by_side()
        {
            ids[..=place].rotate_right(1);
        }
        ids.retain(|id| !self.is_hidden(id, visible));
        ids
    }

    /// How many of the pins have been computed.
    pub fn pin_count(&self) -> usize {
        self.computed_pins.len()
    }

    /// The pins' values of a readout, each with its pin's name and colour.
    pub fn pinned_readouts(&self, id: &str) -> Vec<Readout> {
        let of_pin = |&(computed, ink): &(&ComputedPin, Ink)| {
            let readout = computed.readouts.iter().find(|readout| readout.id == id)?;
            Some(Readout::new(readout.id, self.name_of(&computed.pin), readout.value).ink(ink))
        };
        self.computed_pins.iter().filter_map(of_pin).collect()
    }

    pub fn title(&self, id: &str) -> Option<String> {
        let name = match self.panels().find(|panel| panel.0 == id) {
            Some((_, computed, _)) => self.name_of(&computed.pin),
            None if self.is_side_by_side() && id == self.main().id => self.current_name(),
            None => return Some(self.scene.figure(id)?.title.clone()),
        };
        Some(capitalised(name))
    }

    pub fn figure(&self, id: &str) -> Option<Figure> {
        if self.is_side_by_side() && self.ids().contains(&id) {
            return self.panel(id);
        }
        let mut figure = self.scene.figure(id)?.clone();
        figure.marks.retain(|mark| !mark.is_switched_off);
        Some(match figure.row_symbol {
            Some(_) => self.with_pinned_bars(figure),
            None => self.with_pinned_curves(figure),
        })
    }

    fn main(&self) -> &Figure {
        &self.scene.figures[0]
    }

    fn panels(&self) -> impl Iterator<Item = (&'static str, &ComputedPin, Ink)> {
        let latest = &self.computed_pins[self.computed_pins.len().saturating_sub(PANELS.len())..];
        PANELS
            .into_iter()
            .zip(latest)
            .map(|(id, &(computed, ink))| (id, computed, ink))
    }

    fn panel(&self, id: &str) -> Option<Figure> {
        let mut figure = match self.panels().find(|panel| panel.0 == id) {
            Some((id, computed, ink)) => {
                let mut figure = computed.figures[0].clone().editable(false);
                figure.id = id;
                let fits = figure.marks.iter_mut().filter(|mark| mark.ink == Ink::Fit);
                fits.for_each(|mark| mark.ink = ink);
                figure
            }
            None => self.main().clone(),
        };
        let all = self.panels().map(|(_, computed, _)| &computed.figures[0]);
        for other in all.chain([self.main()]) {
            share_axes(&mut figure, other);
        }
        // Panels are small, and a key would give each a frame of its own height.
        let keyed = figure
            .marks
            .iter_mut()
            .filter(|mark| mark.geometry != Geometry::Line && mark.geometry != Geometry::Text);
        keyed.for_each(|mark| mark.label.clear());
        figure.title = self.title(id)?;
        Some(figure)
    }

    /// Each pin's version of `figure`, if it has one on the same kind of axes, with its series
    /// named for the pin.
    fn pinned(&self, figure: &Figure) -> Vec<(&Pin, Figure, Ink)> {
        let is_same = |old: &&Figure| old.id == figure.id && has_like_axes(old, figure);
        let version = |(&(computed, ink), number): (&(&'a ComputedPin, Ink), usize)| {
            let mut old = computed.figures.iter().find(is_same)?.clone();
            let name = self.name_of(&computed.pin);
            for mark in old.marks.iter_mut().filter(|mark| !mark.id.is_empty()) {
                mark.id = format!("pin-{number}-{} ({name})", mark.id);
            }
            Some((&computed.pin, old, ink))
        };
        self.computed_pins
            .iter()
            .zip(1..)
            .filter_map(version)
            .collect()
    }

    fn with_pinned_curves(&self, mut figure: Figure) -> Figure {
        let is_main = figure.id == self.main().id;
        for (pin, old, ink) in self.pinned(&figure) {
            share_labels(&mut figure, &old);
            let faded = |mark| as_pinned(mark, ink).weight(0.85).opacity(0.8);
            let mut marks: Vec<Mark> = curves_to_pin(&old).map(faded).collect();
            // A side figure that has not changed would only gain a label with no curve to go with it.
            marks.retain(|old| is_main || figure.marks.iter().all(|mark| mark.y != old.y));
            if let Some(last) = marks.last_mut() {
                last.label = pin.label(self.view);
            }
            figure.marks.splice(..0, marks);
        }
        let levels = self.pinned_levels(&figure);
        figure.with(levels)
    }

    /// A pin of another model has its errors against another setting, so it shows as the level of its held-out error.
    fn pinned_levels(&self, figure: &Figure) -> Vec<Mark> {
        let level = |&(computed, ink): &(&ComputedPin, Ink)| {
            let old = computed.figures.iter().find(|old| old.id == figure.id)?;
            let is_along_other = matches!(old.content, Content::Errors { .. })
                && old.y.label == figure.y.label
                && !has_like_axes(old, figure);
            let is_dot = |mark: &&Mark| {
                mark.ink == Ink::Test
                    && mark.id.is_empty()
                    && matches!(mark.geometry, Geometry::Points(..))
            };
            let error = *old
                .marks
                .iter()
                .find(is_dot)
                .filter(|_| is_along_other)?
                .y
                .first()?;
            Some(
                Mark::horizontal_rule(error, ink)
                    .weight(0.85)
                    .label(self.name_of(&computed.pin)),
            )
        };
        self.computed_pins.iter().filter_map(level).collect()
    }

    /// The pins' bars and the current ones share the width of each place.
    fn with_pinned_bars(&self, mut figure: Figure) -> Figure {
        let mut marks = Vec::new();
        for (pin, old, ink) in self.pinned(&figure) {
            share_axes(&mut figure, &old);
            share_labels(&mut figure, &old);
            marks.extend(
                old.marks
                    .iter()
                    .map(|mark| as_pinned(mark, ink).label(self.name_of(pin))),
            );
        }
        if marks.is_empty() {
            return figure;
        }
        marks.extend(
            figure
                .marks
                .drain(..)
                .map(|mark| mark.label(self.current_name())),
        );
        let count = marks.len() as f64;
        for (place, mark) in marks.iter_mut().enumerate() {
            if let Geometry::Bars(width) = &mut mark.geometry {
                *width /= count;
                mark.shift = *width * (place as f64 - (count - 1.0) / 2.0);
            }
        }
        figure.with(marks)
    }

    fn setups(&self) -> Vec<&Setup> {
        let pinned = self
            .computed_pins
            .iter()
            .map(|(computed, _)| &computed.pin.setup);
        pinned.chain([self.view]).collect()
    }

    fn name_of(&self, pin: &Pin) -> String {
        pin.name_among(&self.setups()).unwrap_or("pinned".into())
    }

    fn current_name(&self) -> String {
        let name = Pin::new(self.view, None).name_among(&self.setups());
        name.map_or("now".into(), |name| {
            name.replace("other points", "these points")
        })
    }
}

fn has_like_axes(figure: &Figure, other: &Figure) -> bool {
    let is_like = |axis: &Axis, other: &Axis| {
        axis.label == other.label || (axis.quantity.is_some() && axis.quantity == other.quantity)
    };
    is_like(&figure.x, &other.x) && is_like(&figure.y, &other.y)
}

/// An axis that also carries the marks of `other` says only what is true of both.
fn share_labels(figure: &mut Figure, other: &Figure) {
    for (axis, other) in [(&mut figure.x, &other.x), (&mut figure.y, &other.y)] {
        if let Some(quantity) = axis.quantity.filter(|_| axis.label != other.label) {
            axis.label = quantity.into();
        }
    }
}

/// Widens `figure` to take in `other`, unless that measures something else.
fn share_axes(figure: &mut Figure, other: &Figure) {
    let widen = |axis: &mut Axis, other: &Axis| {
        axis.range = (
            axis.range.0.min(other.range.0),
            axis.range.1.max(other.range.1),
        );
    };
    if has_like_axes(figure, other) {
        widen(&mut figure.x, &other.x);
        widen(&mut figure.y, &other.y);
    }
}

/// The fitted curves of a figure, or failing that all of its named curves.
fn curves_to_pin(figure: &Figure) -> impl Iterator<Item = &Mark> {
    let is_named_curve = |mark: &&Mark| {
        let is_truth = mark.ink == Ink::Truth && mark.dash == Dash::Dashed;
        matches!(mark.geometry, Geometry::Line) && !mark.id.is_empty() && !is_truth
    };
    let curves = figure.marks.iter().filter(is_named_curve);
    let has_fit = curves.clone().any(|mark| mark.ink == Ink::Fit);
    curves
        .filter(move |mark| !has_fit || mark.ink == Ink::Fit)
        .take(MOST_CURVES)
}

fn as_pinned(mark: &Mark, ink: Ink) -> Mark {
    Mark {
        ink,
        exported_label: None,
        ..mark.clone().label("")
    }
}

pub fn has_curve_to_pin(scene: &Scene) -> bool {
    scene
        .figures
        .iter()
        .flat_map(curves_to_pin)
        .next()
        .is_some()
}
