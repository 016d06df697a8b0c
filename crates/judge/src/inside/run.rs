//! A program's search on one board, held to the rules.

use trundle_core::mistakes::Topic;
use trundle_core::rules::{Action, Instance, State};
use trundle_core::search::Options;

use super::queue::Entry;
use super::replay::{Standing, position};
use super::{Insight, Watched};
use crate::finding::{Statement, WrongStep};

pub(super) struct Run<'w, 'a> {
    pub watched: &'w Watched<'a>,
    pub case: &'w Instance,
    pub entries: Vec<Entry<'a>>,
    pub standings: Vec<Standing>,
}

impl<'a> Run<'_, 'a> {
    pub(super) fn is_wrong(&self, number: usize) -> bool {
        matches!(self.standings[number], Standing::Forbidden { .. } | Standing::Unreachable)
    }

    /// The last test before entry `number` was queued, and the line that queues it.
    pub(super) fn last_tests(&self, number: usize) -> Option<Insight> {
        let (entry, trace) = (&self.entries[number], &self.watched.trace);
        let mut before = (self.entries[entry.parent?].work.as_ref()?.start..entry.queued_at).rev();
        // What that test reads has no bearing on a move that it lets through.
        let guard = before.find_map(|place| trace.test_at(place, Statement::LastTest));
        let guard = guard.map(|mut guard| Insight::new(guard.statements.swap_remove(0), [guard.lines[0]]));
        Some(
            guard
                .unwrap_or_default()
                .and(Some(Insight::new(Statement::QueuedOn(entry.call.line()), [entry.call.line()]))),
        )
    }

    pub(super) fn state_before(&self, number: usize) -> Option<&State> {
        if let Standing::Legal { state, .. } = &self.standings[self.entries[number].parent?] {
            Some(state)
        } else {
            None
        }
    }

    pub(super) fn legal(&self) -> impl Iterator<Item = (usize, &State, usize)> {
        self.standings.iter().enumerate().filter_map(|(number, standing)| match standing {
            Standing::Legal { state, cost, .. } => Some((number, state, *cost)),
            _ => None,
        })
    }

    pub(super) fn step(
        &self,
        before: &State,
        action: &'static Action,
        after: Option<State>,
        statement: Statement,
    ) -> WrongStep {
        let events = self.case.rules().step(before, action).events;
        let topics = events
            .first()
            .map(|event| Topic::of(event.topic))
            .into_iter()
            .chain([Topic::Rule(action.symbol())]);
        WrongStep {
            statement,
            topics: topics.collect(),
            case: self.case.clone(),
            before: before.clone(),
            action,
            after,
        }
    }

    /// The entry that is nearest to the win among those on a shortest solution, and that solution's next move.
    pub(super) fn farthest_on_a_shortest_solution(&self) -> Option<(usize, Option<&'static Action>)> {
        let optimum = self.case.optimum()?;
        let rest = self.legal().filter_map(|(number, state, cost)| {
            let options = Options::new().max_moves(optimum.checked_sub(cost)?);
            let solution = self.case.solve_plainly(state, &options).solved()?;
            Some((
                (solution.cost, solution.len(), self.entries[number].work.is_none()),
                number,
                solution.first().copied(),
            ))
        });
        rest.min_by_key(|&(rank, ..)| rank).map(|(_, number, action)| (number, action))
    }

    /// If the position of `state` was queued before `place`, the line that did so, and whether that was in another state.
    pub(super) fn earlier_visit(&self, state: &State, place: usize) -> Option<(usize, bool)> {
        let mut earlier = self.legal().filter(|&(number, ..)| self.entries[number].queued_at < place);
        earlier
            .find(|(_, other, _)| position(other) == position(state))
            .map(|(number, other, _)| (self.entries[number].call.line(), other != state))
    }
}
