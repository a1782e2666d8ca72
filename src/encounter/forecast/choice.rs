//! The choices that T4 makes in place of the players and the GM.

use super::fight::Fight;
use super::repertoire::{Heal, Strike, Striker};
use crate::encounter::{Seat, Side, Tactic, Targeting};
use crate::games::Character;
use crate::rules::abilities::{Aim, Usable};

/// Two expected damages that are this near are a tie, whatever floating point has made of them.
const TIE: f64 = 1e-9;

/// The damage to be expected of a strike, over as many of the `enemies` as it reaches.
///
/// Under focus they come weakest first.
fn worth(
    strike: &mut Strike,
    user: Striker,
    enemies: &[usize],
    seats: &[Seat],
    tactic: Tactic,
) -> f64 {
    let reached = strike.reach.min(enemies.len());
    let candidates = if tactic == Tactic::Focus { &enemies[..reached] } else { enemies };
    let against = |&place: &usize| Some(strike.expected_damage(user, place, seats[place].foe()?));
    candidates.iter().filter_map(against).sum::<f64>() * reached as f64 / candidates.len() as f64
}

impl Fight<'_> {
    /// What the combatant in this place does with their turn. `None` is a pass.
    pub(super) fn choose(&mut self, place: usize) -> Option<Targeting> {
        let seat = &self.state.encounter.seats[place];
        let is_quick_foe = seat.foe().filter(|sheet| sheet.is_standing())?.profile().is_quick_foe;
        let side = seat.side;
        self.heal(place, side)
            .or_else(|| self.stabilize(place, side).filter(|_| !is_quick_foe))
            .or_else(|| self.strike(place, side))
    }

    fn heal(&mut self, place: usize, side: Side) -> Option<Targeting> {
        let heals = &self.combatants[place].repertoire.heals;
        if heals.is_empty() {
            return None;
        }
        let (user, healer) = (Self::seat_at(place), self.state.encounter.seats[place].foe()?);
        let can_heal = |heal: &Heal, patient: usize| {
            let aim = if patient == place { Aim::Me } else { Aim::Other };
            (heal.reaches_others || aim == Aim::Me)
                && healer.can_use(heal.usable.aimed(aim))
                && self.state.check_target(user, heal.usable, Self::seat_at(patient)).is_ok()
        };
        let is_low =
            |sheet: &Character| !sheet.is_dead() && sheet.health_left() * 4 <= sheet.max_health();
        let mut patients: Vec<_> = self.side(side).filter(|(_, sheet)| is_low(sheet)).collect();
        patients.sort_by_key(|(_, sheet)| (sheet.health_left(), sheet.distance_from_death()));
        let (patient, best) = patients.into_iter().find_map(|(patient, _)| {
            Some((patient, heals.iter().position(|heal| can_heal(heal, patient))?))
        })?;
        let heal = &mut self.combatants[place].repertoire.heals[best];
        heal.was_used = true;
        Some(Targeting::new(user, heal.usable, vec![Self::seat_at(patient)]))
    }

    fn stabilize(&self, place: usize, side: Side) -> Option<Targeting> {
        let dying = self.side(side).filter_map(|(ally, sheet)| Some((ally, sheet.time_left()?)));
        let (patient, _) = dying.min_by_key(|&(_, left)| left)?;
        Some(Targeting::new(Self::seat_at(place), Usable::Aid, vec![Self::seat_at(patient)]))
    }

    fn strike(&mut self, place: usize, side: Side) -> Option<Targeting> {
        if self.ending.is_some() {
            return None;
        }
        let enemy = if side == Side::Party { Side::Foes } else { Side::Party };
        let (seats, tactic) = (&self.state.encounter.seats, self.state.encounter.tactic);
        let mut enemies: Vec<usize> = self.standing(enemy).map(|(place, _)| place).collect();
        if tactic == Tactic::Focus {
            enemies.sort_by_key(|&place| seats[place].foe().map(Character::health_left));
        }
        let (user, combatant) = (seats[place].foe()?, &mut self.combatants[place]);
        let strikes = &mut combatant.repertoire.strikes;
        let fixed = combatant.repertoire.fixed.or((strikes.len() == 1).then_some(0));
        let best = fixed.filter(|&fixed| user.can_use(strikes[fixed].usable)).or_else(|| {
            let usable = strikes.iter_mut().enumerate().filter(|(_, one)| user.can_use(one.usable));
            let attacker = (user, user.impairment());
            let rated =
                usable.map(|(index, one)| (index, worth(one, attacker, &enemies, seats, tactic)));
            Some(rated.reduce(|best, next| if next.1 > best.1 + TIE { next } else { best })?.0)
        })?;
        let strike = &mut strikes[best];
        strike.was_used = true;
        let reached = strike.reach.min(enemies.len());
        if tactic == Tactic::Spread {
            for drawn in 0..reached {
                let pick = combatant.dice.rand_range(drawn as u32..enemies.len() as u32);
                enemies.swap(drawn, pick as usize);
            }
        }
        // This takes over the list's room, where a new one would cost every turn an allocation.
        let targets = enemies.into_iter().take(reached).map(Self::seat_at).collect();
        Some(Targeting::new(Self::seat_at(place), strike.usable, targets))
    }
}
