//! Everyone at a glance.

use std::cmp::Reverse;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::history::Navigation;
use crate::campaign::Campaign;
use crate::encounter::Encounter;
use crate::games::Game;
use crate::history::Content;
use crate::id::DocumentId;
use crate::live::{Place, joining};
use crate::reference::Book;
use crate::role::Standing;
use crate::route::Screen;
use crate::rules::combat::Gauge;
use crate::save::format::Document;
use crate::save::library::Library;
use crate::ui::common::{
    Deleted, DeletedRow, DevicesLine, Frame, ManageButtons, ReadyMadeCampaign, SafariWarning,
    Summary, SummaryView, Unreadable, UnreadableRow, numbered_name, use_create_and_open,
};
use crate::ui::components::{
    Button, Card, Clock, Each, Glyph, Icon, IconButton, Keyed, Label, LeakFreeMemo, LinkButton,
    Scroller, Show, ShowLet,
};
use crate::ui::games::{ReadyMadeList, views};
use crate::ui::state::{Store, use_dialogs, use_store};

#[derive(Clone, PartialEq)]
struct ListEntry {
    id: DocumentId,
    href: String,
    /// With a number, if another card has the same one.
    name: String,
    summary: Summary,
}

/// The documents that are `wanted`, most recently played first.
fn list_entries(store: Store, wanted: fn(&Content) -> bool) -> LeakFreeMemo<Vec<ListEntry>> {
    let entry = |library: &Library, document: &Document| ListEntry {
        id: document.record.id.clone(),
        href: Screen::of(&document.record).href(),
        name: numbered_name(library, document),
        summary: Summary::of_listed(library, document),
    };
    LeakFreeMemo::new(move || {
        store.read(|library| {
            let is_shown = |document: &&Document| {
                document.record.deleted.is_none() && wanted(&document.record.content)
            };
            let mut shown: Vec<&Document> =
                library.documents().map(|document| &**document).filter(is_shown).collect();
            shown.sort_by_key(|document| Reverse(document.played_at));
            shown.into_iter().map(|document| entry(library, document)).collect()
        })
    })
}

