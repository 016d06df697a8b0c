//! Stage one: UTF-16 becomes UTF-8. Other bytes pass untouched, and CP949 is left to single lines.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, EUC_KR, Encoding, UTF_16BE, UTF_16LE};

/// Text that is UTF-8 or else CP949, which is what Korean Windows saves.
pub(super) fn utf8_or_cp949(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| EUC_KR.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// A whole file in any encoding that boards may have, without its byte-order mark.
pub(crate) fn decode_all(bytes: &[u8]) -> Cow<'_, str> {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode_with_bom_removal(bytes).0,
        None => utf8_or_cp949(bytes),
    }
}

pub(super) struct Decoded<R> {
    source: R,
    mode: Mode,
}

enum Mode {
    Unknown,
    Bytes,
    Utf16(Box<Decoder>, Vec<u8>),
}

fn utf16_kind(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, b'\t'..=b'~', ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn read_some(source: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

impl<R: Read> Decoded<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source, mode: Mode::Unknown }
    }

    /// Like [`Read::read`], for a buffer of a kilobyte or more.
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // UTF-16 grows by half at most, so this much always fits once decoded.
        let portion = buffer.len() / 2;
        loop {
            match &mut self.mode {
                Mode::Bytes => return read_some(&mut self.source, buffer),
                Mode::Unknown => {
                    let mut length = read_some(&mut self.source, &mut buffer[..portion])?;
                    if length == 1 {
                        length += read_some(&mut self.source, &mut buffer[1..portion])?;
                    }
                    let Some(encoding) = utf16_kind(&buffer[..length]) else {
                        self.mode = Mode::Bytes;
                        return Ok(length);
                    };
                    self.mode = Mode::Utf16(Box::new(encoding.new_decoder()), buffer[..length].to_vec());
                }
                Mode::Utf16(decoder, raw) => {
                    if raw.is_empty() {
                        let length = read_some(&mut self.source, &mut buffer[..portion])?;
                        raw.extend_from_slice(&buffer[..length]);
                    }
                    let ended = raw.is_empty();
                    let (_, read, written, _) = decoder.decode_to_utf8(raw, buffer, ended);
                    raw.drain(..read);
                    if ended {
                        self.mode = Mode::Bytes;
                    }
                    if ended || written > 0 {
                        return Ok(written);
                    }
                }
            }
        }
    }
}
