//! For those who write rules: running their examples, and listing them.

use serde::Serialize;

use crate::diagnose::Basis;
use crate::report::Values;
use crate::rules::template::Style;
use crate::rules::{Confidence, Depth, Knowledge, Pattern, Problem, Role, Rule, RuleId, RuleSet, RuleText, Target};
use crate::{Error, Scanner, Session};

/// A rule as a catalogue shows it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleEntry {
    pub id: String,
    pub role: Role,
    pub depth: Depth,
    pub confidence: Confidence,
    pub conditions: Vec<String>,
    pub title: String,
    pub explanation: String,
    pub fix: Vec<String>,
    pub patterns: Vec<String>,
    pub sources: Vec<String>,
    pub built_in: bool,
}

pub fn catalogue(rules: &RuleSet) -> Vec<RuleEntry> {
    let words = |template: &str| Values::default().lenient(template, Style::Prose);
    let entry = |(_, rule): (RuleId, &Rule)| RuleEntry {
        id: rule.id.clone(),
        role: rule.role,
        depth: rule.depth,
        confidence: rule.confidence,
        conditions: rule.shows.iter().chain(&rule.causes).chain(rule.clears.iter()).cloned().collect(),
        title: words(&rule.title),
        explanation: words(&rule.explanation),
        fix: rule.fix.iter().map(|advice| words(&advice.text)).collect(),
        patterns: rule.patterns.iter().map(|pattern| pattern.source.clone()).collect(),
        sources: rule.sources.to_vec(),
        built_in: rule.place.is_none(),
    };
    rules.rules().map(entry).collect()
}

/// What [`test_rules`] ran, and what it found.
#[derive(Debug, Default)]
pub struct TestRun {
    pub rules: usize,
    pub examples: usize,
    pub problems: Vec<Problem>,
}

/// Runs the examples of every rule that was read from a file, through the whole pipeline.
pub fn test_rules(scanner: &Scanner) -> TestRun {
    let mut run = TestRun::default();
    for (id, rule) in scanner.rules().rules() {
        let Some(place) = &rule.place else { continue };
        let mut messages: Vec<String> = rule.all_patterns().filter_map(Pattern::failure).collect();
        if rule.examples.matching.is_empty() || rule.examples.miss.is_empty() {
            messages.push("add `examples`, with a `match` and a `miss`".to_owned());
        }
        for (example, number) in rule.examples.matching.iter().zip(1..) {
            messages
                .extend(fault_of_match(scanner, id, example).map(|fault| format!("match example {number} {fault}")));
        }
        for (example, number) in rule.examples.miss.iter().zip(1..) {
            if analysed(scanner, example).builder().analysis.claims.list.iter().any(|claim| claim.rule == id) {
                messages.push(format!("miss example {number} matches; narrow the pattern or add `except`"));
            }
        }
        run.rules += 1;
        run.examples += rule.examples.matching.len() + rule.examples.miss.len();
        let problem = |message| Problem {
            file: place.file.clone(),
            line: place.line,
            message: format!("{}: {message}", rule.id),
        };
        run.problems.extend(messages.into_iter().map(problem));
    }
    run.problems.sort();
    run
}

fn analysed(scanner: &Scanner, example: &str) -> Session {
    let mut session = Session::new(scanner.clone(), ());
    session.add_bytes("input", example.as_bytes());
    session.analyze();
    session
}

