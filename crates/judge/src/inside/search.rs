//! What the runs of a program show of its search: its queue, its moves and its habits.

use std::collections::{BTreeMap, BTreeSet};

use trundle_core::draw::{self, Visit};
use trundle_core::problem::{Cells, Problem};
use trundle_core::rules::{Action, Instance, State, Status};

use super::Watched;
use super::guards::Guards;
use super::queue::{self, Entry, Origin};
use super::replay::{Mapping, Standing, position};
use super::run::Run;
use crate::explain::is_small;
use crate::finding::Place;

/// The runs on which the ways of reading an entry are compared.
const LEARNT_FROM: usize = 24;
/// A reading is believed if it finds so many legal moves for each that is no move at all.
const LEGAL_FOR_EACH_OTHER: usize = 3;
const LEAST_ENTRIES: usize = 3;
const LEAST_LEGAL: usize = 8;
const ENTRIES_FOR_EACH_DROPPED: usize = 8;
const MOST_TOKENS: usize = 2;

/// A program's search, as far as it can be followed.
pub(crate) struct Search<'a> {
    queue: Option<&'a str>,
    pub(super) mapping: Mapping,
    pub(super) guards: Guards,
    /// How often each place in the program made each move.
    pub(super) moves: BTreeMap<(Origin, Move), usize>,
    /// Where a position is one number, no search needs a greater one.
    pub(super) farthest: i64,
    /// The line of a loop that tries moves.
    pub(super) moves_line: Option<usize>,
    pub(super) queues_wins: bool,
    /// Whether it queues what the rules forbid even on the boards that it passes, and drops that on removal.
    pub(super) drops_on_removal: bool,
}

/// A move's symbol, and its kind: whether it changes more than the position, and the rule that it is first about.
pub(super) type Move = (&'static str, (bool, &'static str));

pub(super) fn kind_of(case: &Instance, before: &State, action: &'static Action) -> Move {
    let step = case.rules().step(before, action);
    let changes = step.state.is_some_and(|after| !after.is_empty() && after.counter != before.counter);
    (action.symbol(), (changes, step.events.first().map_or("", |event| event.topic)))
}

impl<'a> Search<'a> {
    /// `None` if the program has no queue whose entries are positions.
    pub(crate) fn learn(problem: &Problem, runs: &[Watched<'a>]) -> Option<Self> {
        let small = || runs.iter().filter_map(|run| Some((run, run.case().filter(|case| is_small(case))?)));
        let start = small().next()?.1.rules().start();
        // A piece of even length has no one cell that programs agree on.
        let has_position = if start.is_empty() {
            problem.format.cells == Cells::Unwritten
        } else {
            start[0].length % 2 == 1
        };
        (has_position && start.len() <= MOST_TOKENS).then_some(())?;
        let queues = runs.iter().flat_map(|run| run.trace.queues());
        let mut best = None::<(usize, Option<&str>, Mapping)>;
        for queue in BTreeSet::from_iter(queues).into_iter().map(Some).chain([None]) {
            let samples = small().map(|(run, case)| (case, queue::entries(&run.trace, queue)));
            let samples = Vec::from_iter(
                samples.filter(|(_, entries)| entries.len() >= LEAST_ENTRIES).take(LEARNT_FROM),
            );
            for mapping in Mapping::all(position(&start).len()) {
                // All queues together must do clearly better than one.
                let to_beat = best
                    .as_ref()
                    .map_or(0, |&(score, ..)| if queue.is_some() { score } else { score + score / 8 });
                best = score(&mapping, &samples)
                    .filter(|&score| score > to_beat)
                    .map(|score| (score, queue, mapping))
                    .or(best);
            }
        }
        let (_, queue, mapping) = best?;
        let farthest =
            3 * problem.format.numbers().map(|field| *field.range.end() as i64).max().unwrap_or_default();
        let mut search = Self {
            queue,
            mapping,
            guards: Guards::default(),
            moves: BTreeMap::new(),
            farthest,
            moves_line: None,
            queues_wins: false,
            drops_on_removal: false,
        };
        let (mut queued, mut dropped) = (0, 0);
        for (watched, case) in small() {
            let run = search.run(watched, case);
            search.queues_wins |=
                run.legal().any(|(_, state, cost)| cost > 0 && case.rules().status(state) == Status::Won);
            if watched.seen.has_passed() {
                let parents = BTreeSet::from_iter(run.entries.iter().filter_map(|entry| entry.parent));
                queued += run.entries.len();
                dropped += (0..run.entries.len())
                    .filter(|number| run.is_wrong(*number) && !parents.contains(number))
                    .count();
            }
            let mut loops = run
                .entries
                .iter()
                .filter(|entry| entry.origin.turn.is_some())
                .flat_map(|entry| entry.call.ancestors());
            search.moves_line =
                search.moves_line.or_else(|| Some(loops.find(|outer| outer.is_for_loop())?.line()));
            search.guards.learn(&watched.trace, &run.entries);
            for (number, standing) in run.standings.iter().enumerate() {
                if let (&Standing::Legal { action: Some(action), .. }, Some(before)) =
                    (standing, run.state_before(number))
                {
                    *search
                        .moves
                        .entry((run.entries[number].origin, kind_of(case, before, action)))
                        .or_default() += 1;
                }
            }
        }
        Some(Self { drops_on_removal: ENTRIES_FOR_EACH_DROPPED * dropped > queued, ..search })
    }

    pub(super) fn run<'w>(&self, watched: &'w Watched<'a>, case: &'w Instance) -> Run<'w, 'a> {
        let entries = queue::entries(&watched.trace, self.queue);
        Run { watched, case, standings: self.mapping.replay(case, &entries), entries }
    }

