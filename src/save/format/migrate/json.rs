//! Small edits to JSON that every migration makes.

use serde_json::{Map, Value};

pub(super) type Object = Map<String, Value>;

/// The objects in one of an object's lists.
pub(super) fn entries<'a>(
    object: &'a mut Object,
    list: &str,
) -> impl Iterator<Item = &'a mut Object> {
    let items = object.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
    items.filter_map(Value::as_object_mut)
}

/// Gives an object a field that is new in this format.
pub(super) fn add(object: &mut Object, field: &str, value: impl Into<Value>) {
    object.entry(field).or_insert(value.into());
}
