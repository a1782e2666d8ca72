//! The pad as a state machine: what has been entered, and the buttons that would apply it.

mod amount;
mod choices;
pub mod death_clock;
mod offer;
mod purpose;
pub mod unbound_tales;

use crate::dice::NumberError;
use crate::form::{CommonField, Form};
use crate::games::{Action, Character, Game};
use crate::rules::combat::{DamageError, DamageRoll, DamageType, Ignore, Part, Remarks};
use crate::util::require;

pub use amount::Amount;
pub use choices::PadChoices;
pub use offer::{Offer, PadRules};
pub use purpose::{Entered, Purpose};

/// Why what is on the pad cannot be applied yet. Displayed, it is a sentence for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum AmountRefusal {
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error(transparent)]
    Damage(#[from] DamageError),
    #[error("Roll {0} first.")]
    Unrolled(DamageRoll),
    #[error("{0} needs its dice. Write them after it, as in “{0}, 2 dice”.")]
    NeedsDice(Part),
    #[error("That is healing, not damage. Tap Heal.")]
    Healing,
}

/// All that has been entered on the pad.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pad {
    purpose: Purpose,
    /// The amount that is being entered.
    pub amount: Amount,
    /// The amounts of this hit that were set aside, each with its finished parts.
    earlier: Vec<(Amount, Vec<Part>)>,
    pub ignore: Ignore,
    pub choices: PadChoices,
    /// The pad stands in for a roll that is due, for "Heal first".
    pub replaces_due_roll: bool,
    /// The amount will also be read aloud, to a player whose defences are not known here.
    pub is_read_aloud: bool,
}

/// The damage types of all the targets, those that matter first.
pub fn known_types(targets: &[&Character]) -> Vec<DamageType> {
    DamageType::distinct(targets.iter().flat_map(|target| target.damage_types()))
}

impl Pad {
    /// A pad for healing before the roll that is due.
    pub fn heal_first() -> Self {
        Self { purpose: Purpose::Heal, replaces_due_roll: true, ..Self::default() }
    }

    /// Whether nothing has been entered or chosen.
    pub fn is_untouched(&self) -> bool {
        *self == Self::default()
    }

    /// What the amount is for.
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// Changes what the amount is for. Only damage has several parts: healing uses the last amount.
    pub fn choose_purpose(&mut self, purpose: Purpose) {
        self.purpose = purpose;
    }

    /// The amounts that were set aside, if they count for this purpose.
    fn earlier_amounts(&self) -> &[(Amount, Vec<Part>)] {
        if self.purpose.is_damage() { &self.earlier } else { &[] }
    }

    /// The parts of the hit that were set aside.
    pub fn earlier(&self) -> Vec<Part> {
        self.earlier_amounts().iter().flat_map(|(_, parts)| parts.clone()).collect()
    }

    /// Sets the amount aside as these parts, and starts another.
    pub fn set_aside(&mut self, parts: Vec<Part>) {
        self.earlier.push((std::mem::take(&mut self.amount), parts));
    }

    /// Erases a character, or takes back the amount that was last set aside.
    pub fn backspace(&mut self) {
        let mut text = self.amount.text().to_owned();
        if text.pop().is_some() {
            self.amount.retype(text);
        } else if self.purpose.is_damage()
            && let Some((amount, _)) = self.earlier.pop()
        {
            self.amount = amount;
        }
    }

    /// Describes the rarer facts about a hit.
    pub fn hit_form(&mut self, game: Game, form: &mut Form) {
        self.choices.hit_form(game, &mut self.amount.dice, form);
        form.switch(CommonField::IgnoreArmour, &mut self.ignore.armour);
        form.switch(CommonField::IgnoreResistance, &mut self.ignore.resistance);
    }

    /// What each die does to this part, or `None` if its dice matter to none of the targets.
    pub fn dice_rule(&self, targets: &[&Character], part: &Part) -> Option<String> {
        PadChoices::dice_rule(targets, part, self.ignored(), self.is_read_aloud)
    }

