//! A use whose targets are at the GM's table. The sheet rolls as ever, and this notes the faces.

use serde::{Deserialize, Serialize};

use super::play::Play;
use super::{Request, SentStep, Taken, Targets, UseRequest};
use crate::games::{Action, Character, Events};
use crate::id::{RollId, StepId};
use crate::rules::abilities::{ChangeAim, Usable};
use crate::rules::rolls::{Answer, MadeRoll};
use crate::text::Text;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Aiming {
    pub usable: Usable,
    pub targets: Targets,
    /// The targets, in words.
    pub names: Text,
    /// `None` until the use has begun.
    start: Option<Start>,
    rolls: Vec<(RollId, MadeRoll)>,
    /// The line that does the same when it is read to the GM.
    pub aloud: Option<Text>,
    /// The requests that have taken it back.
    pub undos: Vec<StepId>,
    /// The step that made its last roll, and while that step stands, the request that was sent for it.
    pub ended: Option<(StepId, Option<StepId>)>,
}

/// How a use began.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    /// The step that began it.
    step: StepId,
    /// The sheet before that step.
    sheet: Character,
}

/// What a step did to a use.
#[derive(PartialEq)]
pub(super) enum Progress {
    Untouched,
    Rolled,
    Finished,
    /// It was cancelled, or turned on its user.
    Dropped,
}

impl Aiming {
    pub fn new(usable: Usable, targets: Targets, names: Text) -> Self {
        let (rolls, undos) = Default::default();
        Self { usable, targets, names, start: None, rolls, aloud: None, undos, ended: None }
    }

    /// Follows a step of the GM's, which may begin a use, or make some of its rolls or all.
    pub(super) fn follow_gm(
        aiming: &mut Option<Self>,
        step: &SentStep,
        [before, after]: [&Character; 2],
    ) {
        let is_under_way = |own: &Self| own.is_being_rolled() && before.has_roll_for(own.usable);
        if let Some(usable) =
            after.using().filter(|_| step.is_aimed && !aiming.as_ref().is_some_and(is_under_way))
        {
            let new = Self::new(usable, Targets::OfStep(step.id.clone()), "the GM's pick".into());
            let start = Some(Start { step: step.id.clone(), sheet: before.for_the_gm() });
            *aiming = Some(Self { start, ..new });
        }
        let is_the_gms =
            |one: &&mut Self| one.is_being_rolled() && matches!(one.targets, Targets::OfStep(_));
        if let Some(called) = aiming
            .as_mut()
            .filter(is_the_gms)
            .filter(|one| step.is_aimed || before.using() == Some(one.usable))
        {
            for (_, play) in step.plays() {
                if let Play::Answer(id, roll) = play {
                    called.note_roll(id, roll);
                }
            }
            aiming.take_if(|called| !after.has_roll_for(called.usable));
        }
    }

    fn note_roll(&mut self, id: RollId, roll: MadeRoll) {
        // An undo may have brought this roll back, with all that followed it.
        self.rolls.truncate(self.rolls.iter().take_while(|(made, _)| *made != id).count());
        self.rolls.push((id, roll));
    }

    /// Whether it has begun, and has not been sent.
    pub fn is_being_rolled(&self) -> bool {
        self.start.is_some() && self.ended.as_ref().is_none_or(|(_, request)| request.is_none())
    }

    /// Notes the rolls that these actions make for it.
    pub(super) fn follow(&mut self, taken: Taken, actions: &[Action]) -> Progress {
        let Some(mut sheet) = taken.old.content.character().cloned() else {
            return Progress::Untouched;
        };
        // It was undone or cancelled. A roll that these actions make due belongs to another use.
        if self.is_being_rolled() && !sheet.has_roll_for(self.usable) {
            return Progress::Dropped;
        }
        let (mut events, mut progress) = (Events::new(taken.stamp.ids), Progress::Untouched);
        for action in actions {
            let is_rolling = self.is_being_rolled() && sheet.using() == Some(self.usable);
            match (action, sheet.due_roll()) {
                _ if self.start.is_none() && *action == self.usable.into() => {
                    self.start =
                        Some(Start { step: taken.stamp.step_id(), sheet: sheet.for_the_gm() });
                    progress = Progress::Rolled;
                }
                _ if self.start.is_none() => return Progress::Dropped,
                (Action::Answer(answer), Some((id, adjustment))) if is_rolling => {
                    let turns = matches!(answer, Answer::Choice(choice) if choice.variant::<ChangeAim>().is_some());
                    if turns || *answer == Answer::Waive {
                        return Progress::Dropped;
                    }
                    self.note_roll(id, MadeRoll { adjustment, answer: answer.into() });
                    progress = Progress::Rolled;
                }
                _ => {}
            }
            sheet.play(action, &mut events).ok();
        }
        if progress == Progress::Rolled && !sheet.has_roll_for(self.usable) {
            Progress::Finished
        } else {
            progress
        }
    }

    /// `Warhammer at Hill ogre`
    pub(super) fn label(&self) -> Text {
        let sheet = self.start.as_ref().map(|start| &start.sheet);
        let attack = |sheet: &Character| {
            let is_used = |(id, _): &(_, Text)| Usable::Attack(*id) == self.usable;
            Some(sheet.attacks().into_iter().find(is_used)?.1)
        };
        let name = sheet.and_then(|sheet| {
            attack(sheet).or_else(|| sheet.profile().name_of(self.usable).cloned())
        });
        let helps = sheet.is_some_and(|sheet| sheet.is_aid(self.usable));
        format!(
            "{} {} {}",
            name.as_deref().unwrap_or("Aid"),
            if helps { "for" } else { "at" },
            self.names
        )
        .into()
    }

    pub(super) fn request(&self, entered: u64) -> Option<Request> {
        let Start { step, sheet } = self.start.clone()?;
        Some(Request::Use(Box::new(UseRequest {
            usable: self.usable,
            targets: self.targets.clone(),
            sheet,
            begun: step,
            rolls: self.rolls.iter().map(|(_, roll)| roll.clone()).collect(),
            entered,
            undos: self.undos.clone(),
        })))
    }
}
