//! What this game makes of an amount on the pad: hits against armour, healing, spending, moving.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

use super::{Entered, Offer, PadRules, Purpose};
use crate::form::Form;
use crate::games::death_clock::{
    Action, Field, HIGHEST_ATTACK_ROLL, Hit, Pool, Sheet, check_attack_roll,
};
use crate::id::{PurposeId, variants_are};
use crate::reference::Rule;
use crate::rules::combat::{HitKind, Part};

/// An Ace or a Bullseye is a full hit, whatever the armour (D6).
const ALWAYS_FULL: &str = "Ace, Bullseye";

pub(crate) const PAD_RULES: PadRules = PadRules {
    purposes: || {
        vec![Purpose::Hit, Purpose::Heal, Purpose::OwnAmount(OwnPurpose::SpendOrMove.into())]
    },
    hit_question: "Attack roll? If none, Full",
    hit_rules: &[Rule::D6, Rule::D7, Rule::D8, Rule::D12, Rule::D14],
};

/// This game's own use for the pad.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum OwnPurpose {
    #[strum(serialize = "Spend or move")]
    SpendOrMove,
}
variants_are!(OwnPurpose => PurposeId);

/// What the pad asks only in this game.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct PadChoices {
    /// `None` has the pad offer each range of rolls that would differ.
    pub attack_roll: Option<i64>,
    /// The GM says that the hit is halved, whatever the roll.
    pub half: bool,
}

impl PadChoices {
    /// The buttons that would apply what was entered.
    pub(crate) fn offers(self, targets: &[&Sheet], entered: &Entered) -> Vec<Offer> {
        let amount = Part::sum(&entered.parts);
        match entered.purpose {
            Purpose::Heal => vec![Offer::new("Heal", Action::Heal(amount))],
            Purpose::OwnAmount(_) => vec![
                Offer::new("Move", Action::Move(amount)),
                Offer::new("Spend WP", Action::Spend(Pool::Wp, amount)),
                Offer::new("Spend SP", Action::Spend(Pool::Sp, amount)),
            ],
            Purpose::Hit | Purpose::OwnHit(_) => self.hit_offers(targets, entered),
        }
    }

    fn hit_offers(self, targets: &[&Sheet], entered: &Entered) -> Vec<Offer> {
        let ratings: Vec<i64> = targets.iter().map(|sheet| sheet.armor_rating().total()).collect();
        let offer = |label: &str, hit_kind| {
            let hit = Hit { parts: entered.parts.clone(), hit_kind, ignore: entered.ignore };
            Offer::new(label, Action::Damage(hit))
        };
        let full = offer("Full", HitKind::Full);
        let said = entered.remarks.hit_kind;
        let said_roll = if let Some(HitKind::AttackRoll(roll)) = said { Some(roll) } else { None };
        match self.attack_roll.or(said_roll) {
            _ if entered.ignore.armour || said == Some(HitKind::Full) => vec![full],
            _ if self.half || said == Some(HitKind::Half) => vec![offer("Half", HitKind::Half)],
            Some(1) => vec![full.in_case("a 1 is an Ace or a Bullseye")],
            Some(roll) => {
                let mut offers =
                    vec![offer(&format!("Attack roll {roll}"), HitKind::AttackRoll(roll))];
                if ratings.iter().any(|&rating| roll <= rating) {
                    offers.push(full.in_case(ALWAYS_FULL));
                }
                offers
            }
            None => bands(&ratings, offer),
        }
    }

    /// The rarer facts about a hit.
    pub(crate) fn hit_form(&mut self, form: &mut Form) {
        form.optional(Field::AttackRoll, &mut self.attack_roll, 1);
        form.placeholder("Ask");
        if let Some(Err(error)) = self.attack_roll.map(check_attack_roll) {
            form.fail(Field::AttackRoll, error);
        }
        form.switch(Field::AlwaysHalf, &mut self.half);
    }
}

/// One offer for each range of attack rolls that targets with these `ratings` would take alike.
fn bands(ratings: &[i64], offer: impl Fn(&str, HitKind) -> Offer) -> Vec<Offer> {
    let tops: BTreeSet<i64> =
        ratings.iter().map(|&rating| rating.min(HIGHEST_ATTACK_ROLL)).collect();
    let (mut offers, mut floor) = (Vec::new(), 0);
    for &top in tops.range(1..) {
        let rolls = match floor {
            0 => format!("roll ≤ {top}"),
            _ if top == floor + 1 => format!("roll {top}"),
            _ => format!("roll {}–{top}", floor + 1),
        };
        offers.push(if floor == 0 && tops.iter().all(|&top| top > 0) {
            offer("Half", HitKind::Half).in_case(&rolls)
        } else {
            offer(&rolls, HitKind::AttackRoll(top)).in_case("half for some")
        });
        floor = top;
    }
    let full = offer("Full", HitKind::Full);
    offers.push(match floor {
        0 => full,
        HIGHEST_ATTACK_ROLL => full.in_case(ALWAYS_FULL),
        _ => full.in_case(&format!("roll {}+, {ALWAYS_FULL}", floor + 1)),
    });
    offers
}
