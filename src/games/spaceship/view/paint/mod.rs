//! Paints a game, from the back of the scene to the front. It keeps nothing between frames.

mod effects;
mod enemies;
mod scenery;
mod ship;

use std::f64::consts::TAU;

use web_sys::CanvasRenderingContext2d;

use super::art::{Art, Sprite};
use crate::games::shared::geometry::Point;
use crate::games::shared::platform::canvas::{Canvas, Painting};
use crate::games::shared::steps::STEPS_PER_SECOND;
use crate::games::spaceship::rules::Game;

pub struct Painter<'a> {
    canvas: &'a Canvas,
    pen: &'a CanvasRenderingContext2d,
    art: &'a Art,
    game: &'a Game,
    /// How far through the latest step's moves to draw, which keeps a fast screen smooth.
    blend: f64,
    seconds: f64,
    /// Whether the visitor has asked for less motion.
    is_calm: bool,
}

impl<'a> Painter<'a> {
    pub fn begin(canvas: &'a Canvas, art: &'a Art, game: &'a Game, blend: f64, is_calm: bool) -> Self {
        let seconds = (f64::from(game.steps()) + blend) / f64::from(STEPS_PER_SECOND);
        Self { canvas, pen: canvas.begin(), art, game, blend, seconds, is_calm }
    }

    pub fn paint(&self) {
        scenery::behind(self);
        ship::searchlights(self);
        enemies::paint(self);
        ship::shots(self);
        ship::body(self);
        scenery::branches(self);
        effects::paint(self);
    }

    /// Draws a sprite by its centre.
    fn sprite(&self, sprite: Sprite, centre: Point, width: f64, height: f64) {
        self.canvas.draw(&self.art[sprite], centre.x - width / 2.0, centre.y - height / 2.0, width, height);
    }

    /// Draws a square sprite at a share of its full size. Its pixels are made once, however it grows.
    fn shrunk(&self, sprite: Sprite, centre: Point, size: f64, share: f64) {
        self.placed(centre, 0.0, || {
            let _ = self.pen.scale(share, share);
            self.sprite(sprite, Point::default(), size, size);
        });
    }

    /// Stamps a square painting by its centre. If it must be made, `paint` does that around the origin.
    fn stamp(&self, painting: &Painting, centre: Point, size: f64, paint: impl FnOnce(&Painter)) {
        let half = size / 2.0;
        self.canvas.stamp_painting(painting, [centre.x - half, centre.y - half, size, size], |canvas| {
            let blank = Painter { canvas, pen: canvas.pen(), ..*self };
            blank.placed(Point::new(half, half), 0.0, || paint(&blank));
        });
    }

    /// Paints with the origin moved, then turned clockwise, and puts the pen back as it was.
    fn placed(&self, origin: Point, angle: f64, paint: impl FnOnce()) {
        self.pen.save();
        let (sin, cos) = angle.sin_cos();
        let _ = self.pen.transform(cos, sin, -sin, cos, origin.x, origin.y);
        paint();
        self.pen.restore();
    }

    /// Fills a circle with the pen's colour.
    fn disc(&self, centre: Point, radius: f64) {
        self.pen.begin_path();
        let _ = self.pen.arc(centre.x, centre.y, radius, 0.0, TAU);
        self.pen.fill();
    }
}
