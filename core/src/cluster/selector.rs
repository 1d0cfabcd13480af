//! Label selectors, node selector terms and tolerations, as the API server and the scheduler read them.

use std::borrow::Cow;

use crate::objects::{Field, Value};

/// A label's value. YAML may have made a number or a boolean of it.
pub(crate) fn scalar(field: &Field) -> Cow<'_, str> {
    match field.value() {
        Value::Int(number) => number.to_string().into(),
        Value::Bool(value) => value.to_string().into(),
        _ => field.text().into(),
    }
}

fn is_structured(selector: &Field) -> bool {
    selector.entries().any(|(key, _)| key == "matchLabels" || key == "matchExpressions")
}

/// The labels that a selector asks for by value. A Service's selector is nothing else.
pub(crate) fn required_labels(selector: &Field) -> &Field {
    if is_structured(selector) { &selector["matchLabels"] } else { selector }
}

/// An empty selector matches all labels.
pub(crate) fn matches(selector: &Field, labels: &Field) -> bool {
    required_labels(selector).entries().all(|(key, wanted)| label(labels, key) == Some(scalar(wanted)))
        && selector["matchExpressions"].items().all(|it| holds(it, label(labels, it["key"].text()).as_deref()))
}

pub(super) fn label<'f>(labels: &'f Field, key: &str) -> Option<Cow<'f, str>> {
    labels.entries().find(|entry| entry.0 == key).map(|entry| scalar(entry.1))
}

fn holds(requirement: &Field, value: Option<&str>) -> bool {
    let mut values = requirement["values"].items().map(scalar);
    let mut compared = || Some(value?.parse::<i64>().ok()?.cmp(&values.next()?.parse().ok()?));
    match requirement["operator"].text() {
        "Gt" => compared().is_some_and(std::cmp::Ordering::is_gt),
        "Lt" => compared().is_some_and(std::cmp::Ordering::is_lt),
        "In" => values.any(|listed| Some(&*listed) == value),
        "NotIn" => !values.any(|listed| Some(&*listed) == value),
        "Exists" => value.is_some(),
        "DoesNotExist" => value.is_none(),
        _ => false,
    }
}

/// Whether any of a node selector's terms admits a node. An empty term admits none.
pub(super) fn admits_node(selector: &Field, name: &str, labels: &Field) -> bool {
    selector["nodeSelectorTerms"].items().any(|term| {
        let (by_label, by_field) = (term["matchExpressions"].items(), term["matchFields"].items());
        !(by_label.is_empty() && by_field.is_empty())
            && by_label.iter().all(|it| holds(it, label(labels, it["key"].text()).as_deref()))
            && by_field.iter().all(|it| holds(it, Some(name)))
    })
}

pub(super) fn tolerates(tolerations: &Field, key: &str, value: &str, effect: &str) -> bool {
    tolerations.items().any(|toleration| {
        let fits = |name: &str, wanted: &str| toleration[name].text().is_empty() || toleration[name].text() == wanted;
        fits("effect", effect)
            && fits("key", key)
            && (toleration["operator"].text() == "Exists" || scalar(&toleration["value"]) == value)
    })
}

/// Labels or a selector as `kubectl -l` takes them: `app=cart,tier in (web,api)`.
pub(crate) fn to_text(selector: &Field) -> String {
    let terms = selector["nodeSelectorTerms"].items();
    if !terms.is_empty() {
        return terms.map(to_text).collect::<Vec<_>>().join(" or ");
    }
    let plain = required_labels(selector).entries().filter(|entry| entry.0 != "matchFields");
    let requirements = ["matchExpressions", "matchFields"].into_iter().flat_map(|key| selector[key].items());
    let requirement = |requirement: &Field| {
        let key = requirement["key"].text();
        let values = requirement["values"].items().map(scalar).collect::<Vec<_>>().join(",");
        match requirement["operator"].text() {
            "Exists" => key.to_owned(),
            "DoesNotExist" => format!("!{key}"),
            "Gt" => format!("{key}>{values}"),
            "Lt" => format!("{key}<{values}"),
            operator => format!("{key} {} ({values})", operator.to_ascii_lowercase()),
        }
    };
    let parts = plain.map(|(key, value)| format!("{key}={}", scalar(value))).chain(requirements.map(requirement));
    parts.collect::<Vec<_>>().join(",")
}

