//! A suite as the files that other judges expect.
//!
//! A Kattis package must run without trundle, so each puzzle has its rules once more, in a small Python
//! module beside this file. The tests hold those to the library.

use crate::task::Form;
use crate::{Case, Language, Problem, Puzzle};

/// Paths within the package, and their contents.
pub(crate) type Files = Vec<(String, String)>;

/// The numbers keep the order, and make the names distinct.
fn tests(problem: Problem, cases: &[Case], folder: &str, answer_ending: &str) -> Files {
    let digits = cases.len().to_string().len();
    let pair = |(case, number): (&Case, usize)| {
        let name = format!("{folder}/{number:0digits$}-{}", case.name());
        [
            (format!("{name}.in"), case.board().to_string()),
            (format!("{name}.{answer_ending}"), problem.answer(case.board())),
        ]
    };
    cases.iter().zip(1..).flat_map(pair).collect()
}

pub(crate) fn oj(problem: Problem, cases: &[Case]) -> Files {
    tests(problem, cases, "test", "out")
}

pub(crate) fn kattis(problem: Problem, cases: &[Case]) -> Files {
    let has_checker = problem.task.form == Form::CountAndMoves;
    let mut files = vec![
        ("problem.yaml".to_owned(), metadata(problem, has_checker)),
        ("problem_statement/problem.en.tex".to_owned(), statement(problem)),
    ];
    files.extend(tests(problem, &[Case::new("example".to_owned(), problem.example())], "data/sample", "ans"));
    files.extend(tests(problem, cases, "data/secret", "ans"));
    files.extend(program(problem, "input_validators/validate", include_str!("kattis/validate.py")));
    files.extend(program(problem, "submissions/accepted/search", include_str!("kattis/solve.py")));
    if has_checker {
        files.extend(program(problem, "output_validators/check", include_str!("kattis/check.py")));
    }
    files
}

fn program(problem: Problem, folder: &str, main: &str) -> Files {
    let puzzle = match problem.puzzle() {
        Puzzle::Marbles => include_str!("marbles/puzzle.py"),
        Puzzle::Log => include_str!("log/puzzle.py"),
        Puzzle::Coins => include_str!("coins/puzzle.py"),
    };
    let (least, most) = problem.sides().into_inner();
    let max_moves = problem.max_moves().map_or("None".to_owned(), |limit| limit.to_string());
    let solved = match problem.task.form {
        Form::One => "1",
        Form::Count { .. } => "{length}",
        Form::CountAndMoves => "{length}\\n{moves}",
    };
    let unsolved = problem.task.unsolved;
    let facts = format!(
        "SIDES = range({least}, {most} + 1)\nMAX_MOVES = {max_moves}\nSOLVED = \"{solved}\"\nUNSOLVED = \"{unsolved}\"\n"
    );
    let modules = [("main", main), ("puzzle", puzzle), ("facts", &facts)];
    modules.map(|(name, text)| (format!("{folder}/{name}.py"), text.to_owned())).into()
}

fn metadata(problem: Problem, has_checker: bool) -> String {
    format!(
        "name: {}\nuuid: 7472756e-646c-4500-8000-{:012}\nsource: trundle, after problem {problem} of the Baekjoon Online Judge\nlicense: permission\n\
         rights_owner: The trundle authors\nvalidation: {}\nlimits:\n  memory: {}\n",
        problem.title(Language::English),
        problem.id(),
        if has_checker { "custom" } else { "default" },
        problem.limits().megabytes(),
    )
}

fn statement(problem: Problem) -> String {
    let [rules, input, output] = [
        problem.task.story.en.to_owned(),
        problem.task.input_section().en,
        problem.task.output.en.to_owned(),
    ]
    .map(|section| {
        let pieces = section.split('`').zip([false, true].into_iter().cycle());
        let tex = pieces
            .map(|(piece, is_code)| if is_code { format!("\\texttt{{{piece}}}") } else { piece.to_owned() });
        tex.collect::<String>().replace('#', "\\#").replace("3x3", "$3 \\times 3$")
    });
    let title = problem.title(Language::English);
    format!(
        "\\problemname{{{title}}}\n\n{rules}\n\n\\section*{{Input}}\n{input}\n\n\\section*{{Output}}\n{output}\n"
    )
}
