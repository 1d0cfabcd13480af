//! Rearranges the embedded rules so that they compress a tenth better, which the page's first load needs.
//!
//! postcard writes a string as its length and its bytes, and a compressor can foresee an end but not a length. So
//! strings move to columns of their own kind, each ended by a zero, and leave a mark behind.

const COLUMNS: usize = 3;
/// Bytes from here up are marks, one for each column.
const FIRST_MARK: u8 = 0xF0;
/// The next byte is itself, not a mark.
const ESCAPE: u8 = 0xFF;

/// What looks like a string at the start of the bytes, and what follows. A wrong guess costs nothing but room.
fn split_string(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (text, rest) = postcard::take_from_bytes::<&[u8]>(bytes).ok()?;
    let is_text = text.len() >= 4 && text.iter().all(|&byte| byte == b'\n' || (b' '..=b'~').contains(&byte));
    (is_text && bytes.len() - rest.len() - text.len() == length_of(text).len()).then_some((text, rest))
}

fn length_of(text: &[u8]) -> Vec<u8> {
    postcard::to_stdvec(&text.len()).expect("a number can be written")
}

pub(super) fn pack(mut bytes: &[u8]) -> Vec<u8> {
    let (mut skeleton, mut columns) = (Vec::new(), [const { Vec::new() }; COLUMNS]);
    while let [first, after_first @ ..] = bytes {
        if let Some((text, rest)) = split_string(bytes) {
            let column = if text.starts_with(b"https://") { 2 } else { u8::from(text.ends_with(b".")) };
            skeleton.push(FIRST_MARK + column);
            columns[usize::from(column)].extend(text.iter().chain(&[0]));
            bytes = rest;
        } else {
            skeleton.extend((*first >= FIRST_MARK).then_some(ESCAPE).into_iter().chain([*first]));
            bytes = after_first;
        }
    }
    postcard::to_stdvec::<(Vec<u8>, [Vec<u8>; COLUMNS])>(&(skeleton, columns)).expect("bytes can be written")
}

pub(super) fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let (skeleton, mut columns): (&[u8], [&[u8]; COLUMNS]) = postcard::from_bytes(packed).ok()?;
    let (mut bytes, mut skeleton) = (Vec::with_capacity(packed.len()), skeleton.iter().copied());
    while let Some(byte) = skeleton.next() {
        match byte {
            ESCAPE => bytes.push(skeleton.next()?),
            FIRST_MARK.. => {
                let column = columns.get_mut(usize::from(byte - FIRST_MARK))?;
                let length = memchr::memchr(0, column)?;
                bytes = postcard::to_extend(&length, bytes).ok()?;
                bytes.extend_from_slice(&column[..length]);
                *column = &column[length + 1..];
            }
            _ => bytes.push(byte),
        }
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::{pack, unpack};

    #[test]
    fn any_bytes_come_back() {
        let strings = ["", "abc", "It ends.", "https://a.example", "naïve", &"long ".repeat(60)];
        let others = (0..=u8::MAX).chain(*b"\x84\x00four").collect::<Vec<_>>();
        let bytes = postcard::to_stdvec(&(strings, others)).unwrap();
        assert_eq!(unpack(&pack(&bytes)), Some(bytes));
    }
}
