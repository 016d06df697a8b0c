//! `trundle gen`

mod hardest;
mod order;
mod pack;
mod proof;

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::time::Duration;

use trundle_core::file::AnyProblem;
use trundle_core::generate::{Instances, OrderError, Pack, Plan, Proof, Request, Shapes, Target};
use trundle_core::grid::Size;
use trundle_core::language::{Text, message};
use trundle_core::layout::{Layout, Scale};
use trundle_core::problem::Problem;
use trundle_core::puzzles::{Pieces, Puzzle};
use trundle_core::random::Rng;
use trundle_core::rules::{Axis, Shape};
use trundle_core::search::Monitor;

use self::proof::Shard;
use super::args::{self, Threads};
use super::console::{self, Exit, Failure, say};
use super::problem;
use super::usage::examples;

/// How long to try for each board.
const PATIENCE: Duration = Duration::from_secs(8);
/// More threads are used only while their attempts together need no more memory than this.
const MEMORY_FOR_THREADS: usize = 512 << 20;

#[derive(clap::Args)]
#[command(about = say(Text::new("Make boards to order", "조건에 맞는 보드를 만듭니다")))]
#[command(after_help = examples(&[
    "trundle gen 13460 --moves 11 --count 50 --seed 1",
    "trundle gen log --size 20x30 --moves 80..100",
    "trundle gen marbles --size 5x5 --no-outer-wall --reds 2 --blues 2 --moves 15 --unique",
    "trundle gen marbles --size 8x8 --moves 3..20 --count 12 --pack",
    "trundle gen 15653 --hardest --time 40",
    "trundle gen marbles --size 7x7 --hardest --prove",
]))]
pub(super) struct Args {
    #[arg(help = say(Text::new("A problem's id or file, or a puzzle's name", "문제 번호, 문제 파일, 또는 퍼즐 이름")))]
    #[arg(value_name = "PROBLEM|PUZZLE", value_parser = subject)]
    subject: Subject,
    #[arg(help = say(Text::new(
        "Rows and columns, outer wall included, and any layers; or a range, such as 5x5..9x20 [default: varies]",
        "바깥 벽을 포함한 행과 열의 수, 있다면 층의 수. 5x5..9x20 같은 범위도 됩니다 [기본값: 그때그때 다름]"
    )))]
    #[arg(long, value_name = "RxC[xLAYERS]", value_parser = shapes)]
    size: Option<Shapes>,
    #[arg(help = say(Text::new(
        "The true optimum, whatever the problem's limit",
        "문제의 횟수 제한과 상관없는 실제 최소 횟수"
    )))]
    #[arg(long, value_name = "N|A..B|impossible")]
    #[arg(value_parser = args::target)]
    moves: Option<Target>,
    #[arg(help = say(Text::new(
        "Search for the longest optimum, and print the best board found",
        "최소 횟수가 가장 큰 보드를 찾아 출력합니다"
    )))]
    #[arg(long, conflicts_with_all = ["moves", "count"])]
    hardest: bool,
    #[arg(help = say(Text::new(
        "Search every board of the size, and go on from where an earlier run stopped",
        "그 크기의 보드를 모두 살핍니다. 전에 멈춘 곳이 있으면 거기서 이어 갑니다"
    )))]
    #[arg(long, requires_all = ["hardest", "size"])]
    prove: bool,
    #[arg(help = say(Text::new("Search only share I of N, counted from 1", "N개로 나눈 것 중 I번째만 살핍니다(1부터)")))]
    #[arg(long, value_name = "I/N", requires = "prove")]
    shard: Option<Shard>,
    #[arg(help = say(Text::new(
        "Make levels: spread over --moves, sorted, all unlike, and with no needless wall",
        "레벨 묶음을 만듭니다. --moves 범위에 고르게 퍼지고, 쉬운 순서이며, 서로 다르고, 쓸모없는 벽이 없습니다"
    )))]
    #[arg(long, requires = "moves", conflicts_with_all = ["hardest", "walls"])]
    pack: bool,
    #[arg(help = say(Text::new(
        "How long --hardest searches [default: 10, or with --prove no limit], or else how long to try for each board [default: 8]",
        "--hardest로 찾는 시간 [기본값: 10, --prove는 무제한], 그 밖에는 보드 하나를 찾는 시간 [기본값: 8]"
    )))]
    #[arg(long, value_name = "SECS", value_parser = args::seconds)]
    time: Option<Duration>,
    #[arg(help = say(Text::new("How many boards", "보드의 수")))]
    #[arg(long, value_name = "N", default_value = "1", value_parser = args::count)]
    count: NonZeroUsize,
    #[arg(help = say(Text::new(
        "Gives the same boards on every machine [default: random]",
        "같은 값이면 어느 컴퓨터에서나 같은 보드가 나옵니다 [기본값: 무작위]"
    )))]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(help = say(Text::new(
        "Only boards with exactly one shortest solution",
        "최단 경로가 하나뿐인 보드만 만듭니다"
    )))]
    #[arg(long)]
    unique: bool,
    #[arg(help = say(Text::new(
        "The share of walls among the cells without a piece [default: varies]",
        "말이 없는 칸 중 벽의 비율 [기본값: 그때그때 다름]"
    )))]
    #[arg(long, value_name = "PERCENT")]
    walls: Option<usize>,
    #[arg(help = say(Text::new("Red marbles", "빨간 구슬의 수")))]
    #[arg(long, value_name = "N", default_value_t = Pieces::USUAL.reds)]
    reds: usize,
    #[arg(help = say(Text::new("Blue marbles", "파란 구슬의 수")))]
    #[arg(long, value_name = "N", default_value_t = Pieces::USUAL.blues)]
    blues: usize,
    #[arg(help = say(Text::new("Holes", "구멍의 수")))]
    #[arg(long, value_name = "N", default_value_t = Pieces::USUAL.holes)]
    holes: usize,
    #[arg(help = say(Text::new(
        "Leave out the wall round a marble board",
        "구슬 보드의 바깥 벽을 뺍니다"
    )))]
    #[arg(long)]
    no_outer_wall: bool,
    #[arg(help = say(Text::new("The log's length, an odd number", "통나무의 길이(홀수)")))]
    #[arg(long, value_name = "N", default_value_t = Pieces::USUAL.log_length)]
    log_length: usize,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone)]
