//! Files in each encoding, for the native decoders and the browser's to read alike.

use base::text::{decode, xml};

fn file(label: &str, name: &[u8]) -> Vec<u8> {
    [format!("<?xml version='1.0' encoding = \"{label}\"?>\n<name>").as_bytes(), name, b"</name>"].concat()
}

fn assert_reads(label: &str, name: &[u8], expected: &str) {
    let saved = file(label, name);
    assert_eq!(decode(&saved).unwrap().as_bytes(), file(label, expected.as_bytes()), "{label}");
    assert_eq!(xml::root_name(&saved).unwrap(), "name");
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn xml_is_read_in_the_encoding_that_it_declares() {
    assert_reads("windows-1257", b"M\xE2ori", "Māori");
    assert_reads("ISO-8859-15", b"5 \xA4", "5 €");
    assert_reads("Windows-1251", b"\xD7\xE0\xE9", "Чай");
    assert_reads("Shift_JIS", b"\x8E\xF5\x8E\x69", "寿司");
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_declaration_that_is_out_of_date_does_no_harm() {
    for label in ["UTF-8", "ISO-8859-1", "UTF-16", "Shift_JIS", "ANSI", ""] {
        assert_reads(label, "café – Māori".as_bytes(), "café – Māori");
        // One of each length, since only an even number of bytes can pass for UTF-16.
        assert_reads(label, b"caf\xE9 \x96 \x805", "café – €5");
        assert_reads(label, b"caf\xE9 \x96 \x8050", "café – €50");
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn utf16_is_read_with_or_without_its_mark_unless_it_is_cut_short() {
    let text = "<?xml version='1.0' encoding='UTF-8'?><name>Māori 🐟</name>";
    for mark in ["", "\u{FEFF}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let saved: Vec<u8> = format!("{mark}{text}").encode_utf16().flat_map(order).collect();
            assert_eq!(decode(&saved).unwrap(), text);
            let message = &decode(&saved[..saved.len() - 1]).unwrap_err().messages("f")[0];
            assert!(message.contains("not a text file"), "{message}");
        }
    }
}
