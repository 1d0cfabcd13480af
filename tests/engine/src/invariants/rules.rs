//! A rule file is refused with a place or taken whole, and no shortcut changes what its rules match.

use firstfault_core::Scanner;
use firstfault_core::authoring::{catalogue, test_rules};
use firstfault_core::report::Report;
use firstfault_core::rules::{Knowledge, RuleSet, RuleText};
use serde_json::{Value, json};

use super::Seeds;
use super::readings::{Size, from_stream};
use crate::logs::with_other_ids;
use crate::samples::{self, strings};
use crate::scanned;

/// The input is a rule file, a NUL and a log. A file of one line is taken as a pattern.
pub fn check(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (file, log) = text.split_once('\0').unwrap_or((&text, &text));
    let file = if file.contains('\n') { file.to_owned() } else { file_with(file) };
    let mut knowledge = Knowledge::default();
    let problems = knowledge.add(&[RuleText { name: "mine.yaml".into(), text: file.clone() }]);
    let lines = 1..=file.split(['\n', '\r']).count() + 1;
    assert!(
        problems.iter().all(|problem| lines.contains(&problem.line) && !problem.message.is_empty()),
        "{problems:?}"
    );
    if !problems.is_empty() {
        return assert_eq!(knowledge.to_bytes(), Knowledge::default().to_bytes(), "a refused file leaves nothing");
    }
    let embedded = Scanner::new(RuleSet::new(Knowledge::from_bytes(&knowledge.clone().to_bytes()).unwrap()));
    let scanner = Scanner::new(RuleSet::new(knowledge));
    let thorough = scanner.clone().without_prefilter();
    let run = test_rules(&scanner);
    assert_eq!(run.rules, catalogue(scanner.rules()).len());
    assert_eq!(run.problems, test_rules(&thorough).problems);
    let report = |scanner| from_stream(scanner, log.as_bytes(), Size::Paste).report().ok();
    let expected = report(&thorough);
    assert_eq!(report(&scanner), expected, "with the prefilter");
    // Embedded rules count as built in, so neither their file nor their mistakes are named.
    let expected = expected.map(|mut report| {
        report.warnings.retain(|warning| !warning.starts_with("The check ") && !warning.starts_with("mine.yaml:"));
        Report { rule_files: Vec::new(), ..report }
    });
    assert_eq!(report(&embedded), expected, "from the embedded form");
    let repeated = with_other_ids(log.lines(), 4);
    assert_eq!(scanned(&scanner, &repeated), scanned(&thorough, &repeated), "with repeats");
}

fn file_with(pattern: &str) -> String {
    let rule =
        json!({ "id": "a/b", "role": "symptom", "shows": "c", "match": pattern, "title": "T", "explanation": "E" });
    json!({ "version": 1, "conditions": [{ "id": "c", "title": "C", "scope": "pod" }], "rules": [rule] }).to_string()
}

/// A built-in rule, without what it takes from other files.
fn on_its_own(rule: &Value) -> String {
    let mut rule = rule.clone();
    rule.as_object_mut().unwrap().retain(|key, _| !["outranks", "next", "sources"].contains(&key.as_str()));
    let named = ["shows", "causes", "clears", "when", "unless"].into_iter().flat_map(|key| strings(&rule[key]));
    let conditions: Value = named.map(|id| json!({ "id": id, "title": "C", "scope": "node" })).collect();
    format!("version: 1\nconditions: {conditions}\nrules:\n  - {rule}\n")
}

pub fn seeds() -> Seeds {
    let built_in = samples::RULES.iter().filter(|rule| rule["failure"].is_null()).enumerate().map(|(index, rule)| {
        let file = if index % 3 == 0 || rule["check"].is_object() {
            on_its_own(rule)
        } else {
            strings(&rule["match"])[0].to_owned()
        };
        format!("{file}\0{}", strings(&rule["examples"]["match"]).join("\n"))
    });
    let every_key = include_str!("../../../../cli/tests/command/pinned/rules-1.yaml").to_owned();
    built_in.chain([every_key]).map(String::into_bytes).collect()
}
