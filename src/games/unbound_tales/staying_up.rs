//! The odds of a Capacity save that waits behind ongoing damage (U10, U14).

use std::collections::BTreeMap;

use super::{RollKey, Sheet};
use crate::dice::Chance;
use crate::id::ConditionId;
use crate::rules::DiscardEvents;
use crate::rules::combat::DamageRoll;
use crate::rules::rolls::{Answer, Source};

/// More falls of the dice than this, or more sheets that they could leave, take too long to try.
const MAX_FALLS: i64 = 10_000;
const MAX_SHEETS: usize = 600;

/// One fall of the dice for each result that a roll can have, with that result's chance.
fn results_of(roll: &DamageRoll) -> Option<Vec<(Answer, f64)>> {
    let sides = roll.throw().sides;
    let falls = sides
        .iter()
        .try_fold(1, |falls: i64, &die| Some(falls * die).filter(|&n| n <= MAX_FALLS))?;
    let mut results = BTreeMap::new();
    for mut number in 0..falls {
        let face = |&die: &i64| {
            let face = number % die + 1;
            number /= die;
            face
        };
        let answer = Answer::Faces(sides.iter().map(face).collect(), Source::App);
        results.entry(roll.totals(&answer)).or_insert((answer, 0.0)).1 += 1.0 / falls as f64;
    }
    Some(results.into_values().collect())
}

impl Sheet {
    /// The conditions whose damage is due before a Capacity save. Empty if no such save waits.
    pub(super) fn harm_before_capacity(&self) -> Vec<ConditionId> {
        let keys: Vec<RollKey> = self.due.keys().collect();
        let before = keys.iter().position(|key| *key == RollKey::Capacity).unwrap_or(0);
        let harm = |key: &RollKey| if let RollKey::Harm(id) = key { Some(*id) } else { None };
        keys[..before].iter().filter_map(harm).collect()
    }

    /// The chance of being up once that damage and the save are over. `None` if the dice are too many.
    pub(super) fn odds_of_staying_up(&self, harm: &[ConditionId]) -> Option<Chance> {
        let mut sheets = vec![(self.clone(), 1.0)];
        for &condition in harm {
            let results = results_of(&self.amount_of(RollKey::Harm(condition))?.roll)?;
            if sheets.len() * results.len() > MAX_SHEETS {
                return None;
            }
            let mut by_health = BTreeMap::new();
            for (sheet, so_far) in &sheets {
                for (answer, chance) in &results {
                    let mut hurt = sheet.clone();
                    hurt.suffer(condition, answer.clone(), &mut DiscardEvents::default()).ok()?;
                    let health = (hurt.temp_stamina, hurt.stamina, hurt.hit_points);
                    by_health.entry(health).or_insert((hurt, 0.0)).1 += so_far * chance;
                }
            }
            sheets = by_health.into_values().collect();
        }
        let falls = |(sheet, chance): &(Self, f64)| {
            if sheet.needs_capacity() { chance * (1.0 - sheet.capacity_odds().0) } else { 0.0 }
        };
        Some(Chance((1.0 - sheets.iter().map(falls).sum::<f64>()).clamp(0.0, 1.0)))
    }
}
