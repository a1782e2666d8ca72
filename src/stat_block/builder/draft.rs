//! One block on its way to being a foe: what is asked, what is assumed, and what stays a note.

use std::collections::BTreeSet;

use crate::dice::{MAX_TYPED, check_range, parse_integer, signed};
use crate::form::MAX_LINE;
use crate::id::Labelled;
use crate::rules::combat::DamageType;
use crate::stat_block::facts::{Fact, Piece, Stat, Statement, Value};
use crate::stat_block::questions::{Expects, Interview};
use crate::text::join;

pub const KEPT: Option<&str> = Some("Otherwise it stays a note.");

/// A figure, and the statement that gave it.
pub type Given<'a> = (Value, &'a Statement);

pub struct Draft<'a> {
    pub block: &'a [Statement],
    pub interview: Interview<'a>,
    pub assumptions: Vec<String>,
    /// The figures that the block does not give, each with the value that it gets.
    pub defaults: Vec<String>,
    pub has_health: bool,
    /// How many of the foe there are, if that was written beside its name.
    pub count: Option<i64>,
    /// The places of the statements that are on the sheet. All the others become notes.
    used: BTreeSet<usize>,
}

impl<'a> Draft<'a> {
    pub fn new(block: &'a [Statement], interview: Interview<'a>) -> Self {
        Self {
            block,
            interview,
            assumptions: Vec::new(),
            defaults: Vec::new(),
            has_health: true,
            count: None,
            used: BTreeSet::new(),
        }
    }

    pub fn assume(&mut self, sentence: String) {
        if !self.assumptions.contains(&sentence) {
            self.assumptions.push(sentence);
        }
    }

    pub fn mark_used(&mut self, statement: &Statement) {
        self.used.insert(statement.place);
    }

    /// All that is not on the sheet, in the order in which it was written.
    pub fn notes(&self) -> String {
        let count = self.count.map(|count| format!("Number: {count}"));
        let mut lines: Vec<(&str, bool)> = count.iter().map(|line| (&**line, false)).collect();
        for statement in self.block {
            let is_kept = !self.used.contains(&statement.place);
            // One phrase can make several statements.
            if is_kept && lines.last() != Some(&(&statement.text, true)) {
                lines.push((&statement.text, statement.is_rule()));
            }
        }
        lines.iter().map(|(line, _)| *line).collect::<Vec<_>>().join("\n").trim().into()
    }

    pub fn ask_number(
        &mut self,
        prompt: String,
        min: i64,
        otherwise: Option<&'static str>,
    ) -> Option<i64> {
        let read = |typed: &str| parse_integer(typed, min, MAX_TYPED).map_err(|e| e.to_string());
        self.interview.ask(prompt, Expects::Number, otherwise, read)
    }

    /// The number if a sheet can hold it, and otherwise the answer to a question about it.
    pub fn in_range(&mut self, number: i64, min: i64, statement: &Statement) -> Option<i64> {
        check_range(number, min, MAX_TYPED).ok().or_else(|| {
            let prompt = format!("“{}” is not from {min} to 9,999: how much?", statement.text);
            self.ask_number(prompt, min, KEPT)
        })
    }

    /// One of several statements that should agree. If they do not, it asks which is right.
    pub fn agreed<T: Copy + PartialEq>(
        &mut self,
        subject: &str,
        all: &[(T, &'a Statement)],
        label: impl Fn(T, &Statement) -> String,
    ) -> Option<(T, &'a Statement)> {
        let mut given: Vec<(T, &Statement)> = Vec::new();
        for &(value, statement) in all {
            if given.iter().all(|(earlier, _)| *earlier != value) {
                given.push((value, statement));
            }
        }
        let options: Vec<_> =
            given.iter().map(|&(value, statement)| label(value, statement)).collect();
        let prompt = format!("{subject} is given more than once: which?");
        let picked = (given.len() > 1).then(|| self.interview.choice(prompt, &options, None));
        // The preview shows the first until there is an answer, and nothing is added without one.
        let picked = *given.get(picked.flatten().unwrap_or(0))?;
        let others = all.iter().filter(|(_, statement)| statement.place != picked.1.place);
        self.used.extend(others.map(|(_, statement)| statement.place));
        Some(picked)
    }

    pub fn gives(&self, stat: Stat) -> bool {
        self.block.iter().any(|statement| statement.stat() == Some(stat))
    }

    /// The figure that is called `name` here. The `stand_ins` are other games' words for it.
    pub fn given(&mut self, name: &str, own: Stat, stand_ins: &[Stat]) -> Option<Given<'a>> {
        let stat = [own].iter().chain(stand_ins).copied().find(|&stat| self.gives(stat))?;
        if stat != own {
            self.assume(format!("{} is read as {name}.", stat.label()));
        }
        let value = |statement: &'a Statement| match statement.fact {
            Fact::Figure(named, value) if named == stat => Some((value.number, statement)),
            _ => None,
        };
        let given: Vec<_> = self.block.iter().filter_map(value).collect();
        let (_, statement) = self.agreed(name, &given, |number, _| number.to_string())?;
        if let Fact::Figure(_, value) = statement.fact { Some((value, statement)) } else { None }
    }

