//! An error's lines to its clauses, outermost first, whichever runtime wrote them.

use std::ops::Range;

use bumpalo::Bump;
use smallvec::SmallVec;

use super::lexer::{Lexeme, is_compound, lexemes};
use crate::parse::continues_trace;
use crate::rules::{is_auxiliary, is_filler};

/// Few clauses have more.
const USUAL_WORDS: usize = 32;
const MAX_LINES: usize = 400;
/// Of the lines that are no frames, this much is read.
const MAX_BYTES: usize = 6000;
/// Fields that say which part of a program is speaking.
const SPEAKER_KEYS: [&str; 5] = ["controller", "controllerkind", "controllergroup", "logger", "subsys"];
/// After a comma or a full stop, these begin what the program suggests, which is not what happened.
const SUGGESTIONS: [&str; 20] = [
    "please",
    "try",
    "check",
    "ensure",
    "make",
    "see",
    "maybe",
    "perhaps",
    "did",
    "is",
    "if",
    "use",
    "run",
    "consider",
    "hint",
    "note",
    "verify",
    "refer",
    "otherwise",
    "either",
];
/// Programs throw these for anything, so their words say nothing.
const CATCH_ALL_CLASSES: [&str; 2] = ["IllegalStateException", "InvalidOperationException"];
const BEFORE_STATUS: [&str; 9] = ["status", "code", "error", "http", "http/1.1", "response", "returned", "got", "with"];

#[derive(Clone, Copy, Default)]
pub(super) struct Clause<'t> {
    /// In lower case, without fillers. A quoted name is empty.
    pub(super) words: &'t [&'t str],
    /// Where each word is in the message.
    pub(super) spans: &'t [Range<usize>],
    /// Where the fillers before its first word begin.
    lead: Option<usize>,
    /// Clauses that only a comma or a full stop parts have the same depth.
    pub(super) depth: usize,
    /// The words of an exception's class or an error code.
    pub(super) is_code: bool,
    pub(super) is_suggestion: bool,
    /// One of its fillers is a verb, such as "is".
    pub(super) has_auxiliary: bool,
}

impl Clause<'_> {
    pub(super) fn span(&self, words: Range<usize>) -> Range<usize> {
        self.spans[words.start].start..self.spans[words.end - 1].end
    }

    pub(super) fn whole(&self) -> Range<usize> {
        let words = self.span(0..self.words.len());
        self.lead.unwrap_or(words.start)..words.end
    }
}

pub(super) struct Chain<'t> {
    /// The message in lower case.
    pub(super) folded: &'t str,
    /// None is empty.
    pub(super) clauses: Vec<Clause<'t>>,
    pub(super) speakers: Vec<Range<usize>>,
    /// It has an error field, an exception or a word such as "failed".
    pub(super) is_stated: bool,
}

struct Reader<'m, 't> {
    message: &'m str,
    arena: &'t Bump,
    chain: Chain<'t>,
    /// It gets its words when it is closed.
    open: Clause<'t>,
    /// Those of the open clause from `first_word` on. Before that stand those of a clause that a code interrupts.
    words: SmallVec<[&'t str; USUAL_WORDS]>,
    spans: SmallVec<[Range<usize>; USUAL_WORDS]>,
    first_word: usize,
    last_word: &'t str,
}

pub(super) fn read<'t>(message: &str, arena: &'t Bump) -> Chain<'t> {
    let folded = arena.alloc_str(message);
    folded.make_ascii_lowercase();
    let chain = Chain { folded, clauses: Vec::with_capacity(8), speakers: Vec::new(), is_stated: false };
    let (open, words, spans) = Default::default();
    let mut reader = Reader { message, arena, chain, open, words, spans, first_word: 0, last_word: "" };
    let mut room = MAX_BYTES;
    for line in telling_lines(message) {
        let line = &line[..line.floor_char_boundary(room)];
        room -= line.len();
        reader.line(line);
    }
    reader.chain
}

/// All but stack frames, the source lines that Python quotes, and help text.
fn telling_lines(message: &str) -> impl Iterator<Item = &str> {
    let mut is_source = false;
    let lines = message.lines().take(MAX_LINES).map(str::trim).enumerate();
    let lines = lines.take_while(|(_, line)| !line.starts_with("goroutine ") && !line.starts_with("Usage:"));
    lines.filter_map(move |(index, line)| {
        let names_exception = || line.split(':').next().is_some_and(is_exception);
        let is_quoted = std::mem::replace(&mut is_source, line.starts_with("File \"")) && !names_exception();
        let is_frame =
            || continues_trace(line) || line.starts_with("from ") || (!line.contains(' ') && line.contains('/'));
        let is_help = ["#", "//", "description:"].iter().any(|mark| line.starts_with(mark))
            || (line.starts_with('-') && line.contains("--") && line.contains("  "))
            || memchr::memchr_iter(b'(', line.as_bytes()).any(|at| line[at..].starts_with("(default "));
        let is_skipped = is_help || (index > 0 && (is_quoted || is_frame()) && !line.starts_with("Caused by"));
        (!is_skipped).then_some(line)
    })
}

pub(super) fn suggests(word: &str) -> bool {
    SUGGESTIONS.contains(&word)
}

pub(super) fn is_exception(word: &str) -> bool {
    ["Exception", "Error"].iter().any(|ending| word.len() > ending.len() && word.ends_with(ending))
        && !word.contains(' ')
}