#[component]
pub fn HomeScreen() -> impl IntoView {
    let (store, dialogs) = (use_store(), use_dialogs());
    let characters = list_entries(store, |content| content.player_character().is_some());
    let encounters = list_entries(store, Content::is_lone_encounter);
    let campaigns = list_entries(store, |content| content.campaign().is_some());
    let new_encounter = move || {
        let content = |game| Content::Encounter(Encounter::new(game).into());
        dialogs.open("New encounter", move || view! { <GameChoice content /> });
    };
    let new_campaign = move || {
        let content = |game| Content::Campaign(Campaign::new(game).into());
        dialogs.open("New campaign", move || {
            view! {
                <GameChoice content />
                <h3>"Or try a ready-made one"</h3>
                <ReadyMadeCampaigns />
            }
        });
    };
    let no_encounters = || view! { <p class="empty">"One fight, with no campaign around it."</p> };
    view! {
        <Frame class="plain home">
            <header class="top">
                <span class="logo" aria-hidden="true">
                    <Clock ticks=|| Gauge { current: 4, max: 6 } />
                </span>
                <h1 translate="no">"Mettle"</h1>
                <LinkButton
                    class="quiet"
                    label="Rules"
                    href=Screen::Rules(Book::default()).href()
                />
                <LinkButton class="quiet" label="Settings" href=Screen::Settings.href() />
            </header>
            <Scroller class="page" aria_label="Characters and encounters">
                <CannotBeOpened />
                <DevicesLine />
                <Watching />
                <Show when=move || !characters.read().is_empty() fallback=Welcome>
                    <h2>"Characters"</h2>
                    <Cards cards=characters />
                </Show>
                <div class="row start">
                    <LinkButton
                        class="primary"
                        icon=Icon::Plus
                        label="New character"
                        href=Screen::New.href()
                    />
                    <LinkButton class="outline" label="Import" href=Screen::Import.href() />
                    <LinkButton class="outline" label="Join a table" href=Screen::JOIN.href() />
                    <Show when=move || characters.read().is_empty()>
                        <LinkButton
                            class="outline"
                            label="Link a device"
                            href=Screen::DEVICES.href()
                        />
                    </Show>
                </div>
                <h2>"Campaigns"</h2>
                <Show
                    when=move || !campaigns.read().is_empty()
                    fallback=|| view! { <ReadyMadeCampaigns /> }
                >
                    <Cards cards=campaigns />
                </Show>
                <div class="row start">
                    <Button
                        class="outline"
                        icon=Icon::Plus
                        label="New campaign"
                        on_press=new_campaign
                    />
                </div>
                <h2>"Encounters"</h2>
                <Show when=move || !encounters.read().is_empty() fallback=no_encounters>
                    <Cards cards=encounters />
                </Show>
                <div class="row start">
                    <Button
                        class="outline"
                        icon=Icon::Plus
                        label="New encounter"
                        on_press=new_encounter
                    />
                    <LinkButton
                        class="outline"
                        icon=Icon::Book
                        label="Bestiary"
                        href=Screen::Bestiary(Game::default()).href()
                    />
                </div>
                <Bin />
                <SafariWarning />
                <p class="credit">
                    "Unbound Tales is by Tailkinker. Mettle is unofficial. Death Clock is our own working name for its game."
                </p>
            </Scroller>
        </Frame>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    view! {
        <div class="welcome">
            <h2>"The sheet that knows the rules"</h2>
            <p>
                "Take a hit in three taps, with the arithmetic shown. No account, and no signal needed."
            </p>
        </div>
        <ReadyMadeList />
    }
}

#[component]
fn Cards(cards: LeakFreeMemo<Vec<ListEntry>>) -> impl IntoView {
    let dialogs = use_dialogs();
    let manage = move |ListEntry { id, name, .. }| {
        dialogs.open(name, move || view! { <ManageButtons id=id.clone() /> });
    };
    view! {
        <ul class="cards">
            <Each items=move || cards.get() key=|card| card.id.clone() let:card>
                <li class="listed">
                    <a class="button combatant" href=move || card.read().href.clone()>
                        <SummaryView summary=move || card.get().summary />
                    </a>
                    <IconButton
                        icon=Icon::More
                        aria_label=move || format!("Manage {}", card.read().name)
                        on_press=move || manage(card.get())
                    />
                </li>
            </Each>
        </ul>
    }
}

/// The way to the players' view, while this device is an onlooker.
#[component]
fn Watching() -> impl IntoView {
    let store = use_store();
    let campaign = move || {
        store.read(|library| {
            let guest = joining::guest(library, &Place::Onlooker)?;
            (guest.standing != Standing::Leaving).then(|| guest.campaign.to_string())
        })
    };
    view! {
        <ShowLet some=campaign let:campaign>
            <a class="button outline" href=Screen::Watch.href()>
                <Glyph icon=Icon::Eye />
                <Label class="label" text=format!("Watch {campaign}") />
            </a>
        </ShowLet>
    }
}

#[component]
fn ReadyMadeCampaigns() -> impl IntoView {
    let offer = |game| view! { <ReadyMadeCampaign game /> };
    view! { <ul class="cards">{Game::iter().map(offer).collect_view()}</ul> }
}

/// Asks for the game of something new.
#[component]
fn GameChoice(content: fn(Game) -> Content) -> impl IntoView {
    let create_and_open = use_create_and_open();
    let game = |game: Game| {
        let create = move || {
            create_and_open(content(game), Navigation::Push);
        };
        view! { <Button class="tile roomy" label=game.name() note=views(game).blurb on_press=create /> }
    };
    view! {
        <p class="lead">"Which game is it in?"</p>
        {Game::iter().map(game).collect_view()}
    }
}

#[component]
fn Bin() -> impl IntoView {
    let store = use_store();
    let deleted = move || {
        store.read(|library| {
            library.documents().filter_map(|document| Deleted::of(library, document)).collect()
        })
    };
    let bin = |deleted: Vec<Deleted>| {
        let row = |deleted| {
            view! {
                <li>
                    <DeletedRow deleted />
                </li>
            }
        };
        (!deleted.is_empty()).then(|| {
            view! {
                <Card title="Deleted">
                    <ul class="stack">{deleted.into_iter().map(row).collect_view()}</ul>
                </Card>
            }
        })
    };
    view! { <Keyed value=deleted children=bin /> }
}

#[component]
fn CannotBeOpened() -> impl IntoView {
    let store = use_store();
    let card = |all: Vec<Unreadable>| {
        let rows = all.into_iter().map(|unreadable| view! { <UnreadableRow unreadable /> });
        (rows.len() > 0)
            .then(|| view! { <Card title="Cannot be opened">{rows.collect_view()}</Card> })
    };
    view! { <Keyed value=move || Unreadable::all(store) children=card /> }
}
