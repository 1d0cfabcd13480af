//! Secrets that their own shape gives away.

use std::ops::Range;

use memchr::memmem;

use super::keyed::is_placeholder;
use super::syntax::{byte_at, is_base64, is_name, mixes_letters_and_digits, skip, skip_back, starts_word};
use super::{Kind, Search};

/// How a vendor's keys begin, and how many bytes at least follow.
pub(super) type Prefix = (&'static str, usize, Kind);
pub(super) const PREFIXES: [Prefix; 24] = [
    ("AKIA", 16, Kind::CloudKey),
    ("ASIA", 16, Kind::CloudKey),
    ("AIza", 30, Kind::CloudKey),
    ("ya29.", 20, Kind::CloudKey),
    ("LTAI", 12, Kind::CloudKey),
    ("dop_v1_", 40, Kind::CloudKey),
    ("ghp_", 20, Kind::ForgeToken),
    ("gho_", 20, Kind::ForgeToken),
    ("ghs_", 20, Kind::ForgeToken),
    ("ghu_", 20, Kind::ForgeToken),
    ("ghr_", 20, Kind::ForgeToken),
    ("github_pat_", 20, Kind::ForgeToken),
    ("glpat-", 16, Kind::ForgeToken),
    ("glrt-", 16, Kind::ForgeToken),
    ("dckr_pat_", 20, Kind::RegistryAuth),
    ("sha256~", 40, Kind::Token),
    ("xoxb-", 20, Kind::Token),
    ("xoxp-", 20, Kind::Token),
    ("hooks.slack.com/services/", 20, Kind::Token),
    ("hvs.", 24, Kind::Token),
    ("tskey-", 20, Kind::Token),
    ("sk_live_", 16, Kind::Key),
    ("sk-ant-", 20, Kind::Key),
    ("sk-proj-", 20, Kind::Key),
];

const MAX_USER_INFO: usize = 300;

impl Search<'_> {
    pub(super) fn prefixed(&mut self, at: usize, (prefix, least, kind): Prefix) {
        let text = self.text;
        if !text[at..].starts_with(prefix.as_bytes()) || !starts_word(text, at) {
            return;
        }
        let start = at + prefix.len();
        let is_upper = prefix == "AKIA" || prefix == "ASIA";
        let end = skip(text, start, |byte| match is_upper {
            true => byte.is_ascii_uppercase() || byte.is_ascii_digit(),
            false => is_name(byte) || byte == b'/' && prefix.ends_with('/'),
        });
        if end - start >= least {
            self.add(at..skip_back(text, end, |byte| byte == b'.'), kind);
        }
    }

    /// A JSON web token, or a Docker configuration in base64.
    #[inline(never)]
    pub(super) fn encoded_json(&mut self, at: usize) {
        let text = self.text;
        if !text[at..].starts_with(b"eyJ") || !starts_word(text, at) {
            return;
        }
        if text[at..].starts_with(b"eyJhdXRocyI") {
            return self.add(at..skip(text, at, is_base64), Kind::RegistryAuth);
        }
        let end = skip_back(text, skip(text, at, is_name), |byte| byte == b'.');
        if end - at >= 30 && (text[at..end].contains(&b'.') || text[at..].starts_with(b"eyJhbGci")) {
            self.add(at..end, Kind::Jwt);
        }
    }

    /// `K10<hash of the CA>::server:<password>`.
    pub(super) fn cluster_token(&mut self, at: usize) {
        let text = self.text;
        let hash = skip_back(text, at, |byte| byte.is_ascii_hexdigit());
        if at - hash >= 16 {
            let end = skip(text, at, |byte| is_name(byte) || is_base64(byte) || byte == b':');
            self.add(hash - usize::from(text[..hash].ends_with(b"K"))..end, Kind::ClusterToken);
        }
    }

    /// kubeadm prints "Using certificate key:", and the key on the next line.
    pub(super) fn certificate_key(&mut self, at: usize) {
        let text = self.text;
        let mut start = at + "certificate key".len();
        if !text.get(at..start).is_some_and(|words| words.eq_ignore_ascii_case(b"certificate key")) {
            return;
        }
        while start < text.len().min(at + 160) {
            let end = skip(&text[..text.len().min(start + 65)], start, |byte| byte.is_ascii_hexdigit());
            if end - start == 64 && !text[..start].ends_with(b"sha256:") {
                return self.add(start..end, Kind::CertificateKey);
            }
            start = end + 1;
        }
    }

    /// Six letters or digits, a dot, and sixteen more.
    pub(super) fn bootstrap_tokens(&mut self, within: Range<usize>) {
        let text = self.text;
        let is_part = |part: &[u8]| part.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        for dot in memchr::memchr_iter(b'.', &text[within.start..within.end.min(text.len())]) {
            let dot = within.start + dot;
            let (Some(start), Some(secret)) = (dot.checked_sub(6), text.get(dot + 1..dot + 17)) else { continue };
            let (end, next) = (dot + 17, byte_at(text, dot + 17));
            let ends_word = !is_name(next) || next == b'.' && !is_name(byte_at(text, end + 1));
            if !(ends_word && is_part(secret) && is_part(&text[start..dot]) && starts_word(text, start)) {
                continue;
            }
            // An Event is named for its object and its time, in hexadecimal nanoseconds.
            let is_event = secret[0] == b'1' && secret[1] >= b'4' && secret.iter().all(u8::is_ascii_hexdigit);
            if !is_event && mixes_letters_and_digits(&text[start..end]) {
                self.add(start..end, Kind::BootstrapToken);
            }
        }
    }

    /// What stands before the `@` of `scheme://user:password@host`, or of Go's `user:password@tcp(host)`.
    #[inline(never)]
    pub(super) fn user_info(&mut self, at: usize) {
        let text = self.text;
        let host = &text[at + 1..];
        if host.starts_with(b"sha256:") || host.starts_with(b"sha512:") {
            return;
        }
        let window = at.saturating_sub(MAX_USER_INFO);
        let is_dsn = host.starts_with(b"tcp(") || host.starts_with(b"unix(");
        if !is_dsn && memchr::memchr(b':', &text[window..at]).is_none() {
            return;
        }
        let in_word = |byte: u8| !byte.is_ascii_whitespace() && !b"\"'`<>".contains(&byte);
        let word = window + skip_back(&text[window..], at - window, in_word);
        let after = |mark: &[u8]| memmem::rfind(&text[word..at], mark).map(|found| word + found + mark.len());
        let Some(user) = after(b"://").or_else(|| after(b":\\/\\/")).or(is_dsn.then_some(word)) else { return };
        let info = &text[user..at];
        match memchr::memchr2(b':', b'/', info).map(|mark| (info[mark], user + mark + 1)) {
            Some((b':', start)) => {
                // In `host:8080/users/a@b` the colon starts a port.
                let port = skip(text, start, |byte| byte.is_ascii_digit());
                let is_port = port > start && b"/?,".contains(&text[port]) || info.starts_with(b"[");
                if !is_port && !is_placeholder(&text[start..at]) {
                    self.add(start..at, Kind::Password);
                }
            }
            None if info.len() >= 20 && mixes_letters_and_digits(info) => self.add(user..at, Kind::Token),
            _ => {}
        }
    }
}
