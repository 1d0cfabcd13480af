//! One of the host's files, read in pieces.

use std::io::{self, BufReader, Read, Seek, SeekFrom};

use firstfault_core::input::SHARE_BYTES;

use crate::host::Host;

/// Hosts read ahead for themselves, and a zip's reader drops its buffer at every member.
const READ_BYTES: u64 = 64 << 10;
/// A share and the stretch in which its last cut lies, which are best asked for at once.
const SHARE_READ_BYTES: u64 = SHARE_BYTES + (256 << 10);

pub(crate) struct HostFile<'h> {
    host: &'h Host,
    file: u32,
    size: u64,
    position: u64,
    /// Shares are read out of order, so how far one is says nothing of its file.
    reports_progress: bool,
}

impl<'h> HostFile<'h> {
    pub(crate) fn whole(host: &'h Host, file: u32, size: u64) -> BufReader<Self> {
        HostFile { host, file, size, position: 0, reports_progress: true }.buffered(READ_BYTES)
    }

    pub(crate) fn for_share(host: &'h Host, file: u32, size: u64) -> BufReader<Self> {
        HostFile { host, file, size, position: 0, reports_progress: false }.buffered(SHARE_READ_BYTES)
    }

    fn buffered(self, bytes: u64) -> BufReader<Self> {
        BufReader::with_capacity(self.size.min(bytes) as usize, self)
    }
}

impl Read for HostFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.size.saturating_sub(self.position).min(buffer.len() as u64) as usize;
        if length > 0 {
            self.host.bytes(self.file, self.position, length)?.copy_to(&mut buffer[..length]);
            self.position += length as u64;
            if self.reports_progress
                && let Err(thrown) = self.host.progress(self.file, self.position as f64)
            {
                web_sys::console::error_1(&thrown);
            }
        }
        Ok(length)
    }
}

impl Seek for HostFile<'_> {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
