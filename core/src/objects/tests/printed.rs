//! One object gives the same fields, whichever way a real kubectl printed it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value as Json, json};

use super::{fields, identity, json, printed, read};
use crate::objects::{Form, SharedPiece};
use crate::store::Store;

/// Every value that is set, by its path. A list's items go by their name or type, where they have one.
fn leaves(value: &Json) -> BTreeMap<String, Json> {
    fn add(value: &Json, path: String, all: &mut BTreeMap<String, Json>) {
        match value {
            Json::Object(map) => map.iter().for_each(|(key, value)| add(value, format!("{path}.{key}"), all)),
            Json::Array(items) => {
                let key = if path.ends_with(".conditions") {
                    "type"
                } else if path.ends_with(".tolerations") {
                    "key"
                } else {
                    ""
                };
                for (index, item) in items.iter().enumerate() {
                    add(item, format!("{path}[{}]", item[key].as_str().map_or(index.to_string(), str::to_owned)), all);
                }
            }
            _ if [json!(null), json!(false), json!(0), json!("")].contains(value) => {}
            _ => drop(all.insert(path, value.clone())),
        }
    }
    let mut all = BTreeMap::new();
    add(value, String::new(), &mut all);
    all
}

fn objects(store: &Store) -> impl Iterator<Item = &SharedPiece> {
    store.pieces.iter().filter(|piece| &*piece.kind != "Event")
}

fn names(store: &Store) -> BTreeSet<String> {
    objects(store).map(identity).collect()
}

#[test]
fn every_form_shows_every_object() {
    let expected = names(&read(&printed("json")));
    assert_eq!(expected.len(), 30);
    for form in ["yaml", "describe", "tables", "wide"] {
        assert_eq!(names(&read(&printed(form))), expected, "{form}");
    }
}

#[test]
fn json_and_yaml_give_the_same_fields() {
    let (from_json, from_yaml) = (read(&printed("json")), read(&printed("yaml")));
    for piece in objects(&from_json) {
        assert_eq!(piece.form, Form::Api);
        assert_eq!(json(&piece.fields), fields(&from_yaml, &identity(piece)));
    }
}

