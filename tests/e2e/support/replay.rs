//! The core's side of the browser's random run: the same steps, with no storage and no UI.
//!
//! Reads `{"documents": [...], "steps": [...]}`, and prints the documents as the steps leave them.

use std::error::Error;
use std::io::stdin;

use mettle::form::{CommonField, Edit, FieldInput, Section};
use mettle::games::{Action, Character, Game, death_clock as dc, unbound_tales as ut};
use mettle::history::{Command, Stamp, perform};
use mettle::id::{DocumentId, IdSource};
use mettle::rules::abilities::Payment;
use mettle::rules::combat::{DamageType, Part};
use mettle::rules::rolls::{Answer, Source};
use mettle::save::format::{Document, export};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Run {
    documents: Vec<Value>,
    /// Each with the id of the character who takes it.
    steps: Vec<(DocumentId, Step)>,
}

#[derive(Deserialize)]
enum Step {
    Hit { amount: i64, dice: i64, damage_type: String },
    Heal(i64),
    Gain(String),
    Faces(Vec<i64>),
    Rename(String),
    Waive,
    StartTurn,
    EndTurn,
    Revive,
    Undo,
    Redo,
}

fn hit(game: Game, part: Part) -> Action {
    let parts = vec![part];
    match game {
        Game::UnboundTales => ut::Action::Damage(ut::Hit { parts, ..ut::Hit::default() }).into(),
        Game::DeathClock => dc::Action::Damage(dc::Hit { parts, ..dc::Hit::default() }).into(),
    }
}

fn command(step: Step, character: &Character) -> Option<Command> {
    let action = match step {
        Step::Undo => return Some(Command::Undo),
        Step::Redo => return Some(Command::Redo),
        Step::Hit { amount, dice, damage_type } => {
            let damage_type = DamageType::named(&damage_type);
            hit(character.game(), Part { amount, dice, damage_type })
        }
        Step::Heal(amount) => match character.game() {
            Game::UnboundTales => ut::Action::Heal { amount, payment: Payment::Free }.into(),
            Game::DeathClock => dc::Action::Heal(amount).into(),
        },
        Step::Gain(name) => character
            .catalogue()
            .into_iter()
            .find(|(_, condition)| condition.name() == name)?
            .1
            .gain(),
        Step::Faces(faces) => Action::Answer(Answer::Faces(faces, Source::RealDice)),
        Step::Rename(name) => {
            Action::Edit(Edit::set(Section::Identity, CommonField::Name, FieldInput::Typed(name)))
        }
        Step::Waive => Action::Answer(Answer::Waive),
        Step::StartTurn => Action::StartTurn,
        Step::EndTurn => Action::EndTurn,
        Step::Revive => Action::Revive,
    };
    Some(Command::Character(vec![action]))
}

fn main() -> Result<(), Box<dyn Error>> {
    let Run { documents, steps } = serde_json::from_reader(stdin().lock())?;
    let documents = documents.iter().map(|value| Document::from_text(&value.to_string()));
    let mut documents = documents.collect::<Result<Vec<_>, _>>()?;
    for (number, (id, step)) in steps.into_iter().enumerate() {
        let document =
            documents.iter_mut().find(|document| document.record.id == id).ok_or("no such id")?;
        let character = document.record.content.character().ok_or("not a character")?;
        let command = command(step, character).ok_or("no such condition")?;
        let stamp = Stamp { id: number.to_string(), ids: IdSource::default(), at: 0 };
        // A refused step changes nothing, here as in the app.
        for record in perform(&[&document.record], &command, &stamp).unwrap_or_default() {
            document.record = record;
        }
    }
    print!("{}", export(&documents.iter().collect::<Vec<_>>())?);
    Ok(())
}
