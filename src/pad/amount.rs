//! One amount on the pad, as it is typed or rolled.

use super::AmountRefusal;
use crate::dice::{MAX_TYPED, NumberError, check_range, parse_integer};
use crate::games::Action;
use crate::rules::combat::{DamageError, DamageRoll, DamageType, Part, Remarks};
use crate::rules::rolls::{Answer, Source};

/// One amount that was typed, or all the parts of one roll.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Amount {
    text: String,
    /// The type that was picked. One that is typed wins over it.
    pub damage_type: Option<DamageType>,
    /// How many dice made the part that the pad asks about, or else the last, once that is known.
    pub dice: Option<i64>,
    /// The roll that gave the amount, until the amount is changed.
    roll: Option<(DamageRoll, Answer)>,
    /// What was said with the amount, and is no longer in its text.
    remarks: Remarks,
}

/// What the text of an amount turns out to be.
#[derive(Debug, Clone, PartialEq)]
enum Reading {
    /// Each with whether its count of dice is known.
    Parts(Vec<(Part, bool)>),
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
        self.roll.clone().map(|(roll, answer)| Action::FreeRoll(roll, answer))
    }

    /// What was said of the hit, beside its amounts.
    pub(super) fn remarks(&self) -> Remarks {
        let typed = Remarks::split_from(&self.text).ok().map(|(_, remarks)| remarks);
        typed.filter(|typed| *typed != Remarks::default()).unwrap_or_else(|| self.remarks.clone())
    }

    /// Reads the text as damage in words.
    fn read(&self, known: &[DamageType]) -> Result<Reading, AmountRefusal> {
        let parts = match (&self.roll, parse_integer(&self.text, 0, MAX_TYPED)) {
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
                if roll.has_dice() {
                    return Ok(Reading::Unrolled(roll));
                }
                flat_parts(&roll)?
            }
            (None, Err(error)) => return Err(error.into()),
        };
        let remarks = self.remarks();
        // A plain number says nothing of the dice that made it, wherever it was typed.
        let counted = |(index, part): (usize, Part)| match remarks.dice_of(index) {
            _ if part.dice > 0 => (part, true),
            said => (Part { dice: said.unwrap_or(0), ..part }, said.is_some()),
        };
        Ok(Reading::Parts(parts.into_iter().enumerate().map(counted).collect()))
    }

    /// Its parts, each with whether its count of dice is known, unless it has dice still to be rolled.
    pub fn parts(&self, known: &[DamageType]) -> Result<Vec<(Part, bool)>, AmountRefusal> {
        match self.read(known)? {
            Reading::Parts(parts) => Ok(parts),
            Reading::Unrolled(roll) => Err(AmountRefusal::Unrolled(roll)),
        }
    }

    /// The damage type of each part, rolled or not.
    pub fn types(&self, known: &[DamageType]) -> Vec<Option<DamageType>> {
        match self.read(known) {
            Ok(Reading::Parts(parts)) => {
                parts.into_iter().map(|(part, _)| part.damage_type).collect()
            }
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
        (self.text, self.remarks) = (text, Remarks::default());
    }

    /// A digit goes on the end of a typed amount, and takes the place of a rolled one.
    pub fn press(&mut self, digit: char) {
        let kept = if self.roll.is_some() { "" } else { &self.text };
        self.retype(format!("{kept}{digit}"));
    }

    /// Reads a roll for this amount. Dice that are given no type get the one that is picked.
    pub fn read_roll(&self, text: &str, known: &[DamageType]) -> Result<DamageRoll, DamageError> {
        let (text, _) = &Remarks::split_from(text)?;
        let of_several = self.roll().is_some_and(|roll| roll.parts().len() > 1);
        if of_several {
            // The type that is picked came with the old roll's last part, and goes with it.
            DamageRoll::read(text, known)
        } else {
            DamageRoll::read_or(text, known, self.damage_type.clone())
        }
    }

    /// Takes the roll that was read from `typed`, in place of whatever was being entered.
    pub fn take_roll(&mut self, typed: &str, roll: DamageRoll, answer: Answer) {
        if !roll.has_dice() {
            self.dice = None;
            return self.retype(typed.into());
        }
        let mut parts = roll.rolled(&answer);
        let is_all_dice = parts.iter().all(|part| part.dice > 0);
        let last = parts.pop().unwrap_or_default();
        self.remarks = Remarks::split_from(typed).unwrap_or_default().1;
        self.text = last.amount.to_string();
        self.dice = is_all_dice.then_some(last.dice);
        self.damage_type = last.damage_type;
        self.roll = Some((roll, answer));
    }

    /// Picks the type of the last part, in place of one that was typed.
    pub fn choose_type(&mut self, damage_type: Option<DamageType>) {
        self.remarks = self.remarks();
        if let Ok((damage, _)) = Remarks::split_from(&self.text) {
            self.text = damage.trim_start().into();
        }
        let amount = self.text.trim_end_matches(|c: char| !c.is_numeric() && !")%".contains(c));
        self.text.truncate(amount.len());
        self.damage_type = damage_type;
    }
}

/// The parts of damage that has no dice.
fn flat_parts(damage: &DamageRoll) -> Result<Vec<Part>, AmountRefusal> {
    for (sum, _) in damage.parts() {
        // `5-8` comes to 0, but `-4` is more likely a slip than a hit for nothing.
        let negative = sum.to_string().starts_with('-');
        check_range(if negative { sum.flat() } else { sum.flat().max(0) }, 0, MAX_TYPED)?;
    }
    Ok(damage.rolled(&Answer::Faces(Vec::new(), Source::App)))
}
