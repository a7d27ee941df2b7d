//! The enemies: a disc of the size and colours that the rules give, under a face.

use kit::geometry::Point;
use web_sys::CanvasRenderingContext2d;

use super::Painter;
use crate::rules::{Enemy, Shading, Stage};
use crate::view::art::Sprite;

/// The side of a face's picture, which includes the rim of a fully grown bubble.
const FACE: f64 = 54.0;
/// The distance and the radius of each dot that leads from a waiting enemy.
const DOTS: [(f64, f64); 3] = [(36.0, 4.0), (49.0, 3.0), (60.0, 2.0)];

pub fn paint(painter: &Painter) {
    let enemies = &painter.game.enemies;
    enemies.iter().filter(|enemy| enemy.stage() == Stage::Waiting).for_each(|enemy| heading(painter, enemy));
    for enemy in enemies {
        let (age, look) = painter.art.look(enemy);
        let centre = enemy.motion().at(painter.blend);
        painter.stamp(look, centre, FACE, |blank| bubble(blank, &Enemy { age, ..*enemy }));
    }
}

fn bubble(painter: &Painter, enemy: &Enemy) {
    take_colour(painter.pen, enemy.shading(), enemy.radius());
    painter.disc(Point::default(), enemy.radius());
    let face = match enemy.stage() {
        Stage::Growing => Sprite::Asleep,
        Stage::Turning => Sprite::Awake,
        Stage::Waiting | Stage::Crossing | Stage::Leaving => Sprite::Cheeky,
    };
    painter.shrunk(face, Point::default(), FACE, enemy.radius() / Enemy::FULL_RADIUS);
}

/// Rings that spread from the upper left of a disc at the origin to its lower right.
fn take_colour(pen: &CanvasRenderingContext2d, shading: Shading, radius: f64) {
    let from = -0.7 * radius;
    let to = -0.3 * radius;
    if let Ok(rings) = pen.create_radial_gradient(from, from, radius * 0.3, to, to, radius * 1.4) {
        let _ = rings.add_color_stop(0.0, &shading.upper_left.to_string());
        let _ = rings.add_color_stop(1.0, &shading.lower_right.to_string());
        pen.set_fill_style_canvas_gradient(&rings);
    }
}

/// Shows the way that it is about to fly.
fn heading(painter: &Painter, enemy: &Enemy) {
    let way = enemy.goal - enemy.centre();
    for ((distance, radius), dot) in DOTS.into_iter().zip(&painter.art.dots) {
        painter.stamp(dot, enemy.centre() + way * (distance / way.length()), 2.0 * radius + 1.0, |blank| {
            blank.pen.set_fill_style_str("#ffffffd0");
            blank.disc(Point::default(), radius);
        });
    }
}
