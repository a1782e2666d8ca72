//! A campaign's relays: how many answer, changing them, and checking each.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::relays::check;
use crate::live::{Place, hosting};
use crate::nostr::{MAX_RELAYS, Problem, RelayState, RelayUrl};
use crate::ui::components::{
    Button, CloseButton, Each, Label, LeakFreeMemo, LeakFreeSignal, Paragraph, Show, TextInput,
};
use crate::ui::state::{Progress, use_live, use_session, use_store};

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

#[component]
pub fn RelaySummary() -> impl IntoView {
    let (session, live) = (use_session(), use_live());
    let words = move || {
        let place = Place::Document(session.id.get_value());
        match (live.progress(&place), live.status(&place)) {
            (Progress::UpToDate | Progress::NoConnection, Some(status)) => {
                answering_in_words(status.answering(), status.relays.len())
            }
            (progress, _) => progress.to_string(),
        }
    };
    let open = move || session.dialogs().open("Relays", || view! { <RelayEditor /> });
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
fn RelayEditor() -> impl IntoView {
    let (session, store, live) = (use_session(), use_store(), use_live());
    let relays = LeakFreeMemo::new(move || {
        let id = session.id.read_value();
        store.read(|library| Some(library.get(&id)?.host()?.relays.clone())).unwrap_or_default()
    });
    let set = move |relays| {
        let set =
            store.change(|library| hosting::set_relays(library, &session.id.read_value(), relays));
        set.map_err(|refusal| refusal.to_string())
    };
    let add = move |relay: RelayUrl| {
        let mut all = relays.get();
        if all.contains(&relay) {
            return Err("That relay is in the list already.".into());
        }
        if all.len() >= MAX_RELAYS {
            return Err(format!("A campaign can have {MAX_RELAYS} relays. Remove one first."));
        }
        all.push(relay);
        set(all)
    };
    let remove = move |relay: RelayUrl| {
        let rest: Vec<_> = relays.get().into_iter().filter(|other| *other != relay).collect();
        let removed =
            if rest.is_empty() { Err("Add another relay first.".into()) } else { set(rest) };
        session.messages().say(removed.err().unwrap_or_default());
        session.messages().restore_focus();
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
        let status = live.status(&Place::Document(session.id.get_value()));
        status.is_some_and(|status| status.clock_is_wrong)
    };
    view! {
        <ul class="entries relays" aria-label="Relays" aria-live="polite">
            <Each items=move || relays.get() key=RelayUrl::clone let:relay>
                <RelayRow relay=relay.get_untracked() checks on_remove=remove />
            </Each>
        </ul>
        <Show when=has_wrong_clock>
            <p class="warning">"A relay says that this device's clock is wrong."</p>
        </Show>
        <RelayField verb="Add" on_add=Callback::new(add) />
        <p class="hint">
            "Any one relay is enough. If you replace them all at once, send the players the new link."
        </p>
        <div class="row foot">
            <Button label="Check the connection" on_press=check_all />
            <Button class="primary" label="Done" on_press=move || session.dialogs().dismiss() />
        </div>
    }
}

#[component]
fn RelayRow(
    relay: RelayUrl,
    checks: LeakFreeSignal<Checks>,
    #[prop(into)] on_remove: Callback<RelayUrl>,
) -> impl IntoView {
    let (session, live) = (use_session(), use_live());
    let (address, relay) = (relay.to_string(), StoredValue::new(relay));
    let state = move || {
        let status = live.status(&Place::Document(session.id.get_value()))?;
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
pub fn RelayField(
    verb: &'static str,
    on_add: Callback<RelayUrl, Result<(), String>>,
) -> impl IntoView {
    let dialogs = use_session().dialogs();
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