    pub(super) fn place(&self, position: Vec<i64>) -> Place {
        Place(position.into_iter().map(|number| number + self.mapping.first).collect())
    }

    /// The move that the program usually makes at `origin`.
    pub(super) fn action_at(&self, origin: Origin) -> Option<&'static str> {
        let here = self.moves.iter().filter(|((other, _), _)| *other == origin);
        here.max_by_key(|&(_, count)| count).map(|((_, (symbol, ..)), _)| *symbol)
    }

    /// The entries of a run, as far as they are positions on its board.
    pub(crate) fn picture(&self, watched: &Watched<'a>) -> Option<draw::Search> {
        let run = self.run(watched, watched.case()?);
        let visit = |standing| match standing {
            Standing::Legal { state, cost, .. } => Some(Visit { state, cost: Some(cost) }),
            Standing::Forbidden { after, .. } => Some(Visit { state: after, cost: None }),
            Standing::Unreachable | Standing::Unknown => None,
        };
        let visits = Vec::from_iter(run.standings.into_iter().filter_map(visit));
        (!visits.is_empty()).then(|| draw::Search::watched(run.case, visits).ok())?
    }
}

/// The number of legal moves that `mapping` finds, if they are nearly all that are searched on from.
fn score(mapping: &Mapping, samples: &[(&Instance, Vec<Entry>)]) -> Option<usize> {
    let starts = |(case, entries): &(&Instance, Vec<Entry>)| {
        let start = Some(position(&case.rules().start()));
        entries.iter().any(|entry| mapping.read(entry) == start)
    };
    (2 * samples.iter().filter(|sample| starts(sample)).count() > samples.len()).then_some(())?;
    let (mut legal, mut forbidden, mut other) = (0, 0, 0);
    for (case, entries) in samples {
        let (standings, parents) = (
            mapping.replay(case, entries),
            BTreeSet::from_iter(entries.iter().filter_map(|entry| entry.parent)),
        );
        legal += standings
            .iter()
            .filter(|standing| matches!(standing, Standing::Legal { action: Some(_), .. }))
            .count();
        for number in parents {
            forbidden += usize::from(matches!(standings[number], Standing::Forbidden { .. }));
            other += usize::from(matches!(standings[number], Standing::Unreachable));
        }
    }
    (legal >= LEAST_LEGAL.max(forbidden + LEGAL_FOR_EACH_OTHER * other)).then(|| legal - forbidden - other)
}
