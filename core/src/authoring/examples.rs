use crate::diagnose::{Analysis, Basis, Claim};
use crate::rules::{Depth, Pattern, Problem, RuleId};
use crate::{Scanner, Session};

/// What [`test_rules`] ran, and what it found.
#[derive(Debug, Default)]
pub struct TestRun {
    pub rules: usize,
    pub examples: usize,
    pub problems: Vec<Problem>,
    /// Patterns that no example needs.
    pub warnings: Vec<Problem>,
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
        let mut proven = Vec::new();
        for (example, number) in rule.examples.matching.iter().zip(1..) {
            let mut session = analysed(scanner, example);
            proven.extend(sole_matches(scanner, id, &session));
            let fault = fault_of_match(scanner, id, &mut session);
            messages.extend(fault.map(|fault| format!("match example {number} {fault}")));
        }
        for (example, number) in rule.examples.miss.iter().zip(1..) {
            let session = analysed(scanner, example);
            let Analysis { claims, findings, mistakes, .. } = session.builder().analysis;
            if let Some((_, mistake)) = mistakes.iter().find(|mistake| mistake.0 == id) {
                messages.push(format!("miss example {number} shows a mistake: {mistake}"));
            } else if findings.iter().any(|finding| finding.check.is_some() && finding.basis == Basis::Rule(id)) {
                messages.push(format!("miss example {number} is found by the check; add a condition"));
            } else if claims.list.iter().any(|claim| claim.rule == id) {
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
        // A lone pattern is proven by any example that passes.
        let unproven =
            rule.patterns.iter().enumerate().filter(|(index, _)| rule.patterns.len() > 1 && !proven.contains(index));
        run.warnings.extend(unproven.map(|(_, pattern)| {
            problem(format!(
                "`{}` has no example that it alone matches; add one, or delete the pattern",
                pattern.source
            ))
        }));
    }
    run.problems.sort();
    run.warnings.sort();
    run
}

pub(super) fn analysed(scanner: &Scanner, example: &str) -> Session {
    let mut session = Session::new(scanner.clone(), ());
    session.add_bytes("input", example.as_bytes());
    session.analyze();
    session
}

/// The places of the rule's patterns that alone match a record that it claims. A later pattern that captures less is
/// a fallback, not a rival.
fn sole_matches(scanner: &Scanner, id: RuleId, session: &Session) -> Vec<usize> {
    let (builder, patterns) = (session.builder(), &scanner.rules().rule(id).patterns);
    let sole = |message: &str| {
        let mut matching = patterns.iter().enumerate().filter(|(_, pattern)| pattern.is_match(message));
        let (index, first) = matching.next()?;
        matching.all(|(_, later)| later.captures.len() < first.captures.len()).then_some(index)
    };
    let of_record = |record| builder.texts.with_record(builder.context.store, record, |record| sole(record.message));
    let claims = builder.analysis.claims.list.iter().filter(|claim| claim.rule == id);
    claims.filter_map(|claim| of_record(claim.record).ok()?).collect()
}

fn fault_of_match(scanner: &Scanner, id: RuleId, session: &mut Session) -> Option<String> {
    let builder = session.builder();
    let (claims, name) = (&builder.analysis.claims, |rule: RuleId| scanner.rules().rule(rule).id.as_str());
    let is_check = scanner.rules().rule(id).check.is_some();
    if let Some((_, mistake)) = builder.analysis.mistakes.iter().find(|mistake| mistake.0 == id) {
        return Some(format!("shows a mistake: {mistake}"));
    }
    if is_check && builder.analysis.groups.iter().all(|group| group.basis != Basis::Rule(id)) {
        let cluster = builder.context.cluster;
        let shown = |id| format!("{} ({})", cluster[id], format!("{:?}", cluster[id].health).to_lowercase());
        let read: Vec<String> = cluster.ids().take(8).map(shown).collect();
        return Some(format!("is not found by the check; its objects are [{}]", read.join(", ")));
    }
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
    if !is_check && claims.list.iter().all(|claim| claim.rule != id) {
        // A line that a signature takes is not read as a failure at all.
        let is_signature = |claim: &Claim| scanner.rules().rule(claim.rule).depth == Depth::Signature;
        let is_taken = scanner.rules().rule(id).failure.is_some() && claims.list.iter().any(is_signature);
        if claims.matched.contains(&id) || is_taken {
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
