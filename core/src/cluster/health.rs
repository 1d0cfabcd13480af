//! Whether each object is working now, by its state alone.

use serde::Serialize;

use super::relations::ready_addresses;
use super::{Cluster, Object, ObjectId, Presence, Relation};
use crate::objects::{Field, Form};
use crate::parse::time::{MINUTE, SECOND, Stamp};
use crate::store::Store;

/// A pod that is younger, and has had no trouble, is still starting.
const STARTING: i64 = 20 * SECOND;
/// A pod of which nothing else is known may be pulling its images for this long.
const PULLING: i64 = 3 * MINUTE;
/// The kubelet waits no longer than this before it restarts a container.
const LONGEST_BACK_OFF: i64 = 5 * MINUTE;
/// Deleting takes no longer than this, past its grace period, unless something holds it up.
const DELETING: i64 = 5 * MINUTE;
const COLLECTING: i64 = 10 * MINUTE;
/// Conditions that are good when they are true, and those that are bad.
pub(super) const GOOD: [&str; 10] = [
    "Ready",
    "Available",
    "Healthy",
    "Synced",
    "Accepted",
    "Programmed",
    "ResolvedRefs",
    "Established",
    "AbleToScale",
    "ScalingActive",
];
pub(super) const BAD: [&str; 9] = [
    "Failed",
    "Degraded",
    "Stalled",
    "Denied",
    "ReplicaFailure",
    "MemoryPressure",
    "DiskPressure",
    "PIDPressure",
    "NetworkUnavailable",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Health {
    Ok,
    Broken,
    Unknown,
}

impl From<Option<bool>> for Health {
    fn from(works: Option<bool>) -> Health {
        works.map_or(Health::Unknown, |works| if works { Health::Ok } else { Health::Broken })
    }
}

pub(super) fn judge(cluster: &mut Cluster, store: &Store) {
    let logged =
        store.sources.iter().filter(|source| !source.timing.zone_guessed).filter_map(|source| source.timing.range);
    let stated = cluster.objects.iter().filter_map(latest_time).max();
    cluster.now = logged.map(|range| range.1).chain(stated).max();
    let is_of_pod = |&lane: &u32| {
        cluster.writer(lane).is_some_and(|id| !cluster[id].is("Unit")) && store.lane_key(lane).reported.is_none()
    };
    let timings = (0..store.lane_count() as u32)
        .filter(is_of_pod)
        .map(|lane| &store.sources[store.lane(lane).source as usize].timing);
    let ends = timings
        .filter(|timing| timing.suggested_shift.is_none())
        .filter_map(|timing| timing.range)
        .map(|range| range.1);
    cluster.pod_logs_end = ends.chain(stated.map(|time| time - COLLECTING)).max().min(cluster.now);
    // A pod whose own log could be fetched was there, whatever a listing from another time says.
    let logs = (0..store.lane_count() as u32).filter(|&lane| store.lane_key(lane).reported.is_none());
    let writers: foldhash::HashSet<ObjectId> = logs.filter_map(|lane| cluster.writer(lane)).collect();
    for id in cluster.ids().filter(|id| !writers.contains(id)) {
        let object = &cluster[id];
        let is_unlisted = object.presence == Presence::Mentioned && !object.namespace.is_empty();
        cluster[id].is_gone = is_unlisted && cluster.lacks(&object.kind, &object.namespace, &object.name);
    }
    // A claim's health depends on its pods', and a Service's on both.
    for is_late in [false, true] {
        for id in cluster.ids() {
            if cluster[id].is_seen() && is_late == matches!(&*cluster[id].kind, "Service" | "PersistentVolumeClaim") {
                cluster[id].health = cluster.works(id).into();
            }
        }
    }
    for pod in
        cluster.of_kind("Node").into_iter().flat_map(|node| cluster.pods_without_containers(node)).collect::<Vec<_>>()
    {
        cluster[pod].health = Health::Broken;
    }
    for id in cluster.ids() {
        cluster[id].is_gone |= cluster.is_replaced(id);
    }
}

pub(crate) fn time(field: &Field) -> Option<i64> {
    Some(field.text()).filter(|text| !text.is_empty()).and_then(Stamp::from_field).map(|stamp| stamp.micros)
}

pub(super) fn latest_time(object: &Object) -> Option<i64> {
    let conditions = object["status"]["conditions"].items();
    let changes = conditions.flat_map(|condition| [&condition["lastHeartbeatTime"], &condition["lastTransitionTime"]]);
    let starts = object.container_statuses().map(|status| &status["state"]["running"]["startedAt"]);
    changes.chain(starts).chain([&object["spec"]["renewTime"]]).filter_map(time).max()
}

impl Cluster {
    /// In microseconds before the input was taken.
    pub(crate) fn since(&self, field: &Field) -> Option<i64> {
        Some(self.now? - time(field)?)
    }

    pub(crate) fn age(&self, id: ObjectId) -> Option<i64> {
        let object = &self[id];
        let shown = object["table"]["ageSeconds"].int().map(|seconds| seconds.saturating_mul(SECOND));
        shown.or_else(|| self.since(&object["metadata"]["creationTimestamp"]))
    }

    fn works(&self, id: ObjectId) -> Option<bool> {
        let (object, status) = (&self[id], &self[id]["status"]);
        let (deletion, phase) = (&object["metadata"]["deletionTimestamp"], status["phase"].text());
        if !deletion.is_null() || [phase, object["table"]["status"].text()].contains(&"Terminating") {
            let shown = object["table"]["terminatingSeconds"].int().map(|seconds| seconds.saturating_mul(SECOND));
            return (shown.or_else(|| self.since(deletion))? > DELETING).then_some(false);
        }
        // The API leaves out a count of zero.
        let count = |key| status[key].int().or((object.presence == Presence::Seen(Form::Api)).then_some(0));
        let has_all = |wanted: Option<i64>, ready| Some(count(ready)? >= wanted?);
        match &*object.kind {
            "Pod" | "Container" => self.pod_works(id),
            "Deployment" | "StatefulSet" | "ReplicaSet" | "ReplicationController" => {
                let is_stuck = object.condition("Progressing").is_some_and(|it| it["status"].text() == "False")
                    || object.condition("ReplicaFailure").is_some_and(|it| it["status"].text() == "True");
                let wanted = object["spec"]["replicas"].int();
                let is_ready = has_all(wanted, "readyReplicas").or_else(|| has_all(wanted, "availableReplicas"));
                if is_stuck { Some(false) } else { is_ready }
            }
            "DaemonSet" => has_all(count("desiredNumberScheduled"), "numberReady").or_else(|| by_conditions(object)),
            "Job" if object.condition("Complete").is_some_and(|it| it["status"].text() == "True") => Some(true),
            "Job" if count("succeeded") >= Some(object["spec"]["completions"].int().unwrap_or(1)) => Some(true),
            "Unit" => match (status["activeState"].text(), status["subState"].text()) {
                ("active", _) => Some(true),
                ("failed", _) | (_, "auto-restart") => Some(false),
                ("inactive", _) if status["enabled"].bool() == Some(true) => Some(false),
                _ => None,
            },
            "Node" if object.condition("Ready").is_none() && !object["table"]["status"].is_null() => Some(false),
            "Service" if object["spec"]["type"].text() == "ExternalName" => Some(true),
            "Service" => self.endpoints(id).map(|(ready, _)| ready > 0).or_else(|| {
                let mut pods = self.pods(id).into_iter().map(|pod| self[pod].health).peekable();
                let is_listed = pods.peek().is_some() && self.listing("Pod", &object.namespace).is_some();
                if pods.any(|health| health != super::Health::Broken) { Some(true) } else { is_listed.then_some(false) }
            }),
            "Endpoints" | "EndpointSlice" => Some(true).filter(|_| ready_addresses(object).0 > 0),
            // A claim may be waiting for its first pod.
            "PersistentVolumeClaim" if phase == "Pending" => {
                let waits = object.events.iter().any(|event| event.fields["reason"].text() == "WaitForFirstConsumer")
                    || self.binds_late(id);
                (!waits || self.pods(id).iter().any(|&pod| self[pod].is_broken())).then_some(false)
            }
            "PersistentVolumeClaim" | "PersistentVolume" | "Namespace" => {
                Some(!matches!(phase, "Lost" | "Failed")).filter(|_| !phase.is_empty())
            }
            _ => by_conditions(object),
        }
    }

    fn pod_works(&self, id: ObjectId) -> Option<bool> {
        let (pod, table) = (&self[id], &self[id]["table"]);
        let (phase, shown) = (pod["status"]["phase"].text(), table["status"].text());
        if phase == "Succeeded" || shown == "Completed" {
            return Some(true);
        }
        let containers = pod["status"]["containerStatuses"].items();
        let is_ready = pod
            .condition("Ready")
            .map(|condition| condition["status"].text() == "True")
            .or_else(|| Some(table["ready"].int()? == table["containers"].int()? && shown == "Running"))
            .or_else(|| {
                containers.first().and(containers.iter().try_fold(true, |all, it| Some(all & it["ready"].bool()?)))
            })
            .or_else(|| matches!(phase, "Pending" | "Failed" | "Unknown").then_some(false))
            .or_else(|| containers.iter().any(|it| !it["state"]["waiting"].is_null()).then_some(false))
            // A runtime knows nothing of readiness.
            .or_else(|| {
                containers.iter().any(|it| pod.is_runtime_row() && !it["state"]["running"].is_null()).then_some(true)
            })?;
        if is_ready {
            return Some(!self.keeps_restarting(id));
        }
        let is_waiting =
            |reason: &str| matches!(reason, "" | "Pending" | "Running" | "ContainerCreating" | "PodInitializing");
        let is_untroubled = self.restarts(id) == 0
            && phase != "Failed"
            && (is_waiting(shown) || shown.strip_prefix("Init:").is_some_and(|step| step.contains('/')))
            && pod.container_statuses().all(|status| is_waiting(status["state"]["waiting"]["reason"].text()))
            && !pod.events.iter().any(|event| event.is_warning() && !self.is_past(id, event));
        // Only a table's age is sure: the newest thing in a snapshot always looks new.
        let is_young = table["ageSeconds"].int().is_some_and(|seconds| seconds < STARTING / SECOND);
        (!(is_untroubled && is_young)).then_some(false)
    }

    /// The pods that a node's description lists, and that its runtime, which runs most of the others, does not.
    fn pods_without_containers(&self, node: ObjectId) -> Vec<ObjectId> {
        let listed = self[node].dependents_by(Relation::RunsOn).filter(|&pod| self[pod].is_runtime_row());
        let (running, mut others): (Vec<_>, Vec<_>) = listed.partition(|&pod| self[pod].health == Health::Ok);
        others.retain(|&pod| self.age(pod).is_some_and(|age| age >= PULLING));
        if running.len() > others.len() { others } else { Vec::new() }
    }

    /// Whether a pod's node lists it, and the runtime, which names the pods of its containers, runs none for it.
    pub(crate) fn runs_nothing(&self, id: ObjectId) -> bool {
        let runs = |pod: ObjectId| self[pod].is_runtime_row() && self[pod].health == Health::Ok;
        self[id].is_runtime_row()
            && !runs(id)
            && self[id].node.is_some_and(|node| self[node].dependents_by(Relation::RunsOn).any(runs))
    }

    /// Whether a node's description, which lists all its pods, is without one that its kubelet has named.
    pub(crate) fn has_left(&self, pod: ObjectId, node: ObjectId) -> bool {
        let (pod, node) = (&self[pod], &self[node]);
        let is_unplaced = pod.presence == Presence::Mentioned || pod.is_runtime_row() && pod.health != Health::Ok;
        let is_listed = |other: ObjectId| !self[other]["table"]["requests"].is_null();
        pod.is("Pod")
            && is_unplaced
            && pod.node.is_none()
            && !node["allocated"].is_null()
            && node.dependents_by(Relation::RunsOn).any(is_listed)
    }

    /// Whether a pod's container, or with no name any of them, lies dead, so that its log ends where it did.
    pub(crate) fn has_crashed(&self, id: ObjectId, container: &str) -> bool {
        let mut statuses = self[id]
            .container_statuses()
            .filter(|it| container.is_empty() || it["name"].text() == container)
            .peekable();
        let is_dead = |reason: &str| {
            reason.ends_with("CrashLoopBackOff") || reason.ends_with("Error") && !reason.contains("Create")
        };
        match statuses.peek() {
            Some(_) => statuses
                .map(|it| &it["state"])
                .any(|it| is_dead(it["waiting"]["reason"].text()) || is_dead(it["terminated"]["reason"].text())),
            None => is_dead(self[id]["table"]["status"].text()),
        }
    }

    pub(crate) fn restarts(&self, id: ObjectId) -> i64 {
        let counted = self[id]
            .container_statuses()
            .filter_map(|status| status["restartCount"].int())
            .fold(0, i64::saturating_add);
        counted.max(self[id]["table"]["restarts"].int().unwrap_or(0))
    }

    /// A container that keeps dying is ready for a moment in between. It has settled once it outlasts its last run.
    fn keeps_restarting(&self, id: ObjectId) -> bool {
        let (pod, restarts) = (&self[id], self.restarts(id));
        let shown = pod["table"]["lastRestartSeconds"].int().map(|seconds| seconds.saturating_mul(SECOND));
        let mut restarted =
            pod.container_statuses().filter(|status| status["restartCount"].int() >= Some(2)).peekable();
        if restarted.peek().is_none() {
            let period = self.age(id).map(|age| age / restarts.max(1));
            return restarts >= 2
                && shown.zip(period).is_some_and(|(since, period)| since < period && period < LONGEST_BACK_OFF);
        }
        restarted.any(|status| {
            let (last, started) = (&status["lastState"]["terminated"], &status["state"]["running"]["startedAt"]);
            let judge = || {
                let finished = time(&last["finishedAt"])?;
                let lasted = finished - time(&last["startedAt"])?;
                let running = shown.map(|since| finished + since).or(self.now)? - time(started)?;
                // 255 and Unknown are what a container gets when its node was restarted under it.
                let was_cut_off = last["exitCode"].int() == Some(255) || last["reason"].text() == "Unknown";
                Some(!was_cut_off && lasted < 2 * LONGEST_BACK_OFF && running < (lasted + lasted / 2).max(STARTING))
            };
            judge().unwrap_or(false)
        })
    }

    /// An evicted pod and a failed run stay listed, though others have long done their work.
    fn is_replaced(&self, id: ObjectId) -> bool {
        let object = &self[id];
        let has_ended = object["status"]["phase"].text() == "Failed"
            || matches!(object["table"]["status"].text(), "Evicted" | "ContainerStatusUnknown" | "Terminated");
        self.owners(id).zip(self.owners(id).skip(1)).any(|(own, owner)| match &*self[owner].kind {
            "CronJob" => self.newest(owner).is_some_and(|newest| newest != own && self[newest].health == Health::Ok),
            "Job" => self[owner].health == Health::Ok && object.health != Health::Ok,
            _ => has_ended && self[owner].health == Health::Ok,
        })
    }
}

fn by_conditions(object: &Object) -> Option<bool> {
    let status = &object["status"];
    // A route has its conditions once for each gateway.
    let lists = std::iter::once(status).chain(status["parents"].items()).map(|holder| holder["conditions"].items());
    let verdicts =
        lists.flatten().filter_map(|condition| match (condition["type"].text(), condition["status"].text()) {
            (_, "Unknown") if !object.is("Node") => None,
            (name, status) if GOOD.contains(&name) => {
                Some(status == "True" || condition["reason"].text() == "ScalingDisabled")
            }
            (name, "True") if BAD.contains(&name) => Some(false),
            _ => None,
        });
    verdicts.reduce(|all, one| all && one)
}
