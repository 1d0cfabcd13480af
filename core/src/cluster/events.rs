//! An event says what happened once. Whether that still holds shows in how far its object has come since.

use super::{Cluster, Health, ObjectId, Presence};
use crate::objects::{Fields, Form, SharedPiece};

pub(crate) struct Event {
    pub(crate) fields: Fields,
    pub(crate) record: u32,
    pub(super) form: Form,
}

impl Event {
    pub(super) fn new(piece: &SharedPiece) -> Event {
        Event { fields: piece.fields.clone(), record: piece.records.start, form: piece.form }
    }

    pub(crate) fn is_warning(&self) -> bool {
        self.fields["type"].text() == "Warning"
    }
}

impl Cluster {
    /// Whether the object has got past the step at which the event failed.
    pub(crate) fn is_past(&self, id: ObjectId, event: &Event) -> bool {
        let object = &self[id];
        let states = || object.container_statuses().map(|status| &status["state"]);
        let has_run = || {
            states().any(|state| !state["running"].is_null() || !state["terminated"].is_null())
                || matches!(object["table"]["status"].text(), "Running" | "CrashLoopBackOff")
        };
        let is_pulling = || {
            let reasons =
                states().map(|state| state["waiting"]["reason"].text()).chain([object["table"]["status"].text()]);
            reasons
                .into_iter()
                .any(|reason| reason.contains("Image") || reason.contains("Creat") || reason.contains("Init"))
        };
        let message = event.fields["message"].text();
        object.is_gone
            || match event.fields["reason"].text() {
                "FailedCreate" => self.missing_pods(id) == Some(0) || object.health == Health::Ok,
                "FailedScheduling" | "NotTriggerScaleUp" => object.node.is_some() && object.is_seen(),
                "FailedMount" | "FailedAttachVolume" | "FailedCreatePodSandBox" | "NetworkNotReady" => {
                    has_run() || !object["status"]["podIP"].text().is_empty() && !message.contains("subPath")
                }
                "Failed" if message.contains("mage") => has_run() && !is_pulling(),
                "FailedBinding" | "ProvisioningFailed" => object["status"]["phase"].text() == "Bound",
                _ => false,
            }
    }

    /// How many of the pods that a workload wants have not been created.
    pub(crate) fn missing_pods(&self, id: ObjectId) -> Option<i64> {
        let (object, status) = (&self[id], &self[id]["status"]);
        let (wanted, created) = match &*object.kind {
            "Deployment" => (&object["spec"]["replicas"], &status["updatedReplicas"]),
            "DaemonSet" => (&status["desiredNumberScheduled"], &status["currentNumberScheduled"]),
            _ => (&object["spec"]["replicas"], &status["replicas"]),
        };
        let is_omitted_zero = object.presence == Presence::Seen(Form::Api);
        Some((wanted.int()? - created.int().or(is_omitted_zero.then_some(0))?).max(0))
    }
}
