//! The GM's notes on a player who keeps their own sheet.

use leptos::prelude::*;

use super::active::ActiveCombatant;
use super::secrets::SecretButtons;
use crate::encounter::{Action, EncounterSection};
use crate::history::Command;
use crate::id::SeatId;
use crate::save::format::read_file;
use crate::ui::components::{EachByIndex, Label, LeakFreeSignal, Paragraph, Portrait, TextInput};
use crate::ui::play::EncounterFields;
use crate::ui::state::use_session;

/// What stands in for the stat block of the active combatant, when they are such a player.
#[component]
pub fn PlayerCard(seat: SeatId) -> impl IntoView {
    let active = expect_context::<ActiveCombatant>();
    view! {
        <div class="stat-block">
            <EachByIndex items=move || active.identity.get() let:identity>
                <div class="heading">
                    <Portrait emblem=move || identity.get().emblem />
                    <div class="who">
                        <Paragraph class="caption role" text=move || active.role() />
                        <h2>
                            <Label verbatim=true text=move || identity.read().name.to_string() />
                        </h2>
                        <p class="hint">"Plays from their own sheet"</p>
                    </div>
                </div>
            </EachByIndex>
            <PlayerNotes seat />
            <SecretButtons seat />
        </div>
    }
}

#[component]
pub fn PlayerNotes(seat: SeatId) -> impl IntoView {
    let session = use_session();
    let (link, said) = (LeakFreeSignal::new(String::new()), LeakFreeSignal::new(String::new()));
    let note_from = move |text: &str| -> Result<String, String> {
        let incoming = read_file(text.as_bytes()).map_err(|error| error.to_string())?;
        let character =
            incoming.documents.first().and_then(|first| first.record.content.character());
        let character = character.ok_or("That is not a character.")?;
        session.try_edit(&Command::Encounter(Action::NoteFrom(seat, character.clone())), None)?;
        Ok(format!("Noted from {}.", character.name()))
    };
    let paste = move |text: String| {
        let result = if text.trim().is_empty() { Ok(String::new()) } else { note_from(&text) };
        link.set(if result.is_ok() { String::new() } else { text });
        said.set(result.unwrap_or_else(|why| why));
    };
    view! {
        <div class="stack player-notes">
            <h3>"Your notes on their sheet"</h3>
            <EncounterFields seat section=EncounterSection::Player />
            <TextInput
                aria_label="Their link"
                placeholder="Or paste their character's link"
                value=move || link.get()
                on_input=paste
            />
            <div role="status">
                <Paragraph class="hint" text=move || said.get() />
            </div>
        </div>
    }
}
