//! Reading a step's deed from its events, and from the sheets before and after it.

use super::deed::{Deed, Fall, Gist, Held, Means, Named, Outcome};
use super::{Action, EncounterState, Event, Report, ReportEntry, Seat, Targeting};
use crate::games;
use crate::id::SeatId;
use crate::rules::abilities::{Landing, Payload, Usable};
use crate::rules::combat::{Chip, Wellbeing};
use crate::rules::{self, Wording};
use crate::text::join;

/// A step that has been played.
#[derive(Clone, Copy)]
pub(crate) struct Played<'a> {
    pub action: &'a Action,
    pub before: &'a EncounterState,
    pub after: &'a EncounterState,
    pub report: &'a Report,
}

impl<'a> Played<'a> {
    /// What the step came to.
    pub fn gist(self) -> Gist {
        let is_play = match self.action {
            Action::ForSeats(each) | Action::GainHidden(each) => {
                !each.iter().flat_map(|(_, actions)| actions).all(games::Action::is_upkeep)
            }
            Action::Next(_) | Action::Target(..) | Action::Reported(_) => true,
            Action::StopFighting | Action::EndBattle | Action::MoveOn(_) => {
                return Gist::BattleEnded;
            }
            _ => false,
        };
        if let Some(deed) =
            is_play.then(|| self.aimed_deed().or_else(|| self.plain_deed())).flatten()
        {
            return Gist::Deed(deed);
        }
        let mut lines = self.report.entries.iter().filter(|entry| !entry.sentences().is_empty());
        lines.position(|entry| !only_passes_turn(entry)).map_or(Gist::TurnPassed, Gist::Line)
    }

    /// The fall or the recovery in this seat, if a change that came with no events has brought one.
    pub fn change_of_fortune(
        before: &EncounterState,
        after: &EncounterState,
        seat: SeatId,
    ) -> Option<Deed> {
        let (action, report) = (&Action::ForSeats(Vec::new()), &Report::default());
        let outcome = Played { action, before, after, report }.outcome(seat);
        (outcome.fall.is_some() || outcome.healed.is_some())
            .then(|| Deed { outcomes: vec![outcome], ..Deed::default() })
    }

