//! The insides of lists, structs, maps and enums.

use serde::de::{self, DeserializeSeed, Deserializer, Visitor};
use serde_json::{Map, Value};

use super::key::Key;
use super::{Fault, Misread, Reader, must_be};

/// The items of a list.
pub(super) struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'a> Items<'a> {
    pub fn new(items: &'a [Value]) -> Self {
        Self(items.iter().enumerate())
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Misread;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misread> {
        let Some((place, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Reader(item)).map(Some).map_err(|misread| misread.inside(&place))
    }
}

/// A struct's fields, in the order in which it declares them.
pub(super) struct InOrder<'a> {
    object: &'a Map<String, Value>,
    names: std::slice::Iter<'static, &'static str>,
    /// The field that was last asked for.
    last: &'static str,
}

impl<'a> InOrder<'a> {
    pub fn new(object: &'a Map<String, Value>, names: &'static [&str]) -> Result<Self, Misread> {
        match object.keys().find(|key| !names.contains(&key.as_str())) {
            Some(key) => Err(Fault::UnknownField(key.clone()).into()),
            None => Ok(Self { object, names: names.iter(), last: "" }),
        }
    }

    fn next(&mut self) -> Option<&'a Value> {
        self.last = self.names.next()?;
        self.object.get(self.last)
    }

    /// Reading stops at the first fault, so it lies in the last field asked for.
    pub fn blame(&self, misread: Misread) -> Misread {
        if self.object.contains_key(self.last) {
            misread.inside(&self.last)
        } else {
            Fault::MissingField(self.last).into()
        }
    }

    /// Refuses to pass over a field. Only an alias can make a struct list more than it reads.
    pub fn finish(mut self) -> Result<(), Misread> {
        self.names.next().map_or(Ok(()), |name| Err(Fault::UnknownField((*name).into()).into()))
    }
}

impl<'de> de::SeqAccess<'de> for InOrder<'_> {
    type Error = Misread;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misread> {
        let field = self.next();
        match seed.deserialize(Reader(field.unwrap_or(&Value::Null))) {
            // An option that is left out reads as null. Any other field is left to its default.
            Err(_) if field.is_none() => Ok(None),
            read => read.map(Some),
        }
    }
}

/// The entries of an object that no struct describes.
pub(super) struct Entries<'a> {
    rest: serde_json::map::Iter<'a>,
    /// The entry whose key was last read.
    current: (&'a str, &'a Value),
}

impl<'a> Entries<'a> {
    pub fn new(object: &'a Map<String, Value>) -> Self {
        Self { rest: object.iter(), current: ("", &Value::Null) }
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Misread;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misread> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.current = (key, value);
        seed.deserialize(Key(key)).map(Some).map_err(|misread| misread.inside(key))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Misread> {
        let (key, value) = self.current;
        seed.deserialize(Reader(value)).map_err(|misread| misread.inside(&key))
    }
}

/// One variant of an enum: `"Name"`, or `{ "Name": content }`.
#[derive(Clone, Copy)]
pub(super) struct Variant<'a> {
    name: &'a str,
    content: Option<&'a Value>,
}

impl<'a> Variant<'a> {
    pub fn new(value: &'a Value) -> Result<Self, Misread> {
        let variant = match value {
            Value::String(name) => Some(Self { name, content: None }),
            Value::Object(one) if one.len() == 1 => {
                one.iter().next().map(|(name, content)| Self { name, content: Some(content) })
            }
            _ => None,
        };
        must_be(variant, "a name, or an object with one field")
    }

    /// Reads the content, and puts any fault in it under the variant's name.
    fn read<T>(self, read: impl FnOnce(Reader) -> Result<T, Misread>) -> Result<T, Misread> {
        let content = must_be(self.content, "more than a name");
        content.and_then(|value| read(Reader(value))).map_err(|misread| misread.inside(&self.name))
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Misread;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Misread> {
        let name = de::value::StrDeserializer::<Misread>::new(self.name);
        Ok((seed.deserialize(name)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Misread;

    fn unit_variant(self) -> Result<(), Misread> {
        must_be(self.content.map_or(Some(()), Value::as_null), "only a name")
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Misread> {
        self.read(|content| seed.deserialize(content))
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Misread> {
        self.read(|content| content.deserialize_tuple(length, visitor))
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misread> {
        self.read(|content| content.deserialize_struct("", names, visitor))
    }
}
