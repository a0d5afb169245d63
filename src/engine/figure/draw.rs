//! Turns a figure's marks into clipped primitives.

use super::axis::Scale;
use super::beyond::{self, DOWN};
use super::block::Block;
use super::clip;
use super::cloud::Cloud;
use super::frame::Frame;
use super::image;
use super::labels::Labeller;
use super::mark::{Geometry, Heatmap, Ink, Mark, Symbol, Values};
use super::palette::{Colour, Palette};
use super::primitive::{Primitive, Stroke, arrowhead, symbol};
use super::rect::{Point, Rect};
use super::text::{Anchor, LINE_HEIGHT, Text};

/// With more points than this, each is smaller and has no rim.
const FEW_POINTS: usize = 80;
/// With more points than this, each is a small square.
const MOST_SYMBOLS: usize = 1000;
/// What lies exactly on the frame must not seem to leave it.
const SLACK: f64 = 0.01;

pub struct Drawing<'a> {
    frame: &'a Frame,
    palette: Palette,
    primitives: Vec<Primitive>,
    labeller: Labeller,
    /// Words with the points that they may stand beside. They are placed once all else is down.
    unplaced: Vec<(String, Ink, Vec<Point>)>,
    cloud: Option<Cloud>,
}

impl<'a> Drawing<'a> {
    pub fn over(grid: Vec<Primitive>, frame: &'a Frame, palette: Palette) -> Self {
        Self {
            frame,
            palette,
            primitives: grid,
            labeller: Labeller::new(frame.plot),
            unplaced: Vec::new(),
            cloud: None,
        }
    }

    pub fn add(&mut self, mark: &Mark) {
        let plot = self.frame.plot;
        let project = self.frame.projection();
        let points = self.frame.pixels(&mark.x, &mark.y);
        let across = |i: usize| project(mark.x[i], 0.0).0;
        match &mark.geometry {
            Geometry::Line => self.curve(mark, points),
            Geometry::Segments => self.segments(mark, &points),
            Geometry::VerticalRule => {
                self.rule(mark, [(across(0), plot.bottom), (across(0), plot.top)]);
            }
            Geometry::HorizontalRule => {
                let y = project(0.0, mark.y[0]).1;
                self.rule(mark, [(plot.left, y), (plot.right, y)]);
            }
            Geometry::Points(kind, sizes) => self.points(mark, &points, *kind, sizes.as_ref()),
            Geometry::Bars(width) => self.bars(mark, *width),
            Geometry::Polygon => self.fill(mark, points),
            Geometry::Span => {
                let area = Rect::between((across(0), plot.top), (across(1), plot.bottom));
                self.fill(mark, area.corners());
            }
            Geometry::Band(upper) => self.band(mark, points, upper),
            Geometry::Cloud(curves) => {
                self.cloud = Some(Cloud {
                    x: mark.x.clone(),
                    curves: curves.clone(),
                    colour: self.palette.wash(mark.ink),
                    weight: mark.weight,
                });
            }
            Geometry::Heatmap(heatmap) => {
                self.heatmap(heatmap, Rect::between(points[0], points[1]))
            }
            Geometry::Surface(heatmap) => {
                let area = Rect::between(points[0], points[1]);
                self.primitives
                    .splice(..0, image::cropped(heatmap, area, plot, self.palette));
            }
            Geometry::Text => self.text(mark, points[0]),
            Geometry::Hidden => {}
        }
    }

    /// Also says whether a label had to be made smaller or left out.
    pub fn finish(mut self) -> (Vec<Primitive>, Option<Cloud>, bool) {
        let mut lacks_room = false;
        for (words, ink, along) in self.unplaced.iter().rev() {
            let lines = self.labeller.place(words, along, self.palette.ink(*ink));
            let lines = lines.unwrap_or_default();
            // A line that is not on the plot needs no label.
            lacks_room |= lines
                .first()
                .map_or(!along.is_empty(), |line| line.scale < 1.0);
            self.primitives
                .extend(lines.into_iter().map(Primitive::Text));
        }
        (self.primitives, self.cloud, lacks_room)
    }

