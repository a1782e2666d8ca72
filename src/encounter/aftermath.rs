//! What is owed after a fight, for the whole party at once (T5). Each part is a sheet's own rule.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{EncounterRefusal, EncounterState, Event, Report, Result, Seat, Side};
use crate::games::{Action, Character, RestKind, RestPlan};
use crate::id::{Labelled, SeatId};
use crate::rules::abilities::{Power, Usable};
use crate::rules::combat::Chip;
use crate::text::{join, pluralize};
use crate::util::require;

/// How a fight went, for the party.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Verdict {
    Won,
    Lost,
    #[strum(serialize = "Broken off")]
    BrokenOff,
}

/// A fight that is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fought {
    pub verdict: Verdict,
    /// 0 if it was over before its first turn.
    pub rounds: i64,
}

/// `Won in 5 rounds`
impl fmt::Display for Fought {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (verdict, rounds) = (self.verdict.label(), pluralize(self.rounds, "round"));
        match self.verdict {
            _ if self.rounds == 0 => write!(f, "{verdict} before the first turn"),
            Verdict::Won | Verdict::Lost => write!(f, "{verdict} in {rounds}"),
            Verdict::BrokenOff => write!(f, "{verdict} after {rounds}"),
        }
    }
}

/// The fighting has stopped. Sheets stay in the battle until its saves are called for.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aftermath {
    /// `None` for a scene in which nobody fought.
    pub fought: Option<Fought>,
    /// The party's seats that a Victory would go to. Empty once it has.
    pub unrewarded: Vec<SeatId>,
    pub has_called_saves: bool,
    pub rested: Option<RestKind>,
}

/// A condition that one of the party still holds.
#[derive(Debug, Clone, PartialEq)]
pub struct Lingering {
    pub seat: SeatId,
    pub chip: Chip,
}

/// An ability or an item with which one of the party could heal another.
#[derive(Debug, Clone, PartialEq)]
pub struct Remedy {
    pub user: SeatId,
    pub usable: Usable,
    pub name: String,
    /// What it does and what it costs.
    pub note: String,
}

impl EncounterState {
    fn party(&self) -> impl Iterator<Item = &Seat> {
        self.encounter.seats.iter().filter(|seat| seat.side == Side::Party && self.in_play(seat))
    }

    /// The living of the party whose sheets are here.
    fn party_sheets(&self) -> impl Iterator<Item = (SeatId, &Character)> {
        self.party().filter_map(|seat| Some((seat.id, self.occupant(seat)?)))
    }

    fn conditions_where(&self, held: fn(&Character) -> Vec<Chip>) -> Vec<Lingering> {
        let of = |(seat, sheet)| held(sheet).into_iter().map(move |chip| Lingering { seat, chip });
        self.party_sheets().flat_map(of).collect()
    }

    /// The party's conditions of position, and those that are counted in turns.
    pub fn passing_conditions(&self) -> Vec<Lingering> {
        self.conditions_where(Character::passing_conditions)
    }

    /// The party's conditions that would go on dealing damage.
    pub fn harming_conditions(&self) -> Vec<Lingering> {
        self.conditions_where(Character::harming_conditions)
    }

    /// Those of the party whom an ally's aid could help.
    pub fn patients(&self) -> Vec<SeatId> {
        self.party_sheets().filter(|(_, sheet)| sheet.needs_aid()).map(|(seat, _)| seat).collect()
    }

    /// Those of the party whom healing could help.
    pub fn hurt(&self) -> Vec<SeatId> {
        let is_hurt = |sheet: &Character| {
            sheet.needs_aid() || sheet.health_left() < sheet.glance().health.max
        };
        self.party_sheets().filter(|(_, sheet)| is_hurt(sheet)).map(|(seat, _)| seat).collect()
    }

    /// The shortest rest that brings back every use, unless nobody would gain by it or a fight is on.
    pub fn useful_rest(&self) -> Option<RestPlan> {
        let kinds = self.encounter.game.rests();
        let plan = RestPlan::full(*kinds.get(1).or(kinds.first())?);
        let gains = |(_, sheet): (SeatId, &Character)| {
            sheet.apply(&sheet.resting(&plan)).is_ok_and(|(rested, _)| rested != *sheet)
        };
        (!self.encounter.is_under_way() && self.party_sheets().any(gains)).then_some(plan)
    }

