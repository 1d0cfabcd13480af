//! Applies a rule's `only`: some lines mean what they seem to only at one place in their log.

use foldhash::HashMap;

use super::Context;
use crate::parse::{Kind, Level};
use crate::rules::{Depth, Only, RuleId};
use crate::scan::{Hit, RowFlags};

/// A whole log ends on an error if at most so many records follow it.
const FAREWELL_RECORDS: usize = 2;
/// An error that comes more often than this has not been got over.
const MAX_REPEATS: u32 = 3;

/// What one writer logged. Errors are known by their patterns.
#[derive(Default)]
struct Log {
    /// Leaving out the lines that only announce a failure, or are harmless.
    last_error: Option<u32>,
    after_last_error: usize,
    first_error: Option<u32>,
    /// A rule knows more of one of its errors than that something failed.
    is_explained: bool,
    last_routine: Option<u32>,
    /// The patterns that a rule has a hit on.
    known: HashMap<u32, Known>,
}

#[derive(Default)]
struct Known {
    /// The rule says more than that something failed.
    is_telling: bool,
    /// How often it comes as an error, and the last such record.
    errors: u32,
    last: u32,
}

#[inline(never)]
pub(super) fn drop_misplaced(context: Context, standing: &mut Vec<(RuleId, &Hit)>) {
    let (Context { store, rules, .. }, is_excerpt) = (context, context.breadth.is_excerpt);
    let logs = read_logs(context, standing);
    standing.retain(|(id, hit)| {
        let (rule, row) = (rules.rule(*id), store.row(hit.record));
        let is_fatal = row.level == Some(Level::Fatal);
        let Some((only, log)) = rule.only.and_then(|only| Some((only, logs.get(&row.lane)?))) else {
            return !(is_fatal && rule.is_general_notice());
        };
        match only {
            Only::LastError => {
                let ends_on_it = is_excerpt || log.after_last_error <= FAREWELL_RECORDS;
                is_fatal || (ends_on_it && log.last_error.is_none_or(|last| last == row.pattern))
            }
            Only::FirstError => is_excerpt && !log.is_explained && log.first_error == Some(row.pattern),
            Only::Survived if !row.is_failure() || (row.level == Some(Level::Warning) && row.kind != Kind::Event) => {
                true
            }
            Only::Survived => log.known.get(&row.pattern).is_some_and(|&Known { errors, last, .. }| {
                let went_on = log.last_routine.is_some_and(|routine| store.compare(routine, last).is_gt());
                went_on && (1..=MAX_REPEATS).contains(&errors) && !is_fatal
            }),
        }
    });
}

/// By lane, the logs that hold a hit of a rule with `only`.
fn read_logs(Context { store, rules, .. }: Context, standing: &[(RuleId, &Hit)]) -> HashMap<u32, Log> {
    let asked = standing.iter().filter(|(id, _)| rules.rule(*id).only.is_some());
    let mut logs: HashMap<u32, (Log, Vec<u32>)> = HashMap::default();
    for (_, hit) in asked {
        logs.entry(store.row(hit.record).lane).or_default();
    }
    if logs.is_empty() {
        return HashMap::default();
    }
    for (record, row) in store.counted().filter(|(_, row)| row.is_output()) {
        logs.entry(row.lane).and_modify(|(_, own)| own.push(record));
    }
    for (rule, row) in standing.iter().map(|(id, hit)| (rules.rule(*id), store.row(hit.record))) {
        let Some((log, _)) = logs.get_mut(&row.lane) else { continue };
        let explains = rule.role.is_fault() && rule.only != Some(Only::FirstError) && !rule.is_farewell();
        log.is_explained |= explains;
        log.known.entry(row.pattern).or_default().is_telling |= explains && rule.depth != Depth::Wrapper;
    }
    let read = |(lane, (mut log, mut records)): (u32, (Log, Vec<u32>))| {
        store.sort_by_time(&mut records);
        for (record, row) in records.into_iter().map(|record| (record, store.row(record))) {
            let known = log.known.get_mut(&row.pattern);
            log.after_last_error += 1;
            if !row.is_failure() {
                let is_routine = row.kind == Kind::Log && row.level <= Some(Level::Info) && known.is_none();
                log.last_routine = is_routine.then_some(record).or(log.last_routine);
            } else if !row.flags.contains(RowFlags::CUT_REPEAT) {
                log.first_error.get_or_insert(row.pattern);
                if known.as_ref().is_none_or(|known| known.is_telling) {
                    (log.last_error, log.after_last_error) = (Some(row.pattern), 0);
                }
                known.into_iter().for_each(|known| (known.errors, known.last) = (known.errors + 1, record));
            }
        }
        (lane, log)
    };
    logs.into_iter().map(read).collect()
}
