use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem::Finder;
use regex_automata::meta::Regex;
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input};
use regex_syntax::ast::{self, Ast};
use regex_syntax::hir::translate::TranslatorBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::literals;

const MAX_SOURCE_BYTES: usize = 4096;
const MAX_COMPILED_BYTES: usize = 1 << 20;
/// No character or range takes more than this once it is compiled.
const MAX_BYTES_EACH: usize = 256;

/// Names and their values.
pub type Captures<'p> = smallvec::SmallVec<[(&'p str, &'p str); 4]>;

/// A regex, read once when its file is loaded and compiled when a line first needs it.
#[derive(Clone, Debug, Serialize)]
pub struct Pattern {
    pub source: String,
    literals: Vec<Vec<u8>>,
    pub captures: Vec<String>,
    /// Its characters, ranges and operators, with repetitions written out. Known only for one read from text.
    #[serde(skip)]
    pub(crate) size: usize,
    /// For the literals.
    #[serde(skip)]
    finders: OnceLock<Box<[Finder<'static>]>>,
    #[serde(skip)]
    compiled: OnceLock<Box<Result<Regex, String>>>,
}

impl Pattern {
    pub fn new(source: String) -> Result<Pattern, String> {
        if source.len() > MAX_SOURCE_BYTES {
            return Err(format!("a pattern is longer than the limit of {MAX_SOURCE_BYTES} bytes"));
        }
        let parsed = parse(&source)?;
        let mut captures = Vec::new();
        capture_names(&parsed, &mut captures);
        Ok(Pattern {
            source,
            literals: literals::rarest(&parsed),
            captures,
            size: size(&parsed),
            finders: OnceLock::new(),
            compiled: OnceLock::new(),
        })
    }

    pub fn regex(&self) -> Result<&Regex, &String> {
        let compile = || {
            // The index has found the literals already, and a second search for them would be slow to build.
            let config =
                Regex::config().auto_prefilter(false).utf8_empty(false).nfa_size_limit(Some(MAX_COMPILED_BYTES));
            Regex::builder().syntax(dialect()).configure(config).build(&self.source).map_err(|error| {
                error.size_limit().map_or_else(
                    || error.syntax_error().map_or_else(|| error.to_string(), ToString::to_string),
                    |limit| format!("Compiled regex exceeds size limit of {limit} bytes."),
                )
            })
        };
        self.compiled.get_or_init(|| Box::new(compile())).as_ref().as_ref()
    }

    pub(crate) fn may_be_huge(&self) -> bool {
        self.size > MAX_COMPILED_BYTES / MAX_BYTES_EACH
    }

    pub fn failure(&self) -> Option<String> {
        Some(format!("`{}` cannot be compiled: {}", self.source, self.regex().err()?))
    }

    /// Every match holds one of these, in either case; there are none when no such text exists.
    pub fn literals(&self) -> impl Iterator<Item = &[u8]> {
        self.literals.iter().map(Vec::as_slice)
    }

    /// What a match needs beside its [`Pattern::literals`], in a text that has a newline before and after it.
    pub fn needs(&self) -> literals::Needs {
        let mut needs = parse(&self.source).map(|parsed| literals::needs(&parsed)).unwrap_or_default();
        needs.sets.retain(|set| *set != self.literals);
        needs.sets.sort_by_key(Vec::len);
        needs
    }

    /// The first match. With `opening`, none starts earlier, and one is likely to start just there.
    pub fn find(&self, text: &str, opening: Option<usize>) -> Option<Range<usize>> {
        let (regex, input) = (self.regex().ok()?, Input::new(text).range(opening.unwrap_or(0)..));
        // An anchored search needs no second pass to find the start.
        let just_there = opening.and_then(|_| regex.search(&input.clone().anchored(Anchored::Yes)));
        just_there.or_else(|| regex.search(&input)).map(|found| found.range())
    }

