//! Pieces are not public, so they are tested here, from text to the store.

mod listings;
mod pastes;
mod printed;

use serde_json::Value as Json;

use super::{Field, SharedPiece, Value};
use crate::rules::{Knowledge, RuleSet};
use crate::store::Store;
use crate::{Scanner, Session};

fn read_file(name: &str, text: &str) -> Store {
    let mut session = Session::new(Scanner::new(RuleSet::new(Knowledge::default())), ());
    session.add_bytes(name, text.as_bytes());
    session.store
}

fn read(text: &str) -> Store {
    read_file("input", text)
}

/// What a real kubectl printed of tests/objects/wanted.yaml.
fn printed(form: &str) -> String {
    std::fs::read_to_string(format!("{}/../tests/objects/printed/{form}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn identity(piece: &SharedPiece) -> String {
    format!("{} {}/{}", piece.kind, piece.namespace, piece.name)
}

fn json(field: &Field) -> Json {
    match field.value() {
        Value::Null => Json::Null,
        Value::Bool(value) => value.into(),
        Value::Int(number) => number.into(),
        Value::Text(text) => text.into(),
        Value::List => field.items().map(json).collect(),
        Value::Map => field.entries().map(|(key, field)| (key.to_string(), json(field))).collect(),
    }
}

/// The fields of the last piece of an object.
fn fields(store: &Store, wanted: &str) -> Json {
    let piece = store.pieces.iter().rfind(|piece| identity(piece) == wanted);
    json(&piece.unwrap_or_else(|| panic!("{wanted} is not in {:?}", identities(store))).fields)
}

fn identities(store: &Store) -> Vec<String> {
    store.pieces.iter().map(identity).collect()
}
