//! What one frame is painted from, and the strokes that its layers share.

use std::f64::consts::TAU;

use kit::geometry::Point;
use kit::platform::canvas::{Canvas, Painting};
use kit::steps::STEPS_PER_SECOND;
use web_sys::CanvasRenderingContext2d;

use crate::rules::Game;
use crate::view::art::{Art, Sprite};

pub struct Painter<'a> {
    pub(super) canvas: &'a Canvas,
    pub(super) pen: &'a CanvasRenderingContext2d,
    pub(super) art: &'a Art,
    pub(super) game: &'a Game,
    /// How far through the latest step's moves to draw, which keeps a fast screen smooth.
    pub(super) blend: f64,
    pub(super) seconds: f64,
    /// Whether the visitor has asked for less motion.
    pub(super) is_calm: bool,
}

impl<'a> Painter<'a> {
    pub fn begin(canvas: &'a Canvas, art: &'a Art, game: &'a Game, blend: f64, is_calm: bool) -> Self {
        let seconds = (f64::from(game.steps()) + blend) / f64::from(STEPS_PER_SECOND);
        Self { canvas, pen: canvas.begin(), art, game, blend, seconds, is_calm }
    }

    /// Draws a sprite by its centre.
    pub(super) fn sprite(&self, sprite: Sprite, centre: Point, width: f64, height: f64) {
        self.canvas.draw(&self.art[sprite], centre.x - width / 2.0, centre.y - height / 2.0, width, height);
    }

    /// Draws a square sprite at a share of its full size. Its pixels are made once, however it grows.
    pub(super) fn shrunk(&self, sprite: Sprite, centre: Point, size: f64, share: f64) {
        self.placed(centre, 0.0, || {
            let _ = self.pen.scale(share, share);
            self.sprite(sprite, Point::default(), size, size);
        });
    }

    /// Stamps a square painting by its centre. If it must be made, `paint` does that around the origin.
    pub(super) fn stamp(&self, painting: &Painting, centre: Point, size: f64, paint: impl FnOnce(&Painter)) {
        let half = size / 2.0;
        self.canvas.stamp_painting(painting, [centre.x - half, centre.y - half, size, size], |canvas| {
            let blank = Painter { canvas, pen: canvas.pen(), ..*self };
            blank.placed(Point::new(half, half), 0.0, || paint(&blank));
        });
    }

    /// Paints with the origin moved, then turned clockwise, and puts the pen back as it was.
    pub(super) fn placed(&self, origin: Point, angle: f64, paint: impl FnOnce()) {
        self.pen.save();
        let (sin, cos) = angle.sin_cos();
        let _ = self.pen.transform(cos, sin, -sin, cos, origin.x, origin.y);
        paint();
        self.pen.restore();
    }

    /// Fills a circle with the pen's colour.
    pub(super) fn disc(&self, centre: Point, radius: f64) {
        self.pen.begin_path();
        let _ = self.pen.arc(centre.x, centre.y, radius, 0.0, TAU);
        self.pen.fill();
    }
}
