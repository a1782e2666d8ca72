//! Reads stored types from a JSON tree, and names the field that is wrong.
//!
//! `serde_json`'s own reader with `serde_path_to_error` around it does the same, for far more
//! download (see `docs/performance.md`). Here one function matches the field names of every
//! struct, which then reads its fields in order, and every error is one pointer.
//!
//! It differs from `serde_json` in three ways. A struct must be an object, never a list. An
//! unknown field is always refused. `#[serde(alias)]` is not read: a renamed field is a job for a
//! migration.

mod access;
mod error;
mod key;

use serde::de::{self, DeserializeOwned, Visitor};
use serde_json::Value;

use access::{Entries, InOrder, Items, Variant};
pub use error::Misread;
use error::{Fault, must_be};

/// Reads any type that derives `Deserialize`.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Misread> {
    T::deserialize(Reader(value))
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

impl<'a> Reader<'a> {
    fn list(self) -> Result<&'a [Value], Misread> {
        Ok(must_be(self.0.as_array(), "a list")?)
    }

    fn object(self) -> Result<&'a serde_json::Map<String, Value>, Misread> {
        must_be(self.0.as_object(), "an object")
    }
}

/// Implements each of these methods by a call to another.
macro_rules! read_as {
    ($reader:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
            self.$reader(visitor)
        }
    )*};
}
use read_as;

// Asking for a kind of value calls only that kind's visit, so that no type carries code for others.
impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Misread;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.is_f64() => self.deserialize_f64(visitor),
            Value::Number(_) => self.deserialize_i128(visitor),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_bool(must_be(self.0.as_bool(), "true or false")?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_i64(must_be(self.0.as_i64(), "a whole number")?)
    }

    /// The widest whole numbers, which take all that JSON can hold.
    fn deserialize_i128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        match self.0.as_u64() {
            Some(number) => visitor.visit_u64(number),
            None => self.deserialize_i64(visitor),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_f64(must_be(self.0.as_f64(), "a number")?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_str(must_be(self.0.as_str(), "text")?)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        must_be(self.0.as_null(), "null")?;
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_seq(Items::new(self.list()?))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_map(Entries::new(self.object()?))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Misread> {
        let items = Some(self.list()?).filter(|items| items.len() <= length);
        visitor.visit_seq(Items::new(must_be(items, "a shorter list")?))
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Misread> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Misread> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Misread> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misread> {
        let mut fields = InOrder::new(self.object()?, names)?;
        let read = visitor.visit_seq(&mut fields).map_err(|misread| fields.blame(misread))?;
        fields.finish()?;
        Ok(read)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Misread> {
        visitor.visit_enum(Variant::new(self.0)?)
    }

    read_as!(deserialize_i64: deserialize_i8 deserialize_i16 deserialize_i32);
    read_as!(deserialize_i64: deserialize_u8 deserialize_u16 deserialize_u32);
    read_as!(deserialize_i128: deserialize_u64 deserialize_u128);
    read_as!(deserialize_f64: deserialize_f32);
    read_as!(deserialize_str: deserialize_char deserialize_string deserialize_identifier);
    read_as!(deserialize_any: deserialize_bytes deserialize_byte_buf deserialize_ignored_any);
}
