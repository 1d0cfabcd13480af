//! What must hold for any input. Each area has `check`, which panics where it does not, and `seeds` to start from.
//!
//! The property tests run the checks on a few damaged seeds, and `fuzz/` for as long as it is asked to.

pub mod archives;
pub mod failures;
pub mod investigations;
pub mod links;
pub mod objects;
pub mod parsers;
mod readings;
pub mod redaction;
pub mod repair;
pub mod rules;

pub type Seeds = Vec<Vec<u8>>;
