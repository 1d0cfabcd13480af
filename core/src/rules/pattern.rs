use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use memchr::memmem;
use regex_automata::meta::Regex;
use regex_automata::nfa::thompson::NFA;
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input};
use regex_syntax::ast::{self, Ast};
use regex_syntax::hir::translate::TranslatorBuilder;
use regex_syntax::hir::{Class, Hir, HirKind};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::literals;
use crate::stencil::{Answer, Automaton, Spans};

const MAX_SOURCE_BYTES: usize = 4096;
const MAX_COMPILED_BYTES: usize = 1 << 20;
/// No character or range takes more than this once it is compiled.
const MAX_BYTES_EACH: usize = 256;

const MOST_TEXTS_WALKED: u32 = 48;

/// Names and their values.
pub(crate) type Captures<'p> = smallvec::SmallVec<[(&'p str, &'p str); 4]>;

/// A regex, read once when its file is loaded and compiled when a line first needs it.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Pattern {
    pub(crate) source: String,
    literals: Vec<Vec<u8>>,
    pub(crate) captures: Vec<String>,
    /// Its characters, ranges and operators, with repetitions written out. Known only for one read from text.
    #[serde(skip)]
    pub(super) size: usize,
    #[serde(skip)]
    compiled: OnceLock<Box<Result<Regex, String>>>,
    #[serde(skip)]
    automaton: OnceLock<Option<Arc<Walked>>>,
}

#[derive(Debug)]
struct Walked {
    automaton: Automaton,
    texts: AtomicU32,
}

impl Pattern {
    pub(crate) fn new(source: String) -> Result<Pattern, String> {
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
            compiled: OnceLock::new(),
            automaton: OnceLock::new(),
        })
    }

    pub(crate) fn regex(&self) -> Result<&Regex, &String> {
        let compile = || {
            // The sieve has found the literals already, and a second search for them would be slow to build.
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

    /// The regex's states, for a search of a stencil.
    pub(crate) fn automaton(&self) -> Option<&Automaton> {
        let config = || NFA::config().utf8(false).nfa_size_limit(Some(MAX_COMPILED_BYTES));
        let compile = || NFA::compiler().syntax(dialect()).configure(config()).build(&self.source).ok();
        self.automaton
            .get_or_init(|| Some(Arc::new(Walked { automaton: Automaton::new(&compile()?)?, texts: 0.into() })))
            .as_ref()
            .map(|walked| &walked.automaton)
    }

    /// Searches a text with the automaton that stencils have needed, until compiling the regex too would pay.
    fn walk(&self, text: &str, from: usize) -> Answer {
        let walked = self
            .automaton
            .get()
            .and_then(Option::as_ref)
            .filter(|_| cfg!(feature = "full") && self.compiled.get().is_none());
        let walked = walked.filter(|walked| walked.texts.fetch_add(1, Ordering::Relaxed) < MOST_TEXTS_WALKED);
        walked.map_or(Answer::Depends, |walked| walked.automaton.search_text(text, from))
    }

    pub(super) fn may_be_huge(&self) -> bool {
        self.size > MAX_COMPILED_BYTES / MAX_BYTES_EACH
    }

    pub(crate) fn failure(&self) -> Option<String> {
        Some(format!("`{}` cannot be compiled: {}", self.source, self.regex().err()?))
    }

    /// Every match holds one of these, in either case; there are none when no such text exists.
    pub(crate) fn literals(&self) -> impl Iterator<Item = &[u8]> {
        self.literals.iter().map(Vec::as_slice)
    }

    /// What a match needs, in a text that has a newline before and after it.
    pub(crate) fn needs(&self) -> literals::Needs {
        let mut needs = parse(&self.source).map(|parsed| literals::needs(&parsed)).unwrap_or_default();
        needs.sets.retain(|set| *set != self.literals);
        needs.sets.extend((!self.literals.is_empty()).then(|| self.literals.clone()));
        needs
    }

    /// The first match. With `opening`, none starts earlier, and one is likely to start just there.
    pub(crate) fn find(&self, text: &str, opening: Option<usize>) -> Option<Range<usize>> {
        match self.walk(text, opening.unwrap_or(0)) {
            Answer::Never => return None,
            Answer::Always(spans) => return spans.get(0),
            Answer::Depends => {}
        }
        let (regex, input) = (self.regex().ok()?, Input::new(text).range(opening.unwrap_or(0)..));
        // An anchored search needs no second pass to find the start.
        let just_there = opening.and_then(|_| regex.search(&input.clone().anchored(Anchored::Yes)));
        just_there.or_else(|| regex.search(&input)).map(|found| found.range())
    }

    /// The named captures that took part in a match.
    pub(crate) fn captures_in<'p>(&'p self, text: &'p str, span: Range<usize>) -> Captures<'p> {
        if self.captures.is_empty() {
            return Captures::new();
        }
        if let Answer::Always(spans) = self.walk(text, span.start) {
            return self.captures_at(text, &spans);
        }
        let Ok(regex) = self.regex() else { return Captures::new() };
        let mut groups = regex.create_captures();
        regex.search_captures(&Input::new(text).span(span).anchored(Anchored::Yes), &mut groups);
        self.named(text, |name| Some(groups.get_group_by_name(name)?.range()))
    }

    /// The same, of a match that [`Pattern::automaton`] found.
    pub(crate) fn captures_at<'p>(&'p self, text: &'p str, spans: &Spans) -> Captures<'p> {
        self.named(text, |name| spans.get(self.automaton()?.group_named(name)?))
    }

    fn named<'p>(&'p self, text: &'p str, place: impl Fn(&str) -> Option<Range<usize>>) -> Captures<'p> {
        let value = |name: &'p String| Some((name.as_str(), text.get(place(name)?)?));
        self.captures.iter().filter_map(value).filter(|(_, value)| !value.is_empty()).collect()
    }

    /// Never false for a match, and compiles nothing. `folded` is in lower case.
    pub(crate) fn may_match(&self, folded: &str) -> bool {
        self.literals.is_empty() || self.literals().any(|literal| memmem::find(folded.as_bytes(), literal).is_some())
    }

    pub(crate) fn is_match(&self, text: &str) -> bool {
        match self.walk(text, 0) {
            Answer::Depends => self.regex().is_ok_and(|regex| regex.is_match(text.as_bytes())),
            answer => matches!(answer, Answer::Always(_)),
        }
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

/// Case is always ignored; the flag would only turn the literals into classes.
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
        Ok(Pattern { source, literals, captures, size: 0, compiled: OnceLock::new(), automaton: OnceLock::new() })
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
