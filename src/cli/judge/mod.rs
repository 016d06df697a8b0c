//! `trundle judge`

mod attempt;
mod class;
mod marks;
mod progress;
mod report;
mod save;
mod screen;
mod spreadsheet;
mod submission;
mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use trundle_core::file::AnyProblem;
use trundle_core::language::{Message, Text, message};
use trundle_core::puzzles;
use trundle_judge::judging::{Assignment, Authority, Case, Plan, Report, Scope, Stage, Verdict};
use trundle_judge::source::{Source, Toolchain};
use trundle_run::Confinement;

use self::class::Class;
use self::marks::MarksFile;
use self::submission::{Listing, Program, Student};
use super::args::{self, Threads};
use super::console::{self, Exit, Failure, say};
use super::generate::random_seed;
use super::language::LANGUAGE;
use super::programs::{self, Programs};
use super::usage::examples;
use super::{cases, problem};

#[derive(clap::Args)]
#[command(about = say(Text::new(
    "Judge your program, show a small board that it gets wrong, and say why",
    "프로그램을 채점하고, 틀리는 작은 입력과 그 이유를 보여 줍니다"
)))]
#[command(after_help = examples(&[
    "trundle judge pg1844 solution.py",
    "trundle judge 13460 Main.java",
    "trundle judge 1938 main.py --pypy --watch --save failed",
    "trundle judge 1938 main.py --only failed/1938-001.in",
    "trundle judge 16197 --fuzz 30 -- ./a.out",
    "trundle judge 2206 download.zip --csv marks.csv --feedback pages",
]) + "\n" + say(Text::new(
    "SOURCE is one file of C, C++, Python, Java, JavaScript or Rust, just as you would submit it.\n\
     A function is in Python, Java, C++ or JavaScript. Slower languages get extra time and memory.\n\
     On Linux a source is confined to its own folder, with no network.\n\
     Elsewhere, and after `--`, the program runs with all your rights.",
    "SOURCE는 C, C++, Python, Java, JavaScript, Rust 파일이고, 제출할 그대로 주면 됩니다.\n\
     함수는 Python, Java, C++, JavaScript로 씁니다. 느린 언어는 시간과 메모리를 더 받습니다.\n\
     Linux에서는 소스를 자기 폴더에 격리하고 네트워크를 막습니다.\n\
     다른 운영체제에서, 그리고 `--` 뒤의 명령은 내 권한 그대로 실행됩니다."
)))]
#[command(group = clap::ArgGroup::new("outputs").multiple(true).conflicts_with("watch"))]
pub(super) struct Args {
    #[arg(help = say(problem::HELP), value_parser = problem::any(), hide_possible_values = true)]
    problem: AnyProblem,
    #[arg(help = say(Text::new(
        "The program's source file; or for a class, several, a folder, or a downloaded zip",
        "소스 파일. 반 전체를 채점하려면 여러 파일, 폴더, 또는 내려받은 zip"
    )))]
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    #[arg(help = say(Text::new(
        "A command to run instead, in this folder",
        "소스 대신 현재 폴더에서 실행할 명령"
    )))]
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(help = say(Text::new(
        "The time for each board [default: the problem's]",
        "입력 하나의 시간 제한 [기본값: 문제의 제한]"
    )))]
    #[arg(long, value_name = "SECS", value_parser = args::seconds)]
    time_limit: Option<Duration>,
    #[arg(help = say(Text::new(
        "The resident memory for each board [default: the problem's]",
        "입력 하나의 메모리 제한 [기본값: 문제의 제한]"
    )))]
    #[arg(long, value_name = "SIZE", value_parser = args::byte_size)]
    memory_limit: Option<usize>,
    #[arg(help = say(Text::new(
        "Spend this long: an early end for a slow program, or more evidence for a wrong one",
        "채점에 쓸 시간. 느린 프로그램은 일찍 끝내고, 틀린 프로그램은 근거를 더 모읍니다"
    )))]
    #[arg(long, value_name = "SECS", value_parser = args::seconds)]
    budget: Option<Duration>,
    #[arg(help = say(Text::new(
        "At the end, go on with fresh boards of all sizes for this long",
        "마지막에 이 시간 동안 온갖 크기의 새 입력을 더 시험합니다"
    )))]
    #[arg(long, value_name = "SECS", value_parser = args::seconds)]
    fuzz: Option<Duration>,
    #[arg(help = say(Text::new(
        "Run your own boards first, from a file or a folder",
        "파일이나 폴더에 있는 내 입력을 먼저 실행합니다"
    )))]
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    #[arg(help = say(Text::new(
        "Run just these boards, and show the program's standard error too",
        "이 입력만 실행하고, 프로그램의 표준 에러도 보여 줍니다"
    )))]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "fuzz"])]
    only: Vec<PathBuf>,
    #[arg(help = say(Text::new(
        "Keep counterexamples in this folder, and run those already there first",
        "반례를 이 폴더에 저장하고, 이미 있는 반례를 먼저 실행합니다"
    )))]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(help = say(Text::new(
        "Judge again whenever the source is saved, the last counterexample first",
        "소스를 저장할 때마다 직전 반례부터 다시 채점합니다"
    )))]
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    #[arg(help = say(Text::new(
        "Run a Python source with PyPy",
        "Python 소스를 PyPy로 실행합니다"
    )))]
    #[arg(long, conflicts_with = "command")]
    pypy: bool,
    #[arg(help = say(Text::new(
        "Run sources with all your rights, and so judge a class where they cannot be confined",
        "소스를 격리하지 않고 내 권한 그대로 실행합니다. 격리가 안 되는 곳에서도 반 전체를 채점합니다"
    )))]
    #[arg(long)]
    unconfined: bool,
    #[arg(help = say(Text::new(
        "Show everything, and not only what fits one screen",
        "한 화면에 맞추지 않고 모두 보여 줍니다"
    )))]
    #[arg(short, long)]
    verbose: bool,
    #[arg(help = say(Text::new(
        "Show only the first N of: the board, what goes wrong, the line, the remedy",
        "반례, 틀린 내용, 틀린 줄, 고치는 법 가운데 앞의 N가지만 보여 줍니다"
    )))]
    #[arg(long, value_name = "N")]
    hints: Option<usize>,
    #[arg(help = say(Text::new(
        "Print one line of JSON for each program",
        "프로그램마다 JSON 한 줄을 출력합니다"
    )))]
    #[arg(long)]
    json: bool,
    #[arg(help = say(Text::new(
        "Write a row for each program to a new file, which Excel opens",
        "프로그램마다 한 행씩, Excel에서 열리는 새 파일에 씁니다"
    )))]
    #[arg(long, value_name = "FILE", group = "outputs")]
    csv: Option<PathBuf>,
    #[arg(help = say(Text::new(
        "Write each student a page of their own, in a new or empty folder",
        "학생마다 돌려줄 페이지를 새 폴더나 빈 폴더에 씁니다"
    )))]
    #[arg(long, value_name = "DIR", group = "outputs", conflicts_with = "command")]
    feedback: Option<PathBuf>,
    #[arg(help = say(Text::new(
        "Write one page on the whole class, for the teacher",
        "선생님이 볼 반 전체의 결과를 페이지 하나에 씁니다"
    )))]
    #[arg(long, value_name = "FILE.html", group = "outputs", conflicts_with = "command")]
    report: Option<PathBuf>,
    #[arg(help = say(Text::new(
        "Replace those files if they exist",
        "그 파일들이 이미 있으면 덮어씁니다"
    )))]
    #[arg(long, requires = "outputs")]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

