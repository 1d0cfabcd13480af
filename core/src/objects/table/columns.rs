//! What each kind's columns are in the API.

use crate::objects::Draft;
use crate::objects::entry::{Entry, Translation, next_word, split_key};
use crate::objects::values::{
    self, boolean, condition, halves, int, int_or_text, seconds, selector, text, text_or_empty,
};

pub(super) const COMMON: &[Translation] = &[
    ("AGE", "table.ageSeconds", seconds),
    ("STATUS", "table.status", text),
    ("LABELS", "metadata.labels", values::labels),
    ("CREATED AT", "metadata.creationTimestamp", values::timestamp),
];

const POD: &[Translation] = &[
    ("READY", "table", |cell| halves(cell, ["ready", "containers"], int)),
    // The column shows the most telling reason, and only some of those settle the phase.
    ("STATUS", "", |cell| match cell.value {
        "Running" | "Pending" | "Succeeded" | "Failed" | "Terminating" => values::phase(cell),
        "ContainerCreating" | "SchedulingGated" => values::phase(cell.part("Pending")),
        "Evicted" => values::phase(cell.part("Failed")),
        _ => None,
    }),
    ("RESTARTS", "table.restarts", |cell| int(cell.part(next_word(cell.value).0))),
    ("RESTARTS", "table.lastRestartSeconds", |cell| seconds(cell.part(cell.value.split_once('(')?.1))),
    ("LAST RESTART", "table.lastRestartSeconds", seconds),
    ("IP", "status.podIP", text),
    ("NODE", "spec.nodeName", text_or_empty),
    ("NOMINATED NODE", "status.nominatedNodeName", text),
];

const NODE: &[Translation] = &[
    // `NotReady` may be False or Unknown.
    ("STATUS", "status.conditions", |cell| {
        cell.value.starts_with("Ready").then(|| cell.place.list([condition(cell, "Ready", "True")]))
    }),
    ("STATUS", "spec.unschedulable", |cell| Some(cell.place.bool(cell.value.contains("SchedulingDisabled")))),
    ("ROLES", "table.roles", values::list),
    ("VERSION", "status.nodeInfo.kubeletVersion", text),
    ("INTERNAL-IP", "status.addresses", |cell| {
        Some(cell.place.list([cell.place.map([("type", cell.place.text("InternalIP")), ("address", text(cell)?)])]))
    }),
    ("OS-IMAGE", "status.nodeInfo.osImage", text),
    ("KERNEL-VERSION", "status.nodeInfo.kernelVersion", |cell| text(cell.part(next_word(cell.value).0))),
    ("CONTAINER-RUNTIME", "status.nodeInfo.containerRuntimeVersion", text),
];

const SELECTOR: &[Translation] = &[("SELECTOR", "spec.selector", selector)];
const PLAIN_SELECTOR: &[Translation] = &[("SELECTOR", "spec.selector", values::labels)];

const REPLICATED: &[Translation] = &[
    ("READY", "", |cell| {
        let both = halves(cell, ["status.readyReplicas", "spec.replicas"], int);
        both.or_else(|| Some(cell.empty_map().with("status.readyReplicas", int(cell)?)))
    }),
    ("DESIRED", "spec.replicas", int),
    ("CURRENT", "status.replicas", int),
    ("UP-TO-DATE", "status.updatedReplicas", int),
    ("AVAILABLE", "status.availableReplicas", int),
];

const DAEMON_SET: &[Translation] = &[
    ("DESIRED", "status.desiredNumberScheduled", int),
    ("CURRENT", "status.currentNumberScheduled", int),
    ("READY", "status.numberReady", int),
    ("UP-TO-DATE", "status.updatedNumberScheduled", int),
    ("AVAILABLE", "status.numberAvailable", int),
    ("NODE SELECTOR", "spec.template.spec.nodeSelector", values::labels),
];

const JOB: &[Translation] = &[
    ("COMPLETIONS", "", |cell| halves(cell, ["status.succeeded", "spec.completions"], int)),
    ("STATUS", "status.conditions", |cell| {
        let is_condition = ["Complete", "Failed", "FailureTarget", "Suspended"].contains(&cell.value);
        is_condition.then(|| cell.place.list([condition(cell, cell.value, "True")]))
    }),
];

