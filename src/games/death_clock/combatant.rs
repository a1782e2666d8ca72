//! The sheet in a fight with others (T3, T4).

use super::{Call, Effort, Health, Pool, Sheet};
use crate::rules::{Adjustment, AttackId, AttributeId, Combatant, Due, Text, Usable, Wellbeing};

impl Combatant for Sheet {
    fn is_standing(&self) -> bool {
        self.hp() > 0
    }

    fn health_left(&self) -> i64 {
        self.hp()
    }

    fn wellbeing(&self) -> Wellbeing {
        match self.health {
            Health::Up { hp } if hp < self.max(Pool::Hp) => Wellbeing::Hurt,
            Health::Up { .. } => Wellbeing::Unhurt,
            Health::Wounded { .. } => Wellbeing::AtRisk,
            Health::Stabilized { .. } => Wellbeing::Down,
            Health::Dead => Wellbeing::Dead,
        }
    }

    fn time_left(&self) -> Option<i64> {
        self.ticks().filter(|_| self.is_wounded())
    }

    fn attacks(&self) -> Vec<(AttackId, Text)> {
        self.attacks
            .iter()
            .filter(|attack| !attack.at_camp)
            .map(|attack| (attack.id, attack.name.clone()))
            .collect()
    }

    fn defence_named_by(&self, _: AttackId) -> Option<AttributeId> {
        None
    }

    fn defence(&self, _: Option<AttributeId>) -> i64 {
        self.armor_rating().total()
    }

    fn chance_to_hit(&self, attack: AttackId, defence: Option<i64>) -> Option<String> {
        let call = Call::Attempt(Usable::Attack(attack), Effort::Free);
        let adjustment = Adjustment { target: defence, ..Adjustment::default() };
        let roll = self.terms_of(Due::new(call, adjustment))?.totals();
        let (any, full) = (roll.success(), roll.full_success());
        Some(if full < any {
            format!("{any} to hit\n{full} in full")
        } else {
            format!("{any} to hit")
        })
    }

    fn fill_health(&mut self) {
        self.health = Health::Up { hp: self.max(Pool::Hp) };
    }

    fn restore_health(&mut self) {
        self.fill_pools();
        self.forget_distance();
    }
}
