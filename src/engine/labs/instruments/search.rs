//! Scores many models of one kind, so that a fit can be judged against the best on offer. It depends on
//! no slider, so it is done once for a data set.

use super::balance::{NEGLIGIBLE, Scored};
use super::scores::{Checks, Member, Scores};
use super::sweep::Sweep;
use crate::job::{Job, Step, Task};
use crate::labs::Context;
use crate::labs::models::Path;
use overfit_math::stats::extent;
use std::rc::Rc;

/// The search ends once no model could lower the error by more than this ratio.
const WORTH_FINDING: f64 = 1.03;

type Rivals = Vec<Scored<Member>>;

pub struct Search {
    /// Along the main setting, with the others at their defaults.
    pub first: Rc<Scores>,
    /// Those, and the same path at other values of a second setting.
    pub rivals: Rc<Task<Rivals>>,
}

impl Search {
    /// `main` is along the model's main setting.
    pub fn new(context: &Context, checks: &Checks, main: &Sweep) -> Self {
        let first = Scores::along(context, checks, &context.model.usual(), main);
        let rivals = context.cache.reuse(first.clone(), |first| {
            let first = first.clone();
            Task::waiting_for(first.clone()).then(0.0, move |()| search_on(&first))
        });
        Self { first, rivals }
    }
}

fn search_on(first: &Scores) -> Task<Rivals> {
    let mut rivals = first.as_rivals(true);
    let checks = Checks::on(&first.checks.points);
    let Path { last, key, places } = &*first.path;
    let paths = last.kind.search.iter().flat_map(|search| {
        let affordable = (search.most_rows_visited / checks.points.len()).saturating_sub(1);
        let path = |&value: &f64| Path::new(&last.with(search.key, value), key, places.clone());
        search.values.iter().take(affordable).map(path)
    });
    let passes = Vec::from_iter(paths.map(|path| Scores::new(&checks, path)));

    // No model's held-out error is below its training error. With ample rows, the first path reaches that floor.
    let (floor, flat) = extent(rivals.iter().map(|rival| rival.train)).unwrap_or_default();
    let enough = (WORTH_FINDING * floor).max(NEGLIGIBLE * flat);
    let is_enough = move |rivals: &Rivals| rivals.iter().any(|rival| rival.held_out <= enough);
    let mut done = if is_enough(&rivals) { passes.len() } else { 0 };
    Task::in_slices(move || {
        let Some(pass) = passes.get(done) else {
            return Step::Done(std::mem::take(&mut rivals));
        };
        pass.advance();
        let progress = (done as f64 + pass.progress()) / passes.len() as f64;
        if pass.is_done() {
            rivals.extend(pass.as_rivals(false));
            done = if is_enough(&rivals) {
                passes.len()
            } else {
                done + 1
            };
        }
        Step::At(progress)
    })
}