const CRON_JOB: &[Translation] = &[
    ("SCHEDULE", "spec.schedule", text),
    ("TIMEZONE", "spec.timeZone", text),
    ("SUSPEND", "spec.suspend", boolean),
    ("ACTIVE", "table.active", int),
    ("LAST SCHEDULE", "table.lastScheduleSeconds", seconds),
];

const SERVICE: &[Translation] = &[
    ("TYPE", "spec.type", text),
    ("CLUSTER-IP", "spec.clusterIP", text),
    ("EXTERNAL-IP", "table.externalIP", |cell| Some(cell.place.text(cell.value))),
    ("PORT(S)", "spec.ports", |cell| Some(cell.place.list(cell.split().filter_map(service_port)))),
];

const SLICE: &[Translation] = &[
    ("ADDRESSTYPE", "addressType", text),
    ("ENDPOINTS", "table.addresses", |cell| values::list(cell.part(cell.value.split('+').next()?))),
];

const INGRESS: &[Translation] = &[
    ("CLASS", "spec.ingressClassName", text),
    ("HOSTS", "table.hosts", |cell| values::list(cell.part(cell.value.split('+').next()?))),
    ("ADDRESS", "status.loadBalancer.ingress", values::load_balancer),
];

const BINDING: &[Translation] = &[
    ("STATUS", "", values::phase),
    ("STORAGECLASS", "spec.storageClassName", text_or_empty),
    ("VOLUMEMODE", "spec.volumeMode", text),
];

const VOLUME: &[Translation] = &[
    ("CAPACITY", "spec.capacity.storage", text),
    ("ACCESS MODES", "spec.accessModes", values::access_modes),
    ("RECLAIM POLICY", "spec.persistentVolumeReclaimPolicy", text),
    ("CLAIM", "spec.claimRef", values::claim),
    ("REASON", "status.reason", text),
];

const CLAIM: &[Translation] = &[
    ("VOLUME", "spec.volumeName", text),
    ("CAPACITY", "status.capacity.storage", |cell| text(cell).filter(|_| cell.value != "0")),
    ("ACCESS MODES", "status.accessModes", values::access_modes),
];

const CLASS: &[Translation] = &[
    ("PROVISIONER", "provisioner", text),
    ("RECLAIMPOLICY", "reclaimPolicy", text),
    ("VOLUMEBINDINGMODE", "volumeBindingMode", text),
    ("ALLOWVOLUMEEXPANSION", "allowVolumeExpansion", boolean),
];

const ATTACHMENT: &[Translation] = &[
    ("ATTACHER", "spec.attacher", text),
    ("PV", "spec.source.persistentVolumeName", text),
    ("NODE", "spec.nodeName", text),
    ("ATTACHED", "status.attached", boolean),
];

const AUTOSCALER: &[Translation] = &[
    ("REFERENCE", "spec.scaleTargetRef", values::reference),
    ("TARGETS", "table.targets", |cell| Some(cell.place.text(cell.value))),
    ("MINPODS", "spec.minReplicas", int),
    ("MAXPODS", "spec.maxReplicas", int),
    ("REPLICAS", "status.currentReplicas", int),
];

const BUDGET: &[Translation] = &[
    ("MIN AVAILABLE", "spec.minAvailable", int_or_text),
    ("MAX UNAVAILABLE", "spec.maxUnavailable", int_or_text),
    ("ALLOWED DISRUPTIONS", "status.disruptionsAllowed", int),
];

const API_SERVICE: &[Translation] = &[
    ("SERVICE", "spec.service", values::claim),
    ("AVAILABLE", "status.conditions", |cell| status_condition(cell, "Available")),
];

const SIGNING_REQUEST: &[Translation] = &[
    ("SIGNERNAME", "spec.signerName", text),
    ("REQUESTOR", "spec.username", text),
    ("CONDITION", "", values::decision),
];

const CUSTOM: &[Translation] = &[("READY", "status.conditions", |cell| status_condition(cell, "Ready"))];

