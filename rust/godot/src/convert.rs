//! Between the core's data and Godot's variants.

use godot::builtin::{AnyArray, AnyDictionary};
use godot::prelude::*;
use puzzlemill::{Cell, Data, Value};

/// Far more than any command needs. A dictionary can hold itself, so there must be an end.
const MAX_VALUES: u32 = 100_000;
const MAX_DEPTH: u32 = 16;

pub fn to_variant(data: &Data) -> Variant {
    match data {
        Data::Null => Variant::nil(),
        Data::Bool(value) => value.to_variant(),
        Data::Int(value) => value.to_variant(),
        Data::Float(value) => value.to_variant(),
        Data::Text(text) => GString::from(&**text).to_variant(),
        Data::Cell(cell) => to_vector(*cell).to_variant(),
        Data::List(items) => items.iter().map(to_variant).collect::<VarArray>().to_variant(),
        Data::Map(_) => to_dictionary(data).to_variant(),
    }
}

pub fn to_vector(cell: Cell) -> Vector2i {
    Vector2i::new(cell.x, cell.y)
}

/// Anything but a map gives an empty dictionary.
pub fn to_dictionary(data: &Data) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    if let Data::Map(entries) = data {
        for (key, value) in entries {
            dictionary.set(&GString::from(&**key).to_variant(), &to_variant(value));
        }
    }
    dictionary
}

pub fn to_dictionaries(items: &[Data]) -> Array<VarDictionary> {
    items.iter().map(to_dictionary).collect()
}

pub fn to_strings<'a>(items: impl IntoIterator<Item = &'a str>) -> PackedStringArray {
    items.into_iter().map(GString::from).collect()
}

pub fn from_strings(items: &PackedStringArray) -> Vec<String> {
    items.as_slice().iter().map(GString::to_string).collect()
}

pub fn to_data(variant: &Variant) -> Result<Data, String> {
    convert(variant, 0, &mut 0)
}

fn convert(variant: &Variant, depth: u32, seen: &mut u32) -> Result<Data, String> {
    *seen += 1;
    if depth > MAX_DEPTH || *seen > MAX_VALUES {
        return Err("it is too large, or holds itself".to_owned());
    }
    let mut inner = |variant: Variant| convert(&variant, depth + 1, seen);
    Ok(match variant.get_type() {
        VariantType::NIL => Data::Null,
        VariantType::BOOL => Data::Bool(variant.to()),
        VariantType::INT => Data::Int(variant.to()),
        VariantType::FLOAT => Data::number(variant.to()),
        VariantType::STRING | VariantType::STRING_NAME => Data::Text(variant.to_string().into()),
        VariantType::VECTOR2I => {
            let Vector2i { x, y } = variant.to();
            Data::Cell(Cell::new(x, y))
        }
        VariantType::VECTOR2 => {
            let Vector2 { x, y } = variant.to();
            Data::List(vec![Data::number(x.into()), Data::number(y.into())])
        }
        VariantType::ARRAY => {
            Data::List(variant.to::<AnyArray>().iter_shared().map(inner).collect::<Result<_, _>>()?)
        }
        VariantType::PACKED_STRING_ARRAY => Data::of(&from_strings(&variant.to())),
        VariantType::DICTIONARY => {
            let dictionary = variant.to::<AnyDictionary>();
            let entries = dictionary.iter_shared().map(|(key, value)| match inner(key)? {
                Data::Text(key) => Ok((key, inner(value)?)),
                other => Err(format!("the key {other} is not a string")),
            });
            Data::Map(entries.collect::<Result<_, _>>()?)
        }
        other => return Err(format!("it holds a value of the type {other:?}")),
    })
}

pub fn to_setting_variant(value: Value<'_>) -> Variant {
    to_variant(&Data::of(&value))
}

/// The value for a setting. Other shapes become text, which the core refuses with the setting's name.
pub fn with_setting_value<T>(variant: &Variant, then: impl FnOnce(Value<'_>) -> T) -> T {
    match variant.get_type() {
        VariantType::BOOL => then(Value::Bool(variant.to())),
        VariantType::INT => then(Value::Int(variant.to())),
        VariantType::FLOAT => then(Value::Float(variant.to())),
        _ => then(Value::Text(&variant.to_string())),
    }
}
