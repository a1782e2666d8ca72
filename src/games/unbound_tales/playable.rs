//! How the app plays this sheet.

use strum::IntoEnumIterator;

use super::due::{Call, Due};
use super::sheet::{Attribute, DAMAGE_TYPES, Sheet, Status};
use crate::dice::MAX_TYPED;
use crate::rules::{
    Answer, Ask, Chip, DamageType, Events, Figure, Form, Glance, MAX_ENTRIES, Playable, Profile,
    Refusal, Subject, Tone, Turn, count, join, require,
};

impl Playable for Sheet {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn turn(&self) -> Turn {
        self.turn
    }

    fn is_dead(&self) -> bool {
        self.status == Status::Dead
    }

    fn is_spent(&self) -> bool {
        !self.has_stamina()
    }

    fn glance(&self) -> Glance {
        let injury =
            if self.hit_points > 0 { count(self.hit_points, "hit point") } else { String::new() };
        let (status, tone) = match self.status {
            Status::Dead => (self.profile.fallen().into(), Tone::Dead),
            Status::Incapacitated => (join(["Incapacitated", &injury], ", "), Tone::Danger),
            Status::Up if !self.has_stamina() => (injury, Tone::Danger),
            Status::Up if self.hit_points > 0 => (injury, Tone::Hurt),
            Status::Up => (injury, Tone::Fine),
        };
        let odds = [
            (self.status == Status::Up && !self.has_stamina())
                .then(|| format!("Capacity {}", self.capacity_odds())),
            (!self.is_dead() && self.hit_points > 0)
                .then(|| format!("Survival {}", self.survival_odds())),
        ];
        let temp = if self.temp_stamina > 0 {
            format!("+{} temp", self.temp_stamina)
        } else {
            String::new()
        };
        Glance {
            status,
            tone,
            current: self.stamina,
            max: self.max_stamina,
            clock: None,
            defences: join([temp, self.defence_summary()], " · "),
            odds: join(odds.into_iter().flatten(), " · "),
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
        let usual = DAMAGE_TYPES.split(' ');
        DamageType::distinct(&mut usual.clone().take(3).chain(own).chain(usual))
    }

    fn injury(&self) -> String {
        match self.hit_points {
            0 => String::new(),
            n => {
                format!("{}: −{n} on skill checks, +{n} on the TN of saves", count(n, "hit point"))
            }
        }
    }

    fn clear_passing_effects(&mut self) {
        (self.hit_points, self.strain) = (0, 0);
        self.conditions.clear();
    }

    fn needs_aid(&self) -> bool {
        !self.is_dead() && self.hit_points > 0
    }

    fn aid_rating(&self) -> (f64, String) {
        let roll = self.treatment();
        (roll.mean(), roll.to_string())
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
        events.say(&join(["The battle ends", &self.ongoing_held()], ". Still held: "));
        self.call_survival(events);
    }

    fn drop_out(&mut self, events: &mut Events) {
        self.die(events);
    }

    fn revive(&mut self, events: &mut Events) {
        self.return_to_life(events);
    }

    fn dismiss(&mut self, condition: u32, events: &mut Events) -> Result<(), Refusal> {
        self.lose(condition, events)
    }

    fn call(&mut self, subject: Subject) -> Result<(), Refusal> {
        let due = Due::new(match subject {
            Subject::Attribute(place) => {
                Call::Save(Attribute::iter().nth(place).ok_or("No such attribute.")?)
            }
            Subject::Skill(id) => self.may_check().map(|()| Call::Check(id))?,
            Subject::Attack(id) => self.may_act().map(|()| Call::Attack(id))?,
            Subject::Aid => self.may_act().map(|()| Call::Treat)?,
        });
        require(self.ask_for(due).is_some(), "That is no longer on the sheet.")?;
        self.due.insert(0, due);
        Ok(())
    }

    fn ask(&self) -> Option<Ask> {
        self.ask_for(*self.due.first()?)
    }

    fn answer(&mut self, answer: &Answer, events: &mut Events) -> Result<(), Refusal> {
        let due = self.due.remove(0);
        if *answer == Answer::Waive { Ok(()) } else { self.resolve(due, answer, events) }
    }

    fn settle(&mut self) {
        if self.is_dead() {
            self.due.clear();
            self.turn.open = false;
        }
        // Only at the front: what comes before an entry can still make it apply.
        while !self.due.is_empty() && self.ask().is_none() {
            self.due.remove(0);
        }
    }

    fn form(&mut self, form: &mut Form) {
        self.describe(form);
    }

    fn check(&self) -> Result<(), Refusal> {
        let ordered = self.attributes.iter().map(|score| score.attribute).eq(Attribute::iter());
        require(ordered, "Attributes: all six are needed, in alphabetical order.")?;
        let sound = self.due.len() <= MAX_ENTRIES + 1
            && self.due.iter().all(|due| due.tweak.is_sound(-MAX_TYPED));
        require(sound, "The rolls that are due are out of range.")
    }
}
