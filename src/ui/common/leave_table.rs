//! Leaving the table that a character has joined.

use leptos::prelude::*;

use super::confirm;
use crate::id::DocumentId;
use crate::live::{Place, joining};
use crate::role::Standing;
use crate::ui::components::{Button, ShowLet};
use crate::ui::state::{use_dialogs, use_store};

const WARNING: &str = "Your sheet stays here, and the GM keeps a copy of it as it is now. To come back, you will need their link, and to be let in again.";

/// Nothing, unless the character is at a table.
#[component]
pub fn LeaveButton(id: DocumentId) -> impl IntoView {
    let (store, dialogs) = (use_store(), use_dialogs());
    let place = StoredValue::new(Place::Document(id));
    let campaign = move || {
        store.read(|library| {
            let guest = joining::guest(library, &place.read_value())?;
            (guest.standing == Standing::Joined).then(|| guest.campaign.to_string())
        })
    };
    let button = move |campaign: String| {
        let title = format!("Leave {campaign}?");
        let ask = move || {
            let place = place.get_value();
            let leave = move || store.change(|library| joining::leave(library, &place));
            confirm(dialogs, &title, WARNING, "Leave", leave);
        };
        view! { <Button label="Leave the table" note=campaign on_press=ask /> }
    };
    view! { <ShowLet some=campaign children=button /> }
}