fn fault_of_match(scanner: &Scanner, id: RuleId, example: &str) -> Option<String> {
    let mut session = analysed(scanner, example);
    let builder = session.builder();
    let (claims, name) = (&builder.analysis.claims, |rule: RuleId| scanner.rules().rule(rule).id.as_str());
    let mut rivals: Vec<&str> = claims
        .ties
        .iter()
        .filter(|tie| tie.0 == id || tie.1 == id)
        .map(|tie| name(if tie.0 == id { tie.1 } else { tie.0 }))
        .collect();
    rivals.sort_unstable();
    if !rivals.is_empty() {
        return Some(format!(
            "is matched by {} too, with no order between them; narrow one, or add `outranks`",
            rivals.join(" and ")
        ));
    }
    if claims.list.iter().all(|claim| claim.rule != id) {
        if claims.matched.contains(&id) {
            let winners: Vec<&str> = claims.list.iter().map(|claim| name(claim.rule)).collect();
            return Some(format!("goes to {}; add `outranks`, or use another example", winners.join(" and ")));
        }
        let mut read = Vec::new();
        let _ = session.each_record(|record| {
            read.push(format!(
                "{:?} `{}`",
                record.kind,
                record.message.escape_default().to_string().replace("\\\"", "\"").replace("\\'", "'")
            ));
            read.len() < 4
        });
        return Some(format!("does not match; it was read as {}", read.join(", ")));
    }
    let group = builder.analysis.groups.iter().position(|group| group.basis == Basis::Rule(id))?;
    let (_, values) = builder.finding(group, &builder.analysis.groups[group].findings, &[]).ok()?;
    values.prose(&scanner.rules().rule(id).explanation);
    let name = values.missing.borrow().first()?.clone();
    Some(format!("leaves {{{name}}} unfilled; write {{{name}|a fallback}} or put it in [[ ]]"))
}

/// What a draft would do to the loaded logs.
#[derive(Debug, Serialize)]
pub struct RuleTrial {
    pub problems: Vec<Problem>,
    pub hits: Vec<RuleHits>,
}

#[derive(Debug, Serialize)]
pub struct RuleHits {
    pub rule: String,
    pub count: usize,
    /// The first few.
    pub rows: Vec<crate::timeline::Row>,
}

impl Session {
    /// Checks a draft against `base`, runs its examples, and finds the records that its patterns match.
    pub fn try_rules(&mut self, mut base: Knowledge, draft: RuleText) -> Result<RuleTrial, Error> {
        const SHOWN: usize = 5;
        let name = draft.name.clone();
        let mut problems = base.add(&[draft]);
        if !problems.is_empty() {
            return Ok(RuleTrial { problems, hits: Vec::new() });
        }
        problems.extend(
            test_rules(&Scanner::new(RuleSet::new(base.clone())))
                .problems
                .into_iter()
                .filter(|problem| problem.file == name),
        );
        let scanner = Scanner::new(RuleSet::new(base.only_rules_of(&name)));
        let scans = self.scan_all(&scanner)?;
        let view = self.view()?;
        let hits_of = |(id, rule): (RuleId, &Rule)| {
            let all = scans
                .iter()
                .flat_map(|(first, scanned)| scanned.hits.iter().map(move |hit| (first + hit.record, hit.matcher)));
            let records = all.filter(|hit| scanner.rules().target(hit.1) == Target::Rule(id)).map(|hit| hit.0);
            let rows = records.clone().take(SHOWN).map(|record| view.row(record, None)).collect::<Result<_, _>>()?;
            Ok(RuleHits { rule: rule.id.clone(), count: records.count(), rows })
        };
        Ok(RuleTrial { problems, hits: scanner.rules().rules().map(hits_of).collect::<Result<_, Error>>()? })
    }

    /// A rule file that matches a record, to start from.
    pub fn draft_rule(&mut self, record: u32) -> Result<String, Error> {
        let detail = self.detail(record)?;
        let varies = |word: &&str| word.bytes().any(|byte| (b'/'..=b'9').contains(&byte));
        let words: Vec<&str> = detail.row.message.split(' ').collect();
        let longest = words.split(varies).map(|run| run[..run.len().min(10)].join(" ")).max_by_key(String::len);
        let pattern =
            regex::escape(longest.as_deref().unwrap_or_default().trim_matches([' ', '"', ':'])).replace("\\-", "-");
        let quoted = |text: &str| format!("'{}'", text.replace('\'', "''").replace(char::is_control, " "));
        let (pattern, example) = (quoted(&pattern), quoted(detail.raw.lines().next().unwrap_or_default()));
        Ok(format!(
            "version: 1
rules:
  - id: mine/what-is-wrong
    role: cause # or symptom (with shows), harmless, recovery
    causes: app.failing
    match: {pattern}
    outranks: [{}]
    title: Say what is broken
    explanation: Say why it happens, in your own words.
    fix:
      - Say how to check it, how to fix it, and how to confirm the fix.
    examples:
      match:
        - {example}
      miss:
        - Put a similar line here that must not match
",
            detail.row.note.and_then(|note| note.rule).unwrap_or_default()
        ))
    }
}
