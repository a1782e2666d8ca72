//! The GM's notes on the campaign.

use leptos::prelude::*;

use super::Place;
use crate::campaign::Action;
use crate::history::Command;
use crate::rules::sheet::{JournalEntry, Writing};
use crate::search::Query;
use crate::ui::components::{Button, Card, Icon, Label, LeakFreeMemo, Show};
use crate::ui::play::{Notebook, Writings, open_editor};
use crate::ui::state::use_session;

const NOTES: Notebook = Notebook {
    titles: ["New note", "Note"],
    entries: |session| session.campaign(|campaign| campaign.notes.clone()),
    write: |_, note| Command::Campaign(Action::Write(note)),
};

/// Those that have the words of the search, newest first.
#[component]
pub fn Notes() -> impl IntoView {
    let (session, place) = (use_session(), expect_context::<Place>());
    let found = LeakFreeMemo::new(move || {
        session.campaign(|campaign| campaign.find_notes(&Query::new(&place.query.read())))
    });
    let write = move || open_editor(session, NOTES, JournalEntry::blank(""));
    let tools = move || view! { <Button class="link" icon=Icon::Plus label="Write a note" on_press=write /> };
    let empty = move || {
        if place.is_searching() {
            "No note has those words."
        } else {
            "People, places and plots. The players never see these."
        }
    };
    view! {
        <Card title="Notes" class="prose" tools>
            <Show when=move || found.read().is_empty()>
                <Label class="empty" text=empty />
            </Show>
            <Writings
                found
                on_open=move |writing: Writing| open_editor(session, NOTES, writing.entry)
            />
        </Card>
    }
}
