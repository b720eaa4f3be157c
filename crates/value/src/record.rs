//! Structs and struct arrays, stored record by record.

use std::rc::Rc;

use crate::buffer::drop_nested;
use crate::{Buffer, Dims, Error, Layout, Result, Shared, Value, routines, try_vec};

/// It starts as an array's body does, so generated code reads the size of both alike.
#[derive(Debug)]
#[repr(C)]
pub(crate) struct StructBody {
    pub(crate) values: Buffer<Value>,
    pub(crate) dims: Dims,
    pub(crate) layout: Rc<Layout>,
}

#[derive(Clone, Debug)]
#[repr(transparent)]
pub struct Struct(Shared<StructBody>);

impl Struct {
    /// `values` holds the fields of the first record, then those of the second, and so on.
    pub fn new(layout: Rc<Layout>, dims: Dims, values: Vec<Value>) -> Self {
        let body = StructBody { values: values.into(), dims, layout };
        body.check();
        Self(Shared::new(body))
    }

    /// Every field of every record is `[]`.
    pub fn padded(layout: Rc<Layout>, dims: Dims) -> Result<Self> {
        let count = dims.checked_numel()?.saturating_mul(layout.width());
        let mut values = try_vec(count)?;
        routines::fill(&mut values, &[Value::empty()], count);
        Ok(Self::new(layout, dims, values))
    }

    /// A 1-by-1 struct. The names must differ.
    pub fn scalar<S: AsRef<str>>(fields: impl IntoIterator<Item = (S, Value)>) -> Self {
        let (names, values): (Vec<S>, Vec<Value>) = fields.into_iter().unzip();
        Self::new(Layout::of(names), Dims::SCALAR, values)
    }

    #[inline]
    pub fn dims(&self) -> &Dims {
        &self.0.dims
    }

    #[inline]
    pub fn numel(&self) -> usize {
        self.dims().numel()
    }

    #[inline]
    pub fn layout(&self) -> &Rc<Layout> {
        &self.0.layout
    }

    #[inline]
    pub fn values(&self) -> &[Value] {
        &self.0.values
    }

    #[inline]
    pub fn record(&self, index: usize) -> &[Value] {
        let width = self.layout().width();
        &self.values()[index * width..][..width]
    }

    /// The field of the first record.
    #[inline]
    pub fn field(&self, name: &str) -> Option<&Value> {
        self.values().get(self.layout().position(name)?)
    }

    /// The field at `position`, from each record in turn.
    pub fn field_values(&self, position: usize) -> impl ExactSizeIterator<Item = &Value> {
        self.values().iter().skip(position).step_by(self.layout().width())
    }

    /// The same records with their fields in the order of `layout`, if it has the same names.
    pub fn in_layout(&self, layout: &Rc<Layout>) -> Result<Option<Self>> {
        if Rc::ptr_eq(layout, self.layout()) {
            return Ok(Some(self.clone()));
        }
        let order: Option<Vec<usize>> =
            layout.names().iter().map(|name| self.layout().position(name)).collect();
        let Some(order) = order.filter(|order| order.len() == self.layout().width()) else {
            return Ok(None);
        };
        let mut values = try_vec(self.values().len())?;
        for record in self.values().chunks(order.len().max(1)) {
            values.extend(order.iter().map(|&position| record[position].clone()));
        }
        Ok(Some(Self::new(layout.clone(), self.dims().clone(), values)))
    }

    pub fn is_unique(&self) -> bool {
        Shared::is_unique(&self.0)
    }

    #[inline]
    fn body_mut(&mut self) -> Result<&mut StructBody> {
        Shared::try_make_mut(&mut self.0, |body| {
            let mut values = try_vec(body.values.len())?;
            body.layout.routines().copy(&mut values, &body.values);
            Ok(StructBody {
                values: values.into(),
                dims: body.dims.clone(),
                layout: body.layout.clone(),
            })
        })
    }

    /// The values for writing, copied first if the struct has another owner.
    #[inline]
    pub fn make_mut(&mut self) -> Result<&mut [Value]> {
        Ok(&mut self.body_mut()?.values)
    }

    /// Changes the size and the storage together; `change` must leave them in agreement.
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Dims, &mut Vec<Value>) -> R) -> Result<R> {
        let body = self.body_mut()?;
        let result = body.values.edit(|values| change(&mut body.dims, values));
        body.check();
        Ok(result)
    }

    /// The position of the field, which is added as `[]` to every record if it is new.
    pub fn ensure_field(&mut self, name: &str) -> Result<usize> {
        if let Some(position) = self.layout().position(name) {
            return Ok(position);
        }
        let (count, width) = (self.numel(), self.layout().width());
        let body = self.body_mut()?;
        if count == 1 {
            body.values.edit(|values| values.push(Value::empty()));
        } else {
            let mut widened =
                try_vec(count.checked_mul(width + 1).ok_or_else(Error::out_of_memory)?)?;
            let (mut old, padding) = (body.values.take().into_iter(), Value::empty());
            for _ in 0..count {
                widened.extend(old.by_ref().take(width));
                widened.push(padding.clone());
            }
            body.values = widened.into();
        }
        Layout::push(&mut body.layout, name);
        Ok(width)
    }

    /// Sets the field of the first record, which must exist.
    pub fn set_field(&mut self, name: &str, value: Value) -> Result<()> {
        let position = self.ensure_field(name)?;
        self.make_mut()?[position] = value;
        Ok(())
    }
}

impl Drop for StructBody {
    #[inline]
    fn drop(&mut self) {
        let (routines, length) = (self.layout.routines(), self.values.len());
        drop_nested(self.values.take(), |values| routines.finalise(values, 0..length));
    }
}

impl StructBody {
    fn check(&self) {
        let expected = self.dims.numel().saturating_mul(self.layout.width());
        assert_eq!(expected, self.values.len(), "a struct's size must match its values");
    }
}
