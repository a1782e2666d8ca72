//! What a player's phone, or an onlooker's screen, keeps of a table.

use serde::{Deserialize, Serialize};

use super::aim::Progress;
use super::inbox::Inbox;
use super::told::{TOLD_STEPS, Told};
use super::{
    Aiming, Handle, Notice, Outdated, PROTOCOL, Request, RoleRefusal, SentRequest, SharedView,
    Taken,
};
use crate::games::{Action, Character};
use crate::history::{Command, Line, Record, Stamp};
use crate::id::StepId;
use crate::nostr::{PublicKey, RelayUrl, SecretKey, SharedKey};
use crate::rules::rolls::Answer;
use crate::text::{Text, pluralize};
use crate::util::{keep_latest, require};

/// Where someone stands with a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Asking,
    Declined,
    Joined,
    /// They have left, and no relay has that yet.
    Leaving,
    Removed,
}

/// A player's or an onlooker's part at one table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guest {
    /// The campaign's name.
    pub campaign: Text,
    pub standing: Standing,
    pub relays: Vec<RelayUrl>,
    pub view: Option<SharedView>,
    /// When the GM's last message was sent.
    pub heard_at: Option<i64>,
    pub version: Option<Outdated>,
    /// What an onlooker goes by.
    pub(crate) name: Text,
    pub(crate) identity: SecretKey,
    pub(crate) host: PublicKey,
    /// The key that only this device and the GM's have.
    pub(crate) key: SharedKey,
    /// The invitation's secret, until they are let in.
    pub(crate) invitation: Option<SharedKey>,
    pub(crate) view_key: Option<SharedKey>,
    pub(crate) seat: Option<Handle>,
    /// No message of this device's has had a count this high, save those since it last connected.
    pub(crate) first_count: u64,
    /// The counts of the GM's last message, and of the last view.
    pub(crate) heard: u64,
    pub(crate) view_heard: u64,
    /// The version under which its requests were queued.
    protocol: u64,
    /// The step with which the player last ended a turn that the table had given them.
    ended_turn: Option<StepId>,
    pub(crate) inbox: Inbox,
    pub(crate) told: Vec<Told>,
    pub(crate) aiming: Option<Aiming>,
    pub(crate) requests: Vec<SentRequest>,
    pub(crate) notices: Vec<Notice>,
}

impl Guest {
    /// One who asks to join. `None` if the GM's key is no key.
    pub(crate) fn asking(
        identity: SecretKey,
        host: PublicKey,
        invitation: SharedKey,
    ) -> Option<Self> {
        Some(Self {
            campaign: Text::default(),
            standing: Standing::Asking,
            relays: Vec::new(),
            view: None,
            heard_at: None,
            version: None,
            name: Text::default(),
            key: identity.agree(&host)?,
            identity,
            host,
            invitation: Some(invitation),
            view_key: None,
            seat: None,
            first_count: 0,
            heard: 0,
            view_heard: 0,
            protocol: PROTOCOL,
            ended_turn: None,
            inbox: Inbox::default(),
            told: Vec::new(),
            aiming: None,
            requests: Vec::new(),
            notices: Vec::new(),
        })
    }

    /// The digits that the GM's screen shows too.
    pub fn code(&self) -> String {
        super::host::code_of(&self.key)
    }

    /// What has been asked of the GM's device lately, oldest first.
    pub fn requests(&self) -> &[SentRequest] {
        &self.requests
    }

    pub(crate) fn unanswered(&self) -> impl Iterator<Item = &SentRequest> {
        self.requests.iter().filter(|one| one.reply.is_none())
    }

    /// `1 step on its way`, unless the GM's device has answered everything.
    pub fn on_its_way(&self) -> Option<String> {
        match self.unanswered().filter(|one| !one.is_given_up).count() {
            0 => None,
            1 => Some("1 step on its way".into()),
            count => Some(format!("{} on their way", pluralize(count as i64, "step"))),
        }
    }

    /// Whether they have been let in, and have yet to get the players' view, which is sent apart.
    pub fn awaits_view(&self) -> bool {
        self.standing == Standing::Joined && self.view.is_none()
    }

    /// How many of the GM's steps wait for the roll that is due.
    pub fn held_steps(&self) -> usize {
        self.inbox.held_steps()
    }

    /// Whom the roll that is due is aimed at, in words.
    pub fn aimed_at(&self, sheet: &Character) -> Option<String> {
        let aiming = self.aiming.as_ref().filter(|aiming| aiming.is_being_rolled())?;
        (sheet.using() == Some(aiming.usable)).then(|| aiming.names.to_string())
    }

    /// Whether this answer to the roll that is due would guess at a defence, which the GM's device knows.
    pub fn is_for_the_gm_to_say(&self, sheet: &Character, answer: Answer) -> bool {
        self.aimed_at(sheet).is_some()
            && sheet.total_awaiting_verdict().is_none()
            && Action::Answer(answer) == Character::hearing_verdict(false)
    }

    /// An answered request stays until there is a new one, so that dropping it costs no event.
    pub(crate) fn ask(&mut self, request: SentRequest) {
        self.requests.retain(|one| one.reply.is_none());
        self.requests.push(request);
    }

    /// Lands each of the GM's steps that has its turn.
    pub(crate) fn settle(&mut self, record: &mut Record, stamp: &Stamp) {
        self.inbox.settle(record, stamp, |step, sheets| {
            Aiming::follow_gm(&mut self.aiming, step, sheets);
        });
    }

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

    /// Whether its requests were queued by another version of Mettle.
    pub(crate) fn is_outdated(&self) -> bool {
        self.protocol != PROTOCOL
    }

    /// Gives up those, and any of the GM's steps that wait, which the GM is told to take again.
    pub(crate) fn give_up_steps(&mut self) {
        for request in
            std::mem::take(&mut self.requests).into_iter().filter(|one| one.reply.is_none())
        {
            Notice::to_redo(request.label).add_to(&mut self.notices);
        }
        self.inbox.drop_held();
        (self.protocol, self.aiming) = (PROTOCOL, None);
    }
}
