//! Tells the checks what the logs say of each object, and makes findings of what the checks find.

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::{Basis, Claims, Context, Finding, Outcome, OutcomeReason};
use crate::checks::{self, Citation, FailedCall, Line, Match, Observations};
use crate::cluster::{Destination, ObjectId};
use crate::parse::{Kind, Level};
use crate::rules::{Role, RuleId};

/// Of a finding's last records, this many are looked at for the addresses that they name.
const MAX_CALLS: usize = 256;
const MAX_LINES_PER_OBJECT: usize = 64;

/// Also gives the mistakes that showed in checks from files.
#[inline(never)]
pub(super) fn run_checks(context: Context, claims: &Claims, findings: &mut Vec<Finding>) -> Vec<(RuleId, String)> {
    let observations = observe(context, claims, findings);
    let results = checks::run(context.rules, context.cluster, observations);
    findings.extend(results.matches.into_iter().filter_map(|found| finding_of(context, found)));
    results.mistakes
}

fn observe(context: Context, claims: &Claims, findings: &mut [Finding]) -> Observations {
    let Context { store, rules, cluster, .. } = context;
    let mut seen = Observations::default();
    let mut calls: IndexMap<_, FailedCall, RandomState> = IndexMap::default();
    for finding in
        findings.iter_mut().filter(|finding| context.is_fault(finding) && finding.outcome != Outcome::Recovered)
    {
        let (rule, last) = (finding.basis.rule(), store.row(finding.last()));
        if let (Some(object), Some(rule), Some(subject)) = (finding.object, rule, finding.subject) {
            add_line(context, &mut seen, object, rule, subject, finding.last());
        }
        let writer = cluster.writer(last.lane).filter(|_| matches!(last.kind, Kind::Log | Kind::Output));
        if let Some(writer) = writer.filter(|_| finding.is_repeating || last.level >= Some(Level::Error)) {
            seen.failing.insert(cluster.workload(writer));
        }
        let namespace = context.writer(finding.last()).namespace;
        for &record in finding.records.iter().rev().take(MAX_CALLS) {
            let Some(address) = store.calls.address_in(record).filter(|_| last.kind != Kind::Event) else { continue };
            let destination = cluster.resolve(namespace, &address.host);
            if !finding.destinations.contains(&destination) {
                finding.destinations.push(destination.clone());
            }
            if let Some(caller) = writer {
                let citation = Citation::Record(record, rule);
                let new = || FailedCall { caller, address: address.clone(), destination, count: 0, citation };
                calls.entry((caller, address)).or_insert_with(new).count += 1;
            }
        }
    }
    let mut known = HashSet::default();
    for claim in claims.list.iter().rev().filter(|claim| rules.rule(claim.rule).role == Role::Recovery) {
        if known.insert((claim.rule, claim.subject, store.row(claim.record).lane))
            && let Some(object) = context.object_of(claim.record, Some(claim.subject))
        {
            add_line(context, &mut seen, object, claim.rule, claim.subject, claim.record);
        }
    }
    calls.sort_by(|one, _, other, _| (one.0, &one.1.host, one.1.port).cmp(&(other.0, &other.1.host, other.1.port)));
    seen.failed_calls = calls.into_values().collect();
    for (index, call) in seen.failed_calls.iter().enumerate() {
        let callee = if let Destination::Object(callee) = call.destination { Some(callee) } else { None };
        for object in callee.into_iter().chain([cluster.workload(call.caller)]) {
            seen.failed_calls_of.entry(object).or_default().push(index);
        }
    }
    seen
}

fn add_line(context: Context, seen: &mut Observations, object: ObjectId, id: RuleId, subject: u32, record: u32) {
    let (rule, lines) = (context.rules.rule(id), seen.lines.entry(object).or_default());
    let values = context.store.subjects[subject as usize].keys.iter().map(|value| value.to_string());
    if lines.len() < MAX_LINES_PER_OBJECT {
        lines.push(Line {
            rule: rule.id.clone(),
            condition: rule.causes.clone().or(rule.shows.clone()).unwrap_or_default(),
            is_cause: rule.role == Role::Cause,
            is_family: rule.depth == crate::rules::Depth::Family,
            captures: rule.per.iter().cloned().zip(values).collect(),
            citation: Citation::Record(record, Some(id)),
        });
    }
}

fn finding_of(context: Context, found: Match) -> Option<Finding> {
    let objects = [found.object].into_iter().chain(found.culprit).chain(found.breaks.iter().copied());
    let cited = found
        .evidence
        .iter()
        .filter_map(|citation| if let Citation::Record(record, _) = citation { Some(*record) } else { None });
    let record = objects.filter_map(|id| context.cluster[id].record).chain(cited).next()?;
    let finding = Finding::new(context, Basis::Rule(found.rule), None, smallvec::smallvec![record]);
    Some(Finding {
        object: Some(found.object),
        outcome: Outcome::Live,
        outcome_reason: OutcomeReason::State,
        check: Some(Box::new(found)),
        ..finding
    })
}
