//! A time before a line: `kubectl logs --timestamps`, CI logs, and most programs' own formats.

use bumpalo::Bump;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;
use nom::sequence::{delimited, terminated};

use super::Rest;
use crate::parse::bytes::{byte, one_of};
use crate::parse::{Record, time};

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, _: &'a Bump) -> Option<Rest<'a>> {
    let bracketed = delimited(byte(b'['), time::any, byte(b']'));
    let (rest, (stamp_text, stamp)) =
        terminated(alt((bracketed, time::any)), (opt(byte(b':')), opt(one_of(b" \t")))).parse(text).ok()?;
    record.set_time(stamp, stamp_text);
    Some(Rest::Line(rest))
}
