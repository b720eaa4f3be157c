//! Painting meshes into a bitmap, with a depth buffer.
//!
//! An SVG element for each face is slow to write and to draw once there are thousands, cannot
//! blend colours across a face, and is wrong where faces cut through each other.

use ottava_value::{Array, Dims, Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin};

type Point = [f32; 3];
type Colour = [f32; 3];

const MOST_CORNERS: usize = 4;
const MOST_PIXELS: usize = 1 << 24;

/// [rgba, depth] = __paint_meshes__ (width, height, meshes)
///
/// Paint a cell array of structs with the fields points (rows of x, y and depth), faces (rows of
/// two to four indices), fill, stroke and width. Lengths are pixels. A colour is empty, or has
/// three planes with one row or a row for each face, and one column or a column for each corner.
#[builtin(inputs = 3..=3, outputs = 2)]
fn __paint_meshes__(vm: &mut Vm, args: Args) -> Result<Value> {
    let (width, height) = (args.count(0)?, args.count(1)?);
    if !(1..=MOST_PIXELS).contains(&width.saturating_mul(height)) {
        return Err(args.error(format_args!("cannot paint {width} by {height} pixels")));
    }
    let mut canvas = Canvas::new(width, height)?;
    for mesh in args.cell(2)?.iter() {
        let mesh = mesh.as_struct().and_then(Mesh::read);
        let mesh = mesh.ok_or_else(|| args.must_be(2, "a cell array of meshes"))?;
        for face in 0..mesh.faces.rows() {
            vm.check_interrupt()?;
            mesh.paint_face(face, &mut canvas);
        }
    }
    Ok(Value::list(vec![canvas.colours()?.into(), canvas.depths()?.into()]))
}

struct Mesh {
    points: Array<f64>,
    faces: Array<f64>,
    fill: Array<f64>,
    stroke: Array<f64>,
    width: f32,
}

impl Mesh {
    fn read(fields: &Struct) -> Option<Self> {
        let array = |name| fields.field(name)?.to_array::<f64>().ok();
        let (points, faces) = (array("points")?, array("faces")?);
        let fits = |colours: &Array<f64>| {
            colours.is_empty()
                || [1, faces.rows()].contains(&colours.rows())
                    && [1, faces.columns()].contains(&colours.columns())
                    && colours.dims().extent(2) == 3
        };
        let (fill, stroke) = (array("fill").filter(fits)?, array("stroke").filter(fits)?);
        let width = fields.field("width")?.as_real()? as f32;
        let is_valid = points.columns() == 3
            && (2..=MOST_CORNERS).contains(&faces.columns())
            && faces.iter().all(|&index| index >= 1.0 && index <= points.rows() as f64);
        is_valid.then_some(Self { points, faces, fill, stroke, width })
    }

    fn paint_face(&self, face: usize, canvas: &mut Canvas) {
        let count = self.faces.columns();
        let scale = canvas.samples as f32;
        let corners: [Point; MOST_CORNERS] = std::array::from_fn(|corner| {
            let row = self.faces[face + corner.min(count - 1) * self.faces.rows()] as usize - 1;
            let [x, y, z] =
                [0, 1, 2].map(|axis| self.points[row + axis * self.points.rows()] as f32);
            [x * scale, y * scale, z]
        });
        if !corners.as_flattened().iter().all(|value| value.is_finite()) {
            return;
        }
        let stroke = colours(&self.stroke, face);
        let radius = self.width * scale / 2.0;
        let sides = (0..if count == 2 { 1 } else { count }).map(|from| (from, (from + 1) % count));
        let Some(fill) = colours(&self.fill, face) else {
            for (stroke, (from, to)) in stroke.iter().cycle().zip(sides) {
                canvas.segment(corners[from], corners[to], radius, stroke[from]);
            }
            return;
        };
        // Edges are painted as part of their faces, so that no face can hide its own.
        let edge_at = |x, y| {
            let stroke = stroke.as_ref()?;
            let is_near = |&(from, to): &(usize, usize)| {
                nearest(corners[from], corners[to], x, y).1 <= radius * radius
            };
            sides.clone().find(is_near).map(|(from, _)| stroke[from])
        };
        for last in 2..count {
            let picked = [0, last - 1, last];
            canvas.triangle(picked.map(|k| corners[k]), picked.map(|k| fill[k]), edge_at);
        }
    }
}

/// The colour at each corner of a face, unless it has none.
fn colours(array: &Array<f64>, face: usize) -> Option<[Colour; MOST_CORNERS]> {
    let (rows, columns) = (array.rows(), array.columns());
    let at = |corner: usize, plane: usize| {
        array[face.min(rows - 1) + rows * (corner.min(columns - 1) + columns * plane)] as f32
    };
    (!array.is_empty())
        .then(|| std::array::from_fn(|corner| [0, 1, 2].map(|plane| at(corner, plane))))
        .filter(|corners: &[Colour; MOST_CORNERS]| corners.iter().all(|rgb| rgb[0].is_finite()))
}

/// How far along a segment its nearest point to (x, y) lies, and the square of the distance.
fn nearest(from: Point, to: Point, x: f32, y: f32) -> (f32, f32) {
    let (run, rise, x, y) = (to[0] - from[0], to[1] - from[1], x - from[0], y - from[1]);
    let along = ((x * run + y * rise) / (run * run + rise * rise).max(1e-12)).clamp(0.0, 1.0);
    (along, (x - along * run).powi(2) + (y - along * rise).powi(2))
}

