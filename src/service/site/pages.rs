//! The pages, the manifest and the icons, made from the edition in use.

use publishing::{OwnFile, Sources, has_places, is_inside_site};

use crate::Service;

/// `None` if the site's own file is to be served: it is of the first release, or the owner has no theme.
pub async fn make(service: &Service, file: OwnFile) -> Option<Vec<u8>> {
    let edition = service.files.edition();
    let front = service.site.as_ref()?.bytes("index.html").await.ok()?;
    let front = String::from_utf8(front).ok().filter(|front| has_places(front))?;
    let sources = Sources {
        venue: &edition.venue,
        is_served: true,
        front: &front,
        logo: None,
        address: service.settings.site_url(),
        catalogues: catalogues::find,
    };
    let made = |sources: Sources<'_>| {
        sources.make(file).inspect_err(|error| tracing::error!(error, "a page cannot be made")).ok()?
    };
    let OwnFile::Icon(side) = file else { return made(sources) };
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