    /// Takes a number from `min` up that this statement gives.
    pub fn take(&mut self, number: i64, min: i64, statement: &Statement) -> Option<i64> {
        self.in_range(number, min, statement).inspect(|_| self.mark_used(statement))
    }

    /// A plain figure from `min` up.
    pub fn figure(&mut self, name: &str, own: Stat, stand_ins: &[Stat], min: i64) -> Option<i64> {
        let (value, statement) = self.given(name, own, stand_ins)?;
        if value.is_in_feet {
            let prompt = format!("“{}” is in feet: how much is that in this game?", statement.text);
            return self.ask_number(prompt, min, KEPT).inspect(|_| self.mark_used(statement));
        }
        self.take(value.number, min, statement)
    }

    /// The foe's health, which has no default.
    pub fn health(&mut self, name: &str, own: Stat, stand_ins: &[Stat]) -> Option<i64> {
        let health = match self.given(name, own, stand_ins) {
            Some((Value { number, .. }, statement)) => {
                self.mark_used(statement);
                check_range(number, 1, MAX_TYPED).ok().or_else(|| {
                    let prompt = format!("“{}” is not from 1 to 9,999: how much?", statement.text);
                    self.ask_number(prompt, 1, None)
                })
            }
            None => self.ask_number(format!("{name} is not given: how much?"), 1, None),
        };
        self.has_health = health.is_some();
        health
    }

    /// The value that was read, or else the `usual` one, which the preview then lists.
    pub fn or_usual(&mut self, read: Option<i64>, name: &str, usual: i64) -> i64 {
        read.unwrap_or_else(|| {
            self.defaults.push(format!("{name} {usual}"));
            usual
        })
    }

    /// The same for a bonus.
    pub fn or_no_bonus(&mut self, read: Option<i64>, name: &str) -> i64 {
        read.unwrap_or_else(|| {
            self.defaults.push(format!("{name} {}", signed(0)));
            0
        })
    }

    /// The name and the number of a piece that is worn. `listed` has the number of a game's own.
    pub fn worn(
        &mut self,
        wanted: Piece,
        listed: impl Fn(&str) -> Option<i64>,
    ) -> Option<(String, i64)> {
        let of_piece = |statement: &'a Statement| match &statement.fact {
            Fact::Worn { piece, name, number } if *piece == wanted => {
                Some(((name.as_deref(), *number), statement))
            }
            _ => None,
        };
        let given: Vec<_> = self.block.iter().filter_map(of_piece).collect();
        let ((name, number), statement) =
            self.agreed(wanted.label(), &given, |_, statement| statement.text.clone())?;
        let name = capitalized(name.unwrap_or(wanted.label()))?;
        let number = match (number, listed(&name)) {
            (Some(number), _) => self.in_range(number, 0, statement)?,
            (None, Some(listed)) => {
                self.assume(format!("{name} has no number, so it gets the shop's: {listed}."));
                listed
            }
            (None, None) => {
                self.ask_number(format!("{name}: how much does it protect?"), 0, KEPT)?
            }
        };
        self.mark_used(statement);
        Some((name, number))
    }

    /// Says so if any of these types is new to the game.
    pub fn warn_of<'t>(
        &mut self,
        types: impl IntoIterator<Item = &'t DamageType>,
        known: &[DamageType],
    ) {
        let new = types.into_iter().filter(|one| !known.contains(one));
        let names = join(DamageType::distinct(new.cloned()), " and ");
        if !names.is_empty() {
            self.assume(format!("This game has no {names} damage, so it is kept as a new type."));
        }
    }
}

/// A name with a capital first, unless it is empty or too long for a sheet.
pub fn capitalized(name: &str) -> Option<String> {
    let mut letters = name.trim().chars();
    let name: String = letters.next()?.to_uppercase().chain(letters).collect();
    name.chars().nth(MAX_LINE).is_none().then_some(name)
}
