//! What can be done with one session: naming, joining and splitting it, its rolls and its recap.

use std::sync::Arc;

use leptos::prelude::*;

use super::shown::Shown;
use crate::browser::clock;
use crate::history::{Command, Line, SessionEdit};
use crate::sessions::{Told, recap};
use crate::text::join;
use crate::ui::common::{CopyButton, DoneButton, DoneRow, round_name};
use crate::ui::components::{Button, LeakFreeSignal, Paragraph, TextInput};
use crate::ui::state::{Session, unique_id, use_session};

pub(super) fn open_session_menu(session: Session, shown: Shown) {
    session.dialogs().open(shown.title(), move || view! { <SessionMenu shown=shown.clone() /> });
}

#[component]
fn SessionMenu(shown: Shown) -> impl IntoView {
    let (session, edit_group) = (use_session(), unique_id());
    let Some(start) = shown.session.start else {
        return view! {
            <p>"These lines are from before Mettle kept times, so they stay as one session."</p>
            <DoneRow />
        }
        .into_any();
    };
    let name = LeakFreeSignal::new(shown.session.name.to_string());
    let rename = move |typed: String| {
        let command = Command::Session(SessionEdit::Name(start, typed.as_str().into()));
        name.set(typed);
        session
            .messages()
            .say(session.try_edit(&command, Some(edit_group)).err().unwrap_or_default());
    };
    let step = move |edit| _ = session.dispatch_and_close(&Command::Session(edit));
    let split = |(index, Told { title, .. }): &(usize, Told)| {
        let at = shown.session.parts.get(*index)?.start().filter(|&at| at != start)?;
        let label =
            if title.is_empty() { "Split here".into() } else { format!("Split before {title}") };
        Some(
            view! { <Button label note=clock::moment(at) on_press=move || step(SessionEdit::Split(at)) /> },
        )
    };
    let join_button = move || {
        view! {
            <Button
                label="Join to the session before"
                on_press=move || step(SessionEdit::JoinToEarlier(start))
            />
        }
    };
    view! {
        <TextInput
            aria_label="Session's name"
            placeholder="Name this session"
            value=move || name.get()
            on_input=rename
            on_enter=move || session.dialogs().close()
        />
        {shown.has_earlier.then(join_button)}
        {shown.told.iter().skip(1).filter_map(split).collect_view()}
        <p class="hint">"Six hours without play end a session."</p>
        <DoneRow />
    }
    .into_any()
}

pub(super) fn open_rolls(session: Session, shown: &Shown) {
    let lines: Vec<Arc<Line>> = shown.session.lines().cloned().collect();
    session.dialogs().open_page(format!("{}, round by round", shown.title()), move || {
        let mut above = 0;
        let row = |line: &Arc<Line>| {
            let is_new = std::mem::replace(&mut above, line.round) != line.round;
            let heading =
                if line.round == 0 { "Outside a battle".into() } else { round_name(line.round) };
            view! {
                <li>
                    {is_new.then(|| view! { <h3>{heading}</h3> })} <p>{line.text.clone()}</p>
                    <p class="math">{line.math.clone()}</p>
                </li>
            }
        };
        view! {
            <ul class="log">{lines.iter().map(row).collect_view()}</ul>
            <DoneRow />
        }
    });
}

pub(super) fn open_recap(session: Session, shown: &Shown) {
    let campaign = session.campaign(|campaign| campaign.name.to_string());
    let text = recap(&shown.session, &join([&campaign, &*shown.session.name, &shown.day()], " · "));
    session.dialogs().open("Recap for the players", move || {
        view! {
            <p class="hint">"It has none of your notes, and nothing that was still hidden."</p>
            <Paragraph class="recap" text=text.clone() />
            <div class="row foot">
                <CopyButton noun="recap" text=text.clone() />
                <DoneButton />
            </div>
        }
    });
}
