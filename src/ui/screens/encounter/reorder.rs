//! Moving a seat by its handle: by dragging, or with the arrow keys.

use leptos::prelude::*;
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent};

use crate::browser::events::listen;
use crate::encounter::{Action, Shift};
use crate::history::Command;
use crate::id::SeatId;
use crate::ui::components::{Glyph, Icon, LeakFreeSignal};
use crate::ui::state::{Session, use_session};

/// The seat that is held, and the one whose place it would take.
#[derive(Clone, Copy)]
pub struct Drag(LeakFreeSignal<Option<(SeatId, SeatId)>>);

impl Drag {
    pub fn provide(session: Session) {
        let drag = LeakFreeSignal::new(None);
        listen(&window(), "pointerup", move |_: &Event| {
            let Some((held, over)) = drag.get_untracked() else { return };
            drag.set(None);
            if held != over {
                session.dispatch(&Command::Encounter(Action::MoveTo(held, over)));
            }
        });
        listen(&window(), "pointercancel", move |_: &Event| drag.set(None));
        provide_context(Self(drag));
    }

    /// The pointer has come to this seat's row.
    pub fn enter(self, seat: SeatId) {
        if let Some((held, _)) = self.0.get_untracked() {
            self.0.set(Some((held, seat)));
        }
    }

    /// The part that this seat's row has in the drag, as the stylesheet knows it.
    pub fn part_of(self, seat: SeatId) -> &'static str {
        match self.0.get() {
            Some((held, _)) if held == seat => "held",
            Some((_, over)) if over == seat => "over",
            _ => "",
        }
    }
}

#[component]
pub fn Handle(seat: SeatId, #[prop(into)] name: Signal<String>) -> impl IntoView {
    let (session, Drag(drag)) = (use_session(), expect_context::<Drag>());
    let grab = move |event: PointerEvent| {
        // A finger would otherwise tell only this element where it goes.
        event_target::<HtmlElement>(&event).release_pointer_capture(event.pointer_id()).ok();
        drag.set(Some((seat, seat)));
    };
    let step = move |event: KeyboardEvent| {
        let shift = match event.key().as_str() {
            "ArrowUp" => Shift::Earlier,
            "ArrowDown" => Shift::Later,
            _ => return,
        };
        event.prevent_default();
        session.dispatch(&Command::Encounter(Action::Move(seat, shift)));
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
                session.messages().say("Drag this handle, or use the up and down arrow keys.");
            }
        >
            <Glyph icon=Icon::Grip />
        </button>
    }
}
