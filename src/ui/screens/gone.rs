//! For an address whose character or encounter is not here to play.

use leptos::prelude::*;
use mettle::play::DocumentId;
use mettle::route::Screen;

use crate::ui::common::{Deleted, DeletedRow, PlainScreen, Unreadable, UnreadableRow};
use crate::ui::components::{Keyed, LinkButton};
use crate::ui::state::{DatabaseStatus, use_store};

const OUT_OF_REACH: &str = "This browser's database is not answering. If this character or encounter is there, it will open once it does.";

#[derive(Clone, PartialEq)]
enum Remains {
    Unreadable(Unreadable),
    Deleted(Deleted),
    /// The database has not answered yet.
    Unknown,
    OutOfReach,
}

#[component]
pub fn GoneScreen(id: DocumentId) -> impl IntoView {
    let (store, id) = (use_store(), StoredValue::new(id));
    let remains = move || {
        let unreadable =
            Unreadable::all(store).into_iter().find(|unreadable| unreadable.id == id.get_value());
        let deleted = store.read(|library| Deleted::of(library, library.get(&id.get_value())?));
        let known = unreadable.map(Remains::Unreadable).or(deleted.map(Remains::Deleted));
        known.or(match store.durable.status.get() {
            DatabaseStatus::Opening => Some(Remains::Unknown),
            DatabaseStatus::Unavailable => Some(Remains::OutOfReach),
            DatabaseStatus::Ready => None,
        })
    };
    let what_is_left = move |remains| match remains {
        Some(Remains::Unreadable(unreadable)) => view! { <UnreadableRow unreadable /> }.into_any(),
        Some(Remains::Deleted(deleted)) => view! { <DeletedRow deleted /> }.into_any(),
        Some(Remains::Unknown) => view! { <p class="empty">"Looking for it…"</p> }.into_any(),
        Some(Remains::OutOfReach) => view! { <p class="empty">{OUT_OF_REACH}</p> }.into_any(),
        None => view! { <p class="empty">"This character or encounter is not on this device."</p> }
            .into_any(),
    };
    view! {
        <PlainScreen title="Not open">
            <Keyed value=remains children=what_is_left />
            <LinkButton class="primary" label="All characters" href=Screen::Characters.href() />
        </PlainScreen>
    }
}
