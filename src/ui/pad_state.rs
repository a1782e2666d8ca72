//! What has been entered on the pad.

use leptos::prelude::*;
use mettle::games::Action;
use mettle::rules::{Answer, DamageRoll, DamageType, Ignore, Part, Refusal};

use super::state::{app, lasting};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Hit,
    Heal,
    /// The game's own third use for a number.
    Other,
}

#[derive(Clone, Default)]
pub struct Pad {
    pub kind: Kind,
    pub text: String,
    pub damage_type: DamageType,
    /// How many dice were rolled for the part being entered.
    pub dice: Option<i64>,
    pub attack_roll: Option<i64>,
    pub half: bool,
    pub ignore: Ignore,
    /// The healing costs no Recovery.
    pub free: bool,
    /// The parts of the hit before the one being entered.
    pub earlier: Vec<Part>,
    /// The rolls that filled the pad, for the log.
    pub rolls: Vec<(DamageRoll, Answer)>,
    /// The pad stands in for a roll that is due, for "Heal first".
    pub interrupting: bool,
}

thread_local! {
    static PAD: RwSignal<Pad> = lasting(RwSignal::default);
}

pub fn pad() -> RwSignal<Pad> {
    PAD.with(|pad| *pad)
}

/// The damage types of all the targets, those that matter first.
pub fn known_types() -> Vec<DamageType> {
    let mut known = Vec::new();
    for damage_type in app().targets.get().iter().flat_map(|target| target.character.damage_types())
    {
        if !known.contains(&damage_type) {
            known.push(damage_type);
        }
    }
    known
}

impl Pad {
    /// It clears after every use, because a remembered type gives a silently wrong hit.
    pub fn clear() {
        pad().set(Self::default());
    }

    /// Gives the dock back to the roll that is due, if the pad had borrowed it.
    pub fn stop_interrupting() {
        if pad().get_untracked().interrupting {
            Self::clear();
        }
    }

    pub fn heal_first() {
        pad().set(Self { kind: Kind::Heal, interrupting: true, ..Self::default() });
    }

    /// The part being entered.
    pub fn part(&self) -> Result<Part, Refusal> {
        let mut part = Part::parse(&self.text, &known_types())?;
        if part.damage_type.is_empty() {
            part.damage_type = self.damage_type.clone();
        }
        Ok(Part { dice: self.dice.unwrap_or(0), ..part })
    }

    pub fn parts(&self) -> Result<Vec<Part>, Refusal> {
        Ok(self.earlier.iter().cloned().chain([self.part()?]).collect())
    }

    /// The roll that was typed where an amount goes, if one was.
    pub fn typed_roll(&self) -> Option<DamageRoll> {
        let roll: DamageRoll = self.text.parse().ok()?;
        (roll.parts().len() > 1 || !roll.first().0.dice().is_empty()).then_some(roll)
    }

    /// A changed amount is no longer the one that was rolled.
    pub fn retype(&mut self, text: String) {
        self.text = text;
        if self.earlier.is_empty() && self.rolls.pop().is_some() {
            self.dice = None;
        }
    }

    /// Only a hit has several parts.
    pub fn choose_kind(&mut self, kind: Kind, typed: bool) {
        self.kind = kind;
        if !typed && !self.earlier.is_empty() {
            (self.earlier, self.rolls) = Default::default();
        }
    }

    /// A type that was typed would otherwise win over the one just picked.
    pub fn choose_type(&mut self, damage_type: DamageType) {
        self.text.truncate(self.text.trim_end_matches(|c: char| !c.is_numeric()).len());
        self.damage_type = damage_type;
    }

    /// Takes a roll's parts, the last of them in place of whatever was being entered.
    pub fn take_roll(&mut self, roll: DamageRoll, answer: Answer) {
        if self.earlier.is_empty() {
            self.rolls.clear();
        }
        let mut parts = roll.rolled(&answer);
        let last = parts.pop().unwrap_or_default();
        self.earlier.extend(parts);
        self.enter(last);
        self.rolls.push((roll, answer));
    }

    pub fn push_part(&mut self, part: Part) {
        self.earlier.push(part);
        (self.text, self.damage_type, self.dice) = Default::default();
    }

    fn enter(&mut self, part: Part) {
        (self.text, self.dice) = (part.amount.to_string(), Some(part.dice));
        if !part.damage_type.is_empty() {
            self.damage_type = part.damage_type;
        }
    }

    /// Erases a character, or takes back the last part.
    pub fn erase(&mut self) {
        let mut text = self.text.clone();
        match text.pop() {
            Some(_) => self.retype(text),
            None => {
                let Some(part) = self.earlier.pop() else { return };
                // Where its dice did not matter nobody was asked, and another type may need them.
                let dice = Some(part.dice).filter(|&dice| dice > 0);
                self.enter(part);
                self.dice = dice;
            }
        }
    }

    /// An offer's action, after the rolls that led to it.
    pub fn actions(&self, action: &Action) -> Vec<Action> {
        let rolls =
            self.rolls.iter().map(|(roll, answer)| Action::Roll(roll.clone(), answer.clone()));
        rolls.chain([action.clone()]).collect()
    }
}
