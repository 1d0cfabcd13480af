//! The result, and its renderings.

mod abridge;
mod advice;
mod build;
mod chain;
mod coverage;
mod evidence;
mod fingerprint;
mod html;
mod jira;
mod markdown;
mod model;
mod outline;
mod posting;
mod reasons;
mod render;
mod share;
mod text;
mod unknown_reason;

pub(crate) use advice::Values;
pub(crate) use build::{Builder, title_of};
pub use model::{Diagnosis, Effect, Evidence, Fact, Finding, Report, Secret, Source, Step, Verdict};
pub use render::{Format, render};
pub use share::{OpenError, open_report, share_fragment};
pub use text::{Terminal, render_text};

/// RFC 3339, in UTC.
pub(crate) fn format_time(micros: i64) -> String {
    jiff::Timestamp::from_microsecond(micros).unwrap_or_default().to_string()
}
