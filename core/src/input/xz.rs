use std::io::{self, Read};

use lzma_rust2::XzReader;

/// Four times what `xz -9` takes.
const MAX_MEMORY_MIB: u32 = 256;

/// An xz file says how much memory it needs, which can be 4 GiB.
pub(super) struct Xz<R: Read>(XzReader<R>);

impl<R: Read> Xz<R> {
    pub(super) fn new(source: R) -> Self {
        Xz(XzReader::new_mem_limit(source, true, MAX_MEMORY_MIB << 10))
    }
}

impl<R: Read> Read for Xz<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::OutOfMemory => {
                io::Error::other(format!("it needs more memory than the limit of {MAX_MEMORY_MIB} MiB"))
            }
            _ => error,
        })
    }
}
