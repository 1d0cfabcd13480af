//! Secrets that a command takes without naming them, refuses, or prints.

use std::ops::Range;

use super::extent::Value;
use super::keys::{self, Proof};
use super::looks::is_placeholder;
use super::{Kind, Search};
use crate::input::starts_record;
use crate::redact::bytes::{
    byte_at, byte_before, contains, is_blank, is_name, is_one_of, is_quote, skip, skip_back_near, skip_blanks,
    skip_near, skip_quote,
};

const MAX_ARGUMENTS: usize = 24;
const MAX_COMMAND: usize = 1000;

/// Where a command has its secret.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// In the value of one of these options.
    Option(&'static str),
    /// The same, after a user's name and this mark.
    Login(&'static str, u8),
    /// Right behind `-p`: for MySQL, a word after a bare `-p` is the database.
    Attached,
    /// In the argument with this number, options aside.
    Argument(usize),
    /// In what `echo` pipes to it.
    Input,
}

/// A program, a subcommand or an option.
pub(super) const COMMANDS: [(&str, Place); 48] = [
    ("curl", Place::Login("-u", b':')),
    ("--user", Place::Login("--user", b':')),
    ("--proxy-user", Place::Login("--proxy-user", b':')),
    ("-creds", Place::Login("--creds --src-creds --dest-creds", b':')),
    ("--from-literal", Place::Login("--from-literal", b'=')),
    ("smbclient", Place::Login("-U", b'%')),
    ("-passin", Place::Login("-passin", b':')),
    ("-passout", Place::Login("-passout", b':')),
    ("user add", Place::Login("add", b':')),
    ("stats auth", Place::Login("auth", b':')),
    ("microk8s join", Place::Login("join", b'/')),
    ("k3s server", Place::Option("-t")),
    ("k3s agent", Place::Option("-t")),
    ("rke2 server", Place::Option("-t")),
    ("rke2 agent", Place::Option("-t")),
    ("openssl enc", Place::Option("-k")),
    ("cqlsh", Place::Option("-p")),
    ("rabbitmqadmin", Place::Option("-p")),
    ("unzip", Place::Option("-P")),
    ("snmpwalk", Place::Option("-c")),
    ("auth.password -v", Place::Option("-v")),
    ("login", Place::Option("-p")),
    ("sshpass", Place::Option("-p")),
    ("mongo", Place::Option("-p")),
    ("redis-cli", Place::Option("-a")),
    ("valkey-cli", Place::Option("-a")),
    ("sqlcmd", Place::Option("-P")),
    ("ipmitool", Place::Option("-P")),
    ("mosquitto_", Place::Option("-P")),
    ("ldap", Place::Option("-w")),
    ("mysql", Place::Attached),
    ("mariadb", Place::Attached),
    ("vault login", Place::Argument(2)),
    ("operator unseal", Place::Argument(2)),
    ("add_user", Place::Argument(2)),
    ("change_password", Place::Argument(2)),
    ("alias set", Place::Argument(5)),
    ("config host add", Place::Argument(6)),
    ("-setcookie", Place::Argument(0)),
    ("sentinel auth-pass", Place::Argument(3)),
    // As Redis's MONITOR prints it.
    ("AUTH\" \"", Place::Argument(2)),
    ("sudo -S", Place::Input),
    ("passwd --stdin", Place::Input),
    ("htpasswd -", Place::Argument(usize::MAX)),
    ("password-stdin", Place::Input),
    ("chpasswd", Place::Input),
    ("| base64", Place::Input),
    ("|base64", Place::Input),
];

/// Commands that print nothing but a secret.
#[rustfmt::skip]
pub(super) const PRINTERS: [&str; 13] = [
    "base64 -d", "base64 --d", "create token", "whoami -t", "whoami --show-token", "-access-token", "get-login-password",
    "auth token", "initial-password", "openssl rand", "view-secret", "get-secret-value", "vault kv get",
];

impl Search<'_> {
    /// Where the argument after the one that ends at `end` starts: in a shell's line, a list, or a list of lines.
    pub(super) fn next_argument(&self, end: usize) -> Option<usize> {
        let text = self.text;
        let closed = skip_quote(text, end);
        let gap = skip(text, closed, |byte| byte == b',' || is_blank(byte));
        let next = match text[gap..] {
            [] => return None,
            // As the API server logs an `exec`, and auditd a process.
            [b'&', ..] if text[gap..].starts_with(b"&command=") => gap + "&command=".len(),
            [b'a', b'1'..=b'9', b'=', b'"', ..] if closed > end => gap + "a1=".len(),
            [b'\\', b'\n' | b' ', ..] => skip_blanks(text, gap + 2),
            [b'\n', ..] => {
                // `describe` gives each argument a line, and so do YAML and indented JSON.
                let row = self.row_at(end - 1)?;
                let (own, next) = (self.rows()[row], self.rows_after(row).next()?);
                let is_alone = !text[own.start..end].iter().take(MAX_COMMAND).any(|&byte| is_blank(byte));
                let is_sibling =
                    own.indent == next.indent && own.is_item == next.is_item && (own.indent > 0 || own.is_item);
                return (is_alone && is_sibling && !next.after_gap).then_some(next.start);
            }
            // Items of a list whose line ends were lost.
            [b'-', b' ', ..] => gap + 2,
            _ => gap,
        };
        let leaves_string = closed > end
            && text[closed..gap].contains(&b',')
            && (!is_quote(byte_at(text, next)) || self.entry_at(next).is_some_and(|entry| entry.is_quoted));
        (next > closed && !leaves_string && !b"|;&>]\n".contains(&byte_at(text, next))).then_some(next)
    }

    fn arguments(&self, word: usize) -> Vec<Value> {
        let first = Value { range: word..self.word_end(word, 64), is_quoted: false };
        // In `--host="db"` the quote has ended the word.
        let end = |last: &Value| match last.range.end {
            end if !last.is_quoted && byte_before(self.text, end) == b'=' && is_quote(byte_at(self.text, end)) => {
                self.value_at(end).range.end
            }
            end => end,
        };
        let next = |last: &Value| Some(self.value_at(self.next_argument(end(last).max(1))?));
        std::iter::successors(Some(first), next).take(MAX_ARGUMENTS).collect()
    }

    #[inline(never)]
    pub(super) fn command(&mut self, at: usize, (program, place): (&str, Place)) {
        let text = self.text;
        let word = skip_back_near(text, at, 16, is_name);
        let line = &text[skip_back_near(text, at, 400, |byte| byte != b'\n')..at];
        self.wants_context |= byte_at(text, skip(text, at + program.len(), |byte| b"\",\\ ".contains(&byte))) == b'\n';
        let arguments = self.arguments(word);
        let options = |names: &'static str| {
            arguments.iter().enumerate().find_map(|(index, argument)| {
                let written = &text[argument.range.clone()];
                // Short options may be run together, as in `curl -sSu`.
                let is_last = matches!(written, [b'-', flags @ .., last] if program == "curl" && *last == b'u' && flags.iter().all(u8::is_ascii_alphabetic));
                let rest = if is_last { &[] } else { names.split(' ').find_map(|name| written.strip_prefix(name.as_bytes()))? };
                let start = argument.range.end - rest.len();
                match rest {
                    [] if is_quote(byte_at(text, start)) && !argument.is_quoted && !self.closes_string(start) => {
                        Some(self.value_at(start))
                    }
                    [] => arguments
                        .get(index + 1)
                        .filter(|next| place != Place::Attached && byte_at(text, next.range.start) != b'-')
                        .cloned(),
                    [b'='] => Some(self.value_at(start + 1)),
                    [b'=', ..] => Some(Value { range: start + 1..argument.range.end, ..*argument }),
                    _ => (names.len() == 2 && program != "login")
                        .then_some(Value { range: start..argument.range.end, ..*argument }),
                }
            })
        };
        let value = match place {
            Place::Option(names) => options(names),
            Place::Attached => options("-p"),
            Place::Login(names, mark) => options(names).and_then(|value| {
                let login = &text[value.range.clone()];
                let start = value.range.start + memchr::memchr(mark, login)? + 1;
                let is_id = ["system:", "env:", "fd:"].iter().any(|start| login.starts_with(start.as_bytes()))
                    || text[value.range.start..start - 1].iter().all(u8::is_ascii_digit);
                // In `key="value"` the quote has ended the word.
                let rest = if start == value.range.end && !value.is_quoted {
                    self.value_at(start)
                } else {
                    Value { range: start..value.range.end, ..value }
                };
                (!is_id && !contains(line, "configmap")).then_some(rest)
            }),
            Place::Argument(number) => {
                let mut plain = arguments.iter().filter(|argument| byte_at(text, argument.range.start) != b'-');
                let is_given = arguments.get(1).is_some_and(|flags| text[flags.range.clone()].contains(&b'b'));
                let found =
                    if number == usize::MAX { plain.next_back().filter(|_| is_given) } else { plain.nth(number) };
                found.filter(|value| self.entry_at(value.range.start).is_none()).cloned()
            }
            Place::Input => ["echo ", "printf "]
                .iter()
                .find_map(|echo| memchr::memmem::rfind(line, echo.as_bytes()))
                .and_then(|echo| {
                    let echoed = self.arguments(at - line.len() + echo);
                    echoed
                        .into_iter()
                        .skip(1)
                        .rfind(|value| value.range.end <= at && byte_at(text, value.range.start) != b'-')
                }),
        };
        if let Some(value) = value
            .filter(|value| !is_placeholder(&text[value.range.clone()]) && byte_at(text, value.range.start) != b'<')
        {
            self.add(self.in_full(&value), if program == "--from-literal" { Kind::SecretData } else { Kind::Password });
        }
    }

    /// Masks what follows, if the line that holds `at` is a command that prints a secret.
    pub(super) fn output(&mut self, at: usize) {
        let text = self.text;
        let Some(index) = self.row_at(at).filter(|&index| self.last_command.replace(index) != Some(index)) else {
            return;
        };
        let line = &text[self.rows()[index].range()];
        let Some(prompt) =
            prompt_length(line).filter(|&prompt| line.len() <= MAX_COMMAND && prints_secret(&line[prompt..]))
        else {
            return;
        };
        self.wants_context = true;
        // The command may stand in a comment, a diff or a manual, with other text below it.
        let is_unsure = prompt <= 2 && line[0] != b'$';
        let mut continued = line.ends_with(b"\\");
        let rows = self
            .rows_after(index)
            .enumerate()
            .skip_while(|(count, row)| {
                *count < MAX_ARGUMENTS && std::mem::replace(&mut continued, text[row.range()].ends_with(b"\\"))
            })
            .map(|(_, row)| row);
        let mut outputs: Vec<Range<usize>> = Vec::new();
        for row in rows.take_while(|row| !row.after_gap) {
            let output = &text[row.range()];
            // Output without a line end has the next prompt behind it.
            let next = (prompt > 2).then(|| memchr::memmem::find(output, line[..prompt].trim_ascii_end())).flatten();
            let is_other = is_unsure && (output.contains(&b' ') || output.ends_with(b":"));
            if next.is_none() && (prompt_length(output).is_some() || is_message(output) || is_other) {
                break;
            }
            outputs.push(row.start..next.map_or(row.end, |next| row.start + next));
            if next.is_some() {
                break;
            }
        }
        for (index, output) in outputs.into_iter().enumerate() {
            let start = self.skip_go_type(output.start);
            match self
                .entry_at(output.start)
                .filter(|entry| entry.is_quoted || is_blank(byte_before(text, entry.value)))
            {
                _ if b"{[".contains(&byte_at(text, start))
                    && output.len() > 1
                    && self.entry_at(start + 1).is_some() =>
                {
                    self.bracketed_data(start)
                }
                _ if text[output.clone()].iter().all(|byte| b"{}[],".contains(byte))
                    || text[output.clone()].starts_with(b"-----") => {}
                Some(entry) if entry.is_quoted && !b"{[".contains(&byte_at(text, entry.value)) => {
                    self.add_value(&self.value_at(entry.value), entry.key.end, Kind::Output)
                }
                Some(entry) if entry.is_quoted => {}
                Some(entry) => self.add(entry.value..output.end, Kind::Output),
                None => self.add_part(output, Kind::Output, index > 0),
            }
        }
    }
}

