//! Rolls that are due: what each asks, and what its answer does.

use serde::{Deserialize, Serialize};

use super::Save;
use super::conditions::Condition;
use super::gear::Attack;
use super::rolls::Terms;
use super::sheet::{Attribute, Sheet, Status};
use crate::dice::{MAX_EXTRA_DICE, MAX_TYPED, keep_two, signed};
use crate::rules::{
    Answer, Ask, Choice, DamageRoll, Events, Fact, Form, Part, Refusal, Tweak, find, join,
};

const PASSED: &str = "It succeeded";
const FAILED: &str = "It failed";
const MISSED: &str = "The attack missed";

/// The numbers are ids: of a condition, a skill or an attack.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Call {
    Capacity,
    Survival,
    Harm(u32),
    ShakeOff(u32),
    Save(Attribute),
    Check(u32),
    Attack(u32),
    HitDamage(u32),
    MissDamage(u32),
    Treat,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Due {
    pub call: Call,
    pub tweak: Tweak,
}

impl Due {
    pub(super) fn new(call: Call) -> Self {
        Self { call, tweak: Tweak::default() }
    }

    pub(super) fn form(&mut self, form: &mut Form) {
        match self.call {
            Call::Save(_) | Call::Check(_) | Call::Attack(_) => {
                form.optional("TN", &mut self.tweak.target, -MAX_TYPED, "Not known");
            }
            Call::Capacity | Call::Survival | Call::ShakeOff(_) => {}
            Call::Harm(_) | Call::HitDamage(_) | Call::MissDamage(_) | Call::Treat => return,
        }
        form.between("Favour", &mut self.tweak.favour, -MAX_EXTRA_DICE, MAX_EXTRA_DICE);
        form.hint("Under 0 for slights.");
        form.bonus("Modifier", &mut self.tweak.modifier);
    }
}

fn choice(label: &'static str) -> Choice {
    Choice { label, note: String::new(), fatal: false }
}

impl Sheet {
    fn attack(&self, id: u32) -> Option<&Attack> {
        find(&self.attacks, id)
    }

    /// The title and terms of a 2d10 roll, if `due` is one and still applies.
    fn test(&self, Due { call, tweak }: Due) -> Option<(String, Terms)> {
        let up = self.status == Status::Up;
        Some(match call {
            Call::Capacity if up && !self.has_stamina() => {
                ("Capacity save".into(), self.capacity_terms(tweak))
            }
            Call::Survival if self.hit_points > 0 => {
                ("Survival save".into(), self.survival_terms(tweak))
            }
            Call::ShakeOff(id) if self.may_shake_off(id).is_ok() => {
                let held = self.held(id).ok()?;
                let terms = self.save_terms(held.save?, Tweak { target: Some(12), ..tweak });
                (format!("Shake off {}", held.name), terms)
            }
            Call::Save(attribute) => (
                format!("{} save", attribute.name()),
                self.save_terms(Save::Attribute(attribute), tweak),
            ),
            Call::Check(id) if up => {
                let skill = find(&self.skills, id)?;
                (skill.name.clone(), self.check_terms(skill, false, tweak))
            }
            Call::Attack(id) if up => {
                let attack = self.attack(id)?;
                let skill = find(&self.skills, attack.skill)?;
                (format!("{} attack", attack.name), self.check_terms(skill, true, tweak))
            }
            _ => return None,
        })
    }

    /// The title and dice of a roll for an amount, if `call` is one and still applies.
    fn amount_roll(&self, call: Call) -> Option<(String, DamageRoll)> {
        Some(match call {
            Call::Harm(id) => {
                let held = self.held(id).ok()?;
                (held.name.clone(), held.harm.as_ref()?.roll.clone())
            }
            Call::HitDamage(id) | Call::MissDamage(id) => {
                let (attack, missed) = (self.attack(id)?, call == Call::MissDamage(id));
                let title = format!("{} {}", attack.name, if missed { "miss" } else { "damage" });
                (title, self.attack_damage(attack, missed)?)
            }
            Call::Treat => ("Recover Health".into(), DamageRoll::new(self.treatment(), "")),
            _ => return None,
        })
    }

    pub(super) fn ask_for(&self, due: Due) -> Option<Ask> {
        let Some((title, terms)) = self.test(due) else { return self.ask_amount(due.call) };
        let (why, rule) = match due.call {
            Call::Capacity => ("Your turn starts with no stamina. Fail, and you collapse.", "U10"),
            Call::Survival => ("You carry hit points out of the battle. Fail, and you die.", "U12"),
            Call::ShakeOff(_) => ("One try, and then your turn ends.", "U15"),
            _ => ("", "U7"),
        };
        let (favour, bonus) = (terms.net_favour(), signed(terms.bonus.total()));
        let dice = 2 + favour.abs();
        let keep = match favour {
            0 => "",
            1.. => " (best two)",
            _ => " (worst two)",
        };
        let forced = matches!(due.call, Call::Capacity | Call::Survival);
        Some(Ask {
            title,
            why: why.into(),
            rule,
            formula: format!("{dice}d10{keep} {bonus}"),
            dice: vec![10; dice as usize],
            kindest: vec![10; dice as usize],
            sum: Some((2, 20)),
            chance: terms.chance(),
            ledgers: terms.ledgers(),
            choices: vec![choice(PASSED), choice(FAILED)],
            forced,
            heal_first: forced,
            aid_first: due.call == Call::Survival,
            aid: false,
        })
    }

