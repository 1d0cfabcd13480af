//! Finds the address that an error or a setting names.

use std::net::IpAddr;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_until, take_while1};
use nom::character::complete::{char, u16};
use nom::combinator::{opt, verify};
use nom::sequence::{delimited, preceded};
use serde::{Deserialize, Serialize};

use super::Parsed;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Address {
    /// In lower case.
    pub(crate) host: Box<str>,
    pub(crate) port: Option<u16>,
}

/// An error is looked through this far.
const MAX_BYTES: usize = 2000;
/// What Go, Java, Node, Python and curl put before a name that does not resolve.
const BEFORE_NAME: [&str; 7] = [
    "lookup ",
    "UnknownHostException: ",
    "ENOTFOUND ",
    "EAI_AGAIN ",
    "resolve host: ",
    "Failed to resolve '",
    "translate host name \"",
];
/// `main.go:40` has the shape of an address.
const SOURCE_FILES: [&str; 17] =
    ["go", "java", "py", "js", "mjs", "ts", "cs", "rb", "rs", "c", "cc", "cpp", "h", "php", "kt", "scala", "erl"];
/// Settings that hold an address end in one of these.
const ADDRESS_WORDS: [&str; 13] = [
    "addr",
    "address",
    "addresses",
    "host",
    "hosts",
    "hostname",
    "url",
    "uri",
    "endpoint",
    "server",
    "servers",
    "brokers",
    "dsn",
];

fn is_host_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'.'
}

fn host_and_port(input: &str) -> Parsed<'_, Address> {
    let name = verify(take_while1(|c: char| c.is_ascii() && is_host_byte(c as u8)), |host: &str| {
        host.parse::<IpAddr>().is_ok()
            || (host.starts_with(|c: char| c.is_ascii_alphabetic())
                && !host.rsplit_once('.').is_some_and(|(_, ending)| SOURCE_FILES.contains(&ending)))
    });
    let bracketed =
        verify(delimited(char('['), take_until("]"), char(']')), |host: &str| host.parse::<IpAddr>().is_ok());
    (alt((bracketed, name)), opt(preceded(char(':'), u16)))
        .map(|(host, port): (&str, _)| Address { host: host.trim_end_matches('.').to_ascii_lowercase().into(), port })
        .parse(input)
}

/// What follows a URL's scheme, less any user and password.
fn after_user(rest: &str) -> &str {
    let authority = &rest[..rest.find(['/', '?', ' ', '"']).unwrap_or(rest.len())];
    &rest[authority.rfind('@').map_or(0, |at| at + 1)..]
}

/// Whom a failing call was for. A name that does not resolve comes before the server that was asked for it, a URL's
/// host before the address that it led to, and the far end of a connection before the near one.
pub(crate) fn in_error(message: &str) -> Option<Address> {
    let message = &message[..message.floor_char_boundary(MAX_BYTES)];
    let parse = |text| host_and_port(text).ok().map(|(_, address)| address);
    static NAME_MARKS: LazyLock<[Finder; 7]> = LazyLock::new(|| BEFORE_NAME.map(Finder::new));
    static SCHEMES: LazyLock<[Finder; 2]> = LazyLock::new(|| ["\"http://", "\"https://"].map(Finder::new));
    let after = |mark: &Finder| Some(&message[mark.find(message.as_bytes())? + mark.needle().len()..]);
    let unresolved = || {
        let mut names = NAME_MARKS.iter().filter_map(|mark| Some((mark.needle(), host_and_port(after(mark)?).ok()?)));
        let is_name =
            |mark: &[u8], rest: &str| mark != b"lookup " || rest.starts_with(" on ") || rest.starts_with(": ");
        names.find(|(mark, (rest, _))| is_name(mark, rest)).map(|(_, (_, address))| address)
    };
    let requested = || SCHEMES.iter().find_map(|scheme| parse(after_user(after(scheme)?)));
    let dialled = || {
        memchr::memchr_iter(b':', message.as_bytes()).find_map(|colon| {
            let bytes = message.as_bytes();
            bytes.get(colon + 1).filter(|byte| byte.is_ascii_digit())?;
            let start = match bytes[..colon] {
                [.., b']'] => memchr::memrchr(b'[', &bytes[..colon])?,
                _ => bytes[..colon].iter().rposition(|&byte| !is_host_byte(byte)).map_or(0, |at| at + 1),
            };
            let (rest, address) = host_and_port(&message[start..]).ok()?;
            // Neither `code:14`, `"a":T08:12`, a tag such as `app:1.2`, nor the near end of `a:1->b:2`.
            let ends_there = !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '-')
                && !matches!(rest.as_bytes(), [b'.' | b':', b'0'..=b'9', ..]);
            let is_plausible = address.host.contains(['.', ':', '-']) || address.port >= Some(1024);
            (ends_there && is_plausible && address.port.is_some()).then_some(address)
        })
    };
    unresolved().or_else(requested).or_else(dialled)
}

