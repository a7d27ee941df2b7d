//! The ship, with its lamps, tail and searchlights, and its shots.

use kit::geometry::Point;

use super::Painter;
use crate::rules::{Effect, Ending, Ship, Shot, animation};
use crate::view::art::Sprite;

/// Places on `ship.svg`, from its centre, when it faces right.
const TAIL_HINGE: Point = Point::new(-28.0, 6.0);
const SEARCHLIGHTS: [Point; 2] = [Point::new(14.0, 21.0), Point::new(-12.0, 21.0)];
const LAMPS: [(Point, &str); animation::LAMPS] = [
    (Point::new(-19.0, 11.0), "#fff04d"),
    (Point::new(-6.0, 13.0), "#6dffb0"),
    (Point::new(7.0, 13.0), "#ffffff"),
    (Point::new(20.0, 11.0), "#7df3ff"),
];
/// A beam's length, and half its width at the far end.
const BEAM: Point = Point::new(150.0, 30.0);
/// How far the nose dips in a dive at full speed, in radians.
const PITCH: f64 = 0.12;

pub fn searchlights(painter: &Painter) {
    let pen = painter.pen;
    let light = pen.create_linear_gradient(0.0, 0.0, BEAM.x, 0.0);
    let _ = light.add_color_stop(0.0, "#fffbd0b0").and(light.add_color_stop(1.0, "#fffbd000"));
    as_ship(painter, || {
        pen.set_fill_style_canvas_gradient(&light);
        for (lamp, angle) in SEARCHLIGHTS.into_iter().zip(animation::searchlights(painter.seconds)) {
            painter.placed(lamp, angle, || {
                pen.begin_path();
                pen.move_to(-8.0, 0.0);
                pen.line_to(BEAM.x, -BEAM.y);
                pen.line_to(BEAM.x, BEAM.y);
                pen.fill();
            });
        }
    });
}

pub fn body(painter: &Painter) {
    as_ship(painter, || {
        painter.placed(TAIL_HINGE, animation::tail(painter.seconds), || {
            painter.sprite(Sprite::Tail, Point::new(-9.0, 0.0), 26.0, 36.0);
        });
        let sprite = if latest_crash(painter).is_some() { Sprite::DizzyShip } else { Sprite::Ship };
        painter.sprite(sprite, Point::default(), 104.0, 58.0);
        for (number, (at, colour)) in LAMPS.into_iter().enumerate() {
            let brightness = animation::lamp(number, painter.seconds);
            painter.pen.set_fill_style_str(colour);
            for (radius, strength) in [(6.5, 0.35), (3.5, 1.0)] {
                painter.pen.set_global_alpha(brightness * strength);
                painter.disc(at, radius);
            }
        }
    });
}

pub fn shots(painter: &Painter) {
    let size = Shot::RADIUS * 3.0;
    painter.pen.set_fill_style_str("#fff3b0a0");
    for shot in &painter.game.shots {
        let at = shot.motion.at(painter.blend);
        for (behind, radius) in [(13.0, 4.0), (22.0, 2.8), (29.0, 1.8)] {
            painter.disc(at - Point::new(behind * shot.facing.sign(), 0.0), radius);
        }
        painter.placed(at, at.x / 60.0, || painter.sprite(Sprite::Star, Point::default(), size, size));
    }
}

/// Paints in the ship's own frame, in which it always faces right.
fn as_ship(painter: &Painter, paint: impl FnOnce()) {
    let ship = &painter.game.ship;
    let dive = (ship.motion.to.y - ship.motion.from.y) / Ship::SPEED * ship.turn;
    let wobble = latest_crash(painter).filter(|_| !painter.is_calm).map_or(0.0, |crash| {
        0.3 * (1.0 - f64::from(crash.age) / f64::from(Effect::LIFE)) * animation::sway(painter.seconds, 0.4)
    });
    painter.placed(ship.motion.at(painter.blend), dive * PITCH + wobble, || {
        let _ = painter.pen.scale(ship.turn, 1.0);
        paint();
    });
}

fn latest_crash<'a>(painter: &Painter<'a>) -> Option<&'a Effect> {
    painter.game.effects.iter().rfind(|effect| effect.ending == Ending::Crash)
}