struct Subject {
    problem: AnyProblem,
    stands_for_its_puzzle: bool,
}

fn subject(text: &str) -> Result<Subject, Failure> {
    let named = Puzzle::named(text).map(|puzzle| AnyProblem::Ruled(puzzle.first_problem().clone()));
    Ok(Subject {
        stands_for_its_puzzle: named.is_some(),
        problem: named.map_or_else(|| problem::named(text), Ok)?,
    })
}

fn shapes(text: &str) -> Result<Shapes, &'static str> {
    let (smallest, largest) = text.split_once("..").unwrap_or((text, text));
    let (smallest, largest) = (shape(smallest)?, shape(largest.trim_start_matches('='))?);
    let is_in_order = Axis::ALL.into_iter().all(|axis| smallest.along(axis) <= largest.along(axis));
    is_in_order.then_some(Shapes { smallest, largest }).ok_or(say(Text::new(
        "no side of the first size may exceed the second's",
        "앞의 크기는 어느 변도 뒤의 크기보다 클 수 없습니다",
    )))
}

fn shape(text: &str) -> Result<Shape, &'static str> {
    let lengths: Result<Vec<usize>, _> = text.split(['x', 'X']).map(str::parse).collect();
    let shape = match lengths.as_deref() {
        Ok(&[side]) => Size::new(side, side).into(),
        Ok(&[rows, cols]) => Size::new(rows, cols).into(),
        Ok(&[rows, cols, layers]) => Shape { layers, rows, cols },
        _ => {
            return Err(say(Text::new(
                "give rows and columns, such as 10x10",
                "10x10처럼 행과 열의 수를 쓰세요",
            )));
        }
    };
    let stacked = Size::new(shape.rows.saturating_mul(shape.layers), shape.cols);
    stacked.is_supported().then_some(shape).ok_or(say(Size::LIMITS))
}

