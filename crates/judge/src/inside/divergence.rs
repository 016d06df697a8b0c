//! The first move at which a program's search parts from the rules.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use trundle_core::rules::{State, Status};

use super::queue::{Entry, Origin};
use super::replay::{Standing, position};
use super::run::Run;
use super::search::{Search, kind_of};
use super::{Insight, Watched};
use crate::explain::{Error, is_small};
use crate::finding::{Sentence, Statement};
use crate::source::hints;

impl<'a> Search<'a> {
    /// Why the search of a run gives an answer that has this `error`.
    pub(crate) fn divergence(&self, watched: &Watched<'a>, error: Error) -> Option<Insight> {
        let run = self.run(watched, watched.case().filter(|case| is_small(case))?);
        match error {
            Error::TooGood => self.forbidden_move(&run).or_else(|| self.missed_move(&run, error)),
            Error::TooLong | Error::FindsNone => self.missed_move(&run, error),
        }
    }

    /// Why the search of a run does not end: it leaves the board, or comes back to where it has been.
    pub(crate) fn runaway(&self, watched: &Watched<'a>) -> Option<Insight> {
        const OFTEN: usize = 8;
        let run = self.run(watched, watched.case()?);
        if let Some(number) =
            run.entries.iter().filter_map(|entry| entry.parent).find(|&number| run.is_wrong(number))
        {
            return self.wrong_entry(&run, number);
        }
        let is_far_off = |entry: &Entry| matches!(self.mapping.read(entry).as_deref(), Some(&[number]) if number > self.farthest);
        if let Some(number) = run.entries.iter().position(is_far_off) {
            let far_off = Statement::QueuesFarOff(self.place(self.mapping.read(&run.entries[number])?));
            return Some(Insight::new(far_off, None).and(run.last_tests(number)));
        }
        let mut visits = FxHashMap::<&State, Vec<usize>>::default();
        run.legal().for_each(|(number, state, _)| visits.entry(state).or_default().push(number));
        let (state, numbers) = visits
            .into_iter()
            .filter(|(_, numbers)| numbers.len() >= OFTEN)
            .min_by_key(|(_, numbers)| numbers[OFTEN - 1])?;
        let again = Statement::QueuesAgain(self.place(position(state)), numbers.len());
        let call = run.entries[numbers[OFTEN - 1]].call;
        let queued = Insight::new(Statement::QueuedOn(call.line()), [call.line()]);
        let (marks, last_tests) = (hints::visited_marks(call.source()), run.last_tests(numbers[OFTEN - 1])?);
        // A test of anything but the marks has no bearing on a repeat.
        let is_about_marks = marks.is_empty() || marks.contains(&last_tests.lines[0]);
        let rest = if is_about_marks {
            last_tests
        } else {
            Insight::pointing(marks.into_iter().take(2)).and(Some(queued))
        };
        Some(Insight::new(again, None).and(Some(rest)))
    }

    /// Best is a move on the way to the last entry, and then one that is searched on from.
    fn forbidden_move(&self, run: &Run<'_, 'a>) -> Option<Insight> {
        let is_wrong = |&number: &usize| run.is_wrong(number);
        let path = |last| std::iter::successors(Some(last), |&number: &usize| run.entries[number].parent);
        let taken = (0..run.entries.len()).filter(|&number| run.entries[number].work.is_some());
        let last = taken.max_by_key(|&number| run.entries[number].work.as_ref().map(|work| work.start))?;
        let on_the_way = path(last).skip(usize::from(self.drops_on_removal)).filter(is_wrong).last();
        let parents = run.entries.iter().filter_map(|entry| entry.parent);
        let others = (0..run.entries.len()).filter(|_| !self.drops_on_removal);
        let number = on_the_way.or_else(|| parents.chain(others).find(is_wrong))?;
        self.wrong_entry(run, number)
    }

    fn wrong_entry(&self, run: &Run<'_, 'a>, number: usize) -> Option<Insight> {
        let (entry, before) = (&run.entries[number], run.state_before(number)?);
        let (from, to) = (self.place(position(before)), self.place(self.mapping.read(entry)?));
        if let Standing::Forbidden { action, why, after } = &run.standings[number] {
            let step = run.step(before, action, Some(after.clone()), Statement::ForbiddenMove(from, to, why));
            return Some(Insight { step: Some(step), ..run.last_tests(number)? });
        } else if to.0.iter().any(|&along| along < self.mapping.first) {
            return Some(Insight::new(Statement::NoSuchMove(from, to), None).and(run.last_tests(number)));
        }
        let action = self
            .action_at(entry.origin)
            .and_then(|symbol| run.case.ruleset().actions.iter().find(|action| action.symbol() == symbol));
        let writers = entry
            .call
            .descendants()
            .filter(|node| node.is_name())
            .skip(2)
            .filter_map(|name| entry.call.origin_of(name.text()).0);
        let mut insight = Insight::pointing(writers.filter(|&line| line < entry.call.line()).take(2))
            .and(Some(Insight::new(Statement::QueuedOn(entry.call.line()), [entry.call.line()])));
        match action.and_then(|action| Some((action, run.case.rules().step(before, action).reached()?))) {
            Some((action, after)) => {
                let statement = Statement::WrongTarget(from, to, action, self.place(position(&after)));
                insight.step = Some(run.step(before, action, Some(after), statement));
            }
            None => insight.statements.insert(0, Statement::NoSuchMove(from, to)),
        }
        Some(insight)
    }