/// The addresses in a variable's or a flag's value. A bare name counts only where the setting's own name says so.
pub(crate) fn in_setting(setting: &str, value: &str) -> Vec<Address> {
    let setting = setting.to_ascii_lowercase();
    let words = || setting.split(|c: char| !c.is_ascii_alphabetic());
    let is_own = words().any(|word| {
        ["listen", "bind", "advertise", "advertised", "listeners", "image", "no", "allowed", "origin", "origins"]
            .contains(&word)
    });
    let names_address = words().next_back().is_some_and(|word| ADDRESS_WORDS.contains(&word));
    if is_own || value.contains(['$', '{', ' ', '\n']) {
        return Vec::new();
    }
    let read = |part: &str| {
        let url =
            part.split_once("://").filter(|(scheme, _)| !matches!(*scheme, "unix" | "file" | "s3" | "gs" | "spiffe"));
        let (rest, address) =
            host_and_port(url.map_or(part, |(_, rest)| after_user(rest.trim_start_matches('/')))).ok()?;
        let is_whole =
            rest.is_empty() || ((url.is_some() || address.port.is_some()) && rest.starts_with(['/', '?', ';']));
        let is_word = ["true", "false", "none", "null", "auto", "redacted"].contains(&&*address.host);
        let is_named =
            names_address && (setting.contains("host") || address.port.is_some() || address.host.contains(['-', '.']));
        (is_whole && !is_word && (url.is_some() || is_named || address.port >= Some(80))).then_some(address)
    };
    value.split(',').filter_map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::{Address, in_error, in_setting};

    fn shown(addresses: impl IntoIterator<Item = Address>) -> String {
        let show = |it: Address| it.port.map_or(it.host.to_string(), |port| format!("{}:{port}", it.host));
        addresses.into_iter().map(show).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn an_error_names_whom_it_called() {
        let cases = [
            ("dial tcp 10.96.4.2:5432: connect: connection refused", "10.96.4.2:5432"),
            ("dial tcp: lookup ledger on 10.96.0.10:53: no such host", "ledger"),
            ("Get \"https://api.example.com/v1\": dial tcp 203.0.113.9:443: i/o timeout", "api.example.com"),
            ("read tcp 10.0.0.1:41234->10.0.0.2:9092: connection reset by peer", "10.0.0.2:9092"),
            ("java.net.UnknownHostException: ledger.shop.svc\nat Socket.connect(Socket.java:609)", "ledger.shop.svc"),
            ("dial tcp [fd00::a]:80: connect: no route to host", "fd00::a:80"),
            ("UnableToConnect on cache:6379/Interactive", "cache:6379"),
            ("main.go:40 at 08:12:01 cannot pull shop/app:1.2 code:14, lookup failed badly", ""),
        ];
        for (message, expected) in cases {
            assert_eq!(shown(in_error(message)), expected, "{message}");
        }
    }

    #[test]
    fn a_setting_names_whom_it_calls() {
        let cases = [
            ("LEDGER", "ledger:7070", "ledger:7070"),
            ("DB_HOST", "db", "db"),
            ("DB_NAME", "db", ""),
            ("DB_URL", "jdbc:mysql://app:REDACTED@db.shop:3306/a?x=1", "db.shop:3306"),
            ("--brokers", "a-0.a:9092,a-1.a:9092", "a-0.a:9092 a-1.a:9092"),
            ("LISTEN_ADDR", "0.0.0.0:8080", ""),
            ("BASE", "redis:7", ""),
            ("PEER", "$(NAME).a:7000", ""),
            ("USE_HOST", "true", ""),
        ];
        for (setting, value, expected) in cases {
            assert_eq!(shown(in_setting(setting, value)), expected, "{setting}");
        }
    }
}
