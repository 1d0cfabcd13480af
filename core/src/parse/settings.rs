//! Configuration files that a program or a collector has printed whole, or as a diff. Their comments quote errors.

use super::bytes::position;

fn without_diff_mark(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text).trim_ascii_start()
}

/// `[Service]`, or `ExecStart=/usr/bin/dockerd`. Start scripts print variables too, but in capitals.
pub(super) fn is_directive(text: &str) -> bool {
    let text = without_diff_mark(text);
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.\"".contains(&byte))
    };
    match text.strip_prefix('[') {
        Some(header) => header.strip_suffix(']').is_some_and(is_name),
        None => position(b"= ", text.as_bytes()).filter(|&at| text.as_bytes()[at] == b'=').is_some_and(|at| {
            let key = &text[..at];
            is_name(key) && key.starts_with(char::is_uppercase) && key.contains(char::is_lowercase)
        }),
    }
}

pub(super) fn is_comment(text: &str) -> bool {
    without_diff_mark(text).starts_with('#')
}
