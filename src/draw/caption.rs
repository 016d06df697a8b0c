//! The move counter. Its few characters are strokes, so that a picture needs no font.

use super::shape::{INK, Point, Segment, Shape};

/// A glyph on a grid 4 wide and 6 high. Each word is a point to draw a line to, or two for a curve;
/// the pen is lifted at a `|`.
fn glyph(character: char) -> &'static str {
    match character {
        '0' => "20 4043 4626 0603 0020",
        '1' => "11 20 26",
        '2' => "01 1020 4042 4314 06 46",
        '3' => "00 40 22 4244 4626 1605",
        '4' => "36 30 04 44",
        '5' => "40 10 03 1222 4244 4626 1605",
        '6' => "30 0004 0626 4644 4222 0204",
        '7' => "00 40 16",
        '8' => "23 0201 0020 4041 4223 0405 0626 4645 4423",
        '9' => "16 4642 4020 0002 0424 4442",
        '/' => "30 16",
        'U' => "00 04 0626 4644 40",
        'D' => "00 06 16 4643 4010 00",
        'L' => "00 06 46",
        'R' => "06 00 20 4042 4323 03|23 46",
        'T' => "00 40|20 26",
        _ => "",
    }
}

const ADVANCE: f32 = 5.8 / 6.0;

pub(super) fn width(characters: usize, height: f32) -> f32 {
    (characters as f32 * ADVANCE - 0.3) * height
}

/// `text` with its top left corner at `corner`.
pub(super) fn lettering(text: &str, corner: Point, height: f32) -> Shape {
    let mut segments = Vec::new();
    for (character, place) in text.chars().zip(0_u8..) {
        let along = |digit: u8| f32::from(digit - b'0') / 6.0 * height;
        let point = |x, y| [corner[0] + f32::from(place) * ADVANCE * height + along(x), corner[1] + along(y)];
        for (order, word) in glyph(character).split('|').flat_map(|line| line.split_whitespace().enumerate())
        {
            segments.push(match (order, word.as_bytes()) {
                (_, &[via_x, via_y, x, y]) => Segment::Curve(point(via_x, via_y), point(x, y)),
                (0, word) => Segment::Start(point(word[0], word[1])),
                (_, word) => Segment::Line(point(word[0], word[1])),
            });
        }
    }
    Shape::Stroke { paint: INK, width: 0.16 * height, segments }
}