    /// The healing that the party could use on this patient now.
    pub fn remedies(&self, patient: SeatId) -> Vec<Remedy> {
        let mut remedies = Vec::new();
        for (user, sheet) in self.party_sheets() {
            for tile in sheet.usable_tiles(&sheet.figures()) {
                let heals = |&usable: &Usable| {
                    sheet.power(usable).is_some_and(Power::has_targets) && sheet.is_aid(usable)
                };
                if let Some(usable) = tile.usable().filter(heals)
                    && tile.refusal.is_none()
                    && !tile.is_fatal
                    && self.check_target(user, usable, patient).is_ok()
                {
                    let note = join([tile.figures, tile.price, tile.action_price], " · ");
                    remedies.push(Remedy { user, usable, name: tile.name, note });
                }
            }
        }
        remedies
    }

    /// Whoever owes a save for the battle, each with their chance: `Sszara, 94%`.
    pub fn saves_owed(&self) -> Vec<String> {
        let owed = |(seat, sheet): (SeatId, &Character)| {
            Some(format!("{}, {}", self.name(seat), sheet.save_after_battle()?.chance?))
        };
        self.characters().filter_map(owed).collect()
    }

    /// Those of the party whose time is running out.
    pub fn running_clocks(&self) -> Vec<SeatId> {
        let is_running = |(_, sheet): &(_, &Character)| sheet.time_left().is_some();
        self.party_sheets().filter(is_running).map(|(seat, _)| seat).collect()
    }

    /// Whoever would get the Victory now.
    pub fn unrewarded(&self) -> Vec<SeatId> {
        let owed = self.encounter.aftermath.as_ref().map_or(&[][..], |after| &after.unrewarded);
        self.party().map(|seat| seat.id).filter(|seat| owed.contains(seat)).collect()
    }