    fn ask_amount(&self, call: Call) -> Option<Ask> {
        let (title, roll) = self.amount_roll(call)?;
        let mut ask = roll.ask(&title, "U0");
        match call {
            Call::Harm(id) if self.held(id).ok().and_then(Condition::ongoing).is_some() => {
                (ask.rule, ask.forced, ask.sum) = ("U14", true, None);
                ask.why.push_str(" Dice that show 1 are then gone.");
            }
            Call::Harm(_) => (ask.rule, ask.forced) = ("U16", true),
            Call::HitDamage(_) => ask.choices.push(choice(MISSED)),
            Call::Treat => (ask.rule, ask.aid, ask.ledgers) = ("U18", true, vec![self.medicine()]),
            _ => {}
        }
        Some(ask)
    }

    pub(super) fn resolve(
        &mut self,
        due: Due,
        answer: &Answer,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        if let Some((title, terms)) = self.test(due) {
            let success = report(&title, &terms, due.call, answer, events);
            return self.follow_test(due.call, success, events);
        }
        let Some((title, roll)) = self.amount_roll(due.call) else { return Ok(()) };
        let parts = roll.rolled(answer);
        let math = format!("{}. {roll}", answer.describe());
        match due.call {
            Call::Harm(id) => return self.suffer(id, answer, events),
            Call::HitDamage(id) if *answer == Answer::Choice(MISSED) => {
                events.say(MISSED);
                self.due.insert(0, Due::new(Call::MissDamage(id)));
            }
            Call::Treat => {
                let amount = Part::sum(&parts);
                let line = format!("{title}: {amount}");
                events.say(&line).math(math).brief(line).aloud().fact(Fact::Treatment(amount));
            }
            call => {
                let note = if matches!(call, Call::MissDamage(_)) { ", non-lethal" } else { "" };
                let line = join(parts.iter().map(Part::with_dice), " + ") + note;
                events.say(&line).math(format!("{title}. {math}")).brief(line).aloud();
            }
        }
        Ok(())
    }

    fn follow_test(
        &mut self,
        call: Call,
        success: Option<bool>,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        match (call, success) {
            (Call::Capacity, Some(false)) => {
                self.status = Status::Incapacitated;
                events.change("Incapacitated");
                // A full list of conditions must not keep anyone standing.
                self.gain(Condition::prone(), events).ok();
            }
            (Call::Survival, Some(false)) => self.die(events),
            (Call::ShakeOff(id), _) => {
                if success == Some(true) {
                    self.shake_off(id, events)?;
                }
                self.close_turn(events)?;
            }
            (Call::Attack(id), Some(false)) => self.due.insert(0, Due::new(Call::MissDamage(id))),
            (Call::Attack(id), _) => self.due.insert(0, Due::new(Call::HitDamage(id))),
            _ => {}
        }
        Ok(())
    }
}

/// Logs a 2d10 roll, and returns whether it succeeded, if that is known.
fn report(
    title: &str,
    terms: &Terms,
    call: Call,
    answer: &Answer,
    events: &mut Events,
) -> Option<bool> {
    let verdict = |success| match (call, success) {
        (Call::Capacity, true) => "you stay up",
        (Call::Capacity, false) => "you collapse",
        (Call::Survival, true) => "you live",
        (Call::Attack(_), true) => "a hit",
        (Call::Attack(_), false) => "a miss",
        (_, true) => "success",
        (_, false) => "failure",
    };
    let dice = match answer {
        Answer::Faces(faces, _) => keep_two(faces, terms.net_favour()),
        Answer::Sum(sum) => vec![*sum],
        Answer::Choice(_) | Answer::Waive => {
            let success = *answer != Answer::Choice(FAILED);
            events.say(&format!("{title}: {}", verdict(success))).math(answer.describe());
            return Some(success);
        }
    };
    let (bonus, tn) = (terms.bonus.total(), terms.target());
    let total = dice.iter().sum::<i64>() + bonus;
    let success = tn.map(|tn| total >= tn);
    let sum = format!(
        "{} {} {} = {total}",
        join(dice, " + "),
        if bonus < 0 { '−' } else { '+' },
        bonus.abs()
    );
    // Whoever knows the TN must hear that injury raises it (U8).
    let raise = if terms.tn_raise > 0 { format!("TN +{}", terms.tn_raise) } else { String::new() };
    let (against, result) = match tn {
        Some(tn) => (format!(" against TN {tn}"), verdict(total >= tn)),
        None => (String::new(), raise.as_str()),
    };
    let ledgers =
        terms.clone().ledgers().into_iter().map(|ledger| format!("{}: {ledger}", ledger.title));
    let event = events
        .say(&join([&*format!("{title}: {total}{against}"), result], ", "))
        .math(join([answer.describe(), sum.clone()].into_iter().chain(ledgers), ". "))
        .brief(join([&*sum, result], ": "))
        .fact(Fact::Check { total, tn, success });
    event.aloud = tn.is_none();
    success
}