    fn curve(&mut self, mark: &Mark, points: Vec<Point>) {
        let plot = self.frame.plot;
        let stroke = Stroke::of(mark, self.palette);
        let (points, dives) = beyond::broken_below_range(&self.frame.y, &mark.y, points);
        let dives = dives
            .into_iter()
            .map(|at| arrowhead(at, DOWN, stroke.colour));
        self.primitives.extend(dives);

        let (runs, mut exits) = clip::line(&points, &plot.grown(SLACK));
        let along = if runs.is_empty() {
            let finite: Vec<Point> = points
                .into_iter()
                .filter(|&at| clip::is_finite(at))
                .collect();
            match finite.get(finite.len() / 2) {
                Some(&outside) if !plot.contains(outside) => exits.push(outside),
                Some(&only) if finite.len() == 1 => {
                    let dot = Primitive::Disc(only, stroke.width, stroke.colour);
                    self.primitives.push(dot);
                }
                _ => {}
            }
            exits.iter().map(|&exit| plot.nearest(exit)).collect()
        } else {
            self.trace(runs, stroke)
        };
        self.label_later(mark, along);
        if mark.is_peak_labelled
            && let Some((words, beside)) = beyond::peak(mark, self.frame, &exits)
        {
            self.unplaced.push((words, mark.ink, beside));
        }
        if !mark.id.is_empty() {
            self.arrows(exits, stroke.colour);
        }
    }

    fn arrows(&mut self, outside: Vec<Point>, colour: Colour) {
        for (at, outwards) in beyond::exits(self.frame.plot, outside) {
            self.labeller.cover(Rect::around(at, 8.0, 4.0), 20);
            self.primitives.push(arrowhead(at, outwards, colour));
        }
    }

    fn rule(&mut self, mark: &Mark, ends: [Point; 2]) {
        let (runs, _) = clip::line(&ends, &self.frame.plot.grown(SLACK));
        let along = self.trace(runs, Stroke::of(mark, self.palette));
        self.label_later(mark, along);
    }

    /// Draws the visible runs of a line, and returns evenly spaced points along them.
    fn trace(&mut self, runs: Vec<Vec<Point>>, stroke: Stroke) -> Vec<Point> {
        let mut along = Vec::new();
        for run in runs {
            along.extend(self.labeller.trace(&run));
            self.primitives.push(Primitive::Path(run, stroke));
        }
        along
    }

    fn label_later(&mut self, mark: &Mark, along: Vec<Point>) {
        if !mark.label.is_empty() {
            self.unplaced.push((mark.label.clone(), mark.ink, along));
        }
    }

    fn segments(&mut self, mark: &Mark, points: &[Point]) {
        let stroke = Stroke::of(mark, self.palette);
        for ends in points.chunks_exact(2) {
            if let Some((a, b)) = clip::segment(ends[0], ends[1], &self.frame.plot) {
                self.primitives.push(Primitive::Path(vec![a, b], stroke));
            }
        }
    }

    fn points(&mut self, mark: &Mark, points: &[Point], kind: Symbol, sizes: Option<&Values>) {
        let colour = self.palette.ink(mark.ink).faded(mark.opacity);
        let plot = self.frame.plot.grown(SLACK);
        let is_few = points.len() <= FEW_POINTS;
        let thinning = (FEW_POINTS as f64 / points.len() as f64).min(1.0).powf(0.3);
        let crowding = (plot.width() / 420.0).clamp(0.8, 1.0) * thinning;

        let finite = points.iter().copied().filter(|&at| clip::is_finite(at));
        let outside = finite.clone().filter(|&at| !plot.contains(at)).collect();
        self.arrows(outside, colour);
        if points.len() > MOST_SYMBOLS {
            let visible = finite.filter(|&at| plot.contains(at)).collect();
            let specks = Primitive::Specks(visible, 2.0, colour.faded(crowding.min(0.7)));
            return self.put_under_curves(specks);
        }

        let rim = (is_few && mark.opacity == 1.0).then_some(self.palette.background());
        for (i, &at) in points
            .iter()
            .enumerate()
            .filter(|(_, at)| plot.contains(**at))
        {
            let size = sizes.and_then(|sizes| sizes.get(i)).unwrap_or(&1.0);
            let radius = 4.0 * crowding * mark.weight * size;
            if self.frame.y.is_below_range(mark.y[i]) {
                self.primitives.push(arrowhead(at, DOWN, colour));
            } else if radius > 0.0 && radius.is_finite() {
                let area = Rect::around(at, 2.0 * radius, 2.0 * radius);
                self.labeller.cover(area, if is_few { 4 } else { 1 });
                self.primitives
                    .extend(symbol(kind, at, radius, colour, rim));
            }
        }
    }

