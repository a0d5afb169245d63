//! What a run starts from.

use super::axes::Limits;
use super::common::DataPlot;
use super::models::Model;
use crate::data::Dataset;
use crate::data_settings::SEED;
use crate::settings::Settings;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Context<'a> {
    pub settings: Settings,
    /// What the `data` setting names. Meaningless in a lab without that setting.
    pub data: Rc<Dataset>,
    /// What the `model` setting names, in a lab that takes one of the shared models.
    pub model: Model,
    pub cache: &'a Cache,
}

impl Context<'_> {
    pub fn seed(&self) -> u32 {
        self.settings.get(&SEED) as u32
    }

    pub fn x_limits(&self) -> Limits {
        Limits::of_x(&self.settings)
    }

    pub fn plot(&self, data: &Rc<Dataset>) -> DataPlot {
        DataPlot::new(data).within(self.x_limits())
    }
}

/// Work kept from one run of a lab to the next.
#[derive(Default)]
pub struct Cache(RefCell<Vec<Entry>>);

struct Entry {
    /// A key, and the `Rc` of its work.
    kept: Box<dyn Any>,
    is_wanted: bool,
}

impl Cache {
    /// The last run's `T`, finished or not, if it was made from an equal key. This lets a sweep over
    /// degree stand while the degree slider moves. `make` cannot capture anything, so the key is all
    /// that the work depends on.
    pub fn reuse<K: PartialEq + 'static, T: 'static>(&self, key: K, make: fn(&K) -> T) -> Rc<T> {
        let mut entries = self.0.borrow_mut();
        for entry in entries.iter_mut() {
            if let Some((kept_key, work)) = entry.kept.downcast_ref::<(K, Rc<T>)>()
                && *kept_key == key
            {
                entry.is_wanted = true;
                return work.clone();
            }
        }
        let work = Rc::new(make(&key));
        entries.push(Entry {
            kept: Box::new((key, work.clone())),
            is_wanted: true,
        });
        work
    }

    /// Drops the work that nothing has asked for since the last call.
    pub(super) fn drop_unwanted(&self) {
        self.0
            .borrow_mut()
            .retain_mut(|entry| std::mem::take(&mut entry.is_wanted));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_uses_of_one_type_each_keep_their_work_and_nothing_piles_up() {
        let cache = Cache::default();
        let run = |keys: [u32; 2]| {
            let work = keys.map(|key| cache.reuse(key, |key| *key));
            cache.drop_unwanted();
            work
        };
        let (first, second, third) = (run([1, 2]), run([3, 2]), run([3, 4]));
        assert!(Rc::ptr_eq(&first[1], &second[1]) && Rc::ptr_eq(&second[0], &third[0]));
        assert_eq!(cache.0.borrow().len(), 2);
    }
}
