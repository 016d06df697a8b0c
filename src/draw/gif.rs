//! Pictures as GIF.

use std::borrow::Cow;
use std::collections::BTreeSet;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::moment::{Moment, Placement};
use super::scenery;
use super::stage::{FIRST_PAUSE, LAST_PAUSE, REPAINTING, Stage};
use crate::grid::Cell;
use crate::rules::figure::{Figure, Paint, Segment};
use crate::rules::{Play, Token};

const TRANSPARENT: u8 = 255;
const TICKS_A_SECOND: f32 = 100.0;
/// In ticks. Browsers slow anything shorter than 2 right down.
const FRAME_DELAY: u16 = 3;
/// The palette's blends come from this far into the first move, and are at least this [`difference`] apart.
const SAMPLE_TIME: f64 = 0.3;
const DISTINCT: u32 = 60;

fn paint(canvas: &mut Pixmap, figures: &[Figure], transform: Transform) {
    for figure in figures {
        let (mut brush, mut path, [red, green, blue]) =
            (tiny_skia::Paint::default(), PathBuilder::new(), figure.paint().channels());
        brush.set_color_rgba8(red, green, blue, 255);
        match figure {
            &Figure::Slab { corner: [left, top], size: [width, height], radius, .. } => {
                // A cubic with its handles this far short of the corner is very nearly a quarter circle.
                let (right, bottom, handle) = (left + width, top + height, 0.448 * radius);
                path.move_to(left, top + radius);
                path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
                path.line_to(right - radius, top);
                path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
                path.line_to(right, bottom - radius);
                path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
                path.line_to(left + radius, bottom);
                path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
                // Smoothed blocks would show seams between them.
                brush.anti_alias = radius > 0.0;
                path.finish()
                    .inspect(|path| canvas.fill_path(path, &brush, FillRule::Winding, transform, None));
            }
            Figure::Stroke { width, segments, .. } => {
                for segment in segments {
                    match *segment {
                        Segment::Start([x, y]) => path.move_to(x, y),
                        Segment::Line([x, y]) => path.line_to(x, y),
                        Segment::Curve([via_x, via_y], [x, y]) => path.quad_to(via_x, via_y, x, y),
                    }
                }
                let pen = Stroke {
                    width: *width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                path.finish().inspect(|path| canvas.stroke_path(path, &brush, &pen, transform, None));
            }
        }
    }
}

/// The picture's own colours, and then the commonest blends of them in a sample frame.
struct Palette {
    colours: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 3], u8>,
}

fn colours(canvas: &Pixmap) -> impl Iterator<Item = [u8; 3]> {
    canvas.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
}

fn difference(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

impl Palette {
    fn new(paints: impl Iterator<Item = Paint>, sample: &Pixmap) -> Self {
        let mut counts = FxHashMap::<[u8; 3], usize>::default();
        colours(sample).for_each(|colour| *counts.entry(colour).or_default() += 1);
        let mut blends: Vec<[u8; 3]> = counts.keys().copied().collect();
        blends.sort_by_key(|blend| (std::cmp::Reverse(counts[blend]), *blend));
        let mut colours = Vec::from_iter(paints.map(Paint::channels).collect::<BTreeSet<_>>());
        colours.truncate(TRANSPARENT.into());
        for blend in blends {
            if colours.len() < TRANSPARENT.into()
                && colours.iter().all(|&known| difference(known, blend) > DISTINCT)
            {
                colours.push(blend);
            }
        }
        Self { colours, nearest: FxHashMap::default() }
    }

    fn index(&mut self, colour: [u8; 3]) -> u8 {
        let search = || {
            (0..TRANSPARENT)
                .zip(&self.colours)
                .min_by_key(|&(_, &known)| difference(known, colour))
                .map_or(0, |(index, _)| index)
        };
        *self.nearest.entry(colour).or_insert_with(search)
    }

    /// The part of `canvas` that differs from what is `shown`.
    fn changes(&mut self, canvas: &Pixmap, shown: Option<&Pixmap>) -> gif::Frame<'static> {
        let width = canvas.width() as usize;
        let rows: Vec<usize> = (0..canvas.height() as usize)
            .filter(|&row| {
                shown.is_none_or(|shown| {
                    shown.data()[4 * row * width..][..4 * width]
                        != canvas.data()[4 * row * width..][..4 * width]
                })
            })
            .collect();
        let (top, bottom) = (rows.first().map_or(0, |&row| row), rows.last().map_or(0, |&row| row));
        let mut buffer = vec![TRANSPARENT; (bottom + 1 - top) * width];
        for place in rows.into_iter().flat_map(|row| row * width..(row + 1) * width) {
            let pixel = canvas.pixels()[place];
            if shown.is_none_or(|shown| shown.pixels()[place] != pixel) {
                buffer[place - top * width] = self.index([pixel.red(), pixel.green(), pixel.blue()]);
            }
        }
        gif::Frame {
            top: top as u16,
            width: width as u16,
            height: (bottom + 1 - top) as u16,
            buffer: Cow::Owned(buffer),
            transparent: Some(TRANSPARENT),
            dispose: DisposalMethod::Keep,
            ..gif::Frame::default()
        }
    }
}

