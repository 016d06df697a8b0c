//! `trundle judge` on programs that misbehave, and its options.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};
use tempfile::TempDir;

use crate::common::{TRUNDLE, build, command, run, trundle};

/// The folder's name marks the program's processes.
fn judging(folder: &TempDir, way: &str, options: &str) -> Command {
    let mut judge = command(format!("judge 13460 {options} --").split(' '));
    judge.arg(folder.path().join("misbehaving")).arg(way).arg(folder.path());
    judge
}

fn processes_from(folder: &TempDir) -> Vec<ProcessStatus> {
    let mut system = System::new().unwrap();
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().with_cmd(UpdateKind::Always),
    );
    let alive = system.processes().values().filter(|process| process.status() != ProcessStatus::Zombie);
    let marked = alive.filter(|process| process.cmd().get(2).is_some_and(|mark| mark == folder.path()));
    marked.map(sysinfo::Process::status).collect()
}

#[test]
fn each_misbehaviour_gets_its_verdict_and_leaves_nothing_running() {
    let folder = build("misbehaving");
    for (way, verdict) in [
        ("spin", "time-limit"),
        ("sleep", "time-limit"),
        ("spin-in-child", "time-limit"),
        ("flood", "output-limit"),
        ("crash", "runtime-error"),
        ("deaf", "wrong-answer"),
        ("hog", "memory-limit"),
        ("leave-children", "wrong-answer"),
    ] {
        let limit = if verdict == "time-limit" { 0.3 } else { 20.0 };
        let ran =
            run(&mut judging(&folder, way, &format!("--json --time-limit {limit} --memory-limit 100M")), "");
        let report: Value = serde_json::from_str(&ran.stdout).unwrap();
        assert_eq!(
            (ran.code, report["verdict"].as_str(), processes_from(&folder)),
            (1, Some(verdict), vec![]),
            "{way}"
        );
        assert!(report["cause"].is_null(), "{report}");
        assert!(way != "crash" || report["message"].as_str().unwrap().contains("out of luck"));
    }
}

#[test]
fn output_cannot_drive_the_terminal() {
    let folder = build("misbehaving");
    for options in ["--json", "--lang en"] {
        let ran = run(&mut judging(&folder, "escape-codes", options), "");
        assert!(ran.stdout.contains("[2J") && !ran.stdout.contains(['\x1b', '\x07', '\u{9b}']), "{ran:?}");
    }
}

#[cfg(unix)]
mod signals {
    use std::process::Child;
    use std::sync::Arc;
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    fn send(signal: Signal, judge: &Child) {
        kill_process(Pid::from_child(judge), signal).unwrap();
    }

    #[track_caller]
    fn wait_until(mut is_so: impl FnMut() -> bool) {
        let started = Instant::now();
        while !is_so() {
            assert!(started.elapsed() < Duration::from_secs(60));
        }
    }

    #[test]
    fn each_leaves_nothing_running_and_no_folder() {
        let (folder, temporary) = (build("misbehaving"), tempfile::tempdir().unwrap());
        for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
            // Tests that run in the background ignore some, and the judge would inherit that. A handler it does not.
            signal_hook::flag::register_conditional_default(signal.as_raw(), Arc::new(true.into())).unwrap();
            let mut judge = judging(&folder, "spin-in-child", "--time-limit 100");
            let mut judge = judge.env("TMPDIR", temporary.path()).spawn().unwrap();
            wait_until(|| processes_from(&folder).len() >= 2);
            send(signal, &judge);
            assert_eq!((judge.wait().unwrap().code(), processes_from(&folder)), (Some(130), vec![]));
            assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0, "{signal:?}");
        }
    }

    #[test]
    fn a_killed_judge_leaves_nothing_running_and_the_next_removes_its_folder() {
        let (folder, temporary) = (build("misbehaving"), tempfile::tempdir().unwrap());
        let mut judge = judging(&folder, "spin-in-child", "--time-limit 100")
            .env("TMPDIR", temporary.path())
            .spawn()
            .unwrap();
        wait_until(|| processes_from(&folder).len() >= 2);
        let judge_another = || {
            assert_eq!(run(judging(&folder, "deaf", "--json").env("TMPDIR", temporary.path()), "").code, 1);
            fs::read_dir(&temporary).unwrap().count()
        };
        assert_eq!(judge_another(), 1);
        judge.kill().and_then(|()| judge.wait()).unwrap();
        wait_until(|| processes_from(&folder).is_empty());
        assert_eq!(judge_another(), 0);
    }

    #[test]
    fn ctrl_c_keeps_earlier_marks() {
        let folder = build("misbehaving");
        let marks = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        fs::write(folder.path().join("m.csv"), "finished").unwrap();
        signal_hook::flag::register_conditional_default(Signal::INT.as_raw(), Arc::new(true.into())).unwrap();
        let mut judge = judging(&folder, "sleep", "--time-limit 100 --csv m.csv --force")
            .current_dir(&folder)
            .spawn()
            .unwrap();
        wait_until(|| !processes_from(&folder).is_empty());
        send(Signal::INT, &judge);
        assert_eq!((judge.wait().unwrap().code(), &*marks("m.csv")), (Some(130), "finished"));
        assert!(marks("m.partial-1.csv").contains(",incomplete,false,,0,"));
    }

    #[test]
    fn those_that_are_ignored_stay_so() {
        let folder = build("misbehaving");
        let mut judge =
            crate::common::command_after("trap '' HUP INT QUIT", "judge 13460 --time-limit 0.5 --");
        judge.arg(folder.path().join("misbehaving")).arg("sleep").arg(folder.path());
        let mut judge = judge.spawn().unwrap();
        wait_until(|| !processes_from(&folder).is_empty());
        [Signal::HUP, Signal::INT, Signal::QUIT].into_iter().for_each(|signal| send(signal, &judge));
        assert_eq!(judge.wait().unwrap().code(), Some(1));
    }

    #[test]
    fn ctrl_z_stops_the_program_and_its_clock() {
        let folder = build("misbehaving");
        let (board, go) = (folder.path().join("board"), folder.path().join("go"));
        fs::write(&board, crate::common::TWO_TILTS).unwrap();
        let mut judge = judging(&folder, "answer-on-cue", "--only board --time-limit 2");
        let mut judge = judge.current_dir(&folder).spawn().unwrap();
        wait_until(|| !processes_from(&folder).is_empty());
        send(Signal::TSTP, &judge);
        wait_until(|| processes_from(&folder) == [ProcessStatus::Stop]);
        std::thread::sleep(Duration::from_millis(2500));
        fs::write(go, "").unwrap();
        send(Signal::CONT, &judge);
        assert_eq!(judge.wait().unwrap().code(), Some(0));
    }
}

