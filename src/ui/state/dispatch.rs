//! Turns taps into commands, previews them, and sends them to the library.

use leptos::prelude::*;

use super::Session;
use crate::browser::entropy;
use crate::form::Edit;
use crate::games::{Action, Character, Events};
use crate::history::{Command, Line};
use crate::id::{SeatId, StepId};
use crate::pad::Pad;
use crate::rules::abilities::Subject;
use crate::rules::rolls::{Answer, Source};
use crate::text::join;
use crate::{campaign, encounter};

const NO_RANDOMNESS: &str =
    "This browser gave no randomness, so the app cannot roll. Enter real dice.";

/// What a step would do, in a few words.
#[derive(Clone, Default, PartialEq)]
pub struct StepPreview {
    pub text: String,
    pub fatal: bool,
}

impl From<&Events> for StepPreview {
    fn from(events: &Events) -> Self {
        Self { text: events.cost().unwrap_or_default(), fatal: events.fatal() }
    }
}

fn command_for(seats: &[Option<SeatId>], actions: &[Action]) -> Command {
    if seats.iter().all(Option::is_none) {
        return Command::Character(actions.into());
    }
    Command::Encounter(encounter::Action::ForSeats(
        seats.iter().flatten().map(|&seat| (seat, actions.into())).collect(),
    ))
}

fn ends_battle(command: &Command) -> bool {
    match command {
        Command::Character(actions) => {
            matches!(actions[..], [Action::EndBattle | Action::WinBattle])
        }
        Command::Encounter(encounter::Action::MoveOn(_))
        | Command::Campaign(campaign::Action::EndScene) => true,
        _ => false,
    }
}

impl Session {
    /// Takes a step, and says whether it was accepted. If it was not, the player is told why.
    pub fn dispatch(self, command: &Command) -> bool {
        let reverts = matches!(command, Command::Undo | Command::Redo);
        if self.dialogs().report_invalid_field() {
            return false;
        }
        let Ok(step) = self
            .apply_to_library(command, None)
            .inspect_err(|refusal| self.messages().say(refusal))
        else {
            return false;
        };
        if reverts {
            self.screen_invalid_fields().clear();
        }
        self.messages().clear();
        if self.pad.read_untracked().replaces_due_roll {
            self.clear_pad();
        }
        if ends_battle(command) {
            self.app().backups.battle_ended.set(true);
            self.victory_switch.set(false);
        }
        self.step_count.update(|steps| *steps = steps.wrapping_add(1));

        let result =
            (reverts || self.was_logged(&step)).then(|| self.latest_lines(|line| Some(&line.text)));
        let due = self.due.get().map(|due| format!("Roll due: {}", due.prompt.title));
        self.messages().announce(join(result.into_iter().chain(due), ". "));
        self.messages().restore_focus();
        true
    }

    /// Dispatches a step that ends whatever dialog, and whatever selection, led to it.
    pub fn dispatch_and_close(self, command: &Command) -> bool {
        let accepted = self.dispatch(command);
        if accepted {
            self.dialogs().close();
            self.deselect();
        }
        accepted
    }

    /// Gives the actions to everyone who is selected, as one step.
    pub fn dispatch_to_selected(self, actions: &[Action]) -> bool {
        self.dispatch_and_close(&self.command_for_selected(actions))
    }

    /// The command that gives the actions to everyone who is selected.
    ///
    /// Anyone who is picked and keeps their own sheet gets a line to read aloud, if the step has one.
    pub fn command_for_selected(self, actions: &[Action]) -> Command {
        let mut seats: Vec<_> = self.selected.read().iter().map(|target| target.seat).collect();
        if actions.last().and_then(Action::as_payload).is_some() {
            seats.extend(self.selected_without_sheets().into_iter().map(Some));
        }
        command_for(&seats, actions)
    }

    fn selected_without_sheets(self) -> Vec<SeatId> {
        let has_no_sheet = |seat: &SeatId| self.encounter(|state| state.is_name_only(*seat));
        self.selection.get().into_iter().filter(has_no_sheet).collect()
    }

    /// The pad, as it applies to whoever is picked now.
    pub fn pad_for_selected(self) -> Pad {
        let mut pad = self.pad.get();
        pad.is_read_aloud = !self.selected_without_sheets().is_empty();
        pad
    }

    /// The command that gives the actions to whoever must make the roll that is due.
    pub fn command_for_roller(self, actions: &[Action]) -> Command {
        command_for(&[self.roller_seat()], actions)
    }

    /// Saves one keystroke or tap of a form. Those with the same `edit_group` make one step.
    ///
    /// Returns what else it changed, or why it was refused.
    pub fn try_edit(self, command: &Command, edit_group: Option<u32>) -> Result<String, String> {
        let step = self.apply_to_library(command, edit_group)?;
        Ok(if self.was_logged(&step) {
            self.latest_lines(|line| line.math.as_ref())
        } else {
            String::new()
        })
    }

