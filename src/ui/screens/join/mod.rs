//! Joining a GM's table, from their link. No relay is contacted until the player asks to join.

mod answer;
mod candidates;

use leptos::prelude::*;

use self::answer::Answer;
use crate::browser::history::{self, Navigation};
use crate::live::Invitation;
use crate::route::Screen;
use crate::ui::common::PlainScreen;
use crate::ui::components::{Keyed, LeakFreeSignal, Paragraph, TextArea};
use crate::ui::state::OpenInvitation;

const NOT_AN_INVITATION: &str =
    "That is not an invitation. The link that your GM sends has “#/join/” in it.";

#[component]
pub fn JoinScreen(
    /// The code of the link that was followed. It is empty once that has left the address.
    code: String,
) -> impl IntoView {
    let opened = expect_context::<OpenInvitation>();
    if code.is_empty() {
        let draw = |invitation| match invitation {
            Some(invitation) => view! { <Answer invitation /> }.into_any(),
            None => view! { <PasteLink /> }.into_any(),
        };
        return view! { <Keyed value=move || opened.get() children=draw /> }.into_any();
    }
    match Invitation::from_code(&code) {
        Ok(invitation) => {
            Effect::new(move || {
                opened.open(&invitation);
                history::go(&Screen::JOIN.href(), Navigation::Replace);
            });
            ().into_any()
        }
        // It stays in the address, so that a link from a newer Mettle opens after the update.
        Err(refusal) => view! { <PasteLink problem=refusal.to_string() /> }.into_any(),
    }
}

/// An app on an iPhone's home screen cannot open a link, so it must be pasted.
#[component]
fn PasteLink(
    /// What was wrong with the link that led here.
    #[prop(optional)]
    problem: String,
) -> impl IntoView {
    let opened = expect_context::<OpenInvitation>();
    let (text, problem) = (LeakFreeSignal::new(String::new()), LeakFreeSignal::new(problem));
    let paste = move |pasted: String| {
        match Invitation::code_in(&pasted).map(|code| Invitation::from_code(&code)) {
            Some(Ok(invitation)) => {
                opened.open(&invitation);
                return history::go(&Screen::JOIN.href(), Navigation::Replace);
            }
            Some(Err(refusal)) => problem.set(refusal.to_string()),
            None if pasted.trim().is_empty() => problem.set(String::new()),
            None => problem.set(NOT_AN_INVITATION.into()),
        }
        text.set(pasted);
    };
    view! {
        <PlainScreen title="Join a table">
            <div role="alert">
                <Paragraph class="wrong card" text=move || problem.get() />
            </div>
            <div class="card">
                <p>
                    "Your GM taps Invite in their campaign. Scan their code with your camera, or paste their link here."
                </p>
                <TextArea
                    aria_label="The GM's link"
                    placeholder="Paste the link"
                    value=move || text.get()
                    on_input=paste
                />
            </div>
        </PlainScreen>
    }
}
