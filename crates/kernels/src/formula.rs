//! Runs a fused expression: checks the sizes, and chooses where the result goes.

use std::ptr;

use ottava_value::{Array, Class, Dims, ElementType, Number, Value, try_vec};

use crate::arrays::{Place, followed_mut, new_array, writable};
use crate::kernel::Kernel;
use crate::operand::{Line, Operand};
use crate::prelude::Prelude;
use crate::program::{Fold, Slot, Storage};
use crate::staging::Staging;
use crate::view::{RANK, Shape, View, broadcast, count_of};

const LONGEST_REST: u32 = 1024;

pub struct Formula {
    pub(crate) prelude: Prelude,
    pub(crate) operands: Vec<Operand>,
    /// One for each operand, and then the output.
    pub(crate) views: Vec<View>,
    pub(crate) kernel: Kernel,
    /// The numbers that the kernel reads, and that are not constants.
    pub(crate) scalars: Vec<Slot>,
    /// Whether its operands have ever been other than lines of one size.
    pub(crate) has_needed_views: bool,
    /// The flags that a run must set, if it can set any.
    pub(crate) flags: Option<u32>,
    /// For each slow operation, the set of the operands that it depends on.
    pub(crate) slow_parts: Vec<u64>,
    /// Likewise for each term that would follow another rule if it had only one element.
    pub(crate) proper_arrays: Vec<u64>,
    pub(crate) class: ElementType,
    /// Only a slice may be of a field.
    pub(crate) target: Place,
    pub(crate) outcome: Outcome,
    /// Variables that are not needed afterwards.
    pub(crate) dying: Vec<usize>,
    pub(crate) staging: Staging,
    pub(crate) rest: Rest,
}

pub enum Outcome {
    Whole,
    Slice(Operand),
    Reduced(Totals),
}

#[derive(Clone, Copy)]
pub struct Totals {
    pub fold: Fold,
    pub axis: Option<usize>,
    pub class: Class,
    pub may_broadcast: bool,
    /// The least or the greatest of two zeros would be the first, which the fold does not know.
    pub may_meet_negative_zero: bool,
}

/// Work that was thrown away is likely to be again, so it is tried ever more rarely.
#[derive(Default)]
pub struct Rest {
    length: u32,
    left: u32,
}

impl Rest {
    #[inline]
    pub fn is_over(&mut self) -> bool {
        let is_over = self.left == 0;
        self.left = self.left.saturating_sub(1);
        is_over
    }

    #[inline]
    pub fn after<T>(&mut self, outcome: Option<T>) -> Option<T> {
        self.left = if outcome.is_some() { 0 } else { self.length };
        self.length = if outcome.is_some() { 0 } else { (2 * self.length + 1).min(LONGEST_REST) };
        outcome
    }
}

/// The size of a result, and whether the views have just their first strides.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub shape: Shape,
    pub is_line: bool,
}

impl Formula {
    /// Assigns the result, and releases the dying variables.
    #[inline]
    pub fn run(&mut self, variables: &mut [Value]) -> Option<()> {
        self.rest.is_over().then_some(())?;
        self.prelude.run(variables)?;
        match (self.locate_lines(), &self.outcome) {
            (Some((rows, columns)), Outcome::Whole) => {
                self.assign(variables, Extent { shape: [rows, columns, 1, 1], is_line: true })?;
            }
            (Some((1, count) | (count, 1)), &Outcome::Reduced(totals))
                if totals.axis.is_none() && self.class == ElementType::Double =>
            {
                // SAFETY: the lines have just been located.
                let total = unsafe { self.total_of_line(totals, count) };
                self.assign_totals(variables, totals, total.map(Value::Double))?;
            }
            (Some(size), Outcome::Slice(_)) => {
                self.update_line(variables, size).or_else(|| self.run_views(variables))?;
            }
            _ => self.run_views(variables)?,
        }
        for &dying in &self.dying {
            variables[dying].set(Value::Undefined);
        }
        Some(())
    }

    /// Whether the inputs are of the kinds that it was built for.
    pub fn suits(&mut self, variables: &[Value]) -> bool {
        self.prelude.bind(variables).is_some()
    }

    /// The one that it assigns to.
    pub fn variable(&self) -> usize {
        self.target.variable
    }

