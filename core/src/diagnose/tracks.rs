//! Measures each writer's hits of a finding, and what followed them. Each is judged on its own, and the worst stands.

use std::cell::LazyCell;

use foldhash::HashMap;

use super::activity::{Activity, CARRIED_ON};
use super::claims::Claim;
use super::exits::Exits;
use super::findings::Records;
use super::outcome::Track;
use super::{About, Basis, Claims, Context, Finding, Outcome, OutcomeReason};
use crate::parse::Kind;
use crate::parse::time::{MINUTE, SECOND};
use crate::rules::{ConditionId, Depth, Role, Scope};

/// Hits further apart than this are separate spells.
const SPELL_GAP: i64 = 10 * MINUTE;
/// Hits closer than this are one attempt.
const SAME_ATTEMPT: i64 = SECOND / 2;
const MAX_BEFORE_EXIT: u32 = 60;
/// How many successes on each side of a hit are looked through.
const MAX_TRIED: usize = 256;

/// Who can show that a condition has ended: the same pod or unit, or the same writer.
#[derive(PartialEq, Eq, Hash)]
enum RecoverySource<'c> {
    Named(&'c str),
    Lane(u32),
    Events(u32),
}

struct Judge<'c> {
    context: Context<'c>,
    exits: &'c Exits,
    activity: Activity,
    /// In order of time.
    successes: HashMap<(ConditionId, RecoverySource<'c>), Vec<&'c Claim>>,
}

#[inline(never)]
pub(super) fn judge(context: Context, claims: &Claims, exits: &Exits, findings: &mut [Finding]) {
    let mut judge = Judge { context, exits, activity: Activity::measure(context), successes: HashMap::default() };
    for claim in claims.list.iter().filter(|claim| context.rules.rule(claim.rule).role == Role::Recovery) {
        let about = context.about(claim.record, claim.subject);
        for condition in context.rules.rule(claim.rule).clears.iter().filter_map(|id| context.rules.graph.id(id)) {
            for recovery_source in judge.recovery_sources(claim.record, &about, condition) {
                judge.successes.entry((condition, recovery_source)).or_default().push(claim);
            }
        }
    }
    for claims in judge.successes.values_mut() {
        claims.sort_by(|one, other| context.store.compare(one.record, other.record));
    }

    let mut by_lane = Records::new();
    for finding in findings.iter_mut().filter(|finding| context.is_fault(finding)) {
        by_lane.clone_from(&finding.records);
        let log = |record: u32| judge.activity.logs[context.store.row(record).lane as usize];
        by_lane.sort_by_key(|&record| log(record));
        let tracks = by_lane.chunk_by(|&one, &other| log(one) == log(other));
        let verdicts = tracks.map(|records| {
            let track = judge.track(finding, records);
            (track.outcome(), track)
        });
        if let Some(((outcome, reason), track)) = verdicts
            .min_by_key(|((outcome, _), track)| (*outcome, !track.is_repeating(), context.store.row(track.onset).at))
        {
            (finding.outcome, finding.outcome_reason, finding.onset, finding.near_exit) =
                (outcome, reason, track.onset, track.died);
            (finding.is_repeating, finding.ends_log, finding.period) =
                (track.is_repeating(), track.calm == 0, track.period);
        }
        finding.last_words = finding.records.iter().rev().copied().find(|record| exits.last_words.contains(record));
    }
    end_with_their_causes(context, exits, findings);
}

