//! Who wrote a text, as far as its path in a bundle tells.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

/// An empty string is unknown.
#[derive(Clone, Debug, Default, Eq, serde::Serialize, serde::Deserialize)]
pub struct Origin {
    pub node: String,
    pub namespace: String,
    pub pod: String,
    pub container: String,
    pub component: String,
}

impl Origin {
    fn names(&self) -> [&str; 5] {
        [&self.node, &self.namespace, &self.pod, &self.container, &self.component]
    }
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        crate::parse::same_names(&self.names(), &other.names())
    }
}

impl std::hash::Hash for Origin {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.names().hash(hasher);
    }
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
    // kubectl cluster-info dump. minikube writes a `logs.txt` too, in any folder; most pods' names have a dash.
    r"(?:^|/)(?<namespace>[a-z0-9-]+)/(?<pod>[a-z0-9.]+-[a-z0-9.-]+)/logs\.txt$",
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
    r"(?:^|/)(?<node>[^/]+-(?:control-plane|worker)\d*)/(?:(?:kubelet|containerd|journal|serial|images|alternatives|dpkg)\.log|inspect\.json|kubernetes-version\.txt|(?:var/log/)?(?:pods|containers)/[^/_]+_[^/_]+_)",
    r"sosreport-(?<node>[^/]+?)-\d{4}-?\d\d-?\d\d",
    r"(?:^|/)nodes/(?<node>[a-z][a-z0-9.-]*?|\d+(?:\.\d+){3})(?:\.tar|\.tgz|\.zip)?(?:\.[gx]z)?/",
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

/// The node, namespace, pod, container and component.
pub(crate) fn names_in_path(path: &str) -> [&str; 5] {
    // Every layout has one of these; a plain file name is spared compiling them.
    if !path.contains(['/', '_']) {
        return [""; 5];
    }
    let [layouts, nodes] = &*PATTERNS;
    let layout = layouts.iter().find_map(|pattern| pattern.captures(path.as_bytes()));
    let [namespace, pod, container, component] =
        ["namespace", "pod", "container", "component"].map(|name| Some(layout.as_ref()?.name(name)?.range()));
    // From a namespace's folder down, folders are named after what runs there, however much they look like a node.
    let outside = namespace.as_ref().map_or(path.len(), |namespace| namespace.start);
    let mut found = nodes.iter().filter_map(|pattern| Some(pattern.captures(path.as_bytes())?.name("node")?.range()));
    let node = found.find(|node| node.end <= outside);
    [node, namespace, pod, container, component]
        .map(|range| range.and_then(|range| path.get(range)).unwrap_or_default())
}

impl Origin {
    pub(crate) fn of_path(path: &str) -> Origin {
        let [node, namespace, pod, container, component] = names_in_path(&path.replace('\\', "/")).map(str::to_owned);
        Origin { node, namespace, pod, container, component }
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
