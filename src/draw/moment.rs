//! Where every token is at any instant. SVG, GIF and the playground all draw from this.

use super::terrain::{centre, place};
use crate::rules::figure::Point;
use crate::rules::{Action, Play, Token};

/// The shares of a move in which tokens travel, and in which one that leaves then shrinks away.
const TRAVEL: f32 = 0.7;
const VANISHING: f32 = 0.29;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub centre: Point,
    /// Degrees clockwise from lying along a row.
    pub angle: f32,
    pub scale: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Moment {
    /// How many moves have begun.
    pub moves: usize,
    pub last_action: Option<&'static Action>,
    /// Each as it is once that move has ended, and where it is now.
    pub tokens: Vec<(Token, Placement)>,
}

fn distance(from: Token, to: Token) -> f32 {
    (from.cell.row.abs_diff(to.cell.row) + from.cell.col.abs_diff(to.cell.col)) as f32
}

fn angle(token: Token) -> f32 {
    if token.upright { 90.0 } else { 0.0 }
}

impl Moment {
    /// `time` is counted in moves: 0 is the start, and 2.5 is half way through the third move.
    pub(crate) fn at(play: &Play, time: f64) -> Self {
        let (instance, time) = (play.instance(), time.max(0.0).min(play.actions().len() as f64));
        let moves = time.ceil() as usize;
        let progress = (time + 1.0 - moves as f64) as f32;
        let last_action = moves.checked_sub(1).map(|last| play.actions()[last]);
        let (before, after) = (&play.states()[moves.saturating_sub(1)], &play.states()[moves]);
        let journeys =
            || after.iter().enumerate().map(|(number, to)| (*before.get(number).unwrap_or(to), *to));
        let longest = journeys().map(|(from, to)| distance(from, to)).fold(1.0, f32::max);
        let travel = (progress / TRAVEL).min(1.0);

        let placed = |(from, to): (Token, Token)| {
            let (look, way) = (instance.ruleset().look(to.symbol), distance(from, to));
            // Tokens that roll gather speed together, and each stops when it arrives.
            let (eased, arrival) = match look.rolls {
                true => (travel * travel, TRAVEL * (way / longest).sqrt()),
                false => (travel * travel * (3.0 - 2.0 * travel), TRAVEL),
            };
            let [start, mut end] = [from, to].map(|token| centre(place(instance, token.cell)));
            let crosses_edge = |action: &&Action| action.target(from.cell, instance.grid().size()).is_none();
            let fall =
                last_action.filter(|_| to.gone && !from.gone).filter(crosses_edge).map_or(0.0, |action| {
                    let (down, right) = (action.delta.0.signum() as f32, action.delta.1.signum() as f32);
                    end = [end[0] + right * look.fall, end[1] + down * look.fall];
                    look.fall
                });
            let share = if way + fall > 0.0 { (eased * longest / (way + fall)).min(1.0) } else { 1.0 };
            let placement = Placement {
                centre: [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * share),
                angle: angle(from) + (angle(to) - angle(from)) * eased,
                scale: match (from.gone, to.gone) {
                    (_, false) => 1.0,
                    (false, true) => ((arrival + VANISHING - progress) / VANISHING).clamp(0.0, 1.0),
                    (true, true) => 0.0,
                },
            };
            (to, placement)
        };
        Self { moves, last_action, tokens: journeys().map(placed).collect() }
    }
}
