//! What is worked out once for a message must hold whatever its ids are.

use firstfault_core::Scanner;
use firstfault_core::rules::{Knowledge, RuleSet, RuleText};
use firstfault_tests::logs::{klog, with_other_ids};
use firstfault_tests::samples::{RULES, strings};
use firstfault_tests::{BUILT_IN, scanned, session_with};
use proptest::prelude::*;
use serde_json::json;

use crate::properties::config;

/// `None` if the pattern is refused.
fn scanner_with(pattern: &str, except: &[&str]) -> Option<Scanner> {
    let rule = json!({
        "id": "a/b", "role": "symptom", "shows": "c", "match": pattern, "except": except, "title": "T", "explanation": "E",
    });
    let file = json!({ "version": 1, "conditions": [{ "id": "c", "title": "C", "scope": "pod" }], "rules": [rule] });
    let mut knowledge = Knowledge::default();
    let problems = knowledge.add(&[RuleText { name: "mine.yaml".into(), text: file.to_string() }]);
    problems.is_empty().then(|| Scanner::new(RuleSet::new(knowledge)))
}

#[test]
fn every_example_of_every_rule_scans_the_same_with_other_ids() {
    let examples = RULES.iter().flat_map(|rule| rule["examples"].as_object()).flat_map(|kinds| kinds.values());
    let lines: Vec<&str> = examples.flat_map(strings).flat_map(str::lines).collect();
    assert!(lines.len() > RULES.len());
    let with_stencils = BUILT_IN.clone().with_stencils_at_once();
    let pages: Vec<String> = lines.chunks(50).map(|page| with_other_ids(page.iter().copied(), 4)).collect();
    // A scanner takes up stencils after 4 MiB.
    for pages in pages.chunks(30) {
        assert!(pages.iter().map(String::len).sum::<usize>() < 4 << 20);
        let plain = Scanner::new(RuleSet::new(firstfault_rules::knowledge()));
        pages.iter().for_each(|page| assert!(scanned(&with_stencils, page) == scanned(&plain, page), "{page}"));
    }
}

#[test]
fn a_rule_that_asks_for_one_number_or_id_gets_only_that() {
    for (pattern, except, message, wanted, others) in [
        ("exit code 137", &[][..], "the widget had exit code {}", "137", ["136", "000"]),
        (r"answered [45]\d\d", &[], "the widget has answered {}", "503", ["200", "302"]),
        (r"answered \d+", &["answered [23]"], "the widget has answered {}", "503", ["200", "302"]),
        ("deadbeef", &[], "the widget is at 0x{} now", "deadbeef", ["deadbee0", "00000000"]),
        ("web-https", &[], "the widget is web-{} now", "https", ["httpz", "x7k2p"]),
    ] {
        let fillings = [others[0], wanted, others[1], wanted, others[0]];
        let lines = fillings.iter().zip(0..).map(|(id, second)| klog('I', second, &message.replace("{}", id)));
        let scanner = scanner_with(pattern, except).unwrap().with_stencils_at_once();
        let report = session_with(&scanner, &[("input", lines.collect::<String>())]).report().unwrap();
        let counts: Vec<u64> = report.diagnoses.iter().map(|diagnosis| diagnosis.finding.count).collect();
        assert_eq!(counts, [2], "{pattern}");
    }
}

const ATOMS: &[&str] = &[
    "widget", "code", " ", " ", "-", "0x", "1", "13", "ab", "dead", "https", r"\d", r"\w", r"\S", r"\D", ".", "[a-f]",
    "[0-4]", "[^a]", "[a-z0-9]", "[g-z]", "é", r"\b", r"\B", "^", "$",
];
const WORDS: &[&str] = &[
    "widget",
    "Widget",
    "code",
    "137",
    "1",
    "0x1dead",
    "deadbeef",
    "ab13dead00",
    "web-https",
    "web-x7k2b",
    "é",
    "-",
    "0a1b2c3d-dead-13ab-abab-0123456789ab",
    "code13",
    "ABAB1313",
    "\n ",
];

fn pattern() -> impl Strategy<Value = String> {
    let part = prop::sample::select(ATOMS).prop_map(String::from).prop_recursive(3, 12, 3, |inner| {
        let repeats = prop::sample::select(&["*", "+", "?", "*?", "+?", "{2}", "{1,5}"][..]);
        prop_oneof![
            prop::collection::vec(inner.clone(), 2..4).prop_map(|parts| parts.concat()),
            prop::collection::vec(inner.clone(), 2..4).prop_map(|parts| format!("(?:{})", parts.join("|"))),
            (inner, repeats).prop_map(|(part, repeat)| format!("(?:{part}){repeat}")),
        ]
    });
    let literal = prop::sample::select(&["widget", "code", "dead", "https", "-https", "0x1d", "beef", "13de"][..]);
    (part.clone(), literal, part)
        .prop_map(|(before, literal, after)| format!("(?P<node>{before})?.*?{literal}.{{0,9}}(?P<pod>{after})"))
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_pattern_finds_the_same_captures_with_stencils(
        pattern in pattern(),
        except in prop::option::weighted(0.3, pattern()),
        messages in prop::collection::vec(prop::collection::vec(prop::sample::select(WORDS), 4..12), 8),
    ) {
        let scanner = scanner_with(&pattern, except.as_deref().as_slice());
        prop_assume!(scanner.is_some());
        let (scanner, thorough) = (scanner.unwrap(), scanner_with(&pattern, except.as_deref().as_slice()).unwrap());
        let lines: String = messages.iter().map(|words| klog('E', 0, &words.join(" "))).collect();
        let text = with_other_ids(lines.lines(), 6);
        prop_assert!(scanned(&scanner.with_stencils_at_once(), &text) == scanned(&thorough.without_prefilter(), &text), "{text}");
    }
}
