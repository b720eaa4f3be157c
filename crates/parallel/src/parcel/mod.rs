//! Values in a form that can leave their thread, or their process.

mod elements;

use std::any::Any;

use ottava_value::{
    Array, Class, Diagonal, Dims, ElementType, Handle, Layout, Number, Permutation, Quote, Range,
    Result, Shared, Sparse, Struct, Value, bail, sparse::Csc, with_csc, with_number_type,
};
use ottava_vm::Vm;
use serde::{Deserialize, Serialize};

use self::elements::Elements;
use crate::code::Callable;

const DEEPEST_NESTING: usize = 200;
const LEAST_LENT_BYTES: usize = 1024;

/// Logs are mostly scalars, which need no allocation.
#[derive(Serialize, Deserialize)]
pub enum Parcel {
    Undefined,
    Double(f64),
    Bool(bool),
    Other(Box<Contents>),
}

/// The fields are private: the type that a parcel names is the one that its elements have.
#[derive(Serialize, Deserialize)]
pub struct Contents(Form);

#[derive(Serialize, Deserialize)]
enum Form {
    Dense {
        class: u8,
        is_complex: bool,
        is_double_quoted: bool,
        extents: Vec<usize>,
        elements: Elements,
    },
    Range {
        start: f64,
        step: f64,
        last: f64,
        count: usize,
        limit: f64,
    },
    Diagonal {
        rows: usize,
        columns: usize,
        entries: Parcel,
    },
    Permutation(Vec<usize>),
    Sparse {
        stored: u8,
        rows: usize,
        starts: Vec<usize>,
        row_indices: Vec<usize>,
        values: Elements,
    },
    Cell {
        extents: Vec<usize>,
        elements: Vec<Parcel>,
    },
    Struct {
        extents: Vec<usize>,
        names: Vec<String>,
        values: Vec<Parcel>,
    },
    Function {
        callable: Callable,
        captures: Vec<Parcel>,
    },
}

const NUMBER_CLASSES: [Class; 12] = {
    use Class::*;
    [Double, Single, Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64, Logical, Char]
};

#[derive(Default)]
pub struct Packer {
    /// If it lends, the arrays that it has lent. Holding one makes every write to it copy.
    lent: Option<Vec<Value>>,
    /// About how much it has copied.
    pub bytes: usize,
    depth: usize,
}

impl Packer {
    /// # Safety
    /// It must outlive every use of its parcels, and every [`Unpacker`] that has opened one.
    pub unsafe fn lending() -> Self {
        Self { lent: Some(Vec::new()), ..Self::default() }
    }

    pub fn all(&mut self, vm: &mut Vm, values: &[Value]) -> Result<Vec<Parcel>> {
        let mut parcels = ottava_value::try_vec(values.len())?;
        for value in values {
            parcels.push(self.pack(vm, value)?);
        }
        self.bytes += size_of_val(&parcels[..]);
        Ok(parcels)
    }

    #[inline]
    pub fn pack(&mut self, vm: &mut Vm, value: &Value) -> Result<Parcel> {
        Ok(match *value {
            Value::Undefined => Parcel::Undefined,
            Value::Double(real) => Parcel::Double(real),
            Value::Bool(truth) => Parcel::Bool(truth),
            _ if self.depth >= DEEPEST_NESTING => {
                bail!("values nested over {DEEPEST_NESTING} deep")
            }
            _ => {
                self.depth += 1;
                let form = self.form(vm, value);
                self.depth -= 1;
                self.bytes += size_of::<Form>();
                Parcel::Other(Box::new(Contents(form?)))
            }
        })
    }

    fn form(&mut self, vm: &mut Vm, value: &Value) -> Result<Form> {
        let dims = value.dims();
        let extents = (0..dims.rank()).map(|axis| dims.extent(axis)).collect();
        Ok(match value {
            Value::Range(range) => {
                let Range { start, step, last, count, limit } = **range;
                Form::Range { start, step, last, count, limit }
            }
            Value::Diagonal(matrix) => Form::Diagonal {
                rows: matrix.rows,
                columns: matrix.columns,
                entries: self.pack(vm, &matrix.entries)?,
            },
            Value::Permutation(matrix) => Form::Permutation(matrix.rows.clone()),
            Value::Sparse(matrix) => {
                let stored =
                    u8::from(matrix.is_complex()) + 2 * u8::from(matrix.class() == Class::Logical);
                self.bytes += 16 * matrix.count_stored();
                with_csc!(&**matrix, csc => Form::Sparse {
                    stored,
                    rows: csc.rows,
                    starts: csc.starts.clone(),
                    row_indices: csc.row_indices.clone(),
                    values: Elements::copied(&csc.values)?,
                })
            }
            Value::Cell(cell) => Form::Cell { extents, elements: self.all(vm, cell)? },
            Value::Struct(records) => {
                let names = records.layout().names().iter().map(|name| name.to_string()).collect();
                Form::Struct { extents, names, values: self.all(vm, records.values())? }
            }
            Value::Function(handle) => Form::Function {
                callable: Callable::of(vm, handle)?,
                captures: self.all(vm, handle.captures())?,
            },
            Value::Object(_) => bail!("an object of class {}", value.class_name()),
            _ => with_number_type!(value.element_type(),
                T => Form::Dense {
                    class: NUMBER_CLASSES.iter().position(|&class| class == value.class()).unwrap_or(0) as u8,
                    is_complex: value.is_complex(),
                    is_double_quoted: value.quote() == Quote::Double,
                    extents,
                    elements: self.elements::<T>(value)?,
                },
                _ => bail!("a {}", value.class_name())),
        })
    }

