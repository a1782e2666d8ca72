//! The relays of a campaign or of linked devices: how many answer, changing them, and checking each.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::relays::{check, default_relays};
use crate::live::devices::linking;
use crate::live::{Place, hosting};
use crate::nostr::{MAX_RELAYS, Problem, RelayState, RelayUrl};
use crate::save::library::Library;
use crate::ui::components::{
    Button, CloseButton, Each, Label, LeakFreeMemo, LeakFreeSignal, Paragraph, Show, TextInput,
};
use crate::ui::state::{Progress, use_dialogs, use_live, use_messages, use_store};

pub const ABOUT_RELAYS: &str = "Relays are other people's servers, which pass messages between your devices: \
    they see who connects and when, cannot read what is sent, and are no backup.";

/// How the check of each relay came out. `None` while it runs.
type Checks = BTreeMap<RelayUrl, Option<Result<(), Problem>>>;

fn answering_in_words(answering: usize, all: usize) -> String {
    match (answering, all) {
        (0, _) => "No relay is answering".into(),
        (1, 1) => "The relay is answering".into(),
        (1, _) => format!("1 of {all} relays is answering"),
        _ => format!("{answering} of {all} relays are answering"),
    }
}

fn relays_of(library: &Library, place: &Place) -> Option<Vec<RelayUrl>> {
    match place {
        Place::Document(id) => Some(library.get(id)?.host()?.relays.clone()),
        Place::Devices | Place::Onlooker => {
            Some(library.this_device().link.as_ref()?.relays().into())
        }
    }
}

fn set_relays(library: &mut Library, place: &Place, relays: Vec<RelayUrl>) -> Result<(), String> {
    match place {
        Place::Document(id) => {
            hosting::set_relays(library, id, relays).map_err(|refusal| refusal.to_string())
        }
        Place::Devices | Place::Onlooker => {
            linking::set_relays(library, relays).map_err(|refusal| refusal.to_string())
        }
    }
}

/// A button that starts with the site's relays, or if it suggests none, a field for one.
#[component]
pub fn StartWithRelays(
    label: &'static str,
    start: Callback<Vec<RelayUrl>, Result<(), String>>,
) -> impl IntoView {
    let messages = use_messages();
    let (suggested, lack) = (LeakFreeSignal::new(Vec::new()), LeakFreeSignal::new(String::new()));
    spawn_local(async move {
        match default_relays().await {
            Ok(relays) if !relays.is_empty() => _ = suggested.try_set(relays),
            Ok(_) => _ = lack.try_set("This site suggests no relay.".into()),
            Err(error) => _ = lack.try_set(error.to_string()),
        }
    });
    let press = move || {
        if let Err(refusal) = start.run(suggested.get()) {
            messages.say(refusal);
        }
    };
    view! {
        <Show when=move || !suggested.read().is_empty()>
            <Button class="primary" label on_press=press />
        </Show>
        <Show when=move || !lack.read().is_empty()>
            <Paragraph
                class="warning"
                text=move || format!("{} Enter the address of one to use.", lack.read())
            />
            <RelayField verb="Use it" on_add=Callback::new(move |relay| start.run(vec![relay])) />
        </Show>
    }
}

#[component]
pub fn RelaySummary(place: Place) -> impl IntoView {
    let (dialogs, live, place) = (use_dialogs(), use_live(), StoredValue::new(place));
    let words = move || {
        let place = place.get_value();
        match (live.progress(&place), live.status(&place)) {
            (Progress::UpToDate | Progress::NoConnection, Some(status)) => {
                answering_in_words(status.answering(), status.relays.len())
            }
            (progress, _) => progress.to_string(),
        }
    };
    let open = move || dialogs.open("Relays", move || view! { <RelayEditor place /> });
    view! {
        <div class="relay-summary">
            <Label class="hint" text=words />
            <span class="hint" aria-hidden="true">
                "·"
            </span>
            <Button class="link" label="Change" aria_label="Change the relays" on_press=open />
        </div>
    }
}

