//! Paints a game, from the back of the scene to the front. It keeps nothing between frames.

mod effects;
mod enemies;
mod painter;
mod scenery;
mod ship;

pub use painter::Painter;

impl Painter<'_> {
    pub fn paint(&self) {
        scenery::behind(self);
        ship::searchlights(self);
        enemies::paint(self);
        ship::shots(self);
        ship::body(self);
        scenery::branches(self);
        effects::paint(self);
    }
}
