//! Gathers the files of a static site with the draft in it.

use std::collections::BTreeMap;

use futures_util::stream::{self, StreamExt, TryStreamExt};

use crate::platform::clock::browser_zones;
use crate::platform::http::site_file;
use crate::publishing::archive::FILE_LIST;
use crate::publishing::{Sources, is_inside_site};
use crate::studio::view::editor::Editor;

const FETCHES_AT_ONCE: usize = 6;

pub struct Package {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The pictures that the XML names, and that are neither on this site nor in this browser.
    pub missing: Vec<String>,
}

/// What is made from the draft and, if `is_whole`, every other file of this site too.
pub async fn gather(editor: &Editor, is_whole: bool) -> Result<Package, String> {
    let xml = editor.draft.work.files(browser_zones);
    let venue = xml.read(browser_zones).map_err(|report| report.join(" "))?;
    let mut files = BTreeMap::new();
    let mut missing = Vec::new();
    for address in editor.document().pictures().into_iter().filter(|address| is_inside_site(address)) {
        match editor.pictures.bytes(&address) {
            Some(bytes) => drop(files.insert(address, bytes.to_vec())),
            None => match site_file(&address).await {
                Ok(bytes) => drop(files.insert(address, bytes)),
                Err(_) => missing.push(address),
            },
        }
    }
    let front = fetch_text("index.html").await?;
    let logo = venue.restaurant.look.theme.logo.as_ref().and_then(|logo| files.get(logo)).cloned();
    let address = Some(&editor.draft.address).filter(|given| !given.trim().is_empty()).map(|given| super::home(given));
    let sources = Sources { venue: &venue, front: &front, logo: logo.as_deref(), address: address.as_deref() };
    files.extend(sources.make_all()?.into_iter().map(|(name, bytes)| (name.into(), bytes)));
    files.extend(xml.named().map(|(name, text)| (format!("xml/{name}"), text.into())));

    let listed = fetch_text(FILE_LIST).await?;
    let others: Vec<_> = listed.lines().filter(|name| is_inside_site(name) && !files.contains_key(*name)).collect();
    let list = files
        .keys()
        .map(String::as_str)
        .chain(others.iter().copied())
        .flat_map(|name| [name, "\n"])
        .collect::<String>();
    if is_whole {
        let fetches = stream::iter(others).map(async |name| Ok::<_, String>((name.to_owned(), fetch(name).await?)));
        files.extend(fetches.buffer_unordered(FETCHES_AT_ONCE).try_collect::<Vec<_>>().await?);
    }
    files.insert(FILE_LIST.into(), list.into());
    Ok(Package { files, missing })
}

async fn fetch(name: &str) -> Result<Vec<u8>, String> {
    site_file(name).await.map_err(|problems| problems.messages(name).join(" "))
}

async fn fetch_text(name: &str) -> Result<String, String> {
    String::from_utf8(fetch(name).await?).map_err(|error| format!("{name}: {error}"))
}
