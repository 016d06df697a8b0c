//! The playground's engine: it answers the page's requests, whose types are in `web/page/engine.js`.

mod catalogue;
mod link;
mod paint;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value, json};

use self::catalogue::words;
use crate::draw::markup;
use crate::draw::moment::Moment;
use crate::grid::{Grid, Size};
use crate::language::{Message, message};
use crate::released::reading;
use crate::rules::{Action, Axis, Balk, Instance, Play, Setup, Status};
use crate::search::{Options, Outcome};
use crate::task::{Cells, Task};
use crate::{generate, puzzles};

const SEARCH_MEMORY: usize = 512 << 20;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
enum Request {
    Catalogue,
    Example { problem: u32 },
    Open { problem: u32, text: String },
    Follow { link: String },
    Paint(paint::Stroke),
    Resize { rows: usize, cols: usize },
    Renumber { numbers: Vec<usize> },
    Step { step: String },
    Undo,
    // Starts again, and makes these moves.
    Replay { moves: Vec<String> },
    Frame { time: f64 },
    // These two can take long, and the page asks them of a worker.
    Solve { problem: u32, text: String, moves: Vec<String> },
    Deal { problem: u32, level: usize, seed: u64 },
}

/// Whether the inputs of `task` are flat grids, which can be painted.
fn suits(task: &Task) -> bool {
    task.format.cells != Cells::Unwritten && task.format.extent(Axis::Layers) == (1..=1)
}

fn task(id: u32) -> Result<&'static Task, Message> {
    let known = puzzles::tasks().find(|task| task.id == id && suits(task));
    known.ok_or_else(|| message!("there is no problem {id} here", "{id}번 문제는 여기에 없습니다"))
}

/// One case of a problem.
#[derive(Clone, Debug, PartialEq)]
struct Board {
    task: &'static Task,
    case: Instance,
}

impl Board {
    fn example(task: &'static Task) -> Self {
        Self { task, case: task.example().cases()[0].clone() }
    }

    /// `source` names the text in an error.
    fn read(task: Option<&'static Task>, text: &str, source: &str) -> Result<Self, Message> {
        let opened = reading::read(task, text.as_bytes(), false)
            .map_err(|error| Message::untranslated(error.report(source)))?;
        match opened.input.cases() {
            [case] => Ok(Self { task: opened.task, case: case.clone() }),
            _ => Err(message!(
                "error: the page takes an input with one case",
                "error: 케이스가 하나인 입력만 열 수 있습니다"
            )),
        }
    }

    fn text(&self) -> String {
        reading::write(self.task, &self.case)
    }
}

fn action(play: &Play, symbol: &str) -> Result<&'static Action, Balk> {
    play.instance().ruleset().action(symbol).ok_or(Balk::NoSuchMove)
}

fn replayed(case: &Instance, moves: &[String]) -> Result<Play, Message> {
    let mut play = Play::new(case.clone());
    for symbol in moves {
        action(&play, symbol).and_then(|action| play.play(action)).map_err(Balk::reason)?;
    }
    Ok(play)
}

fn symbols(actions: &[&Action]) -> Value {
    actions.iter().map(|action| action.symbol()).collect()
}

fn solve(play: &Play) -> Value {
    match play.solve(&Options::new().max_memory(SEARCH_MEMORY)) {
        Outcome::Solved(solution) => {
            json!({ "status": "solved", "moves": symbols(&solution.actions), "cost": solution.cost })
        }
        Outcome::GaveUp(gave_up) => json!({ "status": "gave-up", "ruledOut": gave_up.ruled_out }),
        Outcome::Impossible | Outcome::OverLimit => json!({ "status": "impossible" }),
    }
}

fn deal(task: &'static Task, level: usize, seed: u64) -> Result<Value, Message> {
    let level = task
        .ruleset
        .habits
        .levels
        .get(level)
        .ok_or_else(|| message!("there is no such level", "없는 난이도입니다"))?;
    let dealt = generate::Request::for_task(task)
        .level(level)
        .seed(seed)
        .instances()
        .map_err(|error| error.0)?
        .next();
    let case = dealt.ok_or_else(|| message!("no board turned up", "보드를 찾지 못했습니다"))?;
    Ok(json!({ "problem": task.id, "text": Board { task, case }.text() }))
}

