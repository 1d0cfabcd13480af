//! Volumes, claims and classes.

use crate::objects::Draft;
use crate::objects::entry::{Entry, Translation, next_word};
use crate::objects::values::{self, access_modes, boolean, text, text_or_empty};

pub(super) const BINDING: &[Translation] = &[
    ("StorageClass", "spec.storageClassName", text_or_empty),
    ("Status", "", values::phase),
    ("VolumeMode", "spec.volumeMode", text),
];

pub(super) const VOLUME: &[Translation] = &[
    ("Claim", "spec.claimRef", values::claim),
    ("Reclaim Policy", "spec.persistentVolumeReclaimPolicy", text),
    ("Access Modes", "spec.accessModes", access_modes),
    ("Capacity", "spec.capacity.storage", text),
    ("Node Affinity", "spec.nodeAffinity", node_affinity),
    ("Message", "status.message", values::multiline),
    ("Source", "spec", |entry| Some(source(entry))),
];

/// The size and the modes are those of its volume: what a pending claim asks for is not printed.
pub(super) const CLAIM: &[Translation] = &[
    ("Volume", "spec.volumeName", text),
    ("Capacity", "status.capacity.storage", text),
    ("Access Modes", "status.accessModes", access_modes),
    ("Used By", "table.usedBy", values::lines),
    ("Mounted By", "table.usedBy", values::lines),
];

pub(super) const CLASS: &[Translation] = &[
    ("IsDefaultClass", "metadata.annotations", |entry| (entry.value == "Yes").then(|| values::default_class(entry))),
    ("Provisioner", "provisioner", text),
    ("Parameters", "parameters", values::labels),
    ("AllowVolumeExpansion", "allowVolumeExpansion", boolean),
    ("MountOptions", "mountOptions", values::lines),
    ("ReclaimPolicy", "reclaimPolicy", text),
    ("VolumeBindingMode", "volumeBindingMode", text),
];

const SOURCE: &[Translation] = &[
    ("Name", "name", text),
    ("SecretName", "secretName", text),
    ("ClaimName", "claimName", text),
    ("Optional", "optional", boolean),
    ("ReadOnly", "readOnly", boolean),
    ("Server", "server", text),
    ("Path", "path", text),
    ("HostPathType", "type", text),
    ("Medium", "medium", text),
    ("SizeLimit", "sizeLimit", text),
    ("Driver", "driver", text),
    ("FSType", "fsType", text),
    ("VolumeHandle", "volumeHandle", text),
    ("VolumeID", "volumeID", text),
];

/// `Type:  HostPath (bare host directory volume)`, and the keys beside it.
pub(super) fn source(entry: Entry) -> Draft {
    let Some(kind) = entry.child("Type") else { return entry.empty_map() };
    let (key, source) = match next_word(kind.value).0 {
        "Projected" => ("projected".into(), kind.place.map([("sources", projections(entry))])),
        "EphemeralVolume" => ("ephemeral".into(), kind.empty_map()),
        "LocalVolume" => ("local".into(), entry.translated(SOURCE)),
        "AWSElasticBlockStore" => ("awsElasticBlockStore".into(), entry.translated(SOURCE)),
        "GCEPersistentDisk" => ("gcePersistentDisk".into(), entry.translated(SOURCE)),
        name => (super::custom::api_key(name), entry.translated(SOURCE)),
    };
    entry.place.map([(key.as_str(), source)])
}

fn projections(volume: Entry) -> Draft {
    let followers = volume.children().skip(1).map(Some).chain([None]);
    let sources = volume.children().zip(followers).filter_map(|(entry, next)| {
        let named = || {
            let optional = next.filter(|next| next.key.contains("Optional")).and_then(boolean);
            entry.empty_map().with("name", text(entry)).with("optional", optional)
        };
        let source = match entry.key {
            "SecretName" => ("secret", named()),
            "ConfigMapName" => ("configMap", named()),
            "DownwardAPI" => ("downwardAPI", entry.empty_map()),
            "TokenExpirationSeconds" => {
                ("serviceAccountToken", entry.empty_map().with("expirationSeconds", values::int(entry)))
            }
            _ => return None,
        };
        Some(entry.place.map([source]))
    });
    volume.place.list(sources)
}

/// `Term 0:  kubernetes.io/hostname in [n1, n2]`, with further requirements under it.
fn node_affinity(entry: Entry) -> Option<Draft> {
    const OPERATORS: [&str; 6] = ["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"];
    let Some(required) = entry.child("Required Terms") else {
        return (entry.value == "<none>").then(|| entry.empty_map());
    };
    let requirement = |line: Entry| {
        let (key, rest) = next_word(line.value);
        let (operator, listed) = next_word(rest);
        let operator = OPERATORS.into_iter().find(|known| known.eq_ignore_ascii_case(operator))?;
        Some(values::requirement(line.part(listed.trim_matches(['[', ']'])), key, operator))
    };
    let term =
        |term: Entry| term.place.map([("matchExpressions", term.place.list(term.lines().filter_map(requirement)))]);
    Some(entry.empty_map().with("required.nodeSelectorTerms", required.place.list(required.children().map(term))))
}
