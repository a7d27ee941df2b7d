//! The decoders of the WHATWG Encoding Standard: the browser's own, which cost no download, or encoding_rs.

/// The text of bytes in the encoding with this label. `None` if there is no such encoding, or they are not in it.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn to_text(bytes: &[u8], label: &str) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// The text of bytes in the encoding with this label. `None` if there is no such encoding, or they are not in it.
#[cfg(target_arch = "wasm32")]
pub(super) fn to_text(bytes: &[u8], label: &str) -> Option<String> {
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(true);
    web_sys::TextDecoder::new_with_label_and_options(label, &options).ok()?.decode_with_u8_array(bytes).ok()
}
