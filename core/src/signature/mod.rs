//! Records to hits, and a block to the compact form in which it is kept.

mod columns;
mod cut_lines;
mod hits;
mod lesson;
mod matching;
mod passages;
mod scan;
mod scanned;
mod shape;
mod sieve;

pub(crate) use matching::{Subject, find_again};
pub(crate) use passages::Passage;
pub use scan::Scanner;
pub(crate) use scan::read_block;
pub use scanned::Scanned;
pub(crate) use scanned::{Change, Hit, LaneKey, Notice, Row, RowFlags};
pub(crate) use shape::{digest, template, varies};
