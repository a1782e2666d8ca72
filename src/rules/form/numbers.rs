//! Fields that hold a number. Each also takes a sum, such as `32-4`.

use super::Form;
use crate::dice::{MAX_TYPED, NumberError, Sum, within};
use crate::rules::{Control, MAX_TOTAL, Refusal, join};

/// The numbers that a field takes, and how it reads a sign.
#[derive(Clone, Copy)]
struct Range {
    min: i64,
    max: i64,
    /// The amount that `+5` and `-5` change. Without one, a sign is part of the value.
    current: Option<i64>,
}

impl Range {
    fn read(self, text: &str) -> Result<Sum, Refusal> {
        let sum = Sum::read(text, self.current)?;
        match within(sum.total(), self.min, self.max) {
            Ok(_) => Ok(sum),
            Err(error) if sum.has_working() => Err(Refusal(format!("{sum}. {error}"))),
            Err(error) => Err(error.into()),
        }
    }
}

/// A number that starts at 1, such as a level, is never written with a sign. So a sign changes it.
fn is_never_signed(min: i64) -> bool {
    min >= 1
}

impl Form<'_> {
    /// `None` is an empty field, which is refused unless it is `optional`.
    fn numeric(
        &mut self,
        label: &'static str,
        n: &mut Option<i64>,
        range: Range,
        optional: bool,
    ) -> bool {
        let (old, Range { min, max, .. }) = (*n, range);
        self.checking(label, &|| {
            let n = old.unwrap_or(min);
            within(n, min, max).map(drop).map_err(|error| Refusal(format!("{n}. {error}")))
        });
        let control = Control::Number { min, max: max.min(MAX_TYPED) };
        let mut typed = None;
        let edited = self.field(label, control, &join(old, ""), &mut |text| {
            let cleared = optional && Sum::read(text, None) == Err(NumberError::Empty);
            typed = if cleared { None } else { Some(range.read(text)?) };
            *n = typed.as_ref().map(Sum::total);
            Ok(join(*n, ""))
        });
        if let (Some(sum), Some(Ok(edit))) = (typed.filter(Sum::has_working), &mut self.result) {
            edit.working = sum.to_string();
        }
        edited
    }

    fn required(&mut self, label: &'static str, n: &mut i64, range: Range) -> bool {
        let mut value = Some(*n);
        let edited = self.numeric(label, &mut value, range, false);
        *n = value.unwrap_or(*n);
        edited
    }

    pub fn between(&mut self, label: &'static str, n: &mut i64, min: i64, max: i64) -> bool {
        let current = Some(*n).filter(|_| is_never_signed(min));
        self.required(label, n, Range { min, max, current })
    }

    pub fn number(&mut self, label: &'static str, n: &mut i64, min: i64) -> bool {
        self.between(label, n, min, MAX_TYPED)
    }

    pub(crate) fn bonus(&mut self, label: &'static str, n: &mut i64) -> bool {
        self.number(label, n, -MAX_TYPED)
    }

    /// An amount that goes up and down in play, so that `+5` adds to it and `-5` takes from it.
    pub fn current(&mut self, label: &'static str, n: &mut i64, min: i64, max: i64) -> bool {
        let current = Some(*n);
        self.required(label, n, Range { min, max, current })
    }

    /// A current amount that play can push past what can be typed.
    pub fn total(&mut self, label: &'static str, n: &mut i64) -> bool {
        self.current(label, n, 0, MAX_TOTAL)
    }

    /// A number that may be left empty. `blank` says what that stands for.
    pub fn optional(
        &mut self,
        label: &'static str,
        n: &mut Option<i64>,
        min: i64,
        blank: &str,
    ) -> bool {
        if is_never_signed(min) {
            return self.optional_current(label, n, min, blank);
        }
        let edited = self.numeric(label, n, Range { min, max: MAX_TYPED, current: None }, true);
        self.blank(blank);
        edited
    }

    /// An amount that may be left empty, and that a sign changes from what it is now.
    pub(crate) fn optional_current(
        &mut self,
        label: &'static str,
        n: &mut Option<i64>,
        min: i64,
        blank: &str,
    ) -> bool {
        let current = n.or(blank.parse().ok());
        let edited = self.numeric(label, n, Range { min, max: MAX_TYPED, current }, true);
        self.blank(blank);
        edited
    }
}