/// How much of a line is a shell's prompt, if it is a command.
fn prompt_length(line: &[u8]) -> Option<usize> {
    let first = &line[..skip_near(line, 0, 16, is_name)];
    if line.starts_with(b"+ ") {
        return Some(2);
    }
    if is_one_of(first, "kubectl oc gcloud vault") && byte_at(line, first.len()) == b' ' {
        return Some(0);
    }
    let head = &line[..line.len().min(100)];
    let mut marks = memchr::memchr_iter(b' ', head).filter_map(|blank| {
        let mark = ["$", "#", "%", ">", "❯", "➜"].into_iter().find(|mark| head[..blank].ends_with(mark.as_bytes()))?;
        Some((blank - mark.len(), mark.len() + 1))
    });
    let (mark, length) = marks.next().or_else(|| matches!(line, [.., b'$' | b'#']).then(|| (line.len() - 1, 1)))?;
    let is_prompt = mark == 0
        || line[..mark].iter().any(|byte| b"@~/\\".contains(byte))
            && line[..mark].split(|&byte| byte == b' ').count() <= 3;
    (is_prompt && !line[..mark].contains(&b'"')).then_some(mark + length)
}

fn prints_secret(command: &[u8]) -> bool {
    let has = |parts: &[&str]| parts.iter().any(|part| contains(command, part));
    let words = || command.split(|&byte| !is_name(byte)).filter(|word| !word.is_empty());
    let is_secret = |word: &[u8]| keys::classify(word, 0..word.len()).is_some_and(|key| key.proof == Proof::None);
    let is_kept = has(&[
        " > ",
        "=$(",
        "openssl x509",
        "| wc",
        "sum",
        "login -",
        ".crt",
        ".metadata",
        ".type",
        "| keys",
        "--help",
    ]) && !has(&["get-login-password"])
        || has(&["| docker "]);
    let reads_secret = has(&["get "])
        && words().any(|word| is_one_of(word, "secret secrets"))
        && has(&["jsonpath", "template", "custom-columns", "| jq", "| yq"]);
    let shows = words().any(|word| is_one_of(word, "cat echo printenv")) || has(&["output -raw", "-field"]);
    let last = command.rsplit(|&byte| byte == b' ').next().unwrap_or_default();
    let names_secret = last
        .split(|&byte| !is_name(byte))
        .rfind(|word| !word.is_empty())
        .is_some_and(|word| is_secret(word) && word != b"passwd" && word != b"PWD");
    let is_mounted = has(&["cat "])
        && (contains(last, "secrets/") && !last.ends_with(b"namespace")
            || contains(last, "token") && last.ends_with(b".csv"));
    !is_kept && (has(&PRINTERS) || reads_secret || is_mounted || shows && (names_secret || has(&["vault "])))
}

