//! Rolls that are due: what each asks, and what its answer does.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::clock::ACTION_TICKS;
use super::damage::Hit;
use super::rolls::{Outcome, Terms};
use super::sheet::{Attribute, Sheet};
use crate::dice::{MAX_EXTRA_DICE, Roll};
use crate::rules::{
    Answer, Ask, Choice, DamageRoll, Events, Fact, Form, Part, Refusal, Tweak, find, join,
};

const MY_ACTION: &str = "It is my action";
const JUST_A_ROLL: &str = "Just a roll";
const NO_ACTION: &str = "It is not an action";

/// The numbers are ids: of a condition, a skill, an attack or an ability.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Call {
    Harm(u32),
    Attribute(Attribute),
    Skill(u32),
    Attack(u32),
    /// `face` is the attack roll, where the target's armour still has a say.
    Damage {
        attack: u32,
        face: Option<i64>,
        half: bool,
    },
    /// This character tries to stabilize an ally.
    Aid,
    /// The noted ally tries to stabilize this character.
    Rescue,
    /// A Bullseye's d6.
    Regain,
    /// An ability that waits to hear whether it is a Wounded character's action.
    Ability(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Due {
    pub call: Call,
    pub tweak: Tweak,
    /// Whether it is the character's action, paid for once it is over. `None` until they say.
    pub action: Option<bool>,
}

impl Due {
    pub(super) fn new(call: Call) -> Self {
        Self { call, tweak: Tweak::default(), action: Some(false) }
    }

    pub(super) fn form(&mut self, form: &mut Form) {
        let (label, blank) = match self.call {
            Call::Attack(_) => ("Target's AR", "Not known"),
            Call::Attribute(_) | Call::Skill(_) | Call::Aid | Call::Rescue => {
                ("Added Threshold", "0")
            }
            Call::Harm(_) | Call::Damage { .. } | Call::Regain | Call::Ability(_) => return,
        };
        form.optional(label, &mut self.tweak.target, 0, blank);
        form.between("Favor", &mut self.tweak.favour, -MAX_EXTRA_DICE, MAX_EXTRA_DICE);
        form.hint("Under 0 for Disfavor.");
        form.bonus("Skill modifier", &mut self.tweak.modifier);
    }
}

impl Sheet {
    /// The title and terms of a d20 roll, if `due` is one and still applies.
    pub(super) fn test(&self, Due { call, tweak, .. }: Due) -> Option<(String, Terms)> {
        let of_skill = |id| {
            find(&self.skills, id).map(|s| (s.name.clone(), self.terms(&s.name, self.level(s))))
        };
        let (title, terms) = match call {
            Call::Attribute(a) => (a.name().into(), self.terms(a.name(), self.score(a))),
            Call::Skill(id) => of_skill(id)?,
            Call::Attack(id) => {
                let attack = find(&self.attacks, id)?;
                let (_, mut terms) = of_skill(attack.skill)?;
                // An attack's Threshold is the target's armour, never the attacker's (D4).
                terms.threshold.terms.clear();
                return Some((
                    format!("{} attack", attack.name),
                    terms.tweaked(tweak, "Target's AR"),
                ));
            }
            Call::Aid => ("Stabilize an ally".into(), self.aid_terms()),
            Call::Rescue if self.is_wounded() => ("Ally's Healing".into(), self.ally.terms()?),
            _ => return None,
        };
        Some((title, terms.tweaked(tweak, "GM")))
    }

    /// The title, dice and rule of a roll for an amount, if `call` is one and still applies.
    fn amount_roll(&self, call: Call) -> Option<(String, DamageRoll, &'static str)> {
        Some(match call {
            Call::Harm(id) => {
                let held = self.in_force().find(|condition| condition.id == id)?;
                (held.name.clone(), held.damage.as_ref()?.roll.clone(), "D15")
            }
            Call::Damage { attack, .. } => {
                let attack = find(&self.attacks, attack)?;
                (format!("{} damage", attack.name), attack.damage.clone(), "D6")
            }
            Call::Regain => ("HP regained".into(), DamageRoll::new(Roll::of(1, 6), ""), "D13"),
            _ => return None,
        })
    }

    /// D10. `other` is the answer for something that is not the action.
    fn ask_if_action(&self, title: String, other: &'static str) -> Ask {
        let mut cost = Events::default();
        self.clone().tick(ACTION_TICKS, "", &mut cost);
        Ask {
            title,
            why: "An action costs ticks while you are Wounded. Is this your action?".into(),
            rule: "D10",
            choices: vec![
                Choice { label: MY_ACTION, note: cost.price(), fatal: cost.fatal() },
                Choice { label: other, note: "no ticks".into(), fatal: false },
            ],
            ..Ask::default()
        }
    }

    pub(super) fn ask_for(&self, due: Due) -> Option<Ask> {
        if let Call::Ability(id) = due.call {
            let title = format!("Use {}", find(&self.abilities, id)?.name);
            return Some(self.ask_if_action(title, NO_ACTION));
        }
        let Some((title, terms)) = self.test(due) else {
            let (title, roll, rule) = self.amount_roll(due.call)?;
            let forced = matches!(due.call, Call::Harm(_));
            return Some(Ask { forced, heal_first: forced, ..roll.ask(&title, rule) });
        };
        if due.action.is_none() && self.is_wounded() {
            return Some(self.ask_if_action(title, JUST_A_ROLL));
        }
        let favor = terms.net_favor();
        let keep = match favor {
            0 => "",
            1.. => ", best outcome",
            _ => ", worst outcome",
        };
        let choice = |o: Outcome| Choice {
            label: o.name(),
            note: terms.chance(o, o).to_string(),
            fatal: false,
        };
        Some(Ask {
            title,
            rule: if matches!(due.call, Call::Aid | Call::Rescue) { "D13" } else { "D1" },
            formula: format!("{}d20{keep}", 1 + favor.abs()),
            dice: vec![20; 1 + favor.unsigned_abs() as usize],
            // A 1 is never a Botch.
            kindest: vec![1; 1 + favor.unsigned_abs() as usize],
            chance: Some(terms.success()),
            choices: Outcome::iter().rev().map(choice).collect(),
            ledgers: terms.ledgers(),
            aid: due.call == Call::Aid,
            ..Ask::default()
        })
    }

    pub(super) fn resolve(
        &mut self,
        due: Due,
        answer: &Answer,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        if let (Call::Ability(id), Answer::Choice(label)) = (due.call, answer) {
            self.use_ability(id, events)?;
            return if *label == MY_ACTION { self.take_action(events) } else { Ok(()) };
        }
        let made = match (answer, self.test(due)) {
            (Answer::Choice(label @ (MY_ACTION | JUST_A_ROLL)), _) => {
                self.due.insert(0, Due { action: Some(*label == MY_ACTION), ..due });
                return Ok(());
            }
            // Skipping the damage does not take back the attack.
            (Answer::Waive, _) => matches!(due.call, Call::Damage { .. }),
            (_, Some((title, terms))) => self.resolve_test(due, &title, terms, answer, events)?,
            (_, None) => self.resolve_amount(due.call, answer, events).map(|()| true)?,
        };
        if made && due.action == Some(true) {
            self.tick(ACTION_TICKS, "The action", events);
        }
        Ok(())
    }

    /// Returns whether the roll is over.
    fn resolve_test(
        &mut self,
        due: Due,
        title: &str,
        terms: Terms,
        answer: &Answer,
        events: &mut Events,
    ) -> Result<bool, Refusal> {
        let (outcome, face) = match answer {
            Answer::Faces(faces, _) => {
                terms.outcome(faces).map(|(outcome, face)| (outcome, Some(face)))
            }
            Answer::Choice(label) => label.parse().ok().map(|outcome| (outcome, None)),
            Answer::Sum(_) | Answer::Waive => None,
        }
        .ok_or("Enter the faces, or choose an outcome.")?;
        let (name, threshold) = (outcome.name(), terms.threshold.total());
        let text = match due.call {
            Call::Aid => format!("{name}: {}", outcome.for_patient()),
            _ => format!("{title}: {name}"),
        };
        let ledgers =
            terms.ledgers().into_iter().map(|ledger| format!("{}: {ledger}", ledger.title));
        let event = events
            .say(&text)
            .math(join([answer.describe()].into_iter().chain(ledgers), ". "))
            .brief(join([&*join(face, ""), name], ": "))
            .fact(Fact::Outcome { threshold, outcome: name });
        event.aloud = due.call == Call::Aid;
        match due.call {
            Call::Rescue => self.take_aid(outcome, events)?,
            Call::Attack(attack) if outcome >= Outcome::Under => {
                let face = face.filter(|_| outcome <= Outcome::Success);
                let call = Call::Damage { attack, face, half: outcome == Outcome::Under };
                self.due.insert(0, Due { call, ..due });
                return Ok(false);
            }
            _ => {}
        }
        Ok(true)
    }

    fn resolve_amount(
        &mut self,
        call: Call,
        answer: &Answer,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let Some((title, roll, _)) = self.amount_roll(call) else { return Ok(()) };
        let (parts, math) = (roll.rolled(answer), format!("{}. {roll}", answer.describe()));
        let dealt = join(&parts, " + ");
        match call {
            Call::Damage { face, half, .. } => {
                let line = match face {
                    Some(face) => format!("{dealt}, attack roll {face}"),
                    None => format!("{dealt}, a {} hit", if half { "half" } else { "full" }),
                };
                events.say(&line).math(format!("{title}. {math}")).brief(line).aloud();
            }
            Call::Regain => {
                let amount = Part::sum(&parts);
                events.say(&format!("{title}: {amount}")).math(math);
                self.regain_hp(amount, events);
            }
            _ => {
                events.say(&format!("{title}: {dealt}")).math(math).brief(dealt);
                self.take_hit(&Hit { parts, ..Hit::default() }, events)?;
            }
        }
        Ok(())
    }
}
