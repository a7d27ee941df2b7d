//! What the service lets a device do and see.

use trade::link::wire::Farewell;
use trade::link::{Hosted, LEASE, MOST_FRIENDS, Visit};
use trade::pictures;
use trade::rules::*;

use super::table::small_atlas;

const ANA: Visit = visit(1, 1);
const BEN: Visit = visit(2, 1);

const fn visit(tab: u64, number: u64) -> Visit {
    Visit { tab: TabId(tab), number }
}

fn join(name: &str) -> Action {
    Action::Join { name: name.into(), image: pictures::address("Fox") }
}

fn line(name: &str, text: &str) -> Action {
    Action::Line { player: name.into(), text: text.into(), seen: u64::MAX }
}

/// Ana has offered Ben something, at time 0.
fn hosted() -> Hosted {
    let mut hosted = Hosted::new(World::new(small_atlas(""), Catalogue::built_in(), 0, 1));
    let item = hosted.world().floor(Atlas::START)[0].label();
    for (visit, name) in [(ANA, "Ana"), (BEN, "Ben")] {
        hosted.arrive(visit, 0).unwrap();
        hosted.act(visit, &join(name), 0).unwrap().unwrap();
    }
    for command in ["pickup", "offer Ben"] {
        hosted.act(ANA, &line("Ana", &format!("{command} {item}")), 0).unwrap().unwrap();
    }
    hosted
}

#[test]
fn a_device_cannot_act_for_another_or_for_the_house() {
    let mut hosted = hosted();
    let before = hosted.world().clone();
    for action in [
        line("Ana", "cancel"),
        join("ana"),
        Action::Disconnect(ANA.tab),
        Action::Resume(ANA.tab),
        Action::StartAgain,
        Action::Restock(Catalogue(Vec::new()), Source::Site),
        Action::Furnish(small_atlas(""), Catalogue(Vec::new())),
        Action::Join { name: "Cy".into(), image: "elsewhere.svg".into() },
    ] {
        assert!(hosted.act(BEN, &action, 0).unwrap().is_err(), "{action:?}");
        let mut after = hosted.world().clone();
        after.revision = before.revision;
        assert_eq!(after, before);
    }
}

#[test]
fn a_player_who_has_quit_or_dropped_is_still_their_own_devices() {
    let mut hosted = hosted();
    hosted.act(ANA, &line("Ana", "quit"), 0).unwrap().unwrap();
    assert_eq!(hosted.act(BEN, &join(" A\u{200b}NA"), 0), Ok(Err(Refusal::NameOwned("Ana".into()))));
    assert_eq!(hosted.act(ANA, &join("Ana"), 0), Ok(Ok(())));
    hosted.depart(ANA, 0);
    assert_eq!(hosted.act(BEN, &join("Ana"), 0), Ok(Err(Refusal::NameOwned("Ana".into()))));
}

#[test]
fn a_new_visit_ends_the_deal_and_the_old_one_can_do_no_more() {
    let mut hosted = hosted();
    hosted.arrive(visit(1, 2), 0).unwrap();
    assert_eq!(hosted.act(ANA, &line("Ana", "east"), 0), Err(Farewell::Replaced));
    hosted.depart(ANA, 0);
    let ana = &hosted.world().players[0];
    assert_eq!((ana.tab(), ana.bag.len(), hosted.world().offers.len()), (Some(ANA.tab), 1, 0));
}

#[test]
fn the_visit_of_a_copy_that_has_died_runs_out() {
    let mut hosted = hosted();
    assert!(!hosted.needs_upkeep(BEN, 1000) && hosted.needs_upkeep(BEN, LEASE / 2));
    hosted.keep_up(BEN, LEASE - 1).unwrap();
    assert_eq!(hosted.world().offers.len(), 1);
    assert!(hosted.needs_upkeep(BEN, LEASE));
    hosted.keep_up(BEN, LEASE).unwrap();
    assert_eq!((hosted.check(ANA), hosted.check(BEN)), (Err(Farewell::Interrupted), Ok(())));
    assert_eq!(hosted.world().players[0].bag.len(), 1);
}

#[test]
fn copies_whose_clocks_differ_do_not_hurry_an_offer() {
    let mut hosted = hosted();
    for _ in 0..100 {
        hosted.act(ANA, &line("Ana", "look"), 0).unwrap().unwrap();
        hosted.act(BEN, &line("Ben", "look"), 2000).unwrap().unwrap();
    }
    assert_eq!(hosted.world().offers.len(), 1);
}

#[test]
fn a_device_is_not_shown_what_was_said_in_another_room() {
    let mut hosted = hosted();
    for text in ["east", "say a secret"] {
        hosted.act(ANA, &line("Ana", text), 0).unwrap().unwrap();
    }
    let hears = |visit: Visit| base::json::write(&hosted.seen_from(visit.tab)).contains("a secret");
    assert_eq!([ANA, BEN].map(hears), [true, false]);
}

#[test]
fn a_full_world_takes_no_newcomer_and_still_takes_its_own_players_back() {
    let mut hosted = hosted();
    hosted.depart(ANA, 0);
    let joined = (0..20).filter(|number| hosted.act(BEN, &join(&format!("P{number}")), 0) == Ok(Ok(()))).count();
    let looking_on = (10..30).filter(|&tab| hosted.arrive(visit(tab, 1), 0).is_ok()).count();
    assert_eq!((joined + 2, looking_on), (MOST_FRIENDS, MOST_FRIENDS));
    assert_eq!(hosted.arrive(visit(1, 2), 0), Ok(()));
}
