//! The notes of the scene that is being played.

use leptos::prelude::*;

use crate::campaign::{Campaign, Subject};
use crate::text::join;
use crate::ui::common::DoneRow;
use crate::ui::components::{Button, Card, Icon, Label, Paragraph, Show};
use crate::ui::play::CampaignFields;
use crate::ui::state::{Session, use_session};

fn notes(campaign: &Campaign) -> String {
    campaign.running_scene().map(|scene| scene.notes.to_string()).unwrap_or_default()
}

fn loot(campaign: &Campaign) -> String {
    match campaign.loot_left() {
        [] => String::new(),
        loot => format!("Loot: {}", join(loot, ", ")),
    }
}

fn edit(session: Session) {
    let Some(scene) = session.campaign(|campaign| Some(campaign.running?.scene)) else { return };
    session.dialogs().open("Edit the scene", move || {
        view! {
            <CampaignFields subject=Subject::Scene(scene) />
            <DoneRow />
        }
    });
}

/// All of them. An encounter that stands alone has none.
#[component]
pub fn SceneNotes() -> impl IntoView {
    let session = use_session();
    let tools = move || {
        view! {
            <Button
                class="link"
                icon=Icon::Pencil
                label="Edit"
                aria_label="Edit your notes"
                on_press=move || edit(session)
            />
        }
    };
    view! {
        <Show when=move || session.is_campaign()>
            <Card title="Your notes" tools>
                <Paragraph class="scene-notes" text=move || session.campaign(notes) />
                <Paragraph class="hint" text=move || session.campaign(loot) />
            </Card>
        </Show>
    }
}

/// Their first lines, for a screen that has no column for them.
#[component]
pub fn SceneNotesInBrief() -> impl IntoView {
    let session = use_session();
    let open = move || {
        session.dialogs().open(session.encounter(|state| state.encounter.name.to_string()), || {
            view! {
                <SceneNotes />
                <DoneRow />
            }
        });
    };
    view! {
        <Show when=move || !session.campaign(notes).is_empty()>
            <Button class="notes-in-brief" on_press=open>
                <span class="unseen">"Your notes: "</span>
                <Label class="note" verbatim=true text=move || session.campaign(notes) />
            </Button>
        </Show>
    }
}
