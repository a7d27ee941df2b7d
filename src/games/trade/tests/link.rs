//! Several screens on one world, over the in-memory link.

use std::cell::RefCell;
use std::rc::Rc;

use base::versioned::{self, Unreadable};
use pollster::block_on;
use trade::link::{CALLS_MISSED, Client, Link, LinkError, Memory, Reply, Signal};
use trade::rules::*;

use super::table::Table;

type Screen = Client<Shared>;

/// One of three screens' links to a world. What the others say waits in its inbox.
#[derive(Clone)]
struct Shared {
    world: Memory,
    inboxes: Rc<[RefCell<Vec<Signal>>; 3]>,
    place: usize,
}

impl Shared {
    fn take_signals(&self) -> Vec<Signal> {
        self.inboxes[self.place].take()
    }
}

impl Link for Shared {
    async fn submit(&self, request: &Request) -> Result<Reply, LinkError> {
        self.world.submit(request).await
    }

    fn broadcast(&self, signal: &Signal) {
        for (_, inbox) in self.inboxes.iter().enumerate().filter(|&(place, _)| place != self.place) {
            inbox.borrow_mut().push(signal.clone());
        }
    }
}

/// The screens of Ana, Ben and Cy.
fn screens() -> [Screen; 3] {
    let first = Shared { world: Memory::new(Table::new().world, || 0), inboxes: Rc::default(), place: 0 };
    let link = |tab| Shared { place: tab as usize - 1, ..first.clone() };
    let screens = [1, 2, 3].map(|tab| block_on(Client::connect(link(tab), TabId(tab), Action::Tick)).unwrap());
    screens.iter().for_each(listen);
    screens
}

fn send(screen: &Screen, name: &str, text: &str) -> Result<(), Refusal> {
    let action = Action::Line { player: name.into(), text: text.into(), seen: screen.world().revision };
    block_on(screen.send(action)).unwrap()
}

fn carry_out(screen: &Screen, actions: impl IntoIterator<Item = Action>) {
    actions.into_iter().for_each(|action| block_on(screen.send(action)).unwrap().unwrap());
}

fn listen(screen: &Screen) {
    screen.link().take_signals().into_iter().for_each(|signal| carry_out(screen, screen.hear(signal)));
}

fn online(screen: &Screen) -> Vec<String> {
    screen.world().present().map(|(_, player)| player.name.clone()).collect()
}

/// One call of the roll, which only `awake` hear.
fn call_roll(caller: &Screen, awake: &[&Screen]) {
    carry_out(caller, caller.beat(0));
    awake.iter().copied().chain([caller]).for_each(listen);
}

#[test]
fn two_players_grabbing_one_item_gives_one_winner() {
    let [ana, ben, cy] = screens();
    send(&ana, "Ana", "drop kite").unwrap();
    [&ben, &cy].into_iter().for_each(listen);
    assert_eq!(send(&ben, "Ben", "pickup kite"), Ok(()));
    assert_eq!(cy.world().floor(Atlas::START).len(), 1, "Cy still sees the kite");
    assert!(matches!(send(&cy, "Cy", "pickup kite"), Err(Refusal::NotOnFloor(_))));
    assert_eq!(cy.world().players.iter().map(|player| player.holds("Kite")).collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn news_that_arrives_out_of_order_does_not_turn_the_world_back() {
    let [ana, ben, _] = screens();
    ["drop kite", "pickup kite"].into_iter().for_each(|line| send(&ana, "Ana", line).unwrap());
    ben.link().take_signals().into_iter().rev().for_each(|signal| carry_out(&ben, ben.hear(signal)));
    assert_eq!(ben.world(), ana.world());
}

#[test]
fn a_closing_tab_frees_its_partner_and_does_not_come_back() {
    let [ana, ben, cy] = screens();
    send(&ana, "Ana", "r_trade Ben").unwrap();
    ana.close();
    [&ben, &ana, &cy].into_iter().for_each(listen);
    carry_out(&ana, ana.beat(0));
    assert_eq!(send(&cy, "Cy", "r_trade Ben"), Ok(()));
    assert_eq!(online(&cy), ["Ben", "Cy"]);
}

#[test]
fn a_silent_tab_is_dropped_and_a_hidden_one_whose_timers_never_run_is_not() {
    let [caller, hidden, _crashed] = screens();
    (0..CALLS_MISSED).for_each(|_| call_roll(&caller, &[&hidden]));
    assert_eq!(online(&caller), ["Ana", "Ben", "Cy"]);
    (0..100).for_each(|_| call_roll(&caller, &[&hidden]));
    assert_eq!(online(&caller), ["Ana", "Ben"]);
}

#[test]
fn a_caller_that_has_slept_for_an_hour_accuses_nobody() {
    assert!(!screens()[0].beat(3_600_000).iter().any(|action| matches!(action, Action::Disconnect(_))));
}

#[test]
fn a_frozen_tab_brings_its_player_back_when_it_wakes() {
    let [ana, ben, cy] = screens();
    (0..=CALLS_MISSED).for_each(|_| call_roll(&ana, &[&cy]));
    assert_eq!(online(&ana), ["Ana", "Cy"]);
    listen(&ben);
    assert_eq!(online(&ben), ["Ana", "Ben", "Cy"]);
    assert_eq!(send(&ben, "Ben", "drop drum"), Ok(()));
}

#[test]
fn a_reload_takes_up_its_players_and_a_duplicated_tab_does_not() {
    let mut table = Table::new();
    table.act(TabId(8), Action::Resume(TabId(1))).unwrap();
    assert_eq!(table.player("Ana").tab(), Some(TabId(1)));
    for action in [Action::Disconnect(TabId(1)), Action::Resume(TabId(1)), Action::Disconnect(TabId(1))] {
        table.act(TabId(9), action).unwrap();
    }
    assert_eq!(table.player("Ana").tab(), Some(TabId(9)));
}

#[test]
fn a_damaged_or_newer_world_is_not_taken_up() {
    let [screen, ..] = screens();
    let stored = versioned::encode(&*screen.world()).replacen("\"revision\":", "\"revision\":9", 1);
    for (from, to, why) in [
        ("\"version\":1", "\"version\":2", Unreadable::Newer),
        ("\"room\":0", "\"room\":7", Unreadable::Damaged),
        ("\"floors\":[[],", "\"floors\":[", Unreadable::Damaged),
    ] {
        let (edited, before) = (stored.replace(from, to), screen.world());
        assert_eq!(World::decode(&edited), Err(why));
        screen.hear(Signal::Changed(edited));
        assert_eq!(screen.world(), before);
    }
}
