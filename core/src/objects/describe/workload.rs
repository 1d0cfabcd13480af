//! What keeps pods running, and what scales or protects them.

use super::pod;
use crate::objects::Draft;
use crate::objects::entry::{Entry, Translation, next_word};
use crate::objects::values::{self, boolean, int, int_or_text, seconds, selector, text, timestamp};

pub(super) const TEMPLATE: &[Translation] =
    &[("Selector", "spec.selector", selector), ("Pod Template", "spec.template", pod::template)];

pub(super) const CONTROLLER: &[Translation] =
    &[("Selector", "spec.selector", values::labels), ("Pod Template", "spec.template", pod::template)];

pub(super) const REPLICATED: &[Translation] = &[
    ("Replicas", "", |entry| {
        let paths = [
            ("desired", "spec.replicas"),
            ("current", "status.replicas"),
            ("total", "status.replicas"),
            ("updated", "status.updatedReplicas"),
            ("available", "status.availableReplicas"),
            ("unavailable", "status.unavailableReplicas"),
        ];
        counts(entry, &paths)
    }),
    ("StrategyType", "spec.strategy.type", text),
    ("MinReadySeconds", "spec.minReadySeconds", int),
    ("RollingUpdateStrategy", "spec.strategy.rollingUpdate", |entry| {
        counts(entry, &[("max unavailable", "maxUnavailable"), ("max surge", "maxSurge")])
    }),
    ("Update Strategy", "spec.updateStrategy.type", text),
    ("Service Name", "spec.serviceName", text),
    ("Pod Management Policy", "spec.podManagementPolicy", text),
    ("Volume Claims", "spec.volumeClaimTemplates", claim_templates),
    ("Node-Selector", "spec.template.spec.nodeSelector", values::labels),
    ("Desired Number of Nodes Scheduled", "status.desiredNumberScheduled", int),
    ("Current Number of Nodes Scheduled", "status.currentNumberScheduled", int),
    ("Number of Nodes Scheduled with Up-to-date Pods", "status.updatedNumberScheduled", int),
    ("Number of Nodes Scheduled with Available Pods", "status.numberAvailable", int),
    ("Number of Nodes Misscheduled", "status.numberMisscheduled", int),
];

pub(super) const JOB: &[Translation] = &[
    ("Parallelism", "spec.parallelism", int),
    ("Completions", "spec.completions", int),
    ("Suspend", "spec.suspend", boolean),
    ("Backoff Limit", "spec.backoffLimit", int),
    ("Active Deadline Seconds", "spec.activeDeadlineSeconds", seconds),
    ("Start Time", "status.startTime", timestamp),
    ("Completed At", "status.completionTime", timestamp),
    ("Pods Statuses", "status", |entry| {
        let paths = [("Active", "active"), ("Running", "active"), ("Succeeded", "succeeded"), ("Failed", "failed")];
        counts(entry, &paths)
    }),
];

pub(super) const CRON_JOB: &[Translation] = &[
    ("Schedule", "spec.schedule", text),
    ("Time Zone", "spec.timeZone", text),
    ("Concurrency Policy", "spec.concurrencyPolicy", text),
    ("Suspend", "spec.suspend", boolean),
    ("Starting Deadline Seconds", "spec.startingDeadlineSeconds", seconds),
    ("Pod Template", "spec.jobTemplate.spec.template", pod::template),
    ("Last Schedule Time", "status.lastScheduleTime", timestamp),
    ("Active Jobs", "status.active", |entry| {
        Some(entry.place.list(entry.split().map(|job| job.empty_map().with("name", text(job)))))
    }),
];

pub(super) const AUTOSCALER: &[Translation] = &[
    ("Reference", "spec.scaleTargetRef", values::reference),
    ("Metrics", "spec.metrics", |entry| Some(entry.place.list(entry.children().filter_map(resource_metric)))),
    ("Min replicas", "spec.minReplicas", int),
    ("Max replicas", "spec.maxReplicas", int),
    ("Deployment pods", "status", scaled),
    ("StatefulSet pods", "status", scaled),
    ("ReplicaSet pods", "status", scaled),
];

pub(super) const BUDGET: &[Translation] = &[
    ("Min available", "spec.minAvailable", int_or_text),
    ("Max unavailable", "spec.maxUnavailable", int_or_text),
    ("Selector", "spec.selector", selector),
    ("Status", "status", |entry| {
        Some(entry.translated(&[
            ("Allowed disruptions", "disruptionsAllowed", int),
            ("Current", "currentHealthy", int),
            ("Desired", "desiredHealthy", int),
            ("Total", "expectedPods", int),
        ]))
    }),
];

/// `1 desired | 0 updated`, with the path for each word.
fn counts(entry: Entry, paths: &[(&str, &str)]) -> Option<Draft> {
    let mut map = entry.empty_map();
    for (count, name) in entry.value.split(['|', '/', ',', '(']).map(next_word) {
        if let Some((_, path)) = paths.iter().find(|path| path.0 == name.trim_ascii()) {
            map.put(path, int_or_text(entry.part(count)));
        }
    }
    Some(map)
}

fn scaled(entry: Entry) -> Option<Draft> {
    counts(entry, &[("current", "currentReplicas"), ("desired", "desiredReplicas")])
}

/// `resource cpu on pods  (as a percentage of request):  <unknown> / 80%`
fn resource_metric(entry: Entry) -> Option<Draft> {
    let (name, _) =
        entry.key.strip_prefix("resource ")?.split_once(" on pods").filter(|(name, _)| !name.contains(' '))?;
    let (_, target) = entry.value.rsplit_once('/')?;
    let (kind, path, value) = match target.strip_suffix('%') {
        Some(percent) => ("Utilization", "averageUtilization", int(entry.part(percent))),
        None => ("AverageValue", "averageValue", text(entry.part(target))),
    };
    let target = entry.place.map([("type", entry.place.text(kind))]).with(path, value);
    let resource = entry.place.map([("name", entry.place.text(name)), ("target", target)]);
    Some(entry.place.map([("type", entry.place.text("Resource")), ("resource", resource)]))
}

fn claim_templates(entry: Entry) -> Option<Draft> {
    const CLAIM: &[Translation] = &[
        ("Name", "metadata.name", text),
        ("StorageClass", "spec.storageClassName", text),
        ("Capacity", "spec.resources.requests.storage", text),
        ("Access Modes", "spec.accessModes", values::bracketed),
    ];
    Some(entry.place.list(entry.groups("Name:").map(|claim| claim.translated(CLAIM))))
}
