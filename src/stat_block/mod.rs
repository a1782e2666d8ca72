//! Foes as text: reading a stat block as people write it, and writing one that reads back the same.
//!
//! `reader` finds the statements in a text, `blocks` divides them among the foes, and `builder`
//! makes each foe in one game. `docs/stat-blocks.md` says what is understood.

mod blocks;
mod builder;
mod details;
mod differences;
mod facts;
mod outline;
mod questions;
mod reader;
mod writer;

use std::cmp::Ordering;

use self::facts::{Fact, Statement};
use self::questions::Interview;
use crate::games::{Character, Game};
use crate::util::require;

pub use differences::is_same_foe;
pub use outline::Outline;
pub use questions::{Answers, Expects, Question};
pub use writer::{Written, write};

/// The longest text that is read.
pub const MAX_BYTES: usize = 100_000;
const MAX_FOES: usize = 50;
const MAX_RULES: usize = 1_000;

/// Whatever follows this at the start of a line is a note, letter for letter.
const NOTE: &str = "Note:";
/// This starts a line that sets one field of the sheet.
const DETAIL: &str = "Detail:";
const LINE_ENDS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// Why a text is not read at all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum StatBlockRefusal {
    #[error("Paste or type a stat block first.")]
    Empty,
    #[error("That is over 100 kB, which is more than Mettle reads. Paste a few foes at a time.")]
    TooLong,
    #[error("That is over 50 foes, or over 1,000 figures and attacks. Paste a few foes at a time.")]
    TooMuch,
}

/// One foe, and all that its reader should know before adding it.
#[derive(Debug, Clone, PartialEq)]
pub struct ReadFoe {
    /// As far as the block and the answers go. What was not understood is in its notes.
    pub character: Character,
    pub questions: Vec<Question>,
    /// Each default that was used, and each word that was taken for another.
    pub assumptions: Vec<String>,
    /// Whether the block, or an answer, has given its health.
    pub has_health: bool,
    /// The answer to a question was not to add it.
    pub is_left_out: bool,
    /// Why no sheet can hold it.
    pub problem: Option<String>,
}

/// What a text was read as.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    /// Those about where one foe ends and the next begins.
    pub questions: Vec<Question>,
    pub foes: Vec<ReadFoe>,
}

impl Reading {
    /// The foes that are not left out.
    pub fn wanted(&self) -> impl Iterator<Item = &ReadFoe> {
        self.foes.iter().filter(|foe| !foe.is_left_out)
    }

    /// The questions that must be answered before any foe is added.
    pub fn pending(&self) -> impl Iterator<Item = &Question> {
        let of_foes = self.wanted().flat_map(|foe| &foe.questions);
        self.questions.iter().chain(of_foes).filter(|question| question.is_pending())
    }

    /// The foes to add, or else a sentence on what stands in the way.
    pub fn finished(&self) -> Result<Vec<Character>, String> {
        if let Some(question) = self.pending().next() {
            return Err(format!("Answer this first. {}", question.prompt));
        }
        if let Some(problem) = self.wanted().find_map(|foe| foe.problem.clone()) {
            return Err(problem);
        }
        require(self.wanted().next().is_some(), "Every foe is left out.".to_owned())?;
        Ok(self.wanted().map(|foe| foe.character.clone()).collect())
    }
}

fn statements(text: &str) -> Result<Vec<Statement>, StatBlockRefusal> {
    require(text.len() <= MAX_BYTES, StatBlockRefusal::TooLong)?;
    let all = reader::statements(text);
    require(!all.is_empty(), StatBlockRefusal::Empty)?;
    let counted = all.iter().filter(|one| one.is_rule());
    require(counted.count() <= MAX_RULES, StatBlockRefusal::TooMuch)?;
    Ok(all)
}

/// Reads one or more stat blocks as foes of this game.
pub fn read(text: &str, game: Game, answers: &Answers) -> Result<Reading, StatBlockRefusal> {
    let all = statements(text)?;
    let mut interview = Interview::new(answers, String::new());
    let blocks = blocks::blocks(&all, &mut interview);
    require(blocks.len() <= MAX_FOES, StatBlockRefusal::TooMuch)?;
    let foes = blocks.into_iter().enumerate();
    let foes = foes.map(|(index, block)| builder::build(block, index, game, answers)).collect();
    Ok(Reading { questions: interview.questions, foes })
}

/// The game whose own words these statements use more, if either.
fn game_of(statements: &[Statement]) -> Option<Game> {
    let sign = |statement: &Statement| {
        let starts_with = |word: &str| statement.text.to_lowercase().starts_with(word);
        let is_death_clock = ["agl", "ar ", "ar:", "armor rating", "armour rating", "movement"];
        match statement.fact {
            Fact::Figure(..) | Fact::Worn { .. } if is_death_clock.into_iter().any(starts_with) => {
                Some(Game::DeathClock)
            }
            _ => statement.stat()?.game(),
        }
    };
    let count = |game| statements.iter().filter(|one| sign(one) == Some(game)).count();
    match count(Game::UnboundTales).cmp(&count(Game::DeathClock)) {
        Ordering::Greater => Some(Game::UnboundTales),
        Ordering::Less => Some(Game::DeathClock),
        Ordering::Equal => None,
    }
}

/// A text that is a stat block.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recognised {
    /// `None` if its words do not say.
    pub game: Option<Game>,
}

/// Whether a text that could be anything is a stat block: it gives health, or two other rules.
pub fn recognise(text: &str) -> Option<Recognised> {
    let all = statements(text).ok()?;
    let has_health = all.iter().filter_map(Statement::stat).any(facts::Stat::is_health);
    let rules = all.iter().filter(|one| one.is_rule()).count();
    (has_health || rules >= 2).then(|| Recognised { game: game_of(&all) })
}
