//! JSON in and out, with as little code as it can take.
//!
//! Read straight from text, every struct gets its own copy of the parser, and a second reader for
//! the array form that nothing writes. Parsing once to a [`Value`] and reading structs only from
//! objects takes a good part of that out of the download. So does an error that has no words.

use std::fmt::Display;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, DeserializeSeed, EnumAccess, IntoDeserializer, VariantAccess, Visitor};
use serde::{Deserializer, Serialize};
use serde_json::Value;

/// The value as JSON. Only maps with unusual keys can fail, and those give `null`.
pub fn write<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| "null".into())
}

/// The JSON that these bytes hold, if they do.
pub fn parse(bytes: &[u8]) -> Option<Value> {
    serde_json::from_str(str::from_utf8(bytes).ok()?).ok()
}

/// The value that this JSON describes, if it does.
pub fn read<T: DeserializeOwned>(json: &Value) -> Option<T> {
    T::deserialize(Lean(json)).ok()
}

/// [`parse`] and then [`read`].
pub fn decode<T: DeserializeOwned>(text: impl AsRef<[u8]>) -> Option<T> {
    read(&parse(text.as_ref())?)
}

/// No caller asks what was wrong, so no message is written.
#[derive(Debug, thiserror::Error)]
#[error("the JSON has another shape")]
struct Mismatch;

impl serde::de::Error for Mismatch {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

struct Lean<'a>(&'a Value);

impl<'de> IntoDeserializer<'de, Mismatch> for Lean<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! as_a_value_does {
    ($($method:ident($($argument:ident: $type:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($argument: $type,)* visitor: V) -> Result<V::Value, Mismatch> {
            self.0.$method($($argument,)* visitor).map_err(|_| Mismatch)
        }
    )*};
}

macro_rules! scalars {
    ($($get:ident, $visit:ident: $($method:ident)*;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            visitor.$visit(self.0.$get().ok_or(Mismatch)?)
        }
    )*)*};
}

impl<'de> Deserializer<'de> for Lean<'de> {
    type Error = Mismatch;

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        let fields = self.0.as_object().ok_or(Mismatch)?;
        visitor.visit_map(MapDeserializer::new(fields.iter().map(field)))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        let items = self.0.as_array().ok_or(Mismatch)?;
        visitor.visit_seq(SeqDeserializer::new(items.iter().map(Lean)))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        let (name, content) = match self.0 {
            Value::String(name) => (name, &Value::Null),
            other => {
                let fields = other.as_object().filter(|fields| fields.len() == 1);
                fields.and_then(|fields| fields.iter().next()).ok_or(Mismatch)?
            }
        };
        visitor.visit_enum(Variant { name, content: Lean(content) })
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    scalars! {
        as_bool, visit_bool: deserialize_bool;
        as_i64, visit_i64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
        as_u64, visit_u64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        as_f64, visit_f64: deserialize_f32 deserialize_f64;
        as_str, visit_borrowed_str: deserialize_char deserialize_str deserialize_string deserialize_identifier;
    }

    as_a_value_does! {
        deserialize_any() deserialize_unit() deserialize_map() deserialize_bytes() deserialize_byte_buf()
        deserialize_unit_struct(name: &'static str)
        deserialize_tuple(length: usize)
        deserialize_tuple_struct(name: &'static str, length: usize)
    }
}

fn field<'a>((name, value): (&'a String, &'a Value)) -> (&'a str, Lean<'a>) {
    (name, Lean(value))
}

/// A variant of an enum, whose content is read leanly too.
struct Variant<'a> {
    name: &'a str,
    content: Lean<'a>,
}

impl<'de> EnumAccess<'de> for Variant<'de> {
    type Error = Mismatch;
    type Variant = Lean<'de>;

    fn variant_seed<Seed: DeserializeSeed<'de>>(self, seed: Seed) -> Result<(Seed::Value, Lean<'de>), Mismatch> {
        Ok((seed.deserialize(IntoDeserializer::<Mismatch>::into_deserializer(self.name))?, self.content))
    }
}

impl<'de> VariantAccess<'de> for Lean<'de> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        if self.0.is_null() { Ok(()) } else { Err(Mismatch) }
    }

    fn newtype_variant_seed<Seed: DeserializeSeed<'de>>(self, seed: Seed) -> Result<Seed::Value, Mismatch> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_struct("", &[], visitor)
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn a_number_must_fit_its_type() {
        assert_eq!(decode::<u8>("255"), Some(255));
        assert_eq!(decode::<i64>("-3"), Some(-3));
        assert_eq!(decode::<f64>("3"), Some(3.0));
        for unfit in ["256", "-1", "1.5", "\"1\"", "null"] {
            assert_eq!(decode::<u8>(unfit), None, "{unfit}");
        }
    }
}
