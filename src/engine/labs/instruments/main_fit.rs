//! The fit on show: the chosen model on all the rows.

use crate::data::Dataset;
use crate::figure::{Figure, Mark, Values};
use crate::job::{Job, Task};
use crate::labs::common::{DataPlot, subsample};
use crate::labs::models::{Details, Fitted, View};
use crate::labs::{Context, Download, Scene, Warning};
use overfit_math::polynomial::Points;
use overfit_math::stats::mean_squared_error;
use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

/// Checking a fit for rounding costs several more fits. With more rows, a drag would feel it.
const MOST_ROWS_CHECKED_AT_ONCE: usize = 500;

pub struct MainFit {
    view: Rc<View>,
    pub careful: Task<Box<dyn Fitted>>,
    /// Shown until the careful one is in.
    quick: Option<Box<dyn Fitted>>,
    curve: OnceCell<Values>,
    details: OnceCell<Details>,
    subsampled: Option<Warning>,
}

impl MainFit {
    /// On as many of the rows as both the lab and the model can take. `plot` makes their axes.
    pub fn new(
        context: &Context,
        most_rows: usize,
        plot: impl FnOnce(&Rc<Dataset>) -> DataPlot,
    ) -> Self {
        let most_rows = most_rows.min(context.model.kind.most_rows);
        let (data, subsampled) = subsample(&context.data, most_rows, context.seed());
        let view = Rc::new(View {
            model: context.model.clone(),
            plot: plot(&data),
            points: Rc::new(Points::new(&data.x, &data.y)),
            settings: context.settings.clone(),
        });
        let shown = view.clone();
        let careful = Task::later(move || {
            Task::ready(
                shown
                    .model
                    .estimator()
                    .fit_to_show(&shown.points, &shown.plot.grid),
            )
        });
        // Either is made now, so that its time counts against the frame's share for other work.
        let quick =
            (data.len() > MOST_ROWS_CHECKED_AT_ONCE).then(|| view.model.fit_all(&view.points));
        if quick.is_none() {
            careful.finish();
        }
        let (curve, details) = Default::default();
        Self {
            view,
            careful,
            quick,
            curve,
            details,
            subsampled,
        }
    }

    fn fitted(&self) -> &dyn Fitted {
        match &self.quick {
            Some(quick) if !self.careful.is_done() => &**quick,
            _ => &**self.careful.finish(),
        }
    }

    /// What `make` gives, which is kept once the fit is final.
    fn kept<T: Clone>(&self, cell: &OnceCell<T>, make: impl FnOnce() -> T) -> T {
        if self.careful.is_done() {
            cell.get_or_init(make).clone()
        } else {
            make()
        }
    }

    pub fn values(&self, x: &[f64]) -> Vec<f64> {
        self.fitted().values(x)
    }

    /// On the plot's grid.
    pub fn curve(&self) -> Values {
        self.kept(&self.curve, || self.values(&self.plot.grid).into())
    }

    pub fn details(&self) -> Details {
        self.kept(&self.details, || self.fitted().details(self))
    }

    pub fn rmse_on(&self, data: &Dataset) -> f64 {
        mean_squared_error(&self.values(&data.x), &data.y).sqrt()
    }

    pub fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.careful.finish().values(x))
    }

    pub fn files(&self) -> Vec<Download> {
        self.careful.finish().files(self)
    }

    pub fn mark(&self, label: &str) -> Mark {
        self.plot
            .fit(self.curve(), label)
            .exported_as(self.model.to_string())
    }

    /// The figure `fit`. A subsample cannot be edited, since adding or deleting a point would redraw it.
    pub fn figure(&self, curves: impl IntoIterator<Item = Mark>) -> Figure {
        self.plot
            .figure("fit", "The fit", curves)
            .editable(self.subsampled.is_none())
    }

    /// Adds the data and the fit's warnings to a scene.
    pub fn complete(&self, mut scene: Scene) -> Scene {
        let own = self
            .subsampled
            .iter()
            .cloned()
            .chain(self.fitted().warnings(self));
        scene.warnings.splice(..0, own);
        scene.data = Some(self.plot.data.clone());
        scene
    }
}

impl Deref for MainFit {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}
