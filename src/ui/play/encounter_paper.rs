//! An encounter on paper: the order, with room to keep count, and each kind of combatant's figures.

use std::sync::Arc;

use leptos::prelude::*;

use super::paper::{Arrangement, Line, identity_of, lines_of, lines_view};
use super::use_game_views;
use crate::encounter::{EncounterState, Seat};
use crate::form::Section;
use crate::games::Character;
use crate::id::Labelled;
use crate::rules::combat::Gauge;
use crate::rules::sheet::Group;
use crate::text::join;
use crate::ui::common::{Summary, round_name};

/// All that is needed to play a sheet's turns, and to aim at it.
fn stat_lines(sheet: &Character) -> Vec<Line> {
    let figures = sheet.unhindered().figures();
    let of = |group| figures.iter().filter(move |figure| figure.group == group);
    let in_one_line = |group: Group| {
        let note = join(of(group).map(|figure| format!("{} {}", figure.name, figure.value)), ", ");
        Line { name: <&str>::from(group).into(), note, value: String::new() }
    };
    let resistances = sheet.glance().defences.unwrap_or_default();
    let (boxes, _) = (use_game_views().boxes)(sheet);
    let counted = boxes.iter().filter(|one| one.ticks.is_some());
    let facts = identity_of(sheet)
        .into_iter()
        .chain(counted.map(|one| format!("{} {}", one.name, one.now)));
    let mut summaries =
        Vec::from([join(facts, ", "), resistances].map(|note| Line { note, ..Line::default() }));
    summaries.extend([Group::Attributes, Group::Defences, Group::Saves].map(in_one_line));
    summaries.retain(|line| !line.note.is_empty());

    let mut lines: Vec<Line> = of(Group::Attacks).map(Line::from).collect();
    lines.extend(lines_of(sheet, &[Section::Features, Section::Counters, Section::Items]));
    lines.extend(summaries);
    lines
}

/// The figures of each sheet, under the names of all who have those figures.
fn stat_blocks(state: &EncounterState) -> Vec<(Vec<String>, Vec<Line>)> {
    let mut blocks: Vec<(Vec<String>, Vec<Line>)> = Vec::new();
    for seat in state.order() {
        let Some(lines) = state.character(seat.id).map(stat_lines) else { continue };
        let name = state.name(seat.id).to_string();
        match blocks.iter_mut().find(|(_, same)| *same == lines) {
            Some((names, _)) => names.push(name),
            None => blocks.push((vec![name], lines)),
        }
    }
    blocks
}

fn row(state: &EncounterState, seat: &Seat) -> impl IntoView + use<> {
    let Summary { health, countdown, status, details, .. } = match state.character(seat.id) {
        Some(sheet) => {
            let glance = sheet.glance();
            let details = Summary::conditions_of(seat, &glance);
            Summary { details, ..Summary::of_character(sheet, &glance) }
        }
        None => Summary::of_notes(seat, state.encounter.game),
    };
    let health = health.map(Gauge::as_amount).or(countdown.map(Gauge::as_ticks));
    let identity = state.identity(seat);
    let note = join([seat.side.label(), &identity.descriptor, Summary::secrets_of(seat)], ", ");
    view! {
        <tr>
            <th scope="row">{identity.name.to_string()} <span class="note">{note}</span></th>
            <td>{join(state.defence_of(seat), "")}</td>
            <td>{health}</td>
            <td>{join([Summary::turn_of(state, seat), &status, &details], ", ")}</td>
        </tr>
    }
}

#[component]
pub fn EncounterPaper(state: Arc<EncounterState>) -> impl IntoView {
    let game = state.encounter.game;
    let block =
        |(names, lines)| lines_view(join::<String>(names, ", "), Arrangement::Stacked, lines);
    view! {
        <div class="paper">
            <h2 translate="no">{state.encounter.name.to_string()}</h2>
            <p>{join([game.name(), &round_name(state.encounter.round)], " · ")}</p>
            <table class="order">
                <thead>
                    <tr>
                        <th scope="col">"Name"</th>
                        <th scope="col">{game.defence_name()}</th>
                        <th scope="col">"Health"</th>
                        <th scope="col">"Hits and conditions"</th>
                    </tr>
                </thead>
                <tbody>
                    {state.order().into_iter().map(|seat| row(&state, seat)).collect_view()}
                </tbody>
            </table>
            {stat_blocks(&state).into_iter().map(block).collect_view()}
        </div>
    }
}
