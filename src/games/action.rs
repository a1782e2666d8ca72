//! What a tap asks of a character, and the door that every action passes through.

use super::{Character, death_clock, unbound_tales};
use crate::rules::{
    Answer, DamageRoll, Edit, Edited, Events, Fact, Figure, Form, Part, Refusal, Section, Subject,
    join, refuse, require,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    UnboundTales(unbound_tales::Action),
    DeathClock(death_clock::Action),
    JoinBattle,
    StartTurn,
    EndTurn,
    EndBattle,
    Revive,
    /// Removes the condition with this id, on the GM's word.
    Dismiss(u32),
    /// Makes a roll due.
    Call(Subject),
    /// Answers the first roll that is due.
    Answer(Answer),
    /// Logs a roll that no rule called for.
    Roll(DamageRoll, Answer),
    Edit(Edit),
}

impl From<unbound_tales::Action> for Action {
    fn from(action: unbound_tales::Action) -> Self {
        Self::UnboundTales(action)
    }
}

impl From<death_clock::Action> for Action {
    fn from(action: death_clock::Action) -> Self {
        Self::DeathClock(action)
    }
}

impl Action {
    /// Whether it answers or adjusts the roll that is due.
    pub fn concerns_the_roll(&self) -> bool {
        match self {
            Self::Answer(_) => true,
            Self::Edit(edit) => edit.section() == Section::Roll,
            _ => false,
        }
    }

    fn allowed_while_due(&self) -> bool {
        match self {
            Self::UnboundTales(action) => action.is_healing(),
            Self::DeathClock(action) => action.is_healing(),
            Self::Answer(_) | Self::Roll(..) | Self::Edit(_) | Self::JoinBattle => true,
            _ => false,
        }
    }

    /// What a healer's roll does to the patient. `recovery` is whether it costs them one.
    pub fn for_patient(fact: &Fact, recovery: bool) -> Option<Self> {
        Some(match *fact {
            Fact::Treatment(amount) => {
                unbound_tales::Action::RecoverHealth { amount, recovery }.into()
            }
            Fact::Outcome { outcome, .. } => {
                death_clock::Action::Aided(outcome.parse().ok()?).into()
            }
            _ => return None,
        })
    }
}

impl Character {
    /// The character after the actions, and what happened.
    pub fn apply(&self, actions: &[Action]) -> Result<(Self, Events), Refusal> {
        let (mut next, mut events) = (self.clone(), Events::default());
        for action in actions {
            next.play(action, &mut events)?;
        }
        Ok((next, events))
    }

    /// Takes one action in place. A refusal can leave it half taken.
    pub(super) fn play(&mut self, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        self.admit(action)?;
        let (was_spent, start) = (self.is_spent(), events.0.len());
        self.take(action, events)?;
        // T2. A foe who was at 0 before the dying rules were switched off waits for the next hit.
        let hurt = events.0[start..]
            .iter()
            .any(|event| matches!(&event.fact, Fact::Damage(ledger) if ledger.total() > 0));
        if self.profile().drops && !self.is_dead() && self.is_spent() && (hurt || !was_spent) {
            self.sheet_mut().drop_out(events);
        }
        self.sheet_mut().settle();
        Ok(())
    }

    fn admit(&self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Edit(_) => Ok(()),
            Action::Revive => require(self.is_dead(), "Only the dead can be revived."),
            _ if self.is_dead() => refuse(format!(
                "{} is {}.",
                self.name(),
                self.profile().fallen().to_ascii_lowercase()
            )),
            _ if action.allowed_while_due() => Ok(()),
            _ => match self.ask() {
                Some(ask) if ask.aid_first && *action == Action::Call(Subject::Aid) => Ok(()),
                Some(ask) => refuse(format!("First settle the roll that is due: {}.", ask.title)),
                None => Ok(()),
            },
        }
    }

    fn take(&mut self, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        match (action, &mut *self) {
            (Action::UnboundTales(action), Self::UnboundTales(sheet)) => {
                sheet.act(action, events)?
            }
            (Action::DeathClock(action), Self::DeathClock(sheet)) => sheet.act(action, events)?,
            (Action::UnboundTales(_) | Action::DeathClock(_), _) => {
                return refuse("That belongs to another game.");
            }
            (Action::JoinBattle, _) => self.sheet_mut().join_battle(),
            (Action::StartTurn, _) => self.sheet_mut().start_turn(events)?,
            (Action::EndTurn, _) => self.sheet_mut().end_turn(events)?,
            (Action::EndBattle, _) => self.sheet_mut().end_battle(events),
            (Action::Revive, _) => self.sheet_mut().revive(events),
            (Action::Dismiss(id), _) => self.sheet_mut().dismiss(*id, events)?,
            (Action::Call(subject), _) => self.sheet_mut().call(*subject)?,
            (Action::Answer(answer), _) => {
                let ask = self.ask().ok_or("No roll is due.")?;
                let answer = ask.accept(answer)?;
                if answer == Answer::Waive {
                    let verb = if ask.forced { "The GM waives it" } else { "Cancelled" };
                    events.say(&format!("{verb}: {}", ask.title));
                }
                self.sheet_mut().answer(&answer, events)?;
            }
            (Action::Roll(roll, answer), _) => free_roll(roll, answer, events)?,
            (Action::Edit(edit), _) => self.edit(edit, events)?,
        }
        Ok(())
    }

    fn edit(&mut self, edit: &Edit, events: &mut Events) -> Result<(), Refusal> {
        let (before, figures) = (self.clone(), self.figures());
        let Edited { line, working } = Form::apply(edit, &mut |form| self.sheet_mut().form(form))?;
        self.sheet_mut().settle();
        // An adjustment is logged among the terms of its roll.
        if edit.section() != Section::Roll && *self != before {
            let edited = if let Edit::Set(key, _) = edit { key.label } else { "" };
            let knock_on = knock_on(&figures, &self.figures(), edited);
            events.say(&line).math(join([working, knock_on], "; "));
        }
        Ok(())
    }
}

/// Logs a roll that no rule called for.
pub fn free_roll(roll: &DamageRoll, answer: &Answer, events: &mut Events) -> Result<(), Refusal> {
    let answer = roll.ask("", "").accept(answer)?;
    require(answer != Answer::Waive, "Enter the dice.")?;
    let line = match roll.parts() {
        [(_, damage_type)] if damage_type.is_empty() => join(roll.totals(&answer), ""),
        _ => join(roll.rolled(&answer).iter().map(Part::with_dice), " + "),
    };
    events
        .say(&format!("Rolled {line}"))
        .math(format!("{}. {roll}", answer.describe()))
        .brief(line)
        .aloud();
    Ok(())
}

/// The figures that an edit changed, other than the one `edited`.
fn knock_on(before: &[Figure], after: &[Figure], edited: &str) -> String {
    const SHOWN: usize = 6;
    let mut changes = Vec::new();
    // Health is listed last, and matters most.
    for new in after.iter().rev().filter(|figure| figure.name != edited) {
        let same = |old: &&Figure| {
            (old.group, old.subject, &old.name) == (new.group, new.subject, &new.name)
        };
        match before.iter().find(same) {
            Some(old) if old.value != new.value => {
                changes.push(format!("{} {} → {}", new.name, old.value, new.value))
            }
            Some(old) if old.note != new.note => {
                changes.push(format!("{}: {}", new.name, new.note))
            }
            _ => {}
        }
    }
    let more = (changes.len() > SHOWN).then(|| format!("and {} more", changes.len() - SHOWN));
    join(changes.into_iter().take(SHOWN).chain(more), "; ")
}
