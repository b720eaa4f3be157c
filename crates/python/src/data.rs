//! Values in a form that can pass between threads, which a [`Value`] cannot.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use ottava_session::value::sparse::Csc;
use ottava_session::value::{
    Array, Char, Complex32, Complex64, Dims, Element, ElementType, Layout, Number, Struct, bail,
    with_csc, with_entry_type,
};
use ottava_session::{Result, Value};

/// Well within Python's own limit on recursion.
pub const DEEPEST_NEST: usize = 200;

pub enum Data {
    Real(f64),
    Bool(bool),
    Shaped(Vec<usize>, Content),
    Held(Arc<Token>),
}

/// The elements of an array, column by column.
pub enum Content {
    Numbers(Numbers),
    Text(Vec<u8>),
    Cell(Vec<Data>),
    /// The names, and the fields of each record in turn.
    Struct(Vec<String>, Vec<Data>),
    /// The row, the column and the value of each entry.
    Sparse(Vec<usize>, Vec<usize>, Numbers),
}

/// Calls a macro with the name and the type of each kind of number that NumPy has too.
macro_rules! for_numbers {
    ($apply:ident) => {
        $apply! {
            Double f64, Single f32, Logical bool, Complex Complex64, SingleComplex Complex32,
            Int8 i8, Int16 i16, Int32 i32, Int64 i64, UInt8 u8, UInt16 u16, UInt32 u32, UInt64 u64
        }
    };
}
pub(crate) use for_numbers;

macro_rules! numbers {
    ($($name:ident $type:ty),*) => {
        pub enum Numbers {
            $($name(Vec<$type>),)*
        }

        impl Numbers {
            /// An array that has no other owner gives up its storage.
            fn of(value: Value) -> Result<Self> {
                match value.element_type() {
                    $(Some(ElementType::$name) => elements(value).map(Self::$name),)*
                    _ => Err(value.not_a("number")),
                }
            }

            fn into_value(self, dims: Dims) -> Result<Value> {
                match self {
                    $(Self::$name(elements) => array(dims, elements),)*
                }
            }
        }
    };
}
for_numbers!(numbers);

fn elements<T: Element>(value: Value) -> Result<Vec<T>> {
    let array = value.to_array::<T>()?;
    drop(value);
    array.into_vec()
}

fn array<T: Element>(dims: Dims, elements: Vec<T>) -> Result<Value> {
    if dims.numel() != elements.len() {
        bail!("a {dims} array cannot hold {} elements", elements.len());
    }
    Ok(Array::new(dims, elements).into())
}

/// Stands for a function handle or an object, which stays in its session for as long as this lives.
pub struct Token {
    number: usize,
    pub class: String,
    released: Arc<Sender<usize>>,
}

impl Drop for Token {
    fn drop(&mut self) {
        // A session that has closed has nothing to release.
        let _ = self.released.send(self.number);
    }
}

/// Converts values, and keeps those that have no other form.
pub struct Store {
    held: HashMap<usize, Value>,
    count: usize,
    release: Arc<Sender<usize>>,
    released: Receiver<usize>,
}

impl Store {
    pub fn new() -> Self {
        let (release, released) = mpsc::channel();
        Self { held: HashMap::new(), count: 0, release: Arc::new(release), released }
    }

    pub fn forget_released(&mut self) {
        self.released.try_iter().for_each(|number| drop(self.held.remove(&number)));
    }

    pub fn export(&mut self, values: Vec<Value>, depth: usize) -> Result<Vec<Data>> {
        if depth > DEEPEST_NEST {
            bail!("cannot convert a value that is nested more than {DEEPEST_NEST} deep");
        }
        values.into_iter().map(|value| self.export_one(value, depth)).collect()
    }

    fn export_one(&mut self, value: Value, depth: usize) -> Result<Data> {
        let shape = value.dims().to_vec();
        let content = match value {
            Value::Double(real) => return Ok(Data::Real(real)),
            Value::Bool(truth) => return Ok(Data::Bool(truth)),
            Value::Function(_) | Value::Object(_) => return Ok(self.hold(value)),
            Value::Undefined => {
                bail!("the function did not give all the results that were asked for")
            }
            Value::Cell(cell) => Content::Cell(self.export(cell.into_vec()?, depth + 1)?),
            Value::Struct(records) => Content::Struct(
                records.layout().names().iter().map(|name| name.to_string()).collect(),
                self.export(records.values().to_vec(), depth + 1)?,
            ),
            Value::Sparse(matrix) => {
                let (rows, columns) =
                    with_csc!(&*matrix, csc => csc.entries().map(|(i, j, _)| (i, j)).unzip());
                Content::Sparse(rows, columns, Numbers::of(matrix.stored_values()?)?)
            }
            other => match other.bytes() {
                Some(bytes) => Content::Text(bytes.to_vec()),
                None => Content::Numbers(Numbers::of(other)?),
            },
        };
        Ok(Data::Shaped(shape, content))
    }

    fn hold(&mut self, value: Value) -> Data {
        self.count += 1;
        let class = value.class_name().into();
        self.held.insert(self.count, value);
        Data::Held(Arc::new(Token { number: self.count, class, released: self.release.clone() }))
    }

    pub fn import(&self, all: Vec<Data>) -> Result<Vec<Value>> {
        all.into_iter().map(|data| self.import_one(data)).collect()
    }

    pub fn import_one(&self, data: Data) -> Result<Value> {
        match data {
            Data::Real(real) => Ok(real.into()),
            Data::Bool(truth) => Ok(truth.into()),
            Data::Held(token) if Arc::ptr_eq(&token.released, &self.release) => {
                Ok(self.held[&token.number].clone())
            }
            Data::Held(token) => bail!("this {} belongs to another session", token.class),
            Data::Shaped(shape, content) => self.import_array(Dims::new(&shape), content),
        }
    }

    fn import_array(&self, dims: Dims, content: Content) -> Result<Value> {
        match content {
            Content::Numbers(numbers) => numbers.into_value(dims),
            Content::Text(bytes) => array(dims, bytes.into_iter().map(Char).collect()),
            Content::Cell(elements) => array(dims, self.import(elements)?),
            Content::Struct(names, values) => {
                let layout = Layout::of(names);
                if layout.width().checked_mul(dims.numel()) != Some(values.len()) {
                    bail!("a {dims} struct cannot hold {} values", values.len());
                }
                Ok(Struct::new(layout, dims, self.import(values)?).into())
            }
            Content::Sparse(rows, columns, values) => {
                let values = values.into_value(Dims::column(rows.len()))?;
                let places = rows.iter().copied().zip(columns.iter().copied());
                if places.clone().any(|(i, j)| i >= dims.rows() || j >= dims.columns()) {
                    bail!("an entry lies outside the {dims} sparse matrix");
                }
                with_entry_type!(values.element_type(), T => {
                    let values = values.to_array::<T>()?;
                    let triplets = places.zip(values.iter()).map(|((i, j), value)| (i, j, *value));
                    let sum = |a: T, b: T| T::from_complex(a.to_complex() + b.to_complex());
                    Ok(Csc::from_triplets(dims.rows(), dims.columns(), triplets, sum)?.into())
                })
            }
        }
    }
}
