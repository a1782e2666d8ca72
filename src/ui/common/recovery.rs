//! What was deleted, what cannot be read, and what could be lost.

use leptos::prelude::*;

use super::{Summary, confirm, numbered_name};
use crate::browser::{clock, device};
use crate::id::DocumentId;
use crate::rules::combat::Gauge;
use crate::save::format::{Broken, Document, LoadError};
use crate::save::library::Library;
use crate::save::purge;
use crate::text::join;
use crate::ui::components::{Button, Label, Paragraph};
use crate::ui::state::{Backups, Store, use_dialogs, use_store};

#[component]
fn EraseButton(
    id: DocumentId,
    what: String,
    erase: fn(&mut Library, &DocumentId),
    /// Linked devices erase it too.
    #[prop(optional)]
    follows: bool,
) -> impl IntoView {
    let (store, dialogs) = (use_store(), use_dialogs());
    let name = format!("Erase {what}");
    let open = move || {
        let id = id.clone();
        let erase = move || store.change(|library| erase(library, &id));
        let title = format!("Erase {what}?");
        let warning = if follows && store.read(|library| library.link().is_some()) {
            "It is erased on your linked devices too. This cannot be undone."
        } else {
            "This cannot be undone."
        };
        confirm(dialogs, title, warning, "Erase for good", erase);
    };
    view! { <Button class="fatal" label="Erase" aria_label=name on_press=open /> }
}

/// Something that is in the bin.
#[derive(Clone, PartialEq)]
pub struct Deleted {
    id: DocumentId,
    /// With a number, if another in the bin has the same one.
    name: String,
    details: String,
}

impl Deleted {
    pub fn of(library: &Library, document: &Document) -> Option<Self> {
        let deleted = format!("Deleted {}", clock::day(document.record.deleted?));
        let Summary { details, health, .. } = Summary::of_document(document);
        let (id, name) = (document.record.id.clone(), numbered_name(library, document));
        if library.number_among_namesakes(document).is_none() {
            return Some(Self { id, name, details: join([details, deleted], " · ") });
        }
        let health = health.map(Gauge::as_amount);
        let played = format!("Played {}", clock::moment(document.played_at));
        let details = join([details, health.unwrap_or_default(), played, deleted], " · ");
        Some(Self { id, name, details })
    }
}

#[component]
pub fn DeletedRow(deleted: Deleted) -> impl IntoView {
    let (store, Deleted { id, name, details }) = (use_store(), deleted);
    let erase = view! { <EraseButton id=id.clone() what=name.clone() erase=purge follows=true /> };
    view! {
        <div class="listed deleted">
            <span class="who">
                <Label class="name" verbatim=true text=name.clone() />
                <Label class="hint" text=details />
            </span>
            <div class="row">
                <Button
                    label="Bring back"
                    aria_label=format!("Bring back {name}")
                    on_press=move || store.change(|library| library.set_deleted(&id, None))
                />
                {erase}
            </div>
        </div>
    }
}

/// A stored text that cannot be read.
#[derive(Clone, PartialEq)]
pub struct Unreadable {
    pub id: DocumentId,
    error: LoadError,
}

impl Unreadable {
    pub fn all(store: Store) -> Vec<Self> {
        let of = |broken: &Broken| Self { id: broken.id.clone(), error: broken.error.clone() };
        store.read(|library| library.broken().iter().map(of).collect())
    }
}

#[component]
pub fn UnreadableRow(unreadable: Unreadable) -> impl IntoView {
    let (store, backups) = (use_store(), expect_context::<Backups>());
    let Unreadable { id, error } = unreadable;
    let what =
        if let LoadError::TooNew(_) = error { "is too new to open" } else { "cannot be read" };
    let erase = view! {
        <EraseButton
            id=id.clone()
            what="the unreadable text".into()
            erase=Library::purge_unreadable
        />
    };
    let download = move || {
        let text = store.read(|library| {
            let broken = library.broken().iter().find(|broken| broken.id == id)?;
            Some(crate::save::format::without_role(&broken.text).into_owned())
        });
        if let Some(text) = text {
            backups.save_file(format!("unreadable-{id}"), text);
        }
    };
    view! {
        <Paragraph
            class="warning"
            text=format!(
                "A stored character or encounter {what}. {error} Mettle leaves it untouched.",
            )
        />
        <div class="row">
            <Button label="Download its text" on_press=download />
            {erase}
        </div>
    }
}

/// Shown only in a tab of Safari.
#[component]
pub fn SafariWarning() -> impl IntoView {
    let install = if device::is_ios() {
        "tap Share, then Add to Home Screen"
    } else {
        "choose File, then Add to Dock"
    };
    let text = format!(
        "Safari can erase a site's data after 7 days without a visit. An installed app is exempt: {install}. \
         It starts empty, so link it with Safari under Your devices, in Settings."
    );
    device::is_safari_tab().then(|| view! { <Paragraph class="warning" text /> })
}
