//! Says what the report has to say of objects: the culprit, a check's finding, and how the cluster stands.

use super::advice::Values;
use super::immutable::offer_targets;
use super::{Builder, Culprit, Evidence, Standing};
use crate::Error;
use crate::checks::{Citation, Match};
use crate::cluster::{Health, ObjectId};
use crate::diagnose::{self, Link};
use crate::rules::Target;

const MAX_EVIDENCE: usize = 6;
/// What is counted, with the words for one and for many.
const COUNTED: [(&[&str], &str, &str); 6] = [
    (&["Node"], "node", "nodes"),
    (&["Unit"], "unit", "units"),
    (&["Deployment", "StatefulSet", "DaemonSet"], "workload", "workloads"),
    (&["Pod"], "pod", "pods"),
    (&["Service"], "Service", "Services"),
    (&["PersistentVolumeClaim"], "claim", "claims"),
];
/// Named commands that the rule files are expected to have.
const METRICS: [&str; 3] = ["pod-usage", "node-usage", "request-metrics"];

impl Builder<'_> {
    pub(super) fn check_of(&self, members: &[usize]) -> Option<&Match> {
        self.analysis.findings[*members.first()?].check.as_deref()
    }

    pub(crate) fn culprit(&self, root: &diagnose::Root) -> Option<diagnose::Culprit<'_>> {
        let Builder { context, analysis, .. } = *self;
        let group = Some(&analysis.groups[root.group]).filter(|group| group.role.is_fault())?;
        let exits = root.effects.iter().filter(|effect| effect.link == Link::Exit && effect.parent == root.group);
        let exited = exits
            .map(|effect| context.about_finding(&analysis.findings[effect.findings[0]]).unit)
            .find(|unit| !unit.is_empty());
        context.culprit(
            group,
            &root.findings.iter().map(|&index| &analysis.findings[index]).collect::<Vec<_>>(),
            exited,
        )
    }

    pub(crate) fn name_object(&self, id: ObjectId) -> Culprit {
        self.name_culprit(diagnose::Culprit::Object(id))
    }

    pub(super) fn name_culprit(&self, culprit: diagnose::Culprit) -> Culprit {
        let known = |name: &str| Some(name.to_owned()).filter(|name| !name.is_empty());
        match culprit {
            diagnose::Culprit::Unit(name, node) => {
                Culprit { kind: "Unit".into(), namespace: None, name: name.into(), node: known(node) }
            }
            diagnose::Culprit::Object(id) => {
                let (object, about) = (&self.context.cluster[id], self.context.about_object(Some(id)));
                Culprit {
                    kind: object.kind.to_string(),
                    namespace: known(about.namespace),
                    name: object.name.to_string(),
                    node: known(about.node),
                }
            }
        }
    }

    /// A rule for lines knows no workload, so its title gets the one that state showed to be broken.
    pub(super) fn with_culprit(&self, title: String, culprit: Option<diagnose::Culprit>) -> String {
        let Some(diagnose::Culprit::Object(id)) = culprit else { return title };
        let object = &self.context.cluster[id];
        if !object.is_seen() || object.is("Node") || object.is("Container") || title.contains(&*object.name) {
            return title;
        }
        match title.split_once(' ') {
            Some((first @ ("The" | "A" | "An" | "No" | "Nothing" | "Connections" | "Requests"), rest)) => {
                format!("{object}: {} {rest}", first.to_ascii_lowercase())
            }
            _ => format!("{object}: {title}"),
        }
    }

    pub(super) fn check_values(&self, found: &Match) -> Values {
        let (cluster, mut values) = (self.context.cluster, Values::default());
        let culprit = &cluster[found.culprit.unwrap_or(cluster.workload(found.object))];
        found.values.iter().for_each(|(name, value)| values.offer(name, value));
        values.offer("culprit", &culprit.to_string());
        values.offer("kind", &culprit.kind);
        values.offer("name", &culprit.name);
        offer_targets(&mut values, &culprit.kind, &culprit.name);
        values.offer("namespace", culprit.namespace());
        let broken_pod = || cluster.pods(found.object).into_iter().find(|&pod| cluster[pod].is_broken());
        values.offer_subject(self.context.about_object(Some(found.object)));
        values.offer_subject(self.context.about_object(broken_pod().filter(|_| !cluster[found.object].is("Node"))));
        values
    }

    pub(super) fn check_evidence(&self, found: &Match) -> Result<Vec<Evidence>, Error> {
        let own_line = Some(self.context.cluster[found.object].status_line().place()).filter(|place| place.line > 0);
        let mut evidence: Vec<Evidence> = Vec::new();
        for citation in
            found.evidence.iter().copied().chain(own_line.filter(|_| found.evidence.is_empty()).map(Citation::Field))
        {
            let line = match citation {
                Citation::Field(place) => self.read_field(place)?,
                Citation::Record(record, rule) => {
                    let cited = super::evidence::Cited { record, target: rule.map(Target::Rule) };
                    self.read(cited, &mut Values::default())?.into_iter().next()
                }
            };
            let is_new = |line: &Evidence| {
                evidence
                    .iter()
                    .all(|known| (&known.source, known.line, &known.text) != (&line.source, line.line, &line.text))
            };
            evidence.extend(line.filter(is_new));
        }
        evidence.truncate(MAX_EVIDENCE);
        Ok(evidence)
    }

    /// The culprit, and then the workloads that it breaks.
    pub(super) fn check_subjects(&self, found: &Match) -> impl Iterator<Item = String> {
        let cluster = self.context.cluster;
        let broken = found.breaks.iter().map(|&id| cluster.workload(id));
        found.culprit.into_iter().chain(broken).map(|id| cluster[id].qualified_name())
    }

    /// `None` where no object's health is known.
    pub(super) fn standing(&self, is_calm: bool) -> Option<Standing> {
        let cluster = self.context.cluster;
        let (mut counts, mut has_pods) = (Vec::new(), false);
        for (kinds, one, many) in COUNTED {
            let is_judged = |&id: &ObjectId| cluster[id].health != Health::Unknown && !cluster[id].is_gone;
            let judged: Vec<ObjectId> = kinds.iter().flat_map(|kind| cluster.of_kind(kind)).filter(is_judged).collect();
            let (total, working) = (judged.len(), judged.iter().filter(|&&id| !cluster[id].is_broken()).count());
            let share = if working == total { total.to_string() } else { format!("{working} of {total}") };
            counts.extend((total > 0).then(|| format!("{share} {}", if total == 1 { one } else { many })));
            has_pods |= one == "pod" && total > 0;
        }
        let mut summary = format!("Working: {}.", Some(counts.join(", ")).filter(|text| !text.is_empty())?);
        let mut next = Vec::new();
        if is_calm && has_pods {
            summary += " If requests are slow or get lost all the same, only metrics will tell: state and logs show neither CPU \
                        throttling nor network delay and packet loss.";
            next = self.named_steps(&METRICS, &Values::default());
        }
        Some(Standing { summary, next })
    }
}
