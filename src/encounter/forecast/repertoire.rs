//! What one combatant can heal and strike with, and what each is worth.

use std::mem::take;

use crate::encounter::Choice;
use crate::games::Character;
use crate::rules::abilities::{EffectKind, Usable};
use crate::rules::combat::PerBlow;

/// Someone who is about to strike, with their [`Character::impairment`].
pub(super) type Striker<'a> = (&'a Character, Option<i64>);

/// An ability or an item that heals.
#[derive(Clone)]
pub(super) struct Heal {
    pub usable: Usable,
    /// `false` for one that is written for its user alone.
    pub reaches_others: bool,
    pub was_used: bool,
}

/// An attack, or an ability or an item that deals damage.
#[derive(Clone)]
pub(super) struct Strike {
    pub usable: Usable,
    /// How many targets it has at most.
    pub reach: usize,
    pub was_used: bool,
    /// By the place of the target. These take long to work out, and every turn asks for them.
    known: Vec<Known>,
}

/// What is known of a strike against one target, whose defences no fight changes.
#[derive(Clone, Default)]
struct Known {
    defence: Option<i64>,
    mean_damage: Option<PerBlow>,
    /// The expected damage, for each impairment that its user has had.
    expected: Vec<(i64, f64)>,
}

#[derive(Clone, Default)]
pub(super) struct Repertoire {
    /// The largest on average first.
    pub heals: Vec<Heal>,
    /// Attacks first, in the order of the sheet.
    pub strikes: Vec<Strike>,
    /// The place among those of the one that the GM has chosen.
    pub fixed: Option<usize>,
}

impl Repertoire {
    pub fn of(sheet: &Character, choice: Option<Choice>) -> Self {
        let strike = |(usable, _)| {
            // One that leaves the number to its user is taken to have one target.
            let reach = sheet.power(usable).and_then(|power| power.targets).unwrap_or(1);
            Strike { usable, reach: reach.max(1) as usize, was_used: false, known: Vec::new() }
        };
        let strikes: Vec<_> = sheet.strikes().into_iter().map(strike).collect();
        let fixed = strikes.iter().position(|one| Some(Choice::from(one.usable)) == choice);

        let powers = sheet.profile().powers();
        let healing =
            powers.filter(|(.., power)| power.helps() && power.gives(EffectKind::Healing));
        let mut heals: Vec<_> = healing
            .map(|(usable, _, power)| Heal {
                usable,
                reaches_others: power.has_targets(),
                was_used: false,
            })
            .collect();
        let mean = |heal: &Heal| sheet.mean_healing(heal.usable);
        heals.sort_by(|one, other| mean(other).total_cmp(&mean(one)));
        Self { heals, strikes, fixed }
    }

    /// What has been used since this was last asked, each with whether it heals.
    pub fn take_used(&mut self) -> Vec<(Usable, bool)> {
        let heals = self.heals.iter_mut().map(|one| (take(&mut one.was_used), (one.usable, true)));
        let strikes =
            self.strikes.iter_mut().map(|one| (take(&mut one.was_used), (one.usable, false)));
        heals.chain(strikes).filter_map(|(was_used, what)| was_used.then_some(what)).collect()
    }
}

impl Strike {
    fn known_of(&mut self, place: usize) -> &mut Known {
        if self.known.len() <= place {
            self.known.resize(place + 1, Known::default());
        }
        &mut self.known[place]
    }

    /// The number that it is up against in this `place`. The rules are asked only once.
    pub fn defence(&mut self, place: usize, ask: impl FnOnce() -> Option<i64>) -> Option<i64> {
        let known = self.known_of(place);
        known.defence = known.defence.or_else(ask);
        known.defence
    }

    /// The damage to be expected of it, against the `target` who has this `place`.
    pub fn expected_damage(
        &mut self,
        (user, impairment): Striker,
        place: usize,
        target: &Character,
    ) -> f64 {
        let usable = self.usable;
        let known = self.known_of(place);
        if let Some(&(_, damage)) = known.expected.iter().find(|(at, _)| Some(*at) == impairment) {
            return damage;
        }
        let mean = known.mean_damage.get_or_insert_with(|| user.mean_damage(usable, target));
        let damage = user.blow_odds(usable, target).weigh(*mean);
        known.expected.extend(impairment.map(|impairment| (impairment, damage)));
        damage
    }
}
