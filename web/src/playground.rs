//! The requests that the page can make. `page/engine.js` has their types.

use serde::Deserialize;
use serde_json::{Value, json};
use trundle::draw::{Frame, svg};
use trundle::generate::{Order, Target};
use trundle::{Board, Game, Move, Moves, Options, Outcome, Problem, Puzzle, Refusal, Size, Status};

use crate::{link, paint};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
enum Request {
    Example {
        puzzle: String,
    },
    Open {
        text: String,
    },
    Follow {
        link: String,
    },
    Paint(paint::Stroke),
    Resize {
        rows: usize,
        cols: usize,
    },
    Step {
        step: char,
    },
    Undo,
    /// Starts again, and makes these moves.
    Replay {
        moves: String,
    },
    Frame {
        time: f64,
    },
    // These two can take long, and the page asks them of a worker.
    Solve {
        text: String,
        moves: String,
    },
    Deal {
        puzzle: String,
        level: usize,
        seed: u64,
    },
}

pub struct Playground {
    game: Game,
}

fn read(text: &str, source: &str) -> Result<Board, String> {
    text.parse().map_err(|error: trundle::text::ParseError| error.report(source))
}

fn parse<T: std::str::FromStr<Err: ToString>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

fn replayed(board: Board, moves: &str) -> Result<Game, String> {
    let mut game = Game::new(board);
    parse::<Moves>(moves)?
        .iter()
        .try_for_each(|&step| game.play(step).map(drop))
        .map_err(|refusal| refusal.to_string())?;
    Ok(game)
}

fn example(puzzle: Puzzle) -> Board {
    Problem::ALL.iter().find(|problem| problem.puzzle() == puzzle).unwrap_or(&Problem::ALL[0]).example()
}

fn solve(game: &Game) -> Value {
    match game.solve(&Options::new().max_memory(512 << 20)) {
        Outcome::Solved(moves) => json!({ "status": "solved", "moves": moves.to_string() }),
        Outcome::GaveUp(gave_up) => json!({ "status": "gave-up", "ruledOut": gave_up.ruled_out }),
        _ => json!({ "status": "impossible" }),
    }
}

fn deal(puzzle: Puzzle, level: usize, seed: u64) -> Result<Value, String> {
    let levels = match puzzle {
        Puzzle::Log => [(6, 6..=9), (8, 14..=20), (11, 30..=40), (15, 60..=80)],
        Puzzle::Coins => [(5, 3..=5), (7, 7..=10), (9, 14..=20), (12, 30..=40)],
        _ => [(7, 3..=5), (8, 7..=10), (9, 14..=20), (10, 30..=45)],
    };
    let (side, moves) = levels.get(level).ok_or("there is no such level")?.clone();
    let order = Order::for_puzzle(puzzle).size(Size::new(side, side)).target(Target::Moves(moves)).seed(seed);
    let board = order.boards().map_err(|error| error.to_string())?.next().ok_or("no board turned up")?;
    Ok(json!({ "text": board.to_string() }))
}

impl Playground {
    pub fn new() -> Self {
        Self { game: Game::new(example(Puzzle::Marbles)) }
    }

    pub fn respond(&mut self, request: &[u8]) -> Value {
        let request = serde_json::from_slice(request).map_err(|error| error.to_string());
        request.and_then(|request| self.handle(request)).unwrap_or_else(|error| json!({ "error": error }))
    }

    fn handle(&mut self, request: Request) -> Result<Value, String> {
        let board = self.game.board();
        Ok(match request {
            Request::Example { puzzle } => self.open(example(parse(&puzzle)?)),
            Request::Open { text } => self.open(read(&text, "board")?),
            Request::Follow { link } => self.open(read(&link::read(&link)?, "link")?),
            Request::Paint(stroke) => self.open(paint::paint(board, &stroke)?),
            Request::Resize { rows, cols } => self.open(paint::resize(board, Size::new(rows, cols))?),
            Request::Step { step } => {
                let played = Move::from_letter(step)
                    .map_or(Err(Refusal::NoSuchMove), |step| self.game.play_unless_idle(step));
                self.progress(played.err())
            }
            Request::Undo => {
                self.game.undo();
                self.progress(None)
            }
            Request::Replay { moves } => {
                self.game = replayed(board.clone(), &moves)?;
                self.progress(None)
            }
            Request::Frame { time } => {
                json!({ "transforms": Frame::at(&self.game, time).sprites.iter().map(svg::transform).collect::<Vec<_>>() })
            }
            Request::Solve { text, moves } => solve(&replayed(read(&text, "board")?, &moves)?),
            Request::Deal { puzzle, level, seed } => deal(parse(&puzzle)?, level, seed)?,
        })
    }

    fn open(&mut self, board: Board) -> Value {
        let (size, puzzle) = (board.size(), board.puzzle().name());
        let (text, link, svg) = (board.to_string(), link::write(&board), svg::still(&board));
        self.game = Game::new(board);
        json!({ "puzzle": puzzle, "rows": size.rows, "cols": size.cols, "text": text, "link": link, "svg": svg })
    }

    fn progress(&self, refusal: Option<Refusal>) -> Value {
        let status = match self.game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            _ => "playing",
        };
        let refusal = refusal.map(|refusal| match refusal {
            Refusal::Tree(_) => "tree",
            Refusal::Edge => "edge",
            _ => "idle",
        });
        json!({ "moves": Moves::from(self.game.moves().to_vec()).to_string(), "status": status, "refusal": refusal })
    }
}
