//! Any text can be read as an error, and what is said of it stays on one line and cites it.

use firstfault_core::Error;

use super::Seeds;
use crate::samples::{self, strings};
use crate::session;

pub fn check(bytes: &[u8]) {
    let text = format!("E0502 09:14:07.120331       1 main.go:61] {}", String::from_utf8_lossy(bytes));
    let report = match session(&[("input", text)]).report() {
        // Many control characters make it a binary file.
        Err(Error::NothingToRead(_)) => return,
        report => report.unwrap(),
    };
    for found in report.diagnoses.iter().filter(|found| found.finding.rule.is_some()) {
        assert!(!found.finding.title.is_empty() && !found.finding.title.contains('\n'), "{}", found.finding.title);
        assert!(!found.finding.evidence.is_empty(), "{} cites nothing", found.finding.title);
    }
}

pub fn seeds() -> Seeds {
    let rules = samples::RULES.iter().filter(|rule| rule["depth"] == "family");
    rules.flat_map(|rule| strings(&rule["examples"]["match"])).map(Vec::from).collect()
}
