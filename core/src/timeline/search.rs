//! Searches the text of every record. Most of a log is ruled out by a word that it lacks, and is never parsed.

use std::cell::RefCell;
use std::io;
use std::ops::Range;
use std::rc::Rc;

use bumpalo::Bump;
use memchr::memmem::Finder;
use regex::bytes::{Regex, RegexBuilder};

use super::{Filter, View};
use crate::Error;
use crate::input::Slice;
use crate::rules::Pattern;
use crate::scan::{LineRange, RowFlags};
use crate::store::{StoredBlock, changed};

/// A text search and the records that it found. The last one is kept: zooming asks for it again and again.
pub(crate) struct Search {
    source: String,
    pub(super) regex: Regex,
    /// A record that matches has all the words of one of these in its lines, in either case. None when none are sure.
    phrases: Vec<Vec<Finder<'static>>>,
    /// The search is for its one word and no more.
    is_word: bool,
    /// For each record of the blocks that are done.
    pub(super) found: Vec<bool>,
    blocks_done: usize,
}

pub(super) type LastSearch = RefCell<Option<Rc<Search>>>;

impl StoredBlock {
    /// Where it is in the host's file, if a search has to read that.
    fn searched_slice(&self) -> Option<Slice> {
        self.block.slice.filter(|_| self.state_text.is_none())
    }
}

impl View<'_> {
    pub(crate) fn advance_search(self, filter: &Filter, bytes: u64) -> Result<Option<Slice>, Error> {
        let mut first: Option<Slice> = None;
        let is_at_hand = |stored: &StoredBlock| match (stored.searched_slice(), first) {
            (None, _) => true,
            (Some(slice), None) => {
                first = Some(slice);
                bytes > 0
            }
            (Some(Slice { file, offset }), Some(first)) => {
                file == first.file && offset.abs_diff(first.offset) + stored.length as u64 <= bytes
            }
        };
        let search = self.search_while(filter, is_at_hand)?;
        Ok(search.and_then(|search| self.store().blocks.get(search.blocks_done)?.searched_slice()))
    }

    pub(super) fn search(self, filter: &Filter) -> Result<Option<Rc<Search>>, Error> {
        self.search_while(filter, |_| true)
    }

    fn search_while(
        self,
        filter: &Filter,
        mut goes_on: impl FnMut(&StoredBlock) -> bool,
    ) -> Result<Option<Rc<Search>>, Error> {
        let Some(text) = filter.text.as_deref().filter(|text| !text.is_empty()) else { return Ok(None) };
        let source = if filter.regex == Some(true) { text.to_owned() } else { regex::escape(text) };
        let (store, mut last) = (self.store(), self.index.last_search.borrow_mut());
        if last.as_ref().is_none_or(|search| search.source != source) {
            *last = Some(Rc::new(Search::new(source, store.rows.len())?));
        }
        // Only a finished search is ever shared.
        if let Some(search) = last.as_mut().and_then(Rc::get_mut) {
            let (mut folded, mut found) = (Vec::new(), Vec::new());
            while store.blocks.get(search.blocks_done).is_some_and(&mut goes_on) {
                let Range { start, end } = store.records_of_block(search.blocks_done);
                found.resize((end - start) as usize, false);
                if start < end {
                    self.search_block(search, search.blocks_done, &mut folded, &mut found)
                        .map_err(|error| store.unreadable(start, error))?;
                }
                search.found.append(&mut found);
                search.blocks_done += 1;
            }
        }
        Ok(last.clone())
    }

    fn search_block(self, search: &Search, index: usize, folded: &mut Vec<u8>, found: &mut [bool]) -> io::Result<()> {
        let (store, texts) = (self.store(), self.builder.texts);
        if let Some(text) = &store.blocks[index].state_text {
            return text.mark(found, |texts| search.matches(texts));
        }
        let (block, ranges) = (texts.block(store, index)?, &store.blocks[index].ranges);
        folded.clear();
        folded.extend(block.bytes.iter().map(u8::to_ascii_lowercase));
        let gap_starts = [0].into_iter().chain(ranges.iter().map(|range| range.bytes.end));
        let gap_ends = ranges.iter().map(|range| range.bytes.start).chain([folded.len()]);
        let mut gaps = gap_starts.zip(gap_ends).map(|(start, end)| &folded[start..end]).filter(|gap| !gap.is_empty());
        let is_reworded = |record| store.row(record).flags.contains(RowFlags::REWORDED);
        if gaps.any(|gap| block.whole || search.may_be_in(gap)) || store.records_of_block(index).any(is_reworded) {
            let parsed = texts.parse(store, index, &block)?;
            found
                .iter_mut()
                .zip(parsed.records())
                .for_each(|(found, record)| *found = search.matches(record.searched()));
            return Ok(());
        }
        let arena = Bump::new();
        for range in ranges.iter().filter(|range| search.may_be_in(&folded[range.bytes.clone()])) {
            let text = str::from_utf8(&block.bytes[range.bytes.clone()]).map_err(|_| changed())?;
            let found = &mut found[range.records.start as usize..range.records.end as usize];
            search.mark_range(text, &folded[range.bytes.clone()], found, &arena);
        }
        Ok(())
    }
}

