//! `hoa-hari publish`: writes a built site's own pages again, from the XML in it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use base::text::Problems;
use base::time::Instant;
use publishing::{Build, Sources, is_inside_site};
use restaurant::{MENU_FILE, RESTAURANT_FILE};

use super::{Failure, read, read_venue, unwritable};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of a built site, which holds index.html and xml/
    #[arg(value_name = "SITE_DIR")]
    site: PathBuf,
    /// The site's public address, without which there is no sitemap, and a shared link shows no picture
    #[arg(long, env = "SITE_URL")]
    url: Option<String>,
}

/// Nothing is written unless everything could be made.
pub(super) fn run(Arguments { site, url }: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let venue = read_venue(&site.join(RESTAURANT_FILE), &site.join(MENU_FILE))?;
    let build = read(&site.join("index.html"), |bytes| {
        let cause = "it has no places marked for the restaurant's words: use the page of a later build";
        str::from_utf8(bytes).ok().and_then(Build::read).ok_or_else(|| Problems::whole_file(cause))
    })?;
    let styles = fs::read(site.join(build.styles_path())).unwrap_or_default();
    let build = build.with_styles(&styles);
    let logo = venue.restaurant.look.theme.logo.as_deref().filter(|logo| is_inside_site(logo));
    let logo = logo.and_then(|logo| fs::read(site.join(logo)).ok());
    let sources = Sources {
        is_served: false,
        venue: &venue,
        build: &build,
        now: Instant(jiff::Timestamp::now().as_second()),
        logo: logo.as_deref(),
        address: url.as_deref(),
        catalogues: catalogues::find,
    };
    let files = sources.make_all().map_err(|cause| Failure::Explained(vec![cause]))?;
    for (name, bytes) in &files {
        let path = site.join(name);
        // The site may be live, so no visitor must meet half a page.
        let partial = path.with_added_extension("part");
        fs::write(&partial, bytes)
            .and_then(|()| fs::rename(&partial, &path))
            .map_err(|error| unwritable(&path, &error))?;
        writeln!(out, "{}", path.display())?;
    }
    for gone in build.pages.iter().filter(|earlier| files.iter().all(|(name, _)| name != *earlier)) {
        if fs::remove_file(site.join(gone)).is_ok() {
            writeln!(out, "{} is removed, since the XML no longer has it", site.join(gone).display())?;
        }
    }
    Ok(())
}
