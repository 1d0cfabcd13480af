//! What a container runtime lists on one node: `crictl ps`, `crictl pods`, and the kubelet's rows of `docker ps`.

use super::{Draft, Form, Piece, Place};
use crate::input::Line;

/// The pod that a row is about. Rows are known by their words, since most have been through `grep`.
pub(crate) fn row(line: &Line) -> Option<Piece> {
    let text = line.text.trim_ascii();
    let id = text.bytes().take_while(u8::is_ascii_hexdigit).count();
    ([12, 13, 64].contains(&id) && text[id..].starts_with([' ', '\t'])).then_some(())?;
    let words: Vec<&str> = text.split_ascii_whitespace().take(60).collect();
    let place = Place::of(line);
    let of_pod = docker(&words, place).or_else(|| crictl(&words, place));
    let of_pod = of_pod.map(|(namespace, pod, fields)| Piece::new("Pod", namespace, pod, Form::Row, fields));
    of_pod.or_else(|| match words[words.iter().position(|word| *word == "ago")? + 1..] {
        // An older crictl names no pod.
        ["Running", name, attempt, _] => Some(Piece::new(
            "Container",
            "",
            words[0],
            Form::Row,
            container(words[0], name, "Running", attempt, None, place)?,
        )),
        _ => None,
    })
}

/// `… 5 minutes ago  Exited  etcd  4  0f1e2d3c4b5a6  etcd-n1  kube-system`, or for a sandbox
/// `… 5 minutes ago  Ready  etcd-n1  kube-system  0  (default)`
fn crictl<'a>(words: &[&'a str], place: Place) -> Option<(&'a str, &'a str, Draft)> {
    match words[words.iter().position(|word| *word == "ago")? + 1..] {
        [state @ ("Ready" | "NotReady"), pod, namespace, ..] => {
            Some((namespace, pod, place.map([]).with("table.sandbox", place.text(state))))
        }
        [state, name, attempt, _, pod, ref rest @ ..] if pod != "unknown" => Some((
            rest.first().copied().unwrap_or_default(),
            pod,
            container(words[0], name, state, attempt, None, place)?,
        )),
        _ => None,
    }
}

/// `… 5 minutes ago  Exited (1) 4 minutes ago  k8s_etcd_etcd-n1_kube-system_0f1e…_4`
fn docker<'a>(words: &[&'a str], place: Place) -> Option<(&'a str, &'a str, Draft)> {
    let parts: Vec<&str> = words.last()?.strip_prefix("k8s_")?.split('_').collect();
    let [name, pod, namespace, _, attempt] = parts[..] else { return None };
    let status = &words[words.iter().position(|word| *word == "ago")? + 1..];
    if name == "POD" {
        let state = if *status.first()? == "Up" { "Ready" } else { "NotReady" };
        return Some((namespace, pod, place.map([]).with("table.sandbox", place.text(state))));
    }
    let exit = status.get(1).and_then(|code| code.strip_prefix('(')?.strip_suffix(')')?.parse().ok());
    Some((namespace, pod, container(words[0], name, status.first()?, attempt, exit, place)?))
}

fn container(id: &str, name: &str, state: &str, attempt: &str, exit: Option<i64>, place: Place) -> Option<Draft> {
    let state = match state {
        "Running" | "Up" => "running",
        "Exited" => "terminated",
        "Created" => "waiting",
        _ => return None,
    };
    let state = place.map([(state, place.map([]).with("exitCode", exit.map(|code| place.int(code))))]);
    let status = [
        ("name", place.text(name)),
        ("containerID", place.text(id)),
        ("state", state),
        ("restartCount", place.int(attempt.parse().ok()?)),
    ];
    Some(place.map([]).with("status.containerStatuses", place.list([place.map(status)])))
}
