use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use smallvec::{Array, SmallVec};

use super::{Meter, Reason};
use crate::grid::Move;

/// A state as a search stores it.
pub(crate) trait Key: Eq + Hash {
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl Key for u64 {}

impl<A: Array<Item: Eq + Hash>> Key for SmallVec<A> {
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
    /// An open-addressed index of `nodes`, at most half full. A slot's low bits hold a node's number plus
    /// one, and the bits that this leaves free hold part of its hash. A general hash table would cost a
    /// second cache miss for each lookup, and cannot be [`warm`](Self::warm)ed.
    slots: Vec<u32>,
}

#[inline(always)]
fn hash(state: &impl Key) -> u64 {
    FxBuildHasher.hash_one(state)
}

impl<S: Key> Tree<S> {
    pub(crate) fn new(root: S, meter: &mut Meter) -> Result<Self, Reason> {
        let mut tree = Self { nodes: Vec::new(), slots: Vec::new() };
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
        if 2 * self.len() == self.slots.len() {
            self.grow_index(meter)?;
        }
        let Some((place, tag)) = self.vacancy(hash(&state), |number| self.nodes[number].state == state)
        else {
            return Ok(false);
        };
        meter.claim(size_of::<Node<S>>() + state.heap_bytes())?;
        self.nodes.push(Node { state, parent: parent as u32, step });
        self.slots[place] = tag | self.nodes.len() as u32;
        Ok(true)
    }

    /// Brings the slots for `states` into the cache, all at once, before they are added one by one.
    #[inline(always)]
    pub(crate) fn warm<'a>(&self, states: impl Iterator<Item = &'a S>)
    where
        S: 'a,
    {
        let mask = self.slots.len() - 1;
        std::hint::black_box(states.fold(0, |all, state| all | self.slots[hash(state) as usize & mask]));
    }

    /// The free slot for `hash` and the tag to put there, unless `is_same` accepts a node on the way.
    #[inline(always)]
    fn vacancy(&self, hash: u64, is_same: impl Fn(usize) -> bool) -> Option<(usize, u32)> {
        let mask = self.slots.len() - 1;
        let (mut place, tag) = (hash as usize & mask, (hash >> 32) as u32 & !(mask as u32));
        while self.slots[place] != 0 {
            let number = (self.slots[place] ^ tag) as usize;
            if number <= mask && is_same(number - 1) {
                return None;
            }
            place = (place + 1) & mask;
        }
        Some((place, tag))
    }

    /// Rebuilds the index from the nodes, which reads them in order and never holds two indexes at once.
    #[cold]
    fn grow_index(&mut self, meter: &mut Meter) -> Result<(), Reason> {
        let growth = if self.slots.len() < 1 << 20 { 4 } else { 2 };
        let count = (self.slots.len() * growth).max(1024);
        u32::try_from(count).map_err(|_| Reason::Memory)?;
        meter.claim((count - self.slots.len()) * size_of::<u32>())?;
        self.slots = Vec::new();
        self.slots.try_reserve_exact(count).map_err(|_| Reason::Memory)?;
        self.slots.resize(count, 0);
        // Room that is not yet written to takes no memory, so nodes are claimed one by one as they come.
        self.nodes.try_reserve_exact(count / 2 - self.len()).map_err(|_| Reason::Memory)?;
        for number in 0..self.len() {
            meter.spend(1)?;
            if let Some((place, tag)) = self.vacancy(hash(self.state(number)), |_| false) {
                self.slots[place] = tag | (number as u32 + 1);
            }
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
