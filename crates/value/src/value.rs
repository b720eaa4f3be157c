//! The value of a variable: sixteen bytes, a tag and a payload.

use std::cell::RefCell;
use std::ptr;

use crate::{
    Array, Cell, Char, Class, Complex32, Complex64, Diagonal, Dims, Element, ElementType, Error,
    Handle, Object, Permutation, Quote, Range, Shared, SharedSparse, Sparse, Struct,
};

/// The storage that the declarations of one global or persistent variable share.
pub type Link = Shared<RefCell<Value>>;

macro_rules! values {
    ($($(#[$doc:meta])* $variant:ident $(($($payload:ty),*))?,)*) => {
        /// Build arrays with `Value::from`, which keeps two rules: a real 1-by-1 array is stored
        /// as a scalar, and a complex array with no imaginary part becomes real.
        #[derive(Debug, Default)]
        #[repr(C, u64)]
        pub enum Value {
            #[default]
            $($(#[$doc])* $variant $(($($payload),*))?,)*
        }

        /// The first word of a [`Value`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u64)]
        pub enum Tag {
            $($variant,)*
        }

        impl Tag {
            pub const ALL: &[Tag] = &[$(Tag::$variant,)*];
        }
    };
}

values! {
    /// A variable that has no value, or the result of a call that gave none.
    Undefined,
    Double(f64),
    Bool(bool),
    Char(Char, Quote),
    Single(f32),
    Int8(i8),
    Int16(i16),
    Int32(i32),
    Int64(i64),
    UInt8(u8),
    UInt16(u16),
    UInt32(u32),
    UInt64(u64),
    DoubleArray(Array<f64>),
    BoolArray(Array<bool>),
    CharArray(Array<Char>),
    SingleArray(Array<f32>),
    Int8Array(Array<i8>),
    Int16Array(Array<i16>),
    Int32Array(Array<i32>),
    Int64Array(Array<i64>),
    UInt8Array(Array<u8>),
    UInt16Array(Array<u16>),
    UInt32Array(Array<u32>),
    UInt64Array(Array<u64>),
    ComplexArray(Array<Complex64>),
    SingleComplexArray(Array<Complex32>),
    /// A row of at least two doubles that has not been written out.
    Range(Shared<Range>),
    Diagonal(Shared<Diagonal>),
    Permutation(Shared<Permutation>),
    Sparse(SharedSparse),
    Cell(Cell),
    Struct(Struct),
    Function(Handle),
    Object(Object),
    /// A comma-separated list of other than one value. No variable or container holds one.
    List(Shared<Vec<Value>>),
    /// Only in a frame's register: the variable is global or persistent, and lives here.
    Link(Link),
}

impl Tag {
    /// From here on, the payload is a [`Shared`] pointer.
    pub const FIRST_COUNTED: Self = Self::DoubleArray;

    #[inline]
    pub fn is_counted(self) -> bool {
        self >= Self::FIRST_COUNTED
    }
}

impl Clone for Value {
    #[inline(always)]
    fn clone(&self) -> Self {
        // SAFETY: `repr(C, u64)` puts the payload in the second word. A counted payload is a
        // `Shared`, which points at its count; with that raised, a bitwise copy is an owner too.
        unsafe {
            if self.is_counted() {
                **ptr::from_ref(self).cast::<*mut usize>().add(1) += 1;
            }
            ptr::read(self)
        }
    }
}

impl Value {
    /// `[]`
    pub fn empty() -> Self {
        Self::DoubleArray(Array::empty())
    }

    /// A row of text; with no bytes, the 0-by-0 `''`.
    pub fn text(bytes: impl AsRef<[u8]>) -> Self {
        Self::quoted_text(bytes.as_ref(), Quote::Single)
    }

    pub fn quoted_text(bytes: &[u8], quote: Quote) -> Self {
        let dims = Dims::matrix(bytes.len().min(1), bytes.len());
        let array = Array::tabulate(&dims, bytes.iter().map(|&byte| Char(byte)))
            .and_then(|array| array.with_quote(quote));
        array.expect("there is memory for text that is already in memory").into()
    }

    /// A row of text; with no bytes, 1-by-0.
    pub fn text_row(bytes: Vec<u8>) -> Self {
        Array::row(bytes.into_iter().map(Char).collect()).into()
    }

    /// A comma-separated list, which is also how a function returns several results.
    pub fn list(mut values: Vec<Value>) -> Self {
        if values.len() == 1 { values.swap_remove(0) } else { Self::List(Shared::new(values)) }
    }

    /// The members of a list; any other value is its own only member, and `Undefined` has none.
    #[inline]
    pub fn members(&self) -> &[Value] {
        match self {
            Self::List(values) => values,
            Self::Undefined => &[],
            single => std::slice::from_ref(single),
        }
    }

    #[inline(always)]
    pub fn tag(&self) -> Tag {
        // SAFETY: both enums are `repr(u64)`, and one macro lists their variants.
        unsafe { *ptr::from_ref(self).cast::<Tag>() }
    }

    #[inline(always)]
    pub fn is_counted(&self) -> bool {
        self.tag().is_counted()
    }

    #[inline(always)]
    pub fn is_defined(&self) -> bool {
        self.tag() != Tag::Undefined
    }

    /// Assigns, without the cost of a destructor call where the old value is a scalar.
    #[inline(always)]
    pub fn set(&mut self, value: Value) {
        let old = std::mem::replace(self, value);
        if !old.is_counted() {
            std::mem::forget(old);
        }
    }

    /// Moves the value to memory that owns nothing. It reads the parts as they were written, since
    /// one wide read of several recent writes stalls the processor.
    ///
    /// # Safety
    /// `place` must be valid for writing, and `self` must not be dropped or used again.
    #[inline(always)]
    pub unsafe fn relocate(&self, place: *mut Value) {
        // SAFETY: each form reads only what its tag says is initialised, and `repr(C, u64)` makes a
        // value these two words.
        unsafe {
            let payload = match self {
                Self::Double(real) => ptr::read_volatile(real).to_bits(),
                Self::Bool(truth) => ptr::read_volatile(truth).into(),
                _ if self.is_counted() => ptr::from_ref(self).cast::<u64>().add(1).read_volatile(),
                _ => return place.copy_from_nonoverlapping(self, 1),
            };
            place.cast::<[u64; 2]>().write([self.tag() as u64, payload]);
        }
    }

    #[inline]
    pub fn class(&self) -> Class {
        match self {
            Self::Double(_) | Self::DoubleArray(_) | Self::ComplexArray(_) => Class::Double,
            Self::Range(_) | Self::Permutation(_) => Class::Double,
            Self::Single(_) | Self::SingleArray(_) | Self::SingleComplexArray(_) => Class::Single,
            Self::Bool(_) | Self::BoolArray(_) => Class::Logical,
            Self::Char(..) | Self::CharArray(_) => Class::Char,
            Self::Int8(_) | Self::Int8Array(_) => Class::Int8,
            Self::Int16(_) | Self::Int16Array(_) => Class::Int16,
            Self::Int32(_) | Self::Int32Array(_) => Class::Int32,
            Self::Int64(_) | Self::Int64Array(_) => Class::Int64,
            Self::UInt8(_) | Self::UInt8Array(_) => Class::UInt8,
            Self::UInt16(_) | Self::UInt16Array(_) => Class::UInt16,
            Self::UInt32(_) | Self::UInt32Array(_) => Class::UInt32,
            Self::UInt64(_) | Self::UInt64Array(_) => Class::UInt64,
            Self::Diagonal(matrix) => matrix.entries.class(),
            Self::Sparse(matrix) => matrix.class(),
            Self::Cell(_) => Class::Cell,
            Self::Struct(_) => Class::Struct,
            Self::Function(_) => Class::FunctionHandle,
            Self::Object(_) | Self::Undefined | Self::List(_) | Self::Link(_) => Class::Object,
        }
    }

    pub fn class_name(&self) -> &str {
        match self {
            Self::Object(object) => object.class_name(),
            Self::List(_) => "cs-list",
            Self::Undefined => "undefined",
            _ => self.class().name(),
        }
    }

    #[inline]
    pub fn is_complex(&self) -> bool {
        match self {
            Self::ComplexArray(_) | Self::SingleComplexArray(_) => true,
            Self::Diagonal(matrix) => matrix.entries.is_complex(),
            Self::Sparse(matrix) => matrix.is_complex(),
            _ => false,
        }
    }

    #[inline]
    pub fn is_sparse(&self) -> bool {
        matches!(self, Self::Sparse(_))
    }

    #[inline]
    pub fn is_char(&self) -> bool {
        matches!(self, Self::Char(..) | Self::CharArray(_))
    }

    pub fn is_cellstr(&self) -> bool {
        self.as_cell().is_some_and(|cell| cell.iter().all(Self::is_char))
    }

    /// The type of the elements once the value is written out as a dense array.
    #[inline]
    pub fn element_type(&self) -> Option<ElementType> {
        ElementType::of(self.class(), self.is_complex())
    }

    /// The size and length of a dense array on the heap.
    #[inline]
    fn stored_size(&self) -> Option<(&Dims, usize)> {
        macro_rules! size_of_any {
            ($($variant:ident)*) => {
                match self {
                    $(Self::$variant(array) => Some((array.dims(), array.len())),)*
                    _ => None,
                }
            };
        }
        size_of_any!(DoubleArray BoolArray CharArray SingleArray ComplexArray SingleComplexArray
            Int8Array Int16Array Int32Array Int64Array UInt8Array UInt16Array UInt32Array
            UInt64Array Cell)
    }

    pub fn dims(&self) -> Dims {
        match self {
            Self::Undefined => Dims::EMPTY,
            Self::Range(range) => Dims::row(range.count),
            Self::Diagonal(matrix) => Dims::matrix(matrix.rows, matrix.columns),
            Self::Permutation(matrix) => Dims::matrix(matrix.order(), matrix.order()),
            Self::Sparse(matrix) => matrix.dims(),
            Self::Struct(records) => records.dims().clone(),
            Self::Object(object) => object.dims(),
            Self::List(values) => Dims::row(values.len()),
            _ => self.stored_size().map_or(Dims::SCALAR, |(dims, _)| dims.clone()),
        }
    }

    #[inline]
    pub fn numel(&self) -> usize {
        match self.stored_size() {
            Some((_, count)) => count,
            None if !self.is_counted() => self.is_defined().into(),
            None => self.dims().numel(),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.numel() == 0
    }

    #[inline]
    pub fn is_scalar(&self) -> bool {
        self.numel() == 1
    }

    /// The elements, if they are stored densely as `T`, as a scalar's are. Never allocates.
    #[inline]
    pub fn elements<T: Element>(&self) -> Option<&[T]> {
        T::stored_elements(self)
    }

    /// The bytes of a char array of any shape, column by column.
    #[inline]
    pub fn bytes(&self) -> Option<&[u8]> {
        self.elements::<Char>().map(bytemuck::cast_slice)
    }

    #[inline]
    pub fn quote(&self) -> Quote {
        match self {
            Self::Char(_, quote) => *quote,
            Self::CharArray(text) => text.quote(),
            _ => Quote::Single,
        }
    }

    #[inline]
    pub fn as_cell(&self) -> Option<&Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    #[inline]
    pub fn as_struct(&self) -> Option<&Struct> {
        if let Self::Struct(records) = self { Some(records) } else { None }
    }

    /// The error for a value that should have been `expected`.
    #[cold]
    pub fn not_a(&self, expected: &str) -> Error {
        Error::new(format!(
            "expected a {expected}, but got a {} {}",
            self.dims(),
            self.class_name()
        ))
    }
}

impl<T: Element> From<Array<T>> for Value {
    #[inline]
    fn from(array: Array<T>) -> Self {
        T::wrap(array)
    }
}

macro_rules! conversions {
    ($($source:ty: |$name:ident| $value:expr;)*) => {$(
        impl From<$source> for Value {
            #[inline]
            fn from($name: $source) -> Self {
                $value
            }
        }
    )*};
}

conversions! {
    f64: |real| Self::Double(real);
    f32: |real| Self::Single(real);
    bool: |truth| Self::Bool(truth);
    usize: |count| Self::Double(count as f64);
    Complex64: |complex| complex.wrap_scalar();
    &str: |text| Self::text(text);
    String: |text| Self::text(text);
    Struct: |records| Self::Struct(records);
    Handle: |handle| Self::Function(handle);
    Object: |object| Self::Object(object);
    Sparse: |matrix| Self::Sparse(SharedSparse::new(matrix));
}
