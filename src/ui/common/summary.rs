//! A character or an encounter in one row.

use leptos::prelude::*;

use crate::browser::clock;
use crate::encounter::{EncounterState, Notes, Seat, Secret};
use crate::games::{Character, Game};
use crate::history::Content;
use crate::id::Labelled;
use crate::role::Standing;
use crate::rules::combat::{Gauge, Glance, Tone, Wellbeing};
use crate::rules::sheet::{Emblem, Look};
use crate::save::format::Document;
use crate::save::library::Library;
use crate::text::{join, pluralize};
use crate::ui::components::{
    EachByIndex, Glyph, HealthBar, Icon, Label, LeakFreeMemo, Pips, Portrait,
};

#[derive(Clone, PartialEq)]
pub struct Summary {
    pub name: String,
    /// A word or two beside the name, such as whose turn it is.
    pub mark: String,
    pub details: String,
    pub emblem: Emblem,
    /// What an attack is up against, with the game's name for that.
    pub defence: Option<(&'static str, i64)>,
    pub tone: Tone,
    pub health: Option<Gauge>,
    /// It stands in for health while it runs.
    pub countdown: Option<Gauge>,
    pub status: String,
}

pub fn round_name(round: i64) -> String {
    if round > 0 { format!("Round {round}") } else { String::new() }
}

pub fn copy_date(copied: Option<i64>) -> String {
    copied.map(|time| format!("as it was on {}", clock::day(time))).unwrap_or_default()
}

/// The table that a character is at, or has asked to join, or that a campaign has. Empty if none.
fn table_note(document: &Document) -> String {
    if document.host().is_some_and(|host| !host.is_stopping()) {
        return "Playing together".into();
    }
    match document.guest().map(|guest| (guest.standing, &guest.campaign)) {
        Some((Standing::Joined, campaign)) => format!("At {campaign}"),
        Some((Standing::Asking, campaign)) => format!("Waiting to join {campaign}"),
        Some((Standing::Declined | Standing::Leaving | Standing::Removed, _)) | None => {
            String::new()
        }
    }
}

/// What tells a document from others of its name in the same list. Empty if there are none.
pub fn namesake_note(library: &Library, document: &Document) -> String {
    let note = |number| format!("Number {number}, played {}", clock::moment(document.played_at));
    library.number_among_namesakes(document).map(note).unwrap_or_default()
}

/// A document's name, with its number if another in the same list has that name.
pub fn numbered_name(library: &Library, document: &Document) -> String {
    let name = document.record.content.name();
    match library.number_among_namesakes(document) {
        Some(number) => format!("{name} ({number})"),
        None => name.into(),
    }
}

impl Summary {
    /// For something that has no health.
    pub fn of_name(name: &str, status: String) -> Self {
        Self {
            name: name.into(),
            mark: String::new(),
            details: String::new(),
            emblem: Look::default().emblem(name),
            defence: None,
            tone: Tone::Fine,
            health: None,
            countdown: None,
            status,
        }
    }

    /// Its details are the conditions that are held.
    pub fn of_character(character: &Character, glance: &Glance) -> Self {
        Self {
            details: join(glance.conditions.iter().map(|chip| &chip.label), ", "),
            emblem: character.profile().emblem(),
            tone: glance.tone,
            health: Some(glance.health).filter(|_| glance.countdown.is_none()),
            countdown: glance.countdown,
            ..Self::of_name(character.name(), glance.status.clone().unwrap_or_default())
        }
    }

    /// A player who keeps their own sheet. Its details are the conditions that the GM has noted.
    pub fn of_notes(seat: &Seat, game: Game) -> Self {
        let known = seat.notes.known_wellbeing();
        let status = known.map_or(Notes::NOT_KNOWN, |wellbeing| game.word_for(wellbeing));
        Self {
            details: seat.notes.conditions.to_string(),
            tone: known.map_or(Tone::Unknown, Wellbeing::tone),
            ..Self::of_name(&seat.name, status.into())
        }
    }

    /// Where a combatant stands in the round, as a mark.
    pub fn turn_of(state: &EncounterState, seat: &Seat) -> &'static str {
        if state.encounter.acting == Some(seat.id) {
            if seat.is_player() && state.has_ended_turn(seat.id) {
                "has finished"
            } else {
                "acting"
            }
        } else if seat.acted && state.in_play(seat) {
            "has acted"
        } else {
            ""
        }
    }

