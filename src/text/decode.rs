//! Bytes to text, whichever editor or spreadsheet saved them.

use super::{FILE_LIMIT, Problems};

/// Decodes UTF-8, UTF-16 or Windows-1252, drops a byte-order mark and ends every line with `\n`.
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
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => eight_bit(bytes)?,
    };
    // 0x1A is the end-of-file mark that some Windows tools still write.
    let text = unix_line_ends(text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}'));
    if text.contains('\0') {
        return Err(not_text());
    }
    if is_web_page(&text) {
        let cause = "this is a web page (HTML), not the file itself. \
                     Hosts send one when a file is missing: check its name and folder";
        return Err(Problems::at(1, cause));
    }
    Ok(text)
}

fn not_text() -> Problems {
    Problems::whole_file("this is not a text file. Save it as plain text in UTF-8")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problems> {
    let (pairs, []) = bytes.as_chunks::<2>() else {
        return Err(not_text());
    };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().map_err(|_| not_text())
}

fn eight_bit(bytes: &[u8]) -> Result<String, Problems> {
    let error = match str::from_utf8(bytes) {
        Ok(text) => return Ok(text.to_owned()),
        Err(error) => error,
    };
    if bytes.contains(&0) {
        return Err(not_text());
    }
    if bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()) {
        return Ok(bytes.iter().copied().map(windows_1252).collect());
    }
    // Part UTF-8 and part something else: either reading would garble some letters.
    let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
    Err(Problems::at(line, "a character here is not UTF-8, as the rest of the file is. Type it again"))
}

/// Windows-1252 is Latin-1 but for one row. A full encoding library would double the download.
fn windows_1252(byte: u8) -> char {
    const ROW: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
    byte.checked_sub(0x80).and_then(|index| ROW.chars().nth(index.into())).unwrap_or(char::from(byte))
}

fn unix_line_ends(text: &str) -> String {
    let mut pieces = text.split('\r');
    let mut unix = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if !piece.starts_with('\n') {
            unix.push('\n');
        }
        unix.push_str(piece);
    }
    unix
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