    /// Makes one edit to the target that needs no typing, and says whether it was accepted.
    pub fn edit_or_report(self, edit: Edit) -> bool {
        let saved = self.try_edit(&self.command_for_selected(&[Action::Edit(edit)]), None);
        self.messages().restore_focus();
        saved.inspect_err(|refusal| self.messages().say(refusal)).is_ok()
    }

    /// What a command would do, or why it would be refused.
    ///
    /// `about` is a seat that the button names, whose cost then needs no name before it.
    pub fn preview_command(
        self,
        command: &Command,
        about: Option<SeatId>,
    ) -> Result<StepPreview, String> {
        match (command, self.encounter_state.get(), self.selected.read().first()) {
            (Command::Encounter(action), Some(state), _) => {
                let report = state.preview(action).map_err(|refusal| refusal.to_string())?;
                Ok(StepPreview {
                    text: report.cost(about).unwrap_or_default(),
                    fatal: report.fatal(),
                })
            }
            (Command::Character(actions), _, Some(target)) => Ok(StepPreview::from(
                &target.character.preview(actions).map_err(|refusal| refusal.to_string())?,
            )),
            _ => Err("Pick someone first.".into()),
        }
    }

    /// What an action would do to the first target, or why it would be refused.
    pub fn preview_action(self, action: Action) -> Result<StepPreview, String> {
        self.preview_command(&Command::Character(vec![action]), None)
    }

    /// The command that gives this answer to the roll that is due.
    ///
    /// Where the app has thrown an attack, it throws the damage too. In an encounter that does not
    /// know the target's defence, the damage waits, so that the GM can say that the attack missed.
    pub fn answer_command(self, answer: Answer) -> Command {
        if self.encounter_state.read().is_some()
            && self.due.get().is_some_and(|due| due.seat.is_none())
        {
            return Command::Encounter(encounter::Action::Initiative(answer));
        }
        let by_app = matches!(answer, Answer::Faces(_, Source::App));
        let mut actions = vec![Action::Answer(answer)];
        let has_target = self.encounter(|state| state.active_targeting().is_some());
        let awaits_gm = self.roller(Character::awaits_gm_after_roll);
        if by_app && (self.is_a_sheet() || (has_target && !awaits_gm)) {
            actions = self.roller(|roller| roller.with_damage_thrown(actions, entropy::roll));
        }
        self.command_for_roller(&actions)
    }

    /// The app's own throw of these dice.
    pub fn throw(self, dice: &[i64]) -> Option<Answer> {
        let faces = entropy::roll(dice);
        if faces.is_none() {
            self.messages().say(NO_RANDOMNESS);
        }
        Some(Answer::Faces(faces?, Source::App))
    }

    /// Makes a roll due, for the player to answer.
    pub fn open_roll(self, subject: Subject) {
        self.dispatch_to_selected(&[Action::Begin(subject)]);
    }

    /// Makes a roll due and throws the app's dice for it, as one step, unless it first has a question.
    pub fn roll_now(self, subject: Subject) {
        self.roll_after(vec![Action::Begin(subject)]);
    }

    /// The same, for the roll that these actions open and adjust.
    pub fn roll_after(self, mut actions: Vec<Action>) {
        let request = self.character(|character| character.apply(&actions).ok()?.0.request());
        // In an encounter, someone else's roll may be due before it.
        let request =
            request.filter(|request| !request.dice().is_empty() && self.due.read().is_none());
        let faces = request.as_ref().and_then(|request| entropy::roll(request.dice()));
        let lacks_randomness = request.is_some() && faces.is_none();
        if let Some(faces) = faces {
            actions.push(Action::Answer(Answer::Faces(faces, Source::App)));
            if self.is_a_sheet() {
                actions = self.character(|sheet| sheet.with_damage_thrown(actions, entropy::roll));
            }
        }
        // With no randomness the roll is opened all the same, for real dice.
        if self.dispatch_to_selected(&actions) && lacks_randomness {
            self.messages().say(NO_RANDOMNESS);
        }
    }

    /// Returns the id that a new step was given, or what the player is told of a refusal.
    fn apply_to_library(
        self,
        command: &Command,
        edit_group: Option<u32>,
    ) -> Result<StepId, String> {
        let (id, stamp) = (self.id.get_value(), entropy::stamp());
        let performed =
            self.app().store.change(|library| library.perform(&id, command, edit_group, &stamp));
        performed.map_err(|refusal| refusal.to_string())?;
        Ok(stamp.id.as_str().into())
    }

    /// Says what the latest step did, on a screen that does not show the last result.
    pub fn say_latest(self) {
        self.messages().say(self.latest_lines(|line| Some(&line.text)));
    }

    /// Reads the lines that the latest step wrote.
    fn latest_lines(self, part: fn(&Line) -> Option<&String>) -> String {
        self.history(|history| join(history.latest().iter().filter_map(|line| part(line)), ". "))
    }

    /// Whether the latest lines are this step's. One that only opens a roll, or changes nothing, has none.
    fn was_logged(self, step: &StepId) -> bool {
        self.history(|history| {
            history.undo.last().is_some_and(|last| last.id == *step && !last.only_opens_roll)
        })
    }
}
