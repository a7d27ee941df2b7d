//! The files that the first release wrote, and how today's values are held against them.

use serde_json::Value;

/// A file of `tests/fixtures/release-1`.
pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/release-1/{name}")).unwrap()
}

pub fn json_fixture(name: &str) -> Value {
    serde_json::from_slice(&fixture(name)).unwrap()
}

/// The bookings of a backup, as it has them.
pub fn bookings_in(backup: &str) -> Vec<Value> {
    json_fixture(backup)["data"]["bookings"].as_array().unwrap().clone()
}

/// `today`, without the fields that have been added since `released` was written.
pub fn without_additions(today: &Value, released: &Value) -> Value {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => today
            .iter()
            .filter_map(|(name, value)| Some((name.clone(), without_additions(value, released.get(name)?))))
            .collect(),
        (Value::Array(today), Value::Array(released)) if today.len() == released.len() => {
            today.iter().zip(released).map(|(today, released)| without_additions(today, released)).collect()
        }
        _ => today.clone(),
    }
}

/// Every field of `released` is in `today`, with the same value.
#[track_caller]
pub fn assert_whole(today: &Value, released: &Value) {
    assert_eq!(&without_additions(today, released), released);
}
