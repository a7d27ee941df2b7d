//! Paints one moment of a run.

use kit::geometry::Point;
use web::platform::page;

use crate::rules::{Deed, FIRING_RANGE, Kind, Playback, Recording, Tick};
use crate::view::kit::Art;
use crate::view::painter::{Painter, SPRITE};

const SHOT_SIDE: f64 = 48.0;
/// How many ticks a puff of smoke or a change of energy stays in sight.
const AFTERGLOW_TICKS: usize = 4;
const CHANGE_FONT: &str = "600 44px 'Source Sans 3', sans-serif";

/// Between two ticks, she and her shot glide towards where the next will put them.
pub fn paint(painter: &Painter, recording: &Recording, playback: Playback) {
    let phase = if page::prefers_reduced_motion() { 0.0 } else { playback.phase() };
    let moment = playback.moment();
    let (past, future) = recording.ticks().split_at(moment);
    let latest = past.last();
    let next = future.first();
    let stood = recording.player(moment);
    let player = next.map_or(stood, |next| stood.part_way(next.to, phase));
    painter.faded(0.75, || painter.trail(past));
    if recording.tomb().treasure.is_some() && recording.remaining(moment).any(|(piece, _)| piece.kind == Kind::Zombie) {
        painter.faded(0.16, || painter.ring(player, FIRING_RANGE));
    }
    if let Some((_, target)) = next.and(latest).and_then(|tick| tick.step).filter(|_| is_still_wanted(latest, next)) {
        painter.faded(0.5, || painter.ring(target, SPRITE * 0.55));
    }
    recording.remaining(moment).for_each(|(piece, at)| painter.sprite(Art::of(piece.kind), at, SPRITE));
    let last_step = next.into_iter().chain(past.iter().rev()).find(|tick| tick.step.is_some());
    painter.player(player, last_step.is_some_and(|tick| tick.to.x < tick.from.x));
    if let Some(at) = shot(latest, next, phase) {
        painter.sprite(Art::Shot, at, SHOT_SIDE);
    }
    for (age, tick) in past.iter().rev().take(AFTERGLOW_TICKS).enumerate() {
        afterglow(painter, recording, tick, (age as f64 + phase) / AFTERGLOW_TICKS as f64);
    }
    painter.energy(recording.energy(moment));
}

/// Whether her next step has the same target as her last, which has then not just vanished.
fn is_still_wanted(latest: Option<&Tick>, next: Option<&Tick>) -> bool {
    latest.map(|tick| tick.step) == next.map(|tick| tick.step)
}

/// Where the shot is drawn: in flight, or leaving her hand for the tick that fires it.
fn shot(latest: Option<&Tick>, next: Option<&Tick>, phase: f64) -> Option<Point> {
    let next = next?;
    let flying = latest.and_then(|tick| tick.shot).filter(|shot| shot.hit.is_none()).map(|shot| shot.at);
    let from = flying.or((phase > 0.0).then_some(next.from))?;
    Some(from.part_way(next.shot?.at, phase))
}

/// What a recent tick leaves in the air. `age` goes from 0 to 1.
fn afterglow(painter: &Painter, recording: &Recording, tick: &Tick, age: f64) {
    painter.faded(1.0 - age * age, || {
        let vanished = tick.removed().filter(|piece| piece.kind == Kind::Zombie);
        for at in vanished.filter_map(|piece| recording.tomb().place(piece)) {
            painter.sprite(Art::Puff, at, SPRITE * (1.0 + 0.3 * age));
        }
        let above = Point::new(tick.from.x - 24.0, tick.from.y - SPRITE * (0.55 + 0.3 * age));
        match tick.deed {
            Some(Deed::Ate(_)) => painter.label("+5", CHANGE_FONT, "#1f6b3a", above),
            Some(Deed::Fired) => painter.label("−3", CHANGE_FONT, "#a8392c", above),
            None => {}
        }
    });
}
