//! One figure: two axes and the marks between them.

use super::axis::Axis;
use super::mark::{Mark, Series};

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub id: &'static str,
    /// A few words: it is also the figure's tab on a phone.
    pub title: String,
    pub x: Axis,
    pub y: Axis,
    /// Drawn in order.
    pub marks: Vec<Mark>,
    pub content: Content,
    /// The axes are those of the lab's data, so points can be added, dragged and deleted here.
    pub editable: bool,
    /// Shrinks the plot until a unit is as long on one axis as on the other.
    pub equal_units: bool,
    pub pick: Pick,
    /// The key of a choice whose options are offered on the figure. Its title ends in the one chosen.
    pub switch: Option<&'static str>,
    /// Its bars are also written out, in rows that are named by this letter and their x.
    pub row_symbol: Option<&'static str>,
    /// Describes a figure, such as a diagram, whose marks would make no sense one by one.
    pub summary: Option<String>,
}

/// What a figure plots, which decides the settings that its axes follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Data,
    Errors {
        /// What its numbers are. `None` for a share, such as an error rate.
        metric: Option<Metric>,
        /// Where the y axis ends if it is made linear.
        linear_top: f64,
    },
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Metric {
    Rmse,
    Mse,
}

/// The settings that a click or drag on a figure sets from the pointer's x and y.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pick {
    pub x: Option<&'static str>,
    pub y: Option<&'static str>,
}

impl Figure {
    pub fn new(id: &'static str, title: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self {
            id,
            title: title.into(),
            x,
            y,
            marks: Vec::new(),
            content: Content::Other,
            editable: false,
            equal_units: false,
            pick: Pick::default(),
            switch: None,
            row_symbol: None,
            summary: None,
        }
    }

    pub fn with(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub fn of_data(mut self) -> Self {
        self.content = Content::Data;
        self
    }

    pub fn of_errors(self, metric: Option<Metric>) -> Self {
        let top = self.y.range.1;
        self.of_errors_up_to(metric, top)
    }

    /// For a logarithmic axis that reaches far above the errors that matter.
    pub fn of_errors_up_to(mut self, metric: Option<Metric>, linear_top: f64) -> Self {
        self.content = Content::Errors { metric, linear_top };
        self
    }

    pub fn editable(mut self, is_editable: bool) -> Self {
        self.editable = is_editable;
        self
    }

    pub fn equal_units(mut self) -> Self {
        self.equal_units = true;
        self
    }

    pub fn summary(mut self, summary: impl Into<String>) -> Self {
        self.summary = Some(summary.into());
        self
    }

    pub fn pick_x(mut self, key: &'static str) -> Self {
        self.pick.x = Some(key);
        self
    }

    pub fn pick_y(mut self, key: &'static str) -> Self {
        self.pick.y = Some(key);
        self
    }

    pub fn switched_by(mut self, key: &'static str) -> Self {
        self.switch = Some(key);
        self
    }

    pub fn tabulated(mut self, row_symbol: &'static str) -> Self {
        self.row_symbol = Some(row_symbol);
        self
    }

    pub fn series(&self) -> Vec<Series> {
        self.marks.iter().flat_map(Mark::series).collect()
    }
}
