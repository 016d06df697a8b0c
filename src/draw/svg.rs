//! Pictures as SVG. They hold no text from the input, no script and no font.

use std::fmt::Write;

use super::shape::{Point, Segment, Shape};
use super::stage::{self, PAUSES, Stage};
use super::{Frame, Sprite, scenery};
use crate::{Board, Game};

/// A length without needless digits.
fn short(value: f32) -> f32 {
    (f64::from(value) * 1000.0).round() as f32 / 1000.0 + 0.0
}

fn pair(point: Point) -> String {
    format!("{} {}", short(point[0]), short(point[1]))
}

fn write_shapes(svg: &mut String, shapes: &[Shape]) {
    let are_like_blocks = |a: &Shape, b: &Shape| matches!((a, b), (Shape::Slab { paint, radius: 0.0, .. }, Shape::Slab { paint: other, radius: 0.0, .. }) if paint == other);
    for run in shapes.chunk_by(are_like_blocks) {
        let (Shape::Slab { paint, .. } | Shape::Stroke { paint, .. }) = run[0];
        let (class, colour) = (paint.name, format!("#{:06x}", paint.rgb));
        _ = match &run[0] {
            // A map's many blocks take far less room as one path.
            Shape::Slab { .. } if run.len() > 1 => {
                let block = |shape: &Shape| match *shape {
                    Shape::Slab { corner, size: [width, height], .. } => {
                        format!("M{}h{width}v{height}h-{width}z", pair(corner))
                    }
                    Shape::Stroke { .. } => String::new(),
                };
                writeln!(
                    svg,
                    r#"<path class="{class}" fill="{colour}" d="{}"/>"#,
                    run.iter().map(block).collect::<String>()
                )
            }
            Shape::Slab { corner, size, radius, .. } => {
                let [x, y, width, height] = [corner[0], corner[1], size[0], size[1]].map(short);
                writeln!(
                    svg,
                    r#"<rect class="{class}" fill="{colour}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#
                )
            }
            Shape::Stroke { width, segments, .. } => {
                let command = |segment: &Segment| match *segment {
                    Segment::Start(to) => format!("M{}", pair(to)),
                    Segment::Line(to) => format!("L{}", pair(to)),
                    Segment::Curve(via, to) => format!("Q{} {}", pair(via), pair(to)),
                };
                let (width, path) = (short(*width), segments.iter().map(command).collect::<String>());
                writeln!(
                    svg,
                    r#"<path class="{class}-line" stroke="{colour}" stroke-width="{width}" d="{path}"/>"#
                )
            }
        };
    }
}

fn opening(corner: Point, size: Point, attributes: &str) -> String {
    let style = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{} {}\" {attributes} {style}>\n",
        pair(corner),
        pair(size)
    )
}

/// The value of the `transform` attribute that puts a piece of a [`still`] where `sprite` is.
pub fn transform(sprite: &Sprite) -> String {
    format!(
        "translate({}) rotate({}) scale({})",
        pair([sprite.x, sprite.y]),
        short(sprite.angle),
        short(sprite.scale)
    )
}

fn write_piece(svg: &mut String, sprite: &Sprite, animations: &str) {
    _ = writeln!(svg, r#"<g class="piece" transform="{}">{animations}"#, transform(sprite));
    write_shapes(svg, &scenery::piece(sprite.piece.kind));
    svg.push_str("</g>\n");
}

/// A board at its start, on no background. One unit is one cell, and each piece is a group of class `piece`.
pub fn still(board: &Board) -> String {
    let margin = stage::margin(board);
    let size = [board.size().cols, board.size().rows].map(|cells| cells as f32 + 2.0 * margin);
    let mut svg = opening([-margin; 2], size, r#"role="img""#);
    write_shapes(&mut svg, &stage::terrain(board));
    Frame::at(&Game::new(board.clone()), 0.0)
        .sprites
        .iter()
        .for_each(|sprite| write_piece(&mut svg, sprite, ""));
    svg + "</svg>\n"
}

/// The moves of `game` in a loop, with a counter. A very large board or a very long game is a still of the route.
pub fn animation(game: &Game) -> String {
    let stage = Stage::new(game);
    let [width, height] = stage.pixels();
    let mut svg = opening(stage.corner, stage.size, &format!(r#"width="{width}" height="{height}""#));
    write_shapes(&mut svg, &stage.backdrop());
    if stage.is_animated() {
        write_motion(&mut svg, &stage);
    } else {
        let last = Frame::at(game, f64::INFINITY);
        write_shapes(&mut svg, &stage.counter(&last));
        last.sprites
            .iter()
            .filter(|_| stage::is_detailed(game.board()))
            .for_each(|sprite| write_piece(&mut svg, sprite, ""));
    }
    svg + "</svg>\n"
}

fn write_motion(svg: &mut String, stage: &Stage) {
    let (game, moves) = (stage.game, stage.game.moves().len());
    let samples = if moves > 200 { 3 } else { 20 };
    let duration = PAUSES[0] + moves as f32 * stage.seconds_per_move() + PAUSES[1];
    let share = |time: f64| {
        ((f64::from(PAUSES[0]) + time * f64::from(stage.seconds_per_move())) / f64::from(duration) * 1e6)
            .round()
            / 1e6
    };
    let repeat = format!(r#"dur="{}s" repeatCount="indefinite""#, short(duration));

    let times = (0..=moves * samples).map(|sample| sample as f64 / samples as f64);
    let mut frames: Vec<(f64, Frame)> = times.map(|time| (share(time), Frame::at(game, time))).collect();
    frames.insert(0, (0.0, frames[0].1.clone()));
    frames.push((1.0, frames[frames.len() - 1].1.clone()));
    type Value = fn(&Sprite) -> String;
    let properties: [(&str, &str, Value); 3] = [
        ("translate", "replace", |sprite| pair([sprite.x, sprite.y])),
        ("rotate", "sum", |sprite| short(sprite.angle).to_string()),
        ("scale", "sum", |sprite| short(sprite.scale).to_string()),
    ];
    for (number, start) in frames[0].1.sprites.iter().enumerate() {
        let animate = |(kind, additive, value): (&str, &str, Value)| {
            let keys: Vec<(f64, String)> =
                frames.iter().map(|(share, frame)| (*share, value(&frame.sprites[number]))).collect();
            // Only the two ends of a stretch without change matter.
            let ends =
                keys.chunk_by(|a, b| a.1 == b.1).flat_map(|run| run.iter().step_by((run.len() - 1).max(1)));
            let (times, values): (Vec<_>, Vec<_>) =
                ends.map(|(share, value)| (share.to_string(), value.as_str())).unzip();
            let (times, values) = (times.join(";"), values.join(";"));
            format!(
                "\n<animateTransform attributeName=\"transform\" type=\"{kind}\" additive=\"{additive}\" {repeat} keyTimes=\"{times}\" values=\"{values}\"/>"
            )
        };
        write_piece(svg, start, &properties.map(animate).concat());
    }
    for made in 0..=moves {
        let from = if made == 0 { 0.0 } else { share(made as f64 - 1.0) };
        let to = if made == moves { 1.0 } else { share(made as f64) };
        let visibility = if made == 0 { "visible" } else { "hidden" };
        let timing = format!(
            r#"calcMode="discrete" {repeat} keyTimes="0;{from};{to}" values="hidden;visible;hidden""#
        );
        _ = writeln!(svg, r#"<g visibility="{visibility}"><animate attributeName="visibility" {timing}/>"#);
        write_shapes(svg, &stage.counter(&Frame::at(game, made as f64)));
        svg.push_str("</g>\n");
    }
}
