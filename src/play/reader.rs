//! Reads stored types from a JSON tree, and names the field that is wrong.
//!
//! serde_json's own reader with serde_path_to_error around it does the same, for far more
//! download. Here one function matches the field names of every struct, which then reads its
//! fields in order, and every error is one pointer.

use std::fmt::Display;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use serde_json::Value;

use crate::rules::{Refusal, join};

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Refusal> {
    T::deserialize(Reader(value)).map_err(|misread| Refusal(misread.to_string()))
}

/// The path to the field, and the cause. Boxed, because every field's code passes one along.
#[derive(Debug, thiserror::Error)]
#[error("{}.", join([&self.0.0, &self.0.1], ": "))]
struct Misread(Box<(String, String)>);

fn misread(cause: &dyn Display) -> Misread {
    Misread(Box::new((String::new(), cause.to_string())))
}

impl Misread {
    fn inside(mut self, key: &dyn Display) -> Self {
        self.0.0 = join([&key.to_string(), &self.0.0], ".");
        self
    }
}

impl de::Error for Misread {
    fn custom<T: Display>(cause: T) -> Self {
        misread(&cause)
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        misread(&format_args!("it must be {expected}"))
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        misread(&"it is out of range")
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        misread(&"something is missing")
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

fn must_be<T>(found: Option<T>, kind: &str) -> Result<T, Misread> {
    found.ok_or_else(|| misread(&format_args!("it must be {kind}")))
}

impl<'a> Reader<'a> {
    fn items(self) -> Result<Items<'a>, Misread> {
        Ok(Items(must_be(self.0.as_array(), "a list")?, 0))
    }

    fn fields(self) -> Result<Fields<'a>, Misread> {
        Ok(Fields(must_be(self.0.as_object(), "an object")?.iter(), Field("", &Value::Null)))
    }

    fn in_order(self, names: &'static [&'static str]) -> Result<InOrder<'a>, Misread> {
        let object = must_be(self.0.as_object(), "an object")?;
        match object.keys().find(|key| !names.contains(&key.as_str())) {
            Some(key) => Err(misread(&format_args!("unknown field `{key}`"))),
            None => Ok(InOrder { object, names: names.iter(), last: "" }),
        }
    }

    /// `"Name"`, or `{ "Name": content }`.
    fn variant(self) -> Result<Field<'a>, Misread> {
        let variant = match self.0 {
            Value::String(name) => Some(Field(name, &Value::Null)),
            Value::Object(one) if one.len() == 1 => one.iter().next().map(|(k, v)| Field(k, v)),
            _ => None,
        };
        must_be(variant, "a name, or an object with one field")
    }
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = Misread;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misread> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(_) => self.deserialize_i64(visitor),
            Value::String(_) => self.deserialize_string(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => visitor.visit_map(self.fields()?),
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_bool(must_be(self.0.as_bool(), "true or false")?)
    }

    fn deserialize_i64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_i64(must_be(self.0.as_i64(), "a whole number")?)
    }

    fn deserialize_u32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misread> {
        self.deserialize_i64(visitor)
    }

    fn deserialize_u64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misread> {
        self.deserialize_i64(visitor)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_str(must_be(self.0.as_str(), "text")?)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misread> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Misread> {
        let items = Some(self.items()?).filter(|items| items.0.len() <= length);
        visitor.visit_seq(must_be(items, "a shorter list")?)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misread> {
        let mut fields = self.in_order(names)?;
        visitor.visit_seq(&mut fields).map_err(|misread| fields.blame(misread))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Misread> {
        visitor.visit_enum(self.variant()?)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i32 u8 u16 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct
        tuple_struct map identifier ignored_any
    }
}

/// A list, and how many of its items have been read.
struct Items<'a>(&'a [Value], usize);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Misread;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misread> {
        let place = self.1;
        let Some(item) = self.0.get(place) else { return Ok(None) };
        self.1 += 1;
        seed.deserialize(Reader(item)).map(Some).map_err(|misread| misread.inside(&place))
    }
}

/// A struct's fields, in the order in which it declares them.
struct InOrder<'a> {
    object: &'a serde_json::Map<String, Value>,
    names: std::slice::Iter<'static, &'static str>,
    last: &'static str,
}

impl<'a> InOrder<'a> {
    fn next(&mut self) -> Option<Reader<'a>> {
        self.last = self.names.next()?;
        self.object.get(self.last).map(Reader)
    }

    /// Reading stops at the first fault, so it lies in the last field asked for.
    fn blame(&self, fault: Misread) -> Misread {
        match self.object.contains_key(self.last) {
            true => fault.inside(&self.last),
            false => misread(&format_args!("missing field `{}`", self.last)),
        }
    }
}

impl<'a> de::SeqAccess<'a> for InOrder<'a> {
    type Error = Misread;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misread> {
        self.next().map(|field| seed.deserialize(field)).transpose()
    }
}

#[derive(Clone, Copy)]
struct Field<'a>(&'a str, &'a Value);

impl<'a> Field<'a> {
    fn name<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Misread> {
        seed.deserialize(de::value::StrDeserializer::new(self.0))
    }

    fn within<T>(self, read: Result<T, Misread>) -> Result<T, Misread> {
        read.map_err(|misread| misread.inside(&self.0))
    }
}

/// The fields of an object that no struct describes, and the one being read.
struct Fields<'a>(serde_json::map::Iter<'a>, Field<'a>);

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Misread;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misread> {
        let Some((name, value)) = self.0.next() else { return Ok(None) };
        self.1 = Field(name, value);
        self.1.name(seed).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Misread> {
        self.1.within(seed.deserialize(Reader(self.1.1)))
    }
}

impl<'a> de::EnumAccess<'a> for Field<'a> {
    type Error = Misread;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self), Misread> {
        Ok((self.name(seed)?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Field<'a> {
    type Error = Misread;

    fn unit_variant(self) -> Result<(), Misread> {
        must_be(self.1.as_null(), "only a name")
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Misread> {
        self.within(seed.deserialize(Reader(self.1)))
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value, Misread> {
        self.within(de::Deserializer::deserialize_tuple(Reader(self.1), length, visitor))
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misread> {
        self.within(de::Deserializer::deserialize_struct(Reader(self.1), "", names, visitor))
    }
}
