//! The pictures, the font and the speaker, which every screen shares.

use futures_util::future::{join, join_all};
use gloo::utils::document;
use kit::platform::audio::Speaker;
use kit::platform::canvas::Picture;
use wasm_bindgen_futures::JsFuture;
use web::ui::Shared;

use crate::rules::Kind;

/// What `energy: N` is written in.
pub const ENERGY_FONT: &str = "bold 20px 'DejaVu Sans', sans-serif";

/// One of the game's pictures.
#[derive(Clone, Copy, PartialEq)]
pub enum Art {
    Tomb,
    Player,
    Zombie,
    Sandwich,
    Treasure,
    Shot,
    Puff,
    Energy,
    Broom,
}

impl Art {
    /// Those that the canvas draws.
    const DRAWN: [Self; 7] =
        [Self::Tomb, Self::Player, Self::Zombie, Self::Sandwich, Self::Treasure, Self::Shot, Self::Puff];

    pub const fn path(self) -> &'static str {
        match self {
            Self::Tomb => "static/images/treasure/tomb.svg",
            Self::Player => "static/images/treasure/player.svg",
            Self::Zombie => "static/images/treasure/zombie.svg",
            Self::Sandwich => "static/images/treasure/sandwich.svg",
            Self::Treasure => "static/images/treasure/treasure.svg",
            Self::Shot => "static/images/treasure/shot.svg",
            Self::Puff => "static/images/treasure/puff.svg",
            Self::Energy => "static/images/treasure/energy.svg",
            Self::Broom => "static/images/treasure/broom.svg",
        }
    }

    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Player => Self::Player,
            Kind::Zombie => Self::Zombie,
            Kind::Sandwich => Self::Sandwich,
            Kind::Treasure => Self::Treasure,
        }
    }

    /// As decoration beside words.
    pub fn view(self) -> yew::Html {
        yew::html! { <img class="art" src={self.path()} alt="" /> }
    }
}

/// What the screens draw and sound with.
pub struct Kit {
    pictures: Vec<(Art, Picture)>,
    pub speaker: Shared<Speaker>,
}

impl Kit {
    /// `None` if a picture does not arrive. A missing font only changes the lettering.
    pub async fn load() -> Option<Self> {
        let pictures = join_all(Art::DRAWN.map(|art| async move { Some((art, Picture::load(art.path()).await?)) }));
        let (pictures, _) = join(pictures, JsFuture::from(document().fonts().load(ENERGY_FONT))).await;
        Some(Self { pictures: pictures.into_iter().collect::<Option<_>>()?, speaker: Shared::new(Speaker::default()) })
    }

    pub fn picture(&self, art: Art) -> Option<&Picture> {
        self.pictures.iter().find(|(loaded, _)| *loaded == art).map(|(_, picture)| picture)
    }
}