/// What a command prints when it has failed, or a line of a log.
fn is_message(line: &[u8]) -> bool {
    let first = &line[..skip_near(line, 0, 16, |byte| byte.is_ascii_alphanumeric())];
    let is_complaint = is_one_of(first, "error warning unable no the base64 cat bash sh jq command defaulted failed");
    is_complaint && b": ".contains(&byte_at(line, first.len())) || starts_record(line) && !line.starts_with(b"{")
}

impl Search<'_> {
    /// Flag parsers quote a value before they name its flag: `invalid value "x" for flag -password`.
    pub(super) fn refused_value(&mut self, at: usize) {
        let text = self.text;
        let value = self.value_at(skip_near(text, at, 12, |byte| byte.is_ascii_alphabetic() || byte == b' '));
        let rest = skip_near(text, value.range.end, 4, |byte| is_quote(byte) || byte == b'\\');
        let Some(lead) = [" for flag ", " for "].into_iter().find(|lead| text[rest..].starts_with(lead.as_bytes()))
        else {
            return;
        };
        let start = skip_near(text, rest + lead.len(), 6, |byte| b"\\\"'-".contains(&byte));
        let key = keys::classify(text, start..skip_near(text, start, 64, is_name));
        if let Some(key) = key.filter(|key| value.is_quoted && key.proof == Proof::None) {
            self.add(value.range, key.kind);
        }
    }
}
