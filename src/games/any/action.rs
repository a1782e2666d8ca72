//! What a tap asks of a character, and the one function that every action passes through.

use super::character::with_sheet;
use super::{ActionRefusal, Character, Event, Events, Result, Upkeep};
use crate::form::{Edit, Section};
use crate::games::{death_clock, unbound_tales};
use crate::id::{ConditionId, IdSource};
use crate::rules::abilities::{Payload, Subject, Usable};
use crate::rules::combat::DamageRoll;
use crate::rules::procedures::{remove_condition, turns};
use crate::rules::rolls::{Answer, AnswerError, RollRequest};
use crate::rules::{GameAction, GameSheet, SheetRefusal};
use crate::util::require;

/// One thing that a character does or undergoes.
#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum Action {
    #[from]
    UnboundTales(unbound_tales::Action),
    #[from]
    DeathClock(death_clock::Action),
    JoinBattle,
    StartTurn,
    EndTurn,
    EndBattle,
    /// Ends a battle that was won, which in some games earns something.
    WinBattle,
    Revive,
    /// Removes a condition, on the GM's word.
    Dismiss(ConditionId),
    /// Makes a roll due, or begins to use something.
    Begin(Subject),
    /// Makes the roll of an attack or an ability due, against its targets' defences (T3, C3).
    UseAgainst(Usable, Vec<i64>),
    /// Answers the first roll that is due.
    Answer(Answer),
    /// Logs a roll that no rule called for.
    FreeRoll(DamageRoll, Answer),
    Edit(Edit),
    #[from]
    Upkeep(Upkeep),
}

impl From<Usable> for Action {
    fn from(usable: Usable) -> Self {
        Self::Begin(Subject::Use(usable))
    }
}

impl Action {
    /// The game's own action, if it is one. With no `_` here, the compiler stops a new game at it.
    fn own(&self) -> Option<&dyn GameAction> {
        match self {
            Self::UnboundTales(action) => Some(action),
            Self::DeathClock(action) => Some(action),
            Self::JoinBattle
            | Self::StartTurn
            | Self::EndTurn
            | Self::EndBattle
            | Self::WinBattle
            | Self::Revive
            | Self::Dismiss(_)
            | Self::Begin(_)
            | Self::UseAgainst(..)
            | Self::Answer(_)
            | Self::FreeRoll(..)
            | Self::Edit(_)
            | Self::Upkeep(_) => None,
        }
    }

    /// Whether it answers or adjusts the roll that is due.
    pub fn concerns_the_roll(&self) -> bool {
        matches!(self, Self::Answer(_))
            || matches!(self, Self::Edit(edit) if edit.section() == Section::Roll)
    }

    /// Whether it changes the sheet by the player's word, and not by a rule.
    pub(crate) fn is_upkeep(&self) -> bool {
        matches!(self, Self::Edit(_) | Self::Upkeep(_))
    }

    /// Whether the log files it as an edit. Setting health by hand is logged as play.
    pub(crate) fn is_logged_as_edit(&self) -> bool {
        match self {
            Self::Edit(edit) => edit.section() != Section::Health,
            Self::Upkeep(upkeep) => !matches!(
                upkeep,
                Upkeep::Receive(_) | Upkeep::RollAttributes(_) | Upkeep::FinishCreation
            ),
            _ => false,
        }
    }

    /// Its effect as a line for the GM to read out, to a player whose sheet is not here.
    pub fn as_payload(&self) -> Option<Payload> {
        self.own()?.as_payload()
    }

    /// Whether it is healing, or an ally's aid.
    pub(crate) fn helps(&self) -> bool {
        self.heals() || matches!(self, Self::DeathClock(death_clock::Action::Aided(_)))
    }

    /// Whether it is a hit to be taken.
    pub(crate) fn is_hit(&self) -> bool {
        matches!(
            self,
            Self::UnboundTales(unbound_tales::Action::Damage(_))
                | Self::DeathClock(death_clock::Action::Damage(_))
        )
    }

