//! What a run starts from.

use crate::data::Dataset;
use crate::data_settings::SEED;
use crate::settings::Settings;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

pub type Shared<T> = Rc<RefCell<T>>;

pub struct Context<'a> {
    pub settings: Settings,
    /// What the `data` setting names. Meaningless in a lab without that setting.
    pub data: Rc<Dataset>,
    pub cache: &'a Cache,
}

impl Context<'_> {
    pub fn seed(&self) -> u32 {
        self.settings.get(&SEED) as u32
    }
}

/// Work kept from one run of a lab to the next.
#[derive(Default)]
pub struct Cache(RefCell<Vec<Entry>>);

struct Entry {
    /// A `Kept` of some pair of types.
    kept: Box<dyn Any>,
    is_of_this_run: bool,
}

struct Kept<K, T> {
    key: K,
    work: Shared<T>,
}

impl Cache {
    pub fn begin_run(&self) {
        for entry in self.0.borrow_mut().iter_mut() {
            entry.is_of_this_run = false;
        }
    }

    /// An earlier run's `T`, finished or not, if it was made from an equal key. This lets a sweep over
    /// degree stand while the degree slider moves. `make` cannot capture anything, so the key is all
    /// that the work depends on, provided that the work can go on without being told more.
    ///
    /// New work replaces the oldest of its type that this run has not asked for.
    pub fn reuse<K: PartialEq + 'static, T: 'static>(
        &self,
        key: K,
        make: fn(&K) -> T,
    ) -> Shared<T> {
        let mut entries = self.0.borrow_mut();
        let is_same = |entry: &Entry| {
            entry
                .kept
                .downcast_ref::<Kept<K, T>>()
                .is_some_and(|kept| kept.key == key)
        };
        let is_stale = |entry: &Entry| entry.kept.is::<Kept<K, T>>() && !entry.is_of_this_run;
        let place = entries
            .iter()
            .position(is_same)
            .or_else(|| entries.iter().position(is_stale));
        let earlier =
            place.and_then(|place| entries.remove(place).kept.downcast::<Kept<K, T>>().ok());
        let earlier = earlier.filter(|kept| kept.key == key);
        let work = earlier.map_or_else(|| Rc::new(RefCell::new(make(&key))), |kept| kept.work);
        entries.push(Entry {
            kept: Box::new(Kept {
                key,
                work: work.clone(),
            }),
            is_of_this_run: true,
        });
        work
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_uses_of_one_type_each_keep_their_work_and_nothing_piles_up() {
        let cache = Cache::default();
        let run = |keys: [u32; 2]| {
            cache.begin_run();
            keys.map(|key| cache.reuse(key, |key| *key))
        };
        let (first, second, third) = (run([1, 2]), run([3, 2]), run([3, 4]));
        assert!(Rc::ptr_eq(&first[1], &second[1]) && Rc::ptr_eq(&second[0], &third[0]));
        assert_eq!(cache.0.borrow().len(), 2);
    }
}
