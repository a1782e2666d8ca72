//! A field that picks from a list which many entries share.

use std::sync::Arc;

use super::kinds::replace;
use super::{Form, FormError};
use crate::id::FieldId;
use crate::list::Entry;
use crate::util::require;

/// Values to pick from, each with its label.
#[derive(Debug, Clone)]
pub struct Menu<T> {
    labels: Arc<[String]>,
    values: Arc<[T]>,
}

impl<T> Default for Menu<T> {
    fn default() -> Self {
        Self { labels: Arc::default(), values: Arc::default() }
    }
}

impl<T: Clone + PartialEq> Menu<T> {
    pub(crate) fn new(options: Vec<(String, T)>) -> Self {
        let (labels, values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        Self { labels: labels.into(), values: values.into() }
    }

    /// The ids of a list's entries, each under its title.
    pub(crate) fn of<E: Entry<Id = T>>(list: &[E]) -> Self {
        Self::new(list.iter().map(|entry| (entry.title().into(), entry.id())).collect())
    }

    fn index(&self, value: &T) -> Option<usize> {
        self.values.iter().position(|option| option == value)
    }

    /// The label of a value, or nothing if it is not on the menu.
    pub(crate) fn label(&self, value: &T) -> &str {
        self.index(value).map_or("", |index| &self.labels[index])
    }

    /// The first value that fits.
    pub(crate) fn find(&self, fits: impl Fn(&T) -> bool) -> Option<T> {
        self.values.iter().find(|value| fits(value)).cloned()
    }

    pub(crate) fn first(&self) -> Option<T> {
        self.values.first().cloned()
    }

    /// The same menu, with this value at its end unless it has that already.
    pub(crate) fn including(&self, label: String, value: &T) -> Self {
        if self.index(value).is_some() {
            return self.clone();
        }
        let options = self.labels.iter().cloned().zip(self.values.iter().cloned());
        Self::new(options.chain([(label, value.clone())]).collect())
    }
}

impl Form<'_> {
    /// One of a menu's values.
    pub(crate) fn menu<T: Clone + PartialEq>(
        &mut self,
        field: impl Into<FieldId>,
        value: &mut T,
        menu: &Menu<T>,
    ) -> bool {
        let (field, picked) = (field.into(), menu.index(value));
        self.check_stored(field, || require(picked.is_some(), FormError::NotAnOption));
        let index = self.pick(field, || menu.labels.clone(), || picked);
        replace(value, index.map(|index| menu.values[index].clone()))
    }
}
