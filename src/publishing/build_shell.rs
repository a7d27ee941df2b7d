//! A built site's `index.html`, whose marked places are filled in to make each page.

/// A place runs from `<!--own:NAME-->` to the next of these.
const END: &str = "<!--/own-->";
const PLACES: [&str; 3] = ["root", "head", "body"];

/// What a built site lends to its pages.
pub struct Build {
    /// What stands before, between and after the places.
    around: Vec<String>,
    /// The folder of code. It is empty where there is no site.
    pub(super) folder: String,
    /// The site's style sheet, fit to stand in a page. It is empty if the build has none.
    pub(super) styles: String,
    /// Whether that is only what the plain booking form needs.
    pub(super) is_for_form: bool,
    /// The names of the pages that were made along with this `index.html`.
    pub pages: Vec<String>,
}

impl Build {
    /// Reads `index.html`, whoever's words are in it. `None` if it is of a release whose page has other places.
    pub fn read(front: &str) -> Option<Self> {
        let mut around = Vec::new();
        let mut rest = front;
        for place in PLACES {
            let mark = format!("<!--own:{place}-->");
            let (before, inside) = rest.split_at(rest.find(&mark)? + mark.len());
            around.push(before.to_owned());
            rest = &inside[inside.find(END)?..];
        }
        around.push(rest.to_owned());
        let folder = front.split_once("/boot.js\"")?.0.rsplit('"').next()?.to_owned();
        let listed = |name: &str| {
            let list = front.split_once(&format!(" data-{name}=\"")).and_then(|(_, rest)| rest.split('"').next());
            list.unwrap_or_default().split_ascii_whitespace()
        };
        let langs = || listed("languages").map(Some).chain([None]);
        let stems = listed("pages").chain(["index", "menu"]);
        let pages = stems.flat_map(|stem| langs().map(move |lang| guest::pages::Addresses::file_name(stem, lang)));
        let pages = pages.filter(|name| super::is_inside_site(name)).collect();
        Some(Self { around, folder, styles: String::new(), is_for_form: false, pages })
    }

    /// For a page that is served where no site is. It has no styles and no scripts.
    pub fn bare() -> Self {
        let head =
            r#"<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">"#;
        let around = ["<!doctype html>", head, "</head><body>", "</body></html>"].map(String::from).into();
        Self { around, folder: String::new(), styles: String::new(), is_for_form: false, pages: Vec::new() }
    }

    /// For a page that is the booking form alone. Nothing shares the line with that: it carries fewer styles,
    /// and `boot.js` fetches the others, the fonts and the wasm.
    pub fn for_form(self) -> Self {
        Self { is_for_form: true, ..self }
    }

    /// Where the site has its style sheet.
    pub fn styles_path(&self) -> String {
        format!("{}/{}.css", self.folder, if self.is_for_form { "form" } else { "site" })
    }

    /// With that sheet, which each page then carries so that it paints with no second request.
    pub fn with_styles(self, sheet: &[u8]) -> Self {
        Self { styles: String::from_utf8_lossy(sheet).replace("../static/", "static/"), ..self }
    }

    /// The page with these in its places, in order.
    pub(super) fn filled(&self, places: [&str; 3]) -> String {
        self.around.iter().zip(places.into_iter().chain([""])).flat_map(|(before, place)| [before, place]).collect()
    }
}
