//! A finding is all hits of one rule on one subject. A group is all findings of one fault: what a reader sees as one.

use std::cmp::Reverse;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use smallvec::SmallVec;

use super::exits::Exits;
use super::{Claims, Context, Outcome, OutcomeReason};
use crate::checks::Match;
use crate::cluster::{Destination, ObjectId};
use crate::parse::{Kind, Level};
use crate::rules::{ConditionId, Depth, Role, RuleId};

/// Past this many distinct objects, a rule's findings are reported as one.
const MAX_GROUPS_PER_RULE: usize = 8;

/// In a log whose errors all differ, each is a finding of one record.
pub(crate) type Records = SmallVec<[u32; 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Basis {
    Rule(RuleId),
    /// A pattern of failing lines that no rule knows.
    Pattern(u32),
}

impl Basis {
    pub(crate) fn rule(self) -> Option<RuleId> {
        if let Basis::Rule(id) = self { Some(id) } else { None }
    }
}

pub(crate) struct Finding {
    pub(crate) basis: Basis,
    /// The subject of its first hit; `None` for a pattern.
    pub(crate) subject: Option<u32>,
    pub(crate) object: Option<ObjectId>,
    /// What a check found. Its one record is then the first of its object.
    pub(crate) check: Option<Box<Match>>,
    /// Whom its failed calls were for.
    pub(crate) destinations: Vec<Destination>,
    /// In order of time.
    pub(crate) records: Records,
    pub(crate) outcome: Outcome,
    pub(crate) outcome_reason: OutcomeReason,
    /// The first record of its latest spell.
    pub(crate) onset: u32,
    /// A record of it that was the last failure that a process logged before it ended.
    pub(crate) last_words: Option<u32>,
    /// Its process ended soon after its last hit.
    pub(crate) near_exit: bool,
    /// It came several times, for longer than a start takes, and its writer never got away from it.
    pub(super) is_repeating: bool,
    /// Its writer logged nothing ordinary after it.
    pub(super) ends_log: bool,
    /// The time between its last attempts.
    pub(crate) period: i64,
}

impl Finding {
    pub(super) fn new(context: Context, basis: Basis, subject: Option<u32>, records: Records) -> Finding {
        Finding::about(context, basis, subject, records, |last| context.object_of(last, subject))
    }

    /// `object_of` is given its last record.
    pub(super) fn about(
        context: Context,
        basis: Basis,
        subject: Option<u32>,
        mut records: Records,
        object_of: impl FnOnce(u32) -> Option<ObjectId>,
    ) -> Finding {
        context.store.sort_by_time(&mut records);
        records.dedup();
        let onset = records[0];
        Finding {
            basis,
            subject,
            object: object_of(records[records.len() - 1]),
            check: None,
            destinations: Vec::new(),
            records,
            outcome: Outcome::Unknown,
            outcome_reason: OutcomeReason::Undated,
            onset,
            last_words: None,
            near_exit: false,
            is_repeating: false,
            ends_log: false,
            period: 0,
        }
    }

    pub(crate) fn last(&self) -> u32 {
        self.records[self.records.len() - 1]
    }
}

pub(crate) struct Group {
    pub(crate) basis: Basis,
    pub(crate) role: Role,
    pub(crate) depth: Depth,
    pub(crate) owner: Option<u16>,
    pub(crate) shows: Option<ConditionId>,
    pub(crate) causes: Option<ConditionId>,
    pub(crate) recovered: bool,
    pub(crate) is_check: bool,
    pub(crate) findings: Vec<usize>,
}

impl Group {
    pub(crate) fn is_active(&self) -> bool {
        self.role.is_fault() && !self.recovered
    }
}

#[inline(never)]
pub(super) fn gather(context: Context, claims: &Claims, exits: &Exits) -> Vec<Finding> {
    let mut found: IndexMap<_, (u32, Records), RandomState> = IndexMap::default();
    // Hits on one subject in one lane belong together, and those are far cheaper to compare than their names.
    let mut places = HashMap::default();
    for claim in &claims.list {
        let (rule, row) = (context.rules.rule(claim.rule), context.store.row(claim.record));
        // Healthy programs mention errors in passing; only an exit, or being picked out by a person, makes one count.
        let in_passing = row.kind != Kind::State
            && (row.level == Some(Level::Debug) || (row.level == Some(Level::Info) && !context.breadth.is_excerpt));
        // A line that is pasted alone is meant as an error, but not a bundle's file of one line.
        let is_stray = || {
            let source = &context.store.sources[context.store.source_of(claim.record) as usize];
            source.timing.records == 1 && !row.is_failure() && context.cluster.writer(row.lane).is_none()
        };
        let in_passing = in_passing || (row.kind == Kind::Output && !context.breadth.is_excerpt && is_stray());
        if rule.depth == Depth::Family && in_passing && !exits.last_words.contains(&claim.record) {
            continue;
        }
        let reported = row.is_report().then(|| context.cluster.subject_of(claim.record));
        let place = *places.entry((claim.rule, claim.subject, row.lane, reported)).or_insert_with(|| {
            let object = context.judged_object(claim.record, Some(claim.subject)).filter(|_| rule.role.is_fault());
            let entry = found.entry((claim.rule, context.finding_key(claim.rule, claim.record, claim.subject), object));
            let place = entry.index();
            entry.or_insert((claim.subject, Records::new()));
            place
        });
        found[place].1.push(claim.record);
    }
    found
        .into_iter()
        .map(|((rule, ..), (subject, records))| Finding::new(context, Basis::Rule(rule), Some(subject), records))
        .collect()
}

/// Sorted so that whatever can explain a group comes before it.
#[inline(never)]
pub(super) fn group(context: Context, findings: &[Finding]) -> Vec<Group> {
    let mut by_key: IndexMap<_, Group, RandomState> = IndexMap::default();
    let mut groups_of_rule: HashMap<Basis, usize> = HashMap::default();
    let mut in_time_order: Vec<usize> = (0..findings.len()).collect();
    in_time_order.sort_by_key(|&index| (context.store.row(findings[index].onset).at, findings[index].object));
    for index in in_time_order {
        let finding = &findings[index];
        let (basis, owner, recovered) =
            (finding.basis, context.owner_of(finding), finding.outcome == Outcome::Recovered);
        let (role, depth, objects) = match (basis, finding.subject) {
            (Basis::Rule(id), subject) => {
                let rule = context.rules.rule(id);
                let keys = subject.map(|subject| &context.store.subjects[subject as usize].keys[..rule.per.len()]);
                (rule.role, rule.depth, keys.unwrap_or_default())
            }
            _ => (Role::Symptom, Depth::Family, &[][..]),
        };
        let (check, is_check) = (finding.check.as_ref(), finding.check.is_some());
        let mut key =
            (basis, owner, recovered, objects, check.map(|it| it.culprit), check.map(|it| it.breaks.is_empty()));
        if !by_key.contains_key(&key) {
            let count = groups_of_rule.entry(basis).or_default();
            *count += 1;
            if *count > MAX_GROUPS_PER_RULE || recovered {
                (key.3, key.4) = (&[], None);
            }
        }
        let (shows, causes) = context.conditions(basis, owner);
        let new = || Group { basis, role, depth, owner, shows, causes, recovered, is_check, findings: Vec::new() };
        by_key.entry(key).or_insert_with(new).findings.push(index);
    }
    in_causal_order(context, findings, by_key.into_values().collect())
}

fn in_causal_order(context: Context, findings: &[Finding], groups: Vec<Group>) -> Vec<Group> {
    let height =
        |group: &Group| group.shows.map_or(u32::MAX, |condition| 2 * u32::from(context.rules.graph.height(condition)));
    let is_exit = |group: &Group| matches!(group.basis, Basis::Rule(id) if context.rules.rule(id).exit);
    // An unknown error can follow from anything known, and can be why a process exits.
    let bare_exits = groups.iter().filter(|group| is_exit(group) && group.depth == Depth::Wrapper);
    let unknown_height = bare_exits.map(height).max().map_or(0, |height| height.saturating_add(1));
    // A wrapper goes after whatever it shares a line with.
    let mut lowest_on_line: HashMap<u32, u32> = HashMap::default();
    let records =
        |group: &Group| -> Vec<u32> { group.findings.iter().take(64).map(|&index| findings[index].last()).collect() };
    for group in groups.iter().filter(|group| group.depth != Depth::Wrapper && group.is_active()) {
        lowest_on_line.extend(records(group).into_iter().map(|record| (record, height(group))));
    }
    let mut keyed: Vec<_> = groups
        .into_iter()
        .map(|group| {
            let height = match (group.basis, group.depth) {
                (Basis::Pattern(_), _) => unknown_height,
                (_, Depth::Wrapper) => records(&group)
                    .iter()
                    .filter_map(|record| lowest_on_line.get(record).copied())
                    .fold(height(&group), u32::min),
                _ => height(&group),
            };
            let first = &findings[group.findings[0]];
            let is_state = context.store.row(first.onset).kind == Kind::State;
            let weight = (
                group.role != Role::Cause,
                group.is_check != (group.role == Role::Cause),
                is_state,
                group.depth,
                is_exit(&group),
            );
            (
                (
                    !group.is_active(),
                    Reverse(height),
                    weight,
                    context.store.row(first.onset).at,
                    group.basis,
                    first.object,
                ),
                group,
            )
        })
        .collect();
    keyed.sort_by_key(|(key, _)| *key);
    keyed.into_iter().map(|(_, group)| group).collect()
}
