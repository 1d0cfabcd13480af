//! Recognises the lines that continue a record: stack traces and multi-line values.

use super::Level;
use super::bytes::{Class, position};

static JAVA_NAME: Class = Class::alphanumeric_and(b"._$");
/// The last two begin the explanations of `journalctl -x`.
const CONTINUATIONS: &[&str] = &["Trace[", "[+]", "[-]", "Caused by: ", "at ", "... ", "Suppressed: ", "-- ", "░░"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trace {
    None,
    Go,
    /// Open until the line that names the exception.
    Python,
}

/// The trace that a line begins, and the level that it implies.
pub(super) fn opened_by(text: &str) -> Option<(Trace, Level)> {
    if ["panic: ", "fatal error: ", "SIGSEGV: ", "SIGILL: ", "SIGBUS: "].iter().any(|mark| text.starts_with(mark)) {
        Some((Trace::Go, Level::Fatal))
    } else if text.strip_prefix("Traceback").is_some_and(|rest| rest.starts_with(" (most recent call last)")) {
        Some((Trace::Python, Level::Error))
    } else if text.starts_with("Exception in thread ") || names_java_exception(text) {
        Some((Trace::None, Level::Error))
    } else {
        None
    }
}

impl Trace {
    /// Whether a line with no header belongs to the record before it.
    pub(super) fn continues(&mut self, text: &str, indented: bool) -> bool {
        if text.starts_with("goroutine ") && text.contains('[') {
            *self = Trace::Go;
            return true;
        }
        match self {
            _ if text.starts_with("panic: ") && !indented => false,
            Trace::Go if is_go_frame(text) => true,
            Trace::Python if !indented && !text.starts_with("File \"") => {
                *self = Trace::None;
                true
            }
            Trace::Python => true,
            _ => {
                indented
                    || text == ">"
                    || text == "--"
                    || names_java_exception(text)
                    || CONTINUATIONS.iter().any(|mark| text.starts_with(mark))
            }
        }
    }
}

/// Whether a line may be in a trace, going by that line alone.
pub(crate) fn continues_trace(text: &str) -> bool {
    is_frame(text) || is_go_frame(text) || CONTINUATIONS.iter().any(|mark| text.starts_with(mark))
}

/// Whether a line surely is.
pub(super) fn is_frame(text: &str) -> bool {
    let is_java = text.strip_prefix("at ").is_some_and(|call| call.ends_with(')') && !call.contains(": "));
    is_java || ["goroutine ", "Caused by: ", "File \"", "Trace[", "[signal "].iter().any(|mark| text.starts_with(mark))
}

/// `java.io.IOException: …`
fn names_java_exception(text: &str) -> bool {
    let name = &text[..JAVA_NAME.span(text.as_bytes())];
    (name.ends_with("Exception") || name.ends_with("Error")) && name.matches('.').count() >= 2
}

fn is_go_frame(text: &str) -> bool {
    let first_word = &text[..position(b" ", text.as_bytes()).unwrap_or(text.len())];
    let call = text.ends_with(')') && first_word.contains('(');
    call || first_word.contains(".go:")
        || ["created by ", "[signal ", "runtime stack:", "PC="].iter().any(|mark| text.starts_with(mark))
}
