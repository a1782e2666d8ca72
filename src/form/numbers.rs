//! Fields that hold a number. Each also takes a sum, such as `32-4`.

use std::cell::Cell;

use super::kinds::replace;
use super::{Control, FieldInput, Form, FormError};
use crate::dice::{MAX_TOTAL, MAX_TYPED, NumberError, Sum, check_range, without_separators};
use crate::id::FieldId;

/// The numbers that a field takes, and how it reads a sign.
#[derive(Clone, Copy)]
struct Range {
    min: i64,
    max: i64,
    /// The amount that `+5` and `-5` change. Without one, a sign is part of the value.
    current: Option<i64>,
    may_be_empty: bool,
    /// The furthest from 0 that a typed number can be.
    limit: i64,
}

impl Range {
    fn new(min: i64, max: i64, current: Option<i64>) -> Self {
        Self { min, max, current, may_be_empty: false, limit: MAX_TYPED }
    }

    fn or_empty(self) -> Self {
        Self { may_be_empty: true, ..self }
    }

    /// A count of coins, which can be far larger than any other number.
    fn of_coins(current: Option<i64>) -> Self {
        Self { limit: MAX_TOTAL, ..Self::new(0, MAX_TOTAL, current) }
    }

    /// `None` is a field that was emptied.
    fn read(self, text: &str) -> Result<Option<Sum>, FormError> {
        let text = &if self.limit > MAX_TYPED { without_separators(text) } else { text.into() };
        if self.may_be_empty && Sum::read(text, None, self.limit) == Err(NumberError::Empty) {
            return Ok(None);
        }
        let sum = Sum::read(text, self.current, self.limit)?;
        match check_range(sum.total(), self.min, self.max) {
            Ok(_) => Ok(Some(sum)),
            Err(cause) if sum.has_working() => Err(FormError::Sum { sum, cause }),
            Err(cause) => Err(cause.into()),
        }
    }
}

/// A number that starts at 1, such as a level, is never written with a sign. So a sign changes it.
fn is_never_signed(min: i64) -> bool {
    min >= 1
}

impl Form<'_> {
    fn numeric(&mut self, field: FieldId, n: &mut Option<i64>, range: Range) -> bool {
        let Range { min, max, .. } = range;
        self.check_stored(field, || {
            let stored = n.unwrap_or(min);
            let checked = check_range(stored, min, max);
            checked.map(drop).map_err(|cause| FormError::StoredNumber { stored, cause })
        });
        let typed_sum = Cell::new(None);
        let read = |setting: &FieldInput| {
            let sum = range.read(setting.typed()?)?;
            let total = sum.as_ref().map(Sum::total);
            typed_sum.set(sum.filter(Sum::has_working));
            Ok(total)
        };
        let control =
            |&value: &Option<i64>| Control::Number { value, min, max: max.min(range.limit) };
        let new = self.field(field, n, control, read);
        if let (Some(sum), Some(Ok(edited))) = (typed_sum.take(), &mut self.result) {
            edited.sum = Some(sum);
        }
        replace(n, new)
    }

    fn required(&mut self, field: FieldId, n: &mut i64, range: Range) -> bool {
        let mut value = Some(*n);
        self.numeric(field, &mut value, range) && replace(n, value)
    }

    /// A number from `min` to `max`.
    pub fn between(&mut self, field: impl Into<FieldId>, n: &mut i64, min: i64, max: i64) -> bool {
        let current = is_never_signed(min).then_some(*n);
        self.required(field.into(), n, Range::new(min, max, current))
    }

    /// A number from `min` up.
    pub fn number(&mut self, field: impl Into<FieldId>, n: &mut i64, min: i64) -> bool {
        self.between(field, n, min, MAX_TYPED)
    }

    /// A number that may be under 0.
    pub(crate) fn bonus(&mut self, field: impl Into<FieldId>, n: &mut i64) -> bool {
        self.number(field, n, -MAX_TYPED)
    }

    /// An amount that goes up and down in play, so that `+5` adds to it and `-5` takes from it.
    pub fn current(&mut self, field: impl Into<FieldId>, n: &mut i64, min: i64, max: i64) -> bool {
        self.required(field.into(), n, Range::new(min, max, Some(*n)))
    }

    /// A current amount that play can push past what can be typed.
    pub fn total(&mut self, field: impl Into<FieldId>, n: &mut i64) -> bool {
        self.current(field, n, 0, MAX_TOTAL)
    }

    /// A number that may be left empty. [`Self::blank`] says what that means.
    pub fn optional(&mut self, field: impl Into<FieldId>, n: &mut Option<i64>, min: i64) -> bool {
        let current = n.filter(|_| is_never_signed(min));
        self.numeric(field.into(), n, Range::new(min, MAX_TYPED, current).or_empty())
    }

    /// A number that may be left empty, to stand for the `usual` one.
    pub(crate) fn overriding(
        &mut self,
        field: impl Into<FieldId>,
        n: &mut Option<i64>,
        min: i64,
        usual: i64,
    ) -> bool {
        if is_never_signed(min) {
            return self.optional_current(field, n, min, Some(usual));
        }
        let edited = self.optional(field, n, min);
        self.stands_for(usual);
        edited
    }

    /// An amount that may be left empty, and that a sign changes from what it is, or usually is.
    pub(crate) fn optional_current(
        &mut self,
        field: impl Into<FieldId>,
        n: &mut Option<i64>,
        min: i64,
        usual: Option<i64>,
    ) -> bool {
        let range = Range::new(min, MAX_TYPED, n.or(usual)).or_empty();
        let edited = self.numeric(field.into(), n, range);
        if let Some(usual) = usual {
            self.stands_for(usual);
        }
        edited
    }

    /// The coins of one kind that are held.
    pub(crate) fn coins(&mut self, field: impl Into<FieldId>, n: &mut i64) -> bool {
        self.required(field.into(), n, Range::of_coins(Some(*n)))
    }

    /// A price, or another amount of money, which may be left empty.
    pub fn money(&mut self, field: impl Into<FieldId>, n: &mut Option<i64>) -> bool {
        self.numeric(field.into(), n, Range::of_coins(None).or_empty())
    }

    fn stands_for(&mut self, usual: i64) {
        self.annotate(|field| {
            field.usual = Some(usual);
            field.placeholder = Some(usual.to_string());
        });
    }
}
