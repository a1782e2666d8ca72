//! The key of a map. JSON writes every key as text, even a number or a switch.

use serde::de::{self, Visitor};
use serde_json::Value;

use super::{Misread, Reader, must_be, read_as};

pub(super) struct Key<'a>(pub &'a str);

impl Key<'_> {
    /// Reads the number or switch that the text spells.
    fn unquoted<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        let bare = self.0.parse::<Value>().ok().filter(|_| self.0.trim() == self.0);
        de::Deserializer::deserialize_any(Reader(&must_be(bare, "a plain value")?), visitor)
    }
}

impl<'de> de::Deserializer<'de> for Key<'_> {
    type Error = Misread;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_str(self.0)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misread> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Misread> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Misread> {
        visitor.visit_enum(de::value::StrDeserializer::new(self.0))
    }

    read_as!(unquoted: deserialize_bool deserialize_f32 deserialize_f64);
    read_as!(unquoted: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    read_as!(unquoted: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    read_as!(unquoted: deserialize_i128 deserialize_u128);

    serde::forward_to_deserialize_any! {
        char str string bytes byte_buf unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }
}
