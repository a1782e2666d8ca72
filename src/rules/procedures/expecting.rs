//! What a use comes to on average (T4).

use super::effects::aimed_dice;
use crate::rules::GameSheet;
use crate::rules::abilities::{EffectKind, Payload, Usable};
use crate::rules::combat::{Blow, PerBlow};

/// The mean damage that gets through the `target`'s defences, for one way of landing.
fn mean_of<S: GameSheet>(user: &S, usable: Usable, blow: Blow, target: &S) -> Option<f64> {
    let power = user.profile().power(usable).map(|(.., power)| power);
    let dice = match (power, blow) {
        (None, Blow::Miss) => user.miss_dice(usable),
        (None, _) => user.effect_dice(usable),
        (Some(power), Blow::Miss) if !power.deals_half_on_miss() => None,
        (Some(_), _) => aimed_dice(user, usable, EffectKind::Damage),
    };
    let taken = |(parts, chance)| {
        let rolled = Payload::Damage(parts);
        let dealt = if power.is_some() && blow == Blow::Miss { rolled.halved()? } else { rolled };
        let Payload::Damage(parts) = dealt else { return None };
        Some(target.damage_taken(parts, blow) as f64 * chance)
    };
    Some(dice?.roll.distribution().into_iter().filter_map(taken).sum())
}

/// The mean damage that gets through the `target`'s defences, however the strike lands.
pub(crate) fn mean_damage<S: GameSheet>(user: &S, usable: Usable, target: &S) -> PerBlow {
    let mean = |blow| mean_of(user, usable, blow, target).unwrap_or(0.0);
    PerBlow { hit: mean(Blow::Hit), glancing: mean(Blow::Glancing), miss: mean(Blow::Miss) }
}

/// The mean of the healing that an ability or an item gives.
pub(crate) fn mean_healing<S: GameSheet>(user: &S, usable: Usable) -> f64 {
    aimed_dice(user, usable, EffectKind::Healing).map_or(0.0, |dice| dice.roll.mean())
}
