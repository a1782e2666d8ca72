//! One line as words, numbers, dice and marks, and a place in it.

use std::ops::Range;

use crate::dice::MAX_TOTAL;
use crate::text::normalize_char;

#[derive(Debug, Clone, PartialEq)]
pub enum Token {
    /// In lower case.
    Word(String),
    Number(i64),
    Dice,
    /// A number with a decimal point, which no figure is.
    Decimal,
    Mark(char),
}

/// A token, and the bytes of the line that it came from.
pub type Placed = (Token, Range<usize>);

fn count_digits(letters: &[char]) -> usize {
    letters.iter().take_while(|letter| letter.is_ascii_digit()).count()
}

/// The length of the `2d6` or `4d6kh3` that these letters start with.
fn dice_length(letters: &[char]) -> Option<usize> {
    let count = count_digits(letters);
    let sides = match &letters[count..] {
        ['d' | 'D', '%', ..] => 1,
        ['d' | 'D', rest @ ..] => Some(count_digits(rest)).filter(|&sides| sides > 0)?,
        _ => return None,
    };
    let length = count + 1 + sides;
    Some(match &letters[length..] {
        ['k' | 'd', 'h' | 'l', rest @ ..] => length + 2 + count_digits(rest),
        _ => length,
    })
}

fn number(letters: &[char]) -> (Token, usize) {
    let mut length = count_digits(letters);
    while matches!(&letters[length..], [',', rest @ ..] if count_digits(rest) == 3) {
        length += 4;
    }
    if let ['.', rest @ ..] = &letters[length..]
        && count_digits(rest) > 0
    {
        return (Token::Decimal, length + 1 + count_digits(rest));
    }
    let digits = letters[..length].iter().filter_map(|letter| letter.to_digit(10));
    (Token::Number(digits.fold(0, |n, digit| (n * 10 + i64::from(digit)).min(MAX_TOTAL))), length)
}

fn word(letters: &[char]) -> (Token, usize) {
    let mut length = 1;
    while letters.get(length).is_some_and(|next| next.is_alphabetic())
        || is_joint(&letters[length..])
    {
        length += 1;
    }
    (Token::Word(String::from_iter(&letters[..length]).to_lowercase()), length)
}

/// Whether these letters start with a hyphen or an apostrophe that is inside a word.
fn is_joint(letters: &[char]) -> bool {
    matches!(letters, ['-' | '\'', next, ..] if next.is_alphabetic())
}

pub fn tokens(text: &str) -> Vec<Placed> {
    let letters: Vec<char> = text.chars().map(normalize_char).collect();
    let starts: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let rest @ [first, ..] = &letters[at..] {
        let (token, length) = match dice_length(rest) {
            Some(length) => (Token::Dice, length),
            None if first.is_ascii_digit() => number(rest),
            None if first.is_alphabetic() => word(rest),
            None => (Token::Mark(*first), 1),
        };
        if token != Token::Mark(' ') {
            tokens.push((token, starts[at]..starts[at + length]));
        }
        at += length;
    }
    tokens
}

