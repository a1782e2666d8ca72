//! Weights with two decimals, which add up exactly (C4).

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::dice::{self, MAX_TYPED};
use crate::form::{Control, FieldInput, Form, FormError, replace};
use crate::id::FieldId;
use crate::text::normalize_char;
use crate::util::require;

/// A weight, in hundredths of the game's unit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Weight(pub i64);

/// Why a text is not a weight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum WeightError {
    #[error("Write a weight like 2, 0.25 or 1/2.")]
    NotAWeight,
    #[error("A weight has two decimals at most.")]
    TooFine,
    #[error("A weight is from 0 to 9,999.")]
    OutOfRange,
}

impl Weight {
    /// So many whole units.
    pub const fn whole(units: i64) -> Self {
        Self(units * 100)
    }

    /// Its whole units, without any fraction.
    pub fn units(self) -> i64 {
        self.0 / 100
    }

    pub(super) fn checked(self) -> Result<Self, WeightError> {
        require((Self(0)..=Self::whole(MAX_TYPED)).contains(&self), WeightError::OutOfRange)?;
        Ok(self)
    }
}

fn number(digits: &str) -> Result<i64, WeightError> {
    let is_digits = digits.trim().bytes().all(|byte| byte.is_ascii_digit());
    require(is_digits, WeightError::NotAWeight)?;
    match dice::parse_integer(digits, 0, MAX_TYPED) {
        Err(dice::NumberError::Empty) => Ok(0),
        read => read.or(Err(WeightError::OutOfRange)),
    }
}

/// `1/2`, or `1 1/2`.
fn fraction(over: &str, under: &str) -> Result<Weight, WeightError> {
    let (units, over) = over.trim().rsplit_once(' ').unwrap_or(("", over));
    let (hundredths, under) = (number(over)? * 100, number(under)?);
    require(under > 0 && !over.is_empty(), WeightError::NotAWeight)?;
    require(hundredths % under == 0, WeightError::TooFine)?;
    Ok(Weight(Weight::whole(number(units)?).0 + hundredths / under))
}

fn decimal(text: &str) -> Result<Weight, WeightError> {
    let (units, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    require(text.contains(|c: char| c.is_ascii_digit()), WeightError::NotAWeight)?;
    let units = number(units)?;
    // 0.250 is a quarter, but 1,000 could be one or a thousand.
    let decimals = if units == 0 { decimals.trim_end_matches('0') } else { decimals };
    require(decimals.bytes().all(|byte| byte.is_ascii_digit()), WeightError::NotAWeight)?;
    require(decimals.len() <= 2, WeightError::TooFine)?;
    Ok(Weight(Weight::whole(units).0 + number(&format!("{decimals:0<2}"))?))
}

/// Empty text is no weight at all.
impl FromStr for Weight {
    type Err = WeightError;

    fn from_str(text: &str) -> Result<Self, WeightError> {
        let mut text: String = text.chars().map(normalize_char).collect();
        for (sign, spelt) in [("¼", " 1/4"), ("½", " 1/2"), ("¾", " 3/4"), ("⁄", "/")] {
            text = text.replace(sign, spelt);
        }
        let text = text.trim();
        require(!text.starts_with('-'), WeightError::OutOfRange)?;
        match text.split_once('/') {
            _ if text.is_empty() => Ok(Self(0)),
            Some((over, under)) => fraction(over, under)?.checked(),
            None => decimal(text)?.checked(),
        }
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let exact = format!("{}.{:02}", self.units(), self.0 % 100);
        f.write_str(exact.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl From<WeightError> for FormError {
    fn from(cause: WeightError) -> Self {
        Self::AgainstRule(cause.to_string())
    }
}

impl Form<'_> {
    /// A weight, with up to two decimals.
    pub(crate) fn weight(&mut self, field: FieldId, weight: &mut Weight) -> bool {
        self.check_stored(field, || Ok(weight.checked().map(drop)?));
        let read = |setting: &FieldInput| Ok(setting.typed()?.parse()?);
        let new = self.field(field, weight, |weight| Control::Line(weight.to_string()), read);
        self.hint("Of one. It can be a fraction, such as 0.25.");
        replace(weight, new)
    }
}
