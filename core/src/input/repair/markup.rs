//! Takes off what mail, Markdown and HTML put round lines.

use bumpalo::Bump;

use super::terminal::without_sequences;
use super::{Line, starts_record};
use crate::parse::bytes::unindented;

/// How ESC looks after tools that cannot show it.
const SHOWN_ESCAPES: [&str; 4] = ["^[", "␛", "\u{FFFD}", "#033"];

#[inline(never)]
pub(super) fn strip<'a>(lines: &[Line<'a>], whole: bool, arena: &'a Bump) -> Option<Vec<Line<'a>>> {
    let unframed = |text| without_border(without_quoting(text));
    if !whole && lines.iter().all(|line| unframed(line.text).len() == line.text.len()) {
        return None;
    }
    let mut stripped = Vec::with_capacity(lines.len());
    let (mut fence, mut after_gap, mut is_changed) = (Fence::default(), false, false);
    for line in lines {
        let (text, fenced) = match (line.is_intact && !is_escaped_json(line.text), whole) {
            (true, _) => (line.text, fence.open),
            (false, true) => without_markup(unframed(without_shown_escapes(line.text, arena)), &mut fence, arena),
            (false, false) => (unframed(line.text), false),
        };
        is_changed |= fenced || !std::ptr::eq(text, line.text) && text != line.text;
        let is_blank = text.trim_ascii_end().is_empty();
        if !is_blank {
            stripped.push(Line { text, fenced, after_gap: after_gap || line.after_gap, ..*line });
        }
        after_gap = is_blank;
    }
    is_changed.then_some(stripped)
}

/// Also says whether the line is code.
fn without_markup<'a>(line: &'a str, fence: &mut Fence, arena: &'a Bump) -> (&'a str, bool) {
    let (line, fenced) = fence.unwrap(without_tags(line));
    let line = without_links(line, arena);
    if line.is_ascii() && memchr::memchr2(b'&', b'*', line.as_bytes()).is_none() || is_as_logged(line) {
        return (line, fenced);
    }
    (plain_punctuation(without_bold(replace_all(line, &ENTITIES, arena), arena), arena), fenced)
}

/// YAML stays valid when HTML escapes the JSON in a block scalar, but the secrets in that have to be found.
fn is_escaped_json(line: &str) -> bool {
    line.contains("&quot;:") && !line.contains('"')
}

/// Whatever escapes or curls a line leaves it no straight quotes, so a record that has them holds what was logged.
fn is_as_logged(line: &str) -> bool {
    let is_bold = || line.trim_ascii().starts_with("**") || line.trim_ascii().ends_with("**");
    starts_record(line.as_bytes()) && line.contains('"') && !line.contains('\u{A0}') && !is_bold()
}

fn without_shown_escapes<'a>(line: &'a str, arena: &'a Bump) -> &'a str {
    let is_escape = |at: usize| SHOWN_ESCAPES.iter().any(|escape| line[..at].ends_with(escape));
    if memchr::memchr_iter(b'[', line.as_bytes()).any(is_escape) {
        arena.alloc_str(&without_sequences(line, &SHOWN_ESCAPES))
    } else {
        line
    }
}

fn without_quoting(mut line: &str) -> &str {
    // ` >` closes a multi-line klog value, so only a mark in the first column is a quote.
    while let Some(rest) = line.strip_prefix('>').or_else(|| line.strip_prefix("&gt;")) {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

fn without_border(line: &str) -> &str {
    match unindented(line).strip_prefix('│') {
        Some(inner) => inner.strip_prefix(' ').unwrap_or(inner).trim_end().trim_end_matches('│').trim_end(),
        None => line,
    }
}

#[derive(Default)]
struct Fence {
    open: bool,
}

impl Fence {
    /// The line without its fences or enclosing backticks, and whether it is code.
    fn unwrap<'a>(&mut self, line: &'a str) -> (&'a str, bool) {
        let trimmed = line.trim_ascii();
        let is_mark = |c: char| c == '`' || c == '~';
        let is_fence = |text: &str| text.starts_with("```") || text.starts_with("~~~");
        let (mut inner, mut fenced) = (line, self.open);
        if is_fence(trimmed) {
            self.open = !self.open;
            fenced = true;
            inner = trimmed.trim_start_matches(is_mark);
            let is_language = inner.trim().bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
            if is_language && inner.len() < 16 {
                return ("", fenced);
            }
        }
        if let Some(before) = inner.trim_ascii_end().strip_suffix("```") {
            self.open = !self.open;
            return (before.trim_end_matches('`'), true);
        }
        match trimmed.strip_prefix('`').map(|rest| rest.strip_suffix('`').unwrap_or(rest)) {
            Some(code) if !code.contains('`') => (code, true),
            _ => (inner, fenced),
        }
    }
}

const LONGEST_LINK: usize = 500;
const TAGS: [&str; 11] =
    ["<details>", "</details>", "<pre>", "</pre>", "<code>", "</code>", "<br>", "<br/>", "<br />", "<p>", "</p>"];
const ENTITIES: [(&str, &str); 10] = [
    ("&quot;", "\""),
    ("&#34;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&apos;", "'"),
    ("&#x2F;", "/"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

fn without_tags(mut line: &str) -> &str {
    while (line.starts_with('<') || line.ends_with('>'))
        && let Some(rest) = TAGS.iter().find_map(|tag| line.strip_prefix(tag).or_else(|| line.strip_suffix(tag)))
    {
        line = rest;
    }
    line
}

/// Forums and word processors curl quotes and swap spaces.
fn plain_punctuation<'a>(line: &'a str, arena: &'a Bump) -> &'a str {
    const TYPOGRAPHIC: [(&str, &str); 6] =
        [("“", "\""), ("”", "\""), ("‘", "'"), ("’", "'"), ("\u{A0}", " "), ("\u{200B}", "")];
    if line.is_ascii() { line } else { replace_all(line, &TYPOGRAPHIC, arena) }
}

fn replace_all<'a>(mut line: &'a str, pairs: &[(&str, &str)], arena: &'a Bump) -> &'a str {
    for (from, to) in pairs {
        if line.contains(from) {
            line = arena.alloc_str(&line.replace(from, to));
        }
    }
    line
}

/// A longer run of stars is a mask or a ruler, and stays.
fn without_bold<'a>(line: &'a str, arena: &'a Bump) -> &'a str {
    if !line.contains('*') || !line.contains("**") || line.contains("***") || line.matches("**").count() % 2 == 1 {
        return line;
    }
    arena.alloc_str(&line.replace("**", ""))
}

/// Chat programs and editors turn what looks like an address into `[a.example/x](http://a.example/x)`.
fn without_links<'a>(line: &'a str, arena: &'a Bump) -> &'a str {
    let (mut plain, mut done) = (String::new(), 0);
    for middle in memchr::memchr_iter(b']', line.as_bytes()).filter(|&at| line[at..].starts_with("](http")) {
        let after = &line[middle + "](".len()..];
        let Some(end) = after.bytes().take(LONGEST_LINK).position(|byte| byte == b')') else { continue };
        let address = &after[..end];
        let bare = address.split_once("://").map_or(address, |parts| parts.1);
        let before = line.get(done..middle).unwrap_or_default();
        let texts = [address, bare, address.trim_end_matches('/'), bare.trim_end_matches('/')];
        if let Some((start, text)) =
            texts.iter().find_map(|text| Some((before.strip_suffix(text)?.strip_suffix('[')?, text)))
        {
            plain.extend([start, text]);
            done = middle + "](".len() + end + 1;
        }
    }
    if done == 0 { line } else { arena.alloc_str(&(plain + &line[done..])) }
}
