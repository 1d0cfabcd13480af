//! Shell prompts and section headings: they split a text into sources and say who wrote what follows.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_till1, take_while1};
use nom::character::complete::{char, one_of, space0};
use nom::combinator::opt;

use super::bytes::position;
use super::{Kind, Parsed, Record, Writer};

/// A bare `$`, `#` or `>` is a prompt only before one of these; `#` also starts comments and headings.
const COMMANDS: [&str; 40] = [
    "cat",
    "crictl",
    "ctr",
    "curl",
    "df",
    "dmesg",
    "docker",
    "etcdctl",
    "find",
    "grep",
    "head",
    "helm",
    "ip",
    "journalctl",
    "k",
    "k0s",
    "k3s",
    "keadm",
    "kind",
    "kk",
    "kubeadm",
    "kubectl",
    "less",
    "ls",
    "microk8s",
    "minikube",
    "nerdctl",
    "oc",
    "podman",
    "rke2",
    "sealos",
    "service",
    "stern",
    "sudo",
    "systemctl",
    "tail",
    "talosctl",
    "yurtadm",
    "calicoctl",
    "ezctl",
];

/// These are a command with no prompt before them.
const LOG_FETCHERS: [&str; 2] = ["kubectl", "journalctl"];

/// Turns the record into a heading or a marker if its line is one.
#[inline(never)]
pub(super) fn read<'a>(text: &'a str, record: &mut Record<'a>) -> bool {
    let (message, writer) = if let Some((host, command)) = prompt(text) {
        (command, writer_of_command(command, host))
    } else if let Some(section) = section(text) {
        section
    } else if text.starts_with("==== END logs for ") {
        (record.kind, record.leaves_section) = (Kind::Prose, true);
        return true;
    } else if text.starts_with("-- ") && text.ends_with(" --") {
        let boot = text.starts_with("-- Boot ") || text.starts_with("-- Reboot");
        record.kind = if boot { Kind::Boot } else { Kind::Prose };
        return true;
    } else {
        return false;
    };
    (record.kind, record.message, record.writer) = (Kind::Heading, message, writer);
    true
}

pub(super) fn is_prompt(text: &str) -> bool {
    prompt(text).is_some()
}

/// The host, if shown, and the command.
fn prompt(text: &str) -> Option<(&str, &str)> {
    // It has a user, a path or a mark, or is a command that fetches logs.
    let may_name_user = position(b"@ ", text.as_bytes()).is_some_and(|at| text.as_bytes()[at] == b'@');
    let is_word = text.starts_with(|c: char| c.is_ascii_alphanumeric());
    if is_word && !may_name_user && !LOG_FETCHERS.iter().any(|program| text.starts_with(program)) {
        return None;
    }
    let name = || take_while1(|c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '.' | '_'));
    let red_hat = (char('['), name(), char('@'), name(), take_till(|c| c == ']'), char(']')).map(|parts| parts.3);
    let debian = (name(), char('@'), name(), one_of(": "), take_till(|c| "#$%".contains(c))).map(|parts| parts.2);
    let full: Parsed<_> = (alt((red_hat, debian)), space0, one_of("#$%"), space0).parse(text);
    if let Ok((command, (host, ..))) = full
        && text.len() - command.len() < 200
    {
        return Some((host, command));
    }
    let path = (one_of("~/"), take_till(|c| " #$".contains(c)), space0);
    let mark: Parsed<_> = (opt(path), opt(one_of("$#%❯➜╰→")), space0).parse(text);
    let (command, (_, mark, _)) = mark.ok()?;
    let mut words = command.split(' ');
    let program = words.next()?.trim_start_matches("./");
    let fetches_logs = |program| {
        LOG_FETCHERS.contains(&program)
            && command.contains([' '])
            && (command.contains(" logs ") || command.contains(" -"))
    };
    let known = match mark {
        Some('$') => text.contains("$ ") && program.starts_with(|c: char| c.is_ascii_lowercase()),
        Some(_) => COMMANDS.contains(&program) && words.next().is_some(),
        None => command.len() == text.len() && fetches_logs(program) && !command.contains([',', ':']),
    };
    known.then_some(("", command))
}

fn section(text: &str) -> Option<(&str, Writer<'_>)> {
    let word = || take_till1(|c| c == ' ' || c == '/');
    let dump = |rest| -> Parsed<_> { (word(), tag(" of pod "), word(), char('/'), word()).parse(rest) };
    if let Some(Ok((_, (container, _, namespace, _, pod)))) =
        text.strip_prefix("==== START logs for container ").map(dump)
    {
        let title = text.trim_matches(['=', ' ']).trim_start_matches("START ");
        return Some((title, Writer { namespace, pod, container, ..Writer::default() }));
    }
    // minikube's sections, and what `tail` puts before each file.
    if let Some(title) = text.strip_prefix("==> ").and_then(|rest| rest.strip_suffix(" <==")) {
        let name = title.split(" [").next().unwrap_or(title);
        let component = if name.contains([' ', '/']) { "" } else { name };
        return Some((title, Writer { component, ..Writer::default() }));
    }
    // The first line of `systemctl status`.
    let status = text.trim_start_matches(['●', '×', '○', '*', '?', ' ']);
    let (unit, rest) = status.split_at(position(b" ", status.as_bytes())?);
    rest.starts_with(" - ").then_some(())?;
    Some((unit, Writer { component: unit.strip_suffix(".service")?, ..Writer::default() }))
}

fn writer_of_command<'a>(command: &'a str, host: &'a str) -> Writer<'a> {
    let first_command = command.split(['|', ';', '>']).next().unwrap_or(command);
    let words: Vec<&str> = first_command.split_ascii_whitespace().take(40).collect();
    let option = |short: &[&str], long: &str| {
        let joined = |word: &'a str| word.strip_prefix(long)?.strip_prefix('=');
        let after = words.windows(2).find(|pair| short.contains(&pair[0]) || pair[0] == long).map(|pair| pair[1]);
        after.or_else(|| words.iter().copied().find_map(joined)).unwrap_or_default()
    };
    let operand_after = |verb: &str| {
        const WITH_VALUE: [&str; 9] =
            ["-n", "--namespace", "-c", "--container", "--tail", "--since", "-l", "--context", "--kubeconfig"];
        let at = words.iter().position(|word| *word == verb)?;
        let operand =
            words[at..].windows(2).find(|pair| !pair[1].starts_with('-') && !WITH_VALUE.contains(&pair[0]))?[1];
        let operand = operand.trim_start_matches("pods/").trim_start_matches("pod/").trim_start_matches("po/");
        operand.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._@".contains(&byte)).then_some(operand)
    };
    let runs = |programs: &[&str]| {
        words.iter().any(|word| programs.iter().any(|program| word.rsplit(['/', '.']).next() == Some(program)))
    };
    let mut writer = Writer::default();
    if runs(&["kubectl", "oc", "k"]) {
        writer.namespace = option(&["-n"], "--namespace");
        writer.pod = operand_after("logs").unwrap_or_default();
        writer.container = option(&["-c"], "--container");
    } else if runs(&["journalctl", "systemctl", "dmesg", "crictl", "docker", "kubeadm", "timedatectl", "date"]) {
        // Only commands that act on the machine itself make the prompt's host the node.
        writer.node = host;
        let unit = operand_after("status").unwrap_or_else(|| option(&["-u", "-fu", "-xeu", "-xefu", "-eu"], "--unit"));
        writer.component = unit.trim_end_matches(".service");
    }
    writer
}
