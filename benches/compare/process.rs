//! Whole processes, reading and printing included, against `textbook.cpp`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use trundle::{Board, Grid};

use crate::boards::Maker;
use crate::{Filter, fastest, ratio, shown};

pub const TRUNDLE: &str = env!("CARGO_BIN_EXE_trundle");

struct Contest {
    folder: tempfile::TempDir,
    textbook: PathBuf,
}

impl Contest {
    fn new() -> Option<Self> {
        let folder = tempfile::tempdir().unwrap();
        let textbook = folder.path().join("textbook");
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/compare/textbook.cpp");
        let built = Command::new("g++").args(["-O2", "-o"]).args([&textbook, &source]).status();
        built.is_ok_and(|status| status.success()).then_some(Self { folder, textbook })
    }

    fn run(&self, program: &Path, args: &[&str]) -> Vec<u8> {
        let input = File::open(self.folder.path().join("input")).unwrap();
        let output = Command::new(program).args(args).stdin(input).output().unwrap();
        assert!(output.status.success());
        output.stdout
    }

    fn race(&self, name: &str, problem: &str, grids: impl Iterator<Item = Grid>) {
        let text: String = grids.map(|grid| Board::from_grid(&grid).unwrap().to_string()).collect();
        fs::write(self.folder.path().join("input"), text).unwrap();
        let trundle = |threads| {
            move || self.run(Path::new(TRUNDLE), &["solve", "--problem", problem, "--threads", threads])
        };
        let [one, two, textbook] =
            fastest(name, [&trundle("1"), &trundle("2"), &|| self.run(&self.textbook, &[problem])]);
        println!("| {name} | {} | {} | {} |", shown(one), ratio(textbook, one), ratio(one, two));
    }
}

pub fn compare(filter: &Filter) {
    type Make = fn(&mut Maker) -> Grid;
    let rows: [(&str, &str, usize, Make); 4] = [
        ("Process: one marble board", "13460", 1, |maker| maker.table(10, 20, true, "RBO")),
        ("Process: 200,000 marble boards", "13460", 200_000, |maker| maker.table(10, 20, true, "RBO")),
        ("Process: 5,000 50x50 forests", "1938", 5000, |maker| maker.forest(50, 10)),
        ("Process: one 2,000x2,000 forest", "1938", 1, |maker| maker.forest(2000, 10)),
    ];
    if !rows.iter().any(|(name, ..)| filter.keeps(name)) {
        return;
    }
    let Some(contest) = Contest::new() else { return println!("\nThe whole-process rows need g++.") };
    println!("\n| Work | trundle, one thread | vs C++ textbook | two threads vs one |\n|---|--:|--:|--:|");
    for (name, problem, count, make) in rows.into_iter().filter(|(name, ..)| filter.keeps(name)) {
        let mut maker = Maker::new();
        contest.race(name, problem, (0..count).map(|_| make(&mut maker)));
    }
}
