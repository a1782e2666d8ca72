//! The words for what happens in an encounter.

use super::{
    Action, EncounterState, Event, Rematch, Report, ReportEntry, Secret, Shift, Side, Targeting,
};
use crate::games::{self, step_label};
use crate::id::{Labelled, SeatId};
use crate::reference::Rule;
use crate::rules::rolls::RollPrompt;
use crate::rules::{Sentence, Wording};
use crate::text::{join, join_some, pluralize};

fn ranking(order: &[(Side, i64)]) -> String {
    join(order.iter().map(|(side, face)| format!("{} {face}", side.label())), ", ")
}

impl Wording for Event {
    fn sentence(&self) -> Option<Sentence> {
        let aloud = |text| Some(Sentence::new(text).read_aloud());
        Some(Sentence::new(match self {
            Self::Joined(name) => format!("{name} joins"),
            Self::FoesAdded { name, number } => {
                format!("Added {}: {name}", pluralize(*number, "foe"))
            }
            Self::Left(name) => format!("{name} leaves"),
            Self::Moved(name, Shift::Earlier) => format!("{name} moves earlier"),
            Self::Moved(name, Shift::Later) => format!("{name} moves later"),
            Self::ChangedSide(name, side) => format!("{name} joins the {}", side.label()),
            Self::Edited(whose, edited) => {
                join([whose.as_deref().unwrap_or(""), &edited.to_string()], ": ")
            }
            Self::Noted { player, from } => format!("{player}: noted from the sheet of {from}"),
            Self::SecretSet { name, secret, condition, is_hidden } => {
                let now = if *is_hidden { "hidden" } else { "revealed" };
                match (secret, condition) {
                    (_, Some(condition)) => format!("{name}'s {condition} is {now}"),
                    (Secret::Name, None) => format!("{name}'s name is {now}"),
                    (_, None) => format!("{name} is {now}"),
                }
            }
            Self::PassedOver(names) => {
                format!("Passed over, as out of the fight: {}", join(names, ", "))
            }
            Self::Initiative { order, answer } => {
                let sentence = Sentence::new(format!("Initiative: {}", ranking(order)));
                return Some(sentence.with_math(answer.to_string()));
            }
            Self::RoundBegan(round) => format!("Round {round}"),
            Self::TurnStarted(name) => format!("{name}: Turn starts"),
            Self::TurnWasStarted(name) => format!("{name}: Turn already started on their sheet"),
            Self::NotTaken(refusal) => refusal.to_string(),
            Self::ToRead(name, event) => {
                return aloud(format!("{name}: {}", event.sentence()?.text));
            }
            Self::ToTake(name, payload) => return aloud(format!("{name}: {payload}")),
            Self::Missed { by, of } => return aloud(format!("{by} misses {of}")),
            Self::Reminder(name, left) => return aloud(format!("{name}: {left}")),
            Self::NextEncounter(Rematch::ClearFallen) => {
                "Next encounter, without the fallen".into()
            }
            Self::NextEncounter(Rematch::AllFresh) => "Next encounter, with all foes fresh".into(),
            Self::FightOver(Some(_)) => "End battle".into(),
            Self::FightOver(None) => "End scene".into(),
            Self::FoughtOn => "The scene goes on".into(),
            Self::VerdictSet(verdict) => format!("The fight: {}", verdict.label()),
            Self::BattleEnded => "Everyone leaves the battle".into(),
            Self::Victory => "Victory".into(),
            Self::Rested(kind) => kind.label().into(),
            Self::ToRest(name, plan) => return aloud(format!("{name}: {plan}")),
            Self::MovedOn => "The party moves on".into(),
        }))
    }

    fn brief(&self) -> Option<String> {
        match self {
            Self::Initiative { order, .. } => Some(ranking(order)),
            Self::TurnWasStarted(_) => Some("already started on their sheet".into()),
            _ => None,
        }
    }
}

impl ReportEntry {
    /// What the log would say of it, one sentence at a time.
    pub fn sentences(&self) -> Vec<Sentence> {
        match self {
            Self::Encounter(event) => Vec::from_iter(event.sentence()),
            Self::Seat { events, .. } => events.sentences().collect(),
        }
    }

    fn cost(&self) -> Option<String> {
        match self {
            Self::Encounter(event) => event.brief(),
            Self::Seat { events, .. } => events.cost(),
        }
    }
}

