//! Follows each fault that nothing explains to all that it leads to.

use std::cell::OnceCell;

use foldhash::{HashMap, HashSet};

use super::reach::Reach;
use super::{About, Context, Finding, Group, Link, Outcome};
use crate::cluster::ObjectId;
use crate::parse::time::{DAY, HOUR};
use crate::rules::{Depth, Role};

/// Of a group's many findings, this many of each likely kind are tried as the cause of another.
const MAX_TRIED: usize = 8;

pub(crate) struct Effect {
    pub(crate) group: usize,
    pub(crate) findings: Vec<usize>,
    /// The group that leads to it.
    pub(crate) parent: usize,
    pub(crate) link: Link,
}

/// The findings of one group that nothing explains, and all that follows from them, nearest first.
pub(crate) struct Chain {
    pub(crate) group: usize,
    pub(crate) findings: Vec<usize>,
    pub(crate) effects: Vec<Effect>,
    /// The objects that it breaks, by their state.
    pub(crate) broken: Vec<ObjectId>,
}

#[inline(never)]
pub(super) fn chains(context: Context, findings: &[Finding], groups: &[Group]) -> Vec<Chain> {
    let groups = &groups[..groups.partition_point(Group::is_active)];
    let inner = groups
        .iter()
        .filter(|group| group.depth != Depth::Wrapper && !group.is_check)
        .flat_map(|group| &group.findings);
    let wrapped = inner.map(|&index| findings[index].last()).collect();
    let periods = findings.iter().map(|finding| period(context, finding)).collect();
    let mut reasons: HashMap<ObjectId, Vec<usize>> = HashMap::default();
    let lines = groups.iter().filter(|group| group.depth != Depth::Wrapper && !group.is_check);
    for (group, &index) in lines.flat_map(|group| group.findings.iter().map(move |index| (group, index))) {
        let finding = &findings[index];
        let is_reason = finding.last_words.is_some()
            || (context.breadth.has_state && (group.role, group.depth) == (Role::Cause, Depth::Signature));
        let pod = finding.object.filter(|&id| context.cluster[id].is("Pod") && context.cluster[id].is_broken());
        pod.filter(|_| is_reason).into_iter().for_each(|pod| reasons.entry(pod).or_default().push(index));
    }
    let can_be_exit = groups.iter().map(|group| context.can_be_exit(findings, group)).collect();
    let subjects = vec![OnceCell::new(); findings.len()];
    let linker = Linker { context, findings, groups, wrapped, reasons, periods, subjects, can_be_exit };
    let mut explained: HashSet<usize> = HashSet::default();
    let mut chains: Vec<Chain> = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let unexplained: Vec<usize> =
            group.findings.iter().copied().filter(|finding| !explained.contains(finding)).collect();
        if !unexplained.is_empty() {
            let chain = linker.chain(index, unexplained);
            let effects: HashSet<usize> = chain.effects.iter().flat_map(|effect| &effect.findings).copied().collect();
            // Conditions lead down the list, but a relation can lead up it: to the client of a pod that crashes.
            for earlier in chains
                .extract_if(.., |earlier| earlier.findings.iter().any(|it| effects.contains(it)))
                .collect::<Vec<_>>()
            {
                let left: Vec<usize> =
                    earlier.findings.into_iter().filter(|finding| !effects.contains(finding)).collect();
                chains.extend((!left.is_empty()).then(|| linker.chain(earlier.group, left)));
            }
            explained.extend(effects);
            chains.push(chain);
        }
    }
    chains
}

struct Linker<'l> {
    context: Context<'l>,
    findings: &'l [Finding],
    groups: &'l [Group],
    /// Lines that hold an error inside any wrapper.
    wrapped: HashSet<u32>,
    /// For each broken pod, what it logged as it died, and the causes that name it.
    reasons: HashMap<ObjectId, Vec<usize>>,
    /// For each finding.
    periods: Vec<Option<(i64, i64)>>,
    subjects: Vec<OnceCell<About<'l>>>,
    /// For each group.
    can_be_exit: Vec<bool>,
}

