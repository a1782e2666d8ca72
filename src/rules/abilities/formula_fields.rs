//! Fields that take a formula, which can name the sheet's own numbers (C1).

use super::{Formula, Glossary};
use crate::dice::{self, MAX_TYPED};
use crate::form::{CommonField, Control, FieldInput, Form, FormError, replace};
use crate::id::FieldId;
use crate::rules::combat::DamageError;
use crate::text::{join, normalize_char};
use crate::util::require;

impl Form<'_> {
    /// A formula that rolls, and that must pass the `check`.
    fn rolled(
        &mut self,
        field: FieldId,
        formula: &mut Formula,
        glossary: &Glossary,
        check: fn(&Formula) -> Result<(), FormError>,
    ) -> bool {
        self.check_stored(field, || {
            require(formula.fits(glossary), FormError::NotAnOption).and(check(formula))
        });
        let read = |setting: &FieldInput| {
            let new = formula.retyped(setting.typed()?, &glossary.damage_types, glossary)?;
            check(&new).map(|()| new)
        };
        let control = |formula: &Formula| Control::Damage(formula.written(glossary));
        let new = self.field(field, formula, control, read);
        self.annotate(|field| {
            field.hint = Some(format!("Read as {}.", formula.evaluated(glossary).shown()));
        });
        replace(formula, new)
    }

    /// Damage, with its types.
    pub(crate) fn formula(
        &mut self,
        field: impl Into<FieldId>,
        formula: &mut Formula,
        glossary: &Glossary,
    ) -> bool {
        let edited = self.rolled(field.into(), formula, glossary, |_| Ok(()));
        self.explain_types(formula.dice(), &glossary.damage_types);
        edited
    }

    /// An amount that is rolled, and is not damage.
    pub(crate) fn untyped_formula(&mut self, formula: &mut Formula, glossary: &Glossary) {
        self.rolled(CommonField::Roll.into(), formula, glossary, |formula| {
            formula.dice().types().next().map_or(Ok(()), |word| Err(unknown(word.as_str())))
        });
    }

    /// A maximum or the like, which has no dice and may be left empty.
    pub(crate) fn amount_formula(
        &mut self,
        field: impl Into<FieldId>,
        formula: &mut Option<Formula>,
        glossary: &Glossary,
    ) -> bool {
        let field = field.into();
        self.check_stored(field, || {
            let is_sound = |formula: &Formula| formula.fits(glossary) && formula.is_an_amount();
            require(formula.as_ref().is_none_or(is_sound), FormError::NotAnOption)
        });
        let write = |formula: &Option<Formula>| {
            join(formula.iter().map(|formula| formula.written(glossary)), "")
        };
        let read = |setting: &FieldInput| read_amount(setting.typed()?, &write(formula), glossary);
        let new = self.field(field, formula, |formula| Control::Line(write(formula)), read);
        self.placeholder("None");
        self.annotate(|field| {
            field.hint = Some(match formula.as_ref().filter(|formula| !formula.adds.is_empty()) {
                Some(formula) => format!("Now {}.", formula.amount(glossary)),
                None => "A number, or a sum that names attributes or skills.".into(),
            });
        });
        replace(formula, new)
    }
}

fn unknown(word: &str) -> FormError {
    DamageError::UnknownName(word.into()).into()
}

/// Text that starts with a sign changes the `old` text, as it does in a field for a number.
fn read_amount(text: &str, old: &str, glossary: &Glossary) -> Result<Option<Formula>, FormError> {
    let text: String = text.chars().map(normalize_char).collect();
    let text = match text.trim() {
        "" => return Ok(None),
        change if change.starts_with(['+', '-']) => join([old, change], " "),
        whole => whole.into(),
    };
    let read = Formula::number(0).retyped(&text, &[], glossary)?;
    if let Some(word) = read.dice().types().next() {
        return Err(unknown(word.as_str()));
    }
    require(read.is_an_amount(), FormError::NoDice)?;
    let min = if read.adds.is_empty() { 0 } else { -MAX_TYPED };
    let flat = dice::check_range(read.dice().first_roll().flat(), min, MAX_TYPED)?;
    Ok(Some(Formula { adds: read.adds, ..Formula::number(flat) }))
}
