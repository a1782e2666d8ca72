//! One amount on the pad, as it is typed or rolled.

use super::Refusal;
use crate::dice::{MAX_TYPED, NumberError, whole, within};
use crate::games::Action;
use crate::rules::{Answer, DamageError, DamageRoll, DamageType, Part, Source};

/// One amount that was typed, or all the parts of one roll.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Amount {
    text: String,
    /// The type that was picked. One that is typed wins over it.
    pub damage_type: Option<DamageType>,
    /// How many dice made the amount, once that is known.
    pub dice: Option<i64>,
    /// The roll that gave the amount, until the amount is changed.
    roll: Option<(DamageRoll, Answer)>,
}

/// What the text of an amount turns out to be.
#[derive(Debug, Clone, PartialEq)]
enum Reading {
    Parts(Vec<Part>),
    /// Dice, which must be rolled before there is an amount.
    Unrolled(DamageRoll),
}

impl Amount {
    /// The amount as it stands in its field.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The roll that gave the amount, if one did.
    pub fn roll(&self) -> Option<&DamageRoll> {
        self.roll.as_ref().map(|(roll, _)| roll)
    }

    /// The action that logs the roll that gave the amount, if one did.
    pub(super) fn logged_roll(&self) -> Option<Action> {
        self.roll.clone().map(|(roll, answer)| Action::Roll(roll, answer))
    }

    /// Reads the text as damage in words.
    fn read(&self, known: &[DamageType]) -> Result<Reading, Refusal> {
        let mut parts = match (&self.roll, whole(&self.text, 0, MAX_TYPED)) {
            (Some((roll, answer)), _) => {
                let mut parts = roll.rolled(answer);
                // Since the roll, the last part's type may have been picked or cleared.
                if let Some(last) = parts.last_mut() {
                    last.damage_type.clone_from(&self.damage_type);
                }
                parts
            }
            (None, Ok(amount)) => {
                vec![Part { amount, damage_type: self.damage_type.clone(), ..Part::default() }]
            }
            (None, Err(NumberError::NotWhole)) => {
                let roll = self.read_roll(&self.text, known)?;
                if roll.parts().iter().any(|(roll, _)| !roll.dice().is_empty()) {
                    return Ok(Reading::Unrolled(roll));
                }
                flat_parts(&roll)?
            }
            (None, Err(error)) => return Err(error.into()),
        };
        if let Some(last) = parts.last_mut() {
            last.dice = self.dice.unwrap_or(0);
        }
        Ok(Reading::Parts(parts))
    }

    /// Its parts, unless it has dice that are still to be rolled.
    pub fn parts(&self, known: &[DamageType]) -> Result<Vec<Part>, Refusal> {
        match self.read(known)? {
            Reading::Parts(parts) => Ok(parts),
            Reading::Unrolled(roll) => Err(Refusal::Unrolled(roll)),
        }
    }

    /// The damage type of each part, rolled or not.
    pub fn types(&self, known: &[DamageType]) -> Vec<Option<DamageType>> {
        match self.read(known) {
            Ok(Reading::Parts(parts)) => parts.into_iter().map(|part| part.damage_type).collect(),
            Ok(Reading::Unrolled(roll)) => {
                roll.parts().iter().map(|(_, damage_type)| damage_type.clone()).collect()
            }
            Err(_) => vec![self.damage_type.clone()],
        }
    }

    /// Its dice, if they are still to be rolled.
    pub fn unrolled(&self, known: &[DamageType]) -> Option<DamageRoll> {
        if let Ok(Reading::Unrolled(roll)) = self.read(known) { Some(roll) } else { None }
    }

    /// Takes new text. Nothing of a roll outlives its amount, but the type of one with one part.
    pub fn retype(&mut self, text: String) {
        if let Some((roll, _)) = self.roll.take() {
            self.dice = None;
            if roll.parts().len() > 1 {
                self.damage_type = None;
            }
        }
        // The count of dice was for an amount that has now gone.
        if text.is_empty() {
            self.dice = None;
        }
        self.text = text;
    }

    /// A digit goes on the end of a typed amount, and takes the place of a rolled one.
    pub fn press(&mut self, digit: char) {
        let kept = if self.roll.is_some() { "" } else { &self.text };
        self.retype(format!("{kept}{digit}"));
    }

    /// Reads a roll for this amount. Dice that are given no type get the one that is picked.
    pub fn read_roll(&self, text: &str, known: &[DamageType]) -> Result<DamageRoll, DamageError> {
        let of_several = self.roll().is_some_and(|roll| roll.parts().len() > 1);
        if of_several {
            // The type that is picked came with the old roll's last part, and goes with it.
            DamageRoll::read(text, known)
        } else {
            DamageRoll::read_or(text, known, self.damage_type.clone())
        }
    }

    /// Takes a roll in place of whatever was being entered.
    pub fn take_roll(&mut self, roll: DamageRoll, answer: Answer) {
        let last = roll.rolled(&answer).pop().unwrap_or_default();
        self.text = last.amount.to_string();
        self.dice = Some(last.dice).filter(|&dice| dice > 0);
        self.damage_type = last.damage_type;
        self.roll = Some((roll, answer));
    }

    /// Picks the type of the last part, in place of one that was typed.
    pub fn choose_type(&mut self, damage_type: Option<DamageType>) {
        let amount = self.text.trim_end_matches(|c: char| !c.is_numeric() && !")%".contains(c));
        self.text.truncate(amount.len());
        self.damage_type = damage_type;
    }
}

/// The parts of damage that has no dice.
fn flat_parts(damage: &DamageRoll) -> Result<Vec<Part>, Refusal> {
    for (sum, _) in damage.parts() {
        // `5-8` comes to 0, but `-4` is more likely a slip than a hit for nothing.
        let negative = sum.to_string().starts_with('-');
        within(if negative { sum.flat() } else { sum.flat().max(0) }, 0, MAX_TYPED)?;
    }
    Ok(damage.rolled(&Answer::Faces(Vec::new(), Source::App)))
}
