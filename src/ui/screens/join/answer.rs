//! An invitation: what joining means, and as whom.

use leptos::prelude::*;

use super::candidates::{Candidate, Seat, Who, candidates, likeliest};
use crate::browser::entropy;
use crate::browser::history::{self, Navigation};
use crate::browser::storage::Persistence;
use crate::history::Content;
use crate::live::{Invitation, LiveRefusal, Place, joining};
use crate::nostr::RelayUrl;
use crate::route::Screen;
use crate::save::library::Library;
use crate::text::pluralize;
use crate::ui::common::{BackLink, Frame, InstalledAppFold};
use crate::ui::components::{
    Button, Each, Fold, Glyph, Icon, Label, LeakFreeMemo, LeakFreeSignal, LinkButton, Paragraph,
    Portrait, Scroller, Show, TextInput,
};
use crate::ui::state::{Backups, OpenInvitation, use_messages, use_store};

const AS_A_PLAYER: &str = "Your GM will see this character's sheet, and can deal them hits. Your journal and notes stay with you.";
const AS_AN_ONLOOKER: &str =
    "This device will show the fight as the players see it. Your GM will see only a name.";
const NO_RANDOMNESS: &str = "This browser gave no randomness, so the app cannot make a key.";

/// Asks to join, and returns the screen on which to wait.
fn ask(
    library: &mut Library,
    invitation: &Invitation,
    who: Who,
    onlooker_name: &str,
    seed: &[u8; 32],
) -> Result<Screen, LiveRefusal> {
    let id = match who {
        Who::Character(id) => Some(id),
        Who::ReadyMade => Some(
            library.create(Content::Character(invitation.game.ready_made()), &entropy::stamp()),
        ),
        Who::Onlooker => None,
    };
    let screen = id.as_ref().map_or(Screen::Watch, Screen::character);
    let place = id.map_or(Place::Onlooker, Place::Document);
    joining::ask(library, &place, invitation, onlooker_name, seed)?;
    Ok(screen)
}

#[component]
pub fn Answer(invitation: Invitation) -> impl IntoView {
    let (store, messages) = (use_store(), use_messages());
    let (opened, backups) = (expect_context::<OpenInvitation>(), expect_context::<Backups>());
    let (title, game) = (format!("Join {}", invitation.name), invitation.game);
    let (relays, code) = (invitation.relays.clone(), invitation.code());
    let invitation = StoredValue::new(invitation);
    let all = LeakFreeMemo::new(move || {
        store.read(|library| candidates(library, &invitation.read_value()))
    });
    let who = LeakFreeSignal::new(likeliest(&all.read_untracked(), opened.made()));
    let picked = move || all.get().into_iter().find(|one| who.read().as_ref() == Some(&one.who));
    let only_watches = move || *who.read() == Some(Who::Onlooker);
    let onlooker_name = LeakFreeSignal::new(String::new());

    let leave_for = move |screen: Screen| {
        history::go(&screen.href(), Navigation::Replace);
        opened.close();
    };
    let join = move || {
        let Some(one) = picked() else { return messages.say("Pick who joins first.") };
        let Some(seed) = entropy::seed() else { return messages.say(NO_RANDOMNESS) };
        let (invitation, name) = (invitation.get_value(), onlooker_name.get());
        match store.change(|library| ask(library, &invitation, one.who, &name, &seed)) {
            Ok(screen) => {
                backups.check_persistence(Persistence::Request);
                leave_for(screen);
            }
            Err(refusal) => messages.say(refusal),
        }
    };
    let join_label = move || match picked() {
        None => "Join".into(),
        Some(Candidate { who: Who::Onlooker, .. }) => "Watch".into(),
        Some(Candidate { seat: Seat::Here, name, .. }) => format!("Open {name}"),
        Some(Candidate { name, .. }) => format!("Join as {name}"),
    };
    view! {
        <Frame title=title.clone() class="plain joining">
            <header class="top">
                <BackLink to=Screen::Characters />
                <div class="title">
                    <h1>{title}</h1>
                    <p class="hint">{game.name()}</p>
                </div>
            </header>
            <Scroller class="page" aria_label="Invitation">
                <InstalledAppFold screen=Screen::Join(code) paste_under="Join a table" />
                <Paragraph
                    class="terms"
                    text=move || if only_watches() { AS_AN_ONLOOKER } else { AS_A_PLAYER }
                />
                <ul class="picks" aria-label="Who joins">
                    <Each items=move || all.get() key=|one| one.who.clone() let:candidate>
                        <CandidateRow candidate who />
                    </Each>
                </ul>
                <Show when=only_watches fallback=|| view! { <MakeCharacter /> }>
                    <TextInput
                        aria_label="A name for this device"
                        placeholder="A name, such as Television"
                        value=move || onlooker_name.get()
                        on_input=move |name: String| onlooker_name.set(name)
                        on_enter=join
                    />
                </Show>
                <Relays relays />
            </Scroller>
            <div class="row decision">
                <Button
                    class="outline fit"
                    label="Not now"
                    on_press=move || leave_for(Screen::Characters)
                />
                <Button
                    class=move || if picked().is_some() { "primary grow" } else { "refused grow" }
                    label=join_label
                    on_press=join
                />
            </div>
        </Frame>
    }
}

