//! The bytes of image files.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::{ColorType, ImageEncoder, ImageFormat};
use ottava_value::{Array, Error, Result, Value};
use ottava_vm::{Args, builtin};

use crate::palettes::{failed, gif_frames, indexed_png};
use crate::planes::{from_interleaved, to_interleaved};

/// [frames, format, maps] = __decode_image__ (bytes)
///
/// The pictures in an image file, and the palette of each, as cell arrays. A picture with an empty
/// palette is logical, `uint8` or `uint16`: grey or red, green and blue, and then opacity if it
/// has any.
#[builtin(inputs = 1..=1, outputs = 3)]
fn __decode_image__(args: Args) -> Result<Value> {
    let bytes = args[0].elements::<u8>().ok_or_else(|| args.must_be(0, "of class uint8"))?;
    let format = image::guess_format(bytes).map_err(failed)?;
    let mut frames = match format {
        ImageFormat::Gif => gif_frames(bytes)?,
        ImageFormat::Png => indexed_png(bytes)?.into_iter().collect(),
        _ => Vec::new(),
    };
    if frames.is_empty() {
        frames.push((direct_colours(bytes, format)?, Value::empty()));
    }
    let (frames, maps): (Vec<_>, Vec<_>) = frames.into_iter().unzip();
    let name = Value::text(format!("{format:?}").to_uppercase());
    Ok(Value::list(vec![Array::row(frames).into(), name, Array::row(maps).into()]))
}

fn direct_colours(bytes: &[u8], format: ImageFormat) -> Result<Value> {
    let mut image = image::load_from_memory_with_format(bytes, format).map_err(failed)?;
    if image.as_flat_samples_f32().is_some() {
        image = image.into_rgba16().into();
    }
    let size = (image.width(), image.height());
    let channels = image.color().channel_count().into();
    Ok(match image.as_flat_samples_u16() {
        Some(wide) => from_interleaved(wide.samples, size, channels, channels)?.into(),
        None => from_interleaved(image.as_bytes(), size, channels, channels)?.into(),
    })
}

/// bytes = __encode_image__ (planes, format)
/// bytes = __encode_image__ (planes, "jpg", quality)
///
/// An image file for one to four planes of `uint8` or `uint16`, as `__decode_image__` gives them.
#[builtin(inputs = 2..=3, outputs = 1)]
fn __encode_image__(args: Args) -> Result<Value> {
    let name = args.str(1)?;
    let format = ImageFormat::from_extension(&*name)
        .filter(ImageFormat::writing_enabled)
        .ok_or_else(|| Error::unsupported(format_args!("the image format '{name}'")))?;
    let (samples, color) = samples(args)?;
    let side = |axis| u32::try_from(args[0].dims().extent(axis)).map_err(|error| args.error(error));
    let (width, height) = (side(1)?, side(0)?);
    let mut file = Cursor::new(Vec::new());
    let written = if format == ImageFormat::Jpeg {
        let quality = args.optional(2, Args::count)?.unwrap_or(75).min(100) as u8;
        let encoder = JpegEncoder::new_with_quality(&mut file, quality);
        encoder.write_image(&samples, width, height, color.into())
    } else if format == ImageFormat::Pnm {
        let kind = if color.has_color() { PnmSubtype::Pixmap } else { PnmSubtype::Graymap };
        let encoder = PnmEncoder::new(&mut file).with_subtype(kind(SampleEncoding::Binary));
        encoder.write_image(&samples, width, height, color.into())
    } else {
        image::write_buffer_with_format(&mut file, &samples, width, height, color, format)
    };
    written.map_err(|error| args.error(error))?;
    Ok(Array::row(file.into_inner()).into())
}

fn samples(args: Args) -> Result<(Vec<u8>, ColorType)> {
    use ColorType::{L8, L16, La8, La16, Rgb8, Rgb16, Rgba8, Rgba16};
    let dims = args[0].dims();
    if dims.rank() > 3 || dims.numel() == 0 || dims.extent(2) > 4 {
        return Err(args.must_be(0, "an image with one to four planes"));
    }
    let kind = dims.extent(2) - 1;
    if let Some(wide) = args[0].elements::<u16>() {
        let samples = bytemuck::cast_slice(&to_interleaved(wide, &dims)?).to_vec();
        return Ok((samples, [L16, La16, Rgb16, Rgba16][kind]));
    }
    Ok((to_interleaved(&args.array::<u8>(0)?, &dims)?, [L8, La8, Rgb8, Rgba8][kind]))
}
