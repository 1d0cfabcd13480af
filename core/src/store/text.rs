//! Reads records back: a range's or a block's bytes are fetched and parsed again, and the last few are kept.

use std::cell::RefCell;
use std::io;
use std::ops::Range;
use std::rc::Rc;

use super::Store;
use super::cache::{Cache, Entry};
use crate::input::{Block, FileId};
use crate::parse::Record;
use crate::scan::{Citable, LineRange, Parsed, StateText, digest, range_holding};

/// The host's files, for the text that the engine does not keep.
pub trait Files {
    fn read(&self, file: FileId, offset: u64, length: usize) -> io::Result<Vec<u8>>;
}

/// For hosts that never give a [`FileId`].
impl Files for () {
    fn read(&self, _: FileId, _: u64, _: usize) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }
}

pub(crate) struct StoredBlock {
    /// Without its bytes.
    pub(crate) block: Block,
    pub(crate) length: usize,
    pub(crate) first_line: u32,
    pub(crate) first_record: u32,
    pub(crate) ranges: Vec<LineRange>,
    pub(super) citable: Citable,
    pub(crate) state_text: Option<StateText>,
}

pub(crate) struct Texts {
    files: Box<dyn Files>,
    pub(super) lines: super::lines::LineCache,
    /// Texts that are one block. A report goes to and fro between a bundle's files, and each is costly to read again.
    wholes: RefCell<Cache>,
    /// The blocks of longer texts.
    blocks: RefCell<Cache>,
    ranges: RefCell<Cache>,
}

impl Store {
    pub(crate) fn block_of(&self, record: u32) -> usize {
        self.blocks.partition_point(|block| block.first_record <= record) - 1
    }

    pub(crate) fn records_of_block(&self, index: usize) -> Range<u32> {
        self.blocks[index].first_record
            ..self.blocks.get(index + 1).map_or(self.rows.len() as u32, |next| next.first_record)
    }
}

impl Texts {
    pub(crate) fn new(files: Box<dyn Files>) -> Texts {
        let [wholes, blocks, ranges] = [48 << 20, 8 << 20, 4 << 20].map(|bytes| RefCell::new(Cache::new(bytes)));
        Texts { files, lines: Default::default(), wholes, blocks, ranges }
    }

    /// Takes what a scan has parsed anyway.
    pub(crate) fn offer(&mut self, records: Range<u32>, parsed: Option<Parsed>) {
        if let Some(parsed) = parsed.filter(|_| !records.is_empty()) {
            self.wholes.get_mut().offer((records, Rc::new(parsed)));
        }
    }

    /// The block as it was first read.
    pub(crate) fn block(&self, store: &Store, index: usize) -> io::Result<Block> {
        let StoredBlock { block, length, .. } = &store.blocks[index];
        let bytes = match block.slice {
            Some(slice) => self.files.read(slice.file, slice.offset, *length)?,
            None => lz4_flex::decompress_size_prepended(&block.compressed).map_err(io::Error::other)?,
        };
        Ok(block.with_bytes(bytes))
    }

    pub(crate) fn parse(&self, store: &Store, index: usize, block: &Block) -> io::Result<Parsed> {
        let parsed = Parsed::of_block(block, block.bytes.clone(), store.blocks[index].first_line).0;
        store.check_unchanged(store.records_of_block(index), parsed.records()).map(|()| parsed)
    }

    pub(crate) fn with_record<T>(
        &self,
        store: &Store,
        record: u32,
        read: impl FnOnce(&Record) -> T,
    ) -> Result<T, crate::Error> {
        let StoredBlock { citable, first_record, .. } = &store.blocks[store.block_of(record)];
        if let Some(copy) = citable.get(record - first_record) {
            return Ok(read(&copy));
        }
        let (records, parsed) = self.cached(store, record).map_err(|error| store.unreadable(record, error))?;
        Ok(read(&parsed.records()[(record - records.start) as usize]))
    }

    /// The least that has to be read to get a record.
    fn cached(&self, store: &Store, record: u32) -> io::Result<Entry> {
        let index = store.block_of(record);
        let StoredBlock { block, first_line, first_record, ranges, .. } = &store.blocks[index];
        let Some(range) = range_holding(ranges, record - first_record) else { return self.cached_block(store, index) };
        if let Some(entry) = self.ranges.borrow_mut().get(record) {
            return Ok(entry);
        }
        let bytes = match block.slice {
            Some(slice) => self.files.read(slice.file, slice.offset + range.bytes.start as u64, range.bytes.len())?,
            None => self.block(store, index)?.bytes[range.bytes.clone()].to_vec(),
        };
        let parsed = Parsed::of_range(bytes, first_line.saturating_add(range.lines_before));
        let entry = (first_record + range.records.start..first_record + range.records.end, Rc::new(parsed));
        store.check_unchanged(entry.0.clone(), entry.1.records())?;
        self.ranges.borrow_mut().insert(entry.clone());
        Ok(entry)
    }

    pub(super) fn cached_block(&self, store: &Store, index: usize) -> io::Result<Entry> {
        let records = store.records_of_block(index);
        let mut cache = if store.blocks[index].block.whole { &self.wholes } else { &self.blocks }.borrow_mut();
        if let Some(entry) = cache.get(records.start).filter(|entry| entry.0 == records) {
            return Ok(entry);
        }
        let entry = (records, Rc::new(self.parse(store, index, &self.block(store, index)?)?.shrunk()));
        cache.insert(entry.clone());
        Ok(entry)
    }
}

pub(crate) fn changed() -> io::Error {
    io::Error::other("it has changed since it was first read")
}

impl Store {
    pub(super) fn check_unchanged(&self, ids: Range<u32>, records: &[Record]) -> io::Result<()> {
        let is_same = |(id, record): (u32, &Record)| self.row(id).digest == digest(record.message);
        if ids.len() == records.len() && ids.zip(records).all(is_same) { Ok(()) } else { Err(changed()) }
    }

    pub(crate) fn unreadable(&self, record: u32, cause: io::Error) -> crate::Error {
        let source = &self.sources[self.source_of(record) as usize];
        crate::Error::Unreadable { name: self.texts[source.text as usize].name.clone(), cause }
    }
}