    /// The named captures that took part in a match.
    pub fn captures_in<'p>(&'p self, text: &'p str, span: Range<usize>) -> Captures<'p> {
        if self.captures.is_empty() {
            return Captures::new();
        }
        let Ok(regex) = self.regex() else { return Captures::new() };
        let mut groups = regex.create_captures();
        regex.search_captures(&Input::new(text).span(span).anchored(Anchored::Yes), &mut groups);
        let value = |name: &'p String| Some((name.as_str(), text.get(groups.get_group_by_name(name)?.range())?));
        self.captures.iter().filter_map(value).filter(|(_, value)| !value.is_empty()).collect()
    }

    /// Never false for a match, and compiles nothing. `folded` is in lower case.
    pub fn may_match(&self, folded: &str) -> bool {
        let finders = self.finders.get_or_init(|| self.literals().map(|it| Finder::new(it).into_owned()).collect());
        finders.is_empty() || finders.iter().any(|finder| finder.find(folded.as_bytes()).is_some())
    }

    // In the wasm this crate is built for size, which lowers the case a byte at a time.
    #[inline]
    pub fn is_match(&self, text: &str) -> bool {
        (self.literals.is_empty() || self.may_match(&text.to_ascii_lowercase()))
            && self.regex().is_ok_and(|regex| regex.is_match(text.as_bytes()))
    }
}

fn dialect() -> syntax::Config {
    syntax::Config::new().unicode(false).utf8(false).case_insensitive(true).multi_line(true)
}

fn parse(source: &str) -> Result<Hir, String> {
    let invalid = |reason: &dyn std::fmt::Display| format!("`{source}` is not a valid regex: {reason}");
    let parsed = ast::parse::ParserBuilder::new().nest_limit(32).build().parse(source);
    let mut tree = parsed.map_err(|error| invalid(error.kind()))?;
    drop_case_flags(&mut tree);
    let mut translator = TranslatorBuilder::new().unicode(false).utf8(false).build();
    translator.translate(source, &tree).map_err(|error| invalid(error.kind()))
}

/// Context is always ignored; the flag would only turn the literals into classes.
fn drop_case_flags(tree: &mut Ast) {
    let drop_from = |flags: &mut ast::Flags| {
        flags.items.retain(|item| item.kind != ast::FlagsItemKind::Flag(ast::Flag::CaseInsensitive));
    };
    match tree {
        Ast::Flags(set) => drop_from(&mut set.flags),
        Ast::Group(group) => {
            if let ast::GroupKind::NonCapturing(flags) = &mut group.kind {
                drop_from(flags);
            }
            drop_case_flags(&mut group.ast);
        }
        Ast::Repetition(repetition) => drop_case_flags(&mut repetition.ast),
        Ast::Alternation(alternation) => alternation.asts.iter_mut().for_each(drop_case_flags),
        Ast::Concat(concat) => concat.asts.iter_mut().for_each(drop_case_flags),
        _ => {}
    }
}

fn size(pattern: &Hir) -> usize {
    let inner = pattern.kind().subs().iter().map(size).fold(1, usize::saturating_add);
    match pattern.kind() {
        HirKind::Literal(literal) => literal.0.len(),
        HirKind::Class(Class::Bytes(class)) => class.ranges().len(),
        HirKind::Class(Class::Unicode(class)) => class.ranges().len(),
        HirKind::Repetition(repeat) => inner.saturating_mul(repeat.max.unwrap_or(repeat.min).max(1) as usize),
        _ => inner,
    }
}

fn capture_names(pattern: &Hir, names: &mut Vec<String>) {
    if let HirKind::Capture(group) = pattern.kind() {
        names.extend(group.name.as_deref().map(str::to_owned));
    }
    pattern.kind().subs().iter().for_each(|part| capture_names(part, names));
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        if input.is_human_readable() {
            return Pattern::new(String::deserialize(input)?).map_err(D::Error::custom);
        }
        // Borrowed bytes are taken whole, where a list would be read byte by byte.
        let (source, literals, captures): (_, Vec<&[u8]>, _) = Deserialize::deserialize(input)?;
        let literals = literals.into_iter().map(Vec::from).collect();
        Ok(Pattern { source, literals, captures, size: 0, finders: OnceLock::new(), compiled: OnceLock::new() })
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Pattern {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Pattern".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "string", "description": "A Rust regex, matched without regard to ASCII case." })
    }
}
