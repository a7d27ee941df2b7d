//! The children's games. Each is a bundle of its own, and is in English.

/// A game's entry on the games page.
#[derive(PartialEq)]
pub(crate) struct Listing {
    /// The name of its folder and its bundle. It owns every address under `#/name`.
    pub name: &'static str,
    /// What its card and the browser's tab call it.
    pub title: &'static str,
    /// Where its card leads.
    pub href: &'static str,
    /// One line for its card.
    pub blurb: &'static str,
}

/// Every game, in the order of the games page.
pub(crate) const GAMES: &[Listing] = &[
    Listing {
        name: "spaceship",
        title: "Spaceship",
        href: "#/spaceship",
        blurb: "Fly over the bay and pop the bubbles.",
    },
    Listing {
        name: "treasure",
        title: "Shadow Treasure",
        href: "#/treasure",
        blurb: "Feed an explorer past the zombies to the treasure.",
    },
    Listing {
        name: "puzzle",
        title: "Q-Puzzle",
        href: "#/puzzle",
        blurb: "Slide each box out through its door, or design a level.",
    },
    Listing {
        name: "swingy",
        title: "Swingy",
        href: "#/swingy/gui",
        blurb: "Make a hero, outwit the villains and reach the beach.",
    },
    Listing { name: "trade", title: "Trading Post", href: "#/trade", blurb: "Explore, collect and swap with friends." },
];
