//! For an address whose character, encounter or campaign is not here to play.

use leptos::prelude::*;

use crate::id::DocumentId;
use crate::route::Screen;
use crate::ui::common::{Deleted, DeletedRow, PlainScreen, Unreadable, UnreadableRow};
use crate::ui::components::{Keyed, LinkButton};
use crate::ui::state::{DatabaseStatus, use_store};

const UNAVAILABLE: &str = "This browser's database is not answering. If this character, encounter or campaign is there, it will open once it does.";

#[derive(Clone, PartialEq)]
enum Missing {
    Unreadable(Unreadable),
    Deleted(Deleted),
    /// The database has not answered yet.
    Unknown,
    Unavailable,
}

#[component]
pub fn GoneScreen(id: DocumentId) -> impl IntoView {
    let (store, id) = (use_store(), StoredValue::new(id));
    let missing = move || {
        let unreadable =
            Unreadable::all(store).into_iter().find(|unreadable| unreadable.id == id.get_value());
        let deleted = store.read(|library| Deleted::of(library, library.get(&id.get_value())?));
        let known = unreadable.map(Missing::Unreadable).or(deleted.map(Missing::Deleted));
        known.or(match store.database_sync.status.get() {
            DatabaseStatus::Opening => Some(Missing::Unknown),
            DatabaseStatus::Unavailable => Some(Missing::Unavailable),
            DatabaseStatus::Ready => None,
        })
    };
    let explanation = move |missing| {
        match missing {
        Some(Missing::Unreadable(unreadable)) => view! { <UnreadableRow unreadable /> }.into_any(),
        Some(Missing::Deleted(deleted)) => view! { <DeletedRow deleted /> }.into_any(),
        Some(Missing::Unknown) => view! { <p class="empty">"Looking for it…"</p> }.into_any(),
        Some(Missing::Unavailable) => view! { <p class="empty">{UNAVAILABLE}</p> }.into_any(),
        None => view! { <p class="empty">"This character, encounter or campaign is not on this device."</p> }
            .into_any(),
    }
    };
    view! {
        <PlainScreen title="Not open">
            <Keyed value=missing children=explanation />
            <LinkButton class="primary" label="All characters" href=Screen::Characters.href() />
        </PlainScreen>
    }
}
