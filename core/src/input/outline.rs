//! Follows a text that has no log records to cut at, and finds the places between its items.

use super::anchor::{MESSAGE_BYTES, PARTIAL_BYTES, is_partial, text_of};
use super::block::LINE_BYTES;
use super::json_path::JsonPath;
use crate::parse::bytes::unindented;
use crate::parse::{self, Opening, prefix_length};

/// No header or prompt is longer.
pub(super) const HEAD_BYTES: usize = 4096;
/// Memory goes by lines, so an item that has more is cut all the same.
const MAX_LINES: usize = 400_000;
/// A quote that is open for longer was a stray one.
const MAX_ROW_LINES: usize = 1000;

/// A place between two blocks.
#[derive(Default)]
pub(super) struct Cut {
    pub(super) at: usize,
    /// What the next block has to know: the last prompt, and the opening or header of what goes on in it.
    pub(super) lead_in: String,
    pub(super) goes_on: bool,
    /// How many characters of the line come before it.
    pub(super) column: u32,
}

#[derive(Default)]
pub(super) struct Outline {
    /// How many of the uncut bytes it has seen, and how many lines.
    seen: usize,
    lines: usize,
    /// Characters of the current line, once its head has been looked at.
    column: Option<u32>,
    prompt: String,
    within: Within,
    /// The prefix and the indent of the line that opened `within`.
    prefix: String,
    margin: usize,
    least_indent: Option<usize>,
    /// Since the last line that was surely a part of `within`.
    stray_bytes: usize,
    after_partial: bool,
}

#[derive(Default)]
enum Within {
    #[default]
    Text,
    Json(JsonPath),
    Yaml(Yaml),
    Description,
    Table(String),
    Csv {
        header: String,
        /// For how many lines a quote has been open.
        quoted: Option<usize>,
    },
}

#[derive(Default)]
struct Yaml {
    /// When it comes again, the next document has begun.
    first_key: String,
    /// The `apiVersion` and `kind` lines.
    head: Vec<String>,
    in_items: bool,
    item_indent: Option<usize>,
}

impl Outline {
    /// The first place from `least` on. Without one, call it again with more bytes; with one, with those after it.
    pub(super) fn find_cut(&mut self, bytes: &[u8], least: usize) -> Option<Cut> {
        while self.seen < bytes.len() {
            let rest = &bytes[self.seen..];
            let end = memchr::memchr(b'\n', rest);
            let line = &rest[..end.unwrap_or(rest.len())];
            let mut prefix = 0;
            if self.column.is_none() {
                if end.is_none() && line.len() < HEAD_BYTES {
                    return None;
                }
                let head = text_of(&line[..line.len().min(HEAD_BYTES)]);
                prefix = head.len() - self.payload(head).len();
                let (indent, text) = split_indent(&head[prefix..]);
                if self.lines > MAX_LINES || self.seen > LINE_BYTES {
                    self.within = Within::Text;
                    return Some(self.cut(self.seen));
                }
                if self.may_cut_before(indent, text) && self.seen >= least && !self.after_partial {
                    return Some(self.cut(self.seen));
                }
                self.enter(head, prefix);
                self.after_partial = is_partial(line);
                (self.column, self.lines) = (Some(0), self.lines + 1);
            }
            let taken = self.follow(line, prefix, least);
            if taken < line.len() || end.is_none() {
                let characters = line[..taken].iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
                self.column = self.column.map(|column| column.saturating_add(characters as u32));
            }
            self.seen += taken;
            if taken < line.len() {
                // The rest of the line has no prefix.
                (self.prefix, self.margin) = Default::default();
                return Some(self.cut(self.seen));
            }
            if end.is_some() {
                self.end_line(line);
            }
        }
        None
    }

    /// For a line that is too long to be kept whole.
    pub(super) fn cut_anywhere(&mut self) -> Cut {
        self.within = Within::Text;
        self.cut(self.seen)
    }

    fn cut(&mut self, at: usize) -> Cut {
        let opening = match &self.within {
            Within::Json(path) => vec![path.opening()],
            Within::Yaml(yaml) => [&yaml.head[..], &["items:".to_owned()]].concat(),
            Within::Table(header) | Within::Csv { header, .. } => vec![header.clone()],
            Within::Text | Within::Description => Vec::new(),
        };
        let lines = opening.iter().map(|line| format!("{}{}{line}\n", self.prefix, " ".repeat(self.margin)));
        let lead_in = lines.fold(self.prompt.clone(), |text, line| text + &line);
        (self.seen, self.lines) = (0, 0);
        Cut { at, lead_in, goes_on: !opening.is_empty(), column: self.column.unwrap_or(0) }
    }

