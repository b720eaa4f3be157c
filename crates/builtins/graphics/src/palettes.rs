//! Image files whose pixels are indices into a palette.

use std::fmt::Display;
use std::io::Cursor;

use ottava_value::{Array, Dims, Error, Result, Value, try_vec};
use ottava_vm::{Args, builtin};
use png::{BitDepth, ColorType};

use crate::planes::{from_interleaved, to_interleaved};

/// Indices, and a palette with a row of red, green, blue and perhaps opacity for each.
type Frame = (Value, Value);

/// How many pixels the search for a palette passes over for each that it looks at.
const SAMPLING: i32 = 10;

pub fn failed(error: impl Display) -> Error {
    Error::new(error.to_string())
}

fn palette(rgb: &[u8], opacities: Option<&[u8]>) -> Result<Value> {
    let count = rgb.len() / 3;
    let colours = (0..3).flat_map(|part| (0..count).map(move |row| rgb[3 * row + part]));
    let opacity =
        opacities.iter().flat_map(|known| (0..count).map(|row| *known.get(row).unwrap_or(&255)));
    let dims = Dims::new(&[count, 3 + usize::from(opacities.is_some())]);
    Ok(Array::collect(dims, colours.chain(opacity))?.into())
}

/// A file with a palette, or with one bit for each pixel, which gives a logical matrix.
pub fn indexed_png(bytes: &[u8]) -> Result<Option<Frame>> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(failed)?;
    let (colour, depth) = reader.output_color_type();
    if colour != ColorType::Indexed && depth != BitDepth::One {
        return Ok(None);
    }
    let length = reader.output_buffer_size().ok_or_else(|| failed("the image is too large"))?;
    let mut packed = try_vec(length)?;
    packed.resize(length, 0);
    let frame = reader.next_frame(&mut packed).map_err(failed)?;
    let (width, height, bits) = (frame.width as usize, frame.height as usize, depth as usize);
    let index = |(y, x): (usize, usize)| {
        packed[y * frame.line_size + x * bits / 8] << (x * bits % 8) >> (8 - bits)
    };
    let places = (0..width).flat_map(|x| (0..height).map(move |y| (y, x)));
    let indices = Array::collect(Dims::new(&[height, width]), places.map(index))?;
    let info = reader.info();
    Ok(Some(match &info.palette {
        Some(rgb) => (indices.into(), palette(rgb, info.trns.as_deref())?),
        None => (indices.map(|&bit| bit != 0)?.into(), Value::empty()),
    }))
}

/// Each frame is laid over those before it.
pub fn gif_frames(bytes: &[u8]) -> Result<Vec<Frame>> {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).map_err(failed)?;
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let shared = decoder.global_palette().unwrap_or_default().to_vec();
    let mut screen = try_vec(width * height)?;
    screen.resize(width * height, 0);
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().map_err(failed)? {
        let clear = frame.transparent.filter(|_| !frames.is_empty());
        let lines = screen.chunks_mut(width.max(1)).skip(frame.top.into());
        for (line, new) in lines.zip(frame.buffer.chunks(usize::from(frame.width).max(1))) {
            let pairs = line.iter_mut().skip(frame.left.into()).zip(new);
            pairs.filter(|(_, new)| Some(**new) != clear).for_each(|(old, new)| *old = *new);
        }
        let indices = from_interleaved(&screen, (width as u32, height as u32), 1, 1)?;
        frames.push((indices.into(), palette(frame.palette.as_ref().unwrap_or(&shared), None)?));
    }
    Ok(frames)
}

/// bytes = __encode_indexed_png__ (indices, map)
/// bytes = __encode_indexed_png__ (flags)
///
/// A PNG file for `uint8` indices into a `uint8` palette, or for a logical matrix.
#[builtin(inputs = 1..=2, outputs = 1)]
fn __encode_indexed_png__(args: Args) -> Result<Value> {
    let (mut samples, width, height) = pixels::<u32>(args)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    if args.len() == 2 {
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(palette_bytes(args)?);
    } else {
        encoder.set_depth(BitDepth::One);
        let pack = |bits: &[u8]| bits.iter().zip(0..).fold(0, |all, (bit, k)| all | bit << (7 - k));
        samples = samples.chunks(width as usize).flat_map(|row| row.chunks(8).map(pack)).collect();
    }
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&samples));
    written.map_err(|error| args.error(error))?;
    Ok(Array::row(file).into())
}

/// [bytes, head] = __encode_gif__ (pixels, map, hundredths, repeats)
///
/// A GIF file of one frame, for `uint8` indices into a palette or, if that is empty, for three
/// planes. Zero repeats are for ever. What follows the first `head` bytes can replace the last
/// byte of another file, to add the frame to it.
#[builtin(inputs = 4..=4, outputs = 2)]
fn __encode_gif__(args: Args) -> Result<Value> {
    let (samples, width, height) = pixels::<u16>(args)?;
    let mut frame = match samples.len() / usize::from(width) / usize::from(height) {
        1 => gif::Frame::from_palette_pixels(width, height, samples, palette_bytes(args)?, None),
        3 => gif::Frame::from_rgb_speed(width, height, &samples, SAMPLING),
        _ => return Err(args.must_be(0, "an image with one or three planes")),
    };
    frame.delay = args.real(2)? as u16;
    let repeat = match args.real(3)? as u16 {
        0 => gif::Repeat::Infinite,
        count => gif::Repeat::Finite(count),
    };
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
    encoder.set_repeat(repeat).map_err(failed)?;
    let head = encoder.get_ref().len();
    encoder.write_frame(&frame).map_err(failed)?;
    Ok(Value::list(vec![Array::row(encoder.into_inner().map_err(failed)?).into(), head.into()]))
}

/// The samples of the first argument, with its width and height.
fn pixels<T: TryFrom<usize>>(args: Args) -> Result<(Vec<u8>, T, T)> {
    let dims = args[0].dims();
    match (T::try_from(dims.extent(1)), T::try_from(dims.extent(0))) {
        (Ok(width), Ok(height)) if dims.numel() > 0 && dims.rank() <= 3 => {
            Ok((to_interleaved(&args.array::<u8>(0)?, &dims)?, width, height))
        }
        _ => Err(args.must_be(0, "an image of a size that the format allows")),
    }
}

fn palette_bytes(args: Args) -> Result<Vec<u8>> {
    let map = args.array::<u8>(1)?;
    if !(1..=256).contains(&map.rows()) || map.len() != 3 * map.rows() {
        return Err(args.must_be(1, "a palette of at most 256 colours"));
    }
    to_interleaved(&map, &Dims::new(&[map.rows(), 1, 3]))
}