    /// Whether it has had machine code emitted.
    pub fn is_emitted(&self) -> bool {
        self.kernel.is_emitted()
    }

    /// The rows and columns, if all the operands are lines of one size.
    #[inline(always)]
    fn locate_lines(&mut self) -> Option<(usize, usize)> {
        let mut size = None;
        for (operand, view) in self.operands.iter().zip(&mut self.views) {
            let line = operand.line(&self.prelude)?;
            (view.address, view.strides[0]) = (line.address, line.stride);
            let own = (line.rows, line.columns);
            (*size.get_or_insert(own) == own).then_some(())?;
        }
        Some(size.unwrap_or((1, 1))).filter(|&size| size != (1, 1) || self.proper_arrays.is_empty())
    }

    #[inline(never)]
    fn run_views(&mut self, variables: &mut [Value]) -> Option<()> {
        let mut shape = [1; RANK];
        for (operand, view) in self.operands.iter().zip(&mut self.views) {
            *view = operand.view(&self.prelude)?;
            shape = broadcast(&shape, &view.shape)?;
        }
        let is_scalar = |&operands: &u64| self.shape_of(operands) == [1; RANK];
        if self.repeats_slow_work(&shape) || self.proper_arrays.iter().any(is_scalar) {
            return None;
        }
        // A shared target slows down only the run that copies it.
        self.has_needed_views |=
            !matches!(self.outcome, Outcome::Slice(_)) || self.writable_target(variables).is_some();
        match self.outcome {
            Outcome::Whole => self.assign(variables, Extent { shape, is_line: false }),
            Outcome::Slice(_) => self.update(variables, shape),
            Outcome::Reduced(totals) => self.reduce(variables, totals, shape),
        }
    }

    /// The address of its elements, if nothing else can see them.
    #[inline(always)]
    fn writable_target(&self, variables: &mut [Value]) -> Option<usize> {
        Some(writable(self.target.find_unshared(variables)?, self.class)?.0)
    }

    /// In `sin (row) .* column`, the plain operators take far fewer sines.
    fn repeats_slow_work(&self, shape: &Shape) -> bool {
        let repeats = |&operands: &u64| self.shape_of(operands) != *shape;
        !self.kernel.settings.eager && self.slow_parts.iter().any(repeats)
    }

    /// That of a term with this set of operands.
    fn shape_of(&self, operands: u64) -> Shape {
        let views = self.views.iter().enumerate().filter(|(at, _)| operands >> at & 1 == 1);
        views.fold([1; RANK], |all, (_, view)| broadcast(&all, &view.shape).unwrap_or(all))
    }

    #[inline(always)]
    fn output(&mut self) -> &mut View {
        self.views.last_mut().expect("the output has a view")
    }

    /// Returns whether the flags are as they must be.
    ///
    /// # Safety
    /// There must be room for the result at `address`. An operand that lies there must be all of it.
    #[inline(always)]
    pub(crate) unsafe fn fill(
        &mut self,
        address: usize,
        Extent { shape, is_line }: Extent,
    ) -> bool {
        let output = self.output();
        if is_line {
            (output.address, output.strides[0]) = (address, output.size);
        } else {
            *output = View::dense(address, output.size, shape);
        }
        let (views, numbers) = (&mut self.views[..], &self.prelude.numbers[..]);
        // SAFETY: the operands have just been located, and see above.
        let flags = unsafe {
            match is_line {
                true => self.kernel.run_line(views, shape[0] * shape[1], numbers),
                false => self.kernel.run(views, &shape, numbers),
            }
        };
        flags == self.flags.unwrap_or(0)
    }

    #[inline(always)]
    fn assign(&mut self, variables: &mut [Value], extent: Extent) -> Option<()> {
        match self.reusable(variables, self.target.variable, &extent.shape) {
            // SAFETY: `reusable` has made sure.
            Some(address) => unsafe { self.fill(address, extent) }.then_some(()),
            None => self.assign_elsewhere(variables, extent),
        }
    }

