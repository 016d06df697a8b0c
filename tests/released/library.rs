//! Reading, solving, playing, drawing and generating through the released API.

use std::collections::HashSet;
use std::time::Duration;

use trundle::Move::{Down, Left, Right, Turn, Up};
use trundle::draw::{Frame, Sprite, svg};
use trundle::generate::{Boards, Order, OrderError, Target};
use trundle::text::{ParseError, Reader};
use trundle::*;

use crate::{board, crowded};

fn fewest(board: &Board) -> Outcome<usize> {
    board.fewest_moves(&Options::new())
}

#[test]
fn puzzles_have_names_and_moves() {
    assert_eq!(Puzzle::ALL[..3], [Puzzle::Log, Puzzle::Marbles, Puzzle::Coins]);
    for (puzzle, name, moves) in [
        (Puzzle::Marbles, "marbles", &[Up, Down, Left, Right][..]),
        (Puzzle::Log, "log", &[Up, Down, Left, Right, Turn]),
        (Puzzle::Coins, "coins", &[Up, Down, Left, Right]),
    ] {
        assert_eq!((puzzle.name(), puzzle.moves()), (name, moves));
        assert_eq!(format!("{puzzle:>9}"), format!("{name:>9}"));
        assert_eq!(name.to_uppercase().parse(), Ok(puzzle));
    }
    let unknown: UnknownPuzzle = "chess".parse::<Puzzle>().unwrap_err();
    assert!(unknown.to_string().contains("chess"));
}

#[test]
fn moves_are_letters() {
    let moves: Moves = "u, d L\nrT".parse().unwrap();
    let slice: &[Move] = &moves;
    assert_eq!(slice, [Up, Down, Left, Right, Turn]);
    assert_eq!(format!("{moves:>6} {Turn}"), " UDLRT T");
    assert_eq!(Moves::from(moves.to_vec()), moves.iter().copied().collect());
    assert_eq!((Left.letter(), Move::from_letter('r'), Move::from_letter('?')), ('L', Some(Right), None));
    assert!(Moves::default().is_empty());
    let error: ParseMovesError = "U?".parse::<Moves>().unwrap_err();
    assert!(error.to_string().contains('?'));
}

#[test]
fn a_grid_is_edited_and_then_checked() {
    let mut grid = Grid::from_rows(["R..", "#.O"]).unwrap();
    let Size { rows, cols } = grid.size();
    assert_eq!((rows, cols, grid[Cell::new(1, 0)]), (2, 3, b'#'));
    grid[Cell::new(0, 2)] = b'B';
    assert_eq!(grid.rows().collect::<Vec<&[u8]>>(), [b"R.B", b"#.O"]);
    assert_eq!((grid.to_string(), grid.size().to_string()), ("R.B\n#.O\n".into(), "2x3".into()));
    assert_eq!(Cell::new(0, 2).to_string(), "row 1, column 3");
    assert_eq!(Board::from_grid(&grid).unwrap().to_grid(), grid);

    grid[Cell::new(0, 1)] = b'?';
    let error: BoardError = Board::from_grid(&grid).unwrap_err();
    assert_eq!(error.cell(), Some(Cell::new(0, 1)));
    assert!(error.to_string().contains(error.message()) && !error.help().is_empty());
    assert!(Grid::from_rows(vec![vec![b'.'; 2], vec![b'.'; 3]]).is_err());
}

#[test]
fn a_board_is_recognised_described_and_written() {
    use Terrain::*;

    for (rows, puzzle, text, last_row) in [
        ("R.B/#.O", Puzzle::Marbles, "2 3\nR.B\n#.O\n", [Wall, Open, Hole]),
        ("BBB/EEE/010", Puzzle::Log, "3\nBBB\nEEE\n010\n", [Open, Tree, Open]),
        ("BBB/EEE", Puzzle::Log, "2 3\nBBB\nEEE\n", [Goal; 3]),
        ("o#o", Puzzle::Coins, "1 3\no#o\n", [Open, Wall, Open]),
    ] {
        let board = board(rows);
        let Size { rows, cols } = board.size();
        assert_eq!((board.puzzle(), board.to_string().as_str()), (puzzle, text));
        assert_eq!([0, 1, 2].map(|col| board.terrain(Cell::new(rows - 1, col))), last_row.map(Some));
        assert_eq!(board.terrain(Cell::new(0, cols)), None);
        assert_eq!(HashSet::from([text.parse().unwrap(), board]).len(), 1);
    }
}