/// A place in a line. Each method that takes something moves on only if it is there.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    tokens: &'a [Placed],
    at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, tokens: &'a [Placed]) -> Self {
        Self { text, tokens, at: 0 }
    }

    pub fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.at).map(|(token, _)| token)
    }

    pub fn peek_word(&self) -> Option<&'a str> {
        if let Some(Token::Word(word)) = self.peek() { Some(word) } else { None }
    }

    pub fn is_done(&self) -> bool {
        self.peek().is_none()
    }

    pub fn skip(&mut self) {
        self.at = (self.at + 1).min(self.tokens.len());
    }

    /// Keeps the place that `read` reaches only if it finds something.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// What `read` would find, without moving.
    pub fn look<T>(mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        read(&mut self)
    }

    fn take_if(&mut self, fits: impl FnOnce(&Token) -> bool) -> bool {
        let is_there = self.peek().is_some_and(fits);
        self.at += usize::from(is_there);
        is_there
    }

    /// Takes one of these marks.
    pub fn mark(&mut self, marks: &str) -> bool {
        self.take_if(|token| matches!(token, Token::Mark(mark) if marks.contains(*mark)))
    }

    /// Takes the first of these phrases that is there.
    pub fn phrase(&mut self, phrases: &[&str]) -> bool {
        let Some(first) = self.peek_word() else { return false };
        phrases.iter().filter(|phrase| phrase.starts_with(first)).any(|phrase| {
            let take = |ahead: &mut Self, word| {
                ahead.take_if(|token| matches!(token, Token::Word(next) if next == word))
            };
            self.attempt(|ahead| phrase.split(' ').all(|word| take(ahead, word)).then_some(()))
                .is_some()
        })
    }

    /// Takes one of these phrases with a colon after it.
    pub fn label(&mut self, labels: &[&str]) -> bool {
        self.attempt(|ahead| (ahead.phrase(labels) && ahead.mark(":=")).then_some(())).is_some()
    }

    pub fn dice(&mut self) -> bool {
        self.take_if(|token| *token == Token::Dice)
    }

    pub fn number(&mut self) -> Option<i64> {
        let Some(&Token::Number(n)) = self.peek() else { return None };
        self.skip();
        Some(n)
    }

    /// A number with its sign. A dash that stands apart is punctuation, and not a minus.
    pub fn signed(&mut self) -> Option<i64> {
        self.attempt(|ahead| {
            if ahead.mark("+") {
                return ahead.number();
            }
            (ahead.mark("-") && ahead.touches_last()).then(|| ahead.number().map(|n| -n))?
        })
    }

    /// Whether no space comes before the next token.
    fn touches_last(&self) -> bool {
        let last = self.at.checked_sub(1).and_then(|last| self.tokens.get(last));
        last.zip(self.tokens.get(self.at)).is_some_and(|(last, next)| last.1.end == next.1.start)
    }

    /// Takes a dash that is not a minus.
    pub fn dash(&mut self) -> bool {
        self.look(Self::signed).is_none() && self.mark("-")
    }

    /// Takes a mark that divides one statement from the next.
    pub fn divider(&mut self) -> bool {
        self.mark(",;|./•·!?)") || self.dash()
    }

    /// Whether a statement can end here.
    pub fn is_at_break(&self) -> bool {
        self.is_done() || self.look(Self::divider)
    }

    /// The text from an earlier place to this one, as it was written.
    pub fn since(&self, earlier: Self) -> &'a str {
        match self.tokens.get(earlier.at..self.at) {
            Some(between @ [first, ..]) => {
                &self.text[first.1.start..between.last().unwrap_or(first).1.end]
            }
            _ => "",
        }
    }

    /// Takes all that is left, as it was written.
    pub fn rest(&mut self) -> &'a str {
        let start = *self;
        self.at = self.tokens.len();
        self.since(start)
    }

    /// Takes from one to `most` words, for as long as they fit.
    pub fn words(&mut self, most: usize, fits: impl Fn(Self) -> bool) -> Option<&'a str> {
        let start = *self;
        while self.at - start.at < most && self.peek_word().is_some() && fits(*self) {
            self.skip();
        }
        Some(self.since(start)).filter(|words| !words.is_empty())
    }

    /// Takes a short remark in brackets, and gives what is inside them.
    pub fn bracketed(&mut self) -> Option<&'a str> {
        const MOST_TOKENS: usize = 20;
        self.attempt(|ahead| {
            let inside = ahead.mark("(").then_some(*ahead)?;
            for _ in 0..MOST_TOKENS {
                let words = ahead.since(inside);
                if ahead.mark(")") {
                    return Some(words);
                }
                ahead.skip();
            }
            None
        })
    }
}
