//! The last result of play, with its dice, its arithmetic and any line to read aloud.

use std::sync::Arc;

use leptos::prelude::*;

use super::use_game_views;
use super::verdict::{Verdict, sent_use};
use crate::browser::entropy;
use crate::history::Line;
use crate::rules::rolls::{RollKind, RollResult};
use crate::text::join;
use crate::ui::components::{
    Button, DieFace, Keyed, Label, LeakFreeMemo, Paragraph, Scroller, ShowLet,
};
use crate::ui::state::{Session, use_session};

/// A longer line to read aloud is set in smaller type.
const SHORT_LINE: usize = 40;
/// The log has any more that arrived together.
const MOST_ARRIVED: usize = 3;

#[component]
pub fn LastResult(
    /// What it says until there is one.
    #[prop(optional)]
    empty: &'static str,
) -> impl IntoView {
    let session = use_session();
    let sent = LeakFreeMemo::new(move || sent_use(session));
    // Nothing is read aloud, or said to have missed, while the GM's device sees to it.
    let is_sent = move || sent.get().is_some_and(|sent| sent.is_last_result);
    let lines = move |(lines, is_sent): (Vec<Arc<Line>>, bool)| {
        let source = sources(&lines);
        let is_empty = lines.is_empty() && !empty.is_empty();
        let rolls: Vec<_> = lines.iter().flat_map(|line| line.rolls.clone()).collect();
        // A roll that is drawn has its result in large type already.
        let undrawn = lines.iter().filter(|line| line.rolls.is_empty() && !is_sent);
        let aloud = undrawn.filter_map(|line| line.aloud.clone());
        let to_tell = lines.iter().filter(|line| is_sent || !line.is_only_to_read_aloud());
        view! {
            {is_empty.then(|| view! { <p class="hint">{empty}</p> })}
            {(!source.is_empty()).then(|| view! { <Paragraph class="source" text=source /> })}
            {aloud.map(|text| view! { <Paragraph class=aloud_class(&text) text /> }).collect_view()}
            {rolls.into_iter().map(|roll| view! { <RollView roll /> }).collect_view()}
            <div class="telling" class:sent=is_sent>
                <div>{to_tell.map(|line| told(line)).collect_view()}</div>
                {(!is_sent).then(|| view! { <MissButton /> })}
            </div>
        }
    };
    view! {
        <Scroller class="latest" aria_label="Last result">
            <Keyed value=move || (shown_lines(session), is_sent()) children=lines />
            <Verdict sent />
        </Scroller>
    }
}

/// The last result, or the last few of those that came at once, as to a phone that has woken.
fn shown_lines(session: Session) -> Vec<Arc<Line>> {
    let (last, mut arrived) =
        (session.log_view.read().last_result().to_vec(), session.just_arrived());
    arrived.retain(|line| !line.edit);
    let arrived = arrived.split_off(arrived.len().saturating_sub(MOST_ARRIVED));
    if arrived.len() > last.len() { arrived } else { last }
}

/// Where the lines came from, in their order.
fn sources(lines: &[Arc<Line>]) -> String {
    let mut all: Vec<&str> = lines.iter().filter_map(|line| line.source.as_deref()).collect();
    all.dedup();
    join(all, ". ")
}

fn aloud_class(text: &str) -> &'static str {
    if text.chars().count() > SHORT_LINE { "aloud long" } else { "aloud" }
}

fn told(line: &Line) -> impl IntoView + use<> {
    view! {
        <div class="told" class:drawn=!line.rolls.is_empty()>
            <Paragraph text=line.text.clone() />
            <Paragraph class="math" text=line.math.clone().unwrap_or_default() />
        </div>
    }
}

#[component]
fn RollView(roll: RollResult) -> impl IntoView {
    let RollResult { title, kind, dice, by_app, bonus, result, note } = roll;
    view! {
        <div
            class="rolled"
            class:by-app=by_app
            class:damage=kind == RollKind::Damage
            class:grave=kind == RollKind::LifeOrDeath
            role="group"
            aria-label=title
        >
            <span class="dice">
                {dice.into_iter().map(|die| view! { <DieFace die /> }).collect_view()}
                <Label verbatim=true text=bonus.unwrap_or_default() />
            </span>
            <span class="result">
                <Label class="big" text=result />
                <Label class="hint" text=note.unwrap_or_default() />
            </span>
        </div>
    }
}

/// The app rolls damage with an attack, before the GM has said whether it hit.
#[component]
fn MissButton() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let miss = move || {
        let attack = session.log_view.read().attack_awaiting_verdict();
        let attack = attack.filter(|_| session.is_a_sheet() && session.due.read().is_none());
        Some(views.miss?(attack?))
    };
    let say = move |miss| {
        let log_view = session.log_view.read();
        let by_app =
            log_view.last_result().iter().flat_map(|line| &line.rolls).all(|roll| roll.by_app);
        let throw = |dice: &[i64]| entropy::roll(dice).filter(|_| by_app);
        session.dispatch_to_selected(
            &session.character(|character| character.with_damage_thrown(vec![miss], throw)),
        );
    };
    view! {
        <ShowLet some=miss let:miss>
            <Button class="outline missed" label="It missed" on_press=move || say(miss.clone()) />
        </ShowLet>
    }
}
