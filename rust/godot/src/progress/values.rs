//! A game's own values, with every type kept.
//!
//! Each is saved as plain data. If that loses a type, such as a `StringName` or a typed array, Godot's
//! own bytes for it are saved too. Those are never read as objects.

use godot::global::{bytes_to_var, var_to_bytes};
use godot::prelude::*;
use puzzlemill::{Data, Progress};

use crate::convert::{to_data, to_variant};

pub fn set(progress: &mut Progress, key: &str, value: &Variant) -> Result<(), String> {
    if key == "$puzzlemill" || key.starts_with(&bytes_key("")) {
        return Err("that key is Puzzlemill's own".to_owned());
    }
    // This also refuses objects, and a value that holds itself.
    let plain = to_data(value)?;
    let bytes = var_to_bytes(value);
    let hex = match var_to_bytes(&to_variant(&plain)) == bytes {
        true => Data::Null,
        false => Data::Text(bytes.hex_encode().to_string().into()),
    };
    progress.set_value(&bytes_key(key), hex);
    progress.set_value(key, plain);
    Ok(())
}

pub fn get(progress: &Progress, key: &str) -> Option<Variant> {
    let plain = progress.value(key)?;
    if let Some(Data::Text(hex)) = progress.value(&bytes_key(key)) {
        let value = bytes_to_var(&GString::from(&**hex).hex_decode());
        // An earlier release may have changed the plain value since. As text, NaN equals itself.
        if to_data(&value).is_ok_and(|data| data.to_string() == plain.to_string()) {
            return Some(value);
        }
    }
    Some(to_variant(plain))
}

fn bytes_key(key: &str) -> String {
    format!("$godot/{key}")
}
