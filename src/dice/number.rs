//! Whole numbers, as people type and read them.

use crate::text::normalize_char;

/// The furthest from 0 that a typed number can be.
pub const MAX_TYPED: i64 = 9_999;

/// Stored totals stop here, far from where arithmetic on them could overflow.
pub const MAX_TOTAL: i64 = 999_999_999;

/// Brings a number into the range that a stored total can have.
pub fn saturate(n: i64) -> i64 {
    n.clamp(0, MAX_TOTAL)
}

/// Why a text is not the number that is wanted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("Enter a number.")]
    Empty,
    #[error("Use a whole number, in digits only.")]
    NotWhole,
    #[error("It cannot be under {0}.")]
    Under(i64),
    #[error("It cannot be over {0}.")]
    Over(i64),
}

/// Refuses a number that is not from `min` to `max`.
pub fn check_range(n: i64, min: i64, max: i64) -> Result<i64, NumberError> {
    match n {
        n if n < min => Err(NumberError::Under(min)),
        n if n > max => Err(NumberError::Over(max)),
        n => Ok(n),
    }
}

/// Reads a whole number from `min` to `max`.
pub fn parse_integer(text: &str, min: i64, max: i64) -> Result<i64, NumberError> {
    let text: String = text.chars().map(normalize_char).collect();
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text).trim_start();
    if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
        return Err(NumberError::NotWhole);
    }
    let size = digits.parse().unwrap_or(i64::MAX);
    check_range(if text.starts_with('-') { -size } else { size }, min, max)
}

/// The text without the marks that set off thousands: `12,500`, `12.500`, `12 500`, `12'500`.
pub fn without_separators(text: &str) -> String {
    let chars: Vec<char> = text.chars().map(normalize_char).collect();
    let is_digit = |c: &&char| c.is_ascii_digit();
    let is_mark = |index: usize| {
        let before = || chars[..index].iter().rev().take_while(is_digit).collect::<String>();
        [',', '.', ' ', '\'', '’'].contains(&chars[index])
            && chars[index + 1..].iter().take_while(is_digit).count() == 3
            && matches!(before().len(), 1..=3)
            && before() != "0"
    };
    (0..chars.len()).filter(|&index| !is_mark(index)).map(|index| chars[index]).collect()
}

/// A bonus as it is read: `+3`, `−2`.
pub fn signed(n: i64) -> String {
    format!("{}{}", if n < 0 { '−' } else { '+' }, n.unsigned_abs())
}
