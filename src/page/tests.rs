use super::paint::{Stroke, paint, resize};
use super::*;

fn board(rows: &str) -> Board {
    Board::read(None, &rows.replace('/', "\n"), "test").unwrap()
}

#[test]
fn version_1_links_stay_readable() {
    for (link, rows) in
        [("v1/2x4/R--B/-xOx", "R..B/.#O#"), ("v1/3x3/BBB/101/EEE", "BBB/101/EEE"), ("v1/1x3/oxo", "o#o")]
    {
        assert_eq!(link::read(link), Ok(board(rows)));
        assert_eq!(link::write(&board(rows)), link);
    }
}

#[test]
fn version_2_links_hold_a_problem_and_its_input() {
    let read = link::read("v2/16197/1_4/o~23-o").unwrap();
    assert_eq!((read.task.id, read.text().as_str()), (16197, "1 4\no#.o\n"));
}

#[test]
fn a_cut_or_unknown_link_is_refused() {
    for link in ["v1/2x4/R-OB", "v1", "v2/1x3/R-O", "v2/16197/1_3/o-o~2", "v3/1x3/R-O"] {
        assert!(link::read(link).is_err(), "{link}");
    }
}

#[test]
fn strokes_paint_move_add_and_turn() {
    for (before, symbol, [row, col], adds, after) in [
        ("R..O", '#', [0, 1], false, "R#.O"),
        ("R..O", '#', [0, 0], false, "R..O"),
        ("R..O", 'R', [0, 2], false, "..RO"),
        ("R..O", 'R', [0, 2], true, "R.RO"),
        ("o....o", 'o', [0, 3], false, "o..o.."),
        ("000E/BBBE/000E", 'B', [1, 1], false, "0B0E/0B0E/0B0E"),
        ("000E/BBBE/000E", 'B', [2, 0], false, "000E/000E/BBBE"),
    ] {
        assert_eq!(paint(&board(before).case, &Stroke { symbol, row, col, adds }), Ok(board(after).case));
    }
    let erased = paint(&board("R..O").case, &Stroke { symbol: '.', row: 0, col: 3, adds: false });
    assert_eq!(erased.unwrap_err().en, "the board has no hole");
}

#[test]
fn resizing_keeps_the_outer_wall_and_the_pieces() {
    assert_eq!(resize(&board("####/#RO#/####").case, Size::new(3, 5)), Ok(board("#####/#RO.#/#####").case));
    assert!(resize(&board("#####/#ROB#/#####").case, Size::new(3, 4)).is_err());
}

#[test]
fn every_listed_problem_is_dealt_shared_and_won() {
    let mut playground = Playground::default();
    let mut ask = |what: &str, mut request: Value| {
        request["do"] = what.into();
        let reply: Value = serde_json::from_str(&playground.respond(request.to_string().as_bytes())).unwrap();
        assert_eq!(reply["error"], Value::Null, "{request}");
        reply
    };
    let catalogue = ask("catalogue", json!({}));
    let problems =
        catalogue["puzzles"].as_array().unwrap().iter().flat_map(|it| it["problems"].as_array().unwrap());
    assert_eq!(problems.clone().count(), puzzles::tasks().filter(|task| suits(task)).count());
    for problem in problems.map(|problem| &problem["id"]) {
        let dealt = ask("deal", json!({ "problem": problem, "level": 0, "seed": 1 }));
        let link = ask("open", dealt.clone())["link"].take();
        assert_eq!(ask("follow", json!({ "link": link }))["text"], dealt["text"]);
        let solved = ask("solve", json!({ "problem": problem, "text": dealt["text"], "moves": [] }));
        let progress = ask("replay", json!({ "moves": solved["moves"] }));
        assert_eq!((&progress["isWon"], &progress["cost"]), (&json!(true), &solved["cost"]), "{problem}");
        let [first, again] = [0, 0].map(|time| ask("frame", json!({ "time": time })));
        assert!(first["svg"].is_string() && again["svg"].is_null());
    }
}