    /// Whether it gives health back.
    pub(crate) fn heals(&self) -> bool {
        self.own().is_some_and(GameAction::heals)
    }

    /// Any action that is not named here waits for a roll that is due.
    fn is_allowed_while_due(&self) -> bool {
        self.heals()
            || self.is_upkeep()
            || matches!(self, Self::Answer(_) | Self::FreeRoll(..) | Self::JoinBattle)
    }
}

impl Character {
    /// Plays the actions on a copy, and returns that with what happened.
    pub fn apply(&self, actions: &[Action]) -> Result<(Self, Events)> {
        self.apply_with(actions, IdSource::default())
    }

    /// The same, for a step that will be stored, and so needs `ids` that no other copy gives out.
    pub fn apply_with(&self, actions: &[Action], ids: IdSource) -> Result<(Self, Events)> {
        let (mut next, mut events) = (self.clone(), Events::new(ids));
        for action in actions {
            next.play(action, &mut events)?;
        }
        Ok((next, events))
    }

    /// Plays one action in place, and adds what happened to the `events`.
    ///
    /// A refusal can leave the action half played. Use [`Self::apply`] unless that does not matter.
    pub fn play(&mut self, action: &Action, events: &mut Events) -> Result<()> {
        self.check_allowed(action)?;
        self.change(events, |character, events| character.dispatch(action, events))
    }

    /// Plays what another's attack, ability or aid does to this character, in place.
    ///
    /// Its effects land together, so a roll that one of them makes due does not hold up the next.
    pub(crate) fn undergo(&mut self, effects: &[Action], events: &mut Events) -> Result<()> {
        effects.first().map_or(Ok(()), |first| self.check_alive_for(first))?;
        for effect in effects {
            if !self.death_prevents(effect) {
                self.change(events, |character, events| character.dispatch(effect, events))?;
            }
        }
        Ok(())
    }

    /// Answers the roll that is due, in place, as [`Action::Answer`] does.
    ///
    /// The `answer` is given the request, so that a program need not ask for that first.
    pub fn answer_with(
        &mut self,
        answer: impl FnOnce(&RollRequest) -> Answer,
        events: &mut Events,
    ) -> Result<()> {
        self.change(events, |character, events| character.answer(answer, events))
    }

    /// Makes a change, and then does what follows from any.
    fn change(
        &mut self,
        events: &mut Events,
        change: impl FnOnce(&mut Self, &mut Events) -> Result<()>,
    ) -> Result<()> {
        let (was_at_zero, start) = (self.is_at_zero_health(), events.list.len());
        change(self, events)?;
        if self.is_at_zero_health() && self.profile().is_quick_foe && !self.is_dead() {
            // A foe who was at 0 before losing the dying rules waits for the next hit (T2).
            let hurt =
                events.list[start..].iter().filter_map(Event::damage).any(|damage| damage > 0);
            if hurt || !was_at_zero {
                with_sheet!(self, sheet => sheet.fall(events));
            }
        }
        with_sheet!(self, sheet => {
            let sheet = &mut **sheet;
            turns::normalize(sheet);
            sheet.due_mut().give_ids(&mut events.ids);
        });
        Ok(())
    }

    pub(crate) fn normalize(&mut self) {
        with_sheet!(self, sheet => turns::normalize(&mut **sheet));
    }

    /// Whether the character has fallen too far for the action. Healing raises a quick foe (T2).
    pub fn death_prevents(&self, action: &Action) -> bool {
        self.is_dead() && !(self.profile().is_quick_foe && action.heals())
    }

    fn check_alive_for(&self, action: &Action) -> Result<()> {
        if self.death_prevents(action) {
            let profile = self.profile();
            return Err(ActionRefusal::Fallen { name: profile.name.clone(), fate: profile.fate() });
        }
        Ok(())
    }

