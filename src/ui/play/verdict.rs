//! What the GM's device makes of a joined player's attack, ability or aid.

use leptos::prelude::*;

use crate::id::StepId;
use crate::live::joining;
use crate::role::{Guest, Reply, SentRequest};
use crate::text::Text;
use crate::ui::components::{Button, LeakFreeMemo, Paragraph, ShowLet};
use crate::ui::state::{Session, use_session, use_store};

/// How far the latest use has got, unless it has been left to be read aloud.
#[derive(Clone, PartialEq)]
pub struct SentUse {
    request: StepId,
    label: Text,
    aloud: Option<Text>,
    /// What came of it, once that is known.
    verdict: Option<Text>,
    /// Whether its dice are the last result.
    pub is_last_result: bool,
}

fn is_last_result(session: Session, request: &SentRequest) -> bool {
    let logged_at = session.log_view.read().last_result().last().and_then(|line| line.at);
    // An undo that goes back to an attack shows its dice again.
    let shows_attack = session.log_view.read().attack_awaiting_verdict().is_some();
    session.history(|history| {
        history.undo.iter().any(|step| step.id == request.step && Some(step.at) == logged_at)
            || (shows_attack && history.undo.last().is_some_and(|step| step.id == request.step))
    })
}

/// The use that is waiting, or that has landed and is still the last result.
pub fn sent_use(session: Session) -> Option<SentUse> {
    let last = |guest: &Guest| guest.requests().last().filter(|last| last.is_use()).cloned();
    let request = session.joined(last)?;
    let is_last_result = is_last_result(session, &request);
    let verdict = match request.reply {
        None if !request.is_given_up => None,
        Some(Reply::Done(words)) if is_last_result => Some(words),
        _ => return None,
    };
    let SentRequest { id, label, aloud, .. } = request;
    Some(SentUse { request: id, label, aloud, verdict, is_last_result })
}

#[component]
pub fn Verdict(sent: LeakFreeMemo<Option<SentUse>>) -> impl IntoView {
    let session = use_session();
    let verdict = LeakFreeMemo::new(move || sent.get()?.verdict);
    let announce = move |words: &Option<Text>, _: Option<&_>, _| {
        if let Some(words) = words {
            session.messages().announce(words.to_string());
            session.messages().restore_focus();
        }
    };
    Effect::watch(move || verdict.get(), announce, false);
    let draw = |sent: SentUse| match &sent.verdict {
        Some(words) => view! { <Paragraph class="gm-verdict" text=words.to_string() /> }.into_any(),
        None => view! { <Waiting sent /> }.into_any(),
    };
    view! { <ShowLet some=move || sent.get() children=draw /> }
}

#[component]
fn Waiting(sent: SentUse) -> impl IntoView {
    let (session, store) = (use_session(), use_store());
    let SentUse { request, label, aloud, is_last_result, .. } = sent;
    let give_up = move || {
        let messages = session.messages();
        match aloud.as_ref().map(ToString::to_string) {
            Some(aloud) if is_last_result => messages.announce(aloud),
            Some(aloud) => messages.say(format!("Read this to the GM: {aloud}")),
            None => {}
        }
        store.change(|library| joining::give_up(library, &session.id.read_value(), &request));
        messages.restore_focus();
    };
    view! {
        <div class="awaiting-verdict">
            <div class="words">
                <p>"Waiting for the GM"</p>
                <Paragraph class="note" text=label.to_string() />
            </div>
            <Button class="outline" label="Read it aloud instead" on_press=give_up />
        </div>
    }
}
