//! The one place where bytes become text. Files are read in the encodings that `docs/formats.md` lists, in its order.

use encoding_rs::Encoding;
use quick_xml::events::Event;

use super::Problems;
use crate::t;

pub(super) fn to_text(bytes: &[u8]) -> Result<String, Problems> {
    let is_all_legacy = || bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii());
    let text = match Encoding::for_bom(bytes) {
        Some((marked, _)) => decoded(bytes, marked.name()),
        None if bytes.get(1) == Some(&0) => decoded(bytes, "utf-16le"),
        None if bytes.first() == Some(&0) => decoded(bytes, "utf-16be"),
        // UTF-8 comes before an XML declaration, because editors save a file anew without changing that.
        None => decoded(bytes, "utf-8")
            .or_else(|| as_declared(bytes))
            .or_else(|| decoded(bytes, "windows-1252").filter(|_| is_all_legacy())),
    };
    match text {
        Some(text) if !text.contains('\0') => Ok(text),
        None if !bytes.contains(&0) => {
            // Part UTF-8 and part something else: either reading would garble some letters.
            let line = bytes.utf8_chunks().next().map_or(1, |chunk| chunk.valid().split('\n').count());
            Err(Problems::at(line, t!("a character here is not UTF-8, as the rest of the file is. Type it again")))
        }
        _ => Err(Problems::whole_file(t!("this is not a text file. Save it as plain text in UTF-8"))),
    }
}

/// An XML file in the encoding that it names, unless it is plainly not in that one.
fn as_declared(bytes: &[u8]) -> Option<String> {
    let start = bytes.utf8_chunks().next()?.valid().trim_start();
    let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_str(start).read_event() else { return None };
    decoded(bytes, &declaration.encoding()?.ok()?).filter(|text| text.trim_start().starts_with("<?xml"))
}

#[cfg(not(target_arch = "wasm32"))]
fn decoded(bytes: &[u8], label: &str) -> Option<String> {
    let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// The browser has the same decoders, and their tables would be a third of a guest's download.
#[cfg(target_arch = "wasm32")]
fn decoded(bytes: &[u8], label: &str) -> Option<String> {
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(true);
    web_sys::TextDecoder::new_with_label_and_options(label, &options).ok()?.decode_with_u8_array(bytes).ok()
}
