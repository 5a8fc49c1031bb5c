//! A struct as a list of named values, each of which can be stored and restored without the others.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

/// A struct's fields, by their names.
pub type Fields = Map<String, Value>;

/// A name is that of a field, or `field.entry` for one entry of a map or a set.
pub type Values = BTreeMap<String, Value>;

pub fn fields(whole: &impl Serialize) -> Fields {
    match json!(whole) {
        Value::Object(fields) => fields,
        _ => unreachable!("only structs are stored by name"),
    }
}

/// The fields that are named in `collections` have a value for each of their entries.
pub fn values(whole: &impl Serialize, collections: &[&str]) -> Values {
    let mut values = Values::new();
    for (field, value) in fields(whole) {
        let is_collection = collections.contains(&field.as_str());
        match value {
            Value::Object(map) if is_collection => values.extend(
                map.into_iter()
                    .map(|(key, value)| (format!("{field}.{key}"), value)),
            ),
            Value::Array(set) if is_collection => values.extend(
                set.iter()
                    .filter_map(|it| Some((format!("{field}.{}", it.as_str()?), true.into()))),
            ),
            _ => _ = values.insert(field, value),
        }
    }
    values
}

/// Gives `whole` those of `values` that fit it. The rest are for another struct, or from a newer release.
pub fn lay_over<T: Serialize + DeserializeOwned + Default>(whole: &mut T, values: &Values) {
    let (usual, mut changed) = (fields(&T::default()), fields(whole));
    for (name, value) in values {
        let mut trial = usual.clone();
        if put(&mut trial, name, value) && T::deserialize(trial).is_ok() {
            put(&mut changed, name, value);
        }
    }
    if let Ok(changed) = T::deserialize(changed) {
        *whole = changed;
    }
}

/// Says whether `fields` has a place for `name`. Null removes an entry of a map.
fn put(fields: &mut Fields, name: &str, value: &Value) -> bool {
    let (field, entry) = name.split_once('.').unzip();
    match (fields.get_mut(field.unwrap_or(name)), entry) {
        (Some(field), None) => *field = value.clone(),
        (Some(Value::Object(map)), Some(key)) if value.is_null() => _ = map.remove(key),
        (Some(Value::Object(map)), Some(key)) => _ = map.insert(key.into(), value.clone()),
        (Some(Value::Array(set)), Some(member)) => set.push(member.into()),
        _ => return false,
    }
    true
}