impl Search {
    fn new(source: String, records: usize) -> Result<Search, Error> {
        let pattern = Pattern::new(source.clone()).map_err(Error::BadSearch)?;
        let regex = RegexBuilder::new(&source).unicode(false).case_insensitive(true).multi_line(true).build();
        let regex = regex.map_err(|error| Error::BadSearch(error.to_string()))?;
        let phrases: Vec<Vec<&[u8]>> = pattern.literals().map(plain_words).collect::<Option<_>>().unwrap_or_default();
        let is_source = |word: &[u8]| regex::escape(&String::from_utf8_lossy(word)).eq_ignore_ascii_case(&source);
        let is_word = matches!(&phrases[..], [words] if is_source(words[0]));
        let finders = |words: Vec<&[u8]>| words.into_iter().map(|word| Finder::new(word).into_owned()).collect();
        let phrases = phrases.into_iter().map(finders).collect();
        Ok(Search { source, regex, phrases, is_word, found: Vec::with_capacity(records), blocks_done: 0 })
    }

    fn may_be_in(&self, folded: &[u8]) -> bool {
        let is_there = |words: &Vec<Finder>| words.iter().all(|word| word.find(folded).is_some());
        self.phrases.is_empty() || self.phrases.iter().any(is_there)
    }

    fn matches(&self, texts: [&str; 2]) -> bool {
        texts.iter().any(|text| self.regex.is_match(text.as_bytes()))
    }

    /// `found` has a place for each of the range's records.
    fn mark_range(&self, text: &str, folded: &[u8], found: &mut [bool], arena: &Bump) {
        let parsed_matches =
            |text| LineRange::read(text, 1, arena).iter().any(|record| self.matches(record.searched()));
        if let [only] = found {
            *only = parsed_matches(text);
            return;
        }
        let mut start = 0;
        for (found, end) in found.iter_mut().zip(memchr::memchr_iter(b'\n', folded).chain([folded.len()])) {
            let line = text[start..end].trim_end_matches('\r');
            *found = self.may_be_in(&folded[start..end])
                && (self.is_word || self.regex.is_match(line.as_bytes()) || parsed_matches(line));
            start = end + 1;
        }
    }
}

/// Escapes and colours can change all but the plain words of a literal, so only those may rule text out. The longest,
/// and likely the rarest, comes first.
fn plain_words(literal: &[u8]) -> Option<Vec<&[u8]>> {
    let words = literal.split(|byte| !byte.is_ascii_alphanumeric() && !b"-_.".contains(byte));
    let mut words: Vec<&[u8]> = words.filter(|word| word.len() >= 3).collect();
    let longest = (0..words.len()).max_by_key(|&index| words[index].len())?;
    words.swap(0, longest);
    Some(words)
}