    /// Thousands of points would bury the curves.
    fn put_under_curves(&mut self, specks: Primitive) {
        let is_curve =
            |drawn: &_| matches!(drawn, Primitive::Path(_, stroke) if stroke.width > 1.0);
        let first_curve = self.primitives.iter().position(is_curve);
        self.primitives
            .insert(first_curve.unwrap_or(self.primitives.len()), specks);
    }

    fn bars(&mut self, mark: &Mark, width: f64) {
        let project = self.frame.projection();
        let foot = match self.frame.y.scale {
            Scale::Log | Scale::LogWithZero => self.frame.plot.bottom,
            Scale::Linear | Scale::SignedLog(_) => project(0.0, 0.0).1,
        };
        for (&x, &y) in mark.x.iter().zip(&*mark.y).filter(|(_, y)| y.is_finite()) {
            let x = x + mark.shift;
            let right = project(x + width / 2.0, y).0;
            let bar = Rect::between(project(x - width / 2.0, y), (right, foot));
            self.labeller.cover(bar, 1);
            self.fill(mark, bar.corners());
        }
    }

    fn band(&mut self, mark: &Mark, mut lower: Vec<Point>, upper: &Values) {
        for (point, &y) in lower.iter_mut().zip(&*mark.y) {
            // Open at the foot, or the break in the axis would pass for the band's edge.
            if self.frame.y.is_below_range(y) {
                point.1 = self.frame.plot.bottom;
            }
        }
        let upper = self.frame.pixels(&mark.x, upper);
        let edges: Vec<(Point, Point)> = lower.into_iter().zip(upper).collect();
        let is_gap = |&(lower, upper): &_| !clip::is_finite(lower) || !clip::is_finite(upper);
        for run in edges.split(is_gap) {
            let out = run.iter().map(|edge| edge.0);
            let back = run.iter().rev().map(|edge| edge.1);
            self.fill(mark, out.chain(back).collect());
        }
    }

    fn fill(&mut self, mark: &Mark, outline: Vec<Point>) {
        let visible = clip::polygon(outline, &self.frame.plot);
        if visible.len() >= 3 {
            let colour = self.palette.wash(mark.ink).faded(mark.opacity);
            self.primitives.push(Primitive::Polygon(visible, colour));
        }
    }

    fn heatmap(&mut self, heatmap: &Heatmap, area: Rect) {
        if heatmap.columns == 0 || heatmap.cells.len() < heatmap.columns {
            return;
        }
        let colours = heatmap
            .cells
            .iter()
            .map(|&value| self.palette.cell(heatmap, value));
        let mut outline = area.corners();
        outline.push(outline[0]);
        let edge = Stroke::solid(self.palette.ink(Ink::Muted).faded(0.4), 1.0);
        self.primitives
            .push(Primitive::Cells(area, heatmap.columns, colours.collect()));
        self.primitives.push(Primitive::Path(outline, edge));
    }

    fn text(&mut self, mark: &Mark, (x, y): Point) {
        let plot = self.frame.plot;
        if !plot.grown(1.0).contains((x, y)) {
            return;
        }
        let words = Block::new(&mark.label, plot.width());
        let width = words.width();
        let x = x
            .max(plot.left + width / 2.0)
            .min(plot.right + 8.0 - width / 2.0);
        let extra = words.extra_height();
        let y = (y - extra / 2.0).min(plot.bottom - extra).max(plot.top);
        let area = Rect::around((x, y + extra / 2.0), width, LINE_HEIGHT + extra);
        self.labeller.reserve(area);
        let first = Text::new("", (x, y), self.palette.ink(mark.ink), Anchor::Middle);
        self.primitives
            .extend(words.texts(first.strong()).map(Primitive::Text));
    }
}
