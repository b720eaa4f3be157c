//! The convex hull, by Quickhull.
//!
//! A facet owns the points beyond it. Its furthest point replaces every facet that it sees by a
//! cone on their horizon. A point within rounding of a facet does not see it, so coplanar points
//! give neither flat facets nor overlapping ones.

use std::collections::VecDeque;

use ottava_value::{Error, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use super::{Rows, difference, dot, one_based, read_points};

/// Where rounding makes the facets that a point sees no single patch, it is tried again with these
/// multiples of the tolerance.
const SIGHT_THRESHOLDS: [f64; 5] = [1.0, -1.0, 30.0, -30.0, -1000.0];
const LEAST_CORNER_ANGLE: f64 = 1e-12;

/// [facets, planes, corners] = __quickhull__ (points)
///
/// Find the convex hull of the rows of `points`, which are centred and of a size near 1. Each row of
/// `planes` is a unit outward normal and an offset. `corners` lists the vertices that are not inside
/// a face or an edge. All are empty if the points lie in a plane.
#[builtin(inputs = 1..=1, outputs = 3)]
fn __quickhull__(vm: &mut Vm, args: Args) -> Result<Value> {
    let points = read_points(args, 0)?;
    if points.width < 2 || !points.elements.iter().all(|x| x.is_finite()) {
        return Err(args.must_be(0, "finite points with two or more coordinates"));
    }
    let mut hull = Hull::new(&points);
    hull.start()?;
    while let Some(facet) = hull.pending.pop_front() {
        vm.check_interrupt()?;
        hull.extend_beyond(facet)?;
    }
    let (mut facets, mut planes) = (Rows::new(points.width), Rows::new(points.width + 1));
    for facet in (0..hull.alive.len()).filter(|&facet| hull.alive[facet]) {
        facets.elements.extend(&hull.vertices[facet]);
        planes.elements.extend(&hull.planes[facet]);
    }
    let mut results = vec![facets.to_value(one_based)?, planes.to_value(|&x| x)?];
    if args.nargout == 3 {
        results.push(corners(&facets, &planes).to_value(one_based)?);
    }
    results.truncate(args.nargout.max(1));
    Ok(Value::list(results))
}

/// The vertices at which the normals of the facets span the space.
fn corners(facets: &Rows<usize>, planes: &Rows<f64>) -> Rows<usize> {
    let dimension = facets.width;
    let mut meetings: Vec<_> = facets.elements.iter().zip(0..).collect();
    meetings.sort_unstable();
    let mut found = Rows::new(1);
    for around in meetings.chunk_by(|a, b| a.0 == b.0) {
        let normals = around.iter().flat_map(|&(_, place)| &planes[place / dimension][..dimension]);
        let normals = Rows { width: dimension, elements: normals.copied().collect() };
        if span(normals, LEAST_CORNER_ANGLE).0.len() == dimension {
            found.elements.push(*around[0].0);
        }
    }
    found
}

/// Takes again and again the vector that leads furthest out of the span of those taken, while that
/// is further than `least`. Returns their numbers, and an orthonormal basis.
fn span(mut vectors: Rows<f64>, least: f64) -> (Vec<usize>, Rows<f64>) {
    let (mut taken, mut basis) = (Vec::new(), Rows::new(vectors.width));
    while taken.len() < vectors.width {
        let Some(longest) = longest(&vectors).filter(|&row| length(&vectors[row]) > least) else {
            break;
        };
        let direction = unit_normal(vectors[longest].to_vec(), &basis);
        (0..vectors.len()).for_each(|row| remove_component(vectors.row_mut(row), &direction));
        taken.push(longest);
        basis.elements.extend(direction);
    }
    (taken, basis)
}

fn longest(vectors: &Rows<f64>) -> Option<usize> {
    greatest(vectors.iter().map(|vector| dot(vector, vector))).map(|(row, _)| row)
}

/// The first of the greatest, with its position.
fn greatest(numbers: impl Iterator<Item = f64>) -> Option<(usize, f64)> {
    numbers.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

fn length(vector: &[f64]) -> f64 {
    dot(vector, vector).sqrt()
}

fn remove_component(vector: &mut [f64], direction: &[f64]) {
    let amount = dot(vector, direction);
    vector.iter_mut().zip(direction).for_each(|(x, along)| *x -= amount * along);
}

/// The direction of the part of `vector` that is orthogonal to `basis`. A second pass removes what
/// cancellation left from the first.
fn unit_normal(mut vector: Vec<f64>, basis: &Rows<f64>) -> Vec<f64> {
    basis.iter().chain(basis.iter()).for_each(|along| remove_component(&mut vector, along));
    let size = length(&vector);
    vector.iter().map(|x| x / size).collect()
}

#[inline]
fn height(plane: &[f64], point: &[f64]) -> f64 {
    dot(plane, point) + plane[point.len()]
}

/// Where a facet that the apex sees meets one that it does not.
#[derive(Clone, Copy)]
struct Ridge {
    seen: usize,
    hidden: usize,
}

/// The new facets of one apex, and the working space to find them.
struct Cone {
    visible: Vec<usize>,
    horizon: Vec<Ridge>,
    /// The vertices of each ridge.
    ridges: Rows<usize>,
    /// Positions in `ridges`. Each pair names two ridges that agree but for those vertices.
    joints: Vec<usize>,
    facets: Vec<usize>,
}

struct Hull<'a> {
    points: &'a Rows<f64>,
    tolerance: f64,
    /// In the order in which they joined the hull, so that equal sets are equal lists.
    vertices: Rows<usize>,
    /// Each lies opposite the vertex in the same place.
    neighbours: Rows<usize>,
    planes: Rows<f64>,
    alive: Vec<bool>,
    outside: Vec<Vec<usize>>,
    unused: Vec<usize>,
    pending: VecDeque<usize>,
    spare_cone: Option<Cone>,
}

impl<'a> Hull<'a> {
    fn new(points: &'a Rows<f64>) -> Self {
        Self {
            points,
            tolerance: 100.0 * points.width as f64 * f64::EPSILON,
            vertices: Rows::new(points.width),
            neighbours: Rows::new(points.width),
            planes: Rows::new(points.width + 1),
            alive: Vec::new(),
            outside: Vec::new(),
            unused: Vec::new(),
            pending: VecDeque::new(),
            spare_cone: None,
        }
    }

    fn new_facet(&mut self) -> Result<usize> {
        if let Some(facet) = self.unused.pop() {
            self.alive[facet] = true;
            return Ok(facet);
        }
        self.vertices.add_row()?;
        self.neighbours.add_row()?;
        self.planes.add_row()?;
        self.outside.try_reserve(1).map_err(|_| Error::out_of_memory())?;
        self.outside.push(Vec::new());
        self.alive.push(true);
        Ok(self.alive.len() - 1)
    }

    fn edges(&self, origin: usize, ends: impl Iterator<Item = usize>) -> Rows<f64> {
        let points = self.points;
        let elements = ends.flat_map(|end| difference(&points[end], &points[origin])).collect();
        Rows { width: points.width, elements }
    }

    /// Begins with a wide simplex, if the points have one.
    fn start(&mut self) -> Result<()> {
        let (points, dimension) = (self.points, self.points.width);
        let Some(first) = longest(points) else { return Ok(()) };
        let (mut corners, _) = span(self.edges(first, 0..points.len()), 100.0 * self.tolerance);
        if corners.len() < dimension {
            return Ok(());
        }
        corners.insert(0, first);
        for &opposite in &corners {
            let facet = self.new_facet()?;
            for (side, other) in (0..=dimension).filter(|&other| other != facet).enumerate() {
                self.vertices.row_mut(facet)[side] = corners[other];
                self.neighbours.row_mut(facet)[side] = other;
            }
            let (&origin, others) = self.vertices[facet].split_first().expect("it has vertices");
            let (_, basis) =
                span(self.edges(origin, others.iter().copied()), self.tolerance / 10.0);
            let normal =
                unit_normal(difference(&points[origin], &points[opposite]).collect(), &basis);
            let plane = self.planes.row_mut(facet);
            plane[..dimension].copy_from_slice(&normal);
            plane[dimension] = -dot(&normal, &points[origin]);
        }
        let others = (0..points.len()).filter(|point| !corners.contains(point));
        self.share_out(others, &(0..=dimension).collect::<Vec<_>>());
        Ok(())
    }

    fn share_out(&mut self, points: impl Iterator<Item = usize>, facets: &[usize]) {
        for point in points {
            let coordinates = &self.points[point];
            let heights = facets.iter().map(|&facet| height(&self.planes[facet], coordinates));
            if let Some((best, _)) = greatest(heights).filter(|best| best.1 > self.tolerance) {
                if self.outside[facets[best]].is_empty() {
                    self.pending.push_back(facets[best]);
                }
                self.outside[facets[best]].push(point);
            }
        }
    }

    fn extend_beyond(&mut self, facet: usize) -> Result<()> {
        let (plane, outside) = (&self.planes[facet], &self.outside[facet]);
        let heights = outside.iter().map(|&point| height(plane, &self.points[point]));
        let Some((furthest, _)) = greatest(heights) else { return Ok(()) };
        let apex = self.outside[facet].swap_remove(furthest);
        let mut cone = self.spare_cone.take().unwrap_or_else(|| Cone::new(self.points.width));
        let has_horizon = SIGHT_THRESHOLDS.iter().any(|multiple| {
            cone.visible.iter().for_each(|&seen| self.alive[seen] = true);
            self.find_horizon(&mut cone, facet, apex, multiple * self.tolerance);
            cone.find_joints()
        });
        if !has_horizon {
            ottava_value::bail!("the points are too nearly coplanar for their hull to be found");
        }
        self.build(&mut cone, apex)?;
        for seen in cone.visible.drain(..) {
            let orphans = std::mem::take(&mut self.outside[seen]);
            self.share_out(orphans.into_iter(), &cone.facets);
            self.unused.push(seen);
        }
        self.spare_cone = Some(cone);
        Ok(())
    }

    fn find_horizon(&mut self, cone: &mut Cone, facet: usize, apex: usize, threshold: f64) {
        cone.visible.clear();
        cone.horizon.clear();
        cone.ridges.elements.clear();
        cone.visible.push(facet);
        self.alive[facet] = false;
        let mut next = 0;
        while let Some(&seen) = cone.visible.get(next) {
            for (side, &other) in self.neighbours[seen].iter().enumerate() {
                if !self.alive[other] {
                    continue;
                }
                if height(&self.planes[other], &self.points[apex]) > threshold {
                    self.alive[other] = false;
                    cone.visible.push(other);
                } else {
                    cone.horizon.push(Ridge { seen, hidden: other });
                    cone.ridges.elements.extend(without(&self.vertices[seen], side));
                }
            }
            next += 1;
        }
    }

    fn build(&mut self, cone: &mut Cone, apex: usize) -> Result<()> {
        let (point, last) = (&self.points[apex], cone.ridges.width);
        cone.facets.clear();
        for (&Ridge { seen, hidden }, ridge) in cone.horizon.iter().zip(cone.ridges.iter()) {
            let facet = self.new_facet()?;
            cone.facets.push(facet);
            self.vertices.row_mut(facet)[..last].copy_from_slice(ridge);
            self.vertices.row_mut(facet)[last] = apex;
            self.neighbours.row_mut(facet)[last] = hidden;
            let way_back = self.neighbours.row_mut(hidden).iter_mut().find(|other| **other == seen);
            *way_back.expect("neighbours are mutual") = facet;

            // The two planes that meet at a ridge combine into the one that also holds the apex.
            let above = height(&self.planes[seen], point).max(0.0);
            let below = -height(&self.planes[hidden], point).min(0.0);
            let above = if above == 0.0 && below == 0.0 { 1.0 } else { above };
            for axis in 0..self.planes.width {
                self.planes.row_mut(facet)[axis] =
                    above * self.planes[hidden][axis] + below * self.planes[seen][axis];
            }
            let size = length(&self.planes[facet][..point.len()]);
            self.planes.row_mut(facet).iter_mut().for_each(|x| *x /= size);
        }
        for &[a, b] in cone.joints.as_chunks().0 {
            self.neighbours.row_mut(cone.facets[a / last])[a % last] = cone.facets[b / last];
            self.neighbours.row_mut(cone.facets[b / last])[b % last] = cone.facets[a / last];
        }
        Ok(())
    }
}

impl Cone {
    fn new(dimension: usize) -> Self {
        Self {
            visible: Vec::new(),
            horizon: Vec::new(),
            ridges: Rows::new(dimension - 1),
            joints: Vec::new(),
            facets: Vec::new(),
        }
    }

    /// Tells whether the ridges pair off, as those of a closed horizon do.
    fn find_joints(&mut self) -> bool {
        let ridges = &self.ridges;
        let shared = |&place: &usize| without(&ridges[place / ridges.width], place % ridges.width);
        self.joints.clear();
        self.joints.extend(0..ridges.elements.len());
        self.joints.sort_unstable_by(|a, b| shared(a).cmp(shared(b)));
        !self.joints.is_empty()
            && self.joints.chunk_by(|a, b| shared(a).eq(shared(b))).all(|same| same.len() == 2)
    }
}

fn without(vertices: &[usize], place: usize) -> impl Iterator<Item = usize> + '_ {
    (0..vertices.len() - 1).map(move |index| vertices[index + usize::from(index >= place)])
}