/// One use of the command.
struct Session<'a> {
    args: &'a Args,
    programs: Programs,
    marks: Option<MarksFile<'a>>,
}

fn marks_file<'a>(args: &Args, path: &'a Path) -> Result<MarksFile<'a>, Failure> {
    MarksFile::new(path, args.force, args.sources.iter().chain(&args.cases).chain(&args.only))
}

pub(super) fn run(args: &Args) -> Result<Exit, Failure> {
    let outputs = Vec::from_iter(
        [&args.csv, &args.report, &args.feedback, &args.save].into_iter().flatten().map(PathBuf::as_path),
    );
    let Listing { submissions, is_class } = submission::list(&args.sources, &outputs)?;
    let marks = args.csv.as_deref().map(|path| marks_file(args, path)).transpose()?;
    let builds_nothing = args.sources.is_empty() && args.problem.ruled().is_some();
    let confinement =
        if args.unconfined || builds_nothing { Confinement::Off } else { programs::confinement(is_class)? };
    let session = Session { args, programs: Programs::new(confinement)?, marks };
    if args.watch && args.sources.iter().any(|path| is_class || path.is_dir()) {
        return Err(Failure::new(message!(
            "--watch needs one source file",
            "--watch는 소스 파일 하나에만 쓸 수 있습니다"
        )));
    }
    let class = (is_class || args.feedback.is_some() || args.report.is_some())
        .then(|| Class::new(&session))
        .transpose()?;
    let alone = submissions.first().filter(|_| class.is_none());
    let source = alone.map(|only| session.only(only.own_programs()?)).transpose().map_err(Failure::new)?;
    if args.pypy && source.as_ref().is_some_and(|source| source.toolchain != Toolchain::PyPy) {
        return Err(Failure::new(message!(
            "--pypy needs a Python source",
            "--pypy는 Python 소스에만 쓸 수 있습니다"
        )));
    }
    let assignment = match session.assignment() {
        Err(_) if session.programs.interrupt.is_cancelled() => return Ok(Exit::Interrupted),
        made => made?,
    };
    match (class, alone.zip(source)) {
        (Some(class), _) => class.judge(&submissions, &assignment),
        (_, Some((submission, source))) if args.watch => watch::run(&session, submission, source, assignment),
        (_, alone) => {
            let report = session.judge_alone(alone.as_ref().map(|(_, source)| source), &assignment)?;
            let published = session.publish(&report);
            let row = spreadsheet::row(&report.file, &spreadsheet::cells(&report), "", &Student::default());
            session.write_marks([row]).and(published)
        }
    }
}

