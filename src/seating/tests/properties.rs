//! The engine against brute force, on small floors with joins, pins and mixed lengths.

use base::time::Span;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use seating::{NoRoom, Party, Place, fits, fits_at_a_glance, seat};

use super::{place, sitting};
use crate::harness::seeded;

const PLACES: usize = 7;

#[derive(Clone, Debug)]
struct Guest {
    span: Span,
    home: Option<usize>,
    choices: Vec<usize>,
}

/// Five tables, and two joins that may share a table.
fn floor() -> impl Strategy<Value = Vec<Place>> {
    (vec(2..6_u32, 5), vec(subsequence(vec![0, 1, 2, 3, 4], 2..=3), 2)).prop_map(|(seats, joins)| {
        let all = (0..5).map(|table| vec![table]).chain(joins);
        all.map(|tables| place(&tables, tables.iter().map(|&table| seats[table as usize]).sum())).collect()
    })
}

fn guest(home: impl Strategy<Value = Option<usize>>, pins: u32) -> impl Strategy<Value = Guest> {
    let choices = prop_oneof![pins => Just(Vec::new()), 6 => subsequence(Vec::from_iter(0..PLACES), 1..=5)];
    (0..8_i64, 2..6_i64, home, choices).prop_map(|(start, length, home, choices)| Guest {
        span: sitting(start * 30, length * 30),
        home,
        choices,
    })
}

/// Seated parties that do not clash, then the unseated.
fn evening() -> impl Strategy<Value = (Vec<Place>, Vec<Guest>)> {
    let seated = vec(guest((0..PLACES).prop_map(Some), 1), 6..16);
    (floor(), seated, vec(guest(Just(None), 0), 1..=3)).prop_map(|(places, seated, unseated)| {
        let mut guests = Vec::new();
        let mut layout = Vec::new();
        for guest in seated {
            if is_free(&places, &guests, &layout, guest.span, guest.home.unwrap()) {
                layout.extend(guest.home);
                guests.push(guest);
            }
        }
        (places, [guests, unseated].concat())
    })
}

fn is_free(places: &[Place], guests: &[Guest], layout: &[usize], span: Span, place: usize) -> bool {
    let shares = |other: usize| places[other].tables.iter().any(|table| places[place].tables.contains(table));
    !guests.iter().zip(layout).any(|(guest, &other)| guest.span.overlaps(span) && shares(other))
}

/// Every way to seat everyone.
fn layouts(places: &[Place], guests: &[Guest]) -> Vec<Vec<usize>> {
    guests.iter().fold(vec![Vec::new()], |layouts, guest| {
        let allowed = (0..PLACES).filter(|&place| guest.home == Some(place) || guest.choices.contains(&place));
        let longer = allowed.flat_map(|place| {
            let open = layouts.iter().filter(move |layout| is_free(places, guests, layout, guest.span, place));
            open.map(move |layout| [layout.as_slice(), &[place]].concat())
        });
        longer.collect()
    })
}

fn moves(guests: &[Guest], layout: &[usize]) -> usize {
    guests.iter().zip(layout).filter(|&(guest, &place)| guest.home.is_some_and(|home| home != place)).count()
}

fn party(places: &[Place], guest: &Guest) -> Party {
    match guest.home {
        Some(home) => Party::movable(guest.span, places[home].tables.clone(), guest.choices.clone()),
        None => Party::unseated(guest.span, Vec::new(), guest.choices.clone()),
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn the_plan_is_as_good_as_any_that_brute_force_finds((places, guests) in evening()) {
        let parties: Vec<_> = guests.iter().map(|guest| party(&places, guest)).collect();
        let layouts = layouts(&places, &guests);
        let answer = seat(&places, &parties);
        prop_assert_eq!(fits(&places, &parties), !layouts.is_empty());
        prop_assert_ne!(fits_at_a_glance(&places, &parties), Some(layouts.is_empty()));
        prop_assert_eq!(answer.as_ref().err(), layouts.is_empty().then_some(&NoRoom::Full));
        let Ok(plan) = answer else { return Ok(()) };

        let mut layout: Vec<_> = guests.iter().map(|guest| guest.home).collect();
        for change in plan.seated.iter().chain(&plan.moves) {
            layout[change.party] = Some(change.place);
        }
        let layout: Vec<_> = layout.into_iter().map(Option::unwrap).collect();
        prop_assert!(layouts.contains(&layout));
        prop_assert_eq!(Some(plan.moves.len()), layouts.iter().map(|other| moves(&guests, other)).min());

        if let [newcomer] = plan.seated[..] {
            let waste = |layout: &Vec<usize>| {
                let place = &places[layout[newcomer.party]];
                (moves(&guests, layout), place.seats, place.tables.len())
            };
            prop_assert_eq!(Some(waste(&layout)), layouts.iter().map(waste).min());
        }
    }
}
