//! An object as a list shows it: its name, and how it stands in kubectl's words.

use serde::Serialize;

use super::health::{BAD, GOOD};
use super::{Cluster, Health, Object, ObjectId, Presence};
use crate::objects::{Field, Form};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ObjectLabel {
    /// It lasts until the session's next change.
    pub id: u32,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
    /// The node that it runs on.
    pub node: Option<String>,
    pub health: ShownHealth,
    /// `CrashLoopBackOff`, `0 of 2 ready`. Empty for an object that has no state, such as a ConfigMap.
    pub status: String,
}

/// In the order of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum ShownHealth {
    Broken,
    Ok,
    Unknown,
    /// It no longer exists, or has ended and been replaced.
    Gone,
}

impl Object {
    /// The condition that agrees with its health.
    pub(crate) fn telling_condition(&self) -> Option<&Field> {
        let fails = |condition: &Field| match (condition["type"].text(), condition["status"].text()) {
            (name, status) if GOOD.contains(&name) => Some(status != "True"),
            (name, "True") if BAD.contains(&name) => Some(true),
            ("Progressing", "False") => Some(true),
            ("Complete", "True") => Some(false),
            _ => None,
        };
        let conditions = || self["status"]["conditions"].items();
        let agrees = |condition: &&Field| fails(condition) == Some(self.health == Health::Broken);
        self.condition("Ready").filter(agrees).or_else(|| conditions().find(agrees))
    }

    /// Of a pod's containers, the one that holds it back.
    pub(crate) fn telling_container(&self) -> Option<&Field> {
        let trouble = |status: &&Field| {
            let (waiting, exit) = (status["state"]["waiting"]["reason"].text(), &status["state"]["terminated"]);
            let is_done = exit["exitCode"].int() == Some(0);
            let is_stuck = !matches!(waiting, "" | "PodInitializing") || !exit.is_null() && !is_done;
            (is_stuck, !is_done, status["ready"].bool() == Some(false), status["restartCount"].int())
        };
        self.container_statuses().max_by_key(trouble)
    }
}

impl Cluster {
    pub(crate) fn label(&self, id: ObjectId) -> ObjectLabel {
        let object = &self[id];
        ObjectLabel {
            id: id.0,
            kind: object.kind.to_string(),
            namespace: Some(object.namespace().to_owned()).filter(|namespace| !namespace.is_empty()),
            name: object.name.to_string(),
            node: object.node.map(|node| self[node].name.to_string()),
            health: self.shown_health(id),
            status: self.status(id),
        }
    }

    /// A workload that was not printed is as its pods are.
    pub(crate) fn shown_health(&self, id: ObjectId) -> ShownHealth {
        match self[id].health {
            _ if self[id].is_gone => ShownHealth::Gone,
            Health::Broken => ShownHealth::Broken,
            Health::Ok => ShownHealth::Ok,
            Health::Unknown => match self.working_pods(id) {
                Some((working, all)) if working < all => ShownHealth::Broken,
                Some(_) => ShownHealth::Ok,
                None => ShownHealth::Unknown,
            },
        }
    }

    /// Of a workload that was not printed, how many pods work, and of how many that is known.
    fn working_pods(&self, id: ObjectId) -> Option<(usize, usize)> {
        let pods = (self[id].is_workload() && !self[id].is_seen()).then(|| self.pods(id))?;
        let count = |health| pods.iter().filter(|&&pod| self[pod].health == health).count();
        Some((count(Health::Ok), count(Health::Ok) + count(Health::Broken))).filter(|counts| counts.1 > 0)
    }

    pub(crate) fn status(&self, id: ObjectId) -> String {
        if let Some((working, all)) = self.working_pods(id) {
            return format!("{working} of {all} working");
        }
        let (object, status) = (&self[id], &self[id]["status"]);
        // The API leaves out a count of zero.
        let count = |key| status[key].int().or((object.presence == Presence::Seen(Form::Api)).then_some(0));
        let ready = |ready: Option<i64>, wanted: Option<i64>| Some(format!("{} of {} ready", ready?, wanted?));
        let own = match (object.presence, &*object.kind) {
            (Presence::Mentioned, _) => Some(if object.is_gone { "Gone" } else { "State not given" }.to_owned()),
            (Presence::Wanted, _) => Some("Manifest only".to_owned()),
            _ if !object["metadata"]["deletionTimestamp"].is_null() => Some("Terminating".to_owned()),
            (_, "Pod" | "Container") => Some(self.pod_status(id)),
            (_, "Deployment" | "StatefulSet" | "ReplicaSet" | "ReplicationController") => {
                let (has, wanted) =
                    (count("readyReplicas").or(count("availableReplicas")), &object["spec"]["replicas"]);
                ready(has, wanted.int()).filter(|_| object.health != Health::Broken || has < wanted.int())
            }
            (_, "DaemonSet") => ready(count("numberReady"), count("desiredNumberScheduled")),
            (_, "Service") if object.is_broken() && self.endpoints(id).is_none() => Some("No working pods".to_owned()),
            (_, "Service") => self.endpoints(id).map(|(ready, _)| match ready {
                0 => "No ready endpoints".to_owned(),
                1 => "1 endpoint".to_owned(),
                _ => format!("{ready} endpoints"),
            }),
            (_, "Unit") if status["subState"].text() == "auto-restart" => Some("restarting".to_owned()),
            _ => None,
        };
        own.or_else(|| object.telling_condition().map(condition_in_words)).unwrap_or_else(|| {
            first_text(&[&object["table"]["status"], &status["phase"], &status["activeState"], &status["loadState"]])
                .to_owned()
        })
    }

    fn pod_status(&self, id: ObjectId) -> String {
        let (pod, status) = (&self[id], &self[id]["status"]);
        let state = &pod.telling_container().unwrap_or(&pod[""])["state"];
        let reasons = [&state["waiting"]["reason"], &state["terminated"]["reason"]];
        let shown = first_text(&[&pod["table"]["status"], &status["reason"], reasons[0], reasons[1], &status["phase"]]);
        let shown = if shown.is_empty() && !state["running"].is_null() { "Running" } else { shown };
        let is_unready = pod.condition("Ready").map_or_else(
            || pod["table"]["ready"].int() < pod["table"]["containers"].int(),
            |ready| ready["status"].text() != "True",
        );
        match (shown, self.restarts(id)) {
            ("Running", _) if is_unready => "Running, not ready".to_owned(),
            ("", _) if pod.is_broken() => "Not running".to_owned(),
            ("Running", 1) => "Running, 1 restart".to_owned(),
            ("Running", restarts @ 2..) => format!("Running, {restarts} restarts"),
            _ => shown.to_owned(),
        }
    }
}

fn condition_in_words(condition: &Field) -> String {
    match (condition["type"].text(), condition["status"].text()) {
        (name, "True") => name.to_owned(),
        (name, _) => format!("Not {}", name.to_ascii_lowercase()),
    }
}

fn first_text<'f>(fields: &[&'f Field]) -> &'f str {
    fields.iter().map(|field| field.text()).find(|text| !text.is_empty()).unwrap_or_default()
}