/// Some findings of one group, indexed as possible causes.
struct Causes<'l> {
    group: usize,
    /// The first few of each pod and node, and of all.
    by_name: HashMap<&'l str, Vec<usize>>,
    first: Vec<usize>,
    records: HashSet<u32>,
}

impl<'l> Linker<'l> {
    fn about(&self, finding: usize) -> &About<'l> {
        self.subjects[finding].get_or_init(|| self.context.about_finding(&self.findings[finding]))
    }

    fn causes(&self, group: usize, members: &[usize]) -> Causes<'l> {
        let first = members.iter().copied().take(MAX_TRIED).collect();
        let mut reached = Causes { group, by_name: HashMap::default(), first, records: HashSet::default() };
        for &member in members {
            let finding = &self.findings[member];
            let about = self.about(member);
            for name in [about.node, about.pod].into_iter().filter(|name| !name.is_empty()) {
                let known = reached.by_name.entry(name).or_default();
                if known.len() < MAX_TRIED && known.last() != Some(&member) {
                    known.push(member);
                }
            }
            reached.records.extend(finding.records.iter().rev().take(1000));
        }
        reached
    }

    fn chain(&self, group: usize, findings: Vec<usize>) -> Chain {
        let mut reach = Reach::new(self.context, self.groups);
        findings.iter().for_each(|&finding| reach.add(group, &self.findings[finding]));
        let mut causes = vec![(0, self.causes(group, &findings))];
        let mut effects: Vec<(usize, Effect)> = Vec::new();
        let mut taken: HashSet<usize> = findings.iter().copied().collect();
        // A round can only add what follows from the round before.
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for index in (0..self.groups.len()).filter(|&index| index != group) {
                reach.spread();
                let open: Vec<usize> = self.groups[index]
                    .findings
                    .iter()
                    .copied()
                    .filter(|&it| !taken.contains(&it) && !self.has_own_reason(it, &findings, &taken))
                    .collect();
                let Some((distance, effect)) = self.effect(&findings, &causes, &reach, index, &open) else { continue };
                effect.findings.iter().for_each(|&finding| reach.add(index, &self.findings[finding]));
                taken.extend(&effect.findings);
                causes.push((distance, self.causes(index, &effect.findings)));
                match effects.iter_mut().find(|known| known.1.group == index) {
                    Some((_, known)) => known.findings.extend(effect.findings),
                    None => effects.push((distance, effect)),
                }
                is_growing = !reach.is_empty();
            }
        }
        reach.spread();
        effects.sort_by_key(|(distance, _)| *distance);
        Chain {
            group,
            findings,
            effects: effects.into_iter().map(|(_, effect)| effect).collect(),
            broken: reach.broken().collect(),
        }
    }

    /// A pod that has a reason of its own follows another's fault only by way of that reason.
    fn has_own_reason(&self, index: usize, roots: &[usize], taken: &HashSet<usize>) -> bool {
        let finding = &self.findings[index];
        let Some((pod, reasons)) = finding.object.and_then(|pod| self.reasons.get_key_value(&pod)) else {
            return false;
        };
        let is_about_it =
            |&root: &usize| self.findings[root].object == Some(*pod) || self.findings[root].check.is_some();
        let is_reported = self.context.cluster.subject_of(finding.last()) == Some(*pod)
            || self.context.cluster.writer(self.context.store.row(finding.last()).lane) != Some(*pod);
        is_reported
            && !reasons.iter().any(|it| *it == index || taken.contains(it))
            && !roots.iter().take(MAX_TRIED).any(is_about_it)
    }

    /// Those of a group's `open` findings that follow from the chain so far, and how far down it they stand.
    fn effect(
        &self,
        roots: &[usize],
        causes: &[(usize, Causes)],
        reach: &Reach,
        group: usize,
        open: &[usize],
    ) -> Option<(usize, Effect)> {
        let by_condition = causes.iter().enumerate().filter(|(_, (_, cause))| cause.group < group).flat_map(
            |(order, (distance, cause))| {
                self.explained(cause, group, open)
                    .map(move |(member, link)| (order, *distance, cause.group, member, link))
            },
        );
        let by_relation = open.iter().take_while(|_| !reach.is_empty()).filter_map(|&member| {
            let reached = reach.explains(&self.groups[group], &self.findings[member])?;
            let distance = causes.iter().find(|(_, cause)| cause.group == reached.group)?.0;
            Some((0, distance, reached.group, member, Link::Relation(reached.step)))
        });
        // A state has no time, so a chain through it could span any gap.
        let is_in_time = |member, link: &Link| {
            *link == Link::SameLine || !roots.iter().take(MAX_TRIED).all(|&root| self.is_long_over(root, member))
        };
        let links: Vec<_> =
            by_condition.chain(by_relation).filter(|(.., member, link)| is_in_time(*member, link)).collect();
        // The closest link wins; of equals, the one further down the chain, unless both show one state.
        let (_, distance, parent, _, link) = links.iter().min_by_key(|(order, distance, .., link)| {
            let steps = match link {
                Link::SameLine | Link::Exit => 0,
                Link::Conditions(path) => path.len(),
                Link::Relation(_) => 2,
            };
            (steps, if steps == 1 { *order } else { usize::MAX - distance })
        })?;
        let mut findings: Vec<usize> = links.iter().map(|link| link.3).collect();
        findings.sort_unstable();
        findings.dedup();
        Some((distance + 1, Effect { group, findings, parent: *parent, link: link.clone() }))
    }

    fn explained(&self, cause: &Causes, group: usize, members: &[usize]) -> impl Iterator<Item = (usize, Link)> {
        let (from, to) = (&self.groups[cause.group], &self.groups[group]);
        let path = self.context.path(from, to);
        let can_be_exit = self.can_be_exit[group];
        let possible = path.is_some() || to.depth == Depth::Wrapper || can_be_exit;
        members.iter().take_while(move |_| possible).filter_map(move |&member| {
            let effect = &self.findings[member];
            if to.depth == Depth::Wrapper
                && !from.is_check
                && !to.is_check
                && effect.records.iter().rev().take(MAX_TRIED).any(|record| cause.records.contains(record))
            {
                return Some((member, Link::SameLine));
            }
            // A wrapper fails for the reason inside it, and follows no other fault.
            if to.depth == Depth::Wrapper && self.wrapped.contains(&effect.last()) && !can_be_exit {
                return None;
            }
            let about = self.about(member);
            let named = |name: &str| if name.is_empty() { Some(&cause.first) } else { cause.by_name.get(name) };
            let nearest = [about.pod, about.node].into_iter().take(1 + usize::from(!about.node.is_empty()));
            let mut candidates =
                nearest.filter_map(named).chain((!about.pod.is_empty()).then_some(&cause.first)).flatten();
            candidates
                .find_map(|&candidate| self.context.link(&self.findings[candidate], from, effect, to, path.as_deref()))
                .map(|link| (member, link))
        })
    }

    /// A failure is no effect of a fault from another day; nor, unless it was seen to last, of one from other hours.
    fn is_long_over(&self, cause: usize, effect: usize) -> bool {
        let limit = if self.findings[effect].outcome == Outcome::Live { DAY } else { HOUR };
        let is_apart = |(cause, effect): ((i64, i64), (i64, i64))| (cause.0 - effect.1).max(effect.0 - cause.1) > limit;
        self.periods[cause].zip(self.periods[effect]).is_some_and(is_apart)
    }
}

/// A finding's first and last date, unless its source may be a whole zone off.
fn period(Context { store, .. }: Context, finding: &Finding) -> Option<(i64, i64)> {
    let may_be_zone = store.sources[store.source_of(finding.onset) as usize].timing.suggested_shift.is_some();
    let mut dated = finding.records.iter().map(|&record| store.row(record)).filter(|row| row.is_dated());
    let first = dated.next().filter(|_| !may_be_zone)?.at;
    Some((first, dated.next_back().map_or(first, |row| row.at)))
}