#[cfg(unix)]
#[test]
fn children_inherited_from_a_shell_are_left_alone() {
    let script = r#"(sleep 1; echo spared) & exec "$0" judge 13460 -- true >/dev/null"#;
    assert_eq!(Command::new("sh").args(["-c", script, TRUNDLE]).output().unwrap().stdout, b"spared\n");
}

/// Judges `trundle solve --problem SOLVED` as a program for 13460.
fn judge_solver(solved: &str, options: &[&str], folder: &Path) -> crate::common::Ran {
    let solver = ["--", TRUNDLE, "solve", "--problem", solved];
    run(command(["judge", "13460"]).args(options).args(solver).current_dir(folder), "")
}

#[test]
fn a_right_program_is_accepted_on_own_designed_and_fresh_boards() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.txt"), "######\n#R.OB#\n######\n\nR.O\n").unwrap();
    let cases = |options: &[&str]| {
        let ran = judge_solver("13460", &[&["--json"], options].concat(), folder.path());
        assert_eq!(ran.code, 0, "{ran:?}");
        let report: Value = serde_json::from_str(&ran.stdout).unwrap();
        assert_eq!(report["next"].as_u64(), (!options.contains(&"--only")).then_some(15644));
        (report["cases"].as_u64().unwrap(), ran.stderr)
    };
    assert_eq!(cases(&["--only", "mine.txt"]).0, 1);
    let (designed, _) = cases(&[]);
    let (with_more, warning) = cases(&["--cases", "mine.txt", "--fuzz", "1"]);
    assert!(designed >= 5000 && with_more > designed + 1 && warning.contains("mine.txt:5"), "{warning}");
}

#[test]
fn counterexamples_are_saved_without_overwriting_and_run_first() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("saved");
    fs::create_dir(&saved).unwrap();
    fs::write(saved.join("13460-001.out"), "mine").unwrap();
    let first = judge_solver("15653", &["--save", "saved"], folder.path());
    let input = fs::read_to_string(saved.join("13460-002.in")).unwrap();
    assert!(first.stdout.contains(&input) && first.stdout.contains("more than the 10 allowed"), "{first:?}");
    let answers =
        ["13460-001.out", "13460-002.out"].map(|name| fs::read_to_string(saved.join(name)).unwrap());
    assert_eq!(answers, ["mine", "-1\n"]);
    let second = judge_solver("15653", &["--save", "saved", "--lang", "ko"], folder.path());
    assert!(second.stdout.starts_with("틀렸습니다 (1번 테스트"), "{second:?}");
}

#[test]
fn what_is_missing_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("Main.java");
    fs::write(&source, "class Main {}").unwrap();
    for (ran, words) in [
        (
            run(command(["judge", "13460"]).arg(&source).env("PATH", folder.path()), ""),
            "cannot find `javac`; install a JDK",
        ),
        (trundle("judge 13460 -- ./no-such-program", &[], ""), "cannot run `./no-such-program`"),
        (trundle("judge 13460 nothing.py", &[], ""), "cannot read nothing.py"),
        (trundle("judge 13460 Cargo.toml", &[], ""), ".js or .rs; put any other command after `--`"),
    ] {
        assert!(ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn a_budget_ends_a_slow_run_and_says_so() {
    let folder = build("misbehaving");
    let ran = run(&mut judging(&folder, "sleep", "--json --budget 0.5 --time-limit 100"), "");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((&report["complete"], processes_from(&folder)), (&Value::Bool(false), vec![]));
    assert_eq!((report["verdict"].as_str(), ran.code), (Some("incomplete"), 3));
    let ran = run(&mut judging(&folder, "sleep", "--budget 0.2 --time-limit 100"), "");
    assert!(ran.stdout.starts_with("Not finished: no failure in 0 of "), "{ran:?}");
}

#[test]
fn watching_judges_again_after_a_save_with_the_last_counterexample_first() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("main.rs");
    fs::write(&source, "fn main() { println!(\"1\") }").unwrap();
    let mut judge = command(["judge", "13460", "--watch", "--json"]).arg(&source).spawn().unwrap();
    let reports = BufReader::new(judge.stdout.take().unwrap()).lines();
    let mut tests = reports
        .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap()["counterexample"]["case"].clone());
    let first = tests.next();
    fs::write(&source, "fn main() { println!(\"7\") }").unwrap();
    let second = tests.next();
    judge.kill().and_then(|()| judge.wait()).unwrap();
    assert_eq!([first.unwrap(), second.unwrap()], ["blue-follows-red-in", "last-counterexample"]);
}