    /// Where a document has no prefix, its indented values may still look like one.
    fn payload<'t>(&self, line: &'t str) -> &'t str {
        let line = line.trim_start_matches('\u{FEFF}');
        let is_inside = self.prefix.is_empty() && !matches!(self.within, Within::Text) && line.starts_with([' ', '\t']);
        if is_inside { line } else { &line[prefix_length(line)..] }
    }

    /// Also leaves what the line is no part of.
    fn may_cut_before(&mut self, indent: usize, text: &str) -> bool {
        let is_inside = indent > self.margin;
        let opening = || if is_inside { None } else { Opening::of(text) };
        let is_stray = self.stray_bytes > MESSAGE_BYTES;
        let may_cut = match &self.within {
            Within::Text => None,
            Within::Json(path) => {
                let goes_on = is_inside || text.is_empty() || parse::may_follow(&[path.last()], text.as_bytes());
                (path.is_open() && goes_on).then(|| path.is_between_items())
            }
            Within::Yaml(yaml) if parse::opens_item(text) && yaml.in_items => {
                Some(yaml.item_indent.is_some_and(|own| own == indent))
            }
            Within::Yaml(yaml) => {
                let is_own = || {
                    parse::yaml_key(text).is_some_and(|(key, _)| key != yaml.first_key)
                        || parse::opens_item(text) && !yaml.first_key.is_empty()
                        || text.starts_with('#') && opening().is_none()
                };
                (is_inside || text.is_empty() || is_own()).then_some(false)
            }
            Within::Description => {
                let has_ended = is_stray || !matches!(opening(), None | Some(Opening::Yaml));
                (!has_ended).then_some(false)
            }
            Within::Table(_) => {
                let has_ended = is_stray || text.is_empty() || !matches!(opening(), None | Some(Opening::Yaml));
                (!has_ended).then(|| !is_inside && text.contains("  "))
            }
            Within::Csv { quoted: Some(_), .. } => Some(false),
            Within::Csv { .. } => (text.is_empty() || text.contains([',', ';', '\t'])).then_some(!text.is_empty()),
        };
        may_cut.unwrap_or_else(|| {
            self.within = Within::Text;
            let is_outermost = self.least_indent.is_none_or(|least| indent <= least) && !parse::continues_trace(text);
            !text.is_empty() && (is_outermost || matches!(Opening::of(text), Some(Opening::Description)))
        })
    }

    fn enter(&mut self, line: &str, prefix: usize) {
        let (indent, text) = split_indent(&line[prefix..]);
        if text.is_empty() {
            return;
        }
        self.least_indent = Some(self.least_indent.map_or(indent, |least| least.min(indent)));
        if matches!(self.within, Within::Text) {
            (self.margin, self.stray_bytes) = (indent, 0);
            self.within = match Opening::of(text) {
                None => return,
                Some(Opening::Prompt) => return self.prompt = format!("{line}\n"),
                Some(Opening::Json) => Within::Json(JsonPath::default()),
                Some(Opening::Yaml) => {
                    let first_key = parse::yaml_key(text).map_or("", |(key, _)| key).to_owned();
                    Within::Yaml(Yaml { first_key, ..Yaml::default() })
                }
                Some(Opening::Description) => Within::Description,
                Some(Opening::Table) => Within::Table(text.to_owned()),
                Some(Opening::Csv) => Within::Csv { header: text.to_owned(), quoted: None },
            };
            line[..prefix].trim_start_matches('\u{FEFF}').clone_into(&mut self.prefix);
        }
        let is_own = indent > self.margin || text.contains("  ") && !super::starts_record(text.as_bytes());
        self.stray_bytes = if is_own { 0 } else { self.stray_bytes + line.len() };
        if let Within::Yaml(yaml) = &mut self.within {
            match (indent == self.margin).then(|| parse::yaml_key(text)).flatten() {
                Some(("apiVersion" | "kind", _)) if yaml.head.len() < 2 && !yaml.in_items => {
                    yaml.head.push(text.to_owned());
                }
                Some((key, _)) => (yaml.in_items, yaml.item_indent) = (key == "items", None),
                None if yaml.in_items && parse::opens_item(text) => _ = yaml.item_indent.get_or_insert(indent),
                None => {}
            }
        }
    }

    /// How much of a line it has taken: all, unless a long line of JSON can be cut.
    fn follow(&mut self, line: &[u8], prefix: usize, least: usize) -> usize {
        match &mut self.within {
            Within::Json(path) => {
                let column = self.column.unwrap_or(0) as usize;
                let last = line.trim_ascii_end().len();
                let mut at = prefix + path.skip(&line[prefix..]);
                while let Some(&byte) = line.get(at) {
                    if path.is_between_items() && self.seen + at >= least && column + at > PARTIAL_BYTES && at < last {
                        return at;
                    }
                    path.push(byte);
                    if !path.is_open() && !byte.is_ascii_whitespace() {
                        self.within = Within::Text;
                        break;
                    }
                    at += 1 + path.skip(&line[at + 1..]);
                }
            }
            Within::Csv { quoted, .. } if memchr::memchr_iter(b'"', line).count() % 2 == 1 => {
                *quoted = quoted.xor(Some(0))
            }
            _ => {}
        }
        line.len()
    }

    fn end_line(&mut self, line: &[u8]) {
        // Docker ends every whole line with a newline.
        self.after_partial |= line.len() >= PARTIAL_BYTES
            && line.starts_with(b"{\"log\":")
            && memchr::memmem::rfind(line, br#"\n","stream""#).is_none();
        (self.seen, self.column) = (self.seen + 1, None);
        match &mut self.within {
            Within::Json(path) => path.end_line(),
            Within::Csv { quoted, .. } => {
                *quoted = quoted.map(|lines| lines + 1).filter(|&lines| lines < MAX_ROW_LINES)
            }
            _ => {}
        }
    }
}

fn split_indent(line: &str) -> (usize, &str) {
    let text = unindented(line);
    (line.len() - text.len(), text.trim_ascii_end())
}

/// Whether a text is CSV from its first line. A cell may hold log lines, so only the reader of its start can cut it.
pub(super) fn is_csv(head: &[u8]) -> bool {
    let line = text_of(&head[..head.len().min(HEAD_BYTES)]).lines().next().unwrap_or_default();
    matches!(Opening::of(Outline::default().payload(line).trim_ascii()), Some(Opening::Csv))
}
