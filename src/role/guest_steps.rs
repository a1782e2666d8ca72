//! What a player's own steps leave to tell the GM, or to ask.

use super::aim::Progress;
use super::told::{TOLD_STEPS, Told};
use super::{Guest, Request, RoleRefusal, SentRequest, Standing, Taken};
use crate::games::Action;
use crate::history::{Command, Line, Record};
use crate::id::StepId;
use crate::text::Text;
use crate::util::{keep_latest, require};

impl Guest {
    pub(super) fn follow(&mut self, taken: Taken) -> Result<(), RoleRefusal> {
        if self.standing == Standing::Joined {
            self.follow_turn(taken)?;
            self.follow_step(taken);
        }
        Ok(())
    }

    /// Refuses to open a turn again once the table has gone on to another.
    fn follow_turn(&mut self, Taken { old, new, command, .. }: Taken) -> Result<(), RoleRefusal> {
        let is_open =
            |record: &Record| record.content.character().is_some_and(|one| one.turn().open);
        let last_step = |record: &Record| record.history.undo.last().map(|step| step.id.clone());
        if *command == Command::Undo {
            let reopens = self.ended_turn.is_some() && last_step(old) == self.ended_turn;
            return require(!reopens || self.has_the_turn(), RoleRefusal::TurnHasPassed);
        }
        if is_open(old) && !is_open(new) && self.has_the_turn() {
            self.ended_turn = last_step(new);
        }
        Ok(())
    }

    fn follow_step(&mut self, taken: Taken) {
        let Taken { old, new, command, .. } = taken;
        let is_fighting = |record: &Record| {
            record.content.character().is_some_and(|sheet| sheet.turn().in_battle)
        };
        if is_fighting(old) && !is_fighting(new) && *command != Command::Undo {
            self.inbox.battles_ended = self.inbox.battles_ended.saturating_add(1);
        }
        match command {
            Command::Character(actions) => self.follow_actions(taken, actions),
            Command::Undo | Command::Redo => {
                let steps =
                    if *command == Command::Undo { &old.history.undo } else { &old.history.redo };
                let Some(step) = steps.last().map(|step| &step.id) else { return };
                if self
                    .aiming
                    .as_ref()
                    .and_then(|aiming| aiming.ended.as_ref())
                    .is_some_and(|(last, _)| last == step)
                {
                    if *command == Command::Undo {
                        self.take_back_use(taken);
                    } else {
                        self.send_use(taken, step);
                    }
                } else if self.told.iter().any(|told| told.step == *step) {
                    self.tell(taken);
                }
            }
            _ => {}
        }
    }

    fn follow_actions(&mut self, taken: Taken, actions: &[Action]) {
        let progress = self.aiming.as_mut().map(|aiming| aiming.follow(taken, actions));
        match progress.unwrap_or(Progress::Untouched) {
            Progress::Rolled => self.ask_for_verdict(taken),
            Progress::Finished => self.send_use(taken, &taken.stamp.id.as_str().into()),
            other => {
                self.aiming.take_if(|_| other == Progress::Dropped);
                // What is edited, bought or written is the player's own business.
                if !actions.iter().any(Action::is_logged_as_edit) {
                    self.tell(taken);
                }
            }
        }
    }

    fn new_lines(taken: Taken<'_>) -> impl Iterator<Item = &Line> {
        taken.new.history.log.iter().skip(taken.old.history.log.len()).map(|line| &**line)
    }

    fn tell(&mut self, taken: Taken) {
        self.told.extend(Told::of(taken.stamp.id.as_str().into(), Self::new_lines(taken)));
        keep_latest(&mut self.told, TOLD_STEPS);
    }

    fn ask_for_verdict(&mut self, Taken { new, stamp, .. }: Taken) {
        let question =
            self.aiming.as_ref().zip(new.content.character()).and_then(|(aiming, sheet)| {
                let (roll, total) = (sheet.due_roll()?.0, sheet.total_awaiting_verdict()?);
                let request = Request::Verdict {
                    roll,
                    usable: aiming.usable,
                    targets: aiming.targets.clone(),
                    total,
                };
                Some(SentRequest::new(stamp.id.as_str().into(), aiming.label(), &request))
            });
        if let Some(question) = question {
            self.ask(question);
        }
    }

    /// Sends the use that this `step` of the sheet's has finished.
    fn send_use(&mut self, taken: Taken, step: &StepId) {
        let entered = self.view.as_ref().map_or(0, |view| view.entered);
        let Some(aiming) = &mut self.aiming else { return };
        let Some(request) = aiming.request(entered) else { return };
        let id = StepId::from(taken.stamp.id.as_str());
        aiming.ended = Some((step.clone(), Some(id.clone())));
        let aloud =
            Self::new_lines(taken).filter_map(|line| line.aloud.as_deref()).last().map(Text::from);
        if *taken.command != Command::Redo {
            aiming.aloud = aloud;
        }
        let sent = SentRequest {
            step: step.clone(),
            aloud: aiming.aloud.clone(),
            ..SentRequest::new(id, aiming.label(), &request)
        };
        self.ask(sent);
    }

    fn take_back_use(&mut self, taken: Taken) {
        let Some(aiming) = &mut self.aiming else { return };
        let Some(request) = aiming.ended.as_mut().and_then(|(_, request)| request.take()) else {
            return;
        };
        let (id, label) =
            (StepId::from(taken.stamp.id.as_str()), format!("Undo: {}", aiming.label()));
        aiming.undos.push(id.clone());
        self.ask(SentRequest::new(id, label.into(), &Request::Undo(request)));
    }
}
