//! Ids for the things that each game lists for itself, such as its fields and its answers.
//!
//! A game writes each list as an enum. Shared code carries a variant without knowing its enum,
//! and the game gets the variant back to match on. The label is only ever displayed.

use std::any::TypeId;
use std::fmt;

use strum::VariantArray;

use crate::text::same_name;

/// An enum whose variants each have a label for the screen.
pub trait Labelled: VariantArray + Copy + PartialEq + Into<&'static str> + 'static {
    /// The words that the screen shows for this variant.
    fn label(self) -> &'static str {
        self.into()
    }

    /// The variant that a player means by this name, whatever its case.
    fn named(name: &str) -> Option<Self> {
        let mut variants = Self::VARIANTS.iter().copied();
        // Formulas store the label itself, which is far quicker to compare.
        let exact = variants.clone().find(|variant| variant.label() == name);
        exact.or_else(|| variants.find(|variant| same_name(variant.label(), name)))
    }
}

impl<T: VariantArray + Copy + PartialEq + Into<&'static str> + 'static> Labelled for T {}

/// One variant of some enum.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tag {
    of_enum: TypeId,
    index: usize,
    label: &'static str,
    /// Tells apart the copies of a field that one entry has several of.
    repetition: usize,
}

impl fmt::Debug for Tag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.label)
    }
}

/// Defines ids that each hold a variant of any enum that [`variants_are`] has allowed.
macro_rules! tags {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name(Tag);

        impl $name {
            /// The id of this variant. Most code says `variant.into()`.
            pub fn of<T: Labelled + Into<Self>>(variant: T) -> Self {
                let index = T::VARIANTS.iter().take_while(|other| **other != variant).count();
                Self(Tag { of_enum: TypeId::of::<T>(), index, label: variant.label(), repetition: 0 })
            }

            /// The variant again, if it is one of `T`'s.
            pub fn variant<T: Labelled + Into<Self>>(self) -> Option<T> {
                let is_of_enum = self.0.of_enum == TypeId::of::<T>();
                T::VARIANTS.get(self.0.index).copied().filter(|_| is_of_enum)
            }

            /// The words that the screen shows for it.
            pub fn label(self) -> &'static str {
                self.0.label
            }
        }
    )*};
}

tags! {
    /// Names a field of a form.
    FieldId,
    /// Names a section that only one game has.
    SectionId,
    /// Names an answer that needs no dice.
    ChoiceId,
    /// Names one of a game's attributes.
    AttributeId,
    /// Names a figure that is not rolled, such as a speed.
    StatId,
    /// Names a game's own use for an amount on the pad.
    PurposeId,
}

impl FieldId {
    /// The same field, in this repetition of its group. The first is number 0, and is the field itself.
    pub(crate) fn repeated(self, repetition: usize) -> Self {
        Self(Tag { repetition, ..self.0 })
    }
}

/// Lets an enum's variants serve as ids of one kind: `variants_are!(Field => FieldId)`.
macro_rules! variants_are {
    ($enum:ty => $id:ty) => {
        impl From<$enum> for $id {
            fn from(variant: $enum) -> Self {
                Self::of(variant)
            }
        }
    };
}
pub(crate) use variants_are;
