//! Tells the addresses that identify someone from those that debugging needs, and from what only looks like one.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::ops::Range;

use smallvec::SmallVec;

use super::bytes::{byte_at, byte_before, ends_with, is_one_of, skip, skip_back_near, skip_near};

/// The same for everyone: public resolvers, and Azure's host agent.
const SHARED: [[u8; 4]; 9] = [
    [8, 8, 8, 8],
    [8, 8, 4, 4],
    [1, 1, 1, 1],
    [1, 0, 0, 1],
    [9, 9, 9, 9],
    [114, 114, 114, 114],
    [223, 5, 5, 5],
    [223, 6, 6, 6],
    [168, 63, 129, 16],
];
/// Endings that make a dotted name a host's, and not a file's, a field's or a Go package's.
#[rustfmt::skip]
const TOP_LEVEL: &[&str] = &[
    "com", "net", "org", "io", "dev", "app", "cloud", "co", "ai", "biz", "edu", "gov", "xyz", "tech", "eu", "us", "uk", "de",
    "fr", "nl", "ch", "at", "se", "fi", "dk", "it", "es",
    "pl", "no", "be", "ie", "pt", "il", "sg", "hk", "tw", "mx", "za", "tr", "ua", "cz", "ru", "cn", "jp", "kr", "in", "au", "nz", "br", "ca",
    "internal", "local", "lan", "corp", "home", "intra", "localdomain", "example", "test",
];
/// Registries, API groups and documentation: they say nothing of whose cluster it is.
#[rustfmt::skip]
const COMMON_DOMAINS: &[&str] = &[
    "k8s.io", "x-k8s.io", "kubernetes.io", "cluster.local", "docker.io", "docker.com", "gcr.io", "ghcr.io", "quay.io",
    "pkg.dev", "github.com", "githubusercontent.com", "golang.org", "go.dev", "uber.org", "etcd.io", "k3s.io", "rke2.io",
    "cattle.io", "rancher.com", "rancher.io", "openshift.io", "coreos.com", "projectcalico.org", "tigera.io", "cilium.io",
    "istio.io", "cert-manager.io", "containerd.io", "cncf.io", "opentelemetry.io", "prometheus.io", "metallb.io",
    "longhorn.io", "openyurt.io", "kubeedge.io", "fluxcd.io", "argoproj.io", "nvidia.com", "googleapis.com",
    "microsoft.com", "letsencrypt.org", "freedesktop.org", "example.com", "localhost.localdomain",
];

fn is_label(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-'
}

/// Each longest run of such bytes that holds the mark, without a sentence's full stop.
fn runs(text: &str, mark: u8, wanted: impl Fn(u8) -> bool + Copy) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut done) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let at = done + memchr::memchr(mark, &bytes[done..])?;
        let run = skip_back_near(bytes, at, at - done, wanted)..skip(bytes, at, wanted);
        done = run.end;
        let start = run.end - text[run.clone()].trim_start_matches('.').len();
        Some(start..start + text[start..run.end].trim_end_matches('.').len())
    })
}

/// An IPv4 address as it stands in a text.
pub(super) struct V4 {
    pub(super) range: Range<usize>,
    pub(super) address: Ipv4Addr,
    /// Names have `-` or `_` for the dots, and reports `[.]`.
    separator: &'static str,
    /// As under `in-addr.arpa`.
    is_reversed: bool,
}

impl V4 {
    /// Another address in this one's spelling.
    pub(super) fn spell(&self, address: &str) -> String {
        let mut octets: Vec<&str> = address.split('.').collect();
        if self.is_reversed {
            octets.reverse();
        }
        octets.join(self.separator)
    }
}

pub(super) fn public_v4(text: &str) -> impl Iterator<Item = V4> {
    let (bytes, mut done) = (text.as_bytes(), 0);
    let digits = move |start: usize| start..skip(bytes, start, |byte| byte.is_ascii_digit());
    let mut found = Vec::new();
    while let Some(start) = bytes[done..].iter().position(u8::is_ascii_digit).map(|found| done + found) {
        let first = digits(start);
        let separator_after = |number: &Range<usize>| {
            let follows =
                |mark: &&str| text[number.end..].starts_with(*mark) && !digits(number.end + mark.len()).is_empty();
            [".", "-", "_", "[.]"].into_iter().find(follows)
        };
        done = first.end;
        let Some(separator) = separator_after(&first) else { continue };
        let next =
            |last: &Range<usize>| (separator_after(last)? == separator).then(|| digits(last.end + separator.len()));
        let numbers: SmallVec<[_; 8]> = std::iter::successors(Some(first), next).collect();
        let address = address_in(text, &numbers, separator);
        // In `web-1-51.15.7.9`, the last number of one run is the first of the next.
        done = address.as_ref().map_or(numbers[numbers.len() - 1].start, |address| address.range.end);
        found.extend(address.filter(|found| is_public(found.address)));
    }
    found.into_iter()
}

