//! What a pod asks of its node.

use std::collections::BTreeMap;

use crate::cluster::quantity;
use crate::objects::Field;

/// What a pod requests: its containers and sidecars together, or its largest init container, and its overhead.
pub(crate) fn requests<'f>(spec: &'f Field) -> BTreeMap<&'f str, (f64, &'f Field)> {
    let own = |container: &'f Field| {
        let (requests, limits) = (&container["resources"]["requests"], &container["resources"]["limits"]);
        // A limit with no request is the request.
        let defaulted = limits.entries().filter(|entry| requests[entry.0].is_null());
        requests
            .entries()
            .chain(defaulted)
            .filter_map(|(name, field)| Some((name, quantity::of_field(field)?, field)))
            .collect::<Vec<_>>()
    };
    type Amounts<'f> = BTreeMap<&'f str, (f64, &'f Field)>;
    let add = |total: &mut Amounts<'f>, amounts: Vec<(&'f str, f64, &'f Field)>| {
        for (name, amount, field) in amounts {
            let (sum, largest) = total.entry(name).or_insert((0.0, field));
            *largest = if quantity::of_field(largest) < Some(amount) { field } else { *largest };
            *sum += amount;
        }
    };
    let (mut total, mut steps) = (Amounts::new(), Vec::new());
    for container in spec["initContainers"].items() {
        if container["restartPolicy"].text() == "Always" {
            add(&mut total, own(container));
        } else {
            // It runs beside the sidecars that come before it.
            let beside = |name| total.get(name).map_or(0.0, |sidecars| sidecars.0);
            steps.extend(own(container).into_iter().map(|(name, amount, field)| (name, amount + beside(name), field)));
        }
    }
    spec["containers"].items().for_each(|container| add(&mut total, own(container)));
    for (name, amount, field) in steps {
        let known = total.entry(name).or_insert((amount, field));
        *known = if amount > known.0 { (amount, field) } else { *known };
    }
    let amounts = |list: &'f Field| list.entries().filter_map(|(name, it)| Some((name, quantity::of_field(it)?, it)));
    // What a pod requests as a whole stands for its containers' requests.
    total.extend(amounts(&spec["resources"]["requests"]).map(|(name, amount, field)| (name, (amount, field))));
    add(&mut total, amounts(&spec["overhead"]).collect());
    total
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::requests;
    use crate::cluster::field;

    #[test]
    fn a_pod_requests_the_most_that_runs_at_once() {
        let plain = |cpu| json!({"resources": {"requests": {"cpu": cpu}}});
        let sidecar = |cpu| json!({"restartPolicy": "Always", "resources": {"requests": {"cpu": cpu}}});
        let cases = [
            (json!({"containers": [plain("1"), plain("500m")]}), 1.5),
            (json!({"containers": [plain("1")], "resources": {"requests": {"cpu": "2"}}}), 2.0),
            (json!({"containers": [{"resources": {"limits": {"cpu": "2"}}}]}), 2.0),
            (json!({"containers": [plain("1")], "initContainers": [plain("3"), plain("2")]}), 3.0),
            (json!({"containers": [plain("1")], "initContainers": [sidecar("2")]}), 3.0),
            (json!({"containers": [plain("1")], "initContainers": [plain("4"), sidecar("2")]}), 4.0),
            (json!({"containers": [plain("1")], "initContainers": [sidecar("2"), plain("4")]}), 6.0),
            (json!({"containers": [plain("1")], "initContainers": [plain("4")], "overhead": {"cpu": "250m"}}), 4.25),
        ];
        for (spec, expected) in cases {
            assert_eq!(requests(&field(spec.clone()))["cpu"].0, expected, "{spec}");
        }
    }
}
