//! The app's dice, and new ids.

use super::clock;
use crate::dice::fair_face;
use crate::history::Stamp;
use crate::id::IdSource;

/// `None` if the browser has no randomness to give.
pub fn roll(dice: &[i64]) -> Option<Vec<i64>> {
    let face = |&sides: &i64| loop {
        if let Some(face) = fair_face(getrandom::u32().ok()?, sides) {
            return Some(face);
        }
    };
    dice.iter().map(face).collect()
}

/// For keys and nonces, so `None` if the browser has no randomness to give.
pub fn seed() -> Option<[u8; 32]> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).ok()?;
    Some(seed)
}

/// For ids, and for dice that decide nothing, so the time will do where there is no randomness.
pub fn number() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::now() as u64)
}

/// Random letters and digits.
pub fn id() -> String {
    format!("{:x}", number() & 0xffff_ffff_ffff)
}

pub fn stamp() -> Stamp {
    Stamp { id: id(), ids: IdSource::random(number()), at: clock::now() }
}
