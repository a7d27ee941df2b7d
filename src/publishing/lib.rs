//! The files that are made from the owner's XML: every page in every offered language, the sitemap, the manifest and
//! the icons. The build, `hoa-hari publish`, the studio and the service all make them here.

pub mod archive;
mod build_shell;
mod document;
mod icon;
mod own_file;
mod pages;
mod sources;
mod structured_data;
pub mod warnings;

pub use archive::{FILE_LIST, zip};
pub use build_shell::Build;
pub use document::Document;
pub use own_file::OwnFile;
pub use sources::Sources;

/// Where the studio's pictures lie in a site.
pub const OWN_PICTURES: &str = "static/images/own/";

/// Whether an address from the XML names a file under the site's own folder.
pub fn is_inside_site(path: &str) -> bool {
    !path.contains([':', '\\']) && path.split('/').all(|piece| !["", ".."].contains(&piece))
}

/// The address of an uploaded picture, which follows from its contents. `None` unless it is a PNG or a JPEG: an SVG
/// could carry script.
pub fn picture_address(bytes: &[u8]) -> Option<String> {
    let ending = match bytes {
        [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => "png",
        [0xff, 0xd8, 0xff, ..] => "jpg",
        _ => return None,
    };
    Some(format!("{OWN_PICTURES}{:08x}{:x}.{ending}", crc32fast::hash(bytes), bytes.len()))
}
