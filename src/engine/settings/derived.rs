//! A setting that is made from another when the app starts.

use super::declaration::{AnySetting, Declaration};
use super::value::Value;
use std::ops::Deref;

struct Derived {
    declaration: Declaration,
    default: Value,
}

impl dyn AnySetting {
    /// A changed copy. It is never freed, so keep it.
    pub fn derive(&self, change: impl FnOnce(&mut Declaration)) -> &'static dyn AnySetting {
        let mut declaration = **self;
        change(&mut declaration);
        let default = self.default_value();
        Box::leak(Box::new(Derived {
            declaration,
            default,
        }))
    }
}

impl Deref for Derived {
    type Target = Declaration;

    fn deref(&self) -> &Declaration {
        &self.declaration
    }
}

impl AnySetting for Derived {
    fn default_value(&self) -> Value {
        self.default.clone()
    }
}
