use proptest::prelude::*;

use super::*;
use crate::testing::{any_board, board, seeded};
use crate::{Board, Cell, Game, Grid, Size};

fn solved(board: Board) -> Game {
    let mut game = Game::new(board);
    _ = game.replay(&game.board().solve().solved().unwrap_or_default());
    game
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn frames_pass_through_every_position_without_a_jump(board in any_board()) {
        let game = solved(board);
        for (made, position) in game.positions().iter().enumerate() {
            let [just_before, frame, just_after] = [-1e-4, 0.0, 1e-4].map(|shift| Frame::at(&game, made as f64 + shift).sprites);
            for (number, piece) in position.pieces().iter().enumerate() {
                let sprite = frame[number];
                prop_assert_eq!(sprite.scale, if piece.gone { 0.0 } else { 1.0 });
                prop_assert!(piece.gone || [sprite.x, sprite.y] == scenery::centre(piece.cell));
                for near in [just_before[number], just_after[number]] {
                    let jump = (near.x - sprite.x).abs() + (near.y - sprite.y).abs() + (near.angle - sprite.angle).abs();
                    prop_assert!(jump + (near.scale - sprite.scale).abs() < 0.01);
                }
            }
        }
    }
}

#[test]
fn the_log_swings_through_its_square() {
    let mut game = Game::new(board("000E/BBBE/000E"));
    game.play(crate::Move::Turn).unwrap();
    let sprite = Frame::at(&game, 0.35).sprites[0];
    assert_eq!([sprite.x, sprite.y, sprite.angle.round()], [1.5, 1.5, 45.0]);
}

#[test]
fn the_busiest_map_stays_under_ten_megabytes() {
    // Blocks of 2x2 that alternate between the two drawn shades.
    let is_tree = |cell: Cell| {
        cell.row > 1 && ((cell.col / 2).is_multiple_of(2) || (cell.row + cell.col).is_multiple_of(2))
    };
    let mut grid = Grid::from_fn(Size::new(1200, 1200), |cell| if is_tree(cell) { b'1' } else { b'0' });
    (0..3).for_each(|col| (grid[Cell::new(0, col)], grid[Cell::new(1, 1199 - col)]) = (b'B', b'E'));
    let picture = svg::animation(&solved(Board::from_grid(&grid).unwrap()));
    assert!((4_000_000..10_000_000).contains(&picture.len()), "{}", picture.len());
    assert!(!picture.contains("<animate"));
}

#[cfg(feature = "cli")]
#[test]
fn steps_stand_side_by_side_and_need_no_colour() {
    let game = solved(board("R..B/.#O#"));
    let plain = |width| {
        anstream::adapter::strip_str(&terminal::steps(&game, width, false).collect::<String>()).to_string()
    };
    assert_eq!(plain(80), "start  1 R    2 D\nR..B   >>RB   ..vB\n.#O#   .#O#   .#*#\n");
    assert_eq!(plain(12), "start  1 R\nR..B   >>RB\n.#O#   .#O#\n2 D\n..vB\n.#*#\n");
}

#[cfg(feature = "cli")]
#[test]
fn a_gif_decodes_to_a_frame_for_every_instant() {
    let bytes = gif::animation(&solved(board("R..B/.#O#"))).unwrap();
    let delays: Vec<u16> =
        ::gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(|frame| frame.unwrap().delay).collect();
    assert_eq!((delays.len(), delays[0], delays[1], delays[54]), (55, 80, 3, 160));
}
