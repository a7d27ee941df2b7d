//! Gathers the files of a static site with the draft in it.

use std::collections::BTreeMap;

use base::t;
use futures_util::stream::{self, StreamExt, TryStreamExt};
use publishing::{Build, FILE_LIST, Sources, is_inside_site};
use restaurant::document::Path;
use restaurant::document::schema::PRIVACY;
use web::platform::clock::{self, browser_zones};
use web::platform::http::Call;
use web::platform::language;

use crate::view::editor::Editor;
use crate::view::locale;

const FETCHES_AT_ONCE: usize = 6;
const TIMEOUT_SECONDS: u32 = 120;

pub struct Package {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The files that the XML names, and that are neither on this site nor in this browser.
    pub missing: Vec<String>,
}

/// What is made from the draft and, if `is_whole`, every other file of this site too.
pub async fn gather(editor: &Editor, is_whole: bool) -> Result<Package, String> {
    let xml = editor.draft.work.files(browser_zones);
    let venue = xml.read(browser_zones).map_err(|report| report.join(" "))?;
    let mut files = BTreeMap::new();
    let mut missing = Vec::new();
    let privacy = editor.get(&Path::restaurant().to(&PRIVACY), "href");
    for address in editor.document().pictures().into_iter().chain([privacy]).filter(|address| is_inside_site(address)) {
        let bytes = match editor.pictures.bytes(&address) {
            Some(bytes) => Some(bytes.to_vec()),
            None => fetch(&address).await?,
        };
        match bytes {
            Some(bytes) => drop(files.insert(address, bytes)),
            None => missing.push(address),
        }
    }
    let build = Build::read(&fetch_text("index.html").await?).ok_or_else(|| lacking("index.html"))?;
    let styles = fetch_text(&build.styles_path()).await?;
    let build = build.with_styles(styles.as_bytes());
    let logo = venue.restaurant.look.theme.logo.as_ref().and_then(|logo| files.get(logo)).cloned();
    let address = Some(&editor.draft.address).filter(|given| !given.trim().is_empty()).map(|given| super::home(given));
    for lang in venue.restaurant.languages.offered() {
        locale::fetch(&lang).await?;
    }
    let sources = Sources {
        is_served: false,
        venue: &venue,
        build: &build,
        now: clock::now(),
        logo: logo.as_deref(),
        address: address.as_deref(),
        catalogues: language::loaded,
    };
    files.extend(sources.make_all()?);
    files.extend(xml.named().map(|(name, text)| (format!("xml/{name}"), text.into())));

    let listed = fetch_text(FILE_LIST).await?;
    // A page that the draft no longer has, and a sitemap for another address, stay behind.
    let is_outdated = |name: &str| name == "sitemap.xml" || (name.ends_with(".html") && !name.contains('/'));
    let others: Vec<_> = listed
        .lines()
        .filter(|name| is_inside_site(name) && !files.contains_key(*name) && !is_outdated(name))
        .collect();
    let list = files
        .keys()
        .map(String::as_str)
        .chain(others.iter().copied())
        .flat_map(|name| [name, "\n"])
        .collect::<String>();
    if is_whole {
        let fetches = stream::iter(others).map(async |name| Ok::<_, String>((name, fetch(name).await?)));
        for (name, bytes) in fetches.buffer_unordered(FETCHES_AT_ONCE).try_collect::<Vec<_>>().await? {
            // An owner may have deleted the sample's pictures, but nothing works without the code.
            if bytes.is_none() && !name.starts_with("static/") {
                return Err(lacking(name));
            }
            files.extend(bytes.map(|bytes| (name.into(), bytes)));
        }
    }
    files.insert(FILE_LIST.into(), list.into());
    Ok(Package { files, missing })
}

/// `None` if the site has no such file.
async fn fetch(name: &str) -> Result<Option<Vec<u8>>, String> {
    match Call::get(name).fresh().send(TIMEOUT_SECONDS).await {
        Ok((200..=299, bytes)) => Ok(Some(bytes)),
        Ok((404, _)) => Ok(None),
        Ok((status, _)) => Err(t!("The host answered HTTP {status} in place of {file}.", status, file = name)),
        Err(_) => Err(t!("The site did not answer when asked for {file}.", file = name)),
    }
}

async fn fetch_text(name: &str) -> Result<String, String> {
    String::from_utf8(fetch(name).await?.ok_or_else(|| lacking(name))?)
        .map_err(|_| t!("{file} is not a text file.", file = name))
}

fn lacking(name: &str) -> String {
    t!("This site lacks {file}.", file = name)
}
