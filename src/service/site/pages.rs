//! The pages, the manifest and the icons, made from the edition in use.

use publishing::{Build, OwnFile, Sources, is_inside_site};
use restaurant::Venue;

use crate::Service;

/// What the served site lends to its pages. `None` if there is no site, or it is of a release with other pages.
pub async fn build(service: &Service) -> Option<Build> {
    build_as(service, |build| build).await
}

/// The same for `/book`.
pub async fn form_build(service: &Service) -> Option<Build> {
    build_as(service, Build::for_form).await
}

async fn build_as(service: &Service, fitted: fn(Build) -> Build) -> Option<Build> {
    let site = service.site.as_ref()?;
    let build = fitted(Build::read(str::from_utf8(&site.bytes("index.html").await.ok()?).ok()?)?);
    let styles = site.bytes(&build.styles_path()).await.unwrap_or_default();
    Some(build.with_styles(&styles))
}

pub fn sources<'a>(service: &'a Service, venue: &'a Venue, build: &'a Build) -> Sources<'a> {
    let address = service.settings.site_url();
    Sources { venue, is_served: true, build, logo: None, address, catalogues: catalogues::find, now: service.now() }
}

/// `None` if the site's own file is to be served, as the icons are when the owner has no theme.
pub async fn make(service: &Service, file: &OwnFile) -> Option<Vec<u8>> {
    let edition = service.files.edition();
    let build = build(service).await?;
    let sources = sources(service, &edition.venue, &build);
    let made = |sources: Sources<'_>| {
        sources.make(file).inspect_err(|error| tracing::error!(error, "a page cannot be made")).ok()?
    };
    let &OwnFile::Icon(side) = file else { return made(sources) };
    let draw = async || {
        let logo = match &edition.venue.restaurant.look.theme.logo {
            Some(address) => picture(service, address).await?,
            None => None,
        };
        Ok::<_, sqlx::Error>(made(Sources { logo: logo.as_deref(), ..sources }))
    };
    edition.icons[usize::from(side == 512)].get_or_try_init(draw).await.ok()?.clone()
}

/// A picture that was uploaded, or else one of the site's own.
pub async fn picture(service: &Service, address: &str) -> sqlx::Result<Option<Vec<u8>>> {
    Ok(match (service.store.picture(address).await?, &service.site) {
        (None, Some(site)) if is_inside_site(address) => site.bytes(address).await.ok(),
        (uploaded, _) => uploaded,
    })
}
