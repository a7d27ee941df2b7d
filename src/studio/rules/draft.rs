//! The owner's unpublished work, and how it meets a site that has changed meanwhile.

use base::time::ZoneRules;
use base::versioned::Versioned;
use restaurant::document::{Document, Files};
use serde::{Deserialize, Serialize};

/// All that survives a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// What is being edited.
    pub work: Work,
    /// What it will replace.
    pub base: Base,
    /// Where a downloaded site will be, if the owner has said.
    pub address: String,
}

impl Versioned for Draft {
    const VERSION: u32 = 1;
}

/// A document, and the text that it came from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// As edited.
    pub document: Document,
    /// As opened, with its comments and layout.
    pub opened: Files,
}

/// The live site's files at some moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Base {
    /// Their text.
    pub files: Files,
    /// The shared book's name for that moment. A static site has none.
    pub revision: String,
}

impl Work {
    /// Opens files, or says why no form could show them.
    pub fn open(opened: Files, zones: ZoneRules) -> Result<Self, Vec<String>> {
        Ok(Self { document: Document::open(&opened, zones)?, opened })
    }

    /// The work with one of its files taken from elsewhere. The other keeps its edits, and the text that it came from.
    pub fn with_file(&self, bytes: &[u8], is_menu: bool, zones: ZoneRules) -> Result<Self, Vec<String>> {
        let Files { restaurant, menu } = self.files(zones);
        let files =
            if is_menu { Files::decode(restaurant.as_bytes(), bytes) } else { Files::decode(bytes, menu.as_bytes()) };
        let mut work = Self::open(files?, zones)?;
        match is_menu {
            _ if self.opened == Files::default() => {}
            true => work.opened.restaurant.clone_from(&self.opened.restaurant),
            false => work.opened.menu.clone_from(&self.opened.menu),
        }
        Ok(work)
    }

    /// The files to publish. One that was not edited keeps its own text, unless that would now read differently.
    pub fn files(&self, zones: ZoneRules) -> Files {
        let written = self.document.write();
        let Ok(before) = Document::open(&self.opened, zones).map(|document| document.write()) else { return written };
        let keep = |file: fn(&Files) -> &String| {
            file(if file(&before) == file(&written) { &self.opened } else { &written }).clone()
        };
        let kept = Files { restaurant: keep(|files| &files.restaurant), menu: keep(|files| &files.menu) };
        if kept.read(zones).ok() == written.read(zones).ok() { kept } else { written }
    }

    /// The names of the files whose comments publishing would drop.
    pub fn losing_comments(&self, zones: ZoneRules) -> Vec<&'static str> {
        let files = self.files(zones);
        let pairs = self.opened.named().into_iter().zip(files.named());
        pairs
            .filter(|((_, before), (_, after))| before != after && before.contains("<!--"))
            .map(|((name, _), _)| name)
            .collect()
    }
}

impl Draft {
    /// Whether publishing would change the site.
    pub fn has_changes(&self, zones: ZoneRules) -> bool {
        self.work.document != Document::default() && self.work.files(zones) != self.base.files
    }

    /// The work with what others have done to the site since. `None` if they have changed the same things.
    pub fn merged_with(&self, site: &Files, zones: ZoneRules) -> Option<Work> {
        if self.base.files == *site {
            return Some(self.work.clone());
        }
        let theirs = Work::open(site.clone(), zones).ok()?;
        if !self.has_changes(zones) || self.work.files(zones) == *site {
            return Some(theirs);
        }
        let base = Document::open(&self.base.files, zones).ok()?;
        Some(Work { document: Document::merged(&base, &self.work.document, &theirs.document)?, ..theirs })
    }
}
