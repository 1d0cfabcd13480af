//! For those who write rules: listing them, running their examples, and trying a draft.

mod catalogue;
mod drafts;
mod examples;

pub use catalogue::{RuleEntry, catalogue};
pub use drafts::{RuleHits, RuleTrial};
pub use examples::{TestRun, test_rules};