/// The keys that a selector reads.
pub(super) fn keys(selector: &Field) -> Vec<&str> {
    let terms = selector["nodeSelectorTerms"].items();
    if !terms.is_empty() {
        return terms.flat_map(keys).collect();
    }
    let requirements = selector["matchExpressions"].items().map(|requirement| requirement["key"].text());
    required_labels(selector).entries().map(|entry| entry.0).chain(requirements).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{admits_node, matches, to_text, tolerates};
    use crate::cluster::field;

    #[test]
    fn each_operator_reads_a_present_and_an_absent_label() {
        let cases = [
            ("In", json!(["a", "7"]), [true, false, false]),
            ("NotIn", json!(["a", "7"]), [false, true, true]),
            ("Exists", json!([]), [true, true, false]),
            ("DoesNotExist", json!([]), [false, false, true]),
            ("Gt", json!(["6"]), [true, false, false]),
            ("Gt", json!(["7"]), [false; 3]),
            ("Lt", json!(["10"]), [true, false, false]),
            ("Lt", json!(["ten"]), [false; 3]),
            ("Near", json!(["7"]), [false; 3]),
        ];
        for (operator, values, expected) in cases {
            let selector = field(json!({"matchExpressions": [{"key": "x", "operator": operator, "values": values}]}));
            let all_labels = [json!({"x": "7"}), json!({"x": ""}), json!({"y": "7"})];
            assert_eq!(all_labels.map(|labels| matches(&selector, &field(labels))), expected, "{operator} {values}");
        }
    }

    #[test]
    fn every_part_of_a_selector_must_hold() {
        let labels = field(json!({"app": "web", "version": 2, "spare": ""}));
        let lacks_app = json!([{"key": "app", "operator": "DoesNotExist"}]);
        let cases = [
            (json!({}), true),
            (json!({"app": "web", "version": "2"}), true),
            (json!({"matchLabels": {"spare": ""}}), true),
            (json!({"other": ""}), false),
            (json!({"app": "Web"}), false),
            (json!({"app": "web", "tier": "front"}), false),
            (json!({"matchLabels": {"app": "web"}, "matchExpressions": lacks_app}), false),
        ];
        for (selector, expected) in cases {
            assert_eq!(matches(&field(selector.clone()), &labels), expected, "{selector}");
        }
    }

    #[test]
    fn any_term_admits_a_node_and_an_empty_one_none() {
        let zone = |zone| json!([{"key": "zone", "operator": "In", "values": [zone]}]);
        let name = |name| json!([{"key": "metadata.name", "operator": "In", "values": [name]}]);
        let cases = [
            (json!([]), false),
            (json!([{}]), false),
            (json!([{"matchExpressions": zone("west")}, {"matchExpressions": zone("east")}]), true),
            (json!([{"matchFields": name("n1")}]), true),
            (json!([{"matchExpressions": zone("east"), "matchFields": name("n2")}]), false),
        ];
        for (terms, expected) in cases {
            let selector = field(json!({"nodeSelectorTerms": terms}));
            assert_eq!(admits_node(&selector, "n1", &field(json!({"zone": "east"}))), expected, "{terms}");
        }
    }

    #[test]
    fn a_toleration_needs_the_key_the_effect_and_the_value_unless_it_leaves_them_open() {
        let cases = [
            (json!({"operator": "Exists"}), true),
            (json!({"operator": "Exists", "effect": "NoExecute"}), false),
            (json!({"key": "pool", "operator": "Exists", "effect": "NoSchedule"}), true),
            (json!({"key": "gpu", "operator": "Exists"}), false),
            (json!({"key": "pool", "value": "batch"}), true),
            (json!({"key": "pool", "operator": "Equal", "value": "batch", "effect": "NoSchedule"}), true),
            (json!({"key": "pool", "operator": "Equal", "value": "web"}), false),
            (json!({"key": "pool"}), false),
        ];
        for (toleration, expected) in cases {
            assert_eq!(tolerates(&field(json!([toleration])), "pool", "batch", "NoSchedule"), expected, "{toleration}");
        }
        assert!(tolerates(&field(json!([{"key": "pool"}])), "pool", "", "NoSchedule"));
    }

    #[test]
    fn a_selector_is_written_as_kubectl_takes_it() {
        let selector = json!({"matchLabels": {"app": "web"}, "matchExpressions": [
            {"key": "tier", "operator": "NotIn", "values": ["a", "b"]},
            {"key": "old", "operator": "DoesNotExist"},
        ]});
        assert_eq!(to_text(&field(selector)), "app=web,tier notin (a,b),!old");
    }
}
