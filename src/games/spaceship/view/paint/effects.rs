//! Bursts and crashes. Each swells and fades once, so nothing flashes.

use std::f64::consts::TAU;

use kit::geometry::Point;

use super::Painter;
use crate::rules::{Effect, Ending};
use crate::view::art::Sprite;

const CONFETTI: [&str; 5] = ["#ffe14d", "#ffffff", "#ff7bac", "#7df3ff", "#8dffb0"];
/// How near a side a score may float and still be read.
const SCORE_MARGIN: f64 = 26.0;

pub fn paint(painter: &Painter) {
    for effect in &painter.game.effects {
        let through = (f64::from(effect.age) + painter.blend) / f64::from(Effect::LIFE);
        // Quick at first, and then slowing.
        let spread = if painter.is_calm { 0.7 } else { 1.0 - (1.0 - through).powi(4) };
        painter.pen.set_global_alpha((2.5 * (1.0 - through)).clamp(0.0, 1.0));
        match effect.ending {
            Ending::Burst => {
                confetti(painter, effect.at, spread, through);
                score(painter, Sprite::PlusOne, effect.at, spread);
            }
            Ending::Crash => {
                painter.shrunk(Sprite::Crash, effect.at, 92.0, 0.45 + 0.55 * spread);
                score(painter, Sprite::MinusOne, effect.at, spread);
            }
            Ending::TimeUp => confetti(painter, effect.at, spread, through),
        }
    }
    painter.pen.set_global_alpha(1.0);
}

/// Two rings of dots, the inner one turned by half a gap.
fn confetti(painter: &Painter, centre: Point, spread: f64, through: f64) {
    let fall = Point::new(0.0, if painter.is_calm { 0.0 } else { 26.0 * through * through });
    for (number, colour) in CONFETTI.into_iter().enumerate() {
        painter.pen.set_fill_style_str(colour);
        for (turn, reach, radius) in [(0.0, 62.0, 6.0), (0.5, 56.0, 5.0), (0.25, 34.0, 4.0)] {
            let (sin, cos) = ((number as f64 / CONFETTI.len() as f64 + turn) * TAU + centre.x).sin_cos();
            painter.disc(centre + Point::new(cos, sin) * (reach * spread) + fall, radius * (1.0 - through * 0.6));
        }
    }
}

fn score(painter: &Painter, sprite: Sprite, from: Point, spread: f64) {
    let x = from.x.clamp(SCORE_MARGIN, painter.game.setup.field.width - SCORE_MARGIN);
    let at = Point::new(x, from.y - 12.0 - 42.0 * spread);
    painter.sprite(sprite, at, 44.0, 32.0);
}