    /// The words typed with any of the amounts that apply to the whole hit, such as "non-lethal".
    fn remarks(&self) -> Remarks {
        let mut all = self.amount.remarks();
        for earlier in self.earlier_amounts().iter().map(|(amount, _)| amount.remarks()) {
            all.non_lethal |= earlier.non_lethal;
            all.hit_kind = all.hit_kind.or(earlier.hit_kind);
            all.ignore = all.ignore.with(earlier.ignore);
        }
        all
    }

    /// The defences that the hit passes by, whether that was switched on or said with an amount.
    pub fn ignored(&self) -> Ignore {
        self.ignore.with(self.remarks().ignore)
    }

    /// The parts of the amount, and the index of the one whose dice must still be asked for.
    ///
    /// Only one can be asked, so no other may need its dice.
    pub fn parts(
        &self,
        targets: &[&Character],
    ) -> Result<(Vec<Part>, Option<usize>), AmountRefusal> {
        require(
            !(self.purpose.is_damage() && self.amount.remarks().heals),
            AmountRefusal::Healing,
        )?;
        let (mut parts, counted): (Vec<Part>, Vec<bool>) =
            self.amount.parts(&known_types(targets))?.into_iter().unzip();
        let needs_dice = |&index: &usize| {
            self.purpose.is_damage()
                && !counted[index]
                && self.dice_rule(targets, &parts[index]).is_some()
        };
        let needs_dice_count = match (0..parts.len()).filter(needs_dice).collect::<Vec<_>>()[..] {
            [] => None,
            [only] => Some(only),
            [first, ..] => return Err(AmountRefusal::NeedsDice(parts[first].clone())),
        };
        let Some(dice) = self.amount.dice else { return Ok((parts, needs_dice_count)) };
        let last = parts.len().saturating_sub(1);
        if let Some(part) = parts.get_mut(needs_dice_count.unwrap_or(last)) {
            part.dice = dice;
        }
        Ok((parts, None))
    }

    /// The buttons that would apply what is on the pad to these targets.
    pub fn offers(&self, targets: &[&Character]) -> Result<Vec<Offer>, AmountRefusal> {
        let (earlier, (parts, needs_dice_count)) = (self.earlier(), self.parts(targets)?);
        let entered = Entered {
            purpose: self.purpose,
            needs_dice_count: needs_dice_count.map(|index| earlier.len() + index),
            parts: [earlier, parts].concat(),
            remarks: self.remarks(),
            ignore: self.ignored(),
        };
        Ok(self.choices.offers(targets, &entered))
    }

    /// The defence that the hit would pass by for want of a type, if any: `armour`.
    pub fn skipped_for_want_of_type(&self, targets: &[&Character]) -> Option<&'static str> {
        let (parts, _) = self.parts(targets).ok().filter(|_| self.purpose.is_damage())?;
        self.earlier().iter().chain(&parts).find(|part| part.damage_type.is_none())?;
        PadChoices::defence_by_type(targets, self.ignored())
    }

    /// What to say if the hit has a type that none of the targets knows.
    pub fn new_type_warning(&self, targets: &[&Character]) -> Option<String> {
        if !self.purpose.is_damage() {
            return None;
        }
        let known = known_types(targets);
        let earlier = self.earlier().into_iter().map(|part| part.damage_type);
        let types: Vec<_> = earlier.chain(self.amount.types(&known)).flatten().collect();
        DamageType::warning(&types, &known)
    }

    /// The actions of one step: a logged roll for each amount that was rolled, and then this `action`.
    pub fn actions(&self, action: &Action) -> Vec<Action> {
        let amounts = self.earlier_amounts().iter().map(|(amount, _)| amount).chain([&self.amount]);
        amounts.filter_map(Amount::logged_roll).chain([action.clone()]).collect()
    }
}
