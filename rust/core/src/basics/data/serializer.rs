//! Builds [`Data`] from any serialisable value, in the shapes that serde_json would write.

use std::borrow::Cow;

use serde::Serialize;
use serde::ser::{self, Error as _};
use serde_json::Error;

use super::Data;
use crate::basics::Cell;

pub(super) struct ToData;

/// A list or map being filled, and the enum variant to wrap it in.
pub(super) struct Open<T> {
    variant: Option<&'static str>,
    items: Vec<T>,
}

type Entry = (Cow<'static, str>, Data);

impl<T> Open<T> {
    fn new(variant: Option<&'static str>, length: usize) -> Result<Self, Error> {
        Ok(Self { variant, items: Vec::with_capacity(length) })
    }

    fn close(self, shape: fn(Vec<T>) -> Data) -> Result<Data, Error> {
        let data = shape(self.items);
        Ok(match self.variant {
            Some(variant) => Data::Map(vec![(variant.into(), data)]),
            None => data,
        })
    }
}

macro_rules! scalars {
    ($($method:ident $type:ty => $shape:ident,)*) => {$(
        fn $method(self, value: $type) -> Result<Data, Error> {
            Ok(Data::$shape(value.into()))
        }
    )*};
}

impl ser::Serializer for ToData {
    type Ok = Data;
    type Error = Error;
    type SerializeSeq = Open<Data>;
    type SerializeTuple = Open<Data>;
    type SerializeTupleStruct = Open<Data>;
    type SerializeTupleVariant = Open<Data>;
    type SerializeMap = Open<Entry>;
    type SerializeStruct = Open<Entry>;
    type SerializeStructVariant = Open<Entry>;

    scalars! {
        serialize_bool bool => Bool,
        serialize_i8 i8 => Int,
        serialize_i16 i16 => Int,
        serialize_i32 i32 => Int,
        serialize_i64 i64 => Int,
        serialize_u8 u8 => Int,
        serialize_u16 u16 => Int,
        serialize_u32 u32 => Int,
        serialize_f32 f32 => Float,
        serialize_f64 f64 => Float,
    }

    fn serialize_u64(self, value: u64) -> Result<Data, Error> {
        Ok(Data::whole(value))
    }

    fn serialize_i128(self, value: i128) -> Result<Data, Error> {
        Ok(Data::whole(value))
    }

    fn serialize_u128(self, value: u128) -> Result<Data, Error> {
        Ok(Data::whole(value))
    }

    fn serialize_char(self, value: char) -> Result<Data, Error> {
        Ok(Data::Text(value.to_string().into()))
    }

    fn serialize_str(self, value: &str) -> Result<Data, Error> {
        Ok(Data::Text(value.to_owned().into()))
    }

    fn serialize_bytes(self, value: &[u8]) -> Result<Data, Error> {
        self.collect_seq(value)
    }

    fn serialize_none(self) -> Result<Data, Error> {
        Ok(Data::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Data, Error> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<Data, Error> {
        Ok(Data::Null)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result<Data, Error> {
        Ok(Data::Null)
    }

    fn serialize_unit_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
    ) -> Result<Data, Error> {
        Ok(Data::Text(variant.into()))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: &'static str,
        value: &T,
    ) -> Result<Data, Error> {
        let data = value.serialize(self)?;
        if name == Cell::MARK
            && let Data::List(pair) = &data
            && let [Data::Int(x), Data::Int(y)] = pair[..]
        {
            return Ok(Data::Cell(Cell::new(x as i32, y as i32)));
        }
        Ok(data)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result<Data, Error> {
        Ok(Data::Map(vec![(variant.into(), Data::of(value))]))
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Open<Data>, Error> {
        Open::new(None, length.unwrap_or(0))
    }

    fn serialize_tuple(self, length: usize) -> Result<Open<Data>, Error> {
        Open::new(None, length)
    }

    fn serialize_tuple_struct(self, _: &'static str, length: usize) -> Result<Open<Data>, Error> {
        Open::new(None, length)
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        length: usize,
    ) -> Result<Open<Data>, Error> {
        Open::new(Some(variant), length)
    }

    fn serialize_map(self, length: Option<usize>) -> Result<Open<Entry>, Error> {
        Open::new(None, length.unwrap_or(0))
    }

    fn serialize_struct(self, _: &'static str, length: usize) -> Result<Open<Entry>, Error> {
        Open::new(None, length)
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        length: usize,
    ) -> Result<Open<Entry>, Error> {
        Open::new(Some(variant), length)
    }
}

macro_rules! lists {
    ($($trait:ident $method:ident,)*) => {$(
        impl ser::$trait for Open<Data> {
            type Ok = Data;
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
                self.items.push(Data::of(value));
                Ok(())
            }

            fn end(self) -> Result<Data, Error> {
                self.close(Data::List)
            }
        }
    )*};
}

lists! {
    SerializeSeq serialize_element,
    SerializeTuple serialize_element,
    SerializeTupleStruct serialize_field,
    SerializeTupleVariant serialize_field,
}

macro_rules! structs {
    ($($trait:ident),*) => {$(
        impl ser::$trait for Open<Entry> {
            type Ok = Data;
            type Error = Error;

            fn serialize_field<T: Serialize + ?Sized>(
                &mut self,
                key: &'static str,
                value: &T,
            ) -> Result<(), Error> {
                self.items.push((key.into(), Data::of(value)));
                Ok(())
            }

            fn end(self) -> Result<Data, Error> {
                self.close(Data::Map)
            }
        }
    )*};
}

structs!(SerializeStruct, SerializeStructVariant);

impl ser::SerializeMap for Open<Entry> {
    type Ok = Data;
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        let key = match key.serialize(ToData)? {
            Data::Text(text) => text,
            other => other.to_string().into(),
        };
        self.items.push((key, Data::Null));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        let entry = self.items.last_mut().ok_or_else(|| Error::custom("a value has no key"))?;
        entry.1 = Data::of(value);
        Ok(())
    }

    fn end(self) -> Result<Data, Error> {
        self.close(Data::Map)
    }
}
