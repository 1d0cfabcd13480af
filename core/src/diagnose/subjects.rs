//! What a line or a finding is about: by name, and as an object of the cluster.

use super::{Basis, Context, Finding, Group};
use crate::cluster::{Destination, Health, ObjectId};
use crate::objects::layout;
use crate::rules::{ConditionId, Depth, Role, RuleId, Scope};

/// What a hit is about: what its line says, or else who wrote it. An empty string is unknown.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct About<'c> {
    pub(crate) node: &'c str,
    pub(crate) namespace: &'c str,
    pub(crate) pod: &'c str,
    pub(crate) container: &'c str,
    pub(crate) unit: &'c str,
}

/// Logs give a node's name in full or without its domain, and in either case.
pub(super) fn may_be_same(one: &str, other: &str) -> bool {
    let extends = |long: &str, short: &str| {
        let is_address = short.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        !is_address && long.split_once('.').is_some_and(|(host, _)| host.eq_ignore_ascii_case(short))
    };
    one.is_empty() || other.is_empty() || one.eq_ignore_ascii_case(other) || extends(one, other) || extends(other, one)
}

pub(super) type FindingKey<'c> = (About<'c>, &'c [Box<str>], Option<u16>);

impl<'c> Context<'c> {
    pub(crate) fn about(self, record: u32, subject: u32) -> About<'c> {
        let (said, writer) = (&self.store.subjects[subject as usize], self.writer(record));
        let pick = |said: &'c str, otherwise: &'c str| if said.is_empty() { otherwise } else { said };
        let named = || self.about_object(self.cluster.find("Pod", &said.namespace, &said.pod));
        let pod = if said.pod.is_empty() || *said.pod == *writer.pod { writer } else { named() };
        About {
            node: pick(&said.node, pick(pod.node, writer.node)),
            namespace: pick(&said.namespace, pod.namespace),
            pod: pick(&said.pod, writer.pod),
            container: pick(&said.container, pod.container),
            unit: &said.unit,
        }
    }

    /// What its lane says, and what the cluster knows of that.
    pub(crate) fn writer(self, record: u32) -> About<'c> {
        let lane = self.store.row(record).lane;
        let (origin, known) = (&self.store.lane_key(lane).origin, self.about_object(self.cluster.writer(lane)));
        let pick = |own: &'c str, known: &'c str| if own.is_empty() { known } else { own };
        About {
            node: pick(&origin.node, known.node),
            namespace: pick(&origin.namespace, known.namespace),
            pod: pick(&origin.pod, known.pod),
            container: &origin.container,
            unit: "",
        }
    }

    pub(crate) fn about_object(self, id: Option<ObjectId>) -> About<'c> {
        let Some(object) = id.map(|id| &self.cluster[id]) else { return About::default() };
        let named = |kind| if object.is(kind) { &*object.name } else { "" };
        let node = object.node.map_or(named("Node"), |node| &self.cluster[node].name);
        About { node, namespace: object.namespace(), pod: named("Pod"), container: "", unit: named("Unit") }
    }

    pub(crate) fn about_finding(self, finding: &Finding) -> About<'c> {
        match (&finding.check, finding.subject) {
            (Some(_), _) => self.about_object(finding.object),
            (None, Some(subject)) => self.about(finding.records[0], subject),
            (None, None) => self.writer(finding.records[0]),
        }
    }

    /// The object that a record reports on, or names, or was written by; failing those, its node.
    pub(super) fn object_of(self, record: u32, subject: Option<u32>) -> Option<ObjectId> {
        let (cluster, row) = (self.cluster, self.store.row(record));
        let about = subject.map_or_else(|| self.writer(record), |subject| self.about(record, subject));
        let reported = || cluster.subject_of(record).filter(|_| row.is_report());
        let said = subject.map(|subject| &self.store.subjects[subject as usize]);
        let named_node = || cluster.node_named(&said?.node).filter(|_| about.pod.is_empty());
        reported()
            .or_else(|| cluster.find("Pod", about.namespace, about.pod))
            .or_else(|| cluster.find("Unit", about.node, about.unit))
            .or_else(|| cluster.writer(row.lane))
            .or_else(named_node)
            .or_else(|| cluster.node_named(about.node))
    }

    /// The same, where state can say how that object fared. Its findings are then kept apart from others'.
    pub(super) fn judged_object(self, record: u32, subject: Option<u32>) -> Option<ObjectId> {
        self.object_of(record, subject).filter(|&id| self.is_judged(id))
    }

    pub(super) fn is_judged(self, id: ObjectId) -> bool {
        self.cluster[id].health != Health::Unknown || self.cluster[id].is_gone
    }

    pub(super) fn is_fault(self, finding: &Finding) -> bool {
        finding.basis.rule().is_none_or(|id| self.rules.rule(id).role.is_fault())
    }

    /// What a collector could not fetch is unknown, and no fault of the cluster's. Alone, its log is the one to read.
    pub(super) fn is_collectors_own(self, finding: &Finding) -> bool {
        let path =
            |record| &self.store.texts[self.store.sources[self.store.source_of(record) as usize].text as usize].name;
        self.breadth.has_state
            && [finding.records[0], finding.last()].into_iter().all(|record| layout::is_collectors_own(path(record)))
    }

    pub(super) fn is_risk(self, group: &Group) -> bool {
        group.basis.rule().is_some_and(|id| self.rules.rule(id).risk)
    }

    /// Whether a finding stays within its own pod, whatever its kind of error means for a control plane: an
    /// application's mail provider can have an expired certificate.
    pub(super) fn is_confined(self, group: &Group, finding: &Finding) -> bool {
        // A pod whose namespace is unknown may be one of the cluster's own.
        let is_application =
            self.application(finding.last()).is_some_and(|id| !self.cluster[id].namespace().is_empty());
        let calls_outside = finding.destinations == [Destination::Outside];
        is_application && (calls_outside || group.depth == Depth::Family) && finding.check.is_none()
    }

    /// What a finding shows and causes, once its object's owner is taken into account.
    pub(super) fn conditions(self, basis: Basis, owner: Option<u16>) -> (Option<ConditionId>, Option<ConditionId>) {
        let Basis::Rule(id) = basis else { return (None, None) };
        let (rules, (shows, causes)) = (self.rules, self.rules.conditions_of(id));
        match owner.and_then(|owner| rules.condition_named(rules.owner(owner).condition.as_ref())) {
            Some(owned) if shows.is_some() => (Some(owned), causes),
            Some(owned) => (shows, Some(owned)),
            None => (shows, causes),
        }
    }

    pub(super) fn owner_of(self, finding: &Finding) -> Option<u16> {
        self.store.subjects[finding.subject? as usize].owner.or_else(|| self.crashing_program(finding))
    }

    /// When etcd's container keeps crashing, more is wrong than one pod.
    fn crashing_program(self, finding: &Finding) -> Option<u16> {
        let rule = self.rules.rule(finding.basis.rule()?);
        let pod =
            finding.object.filter(|&pod| rule.exit && rule.role == Role::Symptom && self.cluster[pod].is_system())?;
        let about = self.about_finding(finding);
        let stem = || about.pod.strip_suffix(about.node)?.strip_suffix('-');
        let names = [about.container, &self.cluster[self.cluster.workload(pod)].name].into_iter().chain(stem());
        names.filter(|_| about.unit.is_empty()).find_map(|name| self.rules.owner_of_program(name))
    }

    pub(super) fn finding_key(self, id: RuleId, record: u32, subject: u32) -> FindingKey<'c> {
        let (rule, said, about) =
            (self.rules.rule(id), &self.store.subjects[subject as usize], self.about(record, subject));
        let (shows, causes) = self.conditions(Basis::Rule(id), said.owner);
        let per_pod = shows.or(causes).is_some_and(|condition| self.rules.condition(condition).scope == Scope::Pod);
        let subject = match rule.role {
            Role::Harmless | Role::Recovery => About::default(),
            _ if rule.exit => About { namespace: about.namespace, ..about },
            _ if per_pod => About { container: "", unit: "", ..about },
            _ => About { node: about.node, ..About::default() },
        };
        (subject, &said.keys[..rule.per.len()], said.owner)
    }
}
