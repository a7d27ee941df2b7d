//! The one place where bytes become text. Files are read in the encodings that `docs/formats.md` lists, in its order.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Problems;

pub(super) fn to_text(bytes: &[u8]) -> Result<String, Problems> {
    // UTF-8 comes before an XML declaration, because editors save a file anew without changing that.
    let encodings = match Encoding::for_bom(bytes) {
        Some((marked, _)) => vec![marked],
        None if bytes.get(1) == Some(&0) => vec![UTF_16LE],
        None if bytes.first() == Some(&0) => vec![UTF_16BE],
        None => [UTF_8].into_iter().chain(xmldecl::parse(bytes.trim_ascii_start())).collect(),
    };
    let is_all_legacy = || bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii());
    let text = encodings.into_iter().find_map(|encoding| decoded(bytes, encoding));
    match text.or_else(|| decoded(bytes, WINDOWS_1252).filter(|_| is_all_legacy())) {
        Some(text) if !text.contains('\0') => Ok(text),
        None if !bytes.contains(&0) => {
            // Part UTF-8 and part something else: either reading would garble some letters.
            let line = bytes.utf8_chunks().next().map_or(1, |chunk| chunk.valid().split('\n').count());
            Err(Problems::at(line, "a character here is not UTF-8, as the rest of the file is. Type it again"))
        }
        _ => Err(Problems::whole_file("this is not a text file. Save it as plain text in UTF-8")),
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn decoded(bytes: &[u8], encoding: &'static Encoding) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// The browser has the same decoders, and their tables would be a third of a guest's download.
#[cfg(target_arch = "wasm32")]
fn decoded(bytes: &[u8], encoding: &'static Encoding) -> Option<String> {
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(true);
    web_sys::TextDecoder::new_with_label_and_options(encoding.name(), &options).ok()?.decode_with_u8_array(bytes).ok()
}