#[test]
fn a_reader_goes_on_after_a_faulty_board() {
    let mut reader = Reader::new("Three boards\n1 3\no.o\n\n2 3\no.o\n.o.\n\nR.O\n".as_bytes());
    let sheets: Vec<_> = reader.by_ref().map(Result::unwrap).collect();
    assert_eq!(sheets.iter().map(|sheet| sheet.line()).collect::<Vec<_>>(), [2, 5, 9]);
    assert_eq!(sheets[0].grid().to_string(), "o.o\n");
    assert_eq!(sheets[2].to_board().unwrap(), board("R.O"));
    assert_eq!(reader.skipped().count(), 1);
    assert!(reader.skipped().to_string().contains('1'));

    let error: ParseError = sheets[1].to_board().unwrap_err();
    assert_eq!((error.line(), error.board_line()), (Some(7), 5));
    assert!(error.to_string().contains(error.message()));
    assert!([error.help(), "mine.txt", ".o."].iter().all(|part| error.report("mine.txt").contains(part)));
    assert!(matches!(Reader::new(std::io::empty()).collect::<Vec<_>>()[..], [Err(_)]));
    assert!("R.O\n\nR.O".parse::<Board>().is_err());
}

#[test]
fn a_reader_takes_any_source_in_the_encodings_of_windows() {
    let text = "예제 입력\r\n1 3\r\nR.O\r\n";
    let utf8 = format!("\u{feff}{text}");
    let utf16: Vec<u8> = utf8.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949 = b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2\r\n1 3\r\nR.O\r\n";
    for mut bytes in [text.as_bytes(), utf8.as_bytes(), &utf16, cp949] {
        let borrowed: &mut dyn std::io::Read = &mut bytes;
        let sheet = Reader::new(borrowed).interactive(true).next().unwrap().unwrap();
        assert_eq!(sheet.to_board().unwrap(), board("R.O"));
    }
}

#[test]
fn a_search_has_distinct_outcomes() {
    for (rows, length) in [("R..B/.#O#", 2), ("BBB0/000E/000E/000E", 5), ("####/#oo./####", 2)] {
        let board = board(rows);
        let enough =
            Options::default().max_moves(length).max_memory(1 << 30).timeout(Duration::from_secs(600));
        for outcome in [board.solve(), board.solve_with(&enough), board.solve_plainly(&enough)] {
            let Outcome::Solved(moves) = outcome else { panic!("{outcome:?} on {rows}") };
            assert_eq!((moves.len(), Game::new(board.clone()).replay(&moves)), (length, Ok(())));
        }
        assert_eq!(fewest(&board).map(|length| length + 1).solved(), Some(length + 1));
        assert_eq!(board.solve_with(&enough.max_moves(length - 1)), Outcome::OverLimit);
    }
    assert_eq!(board("R#O").solve(), Outcome::Impossible);
    assert_eq!(board("R#O").fewest_moves(&Options::new().max_moves(9)), Outcome::OverLimit);
}

#[test]
fn a_budget_ends_a_search() {
    let monitor = Monitor::new();
    assert_eq!((monitor.is_cancelled(), monitor.ruled_out()), (false, 0));
    monitor.clone().cancel();
    assert!(monitor.is_cancelled());
    for (options, expected) in [
        (Options::new().max_memory(1000), Reason::Memory),
        (Options::new().timeout(Duration::ZERO), Reason::Time),
        (Options::new().monitor(&monitor), Reason::Cancelled),
    ] {
        let Outcome::GaveUp(gave_up @ GaveUp { reason, ruled_out, .. }) = crowded().solve_with(&options)
        else {
            panic!("no {expected:?}")
        };
        assert_eq!(reason, expected);
        assert!(gave_up.to_string().contains(&ruled_out.to_string()));
    }
    assert!(monitor.ruled_out() > 0);
}

