//! `2024-03-04T08:12:01.412Z stderr F line`

use bumpalo::Bump;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::opt;

use super::Rest;
use crate::parse::bytes::{byte, one_of, position};
use crate::parse::{Record, time};

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, _: &'a Bump) -> Option<Rest<'a>> {
    if text.as_bytes().get(10) != Some(&b'T') || !text[position(b" ", text.as_bytes())?..].starts_with(" std") {
        return None;
    }
    let stream = alt((tag(" stdout "), tag(" stderr ")));
    let (rest, ((stamp_text, stamp), _, flag, _)) =
        (time::any, stream, one_of(b"FP"), opt(byte(b' '))).parse(text).ok()?;
    record.set_time(stamp, stamp_text);
    record.partial = flag == b'P';
    Some(Rest::Line(rest))
}
