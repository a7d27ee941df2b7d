//! Bytes to text, whichever editor or spreadsheet saved them.

use super::encoding::to_text;
use super::{FILE_LIMIT, Problems};
use crate::t;

/// Decodes UTF-8, UTF-16, the encoding that an XML declaration names, or else Windows-1252.
/// Drops a byte-order mark and ends every line with `\n`.
///
/// Refuses a file over [`FILE_LIMIT`], one that is not text, and the web page that some hosts
/// send in place of a missing file.
pub fn decode(bytes: &[u8]) -> Result<String, Problems> {
    decode_within(bytes, FILE_LIMIT)
}

/// Like [`decode`], for a kind of file with its own limit.
pub fn decode_within(bytes: &[u8], limit: usize) -> Result<String, Problems> {
    if bytes.len() > limit {
        return Err(Problems::too_large(limit));
    }
    let text = to_text(bytes)?;
    // 0x1A is the end-of-file mark that some Windows tools still write.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}').replace("\r\n", "\n").replace('\r', "\n");
    if is_web_page(&text) {
        let cause = t!("this is a web page (HTML), not the file itself. \
                     Hosts send one when a file is missing: check its name and folder");
        return Err(Problems::at(1, cause));
    }
    Ok(text)
}

fn is_web_page(text: &str) -> bool {
    let start = text.trim_start().as_bytes();
    ["<!doctype html", "<html", "<head>", "<body"]
        .iter()
        .any(|tag| start.get(..tag.len()).is_some_and(|head| head.eq_ignore_ascii_case(tag.as_bytes())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let clean = "café – ok\nnext";
        let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{mark}café – ok\r\nnext").encode_utf16().flat_map(order).collect()
        };
        for saved in [
            "\u{FEFF}café – ok\r\nnext".as_bytes().to_vec(),
            "café – ok\rnext".as_bytes().to_vec(),
            b"caf\xE9 \x96 ok\r\nnext\x1A".to_vec(),
            utf16("\u{FEFF}", u16::to_le_bytes),
            utf16("\u{FEFF}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            utf16("", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&saved).as_deref(), Ok(clean));
        }
    }

    #[test]
    fn what_is_not_the_text_asked_for_is_refused() {
        let oversize = vec![b' '; FILE_LIMIT + 1];
        for (bytes, expected) in [
            (&oversize[..], "limit of 2 MB"),
            (b"PK\x03\x04\x00\x00\xFF", "not a text file"),
            (b"\n<!DOCTYPE HTML><title>404</title>", "line 1: this is a web page"),
            (b"M\xC4\x81ori\ncaf\xE9", "line 2: a character here is not UTF-8"),
        ] {
            let message = &decode(bytes).unwrap_err().messages("f")[0];
            assert!(message.contains(expected), "{message}");
        }
    }
}
