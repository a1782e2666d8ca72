//! Moving a seat in the order.

use leptos::prelude::*;

use crate::encounter::{Action, Shift};
use crate::history::Command;
use crate::id::SeatId;
use crate::ui::components::{Destination, Reorder, ReorderHandle};
use crate::ui::state::Session;

pub type Drag = Reorder<SeatId>;

impl Drag {
    pub fn provide(session: Session) {
        let move_seat = move |seat, destination| {
            session.dispatch(&Command::Encounter(match destination {
                Destination::Up => Action::Move(seat, Shift::Earlier),
                Destination::Down => Action::Move(seat, Shift::Later),
                Destination::PlaceOf(other) => Action::MoveTo(seat, other),
            }));
        };
        provide_context(Self::new(move_seat, move |hint| session.messages().say(hint)));
    }
}

#[component]
pub fn Handle(seat: SeatId, #[prop(into)] name: Signal<String>) -> impl IntoView {
    let reorder = expect_context::<Drag>();
    view! { <ReorderHandle reorder row=seat name /> }
}
