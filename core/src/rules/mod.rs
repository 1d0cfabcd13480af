//! The rule language: its types, how files are checked and layered, and the compiled [`RuleSet`].

mod check;
mod forms;
mod graph;
mod knowledge;
mod literals;
mod packing;
mod pattern;
mod places;
mod set;
mod spec;
pub(crate) mod template;

pub(crate) use graph::ConditionId;
pub use knowledge::{Knowledge, Place, Problem, RuleText};
pub(crate) use literals::MIN_LENGTH;
pub(crate) use pattern::{Captures, Pattern};
pub use set::RuleSet;
pub(crate) use set::{Matcher, MatcherId, RuleId, SUBJECT_NAMES, Target};
pub use spec::{Confidence, Depth, FactKind, Role, RuleFile};
pub(crate) use spec::{Guard, Relation, Rule, Scope, Step};
