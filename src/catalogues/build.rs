//! Turns each file in `po/` into sorted rows, so that no program has to parse one.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use polib::message::MessageView;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=po");
    let mut languages = Vec::new();
    for entry in fs::read_dir("po")? {
        let path = entry?.path();
        let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".po")) else { continue };
        let catalogue = polib::po_file::parse(&path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        let mut rows: Vec<_> = catalogue.messages().filter_map(row).collect();
        rows.sort();
        let rows: String = rows.iter().map(|row| format!("&{row:?},\n")).collect();
        languages.push(format!("({code:?}, &[{rows}])"));
    }
    languages.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("all.rs"), format!("&[{}]", languages.join(",")))?)
}

/// A message that is not yet translated, or not yet checked, stays English.
fn row(message: &dyn MessageView) -> Option<Vec<String>> {
    let key = message.msgctxt().into_iter().chain([message.msgid()]).collect::<Vec<_>>().join("\u{4}");
    let forms =
        message.msgstr().map(|only| vec![only.to_owned()]).or_else(|_| message.msgstr_plural().cloned()).ok()?;
    (message.is_translated() && !message.is_fuzzy()).then(|| [vec![key], forms].concat())
}
