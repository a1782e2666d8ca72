//! An encounter as its players may see it, to fill a television. It draws nothing but the core's
//! `PublicView`, and has no way to any other screen.

use leptos::prelude::*;

use crate::games::Game;
use crate::id::DocumentId;
use crate::ui::common::{Frame, PlayersView};
use crate::ui::state::Session;

#[component]
pub fn PlayersViewScreen(id: DocumentId, game: Game) -> impl IntoView {
    let session = Session::provide(id, None, game);
    let view = move || session.encounter(|state| session.history(|past| past.public_view(state)));
    view! {
        <Frame title="Players' view">
            <PlayersView view />
        </Frame>
    }
}

/// The players' view of an encounter that is not here.
#[component]
pub fn NoEncounterScreen() -> impl IntoView {
    view! {
        <Frame title="Players' view" class="players">
            <header class="top">
                <h1>"No encounter is running"</h1>
            </header>
        </Frame>
    }
}
