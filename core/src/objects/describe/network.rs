//! Services, their endpoints, routes to them, and network policies.

use crate::objects::Draft;
use crate::objects::entry::{Entry, Row, Translation, entries, next_word};
use crate::objects::values::{self, int, int_or_text, selector, text};

pub(super) const SERVICE: &[Translation] = &[
    ("Selector", "spec.selector", values::labels),
    ("Type", "spec.type", text),
    ("IP", "spec.clusterIP", text),
    ("IPs", "spec.clusterIPs", values::list),
    ("External IPs", "spec.externalIPs", values::list),
    ("External Name", "spec.externalName", text),
    ("LoadBalancer Ingress", "status.loadBalancer.ingress", values::load_balancer),
    ("Session Affinity", "spec.sessionAffinity", text),
    ("External Traffic Policy", "spec.externalTrafficPolicy", text),
    ("Internal Traffic Policy", "spec.internalTrafficPolicy", text),
];

pub(super) const ENDPOINTS: &[Translation] = &[("Subsets", "subsets", |entry| {
    const SUBSET: &[Translation] =
        &[("Addresses", "addresses", ips), ("NotReadyAddresses", "notReadyAddresses", ips), ("Ports", "ports", ports)];
    Some(entry.place.list(entry.groups("Addresses:").map(|subset| subset.translated(SUBSET))))
})];

pub(super) const SLICE: &[Translation] = &[
    ("AddressType", "addressType", text),
    ("Ports", "ports", ports),
    ("Endpoints", "endpoints", |entry| {
        const ENDPOINT: &[Translation] = &[
            ("Conditions", "conditions.ready", |entry| values::boolean(entry.child("Ready")?)),
            ("TargetRef", "targetRef", values::reference),
            ("NodeName", "nodeName", text),
            ("Zone", "zone", text),
        ];
        Some(
            entry.place.list(entry.children().map(|one| one.translated(ENDPOINT).with("addresses", values::list(one)))),
        )
    }),
];

pub(super) const INGRESS: &[Translation] = &[
    ("Address", "status.loadBalancer.ingress", values::load_balancer),
    ("Ingress Class", "spec.ingressClassName", text),
    // Older releases print this name where there is no default backend.
    ("Default backend", "spec.defaultBackend", |entry| {
        backend(entry).filter(|_| !entry.value.starts_with("default-http-backend:80 "))
    }),
    ("TLS", "spec.tls", |entry| Some(entry.place.list(entry.lines().filter_map(tls)))),
    ("Rules", "spec.rules", |entry| Some(entry.place.list(entry.children().skip(2).filter_map(rule)))),
];

pub(super) const POLICY: &[Translation] = &[("Spec", "spec", |entry| {
    Some(entry.translated(&[
        ("PodSelector", "podSelector", selector),
        ("Allowing ingress traffic", "ingress", |entry| Some(policy_rules(entry, "From", "from"))),
        ("Allowing egress traffic", "egress", |entry| Some(policy_rules(entry, "To", "to"))),
        ("Policy Types", "policyTypes", values::list),
    ]))
})];

/// `Port:  http  80/TCP` begins each port, and its other keys follow.
pub(super) fn service_ports(top: &[Entry]) -> Option<Draft> {
    let first = top.iter().position(|entry| entry.key == "Port")?;
    let ports = top[first..].chunk_by(|_, next| next.key != "Port").map(|group| {
        let mut port = group[0].empty_map();
        for entry in group {
            let (name, address) = entry.value.rsplit_once([' ', '\t']).unwrap_or(("", entry.value));
            let (number, protocol) = address.split_once('/').unwrap_or((address, ""));
            match entry.key {
                "Port" => {
                    port.put("name", text(entry.part(name)));
                    port.put("port", int(entry.part(number)));
                    port.put("protocol", text(entry.part(protocol)));
                }
                "TargetPort" => port.put("targetPort", int_or_text(entry.part(number))),
                "NodePort" => port.put("nodePort", int(entry.part(number))),
                "AppProtocol" => port.put("appProtocol", text(*entry)),
                _ => {}
            }
        }
        port
    });
    let lines = top.iter().copied().filter(|entry| entry.key == "Endpoints");
    let endpoints = lines.clone().next().map(|first| values::endpoints(first, lines));
    Some(top[first].empty_map().with("spec.ports", top[first].place.list(ports)).with("", endpoints))
}