    fn missed_move(&self, run: &Run<'_, 'a>, error: Error) -> Option<Insight> {
        let (number, next) = run.farthest_on_a_shortest_solution()?;
        let (Standing::Legal { state, .. }, trace) = (&run.standings[number], &run.watched.trace) else {
            return None;
        };
        let Some(action) = next else {
            return Some(Insight::new(Sentence::ReachesGoal.into(), None));
        };
        let (from, step) = (self.place(position(state)), run.case.rules().step(state, action));
        let Some(work) = run.entries[number].work.clone() else {
            let decides = |&place: &usize| trace.events[place].outcome().is_some();
            let last = (0..trace.events.len()).rfind(decides).filter(|_| trace.cut_at.is_none())?;
            return Some(
                Insight::new(Statement::NeverTaken(from), None).and(trace.test_at(last, Statement::Decided)),
            );
        };
        (Some(work.end) != trace.cut_at).then_some(())?;
        // What is special about a move of several cells, or on a line, is seldom what was missed.
        let is_plain = matches!(state[..], [token] if token.length == 1);
        let (kind, event, after) = (
            kind_of(run.case, state, action),
            step.events.first().copied().filter(|_| is_plain),
            step.reached()?,
        );
        let is_its_turn = |origin| self.action_at(origin) == Some(action.symbol());
        let children = || (0..run.entries.len()).filter(|&child| run.entries[child].parent == Some(number));
        let is_astray = |&child: &usize| {
            matches!(run.standings[child], Standing::Unreachable) && is_its_turn(run.entries[child].origin)
        };
        if let Some(child) = children().find(is_astray) {
            return self.wrong_entry(run, child);
        }
        let (wins, ends_here) = (
            run.case.rules().status(&after) == Status::Won,
            run.entries.iter().all(|entry| entry.work.as_ref().is_none_or(|other| other.start <= work.start)),
        );
        // Many programs count a win without queueing it.
        if wins && error != Error::FindsNone && (ends_here || !self.queues_wins) {
            return None;
        }
        let origins = BTreeSet::from_iter(self.moves.keys().map(|&(origin, _)| origin));
        let in_its_loop = |own: &Origin| {
            let is_beside = |other: &&Origin| {
                own == *other || own.turn.zip(other.turn).is_some_and(|(one, other)| one.0 == other.0)
            };
            Vec::from_iter(
                origins.iter().filter(is_beside).map(|other| Origin { call: other.call, turn: own.turn }),
            )
        };
        let obstacles =
            origins.iter().filter(|&&origin| is_its_turn(origin)).flat_map(in_its_loop).filter_map(
                |origin| {
                    let kinds = || {
                        self.moves
                            .keys()
                            .filter(move |(other, _)| other.call == origin.call)
                            .map(|&(_, (_, kind))| kind)
                    };
                    let (cleared, place) = self.guards.obstacle(trace, work.clone(), origin)?;
                    Some((
                        kinds().any(|made| made == kind.1),
                        kinds().any(|made| made.0 == kind.1.0),
                        cleared,
                        Reverse(place),
                    ))
                },
            );
        let made = BTreeSet::from_iter(self.moves.keys().map(|(_, (symbol, ..))| *symbol));
        let is_never_made = !made.contains(action.symbol());
        // If a loop makes several moves and never this one, its last test was about another.
        let is_left_out = is_never_made && made.len() > 1 && self.moves_line.is_some();
        let last_test = || {
            work.clone()
                .rfind(|&place| trace.events[place].outcome().is_some_and(|(_, result)| result))
                .filter(|_| ends_here && !is_left_out)
        };
        let place = obstacles.max().map(|(.., Reverse(place))| place).or_else(last_test);
        let decided = place.and_then(|place| trace.test_at(place, Statement::Decided));
        let to = self.place(position(&after));
        let earlier = run
            .earlier_visit(&after, work.start)
            .map(|(line, differs)| (line, Insight::new(Statement::ReachedBefore(to.clone(), differs), None)));
        // The mark that stops the move is the earlier visit's, wherever else the table is written.
        let decided = match (&earlier, decided) {
            (Some((line, _)), Some(mut decided)) => {
                decided.statements.truncate(1);
                decided.lines.insert(1, *line);
                Some(decided)
            }
            (_, decided) => decided,
        };
        let never = is_never_made.then(|| Insight::new(Statement::NeverMakes(action), self.moves_line));
        let step = run.step(state, action, Some(after), Statement::MissedMove(from, to, event));
        Some(Insight {
            step: Some(step),
            ..Insight::default().and(earlier.map(|(_, said)| said)).and(decided).and(never)
        })
    }
}
