//! Real dice, as their faces or their total are keyed in.

use super::{Answer, Source};
use crate::dice::{MAX_TOTAL, NumberError, parse_integer};
use crate::text::normalize_char;

/// A die with no more sides than this gets a key for each face.
const MAX_KEYS: i64 = 20;

/// What has been entered for one roll.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RealDice {
    pub text: String,
    /// The text is the sum of the dice, and not each face.
    pub as_total: bool,
}

impl RealDice {
    fn words(&self) -> Vec<String> {
        let text: String = self.text.chars().map(normalize_char).collect();
        text.split([' ', ',', '+']).filter(|word| !word.is_empty()).map(String::from).collect()
    }

    /// How many faces have been entered.
    pub fn count(&self) -> usize {
        self.words().len()
    }

    /// The answer that the text stands for.
    pub fn answer(&self) -> Result<Answer, NumberError> {
        if self.as_total {
            return parse_integer(&self.text, 0, MAX_TOTAL).map(Answer::Sum);
        }
        let faces: Result<_, _> =
            self.words().iter().map(|word| parse_integer(word, 0, MAX_TOTAL)).collect();
        Ok(Answer::Faces(faces?, Source::RealDice))
    }

    /// The sides of the die that is being entered, if a key can stand for each of its faces.
    pub fn keyed_die(&self, dice: &[i64]) -> Option<i64> {
        let unfinished = usize::from(self.text.ends_with(|c: char| c.is_ascii_digit()));
        let sides = *dice.get(self.count().saturating_sub(unfinished)).or(dice.last())?;
        (!self.as_total && sides <= MAX_KEYS).then_some(sides)
    }

    /// Adds what a key types. With every face in, another key corrects the last one.
    pub fn press(&mut self, typed: &str, dice: &[i64]) {
        if !self.as_total && self.count() >= dice.len() && self.text.ends_with(' ') {
            let kept = self.words().into_iter().take(dice.len().saturating_sub(1));
            self.text = kept.map(|word| word + " ").collect();
        }
        self.text.push_str(typed);
    }

    /// Takes back one key. A face that came from one key goes with one key.
    pub fn backspace(&mut self) {
        let whole_face = self.text.ends_with(' ');
        self.text.truncate(self.text.trim_end().len());
        self.text.pop();
        self.text
            .truncate(self.text.trim_end_matches(|c: char| whole_face && c.is_ascii_digit()).len());
    }
}
