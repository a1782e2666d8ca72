//! The fields of the encounter itself, and of what it keeps for a seat.

use leptos::prelude::*;

use crate::encounter::Action;
use crate::form::Section;
use crate::history::Command;
use crate::id::SeatId;
use crate::ui::common::Fields;
use crate::ui::state::use_session;

#[component]
pub fn EncounterFields(
    #[prop(into)] section: Section,
    #[prop(optional)] seat: Option<SeatId>,
) -> impl IntoView {
    let session = use_session();
    let on_edit = Callback::new(move |(edit, edit_group)| {
        session.try_edit(&Command::Encounter(Action::Edit(seat, edit)), Some(edit_group))
    });
    let fields = move || session.encounter(|state| state.fields(seat, section));
    view! { <Fields fields on_edit select_all=true /> }
}
