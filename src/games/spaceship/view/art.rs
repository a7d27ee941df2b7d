//! The game's pictures: those painted on the canvas, and those shown in the page.

use std::ops::Index;

use futures_util::future::join_all;
use kit::platform::canvas::{Painting, Picture};
use yew::prelude::*;

use crate::rules::Enemy;

/// A young enemy's picture changes this often: by a fifth of a pixel of radius, or a shade of blue.
const STEPS_A_LOOK: u32 = 3;

/// A picture for the canvas.
#[derive(Clone, Copy)]
pub enum Sprite {
    Sky,
    Cloud,
    Hills,
    Boat,
    Dolphin,
    FarWaves,
    NearWaves,
    Branches,
    Ship,
    DizzyShip,
    Tail,
    Asleep,
    Awake,
    Cheeky,
    Star,
    Crash,
    PlusOne,
    MinusOne,
}

/// The file of each [`Sprite`], in the same order.
const FILES: [&str; Sprite::MinusOne as usize + 1] = [
    "sky",
    "cloud",
    "hills",
    "boat",
    "dolphin",
    "far-waves",
    "near-waves",
    "branches",
    "ship",
    "dizzy-ship",
    "tail",
    "asleep",
    "awake",
    "cheeky",
    "star",
    "crash",
    "plus-one",
    "minus-one",
];

/// Every sprite, ready to draw.
pub struct Art {
    sprites: Vec<Picture>,
    /// An enemy at each of its looks, painted when it is first seen.
    looks: Vec<Painting>,
    /// The dots that show where an enemy will fly.
    pub dots: [Painting; 3],
}

impl Art {
    /// `None` if any picture does not arrive.
    pub async fn load() -> Option<Self> {
        let pictures = join_all(FILES.map(|name| async move { Picture::load(&address(name)).await })).await;
        let looks = (0..=Enemy::RIPE / STEPS_A_LOOK).map(|_| Painting::default()).collect();
        Some(Self { sprites: pictures.into_iter().collect::<Option<_>>()?, looks, dots: Default::default() })
    }

    /// The age whose look an enemy wears, and the painting of it.
    pub fn look(&self, enemy: &Enemy) -> (u32, &Painting) {
        let look = enemy.age.min(Enemy::RIPE) / STEPS_A_LOOK;
        (look * STEPS_A_LOOK, &self.looks[look as usize])
    }
}

impl Index<Sprite> for Art {
    type Output = Picture;

    fn index(&self, sprite: Sprite) -> &Picture {
        &self.sprites[sprite as usize]
    }
}

/// A picture in the page, which goes with words that say the same.
pub fn picture(name: &str) -> Html {
    html! { <img src={address(name)} alt="" /> }
}

fn address(name: &str) -> String {
    format!("static/images/spaceship/{name}.svg")
}
