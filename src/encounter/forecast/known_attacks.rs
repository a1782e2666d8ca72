//! What the rules have said of an attack's dice before, so that they are asked once for each fall.
//!
//! An attack leaves its user's sheet as it was, and thousands of fights throw the same few dice.
//! Nothing here changes a figure: the dice are the same, and so is what the target takes.

use oorandom::Rand32;

use super::dice::face;
use crate::games::{Action, Character, Event};
use crate::id::AttackId;
use crate::rules::abilities::Usable;
use crate::rules::rolls::{Answer, Source};

/// A roll whose dice can fall in more ways than this would seldom fall the same way twice.
const MAX_FALLS: i64 = 4_096;
/// Each holds copies of its user's sheet. The first to be met are the commonest.
const MAX_ATTACKS: usize = 12;

/// An attack, its user's impairment and its target's defence.
type Key = (AttackId, i64, i64);

/// What a fall of the dice leads to. It is small, so that a roll's stay in the processor's cache.
#[derive(Clone, Copy)]
enum Next {
    /// The roll of this index is due.
    Roll(u16),
    /// The attack is over, with the result of this index.
    Over(u16),
}

/// One of an attack's rolls.
#[derive(Clone)]
struct Roll {
    /// Its user, with this roll due.
    sheet: Character,
    sides: Vec<i64>,
    /// For each way that the dice can fall, once they have.
    next: Vec<Option<Next>>,
}

#[derive(Clone)]
struct Attack {
    /// Its user, before and after.
    user: Character,
    /// The roll to hit comes first. Empty if the attack cannot be remembered.
    rolls: Vec<Roll>,
    /// What its target takes, if anything.
    results: Vec<Option<Action>>,
}

/// One combatant's.
#[derive(Clone, Default)]
pub(super) struct KnownAttacks(Vec<(Key, Attack)>);

impl Roll {
    fn due_on(sheet: Character) -> Option<Self> {
        let sides = sheet.request()?.throw?.sides;
        let more = |falls: i64, die: &i64| Some(falls * die).filter(|&falls| falls <= MAX_FALLS);
        let next = vec![None; sides.iter().try_fold(1, more)? as usize];
        Some(Self { sheet, sides, next })
    }

    /// Throws the dice, and gives the number of their fall.
    fn throw(&self, dice: &mut Rand32) -> usize {
        self.sides.iter().fold(0, |fall, &sides| fall * sides + face(sides, dice) - 1) as usize
    }
}

impl Attack {
    fn new(user: &Character, attack: AttackId, defence: i64) -> Self {
        let begun = user.apply(&[Action::UseAgainst(Usable::Attack(attack), vec![defence])]);
        let rolls = Vec::from_iter(begun.ok().and_then(|(sheet, _)| Roll::due_on(sheet)));
        Self { user: user.clone(), rolls, results: Vec::new() }
    }

    /// Has the rules take these `dice` for the roll of this `index`. `None` if they do more than
    /// lead to another roll, or leave the user as they were.
    fn ask(&mut self, index: usize, mut dice: Rand32) -> Option<Next> {
        let roll = &self.rolls[index];
        let faces = roll.sides.iter().map(|&sides| face(sides, &mut dice)).collect();
        let answer = Action::Answer(Answer::Faces(faces, Source::App));
        let (sheet, events) = roll.sheet.apply(&[answer]).ok()?;
        let dealt = events.list.iter().find_map(Event::for_target);
        if sheet == self.user {
            let known = self.results.iter().position(|result| *result == dealt);
            let index = known.unwrap_or(self.results.len());
            self.results.extend(known.is_none().then_some(dealt));
            return index.try_into().ok().map(Next::Over);
        }
        let known = self.rolls.iter().position(|roll| roll.sheet == sheet);
        let index = known.unwrap_or(self.rolls.len());
        if known.is_none() {
            self.rolls.push(Roll::due_on(sheet)?);
        }
        index.try_into().ok().filter(|_| dealt.is_none()).map(Next::Roll)
    }

    fn roll(&mut self, dice: &mut Rand32) -> Option<&[Action]> {
        let mut index = 0;
        loop {
            let before = *dice;
            let fall = self.rolls.get(index)?.throw(dice);
            let Some(next) = self.rolls[index].next[fall].or_else(|| self.ask(index, before))
            else {
                self.rolls.clear();
                return None;
            };
            self.rolls[index].next[fall] = Some(next);
            match next {
                Next::Roll(roll) => index = roll.into(),
                Next::Over(result) => return Some(self.results[usize::from(result)].as_slice()),
            }
        }
    }
}

impl KnownAttacks {
    /// Rolls an attack, and gives what its target must take.
    ///
    /// `None` if it must be played on its user's sheet, and then no die has been thrown.
    pub fn roll(
        &mut self,
        user: &Character,
        attack: AttackId,
        defence: i64,
        dice: &mut Rand32,
    ) -> Option<&[Action]> {
        let key = (attack, user.impairment()?, defence);
        let known = self.0.iter().position(|(known, _)| *known == key);
        let index = known.unwrap_or(self.0.len());
        if known.is_none() && index < MAX_ATTACKS {
            self.0.push((key, Attack::new(user, attack, defence)));
        }
        let mut thrown = *dice;
        let dealt = self.0.get_mut(index)?.1.roll(&mut thrown)?;
        *dice = thrown;
        Some(dealt)
    }
}
