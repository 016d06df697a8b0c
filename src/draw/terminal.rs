//! Pictures as text. They are all ASCII, since Korean terminals disagree on how wide other symbols are.

use std::fmt::Write;
use std::ops::Range;

use anstyle::{Ansi256Color, Color, Style};
use rustc_hash::FxHashMap;

use super::Frame;
use crate::{Cell, Game, Move, PieceKind, Puzzle, Terrain};

/// A cell as two characters and as one, and its colours.
#[derive(Clone, Copy)]
struct Glyph(&'static str, char, Style);

const fn colour(index: u8) -> Option<Color> {
    Some(Color::Ansi256(Ansi256Color(index)))
}

const fn text(index: u8) -> Style {
    Style::new().fg_color(colour(index))
}

const fn block(index: u8, background: u8) -> Style {
    text(index).bg_color(colour(background))
}

fn terrain_glyph(terrain: Terrain) -> Glyph {
    match terrain {
        Terrain::Open => Glyph(". ", '.', text(245)),
        Terrain::Wall => Glyph("##", '#', block(60, 60)),
        Terrain::Hole => Glyph("()", 'O', block(231, 16).bold()),
        Terrain::Tree => Glyph("/\\", '#', block(114, 22)),
        Terrain::Goal => Glyph("E ", 'E', text(172).bold()),
    }
}

/// Pieces, and the way they came, over the terrain.
fn overlay(game: &Game, made: usize) -> FxHashMap<Cell, Glyph> {
    let (before, frame) = (Frame::at(game, made as f64 - 1.0), Frame::at(game, made as f64));
    let journeys = || {
        before
            .sprites
            .iter()
            .zip(&frame.sprites)
            .map(|(from, to)| (from.piece, to.piece))
            .filter(|(from, _)| !from.gone)
    };
    let tint = |kind| match kind {
        PieceKind::Red => 160,
        PieceKind::Blue => 26,
        PieceKind::Coin => 136,
        PieceKind::Log { .. } => 94,
    };
    let mut glyphs = FxHashMap::default();
    if let Some(step) = frame.last_move.filter(|_| game.board().puzzle() != Puzzle::Log) {
        let arrow = ["^ ", "v ", "< ", "> "][step as usize];
        for (from, to) in journeys() {
            let way =
                std::iter::successors(Some(from.cell), |&cell| game.board().size().neighbour(cell, step));
            let glyph = Glyph(arrow, char::from(arrow.as_bytes()[0]), text(tint(to.kind)));
            glyphs.extend(way.take_while(|&cell| cell != to.cell).map(|cell| (cell, glyph)));
        }
    }
    for (_, piece) in journeys() {
        let is_stacked = journeys().filter(|(_, other)| other.cell == piece.cell).count() > 1;
        let (wide, narrow) = match (piece.kind, piece.gone) {
            (PieceKind::Red, false) => ("R ", 'R'),
            (PieceKind::Blue, false) => ("B ", 'B'),
            (PieceKind::Coin, false) if is_stacked => ("oo", '8'),
            (PieceKind::Coin, false) => ("o ", 'o'),
            (PieceKind::Red, true) => ("R*", '*'),
            (PieceKind::Blue, true) => ("B*", '!'),
            (PieceKind::Coin, true) => ("o*", '*'),
            (PieceKind::Log { upright: true, .. }, _) => ("||", '|'),
            (PieceKind::Log { .. }, _) => ("==", '='),
        };
        let glyph = Glyph(wide, narrow, block(231, tint(piece.kind)).bold());
        glyphs.extend(piece.cells().chain([piece.cell]).map(|cell| (cell, glyph)));
    }
    glyphs
}

/// The lines that show some rows and columns after `made` moves, at two characters a cell if `wide`.
pub(crate) fn picture(game: &Game, made: usize, [rows, cols]: [Range<usize>; 2], wide: bool) -> Vec<String> {
    let overlay = overlay(game, made);
    let line = |row| {
        let glyph = |col| {
            let cell = Cell::new(row, col);
            overlay.get(&cell).copied().or_else(|| game.board().terrain(cell).map(terrain_glyph))
        };
        let glyphs: Vec<Glyph> = cols.clone().filter_map(glyph).collect();
        let mut line = String::new();
        for run in glyphs.chunk_by(|a, b| a.2 == b.2) {
            let text: String = if wide {
                run.iter().map(|glyph| glyph.0).collect()
            } else {
                run.iter().map(|glyph| glyph.1).collect()
            };
            _ = write!(line, "{0}{text}{0:#}", run[0].2);
        }
        line
    };
    rows.map(line).collect()
}

/// The start and every move, side by side in bands of at most `width` columns, or of one picture.
pub(crate) fn steps(game: &Game, width: usize, wide: bool) -> impl Iterator<Item = String> {
    const GAP: usize = 2;
    let (size, moves) = (game.board().size(), game.moves());
    let label = move |made: usize| {
        made.checked_sub(1).map_or("start".to_owned(), |last| format!("{made} {}", Move::letter(moves[last])))
    };
    let drawn = size.cols * if wide { 2 } else { 1 };
    let column = drawn.max(label(0).len()).max(label(moves.len()).len()) + GAP;
    let across = ((width + GAP) / column).max(1);
    (0..=moves.len()).step_by(across).map(move |first| {
        let band = first..(first + across).min(moves.len() + 1);
        let pictures: Vec<_> =
            band.clone().map(|made| picture(game, made, [0..size.rows, 0..size.cols], wide)).collect();
        let labels: String = band.map(|made| format!("{:column$}", label(made))).collect();
        let line = |row: usize| {
            pictures
                .iter()
                .map(|lines| lines[row].as_str())
                .collect::<Vec<_>>()
                .join(&" ".repeat(column - drawn))
        };
        [labels.trim_end().to_owned()]
            .into_iter()
            .chain((0..size.rows).map(line))
            .map(|line| line + "\n")
            .collect()
    })
}
