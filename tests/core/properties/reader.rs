//! The reader of saves against `serde_json`, on every shape that a derive can ask for.

use std::collections::BTreeMap;

use mettle::save::read;
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Tally, for_all, pointers};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Unit;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Newtype(u64);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Pair(i8, String);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    required: bool,
    optional: Option<u16>,
    #[serde(default, rename = "other")]
    defaulted: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Flattened {
    own: u8,
    #[serde(flatten)]
    rest: BTreeMap<String, bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged {
    Bare,
    With { number: i64 },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged {
    Number(i64),
    Text(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum Shape {
    Bare,
    Units((), Unit),
    Numbers(u64, i64, f64),
    Letter(char),
    Pair(Pair),
    Array([u8; 2]),
    Fields(Fields),
    Flattened(Flattened),
    Tagged(Tagged),
    Untagged(Untagged),
    List(Vec<Shape>),
    Maybe { inner: Option<Box<Shape>> },
    ByName(BTreeMap<String, Shape>),
    ByNumber(BTreeMap<Newtype, Shape>),
}

fn shapes() -> impl Strategy<Value = Shape> {
    let name = || select(vec!["", "a", "7", "Æ 🐉"]).prop_map(String::from);
    let leaf = prop_oneof![
        Just(Shape::Bare),
        Just(Shape::Units((), Unit)),
        (any::<u64>(), any::<i64>(), -1e9..1e9).prop_map(|(a, b, c)| Shape::Numbers(a, b, c)),
        any::<char>().prop_map(Shape::Letter),
        (any::<i8>(), name()).prop_map(|(number, text)| Shape::Pair(Pair(number, text))),
        any::<[u8; 2]>().prop_map(Shape::Array),
        any::<(bool, Option<u16>, i32)>().prop_map(|(required, optional, defaulted)| {
            Shape::Fields(Fields { required, optional, defaulted })
        }),
        (any::<u8>(), btree_map(name(), any::<bool>(), 0..3))
            .prop_map(|(own, rest)| Shape::Flattened(Flattened { own, rest })),
        any::<Option<i64>>().prop_map(|number| Shape::Tagged(
            number.map_or(Tagged::Bare, |number| Tagged::With { number })
        )),
        prop_oneof![any::<i64>().prop_map(Untagged::Number), name().prop_map(Untagged::Text)]
            .prop_map(Shape::Untagged),
    ];
    leaf.prop_recursive(3, 16, 3, move |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Shape::List),
            option::of(inner.clone()).prop_map(|inner| Shape::Maybe { inner: inner.map(Box::new) }),
            btree_map(name(), inner.clone(), 0..3).prop_map(Shape::ByName),
            btree_map(any::<u64>().prop_map(Newtype), inner, 0..3).prop_map(Shape::ByNumber),
        ]
    })
}

#[test]
fn it_reads_back_whatever_serde_json_writes() {
    for_all(1_000, shapes(), |shape| {
        assert_eq!(read::<Shape>(&json!(shape)).ok(), Some(shape));
    });
}

#[test]
fn it_agrees_with_serde_json_on_a_value_with_one_part_replaced() {
    let strangers = vec![
        json!(null),
        json!(true),
        json!(0),
        json!(-1),
        json!(300),
        json!(u64::MAX),
        json!(0.5),
        json!(""),
        json!("x"),
        json!("Bare"),
        json!([]),
        json!([1, 2, 3]),
        json!({}),
        json!({ "required": true }),
        json!({ "stranger": 1 }),
    ];
    let [accepted, refused] = <[Tally; 2]>::default();
    for_all(4_000, (shapes(), any::<Index>(), select(strangers)), |(shape, place, stranger)| {
        let mut value = json!(shape);
        let pointer = place.get(&pointers(&value, usize::MAX)).clone();
        *value.pointer_mut(&pointer).unwrap() = stranger;
        let expected = serde_json::from_value::<Shape>(value.clone()).ok();
        (if expected.is_some() { &accepted } else { &refused }).count();
        assert_eq!(read::<Shape>(&value).ok(), expected, "{value}");
    });
    accepted.assert_at_least(200, "values were read");
    refused.assert_at_least(200, "values were refused");
}
