//! Which picture stands for an item or a player.

use super::rules::fold;

/// The animals that a player can be. Each is also the name of a player who types none.
pub const ANIMALS: [&str; 8] = ["Fox", "Panda", "Frog", "Penguin", "Cat", "Rabbit", "Tiger", "Unicorn"];

/// The things that have a picture of their own.
pub const THINGS: &[&str] = &[
    "anchor",
    "apple",
    "backpack",
    "ball",
    "balloon",
    "banana",
    "bear",
    "bike",
    "book",
    "canoe",
    "cookie",
    "crayon",
    "crown",
    "cupcake",
    "dinosaur",
    "dog",
    "drum",
    "feather",
    "flower",
    "gem",
    "gold",
    "guitar",
    "ice-cream",
    "key",
    "kite",
    "kiwifruit",
    "laptop",
    "newspaper",
    "paint",
    "pencil",
    "phone",
    "piano",
    "pumpkin",
    "robot",
    "rocket",
    "scooter",
    "shell",
    "shoe",
    "skateboard",
    "socks",
    "telescope",
    "ticket",
    "tractor",
    "tv",
    "wand",
    "watch",
    "watermelon",
    "yo-yo",
];

/// The address of one of the game's pictures.
pub fn address(picture: &str) -> String {
    format!("static/images/trade/{}.svg", picture.to_lowercase())
}

/// The picture for an item of any list: the last thing that its name mentions, or else a parcel.
pub fn of_item(name: &str) -> &'static str {
    let name = format!("-{}-", fold(name).replace([' ', '_'], "-"));
    let place = |thing: &str| name.rfind(&format!("-{thing}-")).or_else(|| name.rfind(&format!("-{thing}s-")));
    THINGS.iter().filter_map(|&thing| Some((place(thing)?, thing))).max().map_or("parcel", |(_, thing)| thing)
}