    #[inline(never)]
    fn assign_elsewhere(&mut self, variables: &mut [Value], extent: Extent) -> Option<()> {
        let reusable =
            |&dying: &usize| Some((dying, self.reusable(variables, dying, &extent.shape)?));
        let result = match self.dying.iter().find_map(reusable) {
            Some((dying, address)) => {
                // SAFETY: `reusable` has made sure.
                unsafe { self.fill(address, extent) };
                Some(std::mem::take(&mut variables[dying]))
            }
            // SAFETY: the array is new, and the kernel writes all of it.
            None => unsafe {
                new_array(self.class, &extent.shape, &mut |address| self.fill(address, extent))
            },
        };
        followed_mut(variables, self.target.variable).set(self.rest.after(result)?);
        Some(())
    }

    /// The address of the variable's elements, if the result can be written over them. It cannot
    /// if the run may still fail, or if the result may turn out to be real.
    #[inline(always)]
    fn reusable(&self, variables: &mut [Value], variable: usize, shape: &Shape) -> Option<usize> {
        let (address, dims) = writable(followed_mut(variables, variable), self.class)?;
        let fits = match *shape {
            [rows, columns, 1, 1] => dims.is(rows, columns),
            _ => *dims == Dims::new(shape),
        };
        let keeps_pace = |operand: &Operand| {
            self.prelude.arrays[operand.array].address != address || operand.is_whole()
        };
        let is_certain = self.flags.is_none() && !self.class.is_complex();
        (fits && is_certain && self.operands.iter().all(keeps_pace)).then_some(address)
    }

    /// Writes a line in place, if nothing stands in the way.
    #[inline(always)]
    fn update_line(
        &mut self,
        variables: &mut [Value],
        (rows, columns): (usize, usize),
    ) -> Option<()> {
        let (Outcome::Slice(target), None) = (&self.outcome, self.flags) else { return None };
        let line = target.line(&self.prelude)?;
        let origin = self.writable_target(variables)?;
        let is_vector = rows == 1 || columns == 1 || target.subscripts.len() == 1;
        (self.operands.is_empty() || is_vector && rows * columns == line.count()).then_some(())?;
        let output = self.output();
        (output.address, output.strides[0]) = (line.address, line.stride);
        let is_target = |prelude: &Prelude, array: usize| prelude.arrays[array].address == origin;
        // SAFETY: the lines have just been located, and the array has one owner.
        unsafe { self.write_line(is_target, line.count()) }
    }

    /// Gives up if that would change an operand before it is read.
    ///
    /// # Safety
    /// Every view must be a line of `count` elements, the last in an array that has one owner.
    #[inline(always)]
    pub(crate) unsafe fn write_line(
        &mut self,
        is_target: impl Fn(&Prelude, usize) -> bool,
        count: usize,
    ) -> Option<()> {
        let &mut View { address, strides: [stride, ..], .. } = self.output();
        let line = Line { address, stride, rows: count, columns: 1 };
        for (operand, view) in self.operands.iter().zip(&self.views) {
            let is_disturbed = is_target(&self.prelude, operand.array)
                && line.disturbs(view.address, view.strides[0]);
            (!is_disturbed).then_some(())?;
        }
        // SAFETY: passed on from the caller, and checked above.
        unsafe { self.kernel.run_line(&mut self.views, count, &self.prelude.numbers) };
        Some(())
    }

    fn update(&mut self, variables: &mut [Value], shape: Shape) -> Option<()> {
        let Outcome::Slice(operand) = &self.outcome else { return None };
        let (array, region) = (self.prelude.arrays[operand.array], operand.view(&self.prelude)?);
        let target = match count_of(&shape) {
            1 => region,
            count if operand.subscripts.len() == 1 && count == region.count() => {
                let spread = View::dense(region.address, region.squeezed().strides[0], shape);
                View { strides: spread.strides, shape, ..region }
            }
            _ => region.conformed(&shape)?,
        };
        let disturbs = |view: &View| !view.coincides_with(&target) && view.may_overlap(&target);
        let must_wait =
            self.flags.is_some() || self.views[..self.operands.len()].iter().any(disturbs);
        let is_unique = self.writable_target(variables).is_some();
        *self.output() = target;

        let Self { kernel, views, staging, prelude: Prelude { numbers, .. }, .. } = self;
        let (shape, flags) = (&target.shape, self.flags.unwrap_or(0));
        // SAFETY: the views have just been located. The kernel writes into the array itself only
        // if it disturbs no operand, and a new array gets what the kernel leaves out from the old.
        let outcome = unsafe {
            if is_unique && !must_wait {
                kernel.run(views, shape, numbers);
                Some(())
            } else if is_unique && 2 * region.count() < array.count {
                staging.run(kernel, views, 1, shape, numbers, flags)
            } else {
                let mut fill = |address| {
                    copy_around(region, array.count * region.size as usize, address);
                    *views.last_mut().expect("the output has a view") = target.moved_to(address);
                    kernel.run(views, shape, numbers) == flags
                };
                new_array(self.class, &array.shape, &mut fill)
                    .and_then(|new| self.target.set(variables, new))
            }
        };
        self.rest.after(outcome)
    }

