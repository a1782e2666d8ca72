//! How the app plays this sheet.

use strum::IntoEnumIterator;

use super::clock::Health;
use super::due::{Call, Due};
use super::pools::Pool;
use super::sheet::{Attribute, DAMAGE_TYPES, Sheet};
use crate::rules::{
    Answer, Ask, Chip, DamageType, Events, Figure, Form, Glance, MAX_ENTRIES, MAX_TOTAL, Playable,
    Profile, Refusal, Subject, Tone, Turn, require,
};

impl Playable for Sheet {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn turn(&self) -> Turn {
        self.turn
    }

    fn is_dead(&self) -> bool {
        self.health == Health::Dead
    }

    fn is_spent(&self) -> bool {
        self.hp() == 0
    }

    fn glance(&self) -> Glance {
        let (status, tone) = match self.health {
            Health::Up { .. } => ("", Tone::Fine),
            Health::Wounded { .. } => (self.health.name(), Tone::Danger),
            Health::Stabilized { .. } => (self.health.name(), Tone::Hurt),
            Health::Dead => (self.profile.fallen(), Tone::Dead),
        };
        Glance {
            status: status.into(),
            tone,
            current: self.hp(),
            max: self.max(Pool::Hp),
            clock: self.ticks().map(|ticks| (ticks, self.clock_size())),
            defences: self.defence_summary(),
            odds: self.rescue_line().unwrap_or_default(),
            conditions: (self.conditions.iter())
                .map(|held| Chip { id: held.id, name: held.name.clone(), label: held.label() })
                .collect(),
        }
    }

    fn figures(&self) -> Vec<Figure> {
        self.all_figures()
    }

    fn damage_types(&self) -> Vec<DamageType> {
        let own = self.defences.iter().map(|defence| &*defence.damage_type);
        DamageType::distinct(&mut DAMAGE_TYPES.into_iter().take(3).chain(own).chain(DAMAGE_TYPES))
    }

    fn injury(&self) -> String {
        String::new()
    }

    fn clear_passing_effects(&mut self) {
        self.conditions.clear();
    }

    fn needs_aid(&self) -> bool {
        self.is_wounded()
    }

    fn aid_rating(&self) -> (f64, String) {
        let chance = self.aid_terms().success();
        (chance.0, format!("{chance} this try"))
    }

    fn join_battle(&mut self) {
        self.turn.in_battle = true;
    }

    fn start_turn(&mut self, events: &mut Events) -> Result<(), Refusal> {
        self.open_turn(events)
    }

    fn end_turn(&mut self, events: &mut Events) -> Result<(), Refusal> {
        self.close_turn(events)
    }

    fn end_battle(&mut self, events: &mut Events) {
        self.close_battle(events);
        events.say(if self.is_wounded() {
            "The battle ends, but the clock still runs"
        } else {
            "The battle ends"
        });
    }

    fn drop_out(&mut self, events: &mut Events) {
        self.health = Health::Dead;
        events.death(true);
    }

    fn revive(&mut self, events: &mut Events) {
        self.health = Health::Up { hp: 1 };
        events.say("Revived with 1 HP").brief("back up with 1 HP".into());
        for ended in self.conditions.extract_if(.., |condition| condition.damage.is_some()) {
            events.change(&format!("{} ends", ended.name));
        }
    }

    fn dismiss(&mut self, condition: u32, events: &mut Events) -> Result<(), Refusal> {
        self.lose(condition, events)
    }

    fn call(&mut self, subject: Subject) -> Result<(), Refusal> {
        let mut due = Due::new(match subject {
            Subject::Attribute(place) => {
                Call::Attribute(Attribute::iter().nth(place).ok_or("No such attribute.")?)
            }
            Subject::Skill(id) => Call::Skill(id),
            Subject::Attack(id) => self.may_act().map(|()| Call::Attack(id))?,
            Subject::Aid => self.may_act().map(|()| Call::Aid)?,
        });
        if subject == Subject::Aid {
            due.action = Some(true);
        } else if self.may_act().is_ok() {
            due.action = None;
        }
        require(self.ask_for(due).is_some(), "That is no longer on the sheet.")?;
        self.due.push(due);
        Ok(())
    }

    fn ask(&self) -> Option<Ask> {
        self.ask_for(*self.due.first()?)
    }

    fn answer(&mut self, answer: &Answer, events: &mut Events) -> Result<(), Refusal> {
        let due = self.due.remove(0);
        self.resolve(due, answer, events)
    }

    fn settle(&mut self) {
        self.cap_pools();
        if self.is_dead() {
            self.due.clear();
            self.turn.open = false;
        }
        while !self.due.is_empty() && self.ask().is_none() {
            self.due.remove(0);
        }
    }

    fn form(&mut self, form: &mut Form) {
        self.describe(form);
    }

    fn check(&self) -> Result<(), Refusal> {
        let ordered = self.attributes.iter().map(|score| score.attribute).eq(Attribute::iter());
        require(ordered, "Attributes: STR, CON, AGL, INT, WIL and CHA are needed, in that order.")?;
        let counts = [self.moved, self.health.spent().unwrap_or(0)];
        let counted = counts.iter().all(|n| (0..=MAX_TOTAL).contains(n));
        require(counted, "The distance moved or the ticks spent are out of range.")?;
        let sound =
            self.due.len() <= MAX_ENTRIES && self.due.iter().all(|due| due.tweak.is_sound(0));
        require(sound, "The rolls that are due are out of range.")
    }
}