#[component]
fn CandidateRow(
    candidate: LeakFreeMemo<Candidate>,
    who: LeakFreeSignal<Option<Who>>,
) -> impl IntoView {
    let messages = use_messages();
    let is_elsewhere = move || matches!(candidate.read().seat, Seat::Elsewhere(_));
    let pick = move || match candidate.get() {
        Candidate { seat: Seat::Elsewhere(table), who: Who::Onlooker, .. } => {
            messages.say(format!("This device is watching {table}. Stop that first."));
        }
        Candidate { seat: Seat::Elsewhere(table), name, .. } => {
            messages.say(format!("{name} must leave {table} first, on their Character tab."));
        }
        Candidate { who: picked, .. } => {
            messages.clear();
            who.set(Some(picked));
        }
    };
    let details = move || match candidate.get() {
        Candidate { seat: Seat::Free, details, .. } => details,
        Candidate { seat: Seat::Here, .. } => "Already at this table".into(),
        Candidate { seat: Seat::Elsewhere(table), .. } => format!("At another table: {table}"),
    };
    let eye = || {
        view! {
            <span class="portrait plain">
                <Glyph icon=Icon::Eye />
            </span>
        }
    };
    view! {
        <li>
            <Button
                class=move || if is_elsewhere() { "combatant refused" } else { "combatant" }
                pressed=move || who.read().as_ref() == Some(&candidate.read().who)
                on_press=pick
            >
                <Show when=move || candidate.read().who != Who::Onlooker fallback=eye>
                    <Portrait emblem=move || candidate.get().emblem />
                </Show>
                <span class="who">
                    <Label class="name" text=move || candidate.get().name />
                    <Label class="hint" text=details />
                </span>
                <Glyph icon=Icon::Check />
            </Button>
        </li>
    }
}

/// Leads to a new character, or back to one that was begun for this invitation.
#[component]
fn MakeCharacter() -> impl IntoView {
    let (store, opened) = (use_store(), expect_context::<OpenInvitation>());
    let half_made = store.read(|library| {
        let record = &library.get(&opened.made()?)?.record;
        let is_half_made = record.deleted.is_none() && record.content.character()?.is_being_made();
        is_half_made.then(|| Screen::of(record))
    });
    let label = if half_made.is_some() { "Finish your new character" } else { "Make a character" };
    let href = half_made.unwrap_or(Screen::NewForTable).href();
    view! { <LinkButton class="outline" icon=Icon::Plus label href /> }
}

#[component]
fn Relays(relays: Vec<RelayUrl>) -> impl IntoView {
    let seen = format!(
        "Messages pass, encrypted, through {}. A relay can see your network address and when you play, and not your sheet.",
        pluralize(relays.len() as i64, "relay")
    );
    let row = |relay: RelayUrl| view! { <li translate="no">{relay.as_str().to_owned()}</li> };
    view! {
        <div class="relays-used">
            <p class="hint">{seen}</p>
            <Fold title="Which relays?">
                <ul>{relays.into_iter().map(row).collect_view()}</ul>
                <p class="hint">"Your GM chose them. None is contacted until you join."</p>
            </Fold>
        </div>
    }
}
