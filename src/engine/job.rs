//! Work that is done in slices of a few milliseconds, and that composes: this and then that, each of
//! these, these in turn.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;

/// Work that is not over never reports more than this.
const ALL_BUT_DONE: f64 = 0.999;

pub trait Job {
    /// The share that is done: exactly 1 at the end.
    fn progress(&self) -> f64;

    /// Does one slice. Called only while there is work left.
    fn advance(&self);

    fn is_done(&self) -> bool {
        self.progress() >= 1.0
    }
}

impl<J: Job + ?Sized> Job for Rc<J> {
    fn progress(&self) -> f64 {
        (**self).progress()
    }

    fn advance(&self) {
        (**self).advance();
    }
}

/// What came of one slice of a task.
pub enum Step<T> {
    /// This share is done.
    At(f64),
    Done(T),
}

type Slice<T> = Box<dyn FnMut() -> Step<T>>;

/// A job that ends in one result.
pub struct Task<T> {
    /// Dropped at the end, with all that it holds.
    slice: RefCell<Option<Slice<T>>>,
    progress: Cell<f64>,
    result: OnceCell<T>,
}

impl<T> Job for Task<T> {
    fn progress(&self) -> f64 {
        self.result.get().map_or(self.progress.get(), |_| 1.0)
    }

    fn advance(&self) {
        let mut slice = self.slice.borrow_mut();
        match slice.as_mut().map(|slice| slice()) {
            Some(Step::At(progress)) => self.progress.set(progress.min(ALL_BUT_DONE)),
            Some(Step::Done(result)) => {
                self.result.get_or_init(|| result);
                *slice = None;
            }
            None => {}
        }
    }
}

impl<T: 'static> Task<T> {
    pub fn in_slices(slice: impl FnMut() -> Step<T> + 'static) -> Self {
        Self {
            slice: RefCell::new(Some(Box::new(slice))),
            progress: Cell::new(0.0),
            result: OnceCell::new(),
        }
    }

    pub fn ready(result: T) -> Self {
        Self {
            slice: RefCell::new(None),
            progress: Cell::new(0.0),
            result: result.into(),
        }
    }

    /// A task that is set up in its first slice, so that making it costs nothing.
    pub fn later(make: impl FnOnce() -> Self + 'static) -> Self {
        Task::ready(()).then(0.0, |()| make())
    }

    /// `count` tasks, one after another.
    pub fn each(count: usize, make: impl FnMut(usize) -> Self + 'static) -> Task<Vec<T>> {
        let each = Rc::new(Each::new(count, make));
        Task::waiting_for(each.clone()).map(move |()| each.results.take())
    }

    /// Goes on with a task made from this one's result. This one is `share` of the whole.
    pub fn then<U: 'static>(
        mut self,
        share: f64,
        make: impl FnOnce(T) -> Task<U> + 'static,
    ) -> Task<U> {
        let mut make = Some(make);
        let mut next = None;
        Task::in_slices(move || {
            let next = match &mut next {
                Some(next) => next,
                None => match self.step() {
                    Step::At(progress) => return Step::At(share * progress),
                    Step::Done(result) => {
                        next.insert(make.take().expect("a task ends once")(result))
                    }
                },
            };
            match next.step() {
                Step::At(progress) => Step::At(share + (1.0 - share) * progress),
                done => done,
            }
        })
    }

    pub fn map<U: 'static>(self, change: impl FnOnce(T) -> U + 'static) -> Task<U> {
        self.then(1.0, |result| Task::ready(change(result)))
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }

    /// Does all that is left, for a caller that cannot wait.
    pub fn finish(&self) -> &T {
        loop {
            match self.result() {
                Some(result) => return result,
                None => self.advance(),
            }
        }
    }

    /// As `finish`, for a task that nothing else shares.
    pub fn into_result(self) -> T {
        self.finish();
        self.result.into_inner().expect("it has finished")
    }

    fn step(&mut self) -> Step<T> {
        self.advance();
        self.result
            .take()
            .map_or(Step::At(self.progress.get()), Step::Done)
    }
}

impl Task<()> {
    /// Works on a job that others may share, until that is done.
    pub fn waiting_for(job: Rc<dyn Job>) -> Self {
        Self::in_slices(move || {
            if !job.is_done() {
                job.advance();
            }
            if job.is_done() {
                Step::Done(())
            } else {
                Step::At(job.progress())
            }
        })
    }
}

/// Tasks number 0, 1, 2 and so on, whose results can be shown as they come in.
pub struct Each<T> {
    make: RefCell<Box<dyn FnMut(usize) -> Task<T>>>,
    wanted: Cell<usize>,
    under_way: RefCell<Option<Task<T>>>,
    /// May be more than are wanted.
    results: RefCell<Vec<T>>,
}

