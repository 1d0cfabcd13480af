//! Who wrote a text, as far as its path in a bundle tells.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

/// An empty string is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Origin {
    pub node: String,
    pub namespace: String,
    pub pod: String,
    pub container: String,
    pub component: String,
}

/// Bundle layouts; the first that matches names the writer.
const LAYOUTS: &[&str] = &[
    // /var/log/pods
    r"(?:^|/)(?<namespace>[a-z0-9-]+)_(?<pod>[a-z0-9.-]+)_[0-9a-f-]{8,}/(?<container>[^/]+)/\d+\.log",
    // /var/log/containers
    r"(?:^|/)(?<pod>[a-z0-9.-]+)_(?<namespace>[a-z0-9-]+)_(?<container>[a-z0-9-]+)-[0-9a-f]{12,}\.log",
    // must-gather
    r"namespaces/(?<namespace>[^/]+)/pods/(?<pod>[^/]+)/(?<container>[^/]+)/[^/]+/logs/",
    r"host_service_logs/[^/]+/(?<component>[^/]+)_service\.log",
    // troubleshoot
    r"pods/logs/(?<namespace>[^/]+)/(?<pod>[^/]+)/(?<container>[^/]+?)(?:-previous|-logs-errors)?\.log",
    // kubectl cluster-info dump
    r"(?:^|/)(?<namespace>[a-z0-9-]+)/(?<pod>[a-z0-9.-]+)/logs\.txt$",
    // microk8s inspect
    r"inspection-report/(?:snap\.microk8s\.daemon-)?(?<component>[^/]+)/journal\.log",
    // Rancher's collector joins namespace and pod with a dash, so only the usual namespaces can be split off.
    r"podlogs/(?:(?<namespace>[a-z]+(?:-[a-z]+)?-system|default|ingress-nginx|cert-manager|tigera-operator)-)?(?<pod>[^/]+?)(?:-previous)?$",
    r"journald/(?<component>[^/.]+)",
    // sosreport, calicoctl node diags
    r"journalctl_(?:--no-pager_)?(?:--unit_)?(?<component>[a-z][^/.]*)$",
    r"diagnostics/logs/(?<component>[^/]+)/",
];

/// Layouts that name the node as well.
const NODES: &[&str] = &[
    // kind export logs
    r"(?:^|/)(?<node>[^/]+-(?:control-plane|worker)\d*)/",
    r"sosreport-(?<node>[^/]+?)-\d{4}-?\d\d-?\d\d",
    r"(?:^|/)nodes/(?<node>[^/]+)/",
];

/// File names that say nothing of the program.
const NAMELESS: &[&str] = &[
    "all", "console", "current", "debug", "dump", "err", "error", "errors", "events", "export", "file", "input",
    "journal", "log", "logs", "messages", "nodes", "out", "output", "paste", "pasted", "pods", "previous", "serial",
    "stderr", "stdin", "stdout", "syslog", "test", "untitled",
];

static PATTERNS: LazyLock<[Vec<Regex>; 2]> = LazyLock::new(|| {
    let compile = |pattern: &&str| RegexBuilder::new(pattern).unicode(false).build().expect("a valid layout");
    [LAYOUTS, NODES].map(|patterns| patterns.iter().map(compile).collect())
});

impl Origin {
    pub(crate) fn of_path(path: &str) -> Origin {
        let path = path.replace('\\', "/");
        let mut origin = Origin::default();
        // Every layout has one of these; a plain file name is spared compiling them.
        if path.contains(['/', '_']) {
            for patterns in PATTERNS.iter() {
                let Some(found) = patterns.iter().find_map(|pattern| pattern.captures(path.as_bytes())) else {
                    continue;
                };
                let Origin { node, namespace, pod, container, component } = &mut origin;
                let slots = [node, namespace, pod, container, component];
                for (name, slot) in ["node", "namespace", "pod", "container", "component"].into_iter().zip(slots) {
                    if let Some(value) = found.name(name) {
                        *slot = String::from_utf8_lossy(value.as_bytes()).into_owned();
                    }
                }
            }
        }
        origin
    }

    /// The program that a file's name suggests: `kube-apiserver` for `logs/kube-apiserver.log.1`.
    pub(crate) fn suggested_component(path: &str) -> &str {
        let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let stem = file.split('.').next().unwrap_or(file);
        let first_word = stem.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or(stem).to_ascii_lowercase();
        let plain = stem.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if plain && !first_word.is_empty() && !NAMELESS.contains(&first_word.as_str()) { stem } else { "" }
    }
}
