//! The steps of play that a GM's device may take on a player's sheet. It can send no other.

use serde::{Deserialize, Serialize};

use crate::encounter::Given;
use crate::games::{Action, ActionRefusal, Character, Events, Goods, Upkeep};
use crate::games::{death_clock, unbound_tales};
use crate::id::{ConditionId, IdSource, RollId, SkillId};
use crate::rules::SheetRefusal;
use crate::rules::abilities::{Subject, Usable};
use crate::rules::rolls::{Adjustment, Answer, MadeRoll};
use crate::rules::sheet::Figure;

/// One of the actions that are allowed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Listed {
    UnboundTales(unbound_tales::Action),
    DeathClock(death_clock::Action),
    JoinBattle,
    /// Starts the turn that follows so many.
    StartTurn(i64),
    /// Ends the turn of this number.
    EndTurn(i64),
    /// Says whether the GM's copy was in a battle.
    EndBattle(bool),
    WinBattle,
    Revive,
    Dismiss(ConditionId),
    /// Calls for the roll of the attribute that has this name.
    Attribute(String),
    Skill(SkillId),
    Use(Usable),
    Receive(Goods),
}

/// One part of a step, as it travels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Play {
    Act(Listed),
    /// The effects of another's attack, ability or aid, which land together.
    Undergo(Vec<Listed>),
    Adjust(RollId, Adjustment),
    Answer(RollId, MadeRoll),
    CountTurn,
}

/// A step's parts, each with the source of the ids that it gives out, so that all copies agree on them.
pub(crate) type Plays = Vec<(IdSource, Play)>;

/// Why a step of the GM's does not land. Displayed, it is a sentence for the GM.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Refused(#[from] ActionRefusal),
    #[error("That roll had already been made on their phone, and theirs stands.")]
    RollIsGone,
    #[error("They have acted since, so it cannot be undone.")]
    ActedSince,
    #[error("They had already ended the battle on their own sheet.")]
    BattleEnded,
    #[error("Their phone could not read it.")]
    Unreadable,
}

impl Listed {
    /// `None` for an action that is not allowed. A use leaves its targets' defences behind.
    fn of(action: &Action, sheet: &Character) -> Option<Self> {
        let turn = sheet.turn();
        Some(match action {
            Action::UnboundTales(unbound_tales::Action::Upgrade(_)) => return None,
            Action::UnboundTales(own) => Self::UnboundTales(own.clone()),
            Action::DeathClock(own) => Self::DeathClock(own.clone()),
            Action::JoinBattle => Self::JoinBattle,
            Action::StartTurn => Self::StartTurn(turn.turns_started),
            Action::EndTurn => Self::EndTurn(turn.turns_started),
            Action::EndBattle => Self::EndBattle(turn.in_battle),
            Action::WinBattle => Self::WinBattle,
            Action::Revive => Self::Revive,
            Action::Dismiss(id) => Self::Dismiss(*id),
            Action::Begin(Subject::Attribute(id)) => Self::Attribute(id.label().into()),
            Action::Begin(Subject::Skill(id)) => Self::Skill(*id),
            Action::Begin(Subject::Use(usable)) | Action::UseAgainst(usable, _) => {
                Self::Use(*usable)
            }
            Action::Upkeep(Upkeep::Receive(goods)) => Self::Receive(goods.clone()),
            Action::Answer(_) | Action::FreeRoll(..) | Action::Edit(_) | Action::Upkeep(_) => {
                return None;
            }
        })
    }

    /// Whether the player has meanwhile done the same on their own sheet, as they do with no signal.
    fn is_done(&self, sheet: &Character) -> bool {
        let turn = sheet.turn();
        match *self {
            Self::StartTurn(earlier) => turn.turns_started > earlier,
            Self::EndTurn(number) => !turn.open || turn.turns_started > number,
            Self::EndBattle(was_in_battle) => was_in_battle && !turn.in_battle,
            Self::Dismiss(id) => sheet.glance().conditions.iter().all(|held| held.id != id),
            _ => false,
        }
    }

    fn action_for(&self, sheet: &Character) -> Result<Action, ActionRefusal> {
        Ok(match self {
            Self::UnboundTales(own) => own.clone().into(),
            Self::DeathClock(own) => own.clone().into(),
            Self::JoinBattle => Action::JoinBattle,
            Self::StartTurn(_) => Action::StartTurn,
            Self::EndTurn(_) => Action::EndTurn,
            Self::EndBattle(_) => Action::EndBattle,
            Self::WinBattle => Action::WinBattle,
            Self::Revive => Action::Revive,
            Self::Dismiss(id) => Action::Dismiss(*id),
            Self::Attribute(name) => {
                let is_named =
                    |one: &Subject| matches!(one, Subject::Attribute(id) if id.label() == name);
                let subject = sheet.figures().iter().filter_map(Figure::subject).find(is_named);
                Action::Begin(subject.ok_or(SheetRefusal::NotOnSheet)?)
            }
            Self::Skill(id) => Action::Begin(Subject::Skill(*id)),
            Self::Use(usable) => (*usable).into(),
            Self::Receive(goods) => Upkeep::Receive(goods.clone()).into(),
        })
    }
}