/// The words of a name, as places in it: `NoSuchKey`, `HTTPError`, `mount.nfs`.
pub(super) fn pieces(name: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = name.as_bytes();
    let starts_word = move |at: usize| {
        let is_before_lower = || bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        bytes[at].is_ascii_uppercase() && (bytes[at - 1].is_ascii_lowercase() || is_before_lower())
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..bytes.len()).find(|&at| bytes[at].is_ascii_alphanumeric())?;
        let ends = |&at: &usize| !bytes[at].is_ascii_alphanumeric() || starts_word(at);
        end = (start + 1..bytes.len()).find(ends).unwrap_or(bytes.len());
        Some(start..end)
    })
}

/// Where a part of the message stands.
pub(super) fn place_in(message: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - message.as_ptr().addr();
    start..start + part.len()
}

impl<'t> Reader<'_, 't> {
    fn place(&self, text: &str) -> Range<usize> {
        place_in(self.message, text)
    }

    fn line(&mut self, line: &str) {
        let mut follows_pause = false;
        self.open.is_suggestion = false;
        for (lexeme, rest) in lexemes(line) {
            match lexeme {
                Lexeme::Nothing => continue,
                Lexeme::Inward => self.close(1),
                Lexeme::Pause => self.close(0),
                Lexeme::ErrorKey(key) => {
                    self.close(1);
                    (self.last_word, self.open.is_suggestion) = (&self.chain.folded[self.place(key)], false);
                    self.chain.is_stated |= self.last_word.starts_with("err");
                }
                Lexeme::Field(key, value) => {
                    self.close(0);
                    if SPEAKER_KEYS.contains(&&self.chain.folded[self.place(key)]) {
                        self.chain.speakers.push(self.place(value));
                    }
                }
                Lexeme::Code(code) => self.code(code),
                Lexeme::Quoted(name) => self.push("", self.place(name)),
                Lexeme::Word(word) => self.word(word, rest, follows_pause),
            }
            follows_pause = lexeme == Lexeme::Pause;
        }
        self.close(1);
    }

    fn word(&mut self, text: &str, rest: &str, follows_pause: bool) {
        let span = self.place(text);
        let word = &self.chain.folded[span.clone()];
        let before = std::mem::replace(&mut self.last_word, word);
        let stands_alone = self.words.is_empty() && (rest.is_empty() || rest.starts_with([':', '"', ',']));
        let is_status = matches!(word.as_bytes(), [b'4' | b'5', b'0'..=b'2', b'0'..=b'9'])
            && BEFORE_STATUS.iter().any(|ending| before.ends_with(ending));
        self.chain.is_stated |=
            stands_alone && (word == "output" || word.contains(".exceptions.") || word.contains(".errors."));
        self.open.has_auxiliary |= is_auxiliary(word);
        self.open.is_suggestion |= follows_pause && suggests(word);
        if is_status {
            self.close(0);
            self.push("http", span.clone());
            self.push(word, span);
        } else if is_exception(text) {
            self.chain.is_stated = true;
            // Its package says whose it is: `org.postgresql.util.PSQLException`.
            self.chain.speakers.push(span);
            let class = text.rsplit(['.', ':', '\\', '$']).next().unwrap_or(text);
            if !CATCH_ALL_CLASSES.contains(&class) {
                self.code(class);
            }
        } else if stands_alone && is_compound(text) {
            self.code(text);
        } else if !is_filler(word) {
            self.push(word, span);
        } else if self.words.is_empty() {
            self.open.lead.get_or_insert(span.start);
        }
    }

    /// The many ways to say "cannot" and "not" become those two words.
    fn push(&mut self, word: &'t str, mut span: Range<usize>) {
        let (word, merged) = match (&self.words[self.first_word..], word) {
            ([.., "not", "able"], "to") => ("cannot", 2),
            ([.., "unable" | "failed" | "fail" | "fails" | "failure"], "to") | ([.., "can" | "could"], "not") => {
                ("cannot", 1)
            }
            (_, "can't" | "couldn't" | "cant" | "can’t" | "couldn’t") => ("cannot", 0),
            _ if word.ends_with("n't") || word.ends_with("n’t") => ("not", 0),
            _ => (word, 0),
        };
        if merged > 0 {
            let kept = self.words.len() - merged;
            span.start = self.spans[kept].start;
            self.words.truncate(kept);
            self.spans.truncate(kept);
        }
        self.words.push(word);
        self.spans.push(span);
        self.chain.is_stated |= matches!(
            word,
            "cannot"
                | "error"
                | "err"
                | "failed"
                | "failure"
                | "fatal"
                | "panic"
                | "panicked"
                | "caused"
                | "emerg"
                | "unsupported"
        );
    }

    /// A code is a clause of its own, which stands outside the one that it interrupts.
    fn code(&mut self, code: &str) {
        let start = self.place(code).start;
        let Clause { depth, is_suggestion, .. } = self.open;
        let outer =
            std::mem::replace(&mut self.open, Clause { depth, is_suggestion, is_code: true, ..Clause::default() });
        self.first_word = self.words.len();
        for span in pieces(code).map(|piece| start + piece.start..start + piece.end) {
            let word = &self.chain.folded[span.clone()];
            if !is_filler(word) && !matches!(word, "exception" | "err") {
                self.push(word, span);
            }
        }
        self.close(0);
        (self.open, self.first_word) = (outer, 0);
    }

    fn close(&mut self, inward: usize) {
        let next =
            Clause { depth: self.open.depth + inward, is_suggestion: self.open.is_suggestion, ..Clause::default() };
        let closed = std::mem::replace(&mut self.open, next);
        if self.words.len() > self.first_word {
            let words = self.arena.alloc_slice_copy(&self.words[self.first_word..]);
            let spans = self.arena.alloc_slice_clone(&self.spans[self.first_word..]);
            self.chain.clauses.push(Clause { words, spans, ..closed });
            self.words.truncate(self.first_word);
            self.spans.truncate(self.first_word);
        }
    }
}
