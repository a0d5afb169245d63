//! The things a figure is made of, in data units. A non-finite value is a gap.

use std::borrow::Cow;
use std::rc::Rc;

pub type Values = Rc<[f64]>;

/// What a colour means. Each means the same in every lab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// Observed points, and text.
    Data,
    /// The fitted model.
    Fit,
    /// Other fits it might have been: resamples, repeats, their band.
    Spread,
    /// The function behind the data. Lines are dashed.
    Truth,
    /// Error on the training data.
    Train,
    /// Held-out, unseen or test data, and the error on it.
    Test,
    /// A closed-form answer or second model to compare with. Lines are dotted.
    Reference,
    /// The one item singled out.
    Highlight,
    /// Guides and scaffolding.
    Muted,
    /// One of several like parts, such as basis terms or folds. Eight colours, then they repeat.
    Term(u8),
    /// The points of class 0 or class 1, which differ in shape too.
    Class(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dash {
    Solid,
    Dashed,
    Dotted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Dot,
    Ring,
    Diamond,
    Cross,
    Triangle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ramp {
    /// From the background to `Ink::Fit`.
    Sequential,
    /// From `Ink::Test` through the background to `Ink::Fit`; give it a range centred on zero.
    Diverging,
    /// From a tint of class 0 through the background to a tint of class 1.
    Classes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heatmap {
    pub columns: usize,
    /// Row-major, top row first. A non-finite cell is grey.
    pub cells: Values,
    /// The values at the two ends of the ramp.
    pub range: (f64, f64),
    pub ramp: Ramp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    Line,
    /// With a size for each point, relative to the usual one, if they differ.
    Points(Symbol, Option<Values>),
    /// From zero, or from the foot of a logarithmic axis. The width is in x units.
    Bars(f64),
    /// Joins points 0 and 1, 2 and 3, and so on.
    Segments,
    Polygon,
    /// Fills from the mark's y up to these values.
    Band(Values),
    /// Many curves over the mark's x.
    Cloud(Vec<Values>),
    /// Fills the box whose corners are the mark's two points.
    Heatmap(Heatmap),
    /// As a heat map, but one smooth image, which lies under all else.
    Surface(Heatmap),
    VerticalRule,
    HorizontalRule,
    /// Shades the whole height between the mark's two x.
    Span,
    /// The label, centred on the mark's one point.
    Text,
    /// Reported in results and exports, but not drawn.
    Hidden,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The series id in results and exports. Empty for a mark that is only a visual aid.
    pub id: String,
    /// Written beside a line or rule, and in the key above the plot for other marks.
    pub label: String,
    pub geometry: Geometry,
    pub x: Values,
    pub y: Values,
    pub ink: Ink,
    pub dash: Dash,
    /// Multiplies the usual line width or symbol size.
    pub weight: f64,
    pub opacity: f64,
    pub is_peak_labelled: bool,
    /// The label in a saved picture, which has no sliders beside it.
    pub exported_label: Option<String>,
    /// Names for the x and y of its series, if they are not those of the figure's axes.
    pub headings: Option<[&'static str; 2]>,
    /// A person has hidden it, so only `result()` still has its series.
    pub is_switched_off: bool,
    /// How many of its points are drawn, if not all. Its series keeps the rest.
    pub drawn: Option<usize>,
    /// A line whose x increase is drawn through this point too. Its series lacks it.
    pub via: Option<(f64, f64)>,
    /// How far to the right of their x bars are drawn, to make room for others.
    pub shift: f64,
}

/// Numbers behind the drawing, before clipping.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub id: String,
    pub x: Values,
    pub y: Values,
}

impl Mark {
    fn new(
        id: &str,
        geometry: Geometry,
        x: impl Into<Values>,
        y: impl Into<Values>,
        ink: Ink,
    ) -> Self {
        let dash = match ink {
            Ink::Truth => Dash::Dashed,
            Ink::Reference => Dash::Dotted,
            _ => Dash::Solid,
        };
        Self {
            id: id.into(),
            label: String::new(),
            geometry,
            x: x.into(),
            y: y.into(),
            ink,
            dash,
            weight: 1.0,
            opacity: 1.0,
            is_peak_labelled: false,
            exported_label: None,
            headings: None,
            is_switched_off: false,
            drawn: None,
            via: None,
            shift: 0.0,
        }
    }

    pub fn line(id: &str, x: impl Into<Values>, y: impl Into<Values>, ink: Ink) -> Self {
        // Training and test curves must differ by more than colour.
        let line = Self::new(id, Geometry::Line, x, y, ink);
        if ink == Ink::Train {
            line.dash(Dash::Dashed)
        } else {
            line
        }
    }

    pub fn points(id: &str, x: impl Into<Values>, y: impl Into<Values>, ink: Ink) -> Self {
        let symbol = match ink {
            Ink::Test => Symbol::Diamond,
            Ink::Class(true) => Symbol::Triangle,
            _ => Symbol::Dot,
        };
        Self::new(id, Geometry::Points(symbol, None), x, y, ink)
    }

    pub fn bars(
        id: &str,
        x: impl Into<Values>,
        y: impl Into<Values>,
        width: f64,
        ink: Ink,
    ) -> Self {
        Self::new(id, Geometry::Bars(width), x, y, ink)
    }

    /// Each item is a pair of (x, y) ends.
    pub fn segments(ends: impl IntoIterator<Item = [(f64, f64); 2]>, ink: Ink) -> Self {
        let (x, y): (Vec<f64>, Vec<f64>) = ends.into_iter().flatten().unzip();
        Self::new("", Geometry::Segments, x, y, ink).weight(0.55)
    }

    pub fn polygon(x: impl Into<Values>, y: impl Into<Values>, ink: Ink) -> Self {
        Self::new("", Geometry::Polygon, x, y, ink).opacity(0.15)
    }

    /// Reports the series `<prefix>lower` and `<prefix>upper`.
    pub fn band(
        prefix: &str,
        x: impl Into<Values>,
        lower: impl Into<Values>,
        upper: impl Into<Values>,
        ink: Ink,
    ) -> Self {
        Self::new(prefix, Geometry::Band(upper.into()), x, lower, ink).opacity(0.13)
    }

    /// Reports the series `<id>-0`, `<id>-1`, ... A figure takes one cloud, of up to 2,000 curves.
    pub fn cloud(id: &str, x: impl Into<Values>, curves: Vec<Values>, ink: Ink) -> Self {
        Self::new(id, Geometry::Cloud(curves), x, [], ink)
    }

    /// Reports each row as a series `<id>-<row>`, with the column number as x. A label adds a
    /// colour scale to the key.
    pub fn heatmap(id: &str, x: (f64, f64), y: (f64, f64), heatmap: Heatmap) -> Self {
        Self::new(
            id,
            Geometry::Heatmap(heatmap),
            [x.0, x.1],
            [y.0, y.1],
            Ink::Fit,
        )
        .headed("Column", "Value")
    }

    /// Reports its rows as a heat map does.
    pub fn surface(id: &str, x: (f64, f64), y: (f64, f64), heatmap: Heatmap) -> Self {
        Self::new(
            id,
            Geometry::Surface(heatmap),
            [x.0, x.1],
            [y.0, y.1],
            Ink::Fit,
        )
        .headed("Column", "Value")
    }

    pub fn vertical_rule(x: f64, ink: Ink) -> Self {
        Self::new("", Geometry::VerticalRule, [x], [], ink).weight(0.55)
    }

    pub fn horizontal_rule(y: f64, ink: Ink) -> Self {
        Self::new("", Geometry::HorizontalRule, [], [y], ink).weight(0.55)
    }

    pub fn span(from: f64, to: f64, ink: Ink) -> Self {
        Self::new("", Geometry::Span, [from, to], [], ink).opacity(0.1)
    }

    pub fn text(x: f64, y: f64, text: impl Into<String>, ink: Ink) -> Self {
        Self::new("", Geometry::Text, [x], [y], ink).label(text)
    }

    pub fn hidden(id: &str, x: impl Into<Values>, y: impl Into<Values>) -> Self {
        Self::new(id, Geometry::Hidden, x, y, Ink::Muted)
    }

    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.label = label.into();
        self
    }

    pub fn dash(mut self, dash: Dash) -> Self {
        self.dash = dash;
        self
    }

    pub fn weight(mut self, weight: f64) -> Self {
        self.weight = weight;
        self
    }

    pub fn opacity(mut self, opacity: f64) -> Self {
        self.opacity = opacity;
        self
    }

    /// Where a line rises above the plot, writes its greatest value beside the cut. The axis can
    /// then be chosen for the rest of the line.
    pub fn peak_labelled(mut self) -> Self {
        self.is_peak_labelled = true;
        self
    }

    pub fn exported_as(mut self, label: String) -> Self {
        self.exported_label = Some(label);
        self
    }

    pub fn headed(mut self, x: &'static str, y: &'static str) -> Self {
        self.headings = Some([x, y]);
        self
    }

    pub fn switched_off(mut self) -> Self {
        self.geometry = Geometry::Hidden;
        self.is_switched_off = true;
        self
    }

    pub fn drawn_up_to(mut self, count: usize) -> Self {
        self.drawn = (count < self.x.len()).then_some(count);
        self
    }

    pub(super) fn as_drawn(&self) -> Cow<'_, Self> {
        if self.drawn.is_none() && self.via.is_none() {
            return Cow::Borrowed(self);
        }
        let count = self.drawn.unwrap_or(self.x.len());
        let (mut x, mut y) = (self.x[..count].to_vec(), self.y[..count].to_vec());
        if let Some(via) = self.via {
            let place = x.partition_point(|&x| x < via.0);
            x.insert(place, via.0);
            y.insert(place, via.1);
        }
        Cow::Owned(Self {
            x: x.into(),
            y: y.into(),
            ..self.clone()
        })
    }

    /// The same mark with each height changed.
    pub fn map_y(&mut self, change: fn(f64) -> f64) {
        let changed = |values: &Values| values.iter().map(|&value| change(value)).collect();
        self.y = changed(&self.y);
        self.via = self.via.map(|(x, y)| (x, change(y)));
        if let Geometry::Band(upper) = &mut self.geometry {
            *upper = changed(upper);
        }
    }

    pub fn symbol(mut self, symbol: Symbol) -> Self {
        if let Geometry::Points(current, _) = &mut self.geometry {
            *current = symbol;
        }
        self
    }

    pub fn sizes(mut self, sizes: impl Into<Values>) -> Self {
        if let Geometry::Points(_, current) = &mut self.geometry {
            *current = Some(sizes.into());
        }
        self
    }

    pub fn series(&self) -> Vec<Series> {
        let over_x = |id: String, y: &Values| Series {
            id,
            x: self.x.clone(),
            y: y.clone(),
        };
        let id = &self.id;
        match &self.geometry {
            Geometry::Band(upper) => {
                vec![
                    over_x(format!("{id}lower"), &self.y),
                    over_x(format!("{id}upper"), upper),
                ]
            }
            _ if id.is_empty() => Vec::new(),
            Geometry::Cloud(curves) => curves
                .iter()
                .enumerate()
                .map(|(k, y)| over_x(format!("{id}-{k}"), y))
                .collect(),
            Geometry::Heatmap(Heatmap { columns, cells, .. })
            | Geometry::Surface(Heatmap { columns, cells, .. }) => {
                let x: Values = (0..*columns).map(|column| column as f64).collect();
                let rows = cells.chunks((*columns).max(1)).enumerate();
                rows.map(|(k, row)| Series {
                    id: format!("{id}-{k}"),
                    x: x.clone(),
                    y: row.into(),
                })
                .collect()
            }
            _ => vec![over_x(id.clone(), &self.y)],
        }
    }
}