    /// # Safety
    /// The view of each operand must be a line of `count` elements.
    #[inline(always)]
    pub(crate) unsafe fn total_of_line(&mut self, totals: Totals, count: usize) -> Option<f64> {
        let mut total = totals.fold.identity();
        let output = self.output();
        (output.address, output.strides[0]) = (ptr::from_mut(&mut total).expose_provenance(), 0);
        // SAFETY: passed on from the caller; the output is the one double above.
        let flags = unsafe { self.kernel.run_line(&mut self.views, count, &self.prelude.numbers) };
        (flags == self.flags.unwrap_or(0) && totals.is_certain(total)).then_some(total)
    }

    fn reduce(&mut self, variables: &mut [Value], totals: Totals, shape: Shape) -> Option<()> {
        let inputs = &self.views[..self.operands.len()];
        (totals.may_broadcast || inputs.iter().all(|view| view.shape == shape)).then_some(())?;
        let result = match self.kernel.program.storages.last() {
            Some(Storage::Single) => self.totals::<f32>(totals, shape),
            _ => self.totals::<f64>(totals, shape),
        };
        self.assign_totals(variables, totals, result)
    }

    fn totals<T: Number>(&mut self, totals: Totals, shape: Shape) -> Option<Value> {
        let mut reduced = shape;
        reduced[totals.axis.or(shape.iter().position(|&extent| extent != 1)).unwrap_or(0)] = 1;
        let mut results = try_vec(count_of(&reduced)).ok()?;
        results.resize(count_of(&reduced), T::from_f64(totals.fold.identity()));
        let address = results.as_mut_ptr().expose_provenance();
        *self.output() = View::dense(address, size_of::<T>() as isize, reduced);
        // SAFETY: the views have just been located, and the output is new.
        let flags = unsafe { self.kernel.run(&mut self.views, &shape, &self.prelude.numbers) };
        let is_certain = results.iter().all(|total| totals.is_certain(total.to_f64()));
        (flags == self.flags.unwrap_or(0) && is_certain)
            .then(|| Array::new(Dims::new(&reduced), results).into())
    }

    fn assign_totals(
        &mut self,
        variables: &mut [Value],
        totals: Totals,
        result: Option<Value>,
    ) -> Option<()> {
        let result = match (self.rest.after(result)?, totals.class) {
            (result, Class::Double) => result,
            (result, class) => result.to_class(class).ok()?,
        };
        followed_mut(variables, self.target.variable).set(result);
        Some(())
    }
}

impl Totals {
    /// An extreme that is still the identity may have met nothing but NaN.
    fn is_certain(self, total: f64) -> bool {
        !matches!(self.fold, Fold::Least | Fold::Greatest)
            || total != self.fold.identity() && !(total == 0.0 && self.may_meet_negative_zero)
    }
}

/// Copies at least the elements outside `region` from its array, of so many bytes, to `copy`.
///
/// # Safety
/// Both arrays must be valid, and apart.
unsafe fn copy_around(region: View, bytes: usize, copy: usize) {
    // SAFETY: passed on from the caller; each stretch lies between runs of the region.
    let copy_stretch = |start: usize, end: usize| unsafe {
        let from = ptr::with_exposed_provenance::<u8>(region.origin + start);
        ptr::copy_nonoverlapping(from, ptr::with_exposed_provenance_mut(copy + start), end - start);
    };
    let (runs, mut done) = (region.squeezed(), 0);
    if runs.strides[0] == runs.size && runs.strides.iter().all(|&stride| stride >= 0) {
        runs.for_each_run(|address| {
            copy_stretch(done, address - runs.origin);
            done = address - runs.origin + runs.shape[0] * runs.size as usize;
        });
    }
    copy_stretch(done, bytes);
}