impl<T> Each<T> {
    pub fn new(count: usize, make: impl FnMut(usize) -> Task<T> + 'static) -> Self {
        Self {
            make: RefCell::new(Box::new(make)),
            wanted: Cell::new(count),
            under_way: RefCell::default(),
            results: RefCell::default(),
        }
    }

    /// Changes the count. The results that are in are kept.
    pub fn want(&self, count: usize) {
        self.wanted.set(count);
    }

    pub fn wanted(&self) -> usize {
        self.wanted.get()
    }

    /// Those that are wanted, so far.
    pub fn results(&self) -> Ref<'_, [T]> {
        Ref::map(self.results.borrow(), |all| {
            &all[..all.len().min(self.wanted())]
        })
    }
}

impl<T: 'static> Job for Each<T> {
    fn progress(&self) -> f64 {
        let done = self.results.borrow().len();
        if done >= self.wanted() {
            return 1.0;
        }
        let begun = self.under_way.borrow().as_ref().map_or(0.0, Task::progress);
        (done as f64 + begun) / self.wanted() as f64
    }

    fn advance(&self) {
        let next = self.results.borrow().len();
        let mut task = self
            .under_way
            .take()
            .unwrap_or_else(|| self.make.borrow_mut()(next));
        match task.step() {
            Step::At(_) => *self.under_way.borrow_mut() = Some(task),
            Step::Done(result) => self.results.borrow_mut().push(result),
        }
    }
}

/// Several jobs as one, each with its weight in the progress.
#[derive(Default)]
pub struct Jobs<'a> {
    parts: Vec<(u8, &'a dyn Job)>,
    keeps_level: bool,
}

impl<'a> Jobs<'a> {
    /// Each is finished before the next is begun.
    pub fn in_turn() -> Self {
        Self::default()
    }

    /// The one that is furthest behind goes next, so that their results fill in together.
    pub fn together() -> Self {
        Self {
            keeps_level: true,
            ..Self::default()
        }
    }

    pub fn and(mut self, weight: u8, job: &'a dyn Job) -> Self {
        self.parts.push((weight, job));
        self
    }

    pub fn and_all<J: Job + 'a>(self, weight: u8, jobs: impl IntoIterator<Item = &'a J>) -> Self {
        jobs.into_iter().fold(self, |all, job| all.and(weight, job))
    }
}

impl Job for Jobs<'_> {
    fn progress(&self) -> f64 {
        let add = |(done, all), &(weight, job): &(u8, &dyn Job)| {
            (
                done + f64::from(weight) * job.progress(),
                all + f64::from(weight),
            )
        };
        let (done, all) = self.parts.iter().fold((0.0, 0.0), add);
        if all == 0.0 { 1.0 } else { done / all }
    }

    fn advance(&self) {
        let mut jobs = self.parts.iter().map(|&(_, job)| (job.progress(), job));
        let next = match self.keeps_level {
            true => jobs.min_by(|a, b| a.0.total_cmp(&b.0)),
            false => jobs.find(|&(progress, _)| progress < 1.0),
        };
        next.into_iter().for_each(|(_, job)| job.advance());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting_to(end: usize) -> Task<usize> {
        let mut count = 0;
        Task::in_slices(move || {
            count += 1;
            if count < end {
                Step::At(count as f64 / end as f64)
            } else {
                Step::Done(count)
            }
        })
    }

    #[test]
    fn composed_work_gives_its_result_and_its_progress_only_rises() {
        let task = counting_to(4).then(0.5, |count| Task::each(count, |k| counting_to(k + 1)));
        let mut progress = vec![task.progress()];
        while !task.is_done() {
            task.advance();
            progress.push(task.progress());
        }
        assert_eq!(task.result(), Some(&vec![1, 2, 3, 4]));
        assert!(progress.is_sorted_by(|a, b| a < b), "{progress:?}");
    }

    #[test]
    fn jobs_take_turns_or_keep_level_and_a_lower_count_loses_nothing() {
        let [first, second] = [(); 2].map(|()| Each::new(4, Task::ready));
        let counts = || [first.results().len(), second.results().len()];
        (0..2).for_each(|_| Jobs::in_turn().and_all(1, [&first, &second]).advance());
        assert_eq!(counts(), [2, 0]);
        (0..4).for_each(|_| Jobs::together().and_all(1, [&first, &second]).advance());
        assert_eq!(counts(), [3, 3]);
        first.want(1);
        assert!(first.is_done() && counts() == [1, 3]);
        first.want(3);
        assert_eq!(*first.results(), [0, 1, 2]);
    }
}
