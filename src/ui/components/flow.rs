//! Views that come and go: `<For>` and `<Show>`, for a page that stays open all evening.
//!
//! All four go through one keyed list, which is compiled once. It differs from `<For>` in two ways.
//! A row's effects stop before its signals are disposed, so none can run once more and find them
//! gone. And a list keeps nothing of its old rows, where `<For>` keeps an entry for each.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

use super::shared::{AnyValue, Origin};
use super::{SharedMemo, SharedSignal};

/// One item of a list, after its key if it has one.
type Item = (Option<String>, AnyValue);
/// A row's key, and how to draw it if no row has that key yet.
type Row = (String, Box<dyn FnOnce() -> AnyView + Send>);

/// A view for each item. A row stays while its key does, and its signal follows its item.
#[component]
pub fn Each<T, V>(
    items: impl Fn() -> Vec<T> + Send + Sync + 'static,
    /// Without it, rows go by their place in the list.
    #[prop(optional)]
    key: Option<fn(&T) -> String>,
    children: impl Fn(SharedMemo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let keyed_items = move || {
        let with_key = |item| (key.map(|key| key(&item)), AnyValue::new(item));
        items().into_iter().map(with_key).collect()
    };
    each(
        Box::new(keyed_items),
        Arc::new(move |item| children(SharedMemo::from_origin(item)).into_any()),
    )
}

/// Its children, while there is a value for them.
#[component]
pub fn Maybe<T, V>(
    value: impl Fn() -> Option<T> + Send + Sync + 'static,
    children: impl Fn(SharedMemo<T>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let items = move || value().map_or_else(Vec::new, |value| vec![(None, AnyValue::new(value))]);
    each(Box::new(items), Arc::new(move |item| children(SharedMemo::from_origin(item)).into_any()))
}

/// Its children, made afresh each time that the value changes.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let value = SharedMemo::of(value);
    afresh(
        Box::new(move || value.track()),
        Arc::new(move || children(value.get_untracked()).into_any()),
    )
}

/// Its children while the test holds, and otherwise its fallback.
#[component]
pub fn When(
    #[prop(into)] test: Signal<bool>,
    #[prop(into, optional)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let branch = move |holds| if holds { children() } else { fallback.run() };
    view! { <Keyed value=move || test.get() children=branch /> }
}

/// Draws again whenever anything that `follow` tracks has changed.
fn afresh(follow: Box<dyn Fn() + Send>, draw: ChildrenFn) -> AnyView {
    let mut changes = 0_u64;
    list(Box::new(move || {
        follow();
        changes += 1;
        let draw = draw.clone();
        vec![(changes.to_string(), Box::new(move || draw()))]
    }))
}

fn each(
    items: Box<dyn Fn() -> Vec<Item> + Send>,
    draw: Arc<dyn Fn(Origin) -> AnyView + Send + Sync>,
) -> AnyView {
    let drawn = StoredValue::new(BTreeMap::<String, SharedSignal<AnyValue>>::new());
    list(Box::new(move || {
        let earlier = std::mem::take(&mut *drawn.write_value());
        let row = |(place, (key, item)): (usize, Item)| -> Row {
            let key = key.unwrap_or_else(|| place.to_string());
            if let Some(&signal) = earlier.get(&key) {
                if *signal.read_untracked() != item {
                    signal.set(item);
                }
                drawn.write_value().insert(key.clone(), signal);
                return (key, Box::new(|| ().into_any()));
            }
            let draw = draw.clone();
            let first_draw = {
                let key = key.clone();
                move || {
                    let signal = SharedSignal::new(item);
                    drawn.write_value().insert(key, signal);
                    draw(Origin::Row(signal))
                }
            };
            (key, Box::new(first_draw))
        };
        items().into_iter().enumerate().map(row).collect()
    }))
}

/// Draws the rows whose keys are new, and takes away those whose keys have gone.
fn list(mut rows: Box<dyn FnMut() -> Vec<Row> + Send>) -> AnyView {
    let parent = Owner::current().unwrap_or_default();
    // An owner never forgets a child. So each row lives under a slot, and the slots are reused.
    let free_slots = ArcStoredValue::new(Vec::<Owner>::new());
    let draw_row = move |_, (_, draw): Row| {
        let slot = free_slots.write_value().pop().unwrap_or_else(|| parent.child());
        slot.cleanup();
        // Leptos drops `guard` with the row. Its cleanup stops the effects under `content`, and
        // only then disposes of their signals.
        let (guard, content) = (slot.child(), slot.child());
        let view = OwnedView::new_with_owner(content.with(|| untrack(draw)), content.clone());
        let free_slots = free_slots.clone();
        guard.with(|| {
            on_cleanup(move || {
                content.pause();
                content.cleanup();
                free_slots.write_value().push(slot);
            });
        });
        (drop, OwnedView::new_with_owner(view, guard))
    };
    (move || keyed(rows(), |(key, _): &Row| key.clone(), draw_row.clone())).into_any()
}