fn places(position: &Position) -> Vec<(PieceKind, usize, usize, bool)> {
    position.pieces().iter().map(|&Piece { kind, cell, gone, .. }| (kind, cell.row, cell.col, gone)).collect()
}

#[test]
fn marbles_are_played_and_taken_back() {
    use PieceKind::{Blue, Red};

    let mut game = Game::new(board("R..B/.#O#"));
    assert_eq!(game.play(Turn), Err(Refusal::NoSuchMove));
    assert_eq!(game.play_unless_idle(Up), Err(Refusal::Idle));
    assert_eq!((game.play(Up), game.undo(), game.undo()), (Ok(Status::Playing), Some(Up), None));
    assert_eq!(game.play_unless_idle(Right), Ok(Status::Playing));
    assert_eq!(game.solve(&Options::new()), Outcome::Solved(vec![Down].into()));
    assert_eq!((game.play(Down), game.play(Down)), (Ok(Status::Won), Err(Refusal::GameOver)));
    assert_eq!((game.status(), game.moves()), (Status::Won, &[Right, Down][..]));
    assert_eq!(game.solve(&Options::new()), Outcome::Solved(Moves::default()));

    let positions: &[Position] = game.positions();
    assert_eq!(places(&positions[0]), [(Red, 0, 0, false), (Blue, 0, 3, false)]);
    assert_eq!(places(&positions[2]), [(Red, 1, 2, true), (Blue, 0, 3, false)]);
    assert_eq!((game.position(), game.board()), (&positions[2], &board("R..B/.#O#")));
    assert_eq!(game.position().pieces()[0].cells().count(), 0);
    game.restart();
    assert_eq!((game.status(), game.positions().len()), (Status::Playing, 1));
}

#[test]
fn the_log_is_refused_by_trees_and_edges() {
    let mut game = Game::new(board("100E/BBBE/000E"));
    assert_eq!(game.play(Turn), Err(Refusal::Tree(Cell::new(0, 0))));
    assert_eq!(game.play(Left), Err(Refusal::Edge));
    assert!(matches!(game.position().pieces()[0].kind, PieceKind::Log { length: 3, upright: false, .. }));
    assert_eq!(game.replay(&[Right, Turn, Right]), Ok(()));
    let &[log] = game.position().pieces() else { panic!("{game:?}") };
    assert!(matches!(log.kind, PieceKind::Log { length: 3u16, upright: true, .. }));
    assert_eq!(log.cell, Cell::new(1, 3));
    assert!(log.cells().eq((0..3).map(|row| Cell::new(row, 3))));
}

#[test]
fn a_replay_stops_where_it_fails() {
    let mut game = Game::new(board("oo."));
    let _: ReplayError = game.replay(&[Right, Up, Left]).unwrap_err();
    assert_eq!((game.status(), game.moves().len()), (Status::Lost, 2));
    assert_eq!(places(game.position()), [(PieceKind::Coin, 0, 1, true), (PieceKind::Coin, 0, 2, true)]);
    assert_eq!(game.solve(&Options::new()), Outcome::Impossible);
    assert_eq!(game.solve(&Options::new().max_moves(3)), Outcome::OverLimit);
    for (moves, wins) in [(&[Right][..], false), (&[Left], true), (&[Left, Left], false)] {
        game.restart();
        assert_eq!(game.replay(moves).is_ok(), wins, "{moves:?}");
    }
}

#[test]
fn frames_say_where_the_pieces_are() {
    let mut game = Game::new(board("R..O"));
    game.play(Right).unwrap();
    let at = |game: &Game, time: f64| {
        let Frame { moves, last_move, sprites, .. } = Frame::at(game, time);
        let Sprite { piece, x, y, angle, scale, .. } = sprites[0];
        assert_eq!(piece, game.positions()[moves].pieces()[0]);
        (last_move, [x, y, angle, scale])
    };
    assert_eq!(at(&game, 0.0), (None, [0.5f32, 0.5, 0.0, 1.0]));
    assert!(matches!(at(&game, 0.5), (Some(Right), [0.6..3.4, 0.5, 0.0, 1.0])));
    assert!(matches!(at(&game, 9.0), (Some(Right), [3.5, 0.5, 0.0, ..0.001])));

    let mut game = Game::new(board("000E/BBBE/000E"));
    game.play(Turn).unwrap();
    assert_eq!(at(&game, 1.0), (Some(Turn), [1.5, 1.5, 90.0, 1.0]));
}

