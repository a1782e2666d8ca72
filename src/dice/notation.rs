//! Reads dice notation: `2d6+3`, `4d6kh3`.

use std::str::FromStr;

use super::number::MAX_TYPED;
use super::roll::{Dice, Keep, Roll, Term};
use crate::text::normalize_char;

const MAX_DICE: i64 = 100;
const MAX_SIDES: i64 = 1_000;
pub(super) const MAX_CHARACTERS: usize = 200;
/// The cause that is given where a term is missing.
pub(crate) const NEEDS_TERM: &str = "a number or dice should come here";

/// Why a text is not a roll, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("At character {position}{}: {cause}.", quoted(found.as_deref()))]
pub struct NotationError {
    /// Counted from 1.
    pub position: usize,
    /// The piece of text that was not understood, if the error lies in one.
    pub found: Option<String>,
    pub cause: &'static str,
}

fn quoted(found: Option<&str>) -> String {
    found.map(|found| format!(", “{found}”")).unwrap_or_default()
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Token {
    Number(i64),
    Word(String),
    Symbol(char),
    End,
}

/// Tokens with their positions, last first.
fn tokens(text: &str) -> Vec<(usize, Token)> {
    let chars: Vec<char> = text.chars().map(normalize_char).collect();
    let run = |a: &char, b: &char| {
        (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_alphabetic() && b.is_alphabetic())
    };
    let (mut tokens, mut position) = (Vec::new(), 1);
    for chunk in chars.chunk_by(run) {
        let text: String = chunk.iter().collect();
        match chunk[0] {
            ' ' => {}
            '0'..='9' => tokens.push((position, Token::Number(text.parse().unwrap_or(i64::MAX)))),
            c if c.is_alphabetic() => tokens.push((position, Token::Word(text))),
            c => tokens.push((position, Token::Symbol(c))),
        }
        position += chunk.len();
    }
    tokens.push((position, Token::End));
    tokens.reverse();
    tokens
}

pub(super) struct Parser {
    tokens: Vec<(usize, Token)>,
    dice: i64,
}

impl Parser {
    /// Refuses a text of more than `limit` characters.
    pub fn new(text: &str, limit: usize) -> Result<Self, NotationError> {
        if text.chars().nth(limit).is_some() {
            let cause = "the roll is too long";
            return Err(NotationError { position: limit + 1, found: None, cause });
        }
        Ok(Self { tokens: tokens(text), dice: 0 })
    }

    pub fn peek(&self) -> &Token {
        self.tokens.last().map_or(&Token::End, |(_, token)| token)
    }

    /// Where the next token starts.
    pub fn position(&self) -> usize {
        self.tokens.last().map_or(1, |&(position, _)| position)
    }

    pub fn skip(&mut self) {
        self.tokens.pop_if(|(_, token)| *token != Token::End);
    }

    /// Blames the next token.
    pub fn error(&self, cause: &'static str) -> NotationError {
        let found = match self.peek() {
            Token::Number(n) => (*n <= MAX_TYPED).then(|| n.to_string()),
            Token::Word(word) => Some(word.clone()),
            Token::Symbol(symbol) => Some(symbol.to_string()),
            Token::End => None,
        };
        NotationError { position: self.position(), found, cause }
    }

    /// Takes the next token if it is this symbol.
    pub fn symbol(&mut self, symbol: char) -> bool {
        self.tokens.pop_if(|(_, token)| *token == Token::Symbol(symbol)).is_some()
    }

    /// Takes the next token if it is this word.
    pub fn word(&mut self, word: &str) -> bool {
        let is = |token: &Token| matches!(token, Token::Word(w) if w.eq_ignore_ascii_case(word));
        self.tokens.pop_if(|(_, token)| is(token)).is_some()
    }

    fn number(&mut self) -> Result<Option<i64>, NotationError> {
        let Token::Number(n) = *self.peek() else { return Ok(None) };
        if n > MAX_TYPED {
            return Err(self.error("a number cannot be over 9,999"));
        }
        self.tokens.pop();
        Ok(Some(n))
    }

    pub fn sign(&mut self) -> Option<i64> {
        let plus = self.symbol('+');
        if self.symbol('-') { Some(-1) } else { plus.then_some(1) }
    }

    fn keep(&mut self) -> Result<Keep, NotationError> {
        let kinds = [Keep::Highest, Keep::Lowest, Keep::DropHighest, Keep::DropLowest];
        for (word, keep) in ["kh", "kl", "dh", "dl"].into_iter().zip(kinds) {
            if self.word(word) {
                return Ok(keep(self.number()?.unwrap_or(1)));
            }
        }
        Ok(Keep::All)
    }

    pub fn term(&mut self) -> Result<Term, NotationError> {
        let start = self.error(NEEDS_TERM);
        let number = self.number()?;
        if !self.word("d") && !self.word("w") {
            return number.map(Term::Number).ok_or(start);
        }
        let sides = if self.symbol('%') { Some(100) } else { self.number()? };
        let sides = sides.ok_or_else(|| self.error("the die needs a number of sides"))?;
        let dice = Dice { count: number.unwrap_or(1), sides, keep: self.keep()? };
        self.dice += dice.count;
        let cause = match dice.keep {
            _ if dice.count == 0 => "roll at least one die",
            _ if self.dice > MAX_DICE => "a roll cannot have over 100 dice",
            _ if !(1..=MAX_SIDES).contains(&sides) => "a die has from 1 to 1,000 sides",
            Keep::DropHighest(0) | Keep::DropLowest(0) => "drop at least one die",
            _ if dice.kept() < 1 => "at least one die must be left",
            _ if dice.kept() > dice.count => "that keeps more dice than it rolls",
            _ => return Ok(Term::Dice(dice)),
        };
        Err(NotationError { position: start.position, found: None, cause })
    }

    /// Why the next token cannot follow a term.
    pub fn stray(&self) -> NotationError {
        self.error(match self.peek() {
            Token::Symbol('*' | '×' | '/') => "multiplying and dividing are not understood",
            Token::Symbol('(' | ')' | '[' | ']') => "brackets are not understood here",
            Token::Symbol('!') => "exploding dice are not understood",
            Token::Symbol('.' | ',') => "only whole numbers are understood",
            Token::Number(_) => "use whole numbers, with + or - between them",
            _ => "+ or - should come here",
        })
    }

    /// Terms joined by `+` and `-`, for as long as they last.
    pub fn sum(&mut self) -> Result<Roll, NotationError> {
        let mut roll = Roll::default();
        let mut sign = Some(self.sign().unwrap_or(1));
        while let Some(next) = sign {
            roll.0.push((next, self.term()?));
            sign = self.sign();
        }
        Ok(roll)
    }

    /// Refuses whatever is left over.
    pub fn finish(&self) -> Result<(), NotationError> {
        if *self.peek() == Token::End { Ok(()) } else { Err(self.stray()) }
    }
}

impl FromStr for Roll {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut parser = Parser::new(text, MAX_CHARACTERS)?;
        let roll = parser.sum()?;
        parser.finish()?;
        Ok(roll)
    }
}
