//! Objects and lines as people edit them, and as old versions of kubectl printed them.

use firstfault_core::report::Verdict;
use firstfault_tests::{column, invariants, paste, records, session};

use crate::documents::{as_item, pod, pod_yaml};

fn messages(text: &str) -> Vec<String> {
    column(&records(text), "message")
}

#[test]
fn slips_that_hide_nothing_change_nothing() {
    let json = serde_json::to_string_pretty(&pod("web-0")).unwrap();
    let list = format!("apiVersion: v1\nitems:\n{}kind: List\n", as_item(&pod_yaml("web-0")));
    let slips = [
        (&json, "\"Pod\"", "\"Pod.\""),
        (&json, "\"Pod\"", "\"Ｐｏｄ\""),
        (&json, "137", "\"137\""),
        (&json, "\"shop\"", "\"shop\","),
        (&list, "kind: Pod", "kind: Pdo"),
        (&list, "137", "'137'"),
        (&list, "  ", "\t"),
    ];
    for (clean, from, to) in slips {
        let edited = clean.replace(from, to);
        assert_eq!(messages(&edited), messages(clean), "{edited}");
        assert_eq!(paste(&edited).warnings, paste(clean).warnings, "{edited}");
    }
}

#[test]
fn a_repeated_key_has_its_last_value() {
    let json = |others: &str| {
        let head = r#""apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "app"}"#;
        format!(r#"{{{head}, "data": {{"mode": "old", {others}"mode": "new"}}}}"#)
    };
    let many_keys: String = (0..100).map(|at| format!(r#""key-{at}": "x", "#)).collect();
    let yaml = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: app\ndata:\n  mode: old\n  mode: new\n";
    let described = "Name:         app\nNamespace:    shop\nLabels:       <none>\nAnnotations:  <none>\n\n\
        Data\n====\nmode:\n----\nold\nolder\nmode:\n----\nnew\n";
    for text in [&json(""), &json(&many_keys), yaml, described] {
        let mut session = session(&[("input", text)]);
        let object = serde_json::to_string(&session.objects().unwrap().next().unwrap()).unwrap();
        assert_eq!(object.matches(r#""mode":"#).count(), 1, "{object}");
        assert!(object.contains(r#""mode":"new""#), "{object}");
        invariants::objects::check(text.as_bytes());
    }
}

#[test]
fn a_tab_of_unknown_width_is_named() {
    let report = paste(&pod_yaml("web-0").replace("  namespace", "\tnamespace"));
    assert_ne!(report.verdict, Verdict::NoFault);
    assert!(report.warnings[0].contains("line 5 is indented with a tab"), "{:?}", report.warnings);
}

#[test]
fn an_object_without_a_name_is_read_and_warned_of() {
    for name in ["  name:\n", "  name: ''\n", ""] {
        let text = pod_yaml("web-0").replace("  name: web-0\n", name);
        let report = paste(&text);
        assert_ne!(report.verdict, Verdict::NoFault);
        assert!(report.warnings[0].contains("no readable metadata.name"), "{:?}", report.warnings);
        assert!(messages(&text).iter().any(|message| message.contains("reason=OOMKilled exit=137")), "{text}");
    }
}

#[test]
fn an_export_whose_messages_are_empty_is_not_called_healthy() {
    let report = paste("timestamp,pod,message\n2024-03-04T08:12:01Z,web-0,\n2024-03-04T08:12:02Z,web-0,\n");
    assert_eq!(report.verdict, Verdict::NeedsMoreLogs);
}

#[test]
fn internal_types_are_the_same_objects() {
    let old = r#"{
    "selfLink": "/api/v1/namespaces/shop/pods",
    "Items": [
        {
            "name": "web-0", "namespace": "shop", "selfLink": "/api/v1/namespaces/shop/pods/web-0", "uid": "1",
            "Spec": { "NodeName": "" },
            "Status": { "Phase": "Running", "Reason": "", "ContainerStatuses": [
                { "Name": "app", "State": { "Waiting": null },
                  "LastTerminationState": { "Running": null, "Terminated": { "ExitCode": 137, "Reason": "OOMKilled" } } }
            ] }
        }
    ]
}"#;
    let sorted = |text: &str| messages(text).into_iter().collect::<std::collections::BTreeSet<_>>();
    assert_eq!(sorted(old), sorted(&pod("web-0").to_string()));
}

#[test]
fn a_line_that_is_pasted_alone_is_read() {
    for line in ["Database migration failed at step seven", "We were unable to connect to the database"] {
        assert_eq!(paste(line).diagnoses[0].finding.count, 1, "{line}");
    }
    assert_eq!(paste("the widget is ajar").diagnoses[0].finding.title, "This line alone does not tell what fails");
}