/// A run of numbers may begin with the end of a word, as in `ec2-51-15-7-9`, and end with a port or another word's start.
fn address_in(text: &str, mut numbers: &[Range<usize>], separator: &'static str) -> Option<V4> {
    let bytes = text.as_bytes();
    let is_dotted = separator.contains('.');
    if numbers.len() > 4 && byte_before(bytes, numbers[0].start).is_ascii_alphabetic() {
        numbers = &numbers[1..];
    }
    if let [_, _, _, _, last] = numbers {
        let is_port = text[last.clone()].parse::<u16>().is_ok_and(|port| port >= if is_dotted { 22 } else { 80 });
        if is_port || last.len() > 5 || byte_at(bytes, last.end).is_ascii_alphabetic() {
            numbers = &numbers[..4];
        }
    }
    let numbers: &[Range<usize>; 4] = numbers.try_into().ok()?;
    let is_padded = numbers.iter().all(|number| number.len() == 3);
    let octet = |number: &Range<usize>| {
        text[number.clone()].parse().ok().filter(|_| is_padded || number.len() == 1 || bytes[number.start] != b'0')
    };
    let mut octets: [u8; 4] = [octet(&numbers[0])?, octet(&numbers[1])?, octet(&numbers[2])?, octet(&numbers[3])?];
    let range = numbers[0].start..numbers[3].end;
    let (before, after) = (&bytes[..range.start], &bytes[range.end..]);
    let is_reversed = after.starts_with(b".in-addr.");
    if is_reversed {
        octets.reverse();
    }
    let word = word_before(before);
    let is_announced = is_one_of(word, "ip ec") || after.starts_with(b".nip.io") || after.starts_with(b".sslip.io");
    // With dashes, small numbers are more likely a date, a version or a count.
    let is_other = !is_dotted
        && (matches!(octets, [..=31, ..=31, ..=31, _])
            || matches!(octets, [..=2, ..])
            || byte_at(after, 0).is_ascii_alphabetic());
    (is_announced || is_reversed || !is_other && !is_version(word, before, after, octets)).then(|| V4 {
        range,
        address: octets.into(),
        separator,
        is_reversed,
    })
}

fn word_before(before: &[u8]) -> &[u8] {
    let end = skip_back_near(before, before.len(), 8, |byte| b" :=\"/-_".contains(&byte));
    let end = end - usize::from(before[..end].ends_with(b"ec2"));
    &before[skip_back_near(before, end, 16, |byte| byte.is_ascii_alphabetic())..end]
}

fn is_public(address: Ipv4Addr) -> bool {
    match address.octets() {
        // Unspecified, multicast and netmasks; carrier-grade NAT; benchmarking; GKE's Service range.
        [0 | 224.., ..] | [100, 64..=127, ..] | [198, 18 | 19, ..] | [34, 118, 224..=239, _] => false,
        // A pod or Service range, and its API and DNS addresses: clusters borrow public space for these.
        [_, _, 0, 0 | 1 | 10] => false,
        octets => {
            !(address.is_private() || address.is_loopback() || address.is_link_local() || SHARED.contains(&octets))
        }
    }
}

fn is_version(word: &[u8], before: &[u8], after: &[u8], octets: [u8; 4]) -> bool {
    const BUILDS: &str = "microsoft rc alpha beta ce ee el generic gke eks k rke dev snapshot final release ubuntu deb debian amzn cm \
        azl linux amd arm x git build alpine slim jar tar tgz";
    let is_announced = ends_with(word, "version release kernel build chrome firmware oid");
    let is_glued = before.last().is_some_and(u8::is_ascii_alphabetic);
    let is_small = octets.iter().all(|&octet| octet < 32);
    let suffix =
        &after[after.len().min(1)..skip_near(after, 1, 16, |byte| byte.is_ascii_alphabetic()).min(after.len())];
    let has_suffix = match after {
        [b'+' | b'~', next, ..] => next.is_ascii_alphanumeric(),
        // A range of addresses goes on with another address.
        [b'-', b'0'..=b'9', ..] => {
            octets[0] < 20 && byte_at(after, skip_near(after, 1, 4, |byte| byte.is_ascii_digit())) != b'.'
        }
        [b'-' | b'.', ..] if !suffix.is_empty() => is_one_of(suffix, BUILDS) || is_small && after[0] == b'-',
        [next, ..] => next.is_ascii_alphabetic(),
        [] => false,
    };
    // X.509 names its fields by numbers under 2.5.
    is_announced
        || is_glued && (is_one_of(word, "v go") || is_small)
        || has_suffix
        || matches!(octets, [2, 5, 4 | 29, _])
}