/// All that a picture shows, apart from where its tokens are.
#[derive(PartialEq)]
struct Scene {
    terrain: Grid,
    tokens: Vec<u8>,
}

/// The state behind one page.
pub struct Playground {
    task: &'static Task,
    play: Play,
    shown: Option<Scene>,
}

impl Default for Playground {
    fn default() -> Self {
        let Board { task, case } = Board::example(reading::opening_task());
        Self { task, play: Play::new(case), shown: None }
    }
}

impl Playground {
    /// The reply to a request. Both are JSON.
    pub fn respond(&mut self, request: &[u8]) -> String {
        let request =
            serde_json::from_slice(request).map_err(|error| Message::untranslated(error.to_string()));
        let reply = request.and_then(|request| self.handle(request));
        reply.unwrap_or_else(|error| json!({ "error": words(error) })).to_string()
    }

    fn handle(&mut self, request: Request) -> Result<Value, Message> {
        let case = self.play.instance();
        let edited = |case| Board { task: self.task, case };
        Ok(match request {
            Request::Catalogue => catalogue::puzzles(),
            Request::Example { problem } => self.open(Board::example(task(problem)?)),
            Request::Open { problem, text } => self.open(Board::read(Some(task(problem)?), &text, "board")?),
            Request::Follow { link } => self.open(link::read(&link)?),
            Request::Paint(stroke) => self.open(edited(paint::paint(case, &stroke)?)),
            Request::Resize { rows, cols } => self.open(edited(paint::resize(case, Size::new(rows, cols))?)),
            Request::Renumber { mut numbers } => {
                numbers.resize(case.setup().numbers.len(), 0);
                self.open(edited(paint::rebuild(case, Setup { numbers, ..case.setup().clone() })?))
            }
            Request::Step { step } => {
                let played = action(&self.play, &step).and_then(|action| self.play.play_unless_idle(action));
                self.progress(played.err())
            }
            Request::Undo => {
                self.play.undo();
                self.progress(None)
            }
            Request::Replay { moves } => {
                self.play = replayed(case, &moves)?;
                self.progress(None)
            }
            Request::Frame { time } => self.frame(time),
            Request::Solve { problem, text, moves } => {
                solve(&replayed(&Board::read(Some(task(problem)?), &text, "board")?.case, &moves)?)
            }
            Request::Deal { problem, level, seed } => deal(task(problem)?, level, seed)?,
        })
    }

    fn open(&mut self, board: Board) -> Value {
        let Setup { grid, numbers, .. } = board.case.setup();
        let reply = json!({
            "problem": board.task.id,
            "rows": grid.size().rows,
            "cols": grid.size().cols,
            "numbers": numbers,
            "text": board.text(),
            "link": link::write(&board),
        });
        *self = Self { task: board.task, play: Play::new(board.case), shown: None };
        reply
    }

    /// Where the tokens are, and a new picture if more than that has changed since the last.
    fn frame(&mut self, time: f64) -> Value {
        let moment = Moment::at(&self.play, time);
        let state = &self.play.states()[moment.moves];
        let (instance, tokens) = (self.play.instance(), state.iter().map(|token| token.symbol).collect());
        let before = self.shown.replace(Scene { terrain: instance.terrain(state), tokens });
        json!({
            "svg": (before != self.shown).then(|| markup::still(&self.play, moment.moves)),
            "transforms": Value::from_iter(moment.tokens.iter().map(|(_, placement)| markup::transform(placement))),
            "counter": instance.ruleset().counter.map(|counter| (counter.show)(state.counter)),
        })
    }

    fn progress(&self, balk: Option<Balk>) -> Value {
        json!({
            "moves": symbols(self.play.actions()),
            "cost": self.play.cost(),
            "isWon": self.play.status() == Status::Won,
            "loss": self.play.loss().map(words),
            "refusal": balk.map(|balk| words(balk.reason())),
        })
    }
}