pub(super) fn of_kind(kind: &str) -> &'static [&'static [Translation]] {
    match kind {
        "Pod" => &[POD],
        "Node" => &[NODE],
        "Deployment" | "ReplicaSet" | "StatefulSet" => &[REPLICATED, SELECTOR],
        "ReplicationController" => &[REPLICATED, PLAIN_SELECTOR],
        "DaemonSet" => &[DAEMON_SET, SELECTOR],
        "Job" => &[JOB, SELECTOR],
        "CronJob" => &[CRON_JOB],
        "Service" => &[SERVICE, PLAIN_SELECTOR],
        "Endpoints" => &[&[("ENDPOINTS", "", |cell| Some(values::endpoints(cell, std::iter::once(cell))))]],
        "EndpointSlice" => &[SLICE],
        "Ingress" => &[INGRESS],
        "IngressClass" => &[&[("CONTROLLER", "spec.controller", text)]],
        "NetworkPolicy" => &[&[("POD-SELECTOR", "spec.podSelector", selector)]],
        "PersistentVolume" => &[BINDING, VOLUME],
        "PersistentVolumeClaim" => &[BINDING, CLAIM],
        "StorageClass" => &[CLASS],
        "VolumeAttachment" => &[ATTACHMENT],
        "ConfigMap" | "Secret" => &[&[("TYPE", "type", text), ("DATA", "table.keys", int)]],
        "Namespace" => &[&[("STATUS", "status.phase", text)]],
        "ResourceQuota" => &[&[("REQUEST", "status", quota), ("LIMIT", "status", quota)]],
        "HorizontalPodAutoscaler" => &[AUTOSCALER],
        "PodDisruptionBudget" => &[BUDGET],
        "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" => &[&[("WEBHOOKS", "table.webhooks", int)]],
        "APIService" => &[API_SERVICE],
        "Lease" => &[&[("HOLDER", "spec.holderIdentity", text_or_empty)]],
        "CertificateSigningRequest" => &[SIGNING_REQUEST],
        "RoleBinding" | "ClusterRoleBinding" => &[&[("ROLE", "roleRef", values::reference)]],
        "PriorityClass" => &[&[("VALUE", "value", int), ("GLOBAL-DEFAULT", "globalDefault", boolean)]],
        "Gateway" => &[&[
            ("CLASS", "spec.gatewayClassName", text),
            ("PROGRAMMED", "status.conditions", |cell| status_condition(cell, "Programmed")),
        ]],
        _ => &[CUSTOM],
    }
}

/// What takes more than one cell to tell.
pub(super) fn combine(kind: &str, cells: &[Entry], fields: &mut Draft) -> Option<()> {
    let cell = |column| cells.iter().copied().find(|cell| cell.key == column);
    match kind {
        "ComponentStatus" => {
            let status = cell("STATUS")?;
            let healthy = condition(status, "Healthy", if status.value == "Healthy" { "True" } else { "False" });
            let healthy =
                healthy.with("message", cell("MESSAGE").and_then(text)).with("error", cell("ERROR").and_then(text));
            fields.put("status.conditions", status.place.list([healthy]));
        }
        "Service" if cell("TYPE")?.value == "ExternalName" => {
            fields.put("spec.externalName", text(cell("EXTERNAL-IP")?))
        }
        "CronJob" => {}
        _ => {
            let names = cell("CONTAINERS")?;
            let container = |(name, image)| names.empty_map().with("name", text(name)).with("image", text(image));
            let containers = names.place.list(names.split().zip(cell("IMAGES")?.split()).map(container));
            fields.put("spec.template.spec.containers", containers);
        }
    }
    Some(())
}

/// `80:30080/TCP`
fn service_port(cell: Entry) -> Option<Draft> {
    let (numbers, protocol) = cell.value.split_once('/')?;
    let (port, node_port) = numbers.split_once(':').unwrap_or((numbers, ""));
    let port = cell.place.map([("port", int(cell.part(port))?), ("protocol", cell.place.text(protocol))]);
    Some(port.with("nodePort", int(cell.part(node_port))))
}

/// `requests.cpu: 1/2, pods: 3/10`
fn quota(cell: Entry) -> Option<Draft> {
    let amounts = || {
        cell.split().filter_map(|item| {
            let (resource, amounts) = split_key(item.value);
            Some((resource, amounts.split_once('/')?))
        })
    };
    let used = cell.place.map(amounts().map(|(resource, (used, _))| (resource, cell.place.text(used))));
    let hard = cell.place.map(amounts().map(|(resource, (_, hard))| (resource, cell.place.text(hard))));
    Some(cell.place.map([("used", used), ("hard", hard)]))
}

/// `False (MissingEndpoints)`
fn status_condition(cell: Entry, name: &str) -> Option<Draft> {
    let (status, reason) = next_word(cell.value);
    let condition = condition(cell, name, status).with("reason", text(cell.part(reason.trim_matches(['(', ')']))));
    ["True", "False", "Unknown"].contains(&status).then(|| cell.place.list([condition]))
}
