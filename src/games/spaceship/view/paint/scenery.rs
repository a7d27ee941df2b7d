//! The bay at sunset: sky, clouds, hills, sea and the pōhutukawa's branches.
//!
//! Every layer is as wide as the wide field, and stands on the bottom edge or hangs from the top. The tall field shows
//! the middle of the same pictures, with more sky.

use std::f64::consts::PI;

use kit::geometry::Point;

use super::Painter;
use crate::rules::Field;
use crate::rules::animation::sway;
use crate::view::art::Sprite;

const WIDTH: f64 = Field::WIDE.width;
/// Each cloud's width, its height as a share of the field's, its pixels a second, and its head start. Largest first.
const CLOUDS: [[f64; 4]; 4] =
    [[190.0, 0.27, 11.0, 620.0], [140.0, 0.42, 7.0, 230.0], [100.0, 0.22, 5.0, 350.0], [80.0, 0.52, 3.0, 700.0]];
/// The pictures of waves repeat after this many pixels, and are that much wider than the scene.
const WAVELENGTH: f64 = 100.0;
/// The dolphin leaps once in the first of these, and is in the air for the second.
const LEAP_SECONDS: (f64, f64) = (13.0, 1.8);

pub fn behind(painter: &Painter) {
    let Field { width, height } = painter.game.setup.field;
    let seconds = if painter.is_calm { 0.0 } else { painter.seconds };
    let drift = |size: f64, speed: f64, start: f64| (start + speed * seconds).rem_euclid(width + size) - size / 2.0;

    layer(painter, Sprite::Sky, height - Field::TALL.height, Field::TALL.height);
    for [size, level, speed, start] in CLOUDS {
        painter.sprite(Sprite::Cloud, Point::new(drift(size, speed, start), height * level), size, size * 0.35);
    }
    layer(painter, Sprite::Hills, height - 220.0, 130.0);
    painter.placed(Point::new(drift(40.0, 6.0, 150.0), height - 92.0), 0.06 * sway(seconds, 3.0), || {
        painter.sprite(Sprite::Boat, Point::default(), 40.0, 40.0);
    });
    waves(painter, Sprite::FarWaves, height - 76.0, seconds * 9.0);
    dolphin(painter, seconds);
    waves(painter, Sprite::NearWaves, height - 44.0, seconds * -16.0);
}

pub fn branches(painter: &Painter) {
    layer(painter, Sprite::Branches, 0.0, Field::BRANCHES + 4.0);
}

fn layer(painter: &Painter, sprite: Sprite, top: f64, height: f64) {
    let left = (painter.game.setup.field.width - WIDTH) / 2.0;
    painter.canvas.stamp(&painter.art[sprite], left, top, WIDTH, height);
}

fn waves(painter: &Painter, sprite: Sprite, top: f64, travelled: f64) {
    painter.canvas.stamp(
        &painter.art[sprite],
        travelled.rem_euclid(WAVELENGTH) - WAVELENGTH,
        top,
        WIDTH + WAVELENGTH,
        46.0,
    );
}

fn dolphin(painter: &Painter, seconds: f64) {
    let Field { width, height } = painter.game.setup.field;
    let leap = (seconds / LEAP_SECONDS.0).floor();
    let into_it = seconds % LEAP_SECONDS.0 / LEAP_SECONDS.1;
    if leap > 0.0 && into_it < 1.0 {
        // The golden ratio spreads the leaps evenly along the bay.
        let from = width * (0.3 + 0.6 * (leap * 0.618).fract());
        let at = Point::new(from - 110.0 * into_it, height - 10.0 - 62.0 * (into_it * PI).sin());
        painter.placed(at, 0.7 - 2.0 * into_it, || painter.sprite(Sprite::Dolphin, Point::default(), 44.0, 44.0));
    }
}