#[test]
fn descriptions_and_rows_say_nothing_that_the_api_does_not() {
    let api = read(&printed("json"));
    let mut wrong = Vec::new();
    for form in ["describe", "tables", "wide", "all"] {
        for piece in objects(&read(&printed(form))).filter(|piece| &*piece.namespace != "default") {
            let expected = leaves(&fields(&api, &identity(piece)));
            let is_ours = |path: &str| {
                path.starts_with(".table.")
                    || path.starts_with(".allocated.")
                    || (path.starts_with(".endpoints") && &*piece.kind != "EndpointSlice")
            };
            for (path, value) in leaves(&json(&piece.fields)).into_iter().filter(|leaf| !is_ours(&leaf.0)) {
                if expected.get(&path) != Some(&value) {
                    wrong.push(format!("{form}: {}{path} is {value}, not {:?}", identity(piece), expected.get(&path)));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_description_loses_only_what_kubectl_does_not_print() {
    // Parts of paths. An object's names are its piece's own, and a value of several lines is left out.
    const NOT_PRINTED: &str = "
        .apiVersion .kind .metadata.name .uid .resourceVersion eneration .generateName .creationTimestamp Time$
        HistoryLimit Revision$ Policy$ RetentionPolicy .terminationMessagePath .schedulerName .terminationGracePeriodSeconds .enableServiceLinks
        .automountServiceAccountToken .spec.serviceAccount$ .defaultMode .items[ .serviceAccountToken.path .divisor
        .blockOwnerDeletion .targetRef. .pathType .podIPs .progressDeadlineSeconds .completionMode .ipFamilies
        .publishNotReadyAddresses .fullyLabeledReplicas .app.yaml /a-script Pod.spec.imagePullSecrets [PodScheduled].
        [Available].message [Progressing].message Job.status.conditions Budget.status.conditions Namespace.spec
        Slice.metadata.ownerReferences .addresses[0].nodeName Claim.spec.accessModes Claim.spec.resources Quota.spec
        DaemonSet.spec.updateStrategy .serviceName Templates[0].spec.volumeMode Templates[0].status";
    let (api, described) = (read(&printed("json")), read(&printed("describe")));
    let mut lost = BTreeSet::new();
    for piece in objects(&api) {
        let own = objects(&described).find(|own| own.form == Form::Description && identity(own) == identity(piece));
        let found = leaves(&json(&own.unwrap().fields));
        for path in leaves(&json(&piece.fields)).into_keys().filter(|path| !found.contains_key(path)) {
            let path = format!("{}{path}$", piece.kind);
            if !NOT_PRINTED.split_whitespace().any(|part| path.contains(part)) {
                lost.insert(path);
            }
        }
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn each_value_is_placed_at_its_own_line() {
    for form in ["json", "yaml", "describe"] {
        let text = printed(form);
        let store = read(&text);
        let pod = objects(&store).find(|piece| &*piece.name == "api-0" && piece.form != Form::Row).unwrap();
        let (spec, status) = (&pod.fields["spec"], &pod.fields["status"]);
        let (container, state) =
            (spec["containers"].items().next().unwrap(), status["containerStatuses"].items().next().unwrap());
        let expected = [
            (&*pod.fields, "api-0"),
            (&pod.fields["metadata"]["labels"]["tier"], "back"),
            (&container["livenessProbe"]["grpc"]["port"], "9090"),
            (&container["resources"]["limits"]["memory"], "128Mi"),
            (&container["env"].items().next().unwrap()["value"], "db:5432"),
            (&state["lastState"]["terminated"]["exitCode"], " 3"),
            (&spec["volumes"].items().nth(4).unwrap()["hostPath"]["path"], "/var/log"),
        ];
        for (field, word) in expected {
            let line = text.lines().nth(field.place().line as usize - 1).unwrap();
            assert!(line.contains(word), "{form}: {word} is not in {line}");
        }
    }
}

#[test]
fn what_has_no_place_in_the_api_has_keys_of_its_own() {
    let (described, wide) = (read(&printed("describe")), read(&printed("wide")));
    let table = &fields(&wide, "Pod shop/api-0")["table"];
    assert_eq!([&table["ready"], &table["containers"], &table["restarts"]], [1, 2, 7]);
    assert_eq!(table["status"], "CrashLoopBackOff");
    assert!(table["lastRestartSeconds"].as_i64() > table["ageSeconds"].as_i64());
    assert_eq!(fields(&wide, "ValidatingWebhookConfiguration /guard")["table"]["webhooks"], 1);
    assert_eq!(fields(&wide, "ResourceQuota shop/budget")["status"]["used"], json!({ "pods": "2", "services": "1" }));
    let allocated = &fields(&described, "Node /n1")["allocated"];
    assert_eq!(
        [&allocated["cpu"], &allocated["memory"], &allocated["pods"]],
        [&json!("250m"), &json!("64Mi"), &json!(1)]
    );
    assert_eq!(fields(&described, "Service shop/api")["endpoints"], json!(["10.244.1.7:8080", "10.244.1.7:5353"]));
    assert_eq!(fields(&wide, "Endpoints shop/api")["endpoints"].as_array().unwrap().len(), 2);
}

#[test]
fn secrets_keep_only_their_keys_and_nothing_large_is_kept() {
    let wanted = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/objects/wanted.yaml")).unwrap();
    let keys = json!({ "user": null, "phrase": null });
    assert_eq!(fields(&read(&wanted), "Secret shop/login")["stringData"], keys);
    for form in ["json", "yaml", "describe"] {
        let store = read(&printed(form));
        assert_eq!(fields(&store, "Secret shop/login")["data"], keys);
        let settings = fields(&store, "ConfigMap shop/settings");
        assert_eq!(settings["data"].as_object().unwrap().keys().collect::<BTreeSet<_>>().len(), 2);
        assert_eq!(settings["binaryData"], json!({ "logo": null }));
        assert_eq!(fields(&store, "Node /n1")["status"]["images"], Json::Null);
    }
}

#[test]
fn an_event_is_the_same_in_both_apis_and_in_a_wide_row() {
    let store = read(&printed("events"));
    let copies: Vec<&SharedPiece> =
        store.pieces.iter().filter(|piece| identity(piece) == "Event shop/api-0.1").collect();
    assert_eq!(copies.len(), 3);
    for piece in copies {
        let mut event = json(&piece.fields);
        event["involvedObject"].as_object_mut().unwrap().remove("uid");
        let about = json!({ "kind": "Pod", "namespace": "shop", "name": "api-0", "fieldPath": "spec.containers{api}" });
        assert_eq!(event["involvedObject"], about);
        assert_eq!(event["source"], json!({ "component": "kubelet", "host": "n1" }));
        assert_eq!(event["message"], "Back-off restarting failed container api in pod api-0_shop");
        assert_eq!(
            (&event["count"], &event["reason"], &event["type"]),
            (&json!(412), &json!("BackOff"), &json!("Warning"))
        );
        assert_eq!(store.repeats[&piece.records.start].0, 412);
    }
    let unscheduled = store.pieces.iter().find(|piece| piece.fields["reason"].text() == "FailedScheduling").unwrap();
    assert_eq!(json(&unscheduled.fields["source"]), json!({ "component": "default-scheduler" }));
}

#[test]
fn a_described_event_is_about_the_object_above_it() {
    let store = read(&printed("describe"));
    let event = store.pieces.iter().find(|piece| piece.fields["reason"].text() == "DeadlineExceeded").unwrap();
    assert_eq!(json(&event.fields["involvedObject"]), json!({ "kind": "Job", "namespace": "shop", "name": "import" }));
}

#[test]
fn a_description_needs_no_command_to_tell_its_kind() {
    let text = printed("describe");
    let bare: String =
        text.split_inclusive('\n').map(|line| if line.starts_with("$ ") { "\n" } else { line }).collect();
    assert_eq!(names(&read(&bare)), names(&read(&text)));
}

#[test]
fn no_cut_through_a_description_or_a_table_invents_an_object() {
    for form in ["describe", "wide"] {
        let text = printed(form);
        let known = names(&read(&text));
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        for part in (0..lines.len()).step_by(7).map(|start| &lines[start..lines.len().min(start + 30)]) {
            for piece in objects(&read(&part.concat())) {
                let is_known =
                    |name: &String| name.starts_with(&*piece.kind) && name.ends_with(&format!("/{}", piece.name));
                assert!(known.iter().any(is_known), "{} from {part:#?}", identity(piece));
            }
        }
    }
}
