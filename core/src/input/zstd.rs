use std::io::{self, BufRead, BufReader, Read};

/// `ruzstd` reads one frame, and a file may hold many.
pub(super) struct ZstdFrames<R> {
    source: BufReader<R>,
    frame: ruzstd::decoding::FrameDecoder,
    inside_frame: bool,
}

impl<R: Read> ZstdFrames<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source: BufReader::new(source), frame: ruzstd::decoding::FrameDecoder::new(), inside_frame: false }
    }
}

impl<R: Read> Read for ZstdFrames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use ruzstd::decoding::BlockDecodingStrategy::UptoBlocks;
        use ruzstd::decoding::errors::{FrameDecoderError::ReadFrameHeaderError, ReadFrameHeaderError::SkipFrame};
        loop {
            if self.inside_frame && self.frame.can_collect() > 0 {
                return self.frame.read(buffer);
            } else if self.inside_frame && !self.frame.is_finished() {
                self.frame.decode_blocks(&mut self.source, UptoBlocks(1)).map_err(io::Error::other)?;
            } else if self.source.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                match self.frame.reset(&mut self.source) {
                    Ok(()) => self.inside_frame = true,
                    Err(ReadFrameHeaderError(SkipFrame { length, .. })) => {
                        io::copy(&mut self.source.by_ref().take(length.into()), &mut io::sink())?;
                    }
                    Err(error) => return Err(io::Error::other(error)),
                }
            }
        }
    }
}
