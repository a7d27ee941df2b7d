//! Gives each bundle the messages that it uses, so that a guest downloads none of the desk's.

use std::fs;
use std::path::Path;

use memchr::memmem;

use super::Outcome;

/// The bundles that are translated, each with the files in which its English stands.
const BUNDLES: [(&str, &[&str]); 3] =
    [("site", &["site_bg.wasm", "site_later.wasm"]), ("host", &["host_bg.wasm"]), ("owner", &["owner_bg.wasm"])];

/// Writes `BUNDLE.CODE.json` for each language, and prints the languages' codes as JSON.
pub fn write_beside_bundles(folder: &Path) -> Outcome {
    for (bundle, files) in BUNDLES {
        // A build for editing may lack a bundle, and is not cut in two.
        let code: Vec<u8> = files.iter().flat_map(|file| fs::read(folder.join(file)).unwrap_or_default()).collect();
        let mut is_used = std::collections::HashMap::new();
        for (language, rows) in catalogues::ALL {
            let uses = |row: &&&[&'static str]| {
                *is_used.entry(row[0]).or_insert_with(|| memmem::find(&code, row[0].as_bytes()).is_some())
            };
            let used: Vec<_> = rows.iter().filter(uses).collect();
            fs::write(folder.join(format!("{bundle}.{language}.json")), serde_json::to_string(&used)?)?;
        }
    }
    println!("{}", serde_json::to_string(&catalogues::ALL.iter().map(|(code, _)| code).collect::<Vec<_>>())?);
    Ok(())
}
