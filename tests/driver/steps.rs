//! What the cases of both games share: playing a step, and feeding it its faces.

use mettle::form::{Edit, FieldInput, Section};
use mettle::games::{Action, ActionRefusal, Character, Events, Game};
use mettle::id::{EntryId, FieldId};
use mettle::rules::combat::{DamageType, Part};
use mettle::rules::rolls::{Answer, Source};

use crate::keys::{Failure, Keys};

/// How a game's vocabulary maps to the core.
pub struct Vocabulary {
    pub game: Game,
    pub sheet: fn(&mut Keys) -> Result<Character, Failure>,
    pub actions: fn(&str, &mut Keys, &Character) -> Result<Vec<Action>, Failure>,
    pub expect: fn(&mut Keys, &Character, &Events) -> Result<(), Failure>,
}

/// An id that no entry has, so that the core does the refusing.
pub const ABSENT: EntryId = EntryId(0);

pub fn set(section: Section, field: impl Into<FieldId>, value: i64) -> Action {
    Action::Edit(Edit::set(section, field, FieldInput::Typed(value.to_string())))
}

/// The parts of a hit. `dice` reads those of one part, in a game that counts them.
pub fn parts(
    step: &mut Keys,
    dice: fn(&mut Keys) -> Result<i64, Failure>,
) -> Result<Vec<Part>, Failure> {
    let part = |keys: &mut Keys| -> Result<Part, Failure> {
        let damage_type = DamageType::named(&keys.text("type")?.unwrap_or_default());
        Ok(Part { amount: keys.need("amount")?, dice: dice(keys)?, damage_type })
    };
    let Some(tables) = step.tables("parts")? else { return Ok(vec![part(step)?]) };
    let whole = |mut keys: Keys| part(&mut keys).and_then(|part| keys.finish().map(|()| part));
    tables.into_iter().map(whole).collect()
}

/// Answers every roll that falls due.
fn feed(
    mut character: Character,
    events: &mut Events,
    faces: &[i64],
) -> Result<Character, Failure> {
    let mut left = faces;
    while let Some(prompt) = character.prompt() {
        let (now, later) = left
            .split_at_checked(prompt.request.dice().len())
            .ok_or(format!("{} lacks a face", prompt.title))?;
        let (next, more) =
            character.apply(&[Action::Answer(Answer::Faces(now.into(), Source::RealDice))])?;
        events.list.extend(more.list);
        (character, left) = (next, later);
    }
    if left.is_empty() { Ok(character) } else { Err(format!("faces left over: {left:?}").into()) }
}

fn play(mut step: Keys, character: &mut Character, game: &Vocabulary) -> Result<(), Failure> {
    let verb: String = step.need("do")?;
    let actions = match verb.as_str() {
        "look" => Vec::new(),
        "start_turn" => vec![Action::StartTurn],
        verb => (game.actions)(verb, &mut step, character)?,
    };
    let faces: Vec<i64> = step.or("faces", Vec::new())?;
    let mut events = Events::default();
    match (step.or("refused", false)?, character.apply(&actions)) {
        (false, Ok((next, happened))) => {
            events = happened;
            *character = feed(next, &mut events, &faces)?;
        }
        (false, Err(refusal)) => return Err(format!("refused: {refusal}").into()),
        (true, Ok((next, _))) => {
            // A step can also be refused for a face that its die does not have.
            let fed = feed(next, &mut Events::default(), &faces);
            if !fed.is_err_and(|why| why.is::<ActionRefusal>()) {
                return Err("should be refused, but was accepted".into());
            }
        }
        (true, Err(_)) if faces.is_empty() => {}
        (true, Err(_)) => return Err(format!("faces left over: {faces:?}").into()),
    }
    character.validate()?;

    let mut expect = step.table("expect")?;
    let mut held: Vec<_> =
        character.glance().conditions.iter().map(|chip| chip.name.to_lowercase()).collect();
    held.sort();
    expect.expect("conditions", Some(held))?;
    (game.expect)(&mut expect, character, &events)?;
    expect.finish()?;
    step.finish()
}

pub fn run(mut case: Keys, game: &Vocabulary) -> Result<(), Failure> {
    let mut sheet = case.table("sheet")?;
    let mut character = (game.sheet)(&mut sheet)?;
    sheet.finish()?;
    character.validate()?;
    let steps = case.tables("steps")?.filter(|steps| !steps.is_empty()).ok_or("it has no steps")?;
    for (index, step) in steps.into_iter().enumerate() {
        play(step, &mut character, game).map_err(|why| format!("step {}: {why}", index + 1))?;
    }
    case.finish()
}
