//! Gives each bundle the messages that it uses, so that a guest downloads none of the desk's.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use aho_corasick::AhoCorasick;

use super::Outcome;

/// The bundles that are translated, each with the files in which its English stands.
const BUNDLES: [(&str, &[&str]); 3] =
    [("site", &["site_bg.wasm", "site_later.wasm"]), ("host", &["host_bg.wasm"]), ("owner", &["owner_bg.wasm"])];

/// Writes `BUNDLE.CODE.json` for each language, and prints the languages' codes as JSON.
pub fn write_beside_bundles(folder: &Path) -> Outcome {
    let english: BTreeSet<_> = catalogues::ALL.iter().flat_map(|(_, rows)| rows.iter().map(|row| row[0])).collect();
    let english = Vec::from_iter(english);
    let finder = AhoCorasick::new(&english)?;
    for (bundle, files) in BUNDLES {
        // A build for editing may lack a bundle, and is not cut in two.
        let code: Vec<u8> = files.iter().flat_map(|file| fs::read(folder.join(file)).unwrap_or_default()).collect();
        let mut is_found = vec![false; english.len()];
        finder.find_overlapping_iter(&code).for_each(|found| is_found[found.pattern()] = true);
        for (language, rows) in catalogues::ALL {
            let is_used = |row: &&&[&str]| english.binary_search(&row[0]).is_ok_and(|place| is_found[place]);
            let used: Vec<_> = rows.iter().filter(is_used).collect();
            fs::write(folder.join(format!("{bundle}.{language}.json")), serde_json::to_string(&used)?)?;
        }
    }
    println!("{}", serde_json::to_string(&catalogues::ALL.iter().map(|(code, _)| code).collect::<Vec<_>>())?);
    Ok(())
}
