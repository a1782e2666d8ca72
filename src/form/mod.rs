//! One description of a section serves three ends: drawing it, editing it and checking a file.

mod field;
mod kinds;
mod lists;
mod menu;
mod numbers;
mod outcome;
mod picture;
mod section;

use crate::id::{FieldId, IdSource};

pub use field::{Control, Edit, Field, FieldInput, Key, Overflow, Page, Row};
pub(crate) use field::{MAX_LINE, MAX_NOTES};
pub(crate) use kinds::replace;
pub use menu::Menu;
pub use outcome::{EditKind, Edited, FormError};
pub use picture::MAX_PORTRAIT;
pub(crate) use picture::check_picture;
pub use section::{CommonField, Section};

#[derive(Clone, Copy)]
enum Mode<'a> {
    Read,
    Check,
    Apply(&'a Edit),
}

/// A visitor over the fields of one section: it draws them, applies one edit, or validates them.
///
/// Each method that takes a [`FieldId`] describes one field, and says whether an edit just set it.
pub struct Form<'a> {
    pub section: Section,
    /// For any entry that the edit adds.
    pub(crate) ids: IdSource,
    mode: Mode<'a>,
    page: Page,
    /// The entry that is being described, if any is.
    row: Option<Row>,
    /// What the edit did, or what is wrong.
    result: Option<Result<Edited, FormError>>,
    /// The list's presets are described in place of its entries.
    shows_presets: bool,
    /// Which repetition of a group of fields is being described.
    repetition: usize,
}

impl<'a> Form<'a> {
    fn new(section: Section, mode: Mode<'a>) -> Self {
        Self {
            section,
            ids: IdSource::default(),
            mode,
            page: Page::default(),
            row: None,
            result: None,
            shows_presets: false,
            repetition: 0,
        }
    }

    fn pass(section: Section, mode: Mode<'a>, describe: impl FnOnce(&mut Form)) -> Self {
        let mut form = Self::new(section, mode);
        describe(&mut form);
        form
    }

    /// What can be added to the section's list, each as it would be once added.
    pub fn presets(section: Section, describe: impl FnOnce(&mut Form)) -> Vec<Row> {
        let mut form = Self { shows_presets: true, ..Self::new(section, Mode::Read) };
        describe(&mut form);
        form.page.rows
    }

    /// The section as it stands, to be drawn.
    pub fn read(section: Section, describe: impl FnOnce(&mut Form)) -> Page {
        Self::pass(section, Mode::Read, describe).page
    }

    /// Makes the edit, and says what it did.
    pub fn apply(
        edit: &'a Edit,
        ids: &mut IdSource,
        describe: impl FnOnce(&mut Form),
    ) -> Result<Edited, FormError> {
        let mut form = Self { ids: *ids, ..Self::new(edit.section(), Mode::Apply(edit)) };
        describe(&mut form);
        *ids = form.ids;
        form.result.unwrap_or(Err(FormError::Gone))
    }

    /// Finds the first value in the section that no edit could have made.
    pub fn check(section: Section, describe: impl FnOnce(&mut Form)) -> Result<(), FormError> {
        Self::pass(section, Mode::Check, describe).result.transpose().map(drop)
    }

    /// Whether this pass makes an edit, and does not only draw or check.
    pub(crate) fn is_applying(&self) -> bool {
        matches!(self.mode, Mode::Apply(_))
    }

    /// Refuses the edit being made, or the file being checked, for the value of this field.
    pub fn fail(&mut self, field: impl Into<FieldId>, cause: impl Into<FormError>) {
        self.fail_at(field.into().label(), cause.into());
    }

    fn fail_at(&mut self, label: &'static str, cause: FormError) {
        if matches!(self.result, Some(Err(_))) {
            return;
        }
        self.result = Some(Err(match self.mode {
            // Whoever reads about a file has no field in front of them.
            Mode::Check => FormError::At { entry: self.row_title(), label, cause: cause.into() },
            Mode::Read | Mode::Apply(_) => cause,
        }));
    }

    fn row_title(&self) -> Option<String> {
        self.row.as_ref().map(|row| row.title.clone()).filter(|title| !title.is_empty())
    }

    fn fields(&mut self) -> &mut Vec<Field> {
        self.row.as_mut().map_or(&mut self.page.fields, |row| &mut row.fields)
    }

    /// Changes the field that was last described. Only a form that is being drawn keeps its fields.
    pub(crate) fn annotate(&mut self, change: impl FnOnce(&mut Field)) {
        if let Some(field) = self.fields().last_mut() {
            change(field);
        }
    }

    /// Describes a group of fields that one entry can have several times over, so that each has a key.
    pub(crate) fn repeated(&mut self, repetition: usize, describe: impl FnOnce(&mut Self)) {
        self.repetition = repetition;
        describe(self);
        self.repetition = 0;
    }

    /// Describes a field that holds a `value`, and returns its new value if an edit gives it one.
    pub(crate) fn field<T>(
        &mut self,
        field: FieldId,
        value: &T,
        control: impl Fn(&T) -> Control,
        read: impl Fn(&FieldInput) -> Result<T, FormError>,
    ) -> Option<T> {
        let field = field.repeated(self.repetition);
        let key = Key { section: self.section, entry: self.row.as_ref().map(|row| row.id), field };
        let input = match self.mode {
            Mode::Read => {
                let control = control(value);
                self.fields().push(Field {
                    key,
                    control,
                    placeholder: None,
                    usual: None,
                    hint: None,
                    warning: None,
                });
                return None;
            }
            Mode::Apply(Edit::Set(edited, input)) if *edited == key => input,
            Mode::Check | Mode::Apply(_) => return None,
        };
        match read(input) {
            Ok(new) => {
                self.report(EditKind::Set { field, old: control(value), new: control(&new) });
                Some(new)
            }
            Err(cause) => {
                self.fail(field, cause);
                None
            }
        }
    }

    fn report(&mut self, kind: EditKind) {
        let entry = self.row_title();
        self.result = Some(Ok(Edited {
            entry,
            kind,
            sum: None,
            consequences: Vec::new(),
            cleared: Vec::new(),
        }));
    }

    /// Runs a check only when validating a file. Typed input is checked as it is parsed.
    pub(crate) fn check_stored(
        &mut self,
        field: FieldId,
        check: impl Fn() -> Result<(), FormError>,
    ) {
        if matches!(self.mode, Mode::Check)
            && let Err(cause) = check()
        {
            self.fail(field, cause);
        }
    }

    /// Adds something that followed from the edit to its line for the log.
    pub(crate) fn add_consequence(&mut self, consequence: String) {
        if let Some(Ok(edited)) = &mut self.result {
            edited.consequences.push(consequence);
        }
    }

    /// Explains the last field.
    pub fn hint(&mut self, hint: &str) {
        self.annotate(|field| field.hint = Some(hint.into()));
    }

    /// Says what the last field shows while it is empty.
    pub fn placeholder(&mut self, placeholder: &str) {
        self.annotate(|field| field.placeholder = Some(placeholder.into()));
    }
}

impl FieldInput {
    /// The text, for a field that is typed in.
    pub(crate) fn typed(&self) -> Result<&str, FormError> {
        match self {
            Self::Typed(text) => Ok(text),
            Self::Switch(_) | Self::Pick(_) => Err(FormError::WrongKind),
        }
    }
}
