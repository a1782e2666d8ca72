//! Leptos's `RwSignal` and `Memo`, without their leak.
//!
//! Leptos leaves a dropped effect in the subscriber list of every signal that it read, so a signal
//! that lasts all evening grows with each view that comes and goes. With these wrappers a reader
//! unsubscribes when it ends. Use them for any state that outlives a view that reads it.

use std::ops::DerefMut;
use std::panic::Location;
use std::sync::Arc;

use reactive_graph::computed::{ArcMemo, Memo};
use reactive_graph::graph::{AnySource, Observer, Source, ToAnySource};
use reactive_graph::owner::{LocalStorage, on_cleanup};
use reactive_graph::signal::RwSignal;
use reactive_graph::traits::{
    DefinedAt, GetUntracked, IsDisposed, Notify, ReadUntracked, Track, UntrackableGuard, Write,
};

/// Unsubscribes the running effect or memo from `source` when it ends, or before it runs again.
fn unsubscribe_on_cleanup(source: impl FnOnce() -> AnySource) {
    if let Some(reader) = Observer::get() {
        let source = source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

/// An `RwSignal`, with the same `get`, `read`, `set`, `write` and `update`.
pub struct LeakFreeSignal<T>(RwSignal<T, LocalStorage>);

impl<T: 'static> LeakFreeSignal<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new_local(value))
    }
}

impl<T> Clone for LeakFreeSignal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for LeakFreeSignal<T> {}

impl<T: 'static> Track for LeakFreeSignal<T> {
    fn track(&self) {
        self.0.track();
        unsubscribe_on_cleanup(|| self.0.to_any_source());
    }
}

impl<T> DefinedAt for LeakFreeSignal<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.0.defined_at()
    }
}

impl<T: 'static> IsDisposed for LeakFreeSignal<T> {
    fn is_disposed(&self) -> bool {
        self.0.is_disposed()
    }
}

impl<T: 'static> ReadUntracked for LeakFreeSignal<T> {
    type Value = <RwSignal<T, LocalStorage> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.0.try_read_untracked()
    }
}

impl<T: 'static> Notify for LeakFreeSignal<T> {
    fn notify(&self) {
        self.0.notify();
    }
}

impl<T: 'static> Write for LeakFreeSignal<T> {
    type Value = T;

    fn try_write(&self) -> Option<impl UntrackableGuard<Target = T>> {
        self.0.try_write()
    }

    fn try_write_untracked(&self) -> Option<impl DerefMut<Target = T>> {
        self.0.try_write_untracked()
    }
}

/// A `Memo`, with the same `get`, `read` and `with`.
///
/// `read` gives an `Arc` and holds no lock, so a handler may take a step while it has the value.
pub struct LeakFreeMemo<T: Send + Sync + 'static>(Memo<Arc<T>>);

impl<T: PartialEq + Send + Sync + 'static> LeakFreeMemo<T> {
    pub fn new(compute: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self::from_arc(move || Arc::new(compute()))
    }

    /// The same, for a value that is already shared.
    pub fn from_arc(compute: impl Fn() -> Arc<T> + Send + Sync + 'static) -> Self {
        Self(Memo::new(move |_| compute()))
    }
}

/// Lets a component take a closure for a prop, as it can for a `Signal`.
impl<T, F> From<F> for LeakFreeMemo<T>
where
    T: PartialEq + Send + Sync + 'static,
    F: Fn() -> T + Send + Sync + 'static,
{
    fn from(compute: F) -> Self {
        Self::new(compute)
    }
}

impl<T: Send + Sync + 'static> Clone for LeakFreeMemo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync + 'static> Copy for LeakFreeMemo<T> {}

impl<T: Send + Sync + 'static> Track for LeakFreeMemo<T> {
    fn track(&self) {
        self.0.track();
        unsubscribe_on_cleanup(|| ArcMemo::from(self.0).to_any_source());
    }
}

impl<T: Send + Sync + 'static> DefinedAt for LeakFreeMemo<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.0.defined_at()
    }
}

impl<T: Send + Sync + 'static> ReadUntracked for LeakFreeMemo<T> {
    type Value = Arc<T>;

    fn try_read_untracked(&self) -> Option<Arc<T>> {
        self.0.try_get_untracked()
    }
}