    fn elements<T: Number>(&mut self, array: &Value) -> Result<Elements> {
        let elements = array.elements::<T>().expect("the other forms have been dealt with");
        if let Some(lent) = self.lent.as_mut().filter(|_| size_of_val(elements) >= LEAST_LENT_BYTES)
        {
            lent.push(array.clone());
            // SAFETY: the copy that `self` holds keeps the elements as they are: see `lending`.
            return Ok(unsafe { Elements::lent(elements) });
        }
        self.bytes += size_of_val(elements);
        Elements::copied(elements)
    }
}

/// Dropping it ends its loans, and gives a copy to any lent array that is still in use.
#[derive(Default)]
pub struct Unpacker {
    loans: Vec<Box<dyn Any>>,
}

impl Unpacker {
    pub fn all(&mut self, vm: &mut Vm, parcels: &[Parcel]) -> Result<Vec<Value>> {
        let mut values = ottava_value::try_vec(parcels.len())?;
        for parcel in parcels {
            values.push(self.unpack(vm, parcel)?);
        }
        Ok(values)
    }

    #[inline]
    pub fn unpack(&mut self, vm: &mut Vm, parcel: &Parcel) -> Result<Value> {
        match *parcel {
            Parcel::Undefined => Ok(Value::Undefined),
            Parcel::Double(real) => Ok(Value::Double(real)),
            Parcel::Bool(truth) => Ok(Value::Bool(truth)),
            Parcel::Other(ref contents) => self.form(vm, &contents.0),
        }
    }

    fn form(&mut self, vm: &mut Vm, form: &Form) -> Result<Value> {
        Ok(match *form {
            Form::Dense { class, is_complex, is_double_quoted, ref extents, ref elements } => {
                let quote = if is_double_quoted { Quote::Double } else { Quote::Single };
                // Complex arrays are not narrowed, since `complex (1, 0)` must stay as it is.
                match ElementType::of(NUMBER_CLASSES[usize::from(class)], is_complex) {
                    Some(ElementType::Complex) => {
                        Value::ComplexArray(self.dense(extents, quote, elements)?)
                    }
                    Some(ElementType::SingleComplex) => {
                        Value::SingleComplexArray(self.dense(extents, quote, elements)?)
                    }
                    other => {
                        with_number_type!(other, T => self.dense::<T>(extents, quote, elements)?.into(), _ => Value::Undefined)
                    }
                }
            }
            Form::Range { start, step, last, count, limit } => {
                Value::Range(Shared::new(Range { start, step, last, count, limit }))
            }
            Form::Diagonal { rows, columns, ref entries } => {
                Value::Diagonal(Shared::new(Diagonal {
                    rows,
                    columns,
                    entries: self.unpack(vm, entries)?,
                }))
            }
            Form::Permutation(ref rows) => {
                Value::Permutation(Shared::new(Permutation { rows: rows.clone() }))
            }
            Form::Sparse { stored, rows, ref starts, ref row_indices, ref values } => {
                let (starts, row_indices) = (starts.clone(), row_indices.clone());
                // SAFETY: `stored` was made from the type of the values.
                Value::from(unsafe {
                    match stored {
                        0 => Sparse::Real(Csc {
                            rows,
                            starts,
                            row_indices,
                            values: values.to_vec()?,
                        }),
                        1 => Sparse::Complex(Csc {
                            rows,
                            starts,
                            row_indices,
                            values: values.to_vec()?,
                        }),
                        _ => Sparse::Logical(Csc {
                            rows,
                            starts,
                            row_indices,
                            values: values.to_vec()?,
                        }),
                    }
                })
            }
            Form::Cell { ref extents, ref elements } => {
                Array::new(Dims::new(extents), self.all(vm, elements)?).into()
            }
            Form::Struct { ref extents, ref names, ref values } => {
                Struct::new(Layout::of(names), Dims::new(extents), self.all(vm, values)?).into()
            }
            Form::Function { ref callable, ref captures } => {
                Handle::new(callable.target(vm)?, self.all(vm, captures)?).into()
            }
        })
    }

    fn dense<T: Number>(
        &mut self,
        extents: &[usize],
        quote: Quote,
        elements: &Elements,
    ) -> Result<Array<T>> {
        // SAFETY: the callers pick `T` by the class that was packed with the elements. Loans are
        // dropped between tasks, when no code is running that could have borrowed elements.
        unsafe { elements.to_array(Dims::new(extents), quote, &mut self.loans) }
    }
}
