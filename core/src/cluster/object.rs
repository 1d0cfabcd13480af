use super::{Call, Event, Health, Relation};
use crate::objects::{Field, Fields, Form};

/// Objects that were printed are numbered by kind, namespace and name, so the order of the files does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ObjectId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// It was printed from a cluster, at best in this form.
    Seen(Form),
    /// Only a manifest has it.
    Wanted,
    /// Only a log line, an event or another object names it.
    Mentioned,
}

pub(crate) struct Object {
    pub(crate) kind: Box<str>,
    /// Empty when it is unknown or the kind has none. A unit has its node's name here.
    pub(super) namespace: Box<str>,
    pub(crate) name: Box<str>,
    pub(crate) presence: Presence,
    pub(crate) fields: Fields,
    /// What somebody wanted it to be, where that was given too.
    pub(super) manifest: Option<Fields>,
    /// The first record of its best piece.
    pub(crate) record: Option<u32>,
    pub(crate) health: Health,
    /// A complete listing lacks it, or it has ended and another has taken its place.
    pub(crate) is_gone: bool,
    pub(crate) owner: Option<ObjectId>,
    pub(crate) owned: Vec<ObjectId>,
    pub(crate) node: Option<ObjectId>,
    /// The objects that suffer when it fails, and why.
    pub(crate) dependents: Vec<(Relation, ObjectId)>,
    /// The same relations, from their other end.
    pub(crate) dependencies: Vec<(Relation, ObjectId)>,
    /// The addresses in its containers' settings.
    pub(crate) calls: Vec<Call>,
    pub(crate) events: Vec<Event>,
}

const WORKLOADS: [&str; 7] =
    ["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController", "Job", "CronJob"];

impl Object {
    pub(super) fn new(kind: &str, namespace: &str, name: &str, presence: Presence, fields: Fields) -> Object {
        Object {
            kind: kind.into(),
            namespace: namespace.into(),
            name: name.into(),
            presence,
            fields,
            manifest: None,
            record: None,
            health: Health::Unknown,
            is_gone: false,
            owner: None,
            owned: Vec::new(),
            node: None,
            dependents: Vec::new(),
            dependencies: Vec::new(),
            calls: Vec::new(),
            events: Vec::new(),
        }
    }

    pub(crate) fn is(&self, kind: &str) -> bool {
        *self.kind == *kind
    }

    pub(crate) fn is_workload(&self) -> bool {
        WORKLOADS.contains(&&*self.kind)
    }

    /// Whether it is in a namespace of the kind that holds a cluster's own programs.
    pub(crate) fn is_system(&self) -> bool {
        let namespace = self.namespace();
        namespace.starts_with("kube-") || namespace.starts_with("openshift-") || namespace.ends_with("-system")
    }

    pub(crate) fn is_seen(&self) -> bool {
        matches!(self.presence, Presence::Seen(_))
    }

    /// Whether all that is known of its containers is what a runtime lists.
    pub(crate) fn is_runtime_row(&self) -> bool {
        self.presence == Presence::Seen(Form::Row) && self["table"]["status"].is_null()
    }

    pub(crate) fn is_broken(&self) -> bool {
        self.health == Health::Broken && !self.is_gone
    }

    pub(crate) fn namespace(&self) -> &str {
        if self.is("Unit") { "" } else { &self.namespace }
    }

    pub(super) fn may_be_in(&self, namespace: &str) -> bool {
        namespace.is_empty() || self.namespace.is_empty() || *self.namespace == *namespace
    }

    /// `shop/cart`, or the name alone.
    pub(crate) fn qualified_name(&self) -> String {
        match self.namespace() {
            "" => self.name.to_string(),
            namespace => format!("{namespace}/{}", self.name),
        }
    }

    /// The keys that lead to a pod's `metadata` and `spec`: its own, or those in a workload's template.
    pub(crate) fn template_path(&self) -> &'static [&'static str] {
        match &*self.kind {
            "CronJob" => &["spec", "jobTemplate", "spec", "template"],
            _ if self.is_workload() => &["spec", "template"],
            _ => &[],
        }
    }

    pub(crate) fn template(&self) -> &Field {
        self.template_path().iter().fold(&*self.fields, |field, key| &field[key])
    }

    pub(crate) fn labels(&self) -> &Field {
        &self["metadata"]["labels"]
    }

    pub(crate) fn condition(&self, name: &str) -> Option<&Field> {
        self["status"]["conditions"].items().find(|condition| condition["type"].text() == name)
    }

    /// The field that says best how it stands, or else the one that names it.
    pub(crate) fn status_line(&self) -> &Field {
        let (status, table) = (&self["status"], &self["table"]);
        let ready = self.condition("Ready").map(|condition| &condition["status"]);
        let telling = [&table["status"], &status["activeState"]]
            .into_iter()
            .chain(ready)
            .chain([&status["readyReplicas"], &status["phase"]]);
        telling.into_iter().find(|field| !field.is_null()).unwrap_or(&self.fields)
    }

    pub(crate) fn container_statuses(&self) -> impl Iterator<Item = &Field> {
        ["initContainerStatuses", "containerStatuses"].into_iter().flat_map(|key| self["status"][key].items())
    }

    pub(crate) fn dependents_by(&self, relation: Relation) -> impl Iterator<Item = ObjectId> {
        self.dependents.iter().filter(move |edge| edge.0 == relation).map(|edge| edge.1)
    }

    pub(crate) fn dependencies_by(&self, relation: Relation) -> impl Iterator<Item = ObjectId> {
        self.dependencies.iter().filter(move |edge| edge.0 == relation).map(|edge| edge.1)
    }
}

impl std::ops::Index<&str> for Object {
    type Output = Field;

    fn index(&self, key: &str) -> &Field {
        &self.fields[key]
    }
}

/// `Deployment shop/cart`, `Unit kubelet on n1`
impl std::fmt::Display for Object {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} {}", self.kind, self.qualified_name())?;
        if self.is("Unit") && !self.namespace.is_empty() {
            write!(formatter, " on {}", self.namespace)?;
        }
        Ok(())
    }
}
