//! A foe as a stat block.
//!
//! It is written as a person would write it and then read back. Whatever that loses is added as
//! details, so no name or figure, however odd, comes back as something else.

mod figures;
mod powers;

use super::differences::{make_same, sections_that_differ};
use super::{Answers, DETAIL, LINE_ENDS, NOTE, ReadFoe, read};
use crate::form::CommonField;
use crate::games::{Character, Game};
use crate::id::Labelled;

/// A foe as text.
#[derive(Debug, Clone, PartialEq)]
pub struct Written {
    pub text: String,
    /// The parts of its sheet that would not be read back, such as its portrait.
    pub left_out: Vec<&'static str>,
}

/// A line, or else a plainer one that keeps its entry's place in the list.
type Wordings = Vec<String>;

/// The foe that these lines make, if they make one with no question and no stray note.
fn read_cleanly(lines: &[String], game: Game) -> Option<Character> {
    let reading = read(&lines.join("\n"), game, &Answers::new()).ok()?;
    let [ReadFoe { character, questions, problem: None, .. }] = &reading.foes[..] else {
        return None;
    };
    let is_clean = reading.questions.is_empty()
        && questions.is_empty()
        && character.profile().notes.is_empty();
    is_clean.then(|| character.clone())
}

/// The first of each line's wordings that reads back cleanly after those before it.
fn sound_lines(foe: &Character, game: Game) -> Vec<String> {
    let (health, mut wordings) = figures::lines(foe);
    wordings.extend(powers::lines(foe));
    let is_one_line = |line: &String| !line.contains(LINE_ENDS);
    let names = [foe.name().to_owned(), format!("Name: {}", foe.name())].into_iter();
    let is_named = |name: &String| {
        read_cleanly(&[name.clone(), health.clone()], game)
            .is_some_and(|read| read.name() == foe.name())
    };
    let name = names.filter(is_one_line).find(is_named).unwrap_or("Foe".into());
    let mut lines = vec![name, health];
    let all =
        [lines.clone(), wordings.iter().filter_map(|one| one.first().cloned()).collect()].concat();
    if all.iter().all(is_one_line) && read_cleanly(&all, game).is_some() {
        return all;
    }
    for wording in wordings {
        let fits = |line: &String| {
            read_cleanly(&[&lines[..], std::slice::from_ref(line)].concat(), game).is_some()
        };
        let line = wording.into_iter().filter(is_one_line).find(fits);
        lines.extend(line);
    }
    lines
}

/// Writes a foe as it is in full health.
pub fn write(foe: &Character) -> Written {
    let (foe, game) = (foe.healed(), foe.game());
    let mut lines = sound_lines(&foe, game);
    let notes = &foe.profile().notes;
    if !notes.is_empty() {
        lines.extend(notes.split(LINE_ENDS).map(|line| format!("{NOTE} {line}").trim_end().into()));
    }
    let read_back = |lines: &[String]| {
        let reading = read(&lines.join("\n"), game, &Answers::new()).ok()?;
        Some(reading.foes.into_iter().next()?.character)
    };
    if let Some(mut copy) = read_back(&lines) {
        lines.extend(make_same(&mut copy, &foe).iter().map(|detail| format!("{DETAIL} {detail}")));
    }
    let copy = read_back(&lines).unwrap_or_else(|| game.quick_foe());
    let mut left_out: Vec<_> =
        sections_that_differ(&copy, &foe).iter().map(|one| one.label()).collect();
    left_out.extend(foe.profile().look.portrait.as_ref().map(|_| CommonField::Portrait.label()));
    Written { text: lines.join("\n"), left_out }
}
