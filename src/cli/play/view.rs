//! What the player sees.

use super::Table;
use super::adviser::Adviser;
use crate::cli::console::{BAD, BOLD, GOOD};
use crate::draw::terminal;
use crate::released::bridge::count_moves;
use crate::{Move, Outcome, Puzzle, Size, Status};

fn length(adviser: &Adviser) -> String {
    match adviser.outcome() {
        None => "...".to_owned(),
        Some(Outcome::Solved(moves)) => moves.len().to_string(),
        Some(Outcome::GaveUp(gave_up)) => format!("over {}", gave_up.ruled_out),
        Some(_) => "none".to_owned(),
    }
}

fn notice(table: &Table) -> String {
    let (puzzle, made) = (table.game.board().puzzle(), table.game.moves().len());
    let count = count_moves(puzzle, made);
    match (table.game.status(), table.onward.outcome(), table.refusal) {
        (Status::Won, ..) => match table.optimum.outcome() {
            Some(Outcome::Solved(best)) if best.len() == made => {
                format!("{GOOD}Solved in {count}, the fewest possible!{GOOD:#}")
            }
            Some(Outcome::Solved(best)) => {
                format!("{GOOD}Solved in {count}.{GOOD:#} The fewest possible is {}.", best.len())
            }
            _ => format!("{GOOD}Solved in {count}.{GOOD:#}"),
        },
        (Status::Lost, ..) if puzzle == Puzzle::Coins => {
            format!("{BAD}Both coins fell.{BAD:#} Undo or restart.")
        }
        (Status::Lost, ..) => format!("{BAD}Blue dropped.{BAD:#} Undo or restart."),
        (_, Some(Outcome::Impossible), _) if made == 0 => format!("{BAD}This board has no solution.{BAD:#}"),
        (_, Some(Outcome::Impossible), _) => {
            format!("{BAD}Dead end: this can no longer be won.{BAD:#} Undo or restart.")
        }
        (.., Some(refusal)) => format!("No move: {refusal}."),
        (_, Some(Outcome::Solved(moves)), _) if table.wants_hint => {
            let word = ["up", "down", "left", "right", "turn"][moves[0] as usize];
            format!("{BOLD}Hint: {word}{BOLD:#}")
        }
        (_, Some(_), _) if table.wants_hint => "No hint: the search gave up.".to_owned(),
        (_, None, _) if table.wants_hint => "Thinking...".to_owned(),
        _ => String::new(),
    }
}

pub(super) fn lines(table: &Table, screen: Size) -> Vec<String> {
    let (game, size) = (&table.game, table.game.board().size());
    let puzzle = game.board().puzzle();
    let aim = match puzzle {
        Puzzle::Marbles => "Tilt R into the hole, and keep B out.",
        Puzzle::Log => "Bring the log onto the E cells.",
        Puzzle::Coins => "Make exactly one coin fall off.",
    };
    let turn = if puzzle.moves().contains(&Move::Turn) { "T turn  " } else { "" };
    let keys = format!("Arrows move  {turn}U undo  R restart  H hint  N new  Q quit");
    let (made, optimum, onward) = (game.moves().len(), length(&table.optimum), length(&table.onward));
    let score = format!(
        "Moves {BOLD}{made}{BOLD:#}   Optimum {BOLD}{optimum}{BOLD:#}   From here {BOLD}{onward}{BOLD:#}"
    );
    let mut above = vec![String::new(), format!("{BOLD}{aim}{BOLD:#}"), String::new()];
    let mut below = vec![String::new(), score, notice(table), String::new(), keys];
    if above.len() + size.rows + below.len() > screen.rows {
        above.clear();
        below.retain(|line| !line.is_empty());
        below.resize(3, String::new());
    }
    // A board larger than the screen follows its first piece.
    let (wide, focus) = (2 * size.cols + 2 <= screen.cols, game.position().pieces()[0].cell);
    let window = |focus: usize, side: usize, room: usize| {
        let length = side.min(room.max(1));
        let first = focus.saturating_sub(length / 2).min(side - length);
        first..first + length
    };
    let rows = window(focus.row, size.rows, screen.rows.saturating_sub(above.len() + below.len()));
    let picture = terminal::picture(
        game,
        made,
        [rows, window(focus.col, size.cols, screen.cols.saturating_sub(2))],
        wide,
    );
    [above, picture, below].concat().into_iter().map(|line| format!("  {line}")).collect()
}