impl Args {
    fn request(&self, problem: &Problem) -> Result<Request, OrderError> {
        let mut request = (self.pieces().request(problem, self.subject.stands_for_its_puzzle)?)
            .target(self.moves.clone().unwrap_or_default())
            .unique_solution(self.unique);
        if let Some(shapes) = self.size {
            request = request.shapes(shapes);
        }
        if let Some(percent) = self.walls {
            request = request.wall_percent(percent);
        }
        Ok(request)
    }

    /// Whether it asks for more than a count and a seed.
    fn needs_rules(&self) -> bool {
        let shapes_boards = self.size.is_some() || self.walls.is_some() || self.pieces() != Pieces::USUAL;
        shapes_boards || self.moves.is_some() || self.hardest || self.unique
    }

    fn pieces(&self) -> Pieces {
        let Self { reds, blues, holes, log_length, .. } = *self;
        Pieces { reds, blues, holes, outer_wall: !self.no_outer_wall, log_length }
    }
}

pub(super) fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

pub(super) fn run(args: &Args) -> Result<Exit, Failure> {
    let (seed, monitor) = (args.seed.unwrap_or_else(random_seed), Monitor::new());
    let problem = match &args.subject.problem {
        AnyProblem::Ruled(problem) => problem,
        AnyProblem::Referenced(problem) if args.needs_rules() => {
            return Err(problem::lacks_rules(&problem.id));
        }
        AnyProblem::Referenced(problem) => return laid_out(&problem.layout, args.count.get(), seed),
    };
    let refuse = |error: OrderError| Failure::new(error.0);
    let request = args.request(problem).map_err(refuse)?.monitor(&monitor);
    let plan = Plan::new(request.clone().seed(seed)).map_err(refuse)?;
    let memory = plan.most_memory();
    if Vec::<u8>::new().try_reserve_exact(memory).is_err() {
        let megabytes = memory >> 20;
        console::warn(message!(
            "gave up, as the {megabytes} MB that this order may need are not available",
            "필요할 수 있는 메모리 {megabytes} MB를 얻지 못해 포기했습니다"
        ));
        return Ok(Exit::GaveUp);
    }
    let threads = (MEMORY_FOR_THREADS / memory).clamp(1, args.threads.count());
    let job = Job { problem, count: args.count.get(), time: args.time, threads, monitor };
    if args.prove {
        let proof = Proof::new(plan).map_err(refuse)?;
        // A proof needs little memory, whatever the problem allows.
        Job { threads: args.threads.count(), ..job }.prove(&proof, args.shard.unwrap_or(Shard::WHOLE))
    } else if args.hardest {
        // Far from the seeds that users type.
        let plan = |worker| Plan::new(request.clone().seed(seed ^ ((worker as u64) << 40))).map_err(refuse);
        job.search_hardest((0..threads).map(plan).collect::<Result<_, _>>()?)
    } else if args.pack {
        job.make_pack(Pack::new(request.seed(seed), job.count).map_err(refuse)?)
    } else {
        job.fill_order(Instances::new(plan))
    }
}

/// What every way of making boards needs.
struct Job<'a> {
    problem: &'a Problem,
    count: usize,
    time: Option<Duration>,
    threads: usize,
    monitor: Monitor,
}

/// Inputs of every size, the small ones most often.
fn laid_out(layout: &Layout, count: usize, seed: u64) -> Result<Exit, Failure> {
    const SCALES: [Scale; 6] =
        [Scale::UpTo(3), Scale::UpTo(6), Scale::UpTo(10), Scale::UpTo(10), Scale::UpTo(50), Scale::Largest];
    for number in (0..count).take_while(|_| !console::is_abandoned()) {
        let rng = &mut Rng::new(seed, number as u64);
        let data = layout.generate(SCALES[rng.below(SCALES.len())], rng).map_err(Failure::new)?;
        console::print(&format!("{}{}", if number == 0 { "" } else { "\n" }, layout.write(&data)))?;
    }
    Ok(Exit::Answered)
}
