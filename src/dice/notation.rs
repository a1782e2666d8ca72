//! Reads what players type: `2d6+3 slashing + 1d4 fire`.

use std::str::FromStr;

use super::number::{MAX_TYPED, plain};
use super::roll::{Dice, Keep, Roll, Term};

const MAX_DICE: i64 = 100;
const MAX_SIDES: i64 = 1_000;
const MAX_CHARACTERS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("At character {place}: {cause}.")]
pub struct NotationError {
    /// Counted from 1.
    pub place: usize,
    pub cause: &'static str,
}

#[derive(Debug, Clone, PartialEq)]
enum Token {
    Number(i64),
    Word(String),
    Symbol(char),
    End,
}

/// Tokens with their places, last first.
fn tokens(text: &str) -> Vec<(usize, Token)> {
    let chars: Vec<char> = text.chars().map(plain).collect();
    let run = |a: &char, b: &char| {
        (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_alphabetic() && b.is_alphabetic())
    };
    let (mut tokens, mut place) = (Vec::new(), 1);
    for chunk in chars.chunk_by(run) {
        let text: String = chunk.iter().collect();
        match chunk[0] {
            ' ' => {}
            '0'..='9' => tokens.push((place, Token::Number(text.parse().unwrap_or(i64::MAX)))),
            c if c.is_alphabetic() => tokens.push((place, Token::Word(text))),
            c => tokens.push((place, Token::Symbol(c))),
        }
        place += chunk.len();
    }
    tokens.push((place, Token::End));
    tokens.reverse();
    tokens
}

struct Parser {
    tokens: Vec<(usize, Token)>,
    dice: i64,
}

impl Parser {
    fn peek(&self) -> &Token {
        self.tokens.last().map_or(&Token::End, |(_, token)| token)
    }

    fn error(&self, cause: &'static str) -> NotationError {
        NotationError { place: self.tokens.last().map_or(1, |&(place, _)| place), cause }
    }

    fn symbol(&mut self, symbol: char) -> bool {
        self.tokens.pop_if(|(_, token)| *token == Token::Symbol(symbol)).is_some()
    }

    fn word(&mut self, word: &str) -> bool {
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

    fn sign(&mut self) -> Option<i64> {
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

    fn term(&mut self) -> Result<Term, NotationError> {
        let start = self.error("a number or dice should come here");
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
        Err(NotationError { cause, ..start })
    }

    /// Why the next token cannot follow a term.
    fn stray(&self) -> NotationError {
        self.error(match self.peek() {
            Token::Symbol('*' | '×' | '/') => "multiplying and dividing are not understood",
            Token::Symbol('(' | ')' | '[' | ']') => "brackets are not understood",
            Token::Symbol('!') => "exploding dice are not understood",
            Token::Symbol('.' | ',') => "only whole numbers are understood",
            _ => "+ or - should come here",
        })
    }

    fn parts(text: &str, typed: bool) -> Result<Vec<(Roll, String)>, NotationError> {
        let mut parser = Self { tokens: tokens(text), dice: 0 };
        let (mut parts, mut roll) = (Vec::new(), Roll::default());
        let mut sign = parser.sign().unwrap_or(1);
        loop {
            roll.0.push((sign, parser.term()?));
            if typed && let Token::Word(word) = parser.peek().clone() {
                if ["d", "w", "kh", "kl", "dh", "dl"].contains(&&*word.to_lowercase()) {
                    return Err(parser.stray());
                }
                parser.tokens.pop();
                parts.push((std::mem::take(&mut roll), word));
            }
            if *parser.peek() == Token::End {
                parts.extend((!roll.0.is_empty()).then_some((roll, String::new())));
                return Ok(parts);
            }
            sign = parser.sign().ok_or_else(|| parser.stray())?;
        }
    }
}

fn within(text: &str, limit: usize) -> Result<&str, NotationError> {
    match text.chars().nth(limit) {
        None => Ok(text),
        Some(_) => Err(NotationError { place: limit + 1, cause: "the roll is too long" }),
    }
}

/// Reads rolls, each with the word that follows it, if any.
///
/// Text that the app wrote is `stored`. It may be longer, since `d%` grows to `1d100`.
pub fn parse_typed(text: &str, stored: bool) -> Result<Vec<(Roll, String)>, NotationError> {
    Parser::parts(within(text, MAX_CHARACTERS * if stored { 5 } else { 1 })?, true)
}

impl FromStr for Roll {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut parts = Parser::parts(within(text, MAX_CHARACTERS)?, false)?;
        Ok(parts.pop().map(|(roll, _)| roll).unwrap_or_default())
    }
}
