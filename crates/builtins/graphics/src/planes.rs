//! Octave keeps an image plane by plane and column by column; codecs keep it pixel by pixel and
//! row by row.

use ottava_value::{Array, Dims, Result, try_vec};

/// The first `planes` of the `channels` samples that each pixel has.
pub fn from_interleaved<T: Copy>(
    samples: &[T],
    (width, height): (u32, u32),
    channels: usize,
    planes: usize,
) -> Result<Array<T>> {
    let (width, height) = (width as usize, height as usize);
    let columns = (0..planes).flat_map(|plane| (0..width).map(move |x| x * channels + plane));
    let places = columns.flat_map(|top| (0..height).map(move |y| top + y * width * channels));
    Array::collect(Dims::new(&[height, width, planes]), places.map(|place| samples[place]))
}

pub fn to_interleaved<T: Copy>(image: &[T], dims: &Dims) -> Result<Vec<T>> {
    let (height, width, planes) = (dims.extent(0), dims.extent(1), dims.extent(2));
    let mut samples = try_vec(image.len())?;
    for y in 0..height {
        for x in 0..width {
            samples.extend((0..planes).map(|plane| image[(plane * width + x) * height + y]));
        }
    }
    Ok(samples)
}