fn ips(entry: Entry) -> Option<Draft> {
    Some(entry.place.list(entry.split().map(|ip| ip.empty_map().with("ip", text(ip)))))
}

/// A table of name, port and protocol.
fn ports(entry: Entry) -> Option<Draft> {
    let port = |row: Entry| {
        let [name, number, protocol] = row.value.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let port = row.place.map([("port", int(row.part(number))?), ("protocol", row.place.text(protocol))]);
        Some(port.with("name", text(row.part(name))))
    };
    Some(entry.place.list(entry.lines().filter_map(port)))
}

/// `web:80 (10.0.0.1:8080)`
fn backend(entry: Entry) -> Option<Draft> {
    let (name, port) = next_word(entry.value).0.split_once(':').filter(|(_, port)| !port.is_empty())?;
    let port = int_or_text(entry.part(port))?;
    let path = if port.int().is_some() { "service.port.number" } else { "service.port.name" };
    Some(entry.empty_map().with("service.name", entry.place.text(name)).with(path, port))
}

/// A host, with `/path  web:80 (…)` for each path under it.
fn rule(host: Entry) -> Option<Draft> {
    let paths = host.body.iter().map(|row| {
        let (path, target) = if row.text.starts_with('/') { next_word(row.text) } else { ("", row.text) };
        let target = Entry::new("", target, row.place);
        target.empty_map().with("path", text(target.part(path))).with("backend", backend(target))
    });
    let rule = host.empty_map().with("host", text(host).filter(|_| host.value != "*"));
    (!host.body.is_empty()).then(|| rule.with("http.paths", host.place.list(paths)))
}

fn tls(line: Entry) -> Option<Draft> {
    let (secret, hosts) = line.value.split_once(" terminates").or(line.value.split_once("SNI routes"))?;
    Some(line.empty_map().with("secretName", text(line.part(secret))).with("hosts", values::list(line.part(hosts))))
}

/// Rules have a line of dashes between them. `<any>` is an empty list, as in the API.
fn policy_rules(entry: Entry, peer_key: &str, peer_path: &str) -> Draft {
    const PEER: &[Translation] = &[
        ("NamespaceSelector", "namespaceSelector", selector),
        ("PodSelector", "podSelector", selector),
        ("IPBlock", "ipBlock", |entry| {
            Some(entry.translated(&[("CIDR", "cidr", text), ("Except", "except", values::list)]))
        }),
    ];
    let rule = |rows: &[Row]| {
        let first = rows.first().filter(|first| !first.text.starts_with("<none>"))?;
        let ports = entries(rows).filter(|entry| entry.key.starts_with("To Port")).filter_map(policy_port);
        let peers = entries(rows).filter(|entry| entry.key == peer_key && !entry.body.is_empty());
        let place = first.place;
        Some(
            place.map([("ports", place.list(ports)), (peer_path, place.list(peers.map(|peer| peer.translated(PEER))))]),
        )
    };
    entry.place.list(entry.body.split(|row| row.text.starts_with("---")).filter_map(rule))
}

/// `80/TCP`, `http/TCP`, `8000-9000/TCP` or `<nil>/UDP`
fn policy_port(entry: Entry) -> Option<Draft> {
    let (ports, protocol) = entry.value.split_once('/')?;
    let (first, last) = ports.split_once('-').filter(|_| entry.key.ends_with("Range")).unwrap_or((ports, ""));
    let port = entry.place.map([("protocol", entry.place.text(protocol))]);
    Some(port.with("port", int_or_text(entry.part(first))).with("endPort", int(entry.part(last))))
}
