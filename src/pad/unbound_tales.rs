//! What this game makes of an amount on the pad: hits by their dice, and three kinds of healing.

use strum::{IntoStaticStr, VariantArray};

use super::{Entered, Offer, PadRules, Purpose};
use crate::form::Form;
use crate::games::unbound_tales::{Action, Field, Hit, Sheet};
use crate::id::{PurposeId, variants_are};
use crate::reference::Rule;
use crate::rules::abilities::Payment;
use crate::rules::combat::{Ignore, Part};
use crate::text::pluralize;

pub(crate) const PAD_RULES: PadRules = PadRules {
    purposes: || vec![Purpose::Hit, Purpose::OwnHit(OwnPurpose::NonLethal.into()), Purpose::Heal],
    hit_question: "How many dice?",
    hit_rules: &[Rule::U1, Rule::U2, Rule::U3, Rule::U4, Rule::U6],
};

/// This game's own use for the pad.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum OwnPurpose {
    #[strum(serialize = "Non-lethal")]
    NonLethal,
}
variants_are!(OwnPurpose => PurposeId);

/// What the pad asks only in this game.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct PadChoices {
    /// Whether healing costs a Recovery (U19).
    pub payment: Payment,
    /// Temporary stamina takes the place of what is held, even where that is more (U5).
    pub swap: bool,
}

impl PadChoices {
    /// What each die does to this part, or `None` if its dice matter to none of the targets.
    pub(crate) fn dice_rule(
        targets: &[&Sheet],
        part: &Part,
        ignore: Ignore,
        is_read_aloud: bool,
    ) -> Option<String> {
        const FOR_SEVERAL: &str = "against each one's defences";
        let damage_type = part.damage_type.as_ref();
        // Whoever hears it may resist any type.
        if is_read_aloud && damage_type.is_some() && !(ignore.armour && ignore.resistance) {
            return Some(FOR_SEVERAL.into());
        }
        let rule = targets.iter().find_map(|sheet| sheet.dice_rule(damage_type, ignore))?;
        Some(if targets.len() > 1 { FOR_SEVERAL.into() } else { rule })
    }

    /// The buttons that would apply what was entered.
    pub(crate) fn offers(self, entered: &Entered) -> Vec<Offer> {
        if entered.purpose.is_damage() {
            return hit_offers(entered);
        }
        let (amount, Self { payment, swap }) = (Part::sum(&entered.parts), self);
        vec![
            Offer::new("Heal stamina", Action::Heal { amount, payment }),
            Offer::new("Mend hit points", Action::RecoverHealth { amount, payment })
                .in_case("Recover Health"),
            Offer::new("Temporary stamina", Action::TempStamina { amount, swap }),
        ]
    }

    /// The rarer facts about a hit: here, how many `dice` made the part that it asks about.
    pub(crate) fn hit_form(dice: &mut Option<i64>, form: &mut Form) {
        form.optional(Field::DiceRolled, dice, 0);
        form.placeholder("Ask");
    }
}

/// One button, or one for each likely count of dice where that matters and is not known.
fn hit_offers(entered: &Entered) -> Vec<Offer> {
    let non_lethal = entered.remarks.non_lethal
        || entered.purpose == Purpose::OwnHit(OwnPurpose::NonLethal.into());
    let hit = |parts| Action::Damage(Hit { parts, non_lethal, ignore: entered.ignore });
    let Some(index) = entered.needs_dice_count else {
        return vec![Offer::new(Offer::TAKE, hit(entered.parts.clone()))];
    };
    let with = |dice| {
        let mut parts = entered.parts.clone();
        parts[index].dice = dice;
        Offer::new(&pluralize(dice, "die"), hit(parts))
    };
    (1..=3).map(with).collect()
}