    fn events_of(self, seat: SeatId) -> impl Iterator<Item = &'a games::Event> {
        self.report.events_of(seat).flat_map(|events| &events.list)
    }

    fn named(self, seat: SeatId) -> Named {
        Named(seat, self.before.name(seat))
    }

    /// An attack, an ability or aid that the step begins, or makes a roll of.
    fn aimed_deed(self) -> Option<Deed> {
        let (targeting, continues) = match self.action {
            Action::Target(targeting, _) => (targeting, false),
            Action::Reported(reported) => (&reported.targeting, false),
            action => {
                (self.before.active_targeting().filter(|_| action.concerns_the_roll())?, true)
            }
        };
        let Targeting { user, usable, ref targets, .. } = *targeting;
        self.events_of(user).next()?;
        let means = match usable {
            Usable::Attack(_) => Means::Attack,
            Usable::Aid => Means::Aid,
            _ => Means::Power(self.before.character(user)?.profile().name_of(usable)?.clone()),
        };
        let is_under_way = self.after.active_targeting().is_some_and(|now| now.user == user);
        let is_given_up = self.events_of(user).any(|event| {
            use games::Event::{Abandoned, Cancelled, Waived};
            matches!(event, Cancelled(_) | Abandoned(_) | Waived(_))
        });
        if is_given_up && !is_under_way {
            return None;
        }
        let result = self.events_of(user).find_map(|event| match event {
            games::Event::Deals(result)
            | games::Event::Tended { roll: result, .. }
            | games::Event::Aimed { effect: result, .. } => Some(&**result),
            _ => None,
        });
        let outcome = |&target: &SeatId| {
            let outcome = self.outcome(target);
            match result {
                Some(result) => self.landed(targeting, result, outcome),
                None if is_under_way || !self.could_miss(targeting) => outcome,
                None => Outcome { hit: Some(false), ..outcome },
            }
        };
        let outcomes = targets.iter().map(outcome).collect();
        Some(Deed { by: Some((self.named(user), means)), outcomes, is_under_way, continues })
    }

    fn could_miss(self, &Targeting { user, usable, .. }: &Targeting) -> bool {
        matches!(usable, Usable::Attack(_))
            || self.before.character(user).is_some_and(|user| user.is_against_defence(usable))
    }

    /// Adds to a target's outcome how the `result` landed on them.
    fn landed(self, targeting: &Targeting, result: &games::Event, outcome: Outcome) -> Outcome {
        let target = outcome.who.0;
        let is_name_only = self.before.is_name_only(target);
        let (hit, given) = if let Some(delivery) = result.delivery_to_others() {
            let is_hit = match (self.before.defend(targeting, delivery, target), delivery.landing) {
                (Some(games::Event::Defended { is_hit, .. }), _) => Some(is_hit),
                (_, Landing::Miss) => Some(false),
                // Only a player who keeps their own sheet knows whether the total reaches them.
                _ if delivery.total_to_compare().is_some() && is_name_only => None,
                _ => Some(true),
            };
            let mut given =
                is_hit.map(|is_hit| delivery.given(is_hit).to_vec()).unwrap_or_default();
            // An ability's own text is too long for the one line.
            given.retain(|payload| !matches!(payload, Payload::Words(_)));
            let is_hostile = self.could_miss(targeting)
                || delivery.payloads.iter().any(|one| matches!(one, Payload::Damage(_)));
            (is_hit.filter(|&is_hit| is_hostile || !is_hit), given)
        } else {
            let taken = result.for_target().or_else(|| result.for_patient(targeting.payment));
            let does_harm = taken.as_ref().is_some_and(games::Action::is_hit);
            let hit = does_harm.then(|| !result.is_damage_of_a_miss());
            (hit, Vec::from_iter(taken.and_then(|action| action.as_payload())))
        };
        let outcome = Outcome { hit, ..outcome };
        if is_name_only { told(outcome, given) } else { outcome }
    }

    /// What befell anyone in a step that was aimed at nobody.
    fn plain_deed(self) -> Option<Deed> {
        let outcome = |seat: &Seat| match self.entered_for_player(seat.id) {
            Some(action) => {
                let hit = action.is_hit().then_some(true);
                told(Outcome { hit, ..self.outcome(seat.id) }, action.as_payload())
            }
            None => self.outcome(seat.id),
        };
        let is_touched = |seat: &&Seat| {
            self.events_of(seat.id).next().is_some() || self.entered_for_player(seat.id).is_some()
        };
        let touched = || self.before.encounter.seats.iter().filter(is_touched);
        let by = touched().find_map(|seat| {
            self.events_of(seat.id).find_map(|event| match event {
                games::Event::Shared(rules::Event::Used(name)) => {
                    Some((self.named(seat.id), Means::Power(name.clone())))
                }
                _ => None,
            })
        });
        let outcomes: Vec<_> = touched().map(outcome).filter(|one| !one.is_empty()).collect();
        (by.is_some() || !outcomes.is_empty()).then(|| Deed { by, outcomes, ..Deed::default() })
    }

    /// What the GM entered for a player who keeps their own sheet.
    fn entered_for_player(self, seat: SeatId) -> Option<&'a games::Action> {
        let (Action::ForSeats(each) | Action::GainHidden(each)) = self.action else { return None };
        let (_, actions) = each.iter().find(|(id, _)| *id == seat)?;
        actions.last().filter(|_| self.before.is_name_only(seat))
    }

    /// What the step did to the sheet in this seat.
    fn outcome(self, seat: SeatId) -> Outcome {
        let nothing = Outcome::new(self.named(seat));
        let Some((was, is)) = self.before.character(seat).zip(self.after.character(seat)) else {
            return nothing;
        };
        let is_player = self.before.seat(seat).is_ok_and(Seat::is_player);
        let damage = self.events_of(seat).filter_map(games::Event::damage);
        let damage = damage.reduce(i64::saturating_add);
        let (old, new) = (was.health_left(), is.health_left());
        let (held, holds) = (was.glance().conditions, is.glance().conditions);
        let cause = self.events_of(seat).find_map(games::Event::harming_condition).map(|name| {
            let namesakes = held.iter().filter(|chip| chip.name == *name);
            Held(name.clone(), namesakes.map(|chip| chip.id).collect())
        });
        let is_worse = is.wellbeing() > was.wellbeing() && is.wellbeing() >= Wellbeing::AtRisk;
        let fall = if is_player {
            is_worse.then(|| Fall::To(is.wellbeing()))
        } else {
            (was.is_standing() && !is.is_standing()).then_some(Fall::Drops)
        };
        let healed = (new > old).then(|| new - old);
        let has_changed = old != new && (damage.is_some() || healed.is_some());
        Outcome {
            damage,
            cause: cause.filter(|_| damage.is_some()),
            healed,
            health: (is_player && has_changed).then_some((old, new)),
            gained: missing_from(&held, &holds),
            lost: if is.is_dead() { Vec::new() } else { missing_from(&holds, &held) },
            fall,
            ..nothing
        }
    }
}

/// Adds what is read out to a player who keeps their own sheet.
fn told(mut outcome: Outcome, payloads: impl IntoIterator<Item = Payload>) -> Outcome {
    let mut amounts = Vec::new();
    for payload in payloads {
        match payload {
            Payload::Condition(name, _) => outcome.gained.push(Held(name, Vec::new())),
            amount => amounts.push(amount),
        }
    }
    Outcome { told: (!amounts.is_empty()).then(|| join(amounts, "; ").into()), ..outcome }
}

/// Those of the `conditions` that the `list` lacks.
fn missing_from(list: &[Chip], conditions: &[Chip]) -> Vec<Held> {
    let missing = conditions.iter().filter(|chip| list.iter().all(|other| other.id != chip.id));
    missing.map(|chip| Held(chip.name.clone(), vec![chip.id])).collect()
}

/// Whether all that it would say is that a round or a turn began or ended.
fn only_passes_turn(entry: &ReportEntry) -> bool {
    match entry {
        ReportEntry::Encounter(event) => {
            matches!(event, Event::RoundBegan(_) | Event::TurnStarted(_) | Event::TurnWasStarted(_))
        }
        ReportEntry::Seat { events, .. } => events.list.iter().all(|event| {
            use rules::Event::{TurnEnded, TurnStarted};
            matches!(event, games::Event::Shared(TurnStarted | TurnEnded))
                || event.sentence().is_none()
        }),
    }
}
