//! Reads rolls with words after them: `7 (2d6) slashing damage plus 1d4[fire].`

use super::notation::{MAX_CHARACTERS, NotationError, Parser, Token};
use super::roll::{Roll, Term};

/// A roll, and the words that follow it, with one space between them. There may be none.
pub type Worded = (Roll, String);

const JOINING_WORDS: [&str; 2] = ["and", "plus"];
const EMPTY_WORD: &str = "damage";
/// These belong to a die, so a type that began with one would be read back as notation.
const NOTATION_WORDS: [&str; 6] = ["d", "w", "kh", "kl", "dh", "dl"];

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.chars().flat_map(char::to_lowercase).eq(known.chars()))
}

/// Reads damage as players, stat blocks and other tools write it.
pub fn parse_written(text: &str) -> Result<Vec<Worded>, NotationError> {
    let mut parser = Parser::new(text, MAX_CHARACTERS)?;
    let (mut parts, mut roll) = (Vec::new(), Roll::default());
    let mut sign = Some(parser.sign().unwrap_or(1));
    while let Some(next) = sign {
        roll.0.extend(parser.term_or_average(next)?);
        let words = parser.damage_type()?;
        if !words.is_empty() {
            parts.push((std::mem::take(&mut roll), words));
        }
        sign = parser.joiner(text)?;
    }
    let stray = parser.finish();
    // A full stop may close the text, but not stand inside it.
    if !(parser.symbol('.') && parser.finish().is_ok()) {
        stray?;
    }
    if !roll.0.is_empty() {
        parts.push((roll, String::new()));
    }
    Ok(parts)
}

/// Reads damage as the app stores it, where every word is part of a type.
///
/// It may be longer than what was typed, since `d%` grows to `1d100`.
pub fn parse_stored(text: &str) -> Result<Vec<Worded>, NotationError> {
    let mut parser = Parser::new(text, 5 * MAX_CHARACTERS)?;
    let mut parts = Vec::new();
    loop {
        parts.push((parser.sum()?, parser.words(&[])?.join(" ")));
        if !matches!(parser.peek(), Token::Symbol('+' | '-')) {
            return parser.finish().map(|()| parts);
        }
    }
}

impl Parser {
    /// The words that come next, up to any of the `stops`.
    fn words(&mut self, stops: &[&str]) -> Result<Vec<String>, NotationError> {
        let mut words = Vec::new();
        while let Token::Word(word) = self.peek().clone() {
            if is_among(&word, stops) {
                break;
            }
            if words.is_empty() && is_among(&word, &NOTATION_WORDS) {
                return Err(self.stray());
            }
            words.push(word);
            self.skip();
        }
        Ok(words)
    }

    /// The type that follows a term, bare or in square brackets. Empty if there is none.
    fn damage_type(&mut self) -> Result<String, NotationError> {
        self.word(EMPTY_WORD);
        let bracketed = self.symbol('[');
        let mut words = self.words(&JOINING_WORDS)?;
        if bracketed && !self.symbol(']') {
            return Err(self.error("the type should end with ] here"));
        }
        self.word(EMPTY_WORD);
        words.retain(|word| !is_among(word, &[EMPTY_WORD]));
        Ok(words.join(" "))
    }

    /// One term, or the dice that a stat block puts in brackets after their average.
    fn term_or_average(&mut self, sign: i64) -> Result<Vec<(i64, Term)>, NotationError> {
        let term = self.term()?;
        let misplaced = self.stray();
        if sign < 0 || !matches!(term, Term::Number(_)) || !self.symbol('(') {
            return Ok(vec![(sign, term)]);
        }
        let roll = self.sum()?;
        if !self.symbol(')') {
            return Err(self.error("the dice should end with ) here"));
        }
        // With no dice in them, the brackets could only mean multiplication.
        if roll.dice().is_empty() { Err(misplaced) } else { Ok(roll.0) }
    }

    /// The sign of the next term, after `+`, `-`, a comma, `and` or `plus`.
    fn joiner(&mut self, text: &str) -> Result<Option<i64>, NotationError> {
        if *self.peek() == Token::Symbol(',') && is_inside_a_number(text, self.position()) {
            return Err(self.stray());
        }
        let comma = self.symbol(',');
        let worded = JOINING_WORDS.iter().any(|word| self.word(word));
        Ok(self.sign().or((comma || worded).then_some(1)))
    }
}

/// Whether the comma at this position is that of `1,000` or `2,5`, and not that of `2d6,1d4`.
fn is_inside_a_number(text: &str, position: usize) -> bool {
    let chars: Vec<char> = text.chars().collect();
    let (before, after) = (&chars[..position - 1], &chars[position..]);
    let digits = after.iter().take_while(|c| c.is_numeric()).count();
    let starts_dice = matches!(after[digits..], ['d' | 'D' | 'w' | 'W', '0'..='9' | '%', ..]);
    before.last().is_some_and(|c| c.is_numeric()) && digits > 0 && !starts_dice
}
