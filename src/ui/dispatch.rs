//! The one way in: apply, save, announce.

use leptos::prelude::*;
use mettle::games::{Action, Character};
use mettle::play::{Command, Content, Line, table};
use mettle::rules::{Answer, Ask, Edit, Refusal, Source, join};

use super::pad_state::Pad;
use super::route::Screen;
use super::state::{app, notify};
use crate::browser::{dom, entropy, page};

fn perform(command: &Command, visit: Option<u32>) -> Result<(), Refusal> {
    let screen = app().screen.get();
    app().change(|library| library.perform(screen.id(), command, visit, &entropy::stamp()))
}

/// Reads the lines that the open document's latest step wrote.
fn latest(part: fn(&Line) -> &String) -> String {
    app().document(|open| join(open.history.latest().iter().map(part), ". ")).unwrap_or_default()
}

/// Takes a step in the open document, and says whether it was accepted.
pub fn send(command: Command) -> bool {
    let app = app();
    if let Err(refusal) = perform(&command, None) {
        notify(&refusal.0);
        return false;
    }
    notify("");
    Pad::stop_interrupting();
    if ends_battle(&command) {
        app.battle_ended.set(true);
    }
    app.steps.update(|steps| *steps = steps.wrapping_add(1));
    let due = due().map(|(_, ask)| format!("Roll due: {}", ask.title));
    let said = join([latest(|line| &line.text)].into_iter().chain(due), ". ");
    // A screen reader passes over a text that has not changed.
    app.announcement.update(|old| *old = if *old == said { said + "." } else { said });
    dom::keep_focus();
    true
}

/// The pad was for those who were picked, so it clears with them.
pub fn deselect() {
    if !app().selection.read().is_empty() {
        app().selection.set(Vec::new());
        Pad::clear();
    }
}

fn ends_battle(command: &Command) -> bool {
    match command {
        Command::Act(actions) => actions.contains(&Action::EndBattle),
        _ => *command == Command::Table(table::Action::EndBattle),
    }
}

pub fn to_table(action: table::Action) -> bool {
    send(Command::Table(action))
}

fn command_for(seats: &[Option<u32>], actions: &[Action]) -> Command {
    if seats.iter().all(Option::is_none) {
        return Command::Act(actions.into());
    }
    Command::Table(table::Action::Act(
        seats.iter().flatten().map(|&seat| (seat, actions.into())).collect(),
    ))
}

fn target_seats() -> Vec<Option<u32>> {
    app().targets.get().iter().map(|target| target.seat).collect()
}

/// Gives the actions to every target, as one step.
pub fn act(actions: &[Action]) -> bool {
    let accepted = send(command_for(&target_seats(), actions));
    if accepted {
        deselect();
    }
    accepted
}

/// Edits a character, and returns the other figures that changed.
pub fn edit_seat(seat: Option<u32>, edit: Edit, visit: Option<u32>) -> Result<String, Refusal> {
    let adjusts = Action::Edit(edit.clone()).continues();
    perform(&command_for(&[seat], &[Action::Edit(edit)]), visit)?;
    Ok(if adjusts { String::new() } else { latest(|line| &line.math) })
}

pub fn edit(edit: Edit, visit: Option<u32>) -> Result<String, Refusal> {
    edit_seat(target_seats().first().copied().flatten(), edit, visit)
}

pub fn edit_table(edit: Edit, visit: u32) -> Result<String, Refusal> {
    perform(&Command::Table(table::Action::Edit(edit)), Some(visit)).map(|()| String::new())
}

/// The roll that the open screen waits for, and the seat that must make it.
pub fn due() -> Option<(Option<u32>, Ask)> {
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
    answering(answer).map(send);
}

/// What the answer would lead to, in a few words.
pub fn preview_answer(answer: Answer) -> Result<String, Refusal> {
    let price = match answering(answer) {
        Some(Command::Table(action)) => {
            app().scene.get().map(|scene| Ok(scene.apply(&action)?.1.price()))
        }
        Some(Command::Act(actions)) => {
            app().character(|character| Ok(character.apply(&actions)?.1.price()))
        }
        _ => None,
    };
    price.unwrap_or(Err("No roll is due.".into()))
}

/// The app's own throw of these dice.
pub fn throw(dice: &[i64]) -> Option<Answer> {
    let faces = entropy::roll(dice);
    if faces.is_none() {
        notify("This browser gave no randomness, so the app cannot roll. Enter real dice.");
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
    page::go(&screen.href(), false);
}
