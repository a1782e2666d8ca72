//! Moving a row of a list by its handle: by dragging, or with the arrow keys.

use leptos::prelude::*;
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent};

use super::{Glyph, Icon, LeakFreeSignal};
use crate::browser::events::listen;

/// Where the player wants a row, in a list whose rows have keys of type `K`.
#[derive(Clone, Copy)]
pub enum Destination<K> {
    Up,
    Down,
    PlaceOf(K),
}

/// What the rows of one list share, so that they can be moved.
#[derive(Clone, Copy)]
pub struct Reorder<K: Send + Sync + 'static> {
    /// The row that is held, and the one whose place it would take.
    drag: LeakFreeSignal<Option<(K, K)>>,
    on_move: Callback<(K, Destination<K>)>,
    /// Tells someone who only taps a handle how it works.
    say: Callback<&'static str>,
}

impl<K: Copy + PartialEq + Send + Sync + 'static> Reorder<K> {
    pub fn new(
        on_move: impl Fn(K, Destination<K>) + Send + Sync + 'static,
        say: impl Fn(&'static str) + Send + Sync + 'static,
    ) -> Self {
        let drag = LeakFreeSignal::new(None::<(K, K)>);
        let on_move = Callback::new(move |(row, destination)| on_move(row, destination));
        listen(&window(), "pointerup", move |_: &Event| {
            let Some((held, over)) = drag.get_untracked() else { return };
            drag.set(None);
            if held != over {
                on_move.run((held, Destination::PlaceOf(over)));
            }
        });
        listen(&window(), "pointercancel", move |_: &Event| drag.set(None));
        Self { drag, on_move, say: Callback::new(say) }
    }

    /// The pointer has come to this row.
    pub fn enter(self, row: K) {
        if let Some((held, _)) = self.drag.get_untracked() {
            self.drag.set(Some((held, row)));
        }
    }

    /// The part that this row has in the drag, as the stylesheet knows it.
    pub fn part_of(self, row: K) -> &'static str {
        match self.drag.get() {
            Some((held, _)) if held == row => "held",
            Some((_, over)) if over == row => "over",
            _ => "",
        }
    }
}

#[component]
pub fn ReorderHandle<K: Copy + PartialEq + Send + Sync + 'static>(
    reorder: Reorder<K>,
    row: K,
    #[prop(into)] name: Signal<String>,
) -> impl IntoView {
    let grab = move |event: PointerEvent| {
        // A finger would otherwise tell only this element where it goes.
        event_target::<HtmlElement>(&event).release_pointer_capture(event.pointer_id()).ok();
        reorder.drag.set(Some((row, row)));
    };
    let step = move |event: KeyboardEvent| {
        let destination = match event.key().as_str() {
            "ArrowUp" => Destination::Up,
            "ArrowDown" => Destination::Down,
            _ => return,
        };
        event.prevent_default();
        reorder.on_move.run((row, destination));
        // An element that is moved loses the focus.
        let handle = event_target::<HtmlElement>(&event);
        request_animation_frame(move || _ = handle.focus());
    };
    view! {
        <button
            type="button"
            class="button icon quiet handle"
            aria-label=move || format!("Move {}", name.read())
            on:pointerdown=grab
            on:keydown=step
            on:click=move |_| {
                reorder.say.run("Drag this handle, or use the up and down arrow keys.");
            }
        >
            <Glyph icon=Icon::Grip />
        </button>
    }
}