#[test]
fn a_page_can_move_the_pieces_of_a_still() {
    let mut game = Game::new(board("R.B/#.O"));
    let still = svg::still(game.board());
    assert_eq!(still.matches(r#"class="piece""#).count(), 2);
    for sprite in &Frame::at(&game, 0.0).sprites {
        assert!(still.contains(&format!(r#"transform="{}""#, svg::transform(sprite))), "{still}");
    }
    game.play(Right).unwrap();
    let animation = svg::animation(&game);
    assert!(animation.starts_with("<svg") && animation.contains("<animate"));
}

#[test]
fn targets_are_read() {
    assert_eq!("11".parse(), Ok(Target::exactly(11)));
    assert_eq!("9..12".parse(), Ok(Target::Moves(9..=12)));
    assert_eq!("impossible".parse(), Ok(Target::Impossible));
    assert_eq!(Target::default(), Target::Any);
    let _: OrderError = "12..9".parse::<Target>().unwrap_err();
}

#[test]
fn boards_meet_their_order() {
    let first = |order: &Order| order.boards().unwrap().next().unwrap();
    let count = |board: &Board, symbols: &str| -> Vec<usize> {
        symbols.chars().map(|symbol| board.to_grid().to_string().matches(symbol).count()).collect()
    };
    for &problem in Problem::ALL {
        let order = Order::for_problem(problem).target(Target::exactly(4)).unique_solution(true).seed(7);
        let board = first(&order);
        assert_eq!((problem.admits(&board), fewest(&board)), (Ok(()), Outcome::Solved(4)));
        assert_eq!(first(&order), board);
    }
    let open = |puzzle| Order::for_puzzle(puzzle).size(Size::new(5, 7)).wall_percent(0);
    let marbles = first(&open(Puzzle::Marbles).reds(3).blues(2).holes(4).outer_wall(false));
    assert_eq!((marbles.size(), count(&marbles, "RBO#")), (Size::new(5, 7), vec![3, 2, 4, 0]));
    assert_eq!(count(&first(&open(Puzzle::Log).log_length(5)), "BE1"), [5, 5, 0]);
    assert_eq!(
        first(&Order::for_puzzle(Puzzle::Coins).target(Target::Impossible)).solve(),
        Outcome::Impossible
    );
}

#[test]
fn an_order_that_cannot_be_met_says_so() {
    let of_13460 = Order::for_problem("13460".parse().unwrap());
    for order in [
        of_13460.clone().reds(2),
        of_13460.clone().size(Size::new(11, 11)),
        of_13460.clone().size(Size::new(3, 3)),
        of_13460.wall_percent(101),
        Order::for_puzzle(Puzzle::Log).log_length(4),
        Order::for_puzzle(Puzzle::Coins).holes(2),
    ] {
        let error: Option<OrderError> = order.boards().err();
        assert!(error.is_some() && order.hardest(|_, _| {}).is_err(), "{order:?}");
    }
    let tiny = Order::for_puzzle(Puzzle::Coins).size(Size::new(3, 3)).target(Target::exactly(2));
    let mut boards: Boards = tiny.boards().unwrap();
    assert_eq!((boards.next(), boards.is_exhausted(), boards.nearest()), (None, true, Some(1)));
}

#[test]
fn the_hardest_search_runs_until_it_is_cancelled() {
    let (monitor, mut found) = (Monitor::default(), Vec::new());
    let order = Order::for_puzzle(Puzzle::Marbles).size(Size::new(6, 6)).monitor(&monitor);
    let ended = order.hardest(|board: Board, optimum: usize| {
        found.push((fewest(&board), Outcome::Solved(optimum)));
        monitor.cancel();
    });
    assert_eq!((ended, &found[0].0), (Ok(()), &found[0].1));
}