impl Play {
    /// The roll that it answers or adjusts.
    pub(super) fn roll(&self) -> Option<RollId> {
        if let Self::Adjust(id, _) | Self::Answer(id, _) = self { Some(*id) } else { None }
    }

    /// Whether it puts the sheet in a battle, or gives it that battle's Victory.
    pub(super) fn belongs_to_battle(&self) -> bool {
        use unbound_tales::Action::Victory;
        matches!(
            self,
            Self::Act(Listed::JoinBattle | Listed::StartTurn(_) | Listed::UnboundTales(Victory))
        )
    }

    /// What it hands over, if anything.
    pub(super) fn goods(&self) -> Option<&Goods> {
        if let Self::Act(Listed::Receive(goods)) = self { Some(goods) } else { None }
    }

    /// Plays it in place. A failure can leave it half played.
    pub(super) fn play(&self, sheet: &mut Character, events: &mut Events) -> Result<(), Failure> {
        if self.roll().is_some_and(|id| sheet.due_roll().is_none_or(|(due, _)| due != id)) {
            return Err(Failure::RollIsGone);
        }
        match self {
            Self::Act(listed) if listed.is_done(sheet) => {}
            Self::Act(listed) => sheet.play(&listed.action_for(sheet)?, events)?,
            Self::Undergo(all) => {
                let effects = all.iter().map(|listed| listed.action_for(sheet));
                sheet.undergo(&effects.collect::<Result<Vec<_>, _>>()?, events)?;
            }
            Self::Adjust(_, adjustment) => sheet.adjust_roll(*adjustment)?,
            Self::Answer(_, roll) => {
                sheet.adjust_roll(roll.adjustment)?;
                sheet.play(&sheet.answering(&roll.answer)?, events)?;
            }
            Self::CountTurn => sheet.mark_turn_counted(),
        }
        Ok(())
    }
}

/// Whether the number that the due roll is up against may be a foe's.
fn faces_a_defence(sheet: &Character) -> bool {
    sheet.using().is_some_and(|usable| sheet.is_against_defence(usable))
}

/// The roll that is due, and as much of what is added to it as its player may know.
fn roll_as_shown(sheet: &Character) -> Option<(RollId, Adjustment)> {
    let (id, added) = sheet.due_roll()?;
    Some((id, if faces_a_defence(sheet) { added.without_target() } else { added }))
}

fn with_roll_as_shown(sheet: &Character) -> Character {
    let mut shown = sheet.clone();
    if let Some((_, added)) = roll_as_shown(sheet) {
        shown.adjust_roll(added).ok();
    }
    shown
}

/// An answer that takes the player's sheet from `before` to `after` without its being told a defence.
///
/// Where the dice alone would not, it is the GM's word on how the roll went.
fn answer_as_shown([before, after]: [&Character; 2], answer: &Answer, ids: IdSource) -> Answer {
    let (shown, wanted) = (with_roll_as_shown(before), with_roll_as_shown(after));
    if shown == *before {
        return answer.clone();
    }
    let verdicts =
        shown.request().into_iter().flat_map(|request| request.choices).map(Answer::Choice);
    let tried = [answer.clone()].into_iter().chain(verdicts).filter_map(|answer| {
        let (result, _) = shown.apply_with(&[Action::Answer(answer.clone())], ids).ok()?;
        Some((answer, result))
    });
    let dice = |sheet: &Character| sheet.request().map(|request| request.throw);
    let nearest =
        tried.min_by_key(|(_, result)| (*result != wanted, dice(result) != dice(&wanted)));
    nearest.map_or_else(|| answer.clone(), |(answer, _)| answer)
}

/// What travels of all that a step gave this sheet. `None` if any of it is not allowed.
pub(crate) fn plays_of<'a>(
    sheet: &Character,
    given: impl Iterator<Item = (IdSource, &'a Given)>,
) -> Option<Plays> {
    let (mut sheet, mut plays) = (sheet.clone(), Plays::new());
    for (ids, given) in given {
        let mut events = Events::new(ids);
        match given {
            Given::Played(actions) => {
                for action in actions {
                    let (ids, before) = (events.ids, sheet.clone());
                    sheet.play(action, &mut events).ok()?;
                    let play = match action {
                        Action::FreeRoll(..) => continue,
                        Action::Answer(answer) => {
                            let (id, adjustment) = roll_as_shown(&before)?;
                            let answer = (&answer_as_shown([&before, &sheet], answer, ids)).into();
                            Play::Answer(id, MadeRoll { adjustment, answer })
                        }
                        edit if edit.concerns_the_roll() => {
                            roll_as_shown(&sheet).map(|(id, added)| Play::Adjust(id, added))?
                        }
                        action => Play::Act(Listed::of(action, &before)?),
                    };
                    plays.push((ids, play));
                }
            }
            Given::Underwent(effects) if effects.is_empty() => {}
            Given::Underwent(effects) => {
                sheet.undergo(effects, &mut events).ok()?;
                plays.push((
                    ids,
                    Play::Undergo(
                        effects
                            .iter()
                            .map(|effect| Listed::of(effect, &sheet))
                            .collect::<Option<_>>()?,
                    ),
                ));
            }
            Given::TurnCounted => {
                sheet.mark_turn_counted();
                plays.push((ids, Play::CountTurn));
            }
        }
    }
    Some(plays)
}