    /// The parts that moving on now would skip, other than treatment and a rest.
    pub fn still_owed(&self) -> Vec<&'static str> {
        let owed = [
            (!self.harming_conditions().is_empty(), "ongoing damage"),
            (!self.saves_owed().is_empty(), "Survival saves"),
            (!self.running_clocks().is_empty(), "running clocks"),
            (!self.unrewarded().is_empty(), "the Victory"),
        ];
        owed.into_iter().filter_map(|(is_owed, part)| is_owed.then_some(part)).collect()
    }

    /// A foe that is still hidden took no part, and must not show in how the fight went.
    fn verdict(&self) -> Verdict {
        let has_cleared = self.encounter.cleared.iter().any(|foe| foe.public_name.is_some());
        let is_beaten = |side: Side| {
            let seats = self.encounter.seats.iter();
            let mut known =
                seats.filter(|seat| seat.side == side && !seat.secrets.hidden).peekable();
            (known.peek().is_some() || (side == Side::Foes && has_cleared))
                && !known.any(|seat| self.is_standing(seat))
        };
        match (is_beaten(Side::Foes), is_beaten(Side::Party)) {
            (true, _) => Verdict::Won,
            (false, true) => Verdict::Lost,
            (false, false) => Verdict::BrokenOff,
        }
    }

    /// Whether the battle has begun, if only with a blow before anyone's turn.
    pub fn has_fought(&self) -> bool {
        let was_struck = |seat: &Seat| seat.opponent().is_some_and(|foe| foe.turn().in_battle);
        self.has_begun() || self.encounter.seats.iter().any(was_struck)
    }

    fn aftermath(&mut self) -> Result<&mut Aftermath> {
        self.encounter.aftermath.as_mut().ok_or(EncounterRefusal::NotOver)
    }

    pub(super) fn stop_fighting(&mut self, report: &mut Report) -> Result<()> {
        self.nothing_due()?;
        require(self.encounter.aftermath.is_none(), EncounterRefusal::Over)?;
        let fought = Fought { verdict: self.verdict(), rounds: self.encounter.round };
        let fought = self.has_fought().then_some(fought);
        report.add(Event::FightOver(fought));
        let mut unrewarded = Vec::new();
        if fought.is_some() {
            self.end_turn(self.encounter.acting, report)?;
            if self.encounter.round == 0 {
                self.join_battle(|_| true, report)?;
            }
            // Whoever has ended it on their own sheet has had their Victory there.
            let is_in_battle =
                |seat: &&Seat| self.occupant(seat).is_none_or(|one| one.turn().in_battle);
            let earns = self.encounter.game.victory().is_some();
            unrewarded
                .extend(self.party().filter(is_in_battle).map(|seat| seat.id).filter(|_| earns));
        }
        self.forget_the_order();
        self.encounter.aftermath = Some(Aftermath { fought, unrewarded, ..Aftermath::default() });
        Ok(())
    }

    /// More foes have come. The turns start afresh, and whatever was still owed is owed after them.
    pub(super) fn fight_on(&mut self, report: &mut Report) -> Result<()> {
        self.encounter.aftermath.take().ok_or(EncounterRefusal::NotOver)?;
        report.add(Event::FoughtOn);
        Ok(())
    }

    /// Foes who yield or flee are beaten too, and only the GM knows that.
    pub(super) fn set_verdict(&mut self, verdict: Verdict, report: &mut Report) -> Result<()> {
        let fought = self.aftermath()?.fought.as_mut().ok_or(EncounterRefusal::NotOver)?;
        if std::mem::replace(&mut fought.verdict, verdict) != verdict {
            report.add(Event::VerdictSet(verdict));
        }
        Ok(())
    }

    /// Gives each living sheet of the party the actions that are made for it, if there are any.
    fn play_for_party(
        &mut self,
        actions: impl Fn(SeatId, &Character) -> Vec<Action>,
        report: &mut Report,
    ) -> Result<()> {
        let each = self.party_sheets().map(|(seat, sheet)| (seat, actions(seat, sheet)));
        let each: Vec<_> = each.filter(|(_, actions)| !actions.is_empty()).collect();
        each.iter().try_for_each(|(seat, actions)| self.play_at(*seat, actions, report))
    }

    /// Tells those of these who keep their own sheets what to do there.
    fn remind(&self, seats: &[SeatId], what: &'static str, report: &mut Report) {
        for &seat in seats.iter().filter(|&&seat| self.is_name_only(seat)) {
            report.add(Event::Reminder(self.name(seat), what));
        }
    }

    pub(super) fn end_passing_conditions(&mut self, report: &mut Report) -> Result<()> {
        self.play_for_party(|_, sheet| sheet.ending_passing_conditions(), report)
    }

    pub(super) fn award_victory(&mut self, report: &mut Report) -> Result<()> {
        self.nothing_due()?;
        let (winners, victory) = (self.unrewarded(), self.encounter.game.victory());
        require(!winners.is_empty(), EncounterRefusal::NoVictory)?;
        report.add(Event::Victory);
        let earned =
            |seat, _: &_| Vec::from_iter(victory.clone().filter(|_| winners.contains(&seat)));
        self.play_for_party(earned, report)?;
        self.remind(&winners, "take a Victory", report);
        self.aftermath()?.unrewarded.clear();
        Ok(())
    }

    /// As on one sheet, a rest ends any battle (U20, D19).
    pub(super) fn rest(&mut self, plan: &RestPlan, report: &mut Report) -> Result<()> {
        self.nothing_due()?;
        let party: Vec<SeatId> = self.party().map(|seat| seat.id).collect();
        require(!party.is_empty(), EncounterRefusal::NoParty)?;
        report.add(Event::Rested(plan.kind));
        if self.has_begun() {
            self.stop_fighting(report)?;
        }
        self.play_for_party(|_, sheet| sheet.resting(plan), report)?;
        for seat in party.into_iter().filter(|&seat| self.is_name_only(seat)) {
            report.add(Event::ToRest(self.name(seat), *plan));
        }
        if let Some(aftermath) = &mut self.encounter.aftermath {
            aftermath.rested = Some(plan.kind);
        }
        Ok(())
    }
}