impl Report {
    /// Everything that the step costs or sets off, in a few words.
    ///
    /// Each cost has its owner's name, unless all are those of the seat that the button is `about`.
    pub fn cost(&self, about: Option<SeatId>) -> Option<String> {
        let costs: Vec<(&ReportEntry, String)> =
            self.entries.iter().filter_map(|one| Some((one, one.cost()?))).collect();
        let mut seats = costs.iter().filter_map(|(one, _)| one.at_seat());
        if seats.all(|(seat, _)| Some(seat) == about) {
            return join_some(costs.iter().map(|(_, cost)| Some(cost)), ", ");
        }
        Some(self.costs_by_seat().join("; "))
    }

    /// Each cost, after its owner's name.
    pub fn costs_by_seat(&self) -> Vec<String> {
        let named = |one: &ReportEntry| join_some([one.name(), Some(&one.cost()?)], ": ");
        self.entries.iter().filter_map(named).collect()
    }

    /// What the undo button calls the step that this reports.
    pub(crate) fn label(
        &self,
        action: &Action,
        before: &EncounterState,
        after: &EncounterState,
    ) -> String {
        let first_sentence = || Some(self.entries.first()?.sentences().first()?.text.clone());
        let attack = match action {
            Action::Target(targeting, _) => Some(targeting),
            Action::Reported(reported) => Some(&reported.targeting),
            _ => before.active_targeting().filter(|_| {
                action.concerns_the_roll() && !action.waives() && after.active_targeting().is_none()
            }),
        };
        if let Some(targeting) = attack.filter(|targeting| targeting.attack().is_some()) {
            return before.in_words(targeting, "attacks");
        }
        if let Some(Targeting { user, usable, .. }) = attack
            && let Some(ability) =
                before.character(*user).and_then(|user| user.profile().name_of(*usable))
        {
            return format!("{} uses {ability}", before.name(*user));
        }
        let label = match action {
            Action::ForSeats(each) | Action::GainHidden(each) => match &before.targets(each)[..] {
                [(seat, actions)] => self.label_for_one(*seat, actions, before, after),
                several => Some(format!("{}: {} targets", self.common_result(), several.len())),
            },
            Action::CallInitiative => None,
            Action::EndPassingConditions => Some("Conditions end".into()),
            Action::Next(seat) => Some(format!("Turn passed to {}", before.name(*seat))),
            Action::Target(targeting, _) => Some(before.in_words(targeting, "tends")),
            Action::Reported(reported) => Some(before.in_words(&reported.targeting, "tends")),
            Action::Unseat(seats) if seats.len() > 1 => Some(format!("{} leave", seats.len())),
            _ => first_sentence(),
        };
        // Calling for initiative and passing it up are the only steps that say nothing.
        label.unwrap_or_else(|| "Initiative".into())
    }

    fn label_for_one(
        &self,
        seat: SeatId,
        actions: &[games::Action],
        before: &EncounterState,
        after: &EncounterState,
    ) -> Option<String> {
        let (was, is) = (before.character(seat)?, after.character(seat)?);
        Some(format!(
            "{}: {}",
            was.name(),
            step_label(actions, was, is, self.events_of(seat).next()?)
        ))
    }

    /// What a step did to each of its several targets, going by the first.
    fn common_result(&self) -> String {
        let at_seats = self.entries.iter().filter_map(ReportEntry::at_seat);
        let result = at_seats.flat_map(|(_, events)| &events.list).find_map(|event| {
            let own = || event.sentence().filter(|sentence| !sentence.aloud);
            if event.damage().is_some() { Some("Hit".into()) } else { Some(own()?.text) }
        });
        result.unwrap_or_else(|| "A step".into())
    }
}

impl EncounterState {
    fn in_words(&self, targeting: &Targeting, verb: &str) -> String {
        format!("{} {verb} {}", self.name(targeting.user), self.names(&targeting.targets))
    }

    /// The roll for initiative, in words (T1).
    pub(super) fn initiative_prompt(&self) -> Option<RollPrompt> {
        let (request, sides) = (self.initiative_request()?, self.sides());
        let die = self.initiative_die()?;
        let in_order = join(sides.iter().map(|side| side.label()), ", then ");
        Some(RollPrompt {
            why: Some(format!("A d{die} for each side: {in_order}. The highest goes first.")),
            formula: Some(format!("{}d{die}", sides.len())),
            ..RollPrompt::new(request, "Initiative".into(), Rule::T1)
        })
    }
}