pub(super) fn public_v6(text: &str) -> impl Iterator<Item = (Range<usize>, Ipv6Addr)> {
    runs(text, b':', |byte| byte.is_ascii_alphanumeric() || byte == b':').filter_map(|run| {
        // The run may begin with a key, as in `addr:2a01::1`, and end with a clause's colon or a port.
        let whole = &text[run.clone()];
        let is_global = |&start: &usize| whole[start..].starts_with(['2', '3']) && whole[start..].find(':') == Some(4);
        let colon = whole.find(':')?;
        let start = [colon.saturating_sub(4), colon + 1].into_iter().find(is_global)?;
        let rest = &whole[start..];
        let mut candidates = [Some(rest), rest.rsplit_once(':').map(|parts| parts.0)].into_iter().flatten();
        let (length, address) = candidates.find_map(|candidate| Some((candidate.len(), candidate.parse().ok()?)))?;
        Some((run.start + start..run.start + start + length, address))
    })
}

pub(super) fn e_mail(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text, b'@', |byte| is_label(byte) || b"@._+".contains(&byte) || !byte.is_ascii())
        .filter_map(|run| without_suffix(text, run))
        .filter(|run| {
            let Some((user, domain)) = text[run.clone()].split_once('@') else { return false };
            let is_login = ["", "root", "git", super::MASK].contains(&user) || text[..run.start].ends_with("://");
            let is_prompt = [":~", ":/", " ~]"].iter().any(|mark| text[run.end..].starts_with(mark));
            !(is_module_version(domain) || is_login || is_prompt || ["openssh.com", "libssh.org"].contains(&domain))
        })
}

/// Java prints a module as `name@2.4.0.Final`, and Go as `name@v1.2.0-pre.rc.1`, always with three numbers.
fn is_module_version(domain: &str) -> bool {
    let has_patch = domain.split('.').nth(2).is_some_and(|label| byte_at(label.as_bytes(), 0).is_ascii_digit());
    let version = domain.strip_prefix('v').filter(|_| has_patch).unwrap_or(domain);
    version.split('.').take(2).all(|label| label.bytes().all(|byte| byte.is_ascii_digit()))
}

/// In a name, more follows an address: `ann@shop.com-token`, `ann@shop.com_kubeconfig`, `ann@shop.com.1`.
fn without_suffix(text: &str, run: Range<usize>) -> Option<Range<usize>> {
    let is_foreign = |character: char| character >= '\u{2000}';
    let at = run.start + text[run.clone()].find('@')?;
    let start = at - text[run.start..at].rsplit(is_foreign).next()?.len();
    let name = text[at + 1..run.end].split(|character| is_foreign(character) || "_+@".contains(character)).next()?;
    Some(start..at + 1 + mail_domain_length(name.trim_end_matches('.'))?)
}

/// A domain ends with a word that only numbers follow, or else with a well-known ending.
fn mail_domain_length(name: &str) -> Option<usize> {
    const NOT_MAIL: [&str; 11] =
        ["service", "slice", "socket", "target", "mount", "scope", "timer", "local", "localdomain", "journal", "conf"];
    let mut only_numbers_follow = true;
    name.rmatch_indices('.').find_map(|(dot, _)| {
        let end = skip(name.as_bytes(), dot + 1, |byte| byte.is_ascii_alphabetic());
        let word = &name[dot + 1..end];
        let is_last_word =
            only_numbers_follow && word.len() >= 2 && matches!(name.as_bytes().get(end), None | Some(b'.' | b'-'));
        only_numbers_follow &= word.is_empty();
        let is_ending = is_last_word || TOP_LEVEL.iter().any(|known| known.eq_ignore_ascii_case(word));
        (is_ending && !NOT_MAIL.contains(&word)).then_some(end)
    })
}

pub(super) fn domain_names(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text, b'.', |byte| is_label(byte) || byte == b'.').filter(|run| {
        let name = &text[run.clone()];
        let is_under =
            |domain: &&str| name.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
        name.rsplit_once('.').is_some_and(|parts| TOP_LEVEL.contains(&parts.1)) && !COMMON_DOMAINS.iter().any(is_under)
    })
}
