//! SVG to pixels and to PDF, with fonts of our own so that every machine gives the same picture.

use std::sync::Arc;

use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, builtin};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::fontdb::Source;
use resvg::usvg::{Options, Tree, WriteOptions};

use crate::planes::from_interleaved;

/// The renderer cannot report a failed allocation, so it is never asked for more than 1 GiB.
const MOST_PIXELS: f32 = 16384.0 * 16384.0;

/// rgb = __svg_to_pixels__ (svg, scale)
///
/// Draw an SVG document over white, with `scale` pixels for each of its own.
#[builtin(inputs = 2..=2, outputs = 1)]
fn __svg_to_pixels__(args: Args) -> Result<Value> {
    let tree = parse(args)?;
    let scale = args.real(1)? as f32;
    let (width, height) = (tree.size().width() * scale, tree.size().height() * scale);
    let size = (width.round() as u32, height.round() as u32);
    let canvas = (width * height <= MOST_PIXELS).then(|| Pixmap::new(size.0, size.1)).flatten();
    let mut canvas = canvas
        .ok_or_else(|| args.error(format_args!("cannot draw {width:.0} by {height:.0} pixels")))?;
    canvas.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Ok(from_interleaved(canvas.data(), size, 4, 3)?.into())
}

/// bytes = __svg_to_pdf__ (svg)
///
/// An SVG document as a PDF file of one page.
#[builtin(inputs = 1..=1, outputs = 1)]
fn __svg_to_pdf__(args: Args) -> Result<Value> {
    let page = svg2pdf::PageOptions { dpi: 96.0 };
    // Writing the tree turns its text into outlines, which spares us a library to subset fonts.
    let outlined = parse(args)?.to_string(&WriteOptions::default());
    let tree = Tree::from_str(&outlined, &Options::default()).map_err(|error| args.error(error))?;
    let pdf = svg2pdf::to_pdf(&tree, svg2pdf::ConversionOptions::default(), page);
    Ok(Array::row(pdf.map_err(|error| args.error(error))?).into())
}

/// text = __svg_to_eps__ (svg)
///
/// An SVG document as Encapsulated PostScript.
#[builtin(inputs = 1..=1, outputs = 1)]
fn __svg_to_eps__(args: Args) -> Result<Value> {
    let mut text = String::new();
    crate::postscript::write_document(&mut text, &parse(args)?)
        .map_err(|_| args.error("only plain colours and PNG images can be converted"))?;
    Ok(text.into())
}

fn parse(args: Args) -> Result<Tree> {
    use dejavu::sans::{bold, bold_oblique, oblique, regular};
    let mut options = Options::default();
    for font in [regular(), bold(), oblique(), bold_oblique()] {
        options.fontdb_mut().load_font_source(Source::Binary(Arc::new(font)));
    }
    Tree::from_data(args.bytes(0)?, &options).map_err(|error| args.error(error))
}
