//! Workbooks, which other programs wrote: openpyxl the `.xlsx`, and odfpy the `.ods`.

use std::io::{Cursor, Write};

use exchange::import::Sheet;

use super::{outlines, remarks};
use crate::support::trattoria::trattoria;

const XLSX: &[u8] = include_bytes!("../../../../tests/fixtures/import/bookings.xlsx");
const ODS: &[u8] = include_bytes!("../../../../tests/fixtures/import/bookings.ods");

#[test]
fn a_workbook_is_read_as_it_is_with_no_number_rounded() {
    for bytes in [XLSX, ODS] {
        let sheet = Sheet::read(bytes).unwrap();
        assert!(matches!(&sheet.cautions()[..], [only] if only.starts_with("Sheets that are not read: \"Read me\"")));
        let import = sheet.import(None, &trattoria(), &[]).unwrap();
        let [zoe, al] = &outlines(&import)[..] else { panic!("two bookings") };
        assert!(zoe.starts_with("2027-03-06 19:30 2 Zoë Ng") && zoe.ends_with("Confirmed"), "{zoe}");
        assert!(al.starts_with("2027-03-14 12:15 4 Al Bright") && al.ends_with("Cancelled"), "{al}");
        let zoe = &import.archive.bookings[0];
        assert_eq!((zoe.contact.phone.as_str(), zoe.avoids.len()), ("+447700900123", 2));
        assert!(
            matches!(&remarks(&import)[..], [only] if only.starts_with("row 7 (Cy Third): left out: Date is \"soon\""))
        );
    }
}

#[test]
fn a_workbook_that_is_cut_short_or_of_another_kind_is_refused_with_the_remedy() {
    let mut other = zip::ZipWriter::new(Cursor::new(Vec::new()));
    other.start_file("Index/Document.iwa", zip::write::SimpleFileOptions::default()).unwrap();
    other.write_all(b"numbers").unwrap();
    let other = other.finish().unwrap().into_inner();
    for bytes in [&XLSX[..XLSX.len() / 2], &ODS[..200], &other, b"\xD0\xCF\x11\xE0 of 1997"] {
        let message = Sheet::read(bytes).unwrap_err().messages("old").concat();
        assert!(message.contains("Save it") && message.contains("CSV"), "{message}");
    }
}
