//! Signals that outlive the views that read them.
//!
//! Leptos leaves a dropped effect in the subscriber list of every signal that it read, so a signal
//! that lasts all evening grows with each view that comes and goes. These wrap Leptos's own, and
//! have a reader leave that list when it ends. Use them for anything that is given through context,
//! or is read inside a `When` or an `Each`.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::DerefMut;
use std::panic::Location;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};

/// Has whatever is reading this source leave its subscribers on ending, or on running again.
fn leave_on_cleanup(source: &dyn Fn() -> AnySource) {
    if let Some(reader) = Observer::get() {
        let source = source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

/// An `RwSignal`, with the same `get`, `read`, `set`, `write` and `update`.
pub struct SharedSignal<T, S = SyncStorage>(RwSignal<T, S>);

impl<T: Send + Sync + 'static> SharedSignal<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(value))
    }
}

impl<T: 'static> SharedSignal<T, LocalStorage> {
    /// For a value that cannot be sent between threads.
    pub fn new_local(value: T) -> Self {
        Self(RwSignal::new_local(value))
    }
}

impl<T, S> Clone for SharedSignal<T, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, S> Copy for SharedSignal<T, S> {}

impl<T: 'static, S: Storage<ArcRwSignal<T>>> Track for SharedSignal<T, S> {
    fn track(&self) {
        self.0.track();
        leave_on_cleanup(&|| self.0.to_any_source());
    }
}

impl<T, S> DefinedAt for SharedSignal<T, S> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.0.defined_at()
    }
}

impl<T: 'static, S> IsDisposed for SharedSignal<T, S> {
    fn is_disposed(&self) -> bool {
        self.0.is_disposed()
    }
}

impl<T: 'static, S: Storage<ArcRwSignal<T>>> ReadUntracked for SharedSignal<T, S> {
    type Value = <RwSignal<T, S> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.0.try_read_untracked()
    }
}

impl<T: 'static, S: Storage<ArcRwSignal<T>>> Notify for SharedSignal<T, S> {
    fn notify(&self) {
        self.0.notify();
    }
}

impl<T: 'static, S: Storage<ArcRwSignal<T>>> Write for SharedSignal<T, S> {
    type Value = T;

    fn try_write(&self) -> Option<impl UntrackableGuard<Target = T>> {
        self.0.try_write()
    }

    fn try_write_untracked(&self) -> Option<impl DerefMut<Target = T>> {
        self.0.try_write_untracked()
    }
}

/// A value of any type that can be compared. Memos and lists hold these, so that each is compiled
/// once, and not once for each of the app's hundred types.
#[derive(Clone)]
pub(super) struct AnyValue {
    value: Arc<dyn Any + Send + Sync>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl AnyValue {
    pub fn new<T: PartialEq + Send + Sync + 'static>(value: T) -> Self {
        Self {
            value: Arc::new(value),
            equals: |one, other| one.downcast_ref::<T>() == other.downcast_ref(),
        }
    }
}

impl PartialEq for AnyValue {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.value, &*other.value)
    }
}

/// Where a [`SharedMemo`] gets its value.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Memo(Memo<AnyValue>),
    /// The item of a row, which its list keeps up to date.
    Row(SharedSignal<AnyValue>),
}

impl Origin {
    fn memo(work_out: Box<dyn Fn() -> AnyValue + Send + Sync>) -> Self {
        Self::Memo(Memo::new(move |_| work_out()))
    }

    fn track(self) {
        match self {
            Self::Memo(memo) => {
                memo.track();
                leave_on_cleanup(&|| ArcMemo::from(memo).to_any_source());
            }
            Self::Row(item) => item.track(),
        }
    }

    fn value(self) -> Option<Arc<dyn Any + Send + Sync>> {
        match self {
            Self::Memo(memo) => memo.try_get_untracked(),
            Self::Row(item) => item.try_get_untracked(),
        }
        .map(|any| any.value)
    }
}

/// A value that follows from others, with a `Memo`'s `get`, `read` and `with`. Reading holds no lock.
pub struct SharedMemo<T>(Origin, PhantomData<fn() -> T>);

impl<T: PartialEq + Send + Sync + 'static> SharedMemo<T> {
    pub fn of(work_out: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self::from_origin(Origin::memo(Box::new(move || AnyValue::new(work_out()))))
    }

    /// The origin must hold a `T`.
    pub(super) fn from_origin(origin: Origin) -> Self {
        Self(origin, PhantomData)
    }
}

impl<T> Clone for SharedMemo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for SharedMemo<T> {}

impl<T> Track for SharedMemo<T> {
    fn track(&self) {
        self.0.track();
    }
}

impl<T> DefinedAt for SharedMemo<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        None
    }
}

impl<T: Send + Sync + 'static> ReadUntracked for SharedMemo<T> {
    type Value = Arc<T>;

    fn try_read_untracked(&self) -> Option<Arc<T>> {
        self.0.value()?.downcast().ok()
    }
}
