//! The tombs that come with the site. Their files are fetched when they are shown.

/// A tomb in `static/tombs`.
#[derive(Debug, PartialEq, Eq)]
pub struct Shipped {
    /// Its file's name without `.csv`, and the end of its address.
    pub name: &'static str,
    /// What it is called.
    pub title: &'static str,
    /// What it shows.
    pub blurb: &'static str,
}

impl Shipped {
    /// The one after this in the list.
    pub fn following(&self) -> Option<&'static Self> {
        TOMBS.iter().skip_while(|&tomb| tomb != self).nth(1)
    }
}

/// Each shows something different. The first is the default.
pub static TOMBS: [Shipped; 6] = [
    Shipped { name: "environment", title: "The first chase", blurb: "Lunch first, then the zombie." },
    Shipped { name: "ambush", title: "The ambush", blurb: "A zombie stands between her and her lunch." },
    Shipped { name: "one-shot", title: "One good shot", blurb: "With a treasure to win, she fires." },
    Shipped { name: "empty-lunchbox", title: "The empty lunchbox", blurb: "Too many zombies, too little to eat." },
    Shipped { name: "back-and-forth", title: "Back and forth", blurb: "The pantry is a long way from the fight." },
    Shipped { name: "spiral", title: "The great spiral", blurb: "Always the nearest, round and round." },
];

/// The path of a shipped tomb or challenge, from the site's root.
pub fn path(name: &str) -> String {
    format!("static/tombs/{name}.csv")
}
