//! Plain breadth-first search of a Q-Puzzle level: what the solver is tested and timed against.
//!
//! It shares no code with the solver. It does treat boxes of one colour as alike.

use std::collections::HashSet;

use kit::geometry::Direction;
use puzzle::rules::{Cell, Colour, Level, Place};

type Boxes = Vec<(Place, Colour)>;

/// The search met more positions than it was allowed.
#[derive(Debug, PartialEq)]
pub struct GaveUp;

/// The fewest moves that win, if any do.
pub fn fewest_moves(level: &Level, most_positions: usize) -> Result<Option<usize>, GaveUp> {
    let mut layer: Vec<Boxes> = vec![level.boxes().collect()];
    if layer[0].is_empty() {
        return Ok(Some(0));
    }
    let (mut seen, mut moves) = (HashSet::from([layer[0].clone()]), 0);
    while !layer.is_empty() {
        moves += 1;
        for boxes in std::mem::take(&mut layer) {
            let choices = (0..boxes.len()).flat_map(|index| Direction::ALL.map(|direction| (index, direction)));
            for after in choices.filter_map(|(index, direction)| slide(level, &boxes, index, direction)) {
                if after.is_empty() {
                    return Ok(Some(moves));
                }
                if !seen.contains(&after) {
                    seen.insert(after.clone());
                    layer.push(after);
                }
            }
            if seen.len() > most_positions {
                return Err(GaveUp);
            }
        }
    }
    Ok(None)
}

fn slide(level: &Level, boxes: &Boxes, index: usize, direction: Direction) -> Option<Boxes> {
    let (mut at, colour) = boxes[index];
    while let Some(next) = level.beside(at, direction) {
        match level[next] {
            Cell::Door(door) if door == colour => return Some([&boxes[..index], &boxes[index + 1..]].concat()),
            Cell::Empty | Cell::Box(_) if boxes.iter().all(|&(other, _)| other != next) => at = next,
            _ => break,
        }
    }
    (at != boxes[index].0).then(|| {
        let mut after = boxes.clone();
        after[index].0 = at;
        after.sort_unstable();
        after
    })
}
