//! Whether NetworkPolicies let one pod call another. Whatever cannot be told counts as allowed.

use super::{Cluster, Object, ObjectId, selector};
use crate::objects::Field;

const NAME_LABEL: &str = "kubernetes.io/metadata.name";

#[derive(Clone, Copy)]
pub(crate) struct Denial {
    pub(crate) policy: ObjectId,
    /// `Ingress` or `Egress`.
    pub(crate) direction: &'static str,
}

impl Cluster {
    /// The policy that keeps a pod or workload from every backend of a Service, on that port of the Service.
    pub(crate) fn denial(&self, caller: ObjectId, service: ObjectId, port: Option<u16>) -> Option<Denial> {
        let ports = self[service]["spec"]["ports"].items();
        let entries = ports.iter().filter(|entry| port.is_none_or(|port| entry["port"].int() == Some(port.into())));
        let caller = &self[self.pods(caller).first().copied().unwrap_or(caller)];
        let backends = self.pods(service);
        let ways = entries.flat_map(|entry| backends.iter().map(move |&backend| (entry, &self[backend])));
        let mut denials = ways.map(|(entry, backend)| {
            let declared = backend["spec"]["containers"].items().flat_map(|container| container["ports"].items());
            let is_target = |own: &&Field| {
                [&own["name"], &own["containerPort"]]
                    .iter()
                    .any(|it| !it.is_null() && selector::scalar(it) == selector::scalar(&entry["targetPort"]))
            };
            let own = declared.into_iter().find(is_target).unwrap_or(&entry[""]);
            let target =
                Target { number: own["containerPort"].int().or(entry["targetPort"].int()), name: own["name"].text() };
            self.isolates("Egress", caller, backend, target)
                .or_else(|| self.isolates("Ingress", backend, caller, target))
        });
        denials.next()?.filter(|_| denials.all(|denial| denial.is_some()))
    }

    /// Policies add up, so all of a namespace's must be known before one can be blamed.
    fn isolates(&self, direction: &'static str, own: &Object, peer: &Object, target: Target) -> Option<Denial> {
        let (rules, peers) = if direction == "Ingress" { ("ingress", "from") } else { ("egress", "to") };
        self.listing("NetworkPolicy", &own.namespace).filter(|_| !labels(own).is_null() && !labels(peer).is_null())?;
        // Kubernetes leaves it to the network plugin what a policy does to a pod on the host's network.
        (own.template()["spec"]["hostNetwork"].bool() != Some(true)).then_some(())?;
        let mut policies = self.seen_in("NetworkPolicy", &own.namespace);
        policies.retain(|&id| selector::matches(&self[id]["spec"]["podSelector"], labels(own)));
        // A table's row shows no rules.
        policies.iter().all(|&id| !self[id]["spec"]["policyTypes"].is_null()).then_some(())?;
        policies.retain(|&id| self[id]["spec"]["policyTypes"].items().any(|listed| listed.text() == direction));
        let allows = |rule: &Field| {
            let any =
                |key: &str, fits: &dyn Fn(&Field) -> bool| rule[key].items().is_empty() || rule[key].items().any(fits);
            any("ports", &|port| target.may_be(port)) && any(peers, &|allowed| self.may_be_peer(allowed, own, peer))
        };
        let is_allowed = policies.iter().any(|&id| self[id]["spec"][rules].items().any(allows));
        policies.first().filter(|_| !is_allowed).map(|&policy| Denial { policy, direction })
    }

    fn may_be_peer(&self, allowed: &Field, own: &Object, peer: &Object) -> bool {
        let (namespaces, name) = (&allowed["namespaceSelector"], &*peer.namespace);
        let is_in_namespace = match self.find_seen("Namespace", "", name).map(|id| self[id].labels()) {
            _ if namespaces.is_null() => peer.may_be_in(&own.namespace),
            Some(labels) if !labels.is_null() => selector::matches(namespaces, labels),
            _ => selector::label(selector::required_labels(namespaces), NAME_LABEL)
                .is_none_or(|wanted| peer.may_be_in(&wanted)),
        };
        !allowed["ipBlock"].is_null() || (is_in_namespace && selector::matches(&allowed["podSelector"], labels(peer)))
    }
}

fn labels(object: &Object) -> &Field {
    &object.template()["metadata"]["labels"]
}

/// The backend's port.
#[derive(Clone, Copy)]
struct Target<'t> {
    number: Option<i64>,
    name: &'t str,
}

impl Target<'_> {
    fn may_be(self, allowed: &Field) -> bool {
        match (allowed["port"].int(), self.number) {
            (Some(first), Some(number)) => (first..=allowed["endPort"].int().unwrap_or(first)).contains(&number),
            (None, _) if !self.name.is_empty() => [self.name, ""].contains(&allowed["port"].text()),
            _ => true,
        }
    }
}
