//! A world to play in, with a clock that the test moves.

use trade::rules::*;

pub const TAB: TabId = TabId(1);
const TWO_ROOMS: &str = r#"<world>
  <room id="hall" column="1" row="1"><name>Hall</name><exit direction="east" to="yard"/></room>
  <room id="yard" column="2" row="1"><name>Yard</name><exit direction="west" to="hall"/></room>
</world>"#;

pub fn shipped_atlas() -> Atlas {
    Atlas::read(include_bytes!("../../../../tests/fixtures/release-1/xml/world.xml")).unwrap()
}

pub fn shipped_catalogue() -> Catalogue {
    Catalogue::read(include_bytes!("../../../../static/trade/items.csv")).unwrap().0
}

pub fn small_atlas(traders: &str) -> Atlas {
    Atlas::read(TWO_ROOMS.replace("</world>", &format!("{traders}</world>")).as_bytes()).unwrap()
}

pub fn names(items: &[Item]) -> Vec<&str> {
    items.iter().map(|item| item.kind.name.as_str()).collect()
}

pub struct Table {
    pub world: World,
    pub now: Millis,
}

impl Table {
    /// Each player is at a tab of their own, numbered from 1.
    pub fn of(atlas: Atlas, catalogue: Catalogue, seed: u64, players: &[&str]) -> Self {
        let mut table = Self { world: World::new(atlas, catalogue, 0, seed), now: 0 };
        for (name, tab) in players.iter().zip(1..) {
            table.join(TabId(tab), name).unwrap();
        }
        table
    }

    /// Ana with a Kite and a Toy robot, Ben with a Drum, and Cy, in the first of two bare rooms.
    pub fn new() -> Self {
        let mut table = Self::of(small_atlas(""), Catalogue(Vec::new()), 1, &["Ana", "Ben", "Cy"]);
        table.give("Ana", &["Kite", "Toy robot"]);
        table.give("Ben", &["Drum"]);
        table
    }

    pub fn act(&mut self, tab: TabId, action: Action) -> Result<(), Refusal> {
        self.world.apply(&Request { tab, action }, self.now)
    }

    pub fn join(&mut self, tab: TabId, name: &str) -> Result<(), Refusal> {
        self.act(tab, Action::Join { name: name.into(), image: String::new() })
    }

    pub fn send(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        let action = Action::Line { player: name.into(), text: text.into(), seen: self.world.revision };
        self.act(self.player(name).tab().unwrap_or(TAB), action)
    }

    /// Runs lines such as `Ana: drop kite`, none of which may be refused.
    #[track_caller]
    pub fn play(&mut self, script: &[&str]) {
        for line in script {
            let (name, text) = line.split_once(": ").unwrap();
            assert_eq!(self.send(name, text), Ok(()), "{line}");
        }
    }

    /// Checks that a line is refused in these words, and that no item or deal moves.
    #[track_caller]
    pub fn refuses(&mut self, line: &str, words: &str) {
        let state = |world: &World| {
            let bags: Vec<_> = world.players.iter().map(|player| player.bag.clone()).collect();
            (bags, world.floors.clone(), world.offers.clone(), world.trades.clone())
        };
        let ((name, text), before) = (line.split_once(": ").unwrap(), state(&self.world));
        let refusal = self.send(name, text).unwrap_err().to_string();
        assert!(refusal.contains(words), "{line}: {refusal}");
        assert_eq!(self.last_told(name), refusal);
        assert_eq!(state(&self.world), before);
    }

    pub fn wait(&mut self, time: Millis) {
        self.now += time;
        self.act(TAB, Action::Tick).unwrap();
    }

    pub fn give_kind(&mut self, name: &str, kind: Kind) {
        let (id, item) = (self.id(name), self.world.make(kind));
        self.world[id].bag.push(item);
    }

    pub fn give(&mut self, name: &str, items: &[&str]) {
        for &item in items {
            self.give_kind(name, Kind { name: item.into(), weight: Amount(500), price: Amount(2000) });
        }
    }

    pub fn fill(&mut self, name: &str) {
        self.give(name, &vec!["Pebble"; BAG_LIMIT - self.world.slots_used(self.id(name))]);
    }

    pub fn id(&self, name: &str) -> PlayerId {
        self.world.named(name).unwrap()
    }

    pub fn player(&self, name: &str) -> &Player {
        &self.world[self.id(name)]
    }

    pub fn bag(&self, name: &str) -> Vec<&str> {
        names(&self.player(name).bag)
    }

    pub fn last_told(&self, name: &str) -> &str {
        &self.player(name).journal.back().unwrap().text
    }
}
