//! Every position found, packed tightly, and the queue of those still to be looked at.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::floor::Spot;

/// A stored position. They are numbered in the order found.
pub type Node = u32;

/// The parent of the first position, and the end of a queue's list.
const NONE: Node = Node::MAX;

/// Records are kept in pages, because one growing `Vec` would need its size twice over to move.
const PAGE_RECORDS: usize = 1024;

/// Where a record's two links are. The packed position follows them.
const PARENT: usize = 0;
const NEXT_IN_QUEUE: usize = 4;
const KEY: usize = 8;

/// A place in the queue: the shortest total first and, among equals, the position nearest to a win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    /// The length of solution that is being looked for.
    pub total: u32,
    /// The moves that led to the position.
    pub moves: Reverse<u32>,
}

struct Records {
    size: usize,
    pages: Vec<Vec<u8>>,
}

impl Records {
    #[inline]
    fn get(&self, node: Node) -> &[u8] {
        &self.pages[node as usize / PAGE_RECORDS][node as usize % PAGE_RECORDS * self.size..][..self.size]
    }

    fn get_mut(&mut self, node: Node) -> &mut [u8] {
        &mut self.pages[node as usize / PAGE_RECORDS][node as usize % PAGE_RECORDS * self.size..][..self.size]
    }

    fn link(&self, node: Node, field: usize) -> Option<Node> {
        self.get(node)[field..].first_chunk().map(|&bytes| Node::from_le_bytes(bytes)).filter(|&link| link != NONE)
    }

    fn set_link(&mut self, node: Node, field: usize, link: Option<Node>) {
        self.get_mut(node)[field..][..4].copy_from_slice(&link.unwrap_or(NONE).to_le_bytes());
    }
}

/// The positions of one search. Each takes its packed spots, 8 bytes of links and a slot in the index.
pub struct Store {
    bits: u32,
    key: Vec<u8>,
    records: Records,
    index: HashTable<Node>,
    /// The first node of each turn's list.
    queue: BTreeMap<Turn, Node>,
}

impl Store {
    pub fn new(boxes: usize, area: usize) -> Self {
        let bits = area.ilog2() + 1;
        let key = vec![0; (boxes * bits as usize).div_ceil(8)];
        let records = Records { size: KEY + key.len(), pages: Vec::new() };
        Self { bits, key, records, index: HashTable::new(), queue: BTreeMap::new() }
    }

    pub fn len(&self) -> usize {
        self.index.len()
    }

    /// The memory used once one more position is added. WebAssembly gives none back, so the
    /// outgrown indexes count too: together they are as large as the present one.
    pub fn bytes(&self) -> usize {
        let growth = if self.index.len() == self.index.capacity() { 2 } else { 1 };
        (self.records.pages.len() + 1) * PAGE_RECORDS * self.records.size + 2 * growth * self.index.allocation_size()
    }

    /// Stores a position, unless it is known already.
    pub fn add(&mut self, spots: &[Spot], parent: Option<Node>) -> Option<Node> {
        self.pack(spots);
        let Self { key, records, index, .. } = self;
        let hash = FxBuildHasher.hash_one(&key[..]);
        if index.find(hash, |&node| records.get(node)[KEY..] == key[..]).is_some() {
            return None;
        }
        let node = index.len() as Node;
        if index.len().is_multiple_of(PAGE_RECORDS) {
            records.pages.push(vec![0; PAGE_RECORDS * records.size]);
        }
        records.get_mut(node)[KEY..].copy_from_slice(key);
        records.set_link(node, PARENT, parent);
        index.insert_unique(hash, node, |&node| FxBuildHasher.hash_one(&records.get(node)[KEY..]));
        Some(node)
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        self.records.link(node, PARENT)
    }

    /// Queues a node that is not in the queue.
    pub fn schedule(&mut self, node: Node, turn: Turn) {
        let next = self.queue.insert(turn, node);
        self.records.set_link(node, NEXT_IN_QUEUE, next);
    }

    /// Takes the first node from the queue.
    pub fn next_due(&mut self) -> Option<(Node, Turn)> {
        let mut first = self.queue.first_entry()?;
        let turn = *first.key();
        let node = *first.get();
        match self.records.link(node, NEXT_IN_QUEUE) {
            Some(next) => first.insert(next),
            None => first.remove(),
        };
        Some((node, turn))
    }

    fn pack(&mut self, spots: &[Spot]) {
        let mut pending = 0_u32;
        let mut held = 0;
        let mut next = 0;
        for byte in &mut self.key {
            while held < 8 && next < spots.len() {
                pending |= u32::from(spots[next]) << held;
                (held, next) = (held + self.bits, next + 1);
            }
            (*byte, pending, held) = (pending as u8, pending >> 8, held.saturating_sub(8));
        }
    }

    /// Fills `spots` with a node's position.
    pub fn unpack(&self, node: Node, spots: &mut [Spot]) {
        let key = &self.records.get(node)[KEY..];
        let mut pending = 0_u32;
        let mut held = 0;
        let mut next = 0;
        for spot in spots {
            while held < self.bits {
                pending |= u32::from(key[next]) << held;
                (held, next) = (held + 8, next + 1);
            }
            (*spot, pending, held) =
                ((pending & ((1 << self.bits) - 1)) as Spot, pending >> self.bits, held - self.bits);
        }
    }
}
