//! Taking a hit (U1 to U6).

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::{Event, Result, Sheet, Term};
use crate::dice::{Roll, saturate};
use crate::rules::Ledger;
use crate::rules::combat::{DamageRoll, DamageType, Ignore, Part};
use crate::rules::procedures::turns;
use crate::text::Text;

/// The damage types that the rules name, with the commonest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum BuiltInType {
    Blunt,
    Impaling,
    Slashing,
    Heat,
    Cold,
    Acid,
    Entropic,
    Kinetic,
    Lightning,
    Mental,
    Poison,
    Thunder,
    /// No defence applies to it.
    Vital,
}

impl BuiltInType {
    pub(super) fn of(damage_type: Option<&DamageType>) -> Option<Self> {
        damage_type?.as_built_in()
    }

    pub(super) fn dealt_by(self, roll: Roll) -> DamageRoll {
        DamageRoll::new(roll, Some(DamageType::built_in(self)))
    }
}

/// Damage on its way to a character.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hit {
    pub parts: Vec<Part>,
    /// What gets past stamina becomes strain, and not hit points (U6).
    pub non_lethal: bool,
    pub ignore: Ignore,
}

/// What a character's defences do to each die of one type.
#[derive(Default)]
pub(super) struct PerDie {
    /// Each figure that comes off, with the name of the armour if it is the armour's.
    pub resisted: Vec<(Option<Text>, i64)>,
    pub vulnerable: i64,
}

fn is_vital(damage_type: Option<&DamageType>) -> bool {
    BuiltInType::of(damage_type) == Some(BuiltInType::Vital)
}

impl Sheet {
    pub(super) fn per_die(&self, damage_type: Option<&DamageType>, ignore: Ignore) -> PerDie {
        let mut per_die = PerDie::default();
        if is_vital(damage_type) {
            return per_die;
        }
        if let Some(armour) = self.armour.worn().filter(|_| !ignore.armour) {
            per_die.resisted.push((Some(armour.name.clone()), armour.resists(damage_type)));
        }
        for defence in self.defences.iter().filter(|d| d.damage_type.as_ref() == damage_type) {
            if !ignore.resistance {
                per_die.resisted.push((None, defence.resist));
            }
            per_die.vulnerable += defence.vulnerable;
        }
        per_die.resisted.retain(|&(_, figure)| figure > 0);
        per_die
    }

    /// Adds one part, less its resistances and plus its vulnerability (U1, U2).
    fn add_part(&self, part: &Part, ignore: Ignore, ledger: &mut Ledger<Term>) {
        let PerDie { resisted, vulnerable } = self.per_die(part.damage_type.as_ref(), ignore);
        let (dice, mut left) = (part.dice, part.amount);
        ledger.show(Term::Damage(part.damage_type.clone()), part.amount);
        for (armour, per_die) in resisted {
            ledger.add(Term::Resisted { armour, per_die, dice }, -per_die * dice);
            left -= per_die * dice;
        }
        ledger.add(Term::Floor, (-left).max(0));
        ledger.add(Term::Vulnerable { per_die: vulnerable, dice }, vulnerable * dice);
    }

    pub(super) fn damage_ledger(&self, hit: &Hit) -> Ledger<Term> {
        let mut ledger = Ledger::new("Damage");
        if hit.parts.iter().all(|part| part.amount == 0) {
            return ledger;
        }
        for part in hit.parts.iter().filter(|part| !is_vital(part.damage_type.as_ref())) {
            self.add_part(part, hit.ignore, &mut ledger);
        }
        ledger.add(Term::Reduction, -self.damage_reduction.min(ledger.total()));
        for part in hit.parts.iter().filter(|part| is_vital(part.damage_type.as_ref())) {
            ledger.show(Term::Damage(part.damage_type.clone()), part.amount);
        }
        ledger
    }

    pub(super) fn take_hit(&mut self, hit: &Hit, events: &mut EventSink) -> Result<()> {
        Part::check_all(&hit.parts)?;
        let ledger = self.damage_ledger(hit);
        let mut left = ledger.total();
        events.own(Event::Took { ledger, non_lethal: hit.non_lethal, ignore: hit.ignore });
        if left > 0 {
            turns::join_battle(self, events);
        }

        if let Some(old) = absorb(&mut self.temp_stamina, &mut left) {
            events.own(Event::TempStaminaLost { old, new: self.temp_stamina });
        }
        if let Some(old) = absorb(&mut self.stamina, &mut left) {
            events.own(Event::StaminaLost { old, new: self.stamina });
        }
        if left == 0 || self.profile.is_quick_foe {
            return Ok(());
        }
        if hit.non_lethal {
            let old = self.strain;
            self.strain = saturate(old.saturating_add(left));
            events.own(Event::Strained { old, new: self.strain });
        } else {
            let old = self.hit_points;
            self.hit_points = saturate(old.saturating_add(left));
            events.own(Event::Injured { old, new: self.hit_points });
        }
        Ok(())
    }
}

/// Takes as much of the `damage` as it can from the `pool`. If it took any, returns the old pool.
fn absorb(pool: &mut i64, damage: &mut i64) -> Option<i64> {
    let (old, absorbed) = (*pool, (*damage).min(*pool));
    *pool -= absorbed;
    *damage -= absorbed;
    (absorbed > 0).then_some(old)
}
