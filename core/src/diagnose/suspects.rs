//! Failing lines that no rule knows, gathered by their pattern.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::findings::Records;
use super::state::health_speaks_for;
use super::{Basis, Claims, Context, Finding, Outcome, OutcomeReason};
use crate::parse::time::MINUTE;
use crate::parse::{Kind, Level};
use crate::rules::{Confidence, Role};
use crate::scan::RowFlags;

/// Only so many stand, so that a log in which every line differs does not become a report as long.
const MAX_SUSPECTS: usize = 200;
/// An excerpt ends on one of its last so many records; the very last is often cut.
const ENDING_RECORDS: usize = 2;

#[inline(never)]
pub(super) fn find(context: Context, claims: &Claims, findings: &mut Vec<Finding>) {
    let mut by_pattern: IndexMap<_, Records, RandomState> = IndexMap::default();
    let mut writers = vec![None; context.store.lane_count()];
    let mut object_of = |record: u32| match context.store.row(record) {
        row if row.is_report() => context.object_of(record, None),
        row => *writers[row.lane as usize].get_or_insert_with(|| context.object_of(record, None)),
    };
    let mut claimed = claims.list.iter().map(|claim| claim.record).peekable();
    for (record, row) in context.store.counted().filter(|(_, row)| row.is_failure() && row.is_output()) {
        while claimed.next_if(|&other| other < record).is_some() {}
        if claimed.peek() != Some(&record) && !is_no_error(context, record) {
            let object = object_of(record).filter(|&id| context.is_judged(id));
            by_pattern.entry((row.pattern, object)).or_default().push(record);
        }
    }
    let finding =
        |((pattern, _), records)| Finding::about(context, Basis::Pattern(pattern), None, records, &mut object_of);
    findings.extend(by_pattern.into_iter().map(finding));
}

/// Whether a line that sounds like a failure is only a setting, or the cut start of a line that was read whole.
pub(super) fn is_no_error(context: Context, record: u32) -> bool {
    let row = context.store.row(record);
    row.flags.contains(RowFlags::CUT_REPEAT) || (row.kind == Kind::Output && is_settings(context, record))
}

/// Whether a line of a printed object can only be a setting. Pods, workloads and nodes have their failures as state.
fn is_settings(context: Context, record: u32) -> bool {
    context.cluster.subject_of(record).map(|id| &context.cluster[id]).is_some_and(|object| {
        object["status"].is_null() || health_speaks_for(object) || !(object.is_broken() || context.breadth.is_excerpt)
    })
}

/// An unknown error that healed is not worth a word; nor, in a whole log, is an unknown warning unless it lasts.
#[inline(never)]
pub(super) fn drop_the_passing(context: Context, findings: &mut Vec<Finding>) {
    let is_suspect = |finding: &Finding| matches!(finding.basis, Basis::Pattern(_));
    findings.retain(|finding| {
        let row = context.store.row(finding.last());
        let serious = row.level >= Some(Level::Error) || finding.last_words.is_some() || row.kind == Kind::Output;
        let lasting = matches!(finding.outcome_reason, OutcomeReason::Ongoing { lasted } if lasted >= MINUTE);
        !is_suspect(finding)
            || (finding.outcome != Outcome::Recovered && (serious || lasting || context.breadth.is_excerpt))
    });
    // Every program waits and retries. That tells something only where somebody's excerpt ends on it.
    let ending = context.store.counted().rev().filter(|(_, row)| row.is_output()).take(ENDING_RECORDS).last();
    findings.retain(|finding| {
        let rule = finding.basis.rule().map(|id| context.rules.rule(id));
        let is_wait =
            rule.is_some_and(|rule| rule.risk && rule.role == Role::Symptom && rule.confidence == Confidence::Low);
        !is_wait || (context.breadth.is_excerpt && ending.is_some_and(|(first, _)| finding.last() >= first))
    });
    let known = findings.partition_point(|finding| !is_suspect(finding));
    findings[known..].sort_by_cached_key(|finding| {
        (
            finding.last_words.is_none(),
            finding.outcome,
            usize::MAX - finding.records.len(),
            context.store.moment(finding.onset),
        )
    });
    findings.truncate(known + MAX_SUSPECTS);
}
