//! From the statements of one block to a foe of one game.

mod death_clock;
mod deeds;
mod draft;
mod unbound_tales;

use self::draft::{Draft, capitalized};
use super::facts::{Deed, Fact, Statement, Value};
use super::questions::{Answers, Expects, Interview};
use super::{ReadFoe, blocks, details, game_of};
use crate::dice::MAX_TYPED;
use crate::form::{FormError, MAX_LINE};
use crate::games::{self, Character, Game};
use crate::id::SkillId;
use crate::list::{Entry, numbered};
use crate::rules::GameSheet;
use crate::rules::abilities::{Counter, Formula};
use crate::text::{join, pluralize};

/// What each game does for itself as a foe is built.
trait FoeSheet: GameSheet + Into<Character> {
    /// A foe with the block's attributes, health, armour, defences and skills.
    fn from_figures(draft: &mut Draft) -> Self;

    /// The skill that a deed rolls, which is added if the foe has none that comes to this `value`.
    fn skill_for(&mut self, deed: &Deed, value: Option<i64>, draft: &mut Draft) -> SkillId;

    /// The number that a deed or a skill rolls with, in this game's terms.
    fn roll_value(value: Value, statement: &Statement, draft: &mut Draft) -> Option<i64>;

    fn add_attack(&mut self, deed: &Deed, skill: SkillId, damage: Formula, draft: &mut Draft);

    fn add_condition(&mut self, name: &str);
}

/// Adds an entry to a list of a new sheet, and returns its id.
fn append<T: Entry>(list: &mut Vec<T>, entry: T) -> T::Id {
    *list = numbered(std::mem::take(list).into_iter().chain([entry]));
    list[list.len() - 1].id()
}

fn name(draft: &mut Draft) -> Option<String> {
    let fitting = |name: &str| {
        let name = name.trim_end_matches(['.', ':', ' ']);
        (!name.is_empty() && name.chars().nth(MAX_LINE).is_none()).then(|| name.to_owned())
    };
    if let Some((statement, is_in_place)) = blocks::name_of(draft.block)
        && let Some(name) =
            fitting(statement.counted.as_ref().map_or(&statement.text, |one| &one.name))
    {
        if !is_in_place {
            draft.assume(format!("“{name}” is read as its name."));
        }
        draft.count = statement.counted.as_ref().map(|one| one.count);
        draft.mark_used(statement);
        return Some(name);
    }
    let read =
        |typed: &str| fitting(typed).ok_or(FormError::TooLong { limit: MAX_LINE }.to_string());
    draft.interview.ask("It has no name: what is it called?".into(), Expects::Words, None, read)
}

fn counter(name: &str, value: i64, max: Option<i64>) -> Option<Counter> {
    let most = max.unwrap_or(MAX_TYPED);
    (most <= MAX_TYPED && (0..=most).contains(&value))
        .then(|| Some(Counter::new(&capitalized(name)?, value, max)))?
}

fn sheet<S: FoeSheet>(draft: &mut Draft) -> Character {
    let name = name(draft);
    let mut sheet = S::from_figures(draft);
    let block = draft.block;
    // An ability can be paid for from a counter that is written below it.
    for statement in block {
        let profile = sheet.profile_mut();
        match &statement.fact {
            Fact::Counter { name, value, max }
                if let Some(counter) = counter(name, *value, *max) =>
            {
                append(&mut profile.counters, counter);
            }
            Fact::Languages(words) if profile.languages.is_empty() && words.len() <= MAX_LINE => {
                profile.languages = words.as_str().into();
            }
            Fact::Condition(name) if let Some(name) = capitalized(name) => {
                sheet.add_condition(&name);
            }
            _ => continue,
        }
        draft.mark_used(statement);
    }
    for statement in block {
        if let Fact::Deed(deed) = &statement.fact
            && deeds::add(&mut sheet, deed, statement, draft).is_some()
        {
            draft.mark_used(statement);
        }
    }
    let profile = sheet.profile_mut();
    (profile.name, profile.in_bestiary) = (name.as_deref().unwrap_or("Unnamed").into(), true);
    sheet.into()
}

/// Whether the block is left out, as it may be if it has the other game's words.
fn is_left_out(game: Game, draft: &mut Draft) -> bool {
    game_of(draft.block).filter(|&other| other != game).is_some_and(|other| {
        let prompt = format!("It looks like a foe for {}: read it all the same?", other.name());
        let options = [format!("Read it for {}", game.name()), "Leave it out".into()];
        draft.interview.choice(prompt, &options, None) == Some(1)
    })
}

/// Sets each field that a detail names. The notes come first, since a detail can set those too.
fn with_details(character: Character, draft: &mut Draft) -> Character {
    let is_detail = |statement: &&Statement| matches!(statement.fact, Fact::Detail(_));
    let (block, mut unread) = (draft.block, Vec::new());
    block.iter().filter(is_detail).for_each(|statement| draft.mark_used(statement));
    let mut character = character.with_notes(&draft.notes()).healed();
    for statement in block {
        let Fact::Detail(detail) = &statement.fact else { continue };
        match details::apply(&character, detail) {
            Some(edited) => character = edited,
            None => unread.push(statement.text.clone()),
        }
    }
    let details = block.iter().filter(is_detail).count() - unread.len();
    if details > 0 {
        draft.assume(format!(
            "Its Detail lines make {} to its sheet.",
            pluralize(details as i64, "more change")
        ));
    }
    let notes = character.profile().notes.to_string();
    character.with_notes(&join([notes].into_iter().chain(unread), "\n"))
}

/// The foe of the block with this index.
pub fn build(block: &[Statement], index: usize, game: Game, answers: &Answers) -> ReadFoe {
    let title = blocks::name_of(block).map_or("", |(name, _)| &name.text);
    let mut draft = Draft::new(block, Interview::new(answers, format!("{index} {title}")));
    let is_left_out = is_left_out(game, &mut draft);
    let character = match game {
        Game::UnboundTales => sheet::<games::unbound_tales::Sheet>(&mut draft),
        Game::DeathClock => sheet::<games::death_clock::Sheet>(&mut draft),
    };
    let character = with_details(character, &mut draft);
    let Draft { interview, mut assumptions, defaults, has_health, .. } = draft;
    let mut questions = interview.questions;
    if is_left_out {
        questions.truncate(1);
    }
    if character.attacks().is_empty() {
        assumptions.push("It has no attack.".into());
    }
    if !defaults.is_empty() {
        assumptions.push(format!("Not given, so it gets {}.", defaults.join(", ")));
    }
    let problem = character.validate().err();
    let problem = problem.map(|cause| format!("{} cannot be added. {cause}", character.name()));
    ReadFoe { character, questions, assumptions, has_health, is_left_out, problem }
}
