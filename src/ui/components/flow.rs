//! Views that come and go, each in a [`Scope`] of its own.
//!
//! `Show` and `ShowLet` wrap Leptos's, with its usual props. `Each` is its `For`, except that a
//! row follows its item. `clippy.toml` points anyone who reaches for the originals here.

#![expect(clippy::disallowed_methods, reason = "these are the wrappers")]

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use leptos::control_flow;
use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

use super::LeakFreeMemo;
use super::scope::Scope;

/// Draws a view in a new [`Scope`], which ends when the view is taken away.
fn scoped<V: IntoView + 'static>(draw: impl FnOnce() -> V) -> AnyView {
    let Scope { content, guard } = Scope::new();
    let view = content.with(|| untrack(draw)).into_any();
    OwnedView::new_with_owner(OwnedView::new_with_owner(view, content), guard).into_any()
}

/// Its children while `when` is true, and otherwise its fallback.
#[component]
pub fn Show(
    #[prop(into)] when: Signal<bool>,
    #[prop(into, optional)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <control_flow::Show when=move || when.get() fallback=move || scoped(|| fallback.run())>
            {scoped(|| children())}
        </control_flow::Show>
    }
}

/// Its children while there is a value. They run again whenever that value changes.
///
/// Children with state of their own, such as a field, should be an [`Each`] over the `Option`.
#[component]
pub fn ShowLet<T, V>(
    some: impl Fn() -> Option<T> + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Clone + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let some = LeakFreeMemo::new(some);
    let children = move |value| scoped(|| children(value));
    view! { <control_flow::ShowLet some=move || some.get() children /> }
}

/// A row for each item. A row stays while its key does, and its memo follows its item.
#[component]
pub fn Each<I, T, K, V>(
    items: impl Fn() -> I + Send + Sync + 'static,
    key: fn(&T) -> K,
    children: impl Fn(LeakFreeMemo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    I: IntoIterator<Item = T>,
    T: PartialEq + Send + Sync + 'static,
    K: Clone + Eq + Hash + Send + Sync + 'static,
    V: IntoView + 'static,
{
    rows(move || items().into_iter().map(move |item| (key(&item), item)), children)
}

/// An [`Each`] whose key is an item's index.
#[component]
pub fn EachByIndex<I, T, V>(
    items: impl Fn() -> I + Send + Sync + 'static,
    children: impl Fn(LeakFreeMemo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    I: IntoIterator<Item = T>,
    T: PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    rows(move || items().into_iter().enumerate(), children)
}

/// Its children, with new elements and new state each time that the value changes.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let value = LeakFreeMemo::new(value);
    // The one row's key counts the changes, so that `T` need not be hashable.
    let changes = Memo::new(move |last: Option<&usize>| {
        value.track();
        last.map_or(0, |last| last.wrapping_add(1))
    });
    let draw = Callback::new(move |_| children(value.get_untracked()).into_any());
    keyed_list(Signal::derive(move || vec![changes.get()]), draw)
}

fn rows<I, K, T, V>(
    items: impl Fn() -> I + Send + Sync + 'static,
    children: impl Fn(LeakFreeMemo<T>) -> V + Send + Sync + 'static,
) -> AnyView
where
    I: Iterator<Item = (K, T)>,
    K: Clone + Eq + Hash + Send + Sync + 'static,
    T: PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    // Each item has a signal of its own, so that a change wakes the effects of no other row.
    let signals = StoredValue::new(HashMap::<K, ArcRwSignal<Arc<T>>>::new());
    let keys = Signal::derive(move || {
        let earlier = std::mem::take(&mut *signals.write_value());
        let update = |(key, item): (K, T)| {
            let item = Arc::new(item);
            let signal =
                earlier.get(&key).cloned().unwrap_or_else(|| ArcRwSignal::new(item.clone()));
            if signal.get_untracked() != item {
                signal.set(item);
            }
            signals.write_value().insert(key.clone(), signal);
            key
        };
        items().map(update).collect()
    });
    let draw = Callback::new(move |key: K| {
        let signal = signals.read_value().get(&key).cloned();
        signal.map(|signal| children(LeakFreeMemo::from_arc(move || signal.get()))).into_any()
    });
    keyed_list(keys, draw)
}

/// Draws the rows whose keys are new, and takes away those whose keys have gone.
fn keyed_list<K>(keys: Signal<Vec<K>>, draw: Callback<K, AnyView>) -> AnyView
where
    K: Clone + Eq + Hash + Send + Sync + 'static,
{
    let parent = Owner::current().unwrap_or_default();
    // An owner keeps an entry for every child that it has ever had, so rows reuse their parents.
    let spare_owners = ArcStoredValue::new(Vec::<Owner>::new());
    let draw_row = move |_, key| {
        let owner = spare_owners.write_value().pop().unwrap_or_else(|| parent.child());
        let give_back = {
            let (spare_owners, owner) = (spare_owners.clone(), owner.clone());
            move || spare_owners.write_value().push(owner)
        };
        let row = || {
            on_cleanup(give_back);
            draw.run(key)
        };
        // `keyed` wants a callback for a row's new index, which no row needs.
        (drop, owner.with_cleanup(|| scoped(row)))
    };
    (move || keyed(keys.get(), K::clone, draw_row.clone())).into_any()
}
