//! The one way in: apply, save, announce.

use leptos::prelude::*;
use mettle::games::{Action, Character, Events};
use mettle::play::{Command, Content, History, Line, StepId, table};
use mettle::rules::{Answer, Ask, Edit, SeatId, Source, join};

use super::pad_state;
use super::state::{app, notify};
use super::widgets::fields;
use crate::browser::page::{self, Navigation};
use crate::browser::{dom, entropy};
use mettle::route::Screen;

pub const NO_RANDOMNESS: &str =
    "This browser gave no randomness, so the app cannot roll. Enter real dice.";

/// What a step would do, in a few words.
pub struct Price {
    pub text: Option<String>,
    pub fatal: bool,
}

impl Price {
    pub fn of(events: &Events) -> Self {
        Self { text: events.price(), fatal: events.fatal() }
    }

    /// `about` is the seat that the button names, whose price needs no name before it.
    pub fn at_table(report: &table::Report, about: Option<SeatId>) -> Self {
        Self { text: report.price(about), fatal: report.fatal() }
    }
}

/// Returns the id that a new step was given, or what the player is told of a refusal.
fn perform(command: &Command, visit: Option<u32>) -> Result<StepId, String> {
    let (screen, stamp) = (app().screen.get(), entropy::stamp());
    let id = screen.id().ok_or("Nothing is open.")?;
    app()
        .change(|library| library.perform(id, command, visit, &stamp))
        .map_err(|refusal| refusal.to_string())?;
    Ok(stamp.id.as_str().into())
}

/// Reads the lines that the open document's latest step wrote.
fn latest(part: fn(&Line) -> Option<&String>) -> String {
    app()
        .document(|open| join(open.record.history.latest().iter().filter_map(part), ". "))
        .unwrap_or_default()
}

/// Whether the latest lines are this step's. One that only opens a roll, or changes nothing, has none.
fn was_logged(step: &StepId) -> bool {
    let is_newest =
        |history: &History| history.undo.last().is_some_and(|s| s.id == *step && !s.open);
    app().document(|open| is_newest(&open.record.history)) == Some(true)
}

/// Takes a step in the open document, and says whether it was accepted.
pub fn send(command: &Command) -> bool {
    let app = app();
    let performed = match fields::complaint() {
        Some(complaint) => Err(complaint),
        None => perform(command, None),
    };
    let Ok(step) = performed.inspect_err(|refusal| notify(refusal)) else { return false };
    notify("");
    pad_state::stop_interrupting();
    if ends_battle(command) {
        app.battle_ended.set(true);
    }
    app.steps.update(|steps| *steps = steps.wrapping_add(1));
    let due = due().map(|(_, ask)| format!("Roll due: {}", ask.title));
    let logged = matches!(command, Command::Undo | Command::Redo) || was_logged(&step);
    let said = join(logged.then(|| latest(|line| Some(&line.text))).into_iter().chain(due), ". ");
    // A screen reader passes over a text that has not changed.
    app.announcement.update(|old| *old = if *old == said { said + "." } else { said });
    dom::keep_focus();
    true
}

/// The pad was for those who were picked, so it clears with them.
pub fn deselect() {
    if !app().selection.read().is_empty() {
        app().selection.set(Vec::new());
        pad_state::clear();
    }
}

fn ends_battle(command: &Command) -> bool {
    match command {
        Command::Character(actions) => actions.contains(&Action::EndBattle),
        _ => *command == Command::Table(table::Action::EndBattle),
    }
}

pub fn to_table(action: table::Action) -> bool {
    send(&Command::Table(action))
}

fn command_for(seats: &[Option<SeatId>], actions: &[Action]) -> Command {
    if seats.iter().all(Option::is_none) {
        return Command::Character(actions.into());
    }
    Command::Table(table::Action::ForSeats(
        seats.iter().flatten().map(|&seat| (seat, actions.into())).collect(),
    ))
}

fn target_seats() -> Vec<Option<SeatId>> {
    app().targets.get().iter().map(|target| target.seat).collect()
}

/// Gives the actions to every target, as one step.
pub fn act(actions: &[Action]) -> bool {
    let accepted = send(&command_for(&target_seats(), actions));
    if accepted {
        deselect();
    }
    accepted
}

/// Edits a character, and returns the other figures that changed.
pub fn edit_seat(seat: Option<SeatId>, edit: Edit, visit: Option<u32>) -> Result<String, String> {
    let step = perform(&command_for(&[seat], &[Action::Edit(edit)]), visit)?;
    Ok(if was_logged(&step) { latest(|line| line.math.as_ref()) } else { String::new() })
}

pub fn edit(edit: Edit, visit: Option<u32>) -> Result<String, String> {
    edit_seat(target_seats().first().copied().flatten(), edit, visit)
}

pub fn edit_table(edit: Edit, visit: u32) -> Result<String, String> {
    perform(&Command::Table(table::Action::Edit(edit)), Some(visit)).map(|_| String::new())
}

/// The roll that the open screen waits for, and the seat that must make it.
pub fn due() -> Option<(Option<SeatId>, Ask)> {
    app().due.get()
}

/// Reads whoever must make the roll that is due.
pub fn roller<T>(read: impl FnOnce(&Character) -> T) -> Option<T> {
    match due()?.0 {
        Some(seat) => app().scene.get()?.character(seat).map(read),
        None if app().scene.get().is_some() => None,
        None => app().character(read),
    }
}

/// The command that gives this answer to the roll that is due.
fn answering(answer: Answer) -> Option<Command> {
    Some(match due()?.0 {
        None if app().scene.get().is_some() => Command::Table(table::Action::Initiative(answer)),
        seat => command_for(&[seat], &[Action::Answer(answer)]),
    })
}

pub fn answer(answer: Answer) {
    if let Some(command) = answering(answer) {
        send(&command);
    }
}

/// What the answer would lead to, in a few words.
pub fn preview_answer(answer: Answer) -> Result<Price, String> {
    let seat = due().and_then(|(seat, _)| seat);
    let price = match answering(answer) {
        Some(Command::Table(action)) => app().scene.get().map(|scene| {
            let report = scene.preview(&action).map_err(|refusal| refusal.to_string())?;
            Ok(Price::at_table(&report, seat))
        }),
        Some(Command::Character(actions)) => app().character(|character| {
            let events = character.preview(&actions).map_err(|refusal| refusal.to_string())?;
            Ok(Price::of(&events))
        }),
        _ => None,
    };
    price.unwrap_or(Err("No roll is due.".into()))
}

/// The app's own throw of these dice.
pub fn throw(dice: &[i64]) -> Option<Answer> {
    let faces = entropy::roll(dice);
    if faces.is_none() {
        notify(NO_RANDOMNESS);
    }
    Some(Answer::Faces(faces?, Source::App))
}

/// Stores a new character or table, and returns where it can be opened.
pub fn create(content: Content) -> Screen {
    let table = content.table().is_some();
    let id = app().change(|library| library.create(content, &entropy::stamp()));
    if table { Screen::Table(id) } else { Screen::character(&id) }
}

pub fn open(screen: &Screen) {
    page::go(&screen.href(), Navigation::Push);
}
