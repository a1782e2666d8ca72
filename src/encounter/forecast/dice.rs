//! The forecast's dice, which follow from a seed.

use std::hash::{DefaultHasher, Hash, Hasher};

use oorandom::Rand32;

use crate::rules::rolls::{Answer, RollRequest, Source};

/// Dice that fall the same way for the same `key`, and unlike those of any other.
pub(super) fn dice_for(key: impl Hash) -> Rand32 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    Rand32::new(hasher.finish())
}

pub(super) fn face(sides: i64, dice: &mut Rand32) -> i64 {
    i64::from(dice.rand_range(0..sides.max(1) as u32)) + 1
}

/// The dice, or where the roll is a question, its first answer.
pub(super) fn answer(request: &RollRequest, dice: &mut Rand32) -> Answer {
    if request.throw.is_none() {
        return request.choices.first().map_or(Answer::Waive, |&first| Answer::Choice(first));
    }
    Answer::Faces(request.dice().iter().map(|&sides| face(sides, dice)).collect(), Source::App)
}
