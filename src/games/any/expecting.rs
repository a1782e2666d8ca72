//! What a character can heal and strike with, and what to expect of each (T4).

use super::Character;
use super::character::with_sheet;
use crate::rules::GameSheet;
use crate::rules::abilities::{EffectKind, Usable};
use crate::rules::combat::PerBlow;
use crate::rules::procedures::{check_use, mean_damage, mean_healing};
use crate::text::Text;

impl Character {
    /// The attacks, and then the abilities and items that deal damage to others, each with its name.
    pub fn strikes(&self) -> Vec<(Usable, Text)> {
        let attacks = self.attacks().into_iter().map(|(id, name)| (Usable::Attack(id), name));
        let powers = self.profile().powers();
        let harmful =
            powers.filter(|(.., power)| power.has_targets() && power.gives(EffectKind::Damage));
        attacks.chain(harmful.map(|(usable, name, _)| (usable, name.clone()))).collect()
    }

    /// Whether it is allowed now, and can be paid for.
    pub fn can_use(&self, usable: Usable) -> bool {
        with_sheet!(self, sheet => check_use(&**sheet, usable).is_ok())
    }

    /// The chance of each way in which a strike can land on the `target`.
    pub fn blow_odds(&self, usable: Usable, target: &Self) -> PerBlow {
        let defence =
            self.is_against_defence(usable).then(|| target.defence(self.defence_named_by(usable)));
        with_sheet!(self, sheet => sheet.blow_odds(usable, defence))
    }

    /// The mean damage that gets through the `target`'s defences, for each of those ways.
    pub fn mean_damage(&self, usable: Usable, target: &Self) -> PerBlow {
        match (self, target) {
            (Self::UnboundTales(user), Self::UnboundTales(target)) => {
                mean_damage(&**user, usable, target)
            }
            (Self::DeathClock(user), Self::DeathClock(target)) => {
                mean_damage(&**user, usable, target)
            }
            (Self::UnboundTales(_) | Self::DeathClock(_), _) => PerBlow::default(),
        }
    }

    /// The mean of the healing that an ability or an item gives.
    pub fn mean_healing(&self, usable: Usable) -> f64 {
        with_sheet!(self, sheet => mean_healing(&**sheet, usable))
    }
}
