//! Rows of `kubectl get` for pods, nodes, CSRs and claims. They are known by their words, not by their columns,
//! because pastes lose headers and alignment.

use bumpalo::Bump;

use super::{Context, details, qualified, state};
use crate::input::Line;
use crate::parse::{Record, Writer, time};

pub(super) fn read<'a>(line: &Line<'a>, context: &mut Context<'a>, arena: &'a Bump) -> Option<Record<'a>> {
    // The second or third word is a column's name, a count, an age or a status.
    let is_lower = |word: &str| word.starts_with(|c: char| c.is_ascii_lowercase());
    line.text.split_ascii_whitespace().skip(1).take(2).find(|word| !is_lower(word))?;
    let words: Vec<&str> = line.text.split_ascii_whitespace().take(24).collect();
    if words.len() >= 3 && words[..2].contains(&"NAME") && words.iter().all(|word| !word.contains(char::is_lowercase)) {
        context.columns = words;
        return Some(state(line, Writer::default(), line.text.trim_ascii(), arena));
    }
    let (writer, message) =
        pod(&words, context).or_else(|| node(&words)).or_else(|| csr(&words)).or_else(|| claim(&words))?;
    Some(state(line, writer, &message, arena))
}

fn is_age(word: &str) -> bool {
    matches!(time::duration(word), Ok(("", _))) || word == "<invalid>" || word == "<unknown>"
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '<') && !word.contains([':', ',', '=', '"'])
}

/// The namespace, if there is a column for it, and the name.
fn names<'a>(words: &[&'a str], prefix: &str) -> Option<(&'a str, &'a str)> {
    let (namespace, name) = match *words {
        [name] => ("", name),
        [namespace, name] => (namespace, name),
        _ => return None,
    };
    words.iter().all(|word| is_name(word)).then(|| (namespace, name.strip_prefix(prefix).unwrap_or(name)))
}

fn pod<'a>(words: &[&'a str], context: &Context) -> Option<(Writer<'a>, String)> {
    let is_count = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let at =
        words.iter().take(3).position(|word| word.split_once('/').is_some_and(|(a, b)| is_count(a) && is_count(b)))?;
    let (namespace, pod) = names(&words[..at], "pod/")?;
    let status = words.get(at + 1).filter(|status| status.starts_with(char::is_uppercase))?;
    let restarts = words.get(at + 2).copied().unwrap_or_default();
    if !restarts.is_empty() && !is_count(restarts) {
        return None;
    }
    // With `-o wide`, the address and the node follow the age.
    let age = words.iter().skip(at + 3).position(|word| is_age(word)).map(|found| at + 3 + found);
    let wide = |address: &str| context.columns.contains(&"NODE") || address.parse::<std::net::IpAddr>().is_ok();
    let node =
        age.and_then(|age| words.get(age + 1..age + 3)).filter(|pair| wide(pair[0]) && !pair[1].starts_with('<'));
    let writer = Writer { namespace, pod, node: node.map_or("", |pair| pair[1]), ..Writer::default() };
    let details = details(&[("status", status), ("ready", words[at]), ("restarts", restarts)], "");
    Some((writer, format!("pod {}{details}", qualified(namespace, pod))))
}

fn node<'a>(words: &[&'a str]) -> Option<(Writer<'a>, String)> {
    let status = words
        .get(1)
        .filter(|word| ["Ready", "NotReady", "Unknown"].contains(&word.split(',').next().unwrap_or(word)))?;
    let (_, node) = names(&words[..1], "node/")?;
    let age = words.iter().take(4).position(|word| is_age(word))?;
    let details = details(&[("status", status), ("version", words.get(age + 1).copied().unwrap_or_default())], "");
    let runtime =
        words.iter().find(|word| word.contains("://")).map_or(String::new(), |word| format!(" runtime={word}"));
    Some((Writer { node, ..Writer::default() }, format!("node {node}{details}{runtime}")))
}

fn csr<'a>(words: &[&'a str]) -> Option<(Writer<'a>, String)> {
    let decided =
        |word: &&&str| ["Pending", "Approved", "Denied", "Failed"].iter().any(|known| word.starts_with(known));
    let status = words.iter().skip(3).take(3).find(decided).filter(|_| is_name(words[0]) && is_age(words[1]))?;
    let (signer, requestor) = if words[2].contains('/') { (words[2], words[3]) } else { ("", words[2]) };
    let details = details(&[("status", status), ("signer", signer), ("requestor", requestor)], "");
    Some((Writer::default(), format!("csr {}{details}", words[0])))
}

fn claim<'a>(words: &[&'a str]) -> Option<(Writer<'a>, String)> {
    let at = words.iter().take(3).position(|word| ["Pending", "Bound", "Lost"].contains(word))?;
    let (namespace, name) = names(&words[..at], "persistentvolumeclaim/")?;
    let age = words.iter().skip(at).position(|word| is_age(word))? + at;
    let class = words[at + 1..age].iter().rfind(|word| !word.starts_with('<')).copied().unwrap_or_default();
    let details = details(&[("status", words[at]), ("class", class)], "");
    Some((Writer::default(), format!("pvc {}{details}", qualified(namespace, name))))
}