    /// What is hidden of a combatant, beside its conditions.
    pub fn secrets_of(seat: &Seat) -> &'static str {
        match (seat.secrets.hidden, seat.secrets.name_hidden) {
            (true, true) => "hidden, name too",
            (true, false) => "hidden",
            (false, true) => "name hidden",
            (false, false) => "",
        }
    }

    /// The conditions that are held in a seat, with the hidden ones first and marked so.
    pub fn conditions_of(seat: &Seat, glance: &Glance) -> String {
        let (hidden, seen): (Vec<_>, Vec<_>) =
            glance.conditions.iter().partition(|chip| seat.secrets.has(Secret::Condition(chip.id)));
        let hidden = hidden.iter().map(|chip| format!("hidden {}", chip.label));
        join(hidden.chain(seen.iter().map(|chip| chip.label.clone())), ", ")
    }

    /// Its details are its attacks.
    pub fn of_foe(foe: &Character) -> Self {
        Self {
            details: join(foe.attacks().into_iter().map(|(_, name)| name), ", "),
            defence: Some((foe.game().defence_name(), foe.defence(None))),
            ..Self::of_character(foe, &foe.glance())
        }
    }

    /// A document as it is listed among others, which may have its name.
    pub fn of_listed(library: &Library, document: &Document) -> Self {
        let summary = Self::of_document(document);
        Self {
            details: join([summary.details, namesake_note(library, document)], " · "),
            ..summary
        }
    }

    pub fn of_document(document: &Document) -> Self {
        let (line, summary) = match &document.record.content {
            Content::Character(character) => {
                (character.description(), Self::of_character(character, &character.glance()))
            }
            Content::Encounter(encounter) => (
                pluralize(encounter.seats.len() as i64, "combatant"),
                Self::of_name(&encounter.name, round_name(encounter.round)),
            ),
            Content::Campaign(campaign) => {
                let playing =
                    campaign.running_scene().map(|scene| format!("playing {}", scene.name));
                let scenes = pluralize(campaign.scenes.len() as i64, "scene");
                (
                    join([scenes].into_iter().chain(playing), ", "),
                    Self::of_name(&campaign.name, String::new()),
                )
            }
        };
        let game = Some(document.record.content.game().name()).filter(|game| *game != line);
        let details = [
            &line,
            game.unwrap_or_default(),
            &summary.details,
            &copy_date(document.original_played_at),
            &table_note(document),
        ];
        let mark = if document.mirror().is_some() { "a player's sheet" } else { "" };
        Self { details: join(details, " · "), mark: mark.into(), ..summary }
    }
}

#[component]
pub fn SummaryView(
    #[prop(into)] summary: LeakFreeMemo<Summary>,
    /// What follows the name and its mark.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <Portrait emblem=move || summary.get().emblem />
        <span class="who">
            <span class="title">
                <Label class="name" verbatim=true text=move || summary.get().name />
                <Label class="mark" text=move || summary.get().mark />
                {children.map(|children| children())}
            </span>
            <Label class="hint" text=move || summary.get().details />
        </span>
        <SummaryFigures summary />
    }
}

/// The end of a row: its defence, its health and its status.
#[component]
pub fn SummaryFigures(summary: LeakFreeMemo<Summary>) -> impl IntoView {
    view! {
        <EachByIndex items=move || summary.read().defence let:defence>
            <span class="defence">
                <Glyph icon=Icon::Shield />
                <Label class="unseen" text=move || defence.get().0.to_owned() />
                <Label text=move || defence.get().1.to_string() />
            </span>
        </EachByIndex>
        <span
            class="health"
            class:with-status=move || !summary.read().status.is_empty()
            data-tone=move || summary.read().tone.label()
        >
            <EachByIndex items=move || summary.read().health let:health>
                <Label class="amount" text=move || health.get().as_amount() />
                <HealthBar health />
            </EachByIndex>
            <EachByIndex items=move || summary.read().countdown let:clock>
                <Pips gauge=clock words=move || clock.get().as_ticks() />
            </EachByIndex>
            <Label class="state" text=move || summary.get().status />
        </span>
    }
}
