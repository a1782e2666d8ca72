//! Moving a stored encounter into a campaign, from either side.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Summary, SummaryView};
use crate::browser::entropy;
use crate::browser::history::{self, Navigation};
use crate::games::Game;
use crate::history::{Archive, Content};
use crate::id::DocumentId;
use crate::route::Page;
use crate::save;
use crate::ui::components::{Button, Each, LeakFreeMemo, LeakFreeSignal, Paragraph};
use crate::ui::state::{Store, use_dialogs, use_fully_loaded_store, use_messages};

const UNAVAILABLE: &str = "The older lines of the log are in this browser's database, which is not answering. Try again later.";

/// The side of the move that is already known.
#[derive(Clone)]
pub enum Moving {
    Encounter(DocumentId),
    /// Into the campaign that has this id.
    Into(DocumentId),
}

async fn archive(store: Store, id: &DocumentId) -> Result<Archive, String> {
    let pages = untrack(|| {
        store.read(|library| library.get(id).map_or(0, |one| one.record.history.archived))
    });
    store.database_sync.archive(id, 0..pages).await.map_err(|_| UNAVAILABLE.into())
}

/// Returns the page of the new scene.
async fn move_in(
    store: Store,
    campaign: &DocumentId,
    encounter: &DocumentId,
) -> Result<Page, String> {
    let (ours, theirs) = (archive(store, campaign).await?, archive(store, encounter).await?);
    store.change(|library| {
        save::move_in(library, campaign, encounter, [&ours, &theirs], &entropy::stamp())
            .map_err(|refusal| refusal.to_string())?;
        let newest =
            library.get(campaign).and_then(|one| one.record.content.campaign()?.scenes.last());
        Ok(newest.map_or(Page::Overview, |scene| Page::Scene(scene.id)))
    })
}

/// Lists the other side: the game's campaigns, or its encounters.
#[component]
pub fn MoveChoices(moving: Moving, game: Game) -> impl IntoView {
    let (store, dialogs, messages) = (use_fully_loaded_store(), use_dialogs(), use_messages());
    let (is_wanted, none): (fn(&Content) -> bool, _) = match moving {
        Moving::Encounter(_) => (
            |content| content.campaign().is_some(),
            "No campaign of this game yet. Start one on the home screen.",
        ),
        Moving::Into(_) => (Content::is_lone_encounter, "No encounter of this game is stored."),
    };
    let choices = LeakFreeMemo::new(move || {
        store.read(|library| {
            let stored = library.documents().filter(|one| one.record.deleted.is_none());
            let wanted = stored
                .filter(|one| is_wanted(&one.record.content) && one.record.content.game() == game);
            wanted
                .map(|one| (one.record.id.clone(), Summary::of_listed(library, one)))
                .collect::<Vec<_>>()
        })
    });
    let (moving, is_busy) = (StoredValue::new(moving), LeakFreeSignal::new(false));
    let choose = move |chosen: DocumentId| {
        let (campaign, encounter) = match moving.get_value() {
            Moving::Encounter(encounter) => (chosen, encounter),
            Moving::Into(campaign) => (campaign, chosen),
        };
        if std::mem::replace(&mut *is_busy.write(), true) {
            return;
        }
        spawn_local(async move {
            match move_in(store, &campaign, &encounter).await {
                Ok(page) => {
                    dialogs.close();
                    history::go(&page.href(&campaign), Navigation::Push);
                }
                Err(refusal) => messages.say(refusal),
            }
            is_busy.try_set(false);
        });
    };
    view! {
        <p class="hint">
            "The encounter becomes a scene. Its party joins the campaign's, its log joins the sessions, and foes that are new go in the bestiary. Undo in the campaign brings it back."
        </p>
        <ul class="seats">
            <Each items=move || choices.get() key=|(id, _)| id.clone() let:choice>
                <li>
                    <Button class="combatant" on_press=move || choose(choice.get().0)>
                        <SummaryView summary=move || choice.get().1 />
                    </Button>
                </li>
            </Each>
        </ul>
        <Paragraph class="empty" text=move || if choices.read().is_empty() { none } else { "" } />
    }
}
