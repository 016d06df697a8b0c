use std::hash::{BuildHasher, Hash};

use hashbrown::hash_table::{Entry, HashTable};
use rustc_hash::FxBuildHasher;
use smallvec::{Array, SmallVec};

use super::{Meter, Reason};
use crate::grid::Move;

/// A state as a search stores it.
pub(crate) trait State: Eq + Hash {
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl State for u64 {}

impl<A: Array<Item: Eq + Hash>> State for SmallVec<A> {
    fn heap_bytes(&self) -> usize {
        const ALLOCATOR_OVERHEAD: usize = 16;
        if self.spilled() { self.capacity() * size_of::<A::Item>() + ALLOCATOR_OVERHEAD } else { 0 }
    }
}

struct Node<S> {
    state: S,
    parent: u32,
    step: Move,
}

/// The distinct states reached, numbered in order from the root's 0, each with the move that led to it.
pub(crate) struct Tree<S> {
    nodes: Vec<Node<S>>,
    numbers: HashTable<u32>,
}

impl<S: State> Tree<S> {
    pub(crate) fn new(root: S, meter: &mut Meter) -> Result<Self, Reason> {
        let mut tree = Self { nodes: Vec::new(), numbers: HashTable::new() };
        tree.add(root, 0, Move::Turn, meter)?;
        Ok(tree)
    }

    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn state(&self, number: usize) -> &S {
        &self.nodes[number].state
    }

    /// The state before this one and the move between them, except for the root.
    pub(crate) fn arrival(&self, number: usize) -> Option<(&S, Move)> {
        let node = &self.nodes[number];
        (number > 0).then(|| (self.state(node.parent as usize), node.step))
    }

    /// Adds `state` unless it is known, and tells which.
    #[inline(always)]
    pub(crate) fn add(
        &mut self,
        state: S,
        parent: usize,
        step: Move,
        meter: &mut Meter,
    ) -> Result<bool, Reason> {
        if self.len() == self.numbers.capacity() {
            self.grow_table(meter)?;
        }
        let is_same = |&number: &u32| self.nodes[number as usize].state == state;
        let Entry::Vacant(place) =
            self.numbers.entry(FxBuildHasher.hash_one(&state), is_same, never_rehashed)
        else {
            return Ok(false);
        };
        meter.reserve(&mut self.nodes, 1)?;
        meter.claim(state.heap_bytes())?;
        place.insert(self.nodes.len() as u32);
        self.nodes.push(Node { state, parent: parent as u32, step });
        Ok(true)
    }

    /// Rebuilds the table from the nodes, which reads them in order and never holds two tables at once.
    #[cold]
    fn grow_table(&mut self, meter: &mut Meter) -> Result<(), Reason> {
        let growth = if self.len() < 1 << 20 { 4 } else { 2 };
        let capacity = (self.len() * growth).max(112);
        u32::try_from(capacity).map_err(|_| Reason::Memory)?;
        let table_bytes = |capacity: usize| capacity / 7 * 8 * (size_of::<u32>() + 1);
        meter.release(table_bytes(self.len()));
        meter.claim(table_bytes(capacity))?;
        self.numbers = HashTable::new();
        self.numbers.try_reserve(capacity, never_rehashed).map_err(|_| Reason::Memory)?;
        for (node, number) in self.nodes.iter().zip(0..) {
            meter.spend(1)?;
            self.numbers.insert_unique(FxBuildHasher.hash_one(&node.state), number, never_rehashed);
        }
        Ok(())
    }

    /// The moves from the root to state `number`, and then `last`.
    pub(crate) fn path(&self, mut number: usize, last: Move) -> Vec<Move> {
        let mut moves = vec![last];
        while number > 0 {
            moves.push(self.nodes[number].step);
            number = self.nodes[number].parent as usize;
        }
        moves.reverse();
        moves
    }
}

fn never_rehashed(_: &u32) -> u64 {
    unreachable!("the table is rebuilt before it is full")
}