#[component]
fn RelayEditor(place: StoredValue<Place>) -> impl IntoView {
    let (dialogs, messages, store, live) = (use_dialogs(), use_messages(), use_store(), use_live());
    let relays = LeakFreeMemo::new(move || {
        store.read(|library| relays_of(library, &place.read_value())).unwrap_or_default()
    });
    let set =
        move |relays| store.change(|library| set_relays(library, &place.read_value(), relays));
    let if_all_change = if *place.read_value() == Place::Devices {
        "Keep one of the old until every device has been opened."
    } else {
        "If you replace them all at once, send the players the new link."
    };
    let add = move |relay: RelayUrl| {
        let mut all = relays.get();
        if all.contains(&relay) {
            return Err("That relay is in the list already.".into());
        }
        if all.len() >= MAX_RELAYS {
            return Err(format!("The list can have {MAX_RELAYS} relays. Remove one first."));
        }
        all.push(relay);
        set(all)
    };
    let remove = move |relay: RelayUrl| {
        let rest: Vec<_> = relays.get().into_iter().filter(|other| *other != relay).collect();
        let removed =
            if rest.is_empty() { Err("Add another relay first.".into()) } else { set(rest) };
        messages.say(removed.err().unwrap_or_default());
        messages.restore_focus();
    };
    let checks = LeakFreeSignal::new(Checks::new());
    let check_all = move || {
        for relay in relays.get() {
            let is_running = checks.write().insert(relay.clone(), None) == Some(None);
            if !is_running {
                spawn_local(async move {
                    let result = check(relay.clone()).await;
                    checks.try_update(|checks| checks.insert(relay, Some(result)));
                });
            }
        }
    };
    let has_wrong_clock = move || {
        let status = live.status(&place.read_value());
        status.is_some_and(|status| status.clock_is_wrong)
    };
    view! {
        <ul class="entries relays" aria-label="Relays" aria-live="polite">
            <Each items=move || relays.get() key=RelayUrl::clone let:relay>
                <RelayRow place relay=relay.get_untracked() checks on_remove=remove />
            </Each>
        </ul>
        <Show when=has_wrong_clock>
            <p class="warning">"A relay says that this device's clock is wrong."</p>
        </Show>
        <RelayField verb="Add" on_add=Callback::new(add) />
        <p class="hint">"Any one relay is enough. " {if_all_change}</p>
        <div class="row foot">
            <Button label="Check the connection" on_press=check_all />
            <Button class="primary" label="Done" on_press=move || dialogs.dismiss() />
        </div>
    }
}

#[component]
fn RelayRow(
    place: StoredValue<Place>,
    relay: RelayUrl,
    checks: LeakFreeSignal<Checks>,
    #[prop(into)] on_remove: Callback<RelayUrl>,
) -> impl IntoView {
    let live = use_live();
    let (address, relay) = (relay.to_string(), StoredValue::new(relay));
    let state = move || {
        let status = live.status(&place.read_value())?;
        let own = status.relays.into_iter().find(|one| one.url == *relay.read_value())?;
        Some(own.state)
    };
    let report =
        LeakFreeMemo::new(move || match (checks.read().get(&relay.read_value()), state()) {
            (Some(None), _) => ("Checking…".into(), "unknown"),
            (Some(Some(Ok(()))), _) => ("It works: written and read back.".into(), "fine"),
            (Some(Some(Err(problem))), _) => (problem.to_string(), "danger"),
            (None, Some(state @ RelayState::Answering)) => (state.to_string(), "fine"),
            (None, Some(state @ (RelayState::Refusing(_) | RelayState::Unreachable))) => {
                (state.to_string(), "danger")
            }
            (None, state) => (state.map(|state| state.to_string()).unwrap_or_default(), "unknown"),
        });
    view! {
        <li data-tone=move || report.read().1>
            <span class="who">
                <Label class="name" verbatim=true text=address.clone() />
                <Label class="state" text=move || report.get().0 />
            </span>
            <CloseButton
                aria_label=format!("Remove {address}")
                on_press=move || on_remove.run(relay.get_value())
            />
        </li>
    }
}

/// Takes a relay's address, and says what is wrong with one that is refused.
#[component]
fn RelayField(verb: &'static str, on_add: Callback<RelayUrl, Result<(), String>>) -> impl IntoView {
    let dialogs = use_dialogs();
    let (typed, error) = (LeakFreeSignal::new(String::new()), LeakFreeSignal::new(String::new()));
    let add = move || {
        let relay = typed.get().parse::<RelayUrl>().map_err(|error| error.to_string());
        match relay.and_then(|relay| on_add.run(relay)) {
            Ok(()) => typed.set(String::new()),
            Err(words) => error.set(words),
        }
    };
    if untrack(|| dialogs.is_open()) {
        dialogs.set_loss_warning(move || {
            let is_typed = !typed.try_get_untracked()?.trim().is_empty();
            is_typed.then(|| "The address that you typed is not added.".into())
        });
    }
    view! {
        <div class="row">
            <TextInput
                id="relay".into()
                aria_label="A relay's address"
                placeholder="wss://…"
                keyboard="url"
                value=move || typed.get()
                invalid=move || !error.read().is_empty()
                on_input=move |text: String| {
                    typed.set(text);
                    error.set(String::new());
                }
                on_enter=add
            />
            <Button class="fit" label=verb on_press=add />
        </div>
        <div id="relay-said" role="alert">
            <Paragraph class="wrong" text=move || error.get() />
        </div>
    }
}