/// A grid with several samples along each side of a pixel, kept column by column.
struct Canvas {
    width: usize,
    height: usize,
    samples: usize,
    cells: Vec<(f32, [u8; 4])>,
}

impl Canvas {
    fn new(width: usize, height: usize) -> Result<Self> {
        let samples = if width * height < 300_000 { 3 } else { 2 };
        let (width, height) = (width * samples, height * samples);
        let mut cells = ottava_value::try_vec(width * height)?;
        cells.resize(width * height, (f32::INFINITY, [0; 4]));
        Ok(Self { width, height, samples, cells })
    }

    fn put(&mut self, x: usize, y: usize, depth: f32, colour: impl FnOnce() -> Colour) {
        let cell = &mut self.cells[x * self.height + y];
        // The margin lets the later of two faces in one plane win, whatever the rounding.
        if depth <= cell.0 + 1e-5 {
            let [red, green, blue] = colour().map(|part| (part * 255.0 + 0.5) as u8);
            *cell = (depth, [red, green, blue, 255]);
        }
    }

    fn triangle(
        &mut self,
        [a, b, c]: [Point; 3],
        fill: [Colour; 3],
        edge_at: impl Fn(f32, f32) -> Option<Colour>,
    ) {
        let turn =
            |p: Point, q: Point, x: f32, y: f32| (p[0] - x) * (q[1] - y) - (p[1] - y) * (q[0] - x);
        let area = turn(b, c, a[0], a[1]);
        let span = |axis: usize, limit| {
            let (p, q, r) = (a[axis], b[axis], c[axis]);
            between(p.min(q).min(r), p.max(q).max(r), limit)
        };
        for column in span(0, self.width) {
            for row in span(1, self.height) {
                let (x, y) = (column as f32 + 0.5, row as f32 + 0.5);
                let [u, v, w] = [(b, c), (c, a), (a, b)].map(|(p, q)| turn(p, q, x, y) / area);
                if area != 0.0 && u >= 0.0 && v >= 0.0 && w >= 0.0 {
                    let blend = |k: usize| u * fill[0][k] + v * fill[1][k] + w * fill[2][k];
                    let depth = u * a[2] + v * b[2] + w * c[2];
                    self.put(column, row, depth, || edge_at(x, y).unwrap_or([0, 1, 2].map(blend)));
                }
            }
        }
    }

    fn segment(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        let (run, rise) = (to[0] - from[0], to[1] - from[1]);
        let height_at = |x: f32, upright: f32| {
            from[1]
                + rise * if run == 0.0 { upright } else { ((x - from[0]) / run).clamp(0.0, 1.0) }
        };
        for column in between(from[0].min(to[0]) - radius, from[0].max(to[0]) + radius, self.width)
        {
            let x = column as f32 + 0.5;
            let (left, right) = (height_at(x - radius, 0.0), height_at(x + radius, 1.0));
            for row in between(left.min(right) - radius, left.max(right) + radius, self.height) {
                let (along, squared) = nearest(from, to, x, row as f32 + 0.5);
                if squared <= radius * radius {
                    self.put(column, row, from[2] + along * (to[2] - from[2]), || colour);
                }
            }
        }
    }

    fn size(&self) -> (usize, usize) {
        (self.height / self.samples, self.width / self.samples)
    }

    /// The samples of each pixel, in Octave's order of pixels.
    fn pixels(&self) -> impl Iterator<Item = impl Iterator<Item = &(f32, [u8; 4])>> {
        let ((rows, columns), side) = (self.size(), self.samples);
        (0..columns).flat_map(move |x| (0..rows).map(move |y| (x, y))).map(move |(x, y)| {
            (x * side..(x + 1) * side)
                .flat_map(move |column| &self.cells[column * self.height + y * side..][..side])
        })
    }

    fn colours(&self) -> Result<Array<u8>> {
        let (rows, columns) = self.size();
        let mut planes = Array::filled(Dims::new(&[rows, columns, 4]), 0)?;
        let bytes = planes.make_mut()?;
        for (place, samples) in self.pixels().enumerate() {
            let mut sums = [0_usize; 4];
            samples.for_each(|(_, rgba)| (0..4).for_each(|k| sums[k] += usize::from(rgba[k])));
            if let Some(coverage) = std::num::NonZeroUsize::new(sums[3]) {
                for plane in 0..3 {
                    bytes[place + plane * rows * columns] = (sums[plane] * 255 / coverage) as u8;
                }
                bytes[place + 3 * rows * columns] = (sums[3] / self.samples.pow(2)) as u8;
            }
        }
        Ok(planes)
    }

    fn depths(&self) -> Result<Array<f32>> {
        let (rows, columns) = self.size();
        let furthest = self.pixels().map(|samples| samples.fold(f32::MIN, |z, cell| z.max(cell.0)));
        Array::collect(Dims::new(&[rows, columns]), furthest)
    }
}

/// The samples whose centres lie between two places.
fn between(low: f32, high: f32, limit: usize) -> std::ops::Range<usize> {
    (low + 0.499) as usize..((high + 0.501) as usize).min(limit)
}