fn end_with_their_causes(context: Context, exits: &Exits, findings: &mut [Finding]) {
    // An exit is over when the fault that the process died of is.
    let fatal = findings.iter().filter(|finding| finding.outcome == Outcome::Recovered && finding.near_exit);
    let mut survived = HashMap::default();
    for finding in fatal {
        let since = exits.since(context, context.store.row(finding.last()).lane, finding.last());
        let is_same_exit = |&&exit: &&u32| context.store.row(exit).at - context.store.row(since[0]).at <= SECOND;
        survived.extend(since.iter().take_while(is_same_exit).map(|&exit| (exit, finding.outcome_reason)));
    }
    for finding in findings.iter_mut().filter(|finding| finding.outcome != Outcome::Recovered) {
        if let Some(&reason) = survived.get(&finding.last()) {
            (finding.outcome, finding.outcome_reason) = (Outcome::Recovered, reason);
        }
    }
    // A wrapper has healed when the fault inside its last line has.
    let is_wrapper =
        |finding: &Finding| matches!(finding.basis, Basis::Rule(id) if context.rules.rule(id).depth == Depth::Wrapper);
    let healed = findings.iter().filter(|finding| finding.outcome == Outcome::Recovered && !is_wrapper(finding));
    let healed: HashMap<u32, OutcomeReason> = healed.map(|finding| (finding.last(), finding.outcome_reason)).collect();
    for finding in findings.iter_mut().filter(|finding| is_wrapper(finding) && !finding.near_exit) {
        if let Some(&outcome_reason @ OutcomeReason::Success { .. }) = healed.get(&finding.last()) {
            (finding.outcome, finding.outcome_reason) = (Outcome::Recovered, outcome_reason);
        }
    }
}

