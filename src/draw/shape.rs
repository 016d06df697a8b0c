//! The two shapes that every picture is made of, and its colours.

/// A colour. The name is an SVG class, by which a page can restyle it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Paint {
    pub name: &'static str,
    pub rgb: u32,
}

macro_rules! palette {
    ($($constant:ident $name:literal $rgb:literal,)*) => {
        $(pub(super) const $constant: Paint = Paint { name: $name, rgb: $rgb };)*
        pub(super) const PALETTE: &[Paint] = &[$($constant),*];
    };
}

palette! {
    PAPER "paper" 0xfffdf8,
    INK "ink" 0x2b3440,
    TRACK "track" 0xe2dccd,
    GROUT "grout" 0xddd3bd,
    FLOOR "floor" 0xf3ecdb,
    WALL "wall" 0x46566a,
    HOLE_RIM "hole-rim" 0xb9ab8b,
    HOLE "hole" 0x171b22,
    RED_SHADE "red-shade" 0xa82430,
    RED "red" 0xe8434b,
    BLUE_SHADE "blue-shade" 0x1a4f9e,
    BLUE "blue" 0x3183e8,
    SHINE "shine" 0xffffff,
    GOLD_SHADE "gold-shade" 0xb07a10,
    GOLD "gold" 0xf7c440,
    FURROW "furrow" 0xcddcae,
    GRASS "grass" 0xe3edc9,
    THIN_WOODS "thin-woods" 0xa9c794,
    TREE_SHADE "tree-shade" 0x27633f,
    TREE "tree" 0x44915a,
    GOAL_RIM "goal-rim" 0xd98a1f,
    GOAL "goal" 0xfbe6b4,
    BARK_SHADE "bark-shade" 0x6b4020,
    BARK "bark" 0x9c6434,
    WOOD "wood" 0xe6c088,
}

pub(super) type Point = [f32; 2];

/// A stroke's next point, reached straight or by way of a control point.
#[derive(Clone, Copy, Debug)]
pub(super) enum Segment {
    Start(Point),
    Line(Point),
    Curve(Point, Point),
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// A filled box with rounded corners, which can be a disc.
    Slab {
        paint: Paint,
        corner: Point,
        size: Point,
        radius: f32,
    },
    Stroke {
        paint: Paint,
        width: f32,
        segments: Vec<Segment>,
    },
}

pub(super) fn slab(paint: Paint, [x, y]: Point, size: Point, radius: f32) -> Shape {
    Shape::Slab { paint, corner: [x - size[0] / 2.0, y - size[1] / 2.0], size, radius }
}

pub(super) fn disc(paint: Paint, centre: Point, radius: f32) -> Shape {
    slab(paint, centre, [2.0 * radius; 2], radius)
}

pub(super) fn stroke(paint: Paint, width: f32, points: impl IntoIterator<Item = Point>) -> Shape {
    let segments = points
        .into_iter()
        .enumerate()
        .map(|(place, point)| if place == 0 { Segment::Start(point) } else { Segment::Line(point) });
    Shape::Stroke { paint, width, segments: segments.collect() }
}
