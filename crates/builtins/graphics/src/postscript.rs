//! A drawing as Encapsulated PostScript, which journals and older scripts ask for.
//!
//! PostScript has no transparency, so a translucent colour is mixed with white.

use std::fmt::{self, Write};

use resvg::tiny_skia::{self, PathSegment, Transform};
use resvg::usvg::{Group, Image, ImageKind, LineCap, Node, Paint, Path, Tree};

const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;

/// The colour that stands for a transparent pixel.
const MASKED: [u8; 3] = [0xfe, 0xff, 0xfd];

pub fn write_document(out: &mut String, tree: &Tree) -> fmt::Result {
    let [width, height] = [tree.size().width(), tree.size().height()].map(|x| x * POINTS_PER_PIXEL);
    writeln!(out, "%!PS-Adobe-3.0 EPSF-3.0\n%%Creator: Ottava\n%%LanguageLevel: 3")?;
    writeln!(out, "%%BoundingBox: 0 0 {} {}\n%%EndComments", width.ceil(), height.ceil())?;
    writeln!(out, "3 dict begin /m /moveto load def /l /lineto load def /c /curveto load def")?;
    writeln!(out, "gsave 1 setlinejoin")?;
    write_transform(out, Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, height))?;
    write_transform(out, Transform::from_scale(POINTS_PER_PIXEL, POINTS_PER_PIXEL))?;
    write_group(out, tree.root())?;
    writeln!(out, "grestore end showpage\n%%EOF")
}

fn write_group(out: &mut String, group: &Group) -> fmt::Result {
    writeln!(out, "gsave")?;
    write_transform(out, group.transform())?;
    for node in group.clip_path().iter().flat_map(|clip| clip.root().children()) {
        if let Node::Path(path) = node {
            write_outline(out, path.data())?;
            writeln!(out, "clip newpath")?;
        }
    }
    for node in group.children() {
        match node {
            Node::Group(inner) => write_group(out, inner),
            Node::Text(text) => write_group(out, text.flattened()),
            Node::Path(path) => write_path(out, path),
            Node::Image(image) => write_image(out, image),
        }?;
    }
    writeln!(out, "grestore")
}

fn write_transform(out: &mut String, transform: Transform) -> fmt::Result {
    let Transform { sx, ky, kx, sy, tx, ty } = transform;
    writeln!(out, "[{sx} {ky} {kx} {sy} {tx} {ty}] concat")
}

fn write_path(out: &mut String, path: &Path) -> fmt::Result {
    write_outline(out, path.data())?;
    if let Some(fill) = path.fill() {
        write_colour(out, fill.paint(), fill.opacity().get())?;
        writeln!(out, "gsave eofill grestore")?;
    }
    if let Some(stroke) = path.stroke() {
        write_colour(out, stroke.paint(), stroke.opacity().get())?;
        let dashes: Vec<_> = stroke.dasharray().into_iter().flatten().map(f32::to_string).collect();
        let cap = if stroke.linecap() == LineCap::Butt { 0 } else { 2 };
        let (dashes, width) = (dashes.join(" "), stroke.width().get());
        writeln!(out, "[{dashes}] 0 setdash {width} setlinewidth {cap} setlinecap stroke")?;
    }
    writeln!(out, "newpath")
}

fn write_outline(out: &mut String, outline: &tiny_skia::Path) -> fmt::Result {
    let mut at = tiny_skia::Point::zero();
    for segment in outline.segments() {
        // A quadratic curve is the cubic whose controls lie two thirds of the way to its own.
        let toward = |end: tiny_skia::Point, control: tiny_skia::Point| {
            let [x, y] = [end.x + 2.0 * control.x, end.y + 2.0 * control.y].map(|sum| sum / 3.0);
            tiny_skia::Point::from_xy(x, y)
        };
        let (points, operator): (&[_], _) = match segment {
            PathSegment::MoveTo(end) => (&[end], "m"),
            PathSegment::LineTo(end) => (&[end], "l"),
            PathSegment::QuadTo(by, end) => (&[toward(at, by), toward(end, by), end], "c"),
            PathSegment::CubicTo(first, second, end) => (&[first, second, end], "c"),
            PathSegment::Close => (&[], "closepath"),
        };
        for &point in points {
            write!(out, "{:.2} {:.2} ", point.x, point.y)?;
            at = point;
        }
        writeln!(out, "{operator}")?;
    }
    Ok(())
}

fn write_colour(out: &mut String, paint: &Paint, opacity: f32) -> fmt::Result {
    let Paint::Color(colour) = paint else { return Err(fmt::Error) };
    for part in [colour.red, colour.green, colour.blue] {
        write!(out, "{:.3} ", 1.0 - opacity * (1.0 - f32::from(part) / 255.0))?;
    }
    write!(out, "setrgbcolor ")
}

fn write_image(out: &mut String, image: &Image) -> fmt::Result {
    let ImageKind::PNG(file) = image.kind() else { return Err(fmt::Error) };
    let pixels = image::load_from_memory(file).map_err(|_| fmt::Error)?.into_rgba8();
    let ((width, height), [red, green, blue]) = (pixels.dimensions(), MASKED);
    writeln!(out, "/DeviceRGB setcolorspace << /ImageType 4 /MaskColor [{red} {green} {blue}]")?;
    writeln!(out, "/Width {width} /Height {height} /BitsPerComponent 8 /Decode [0 1 0 1 0 1]")?;
    writeln!(out, "/ImageMatrix [1 0 0 1 0 0] /DataSource currentfile /ASCIIHexDecode filter >>")?;
    write!(out, "dup /DataSource get exch {{image flushfile}} exec")?;
    for (count, &image::Rgba([red, green, blue, alpha])) in pixels.pixels().enumerate() {
        let mixed = |part: u8| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8;
        let [red, green, blue] = if alpha == 0 { MASKED } else { [red, green, blue].map(mixed) };
        write!(out, "{}{red:02x}{green:02x}{blue:02x}", if count % 32 == 0 { "\n" } else { "" })?;
    }
    writeln!(out, ">")
}