impl<'c> Judge<'c> {
    fn recovery_sources(&self, record: u32, about: &About<'c>, condition: ConditionId) -> Vec<RecoverySource<'c>> {
        let (store, row) = (self.context.store, self.context.store.row(record));
        let writer = if row.kind == Kind::Event {
            RecoverySource::Events(store.source_of(record))
        } else {
            RecoverySource::Lane(self.activity.logs[row.lane as usize])
        };
        match (about.unit, about.pod) {
            ("", "") => vec![writer],
            ("", pod) if self.context.rules.condition(condition).scope == Scope::Pod && row.kind != Kind::Event => {
                vec![RecoverySource::Named(pod)]
            }
            ("", pod) if row.kind == Kind::Event && !self.context.breadth.is_excerpt => {
                vec![RecoverySource::Named(pod)]
            }
            ("", pod) => vec![RecoverySource::Named(pod), writer],
            (unit, _) => vec![RecoverySource::Named(unit)],
        }
    }

    /// Pulling one image says nothing of another: captures that both rules are `per` must agree.
    fn is_same_object(&self, finding: &Finding, success: &Claim) -> bool {
        let (Basis::Rule(rule), Some(subject)) = (finding.basis, finding.subject) else { return true };
        let objects = |rule, subject: u32| {
            self.context.rules.rule(rule).per.iter().zip(&self.context.store.subjects[subject as usize].keys)
        };
        objects(rule, subject).all(|(name, own)| {
            objects(success.rule, success.subject)
                .all(|(other, theirs)| name != other || own.is_empty() || theirs.is_empty() || own == theirs)
        })
    }

    fn track(&self, finding: &Finding, records: &[u32]) -> Track {
        let (Context { store, rules, .. }, is_excerpt) = (self.context, self.context.breadth.is_excerpt);
        let (first, last) = (records[0], records[records.len() - 1]);
        let row = store.row(last);
        let rule = finding.basis.rule().map(|id| rules.rule(id));
        let lane = self.exits.lanes.get(&last).copied().unwrap_or(row.lane);
        let (shows, causes) = self.context.conditions(finding.basis, self.context.owner_of(finding));
        let about = LazyCell::new(|| self.context.about_finding(finding));
        let lists = shows.into_iter().chain(causes).flat_map(|condition| {
            let recovery_sources = self.recovery_sources(last, &about, condition).into_iter();
            recovery_sources.filter_map(move |recovery_source| self.successes.get(&(condition, recovery_source)))
        });
        let (mut success_before, mut success) = (None, None);
        for list in lists {
            let (before, after) =
                list.split_at(list.partition_point(|other| store.moment(other.record) <= store.moment(last)));
            let fits = |other: &&&Claim| self.is_same_object(finding, other);
            success_before = success_before
                .max(before.iter().rev().take(MAX_TRIED).find(fits).map(|other| store.moment(other.record)));
            success = success.or(after.iter().take(MAX_TRIED).find(fits).map(|other| other.record));
        }
        let gap_before = |index: usize| store.row(records[index]).at - store.row(records[index - 1]).at;
        let starts_spell = |&index: &usize| {
            gap_before(index) > SPELL_GAP
                || success_before.is_some_and(|success| store.moment(records[index - 1]) < success)
        };
        let start = (1..records.len()).rev().find(starts_spell).unwrap_or(0);
        let gaps: Vec<i64> =
            (1..records.len()).rev().map(gap_before).filter(|&gap| gap >= SAME_ATTEMPT).take(6).collect();
        let (repeats, repeating) =
            store.repeats.get(&last).map_or((1, 0), |&(count, seconds)| (count, i64::from(seconds) * SECOND));
        // Back-off makes the last gap the longest. Long pauses say something of the next only if a timer sets them.
        let is_alike = |pair: &[i64]| pair[0].max(pair[1]) <= 3 * pair[0].min(pair[1]);
        let regular = gaps.len() >= 3 && gaps.iter().all(|&gap| gap > SPELL_GAP) && gaps[..3].windows(2).all(is_alike);
        let period = gaps.iter().take(3).copied().filter(|&gap| gap <= SPELL_GAP || regular).max().unwrap_or(0);
        let source = store.source_of(last) as usize;
        let end = if row.kind == Kind::Event {
            Some(self.activity.ends[source])
        } else {
            self.activity.lanes[lane as usize].last
        };
        let exits = self.exits.since(self.context, lane, first);
        // The process got over this failure, and ended for another reason.
        let next_exit = self.exits.since(self.context, lane, last).first();
        let healed_first = !self.exits.last_words.contains(&last)
            && success.zip(next_exit).is_some_and(|(success, &exit)| store.moment(success) < store.moment(exit));
        // A program may print its reason again after the line that says that it exits.
        let mut last_attempt =
            records.iter().rev().take(MAX_TRIED).take_while(|&&record| row.at - store.row(record).at < SAME_ATTEMPT);
        // An error that no signature knows is not what a process dies of after pages of other work.
        let is_generic = rule.is_none_or(|rule| rule.depth != Depth::Signature);
        let is_far = |exit: &u32| store.source_of(*exit) as usize == source && exit.abs_diff(last) > MAX_BEFORE_EXIT;
        let got_past =
            is_generic && !is_excerpt && !self.exits.last_words.contains(&last) && next_exit.is_some_and(is_far);
        let died = !healed_first
            && !got_past
            && last_attempt.any(|&record| self.exits.follows_soon(self.context, lane, record));
        // The wait before a restart is no run.
        let goes_on = |exit: u32| self.activity.lanes[lane as usize].last > Some(store.row(exit).at + SECOND);
        let resumed = next_exit
            .filter(|&&exit| died && goes_on(exit))
            .and_then(|&exit| self.exits.restart(self.context, lane, exit));
        Track {
            kind: row.kind,
            timed: row.clock.is_some() || store.sources[source].timing.range.is_some(),
            is_excerpt,
            generic: is_generic,
            persists: rule.is_some_and(|rule| rule.persists),
            transient: rule.and_then(|rule| rule.transient).map(|limit| limit.0),
            onset: records[start],
            lasted: (row.at - store.row(records[start]).at).max(repeating),
            attempts: (gaps.len() + 1).max(repeats as usize),
            hits: records.len(),
            period: period.max(repeating / i64::from(repeats)),
            died,
            relapsed: success_before > Some(store.moment(first))
                || exits.first().is_some_and(|&exit| store.row(exit).at + SAME_ATTEMPT < row.at),
            quiet: end.map_or(0, |end| end.saturating_sub(resumed.unwrap_or(row.at))).max(0),
            horizon: self.activity.horizons[source].saturating_sub(row.at).max(0),
            calm: if row.kind == Kind::Event { CARRIED_ON } else { self.activity.calm_after(self.context, lane, last) },
            spread: last.abs_diff(first),
            followed_by: self.activity.lanes[lane as usize].last_record.saturating_sub(last),
            success,
            finish: self
                .exits
                .finish_after(self.context, last)
                .filter(|_| matches!(row.kind, Kind::Log | Kind::Output)),
        }
    }
}
