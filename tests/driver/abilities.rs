//! The abilities of a forecast case's sheet.

use mettle::id::IdSource;
use mettle::list::push;
use mettle::rules::abilities::{Ability, Effect, Formula, Payment, Power, Refill, Uses};
use mettle::rules::combat::DamageRoll;
use mettle::rules::sheet::Profile;

use crate::keys::{Failure, Keys};

/// One ability. If it deals damage, it has no skill yet.
pub fn power(keys: &mut Keys, payment: Payment) -> Result<Power, Failure> {
    let uses = keys.take("uses")?;
    let uses = uses.map(|n| Uses { max: Formula::number(n), spent: 0, refill: Refill::Battle });
    if let Some(roll) = keys.text("heal")? {
        let healing = Effect::Healing(roll.parse::<DamageRoll>()?.into(), payment);
        return Ok(Power { uses, ..Power::on_target(healing) });
    }
    let damage = Effect::Damage(keys.need::<String>("damage")?.parse::<DamageRoll>()?.into());
    let (targets, half_on_miss) = (Some(keys.or("targets", 1)?), keys.or("half", false)?);
    Ok(Power { uses, targets, half_on_miss, ..Power::on_target(damage) })
}

pub fn learn(profile: &mut Profile, power: Power) -> Result<(), Failure> {
    let ability = Ability::new("Ability", "", Some(power));
    push(&mut profile.abilities, ability, &mut IdSource::default())?;
    Ok(())
}
