//! Signals that outlive the views that read them.
//!
//! Leptos leaves a dropped effect in the subscriber list of every signal that it read, so a signal
//! that lasts all evening grows with each view that comes and goes. These wrap Leptos's own, and
//! have a reader leave that list when it ends. Use them for anything that is given through context,
//! or is read inside a `When` or an `Each`.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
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

type Boxed = Box<dyn Any>;

/// An `RwSignal`, with the same `get`, `read`, `set`, `write` and `update`.
///
/// It holds its value as any type, so that Leptos's signal is compiled once.
pub struct SharedSignal<T>(AnySignal, PhantomData<fn() -> T>);

#[derive(Clone, Copy)]
struct AnySignal(RwSignal<Boxed, LocalStorage>);

impl AnySignal {
    fn track(self) {
        self.0.track();
        leave_on_cleanup(&|| self.0.to_any_source());
    }
}

impl<T: 'static> SharedSignal<T> {
    pub fn new(value: T) -> Self {
        Self(AnySignal(RwSignal::new_local(Box::new(value))), PhantomData)
    }
}

impl<T> Clone for SharedSignal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for SharedSignal<T> {}

impl<T> Track for SharedSignal<T> {
    fn track(&self) {
        self.0.track();
    }
}

impl<T> DefinedAt for SharedSignal<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.0.0.defined_at()
    }
}

impl<T> IsDisposed for SharedSignal<T> {
    fn is_disposed(&self) -> bool {
        self.0.0.is_disposed()
    }
}

/// A lock on a [`SharedSignal`]'s value, as its own type.
pub struct Typed<Guard, T>(Guard, PhantomData<T>);

const OWN_TYPE: &str = "only a T is ever put in a signal or memo of T";

impl<Guard: Deref<Target = Boxed>, T: 'static> Deref for Typed<Guard, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.downcast_ref().expect(OWN_TYPE)
    }
}

impl<Guard: DerefMut<Target = Boxed>, T: 'static> DerefMut for Typed<Guard, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.downcast_mut().expect(OWN_TYPE)
    }
}

impl<Guard: UntrackableGuard<Target = Boxed>, T: 'static> UntrackableGuard for Typed<Guard, T> {
    fn untrack(&mut self) {
        self.0.untrack();
    }
}

impl<T: 'static> ReadUntracked for SharedSignal<T> {
    type Value = Typed<<RwSignal<Boxed, LocalStorage> as ReadUntracked>::Value, T>;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        Some(Typed(self.0.0.try_read_untracked()?, PhantomData))
    }
}

impl<T> Notify for SharedSignal<T> {
    fn notify(&self) {
        self.0.0.notify();
    }
}

impl<T: 'static> Write for SharedSignal<T> {
    type Value = T;

    fn try_write(&self) -> Option<impl UntrackableGuard<Target = T>> {
        Some(Typed(self.0.0.try_write()?, PhantomData))
    }

    fn try_write_untracked(&self) -> Option<impl DerefMut<Target = T>> {
        Some(Typed(self.0.0.try_write_untracked()?, PhantomData))
    }
}

/// A value of any type that can be compared. Memos and lists hold these, so that each is compiled
/// once, and not once for each of the app's hundred types.
#[derive(Clone)]
pub struct AnyValue {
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

    /// The value, if it is a `T`.
    pub fn get<T: 'static>(&self) -> Option<&T> {
        <dyn Any>::downcast_ref(&*self.value)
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

    fn value(self) -> Option<AnyValue> {
        match self {
            Self::Memo(memo) => memo.try_get_untracked(),
            Self::Row(item) => item.try_get_untracked(),
        }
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

/// Lets a component take a closure for a prop, as it can for a `Signal`.
impl<T: PartialEq + Send + Sync + 'static, F: Fn() -> T + Send + Sync + 'static> From<F>
    for SharedMemo<T>
{
    fn from(work_out: F) -> Self {
        Self::of(work_out)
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

/// What a [`SharedMemo`] held when it was read, as its own type.
pub struct Reading<T>(AnyValue, PhantomData<T>);

impl<T: 'static> Deref for Reading<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.get().expect(OWN_TYPE)
    }
}

impl<T: 'static> ReadUntracked for SharedMemo<T> {
    type Value = Reading<T>;

    fn try_read_untracked(&self) -> Option<Reading<T>> {
        Some(Reading(self.0.value()?, PhantomData))
    }
}
