//! The roll that is due: why, its odds, and the ways to answer it.

use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use super::options::{Choices, FavourPicker, open_options};
use super::prompt::{answer, read_prompt};
use super::real_dice::DiceEntry;
use crate::browser::history::{self, Navigation};
use crate::browser::page;
use crate::games::Character;
use crate::pad::Pad;
use crate::route::{Screen, Tab};
use crate::rules::Ledger;
use crate::rules::rolls::{Answer, RollPrompt};
use crate::text::join;
use crate::ui::common::explain;
use crate::ui::components::{
    Button, CloseButton, Glyph, Icon, IconButton, Label, OddsChart, Paragraph, Show,
};
use crate::ui::play::keyboard::focus_on_digit_key;
use crate::ui::state::{Layout, Viewport, use_session};

#[component]
pub fn DuePanel() -> impl IntoView {
    let (session, viewport) = (use_session(), expect_context::<Viewport>());
    let input = NodeRef::<html::Input>::new();
    focus_on_digit_key(session, input);
    // With large text the whole screen scrolls, and the dock may be far below.
    let panel = NodeRef::<html::Section>::new();
    Effect::new(move || {
        if let Some(panel) = panel.get() {
            page::reveal(&panel, ScrollLogicalPosition::Nearest);
        }
    });

    let heal_first = move || {
        if !session.is_a_sheet() {
            session.selection.set(Vec::from_iter(session.roller_seat()));
        } else if viewport.layout.get() == Layout::Phone {
            // Only the Play tab has the pad.
            history::go(
                &Screen::Sheet { id: session.id.get_value(), seat: session.seat }.at(Tab::Play),
                Navigation::Push,
            );
        }
        session.pad.set(Pad::heal_first());
        session.messages().restore_focus();
    };
    let is_forced = move || read_prompt(session, |prompt| prompt.request.forced);
    let has_odds = move || session.roll_has_odds();
    let is_grave = move || is_forced() && read_prompt(session, |prompt| prompt.chance.is_some());
    let has_dice = move || read_prompt(session, |prompt| prompt.formula.is_some());
    let question = || view! { <Choices /> };

    view! {
        <section node_ref=panel class="due" class:grave=is_grave aria-label="Roll due">
            <div class="about">
                <Explanation />
                <Show when=has_odds>
                    <OddsChart bars=move || read_prompt(session, |prompt| prompt.odds.clone()) />
                </Show>
                <Show when=has_dice>
                    <FavourPicker />
                </Show>
            </div>
            <div class="answering">
                <Show when=has_dice fallback=question>
                    <DiceEntry
                        input
                        request=move || read_prompt(session, |prompt| prompt.request.clone())
                        preview=Callback::new(move |given| {
                            session
                                .preview_command(
                                    &session.answer_command(given),
                                    session.roller_seat(),
                                )
                        })
                        on_answer=move |given: Answer| answer(session, given)
                        doomed=move || session.roller(Character::is_doomed)
                    >
                        <Show when=move || read_prompt(session, |prompt| prompt.request.heal_first)>
                            <Button class="outline" label="Heal first" on_press=heal_first />
                        </Show>
                        // A damage roll has no odds, and its one choice fits here. A check's are under Options.
                        <Show when=move || !has_odds()>
                            <Choices />
                        </Show>
                        <Show when=move || is_forced() || has_odds()>
                            <Button
                                class="outline"
                                icon=Icon::Sliders
                                aria_label="Options for this roll"
                                on_press=move || open_options(session)
                            />
                        </Show>
                    </DiceEntry>
                </Show>
            </div>
        </section>
    }
}

/// What the roll is, why it is due, its chance and what adds up to that.
#[component]
fn Explanation() -> impl IntoView {
    let session = use_session();
    let title = move || {
        let whose = session.roller_seat().map(|seat| session.name_of(seat));
        join(whose.into_iter().chain([read_prompt(session, |prompt| prompt.title.clone())]), ": ")
    };
    let aimed_at = move || session.character(|sheet| session.joined(|guest| guest.aimed_at(sheet)));
    let why = move || {
        let why = read_prompt(session, |prompt| prompt.why.clone());
        match aimed_at() {
            Some(names) if session.character(Character::total_awaiting_verdict).is_some() => {
                format!(
                    "Aimed at {names}. Waiting for the GM. If they tell you first, answer here."
                )
            }
            Some(names) => format!("Aimed at {names}."),
            None => why.unwrap_or_default(),
        }
    };
    let sums = move || {
        read_prompt(session, |prompt| {
            let formula = prompt.formula.clone().filter(|_| !prompt.ledgers.is_empty());
            join(formula.into_iter().chain(prompt.ledgers.iter().map(Ledger::titled)), " · ")
        })
    };
    let show_rule = move || {
        let Some(due) = session.due.get() else { return };
        let RollPrompt { title, why, ledgers, rule, .. } = due.prompt.clone();
        explain(session.dialogs(), &title, why.unwrap_or_default(), ledgers, &[rule]);
    };
    view! {
        <div class="heading">
            <h2>
                <Label text=title />
            </h2>
            <Label
                class="big chance"
                text=move || read_prompt(session, |prompt| join(prompt.chance, ""))
            />
            <IconButton icon=Icon::Help aria_label="How this roll works" on_press=show_rule />
            <Show when=move || !read_prompt(session, |prompt| prompt.request.forced)>
                <CloseButton aria_label="Cancel" on_press=move || answer(session, Answer::Waive) />
            </Show>
        </div>
        <Paragraph class="hint" text=why />
        <Show when=move || session.mirror_at(session.roller_seat()).is_some()>
            <p class="on-their-phone">
                <Glyph icon=Icon::Phone />
                "This roll is on their phone. You can make it for them."
            </p>
        </Show>
        <Paragraph class="math" text=sums />
    }
}