    /// Refuses an action that death, or a roll that is due, stands in the way of.
    fn check_allowed(&self, action: &Action) -> Result<()> {
        match action {
            Action::Edit(_) | Action::Upkeep(_) => return Ok(()),
            Action::Revive => return require(self.is_dead(), ActionRefusal::NotDead),
            _ => {}
        }
        self.check_alive_for(action)?;
        let is_aid_before_the_roll = || {
            matches!(action, Action::Begin(Subject::Use(usable)) if self.is_aid(*usable))
                && self.request().is_some_and(|due| due.aid_first)
        };
        if action.is_allowed_while_due() || is_aid_before_the_roll() {
            return Ok(());
        }
        self.due_roll_title().map_or(Ok(()), |title| Err(ActionRefusal::RollIsDue(title)))
    }

    /// Hands the action to whatever carries it out.
    fn dispatch(&mut self, action: &Action, events: &mut Events) -> Result<()> {
        match action {
            Action::UnboundTales(action) => {
                let Self::UnboundTales(sheet) = self else { return Err(ActionRefusal::OtherGame) };
                sheet.play(action, events)?;
            }
            Action::DeathClock(action) => {
                let Self::DeathClock(sheet) = self else { return Err(ActionRefusal::OtherGame) };
                sheet.play(action, events)?;
            }
            Action::JoinBattle => {
                with_sheet!(self, sheet => turns::join_battle(&mut **sheet, events));
            }
            Action::StartTurn => {
                with_sheet!(self, sheet => turns::start_turn(&mut **sheet, events));
            }
            Action::EndTurn => with_sheet!(self, sheet => turns::end_turn(&mut **sheet, events)?),
            Action::EndBattle => with_sheet!(self, sheet => sheet.end_battle(false, events)),
            Action::WinBattle => with_sheet!(self, sheet => sheet.end_battle(true, events)),
            Action::Revive => with_sheet!(self, sheet => sheet.revive(events)),
            Action::Dismiss(id) => {
                with_sheet!(self, sheet => remove_condition(&mut **sheet, *id, events)?);
            }
            Action::Begin(subject) => with_sheet!(self, sheet => sheet.begin(*subject, events)?),
            Action::UseAgainst(usable, defences) => with_sheet!(self, sheet => {
                sheet.begin(Subject::Use(*usable), events)?;
                sheet.due_mut().set_defences(defences);
            }),
            Action::Answer(answer) => self.answer(|_| answer.clone(), events)?,
            Action::FreeRoll(roll, answer) => events.list.push(free_roll(roll, answer)?),
            Action::Edit(edit) => self.edit_by_hand(edit, events)?,
            Action::Upkeep(upkeep) => self.do_upkeep(upkeep, events)?,
        }
        Ok(())
    }

    fn answer(
        &mut self,
        answer: impl FnOnce(&RollRequest) -> Answer,
        events: &mut Events,
    ) -> Result<()> {
        let request = self.request().ok_or(SheetRefusal::NothingDue)?;
        let answer = request.accept(answer(&request)).map_err(SheetRefusal::Answer)?;
        if answer == Answer::Waive {
            let event = if request.forced {
                Event::Waived
            } else if request.follows_attempt && self.is_using_power() {
                Event::Abandoned
            } else {
                Event::Cancelled
            };
            events.list.extend(self.due_roll_title().map(event));
        }
        with_sheet!(self, sheet => {
            let due = sheet.due_mut().pop_first().ok_or(SheetRefusal::NothingDue)?;
            Ok(sheet.resolve(due, answer, events)?)
        })
    }
}

/// The event for a roll that no rule called for, if the answer fits its dice.
pub fn free_roll(roll: &DamageRoll, answer: &Answer) -> Result<Event, SheetRefusal> {
    let answer = RollRequest::of(roll.throw()).accept(answer.clone())?;
    require(answer != Answer::Waive, AnswerError::NeedsDice)?;
    Ok(Event::Rolled { roll: roll.clone(), answer })
}
