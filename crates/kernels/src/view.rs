//! Where the elements of an operand lie.

use ottava_value::Dims;

/// Arrays with more axes are left to the plain operators.
pub const RANK: usize = 4;

pub type Shape = [usize; RANK];

#[inline]
pub fn shape_of(dims: &Dims) -> Option<Shape> {
    match dims.rank() {
        2 => Some([dims.rows(), dims.columns(), 1, 1]),
        ..=RANK => Some(std::array::from_fn(|axis| dims.extent(axis))),
        _ => None,
    }
}

/// It saturates for a size that no array could have.
#[inline]
pub fn count_of(shape: &Shape) -> usize {
    shape.iter().fold(1, |count, &extent| count.saturating_mul(extent))
}

/// The size of the result where an extent of 1 stretches to meet the other's.
#[inline]
pub fn broadcast(a: &Shape, b: &Shape) -> Option<Shape> {
    let mut axes = a.iter().zip(b);
    axes.all(|(&a, &b)| a == b || a == 1 || b == 1)
        .then(|| std::array::from_fn(|axis| a[axis].max(b[axis])))
}

/// Some elements of an array, never none. Emitted code reads the first two fields.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct View {
    /// Of the first element.
    pub address: usize,
    /// In bytes. Along an extent of 1 it is 0, which is all that broadcasting needs.
    pub strides: [isize; RANK],
    pub shape: Shape,
    /// The address of the whole array.
    pub origin: usize,
    /// Of one element.
    pub size: isize,
}

impl View {
    #[inline]
    pub fn dense(address: usize, size: isize, shape: Shape) -> Self {
        let mut passed = size;
        let strides = shape.map(|extent| {
            let stride = if extent == 1 { 0 } else { passed };
            passed = passed.wrapping_mul(extent as isize);
            stride
        });
        Self { address, strides, shape, origin: address, size }
    }

    pub fn count(&self) -> usize {
        count_of(&self.shape)
    }

    pub fn transposed(mut self) -> Option<Self> {
        self.shape.swap(0, 1);
        self.strides.swap(0, 1);
        (self.shape[2..] == [1; RANK - 2]).then_some(self)
    }

    /// The same elements in a shape that differs only in where its extents of 1 are.
    #[inline]
    pub fn conformed(mut self, shape: &Shape) -> Option<Self> {
        if self.shape == *shape {
            return Some(self);
        }
        let mut own = self.shape.into_iter().zip(self.strides).filter(|&(extent, _)| extent != 1);
        for (stride, &wanted) in self.strides.iter_mut().zip(shape) {
            *stride = if wanted == 1 { 0 } else { own.next().filter(|own| own.0 == wanted)?.1 };
        }
        self.shape = *shape;
        own.next().is_none().then_some(self)
    }

    /// The same elements of a copy of the array.
    pub fn moved_to(self, origin: usize) -> Self {
        Self { address: origin + (self.address - self.origin), origin, ..self }
    }

    #[inline]
    pub fn advance(&mut self, axis: usize, steps: usize) {
        self.address = self.address.wrapping_add_signed(self.strides[axis] * steps as isize);
    }

    /// Whether both give each element of a result the same address.
    #[inline]
    pub fn coincides_with(&self, other: &Self) -> bool {
        self.address == other.address && self.strides == other.strides
    }

    /// False if they certainly have no element in common.
    pub fn may_overlap(&self, other: &Self) -> bool {
        if self.origin != other.origin {
            return false;
        }
        let ((low, high), (other_low, other_high)) = (self.bounds(), other.bounds());
        let period = || {
            let strides = self.strides.iter().chain(&other.strides);
            strides.fold(0, |period, stride| gcd(period, stride.unsigned_abs()))
        };
        low <= other_high
            && other_low <= high
            && self.address.abs_diff(other.address).is_multiple_of(period())
    }

    /// False if two of its elements may have the same address.
    pub fn is_one_to_one(&self) -> bool {
        let mut axes: [_; RANK] =
            std::array::from_fn(|axis| (self.strides[axis].unsigned_abs(), self.shape[axis]));
        axes.sort_unstable();
        let mut long = axes.into_iter().filter(|&(_, extent)| extent != 1);
        let reach = long.try_fold(0, |reach, (stride, extent)| {
            (stride > reach).then(|| reach + stride * (extent - 1))
        });
        reach.is_some()
    }

    /// The lowest and the highest address.
    fn bounds(&self) -> (usize, usize) {
        let reaches = self.strides.iter().zip(self.shape);
        let reaches = reaches.map(|(stride, extent)| stride * (extent as isize - 1));
        reaches.fold((self.address, self.address), |(low, high), reach| {
            (low.wrapping_add_signed(reach.min(0)), high.wrapping_add_signed(reach.max(0)))
        })
    }

    /// The same elements in the same order, with the extents of 1 last.
    pub fn squeezed(self) -> Self {
        let mut shape = self.shape;
        shape.sort_by_key(|&extent| extent == 1);
        self.conformed(&shape).expect("only extents of 1 have moved")
    }

    /// Visits the address at which each stretch along the first axis starts, in order.
    #[inline]
    pub fn for_each_run(&self, mut visit: impl FnMut(usize)) {
        let [_, columns, pages, books] = self.shape.map(|extent| extent as isize);
        let [_, across, deep, far] = self.strides;
        for book in 0..books {
            for page in 0..pages {
                for column in 0..columns {
                    let offset = book * far + page * deep + column * across;
                    visit(self.address.wrapping_add_signed(offset));
                }
            }
        }
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
