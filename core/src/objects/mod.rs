//! What kubectl and its kin print, as pieces of objects in the API's own shape.
//!
//! JSON, YAML, `describe` and a table's row each tell a part of one object. Whatever the form, a readiness probe's port
//! is at `spec.containers[0].readinessProbe.httpGet.port`, and knows the line that it was read from.
//!
//! What is printed but has no place in the API stands under keys of its own: `table` (a pod's status column, an age),
//! `endpoints` and a node's `allocated`.

pub(crate) mod api;
mod command;
pub(crate) mod describe;
mod draft;
mod entry;
pub(crate) mod event;
mod field;
pub(crate) mod internal;
pub(crate) mod kinds;
pub(crate) mod layout;
mod piece;
pub(crate) mod runtime;
pub(crate) mod table;
#[cfg(test)]
mod tests;
pub(crate) mod unit;
mod values;

pub(crate) use command::Command;
pub(crate) use draft::{Content, Draft};
pub(crate) use field::{Field, Fields, Place, Value};
pub(crate) use piece::{Answer, Form, Listing, Piece, SharedPiece};