impl Session<'_> {
    /// `source`, to be run with PyPy if that was asked for.
    fn with_toolchain(&self, mut source: Source) -> Source {
        if self.args.pypy && source.toolchain == Toolchain::Python {
            source.toolchain = Toolchain::PyPy;
        }
        source
    }

    /// The one program of a submission that is judged by itself.
    fn only(&self, programs: Vec<Program>) -> Result<Source, Message> {
        let Ok([only]) = <[Program; 1]>::try_from(programs) else {
            return Err(message!(
                "it holds several programs; name one of them",
                "프로그램이 여러 개입니다. 하나를 골라 적으세요"
            ));
        };
        Ok(self.with_toolchain(only.source))
    }

    fn write_marks(&self, rows: impl IntoIterator<Item = Vec<String>>) -> Result<(), Failure> {
        self.marks
            .as_ref()
            .map_or(Ok(()), |marks| marks.write_sheet(rows, self.programs.interrupt.is_cancelled()))
    }

    fn assignment(&self) -> Result<Assignment, Failure> {
        let (args, problem) = (self.args, &self.args.problem);
        let (mut paths, mut scope) = (cases::files(&args.only)?, Scope::Given);
        if paths.is_empty() {
            let earlier =
                args.save.as_deref().map_or(Ok(Vec::new()), |folder| save::inputs(problem, folder))?;
            paths = [earlier, cases::files(&args.cases)?].concat();
            scope = Scope::Whole { fuzz: args.fuzz.map(|time| (time, random_seed())) };
        }
        let (cases, authority) = match problem {
            AnyProblem::Ruled(problem) => {
                let suite = if scope == Scope::Given { Vec::new() } else { puzzles::suite(problem) };
                let own = cases::tests(problem, &paths)?;
                (
                    own.iter().map(|test| Case::of(problem, test)).collect(),
                    Authority::Rules(Plan { problem: problem.clone(), suite }),
                )
            }
            AnyProblem::Referenced(problem) => {
                let reference = self.programs.reference(problem)?;
                let mut cases = cases::answered(&reference, &paths, &self.programs)?;
                if scope != Scope::Given {
                    cases.extend(reference.suite(&self.programs.is_cancelled()).map_err(Failure::new)?);
                }
                (cases, Authority::Reference(Box::new(reference)))
            }
        };
        if scope == Scope::Given && cases.is_empty() {
            return Err(Failure::new(message!(
                "--only has no board within the constraints",
                "--only에 조건을 만족하는 입력이 없습니다"
            )));
        }
        Ok(Assignment { cases, authority, scope })
    }

    /// Where the counterexample is kept, if there is one and a folder for it.
    fn save(&self, report: &Report) -> Result<Option<PathBuf>, Failure> {
        let failed = self.args.save.as_deref().zip(report.counterexample());
        failed.map(|(folder, found)| save::keep(&self.args.problem, folder, &found.seen.case)).transpose()
    }

    fn publish(&self, report: &Report) -> Result<Exit, Failure> {
        let saved = self.save(report);
        let printed = match self.args.json {
            true => console::print(&console::json_line(&report.record(*LANGUAGE))),
            false => {
                let saved = saved.as_ref().ok().and_then(Option::as_deref);
                console::print_styled(&report::render(
                    &self.args.problem,
                    report,
                    *LANGUAGE,
                    self.args.verbose,
                    self.args.hints,
                    saved,
                ))
            }
        };
        if let Some(path) = saved? {
            let path = path.display();
            console::note(message!("saved as {path}", "{path}에 저장했습니다"));
        }
        printed.map(|()| self.exit(report.verdict()))
    }

    fn exit(&self, verdict: Verdict) -> Exit {
        match verdict {
            _ if self.programs.interrupt.is_cancelled() => Exit::Interrupted,
            Verdict::Accepted => Exit::Answered,
            Verdict::Incomplete => Exit::GaveUp,
            Verdict::NotJudged => Exit::BadInput,
            _ => Exit::Rejected,
        }
    }
}
