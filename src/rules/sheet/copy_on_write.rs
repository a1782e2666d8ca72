//! A sheet that is shared between copies of an encounter, since a step leaves most of its sheets alone.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

/// A value that its copies share until one of them is changed. It is used as a `Box` is.
///
/// Until then it costs next to nothing to copy or to compare, and it keeps its JSON.
pub struct CopyOnWrite<T>(Arc<Inner<T>>);

struct Inner<T> {
    value: T,
    /// It is apart, so that a change has only one thing to forget.
    derived: OnceLock<Box<Derived<T>>>,
}

/// What has been made from the value since it last changed.
struct Derived<T> {
    json: OnceLock<Value>,
    partial_json: OnceLock<Value>,
    /// A second copy of the value, for [`CopyOnWrite::with_scratch`].
    scratch: Mutex<Option<Box<T>>>,
}

impl<T> Inner<T> {
    fn new(value: T) -> Self {
        Self { value, derived: OnceLock::new() }
    }

    fn derived(&self) -> &Derived<T> {
        self.derived.get_or_init(|| {
            let (json, partial_json, scratch) = Default::default();
            Box::new(Derived { json, partial_json, scratch })
        })
    }
}

impl<T: Clone> CopyOnWrite<T> {
    /// Lends a copy to something that needs `&mut T` and changes nothing, as drawing a form does.
    ///
    /// The copy is kept for the next borrower, so many reads of one value cost one copy.
    pub fn with_scratch<R>(&self, read: impl FnOnce(&mut T) -> R) -> R {
        let slot = || self.0.derived().scratch.lock().unwrap_or_else(PoisonError::into_inner);
        let mut scratch = slot().take().unwrap_or_else(|| self.0.value.clone().into());
        let result = read(&mut scratch);
        *slot() = Some(scratch);
        result
    }

    /// The JSON of what is left after `strip`. It is kept, so `strip` must always be the same.
    pub(crate) fn partial_json(&self, strip: fn(&mut T)) -> &Value
    where
        T: Serialize,
    {
        self.0.derived().partial_json.get_or_init(|| {
            let mut rest = self.0.value.clone();
            strip(&mut rest);
            // Cannot fail: every key is a field's name, and every number is whole.
            serde_json::to_value(rest).unwrap_or_default()
        })
    }
}

impl<T> From<T> for CopyOnWrite<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(Inner::new(value)))
    }
}

impl<T: Default> Default for CopyOnWrite<T> {
    fn default() -> Self {
        T::default().into()
    }
}

impl<T> Clone for CopyOnWrite<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// It is only copied in order to be changed, so what was kept beside it is left behind.
impl<T: Clone> Clone for Inner<T> {
    fn clone(&self) -> Self {
        Self::new(self.value.clone())
    }
}

impl<T> Deref for CopyOnWrite<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.value
    }
}

impl<T: Clone> DerefMut for CopyOnWrite<T> {
    fn deref_mut(&mut self) -> &mut T {
        let inner = Arc::make_mut(&mut self.0);
        inner.derived.take();
        &mut inner.value
    }
}

impl<T: PartialEq> PartialEq for CopyOnWrite<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || **self == **other
    }
}

impl<T: fmt::Debug> fmt::Debug for CopyOnWrite<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.value.fmt(f)
    }
}

impl<T: Serialize> Serialize for CopyOnWrite<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Cannot fail: every key is a field's name, and every number is whole.
        let to_json = || serde_json::to_value(&self.0.value).unwrap_or_default();
        self.0.derived().json.get_or_init(to_json).serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for CopyOnWrite<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::from)
    }
}