/// As [`svg::solution`](super::svg::solution).
pub(crate) fn animation(play: &Play) -> Result<Vec<u8>, EncodingError> {
    let (stage, ruleset) = (Stage::new(play), play.instance().ruleset());
    let ([width, height], zoom) = (stage.pixels(), stage.pixels_per_cell());
    let view = Transform::from_scale(zoom, zoom).pre_translate(-stage.corner[0], -stage.corner[1]);
    let (scenery, mut changes) = (stage.backdrop(), stage.changes.iter().zip(0_u32..).peekable());
    let mut backdrop =
        Pixmap::new(width.into(), height.into()).expect("a stage has some pixels, and not too many");
    paint(&mut backdrop, &scenery, view);
    let render = |backdrop: &Pixmap, time: f64| {
        let (mut canvas, moment) = (backdrop.clone(), Moment::at(play, time));
        for (token, Placement { centre: [x, y], angle, scale }) in &moment.tokens {
            if *scale > 0.0 && stage.shows_tokens() {
                let placed = view.pre_translate(*x, *y).pre_rotate(*angle).pre_scale(*scale, *scale);
                paint(&mut canvas, &scenery::token(ruleset, token), placed);
            }
        }
        paint(&mut canvas, &stage.caption(&moment), view);
        canvas
    };

    let tokens = ruleset
        .legend
        .iter()
        .flat_map(|symbol| scenery::token(ruleset, &Token::new(symbol.byte, Cell::new(0, 0))));
    let paints = scenery.iter().chain(stage.changes.iter().flatten()).map(Figure::paint);
    let paints = paints.chain(tokens.map(|figure| figure.paint())).chain([Paint::INK]);
    let mut palette = Palette::new(paints, &render(&backdrop, SAMPLE_TIME));
    let mut table = palette.colours.concat();
    table.resize(3 * (usize::from(TRANSPARENT) + 1), 0);
    let mut encoder = Encoder::new(Vec::new(), width, height, &table)?;
    encoder.set_repeat(Repeat::Infinite)?;

    let per_move = (TICKS_A_SECOND * stage.seconds_per_move() / f32::from(FRAME_DELAY)).round() as usize;
    let (last, mut shown) = (play.actions().len() * per_move, None);
    for number in if stage.is_animated() { 0..=last } else { last..=last } {
        let time = number as f64 / per_move as f64;
        while let Some((change, _)) = changes.next_if(|&(_, made)| f64::from(made) + REPAINTING <= time) {
            paint(&mut backdrop, change, view);
        }
        let canvas = render(&backdrop, time);
        let delay = match number {
            _ if number == last => (TICKS_A_SECOND * LAST_PAUSE) as u16,
            0 => (TICKS_A_SECOND * FIRST_PAUSE) as u16,
            _ => FRAME_DELAY,
        };
        encoder.write_frame(&gif::Frame { delay, ..palette.changes(&canvas, shown.as_ref()) })?;
        shown = Some(canvas);
    }
    encoder.into_inner()
}
