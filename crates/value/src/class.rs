//! The classes that `class` reports.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Double,
    Single,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Logical,
    Char,
    Cell,
    Struct,
    FunctionHandle,
    /// Any class that a program or a library defines.
    Object,
}

const NAMES: [(Class, &str); 16] = [
    (Class::Double, "double"),
    (Class::Single, "single"),
    (Class::Int8, "int8"),
    (Class::Int16, "int16"),
    (Class::Int32, "int32"),
    (Class::Int64, "int64"),
    (Class::UInt8, "uint8"),
    (Class::UInt16, "uint16"),
    (Class::UInt32, "uint32"),
    (Class::UInt64, "uint64"),
    (Class::Logical, "logical"),
    (Class::Char, "char"),
    (Class::Cell, "cell"),
    (Class::Struct, "struct"),
    (Class::FunctionHandle, "function_handle"),
    (Class::Object, "object"),
];

impl Class {
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Double | Self::Single)
    }

    pub fn is_integer(self) -> bool {
        self.integer_limits().is_some()
    }

    /// As `isnumeric`: logical and char are not.
    pub fn is_numeric(self) -> bool {
        self.is_float() || self.is_integer()
    }

    /// Whether arithmetic accepts it.
    pub fn is_number_like(self) -> bool {
        self.is_numeric() || matches!(self, Self::Logical | Self::Char)
    }

    pub fn integer_limits(self) -> Option<(i128, i128)> {
        let signed = |bits: u32| (-(1 << (bits - 1)), (1 << (bits - 1)) - 1);
        let unsigned = |bits: u32| (0, (1 << bits) - 1);
        Some(match self {
            Self::Int8 => signed(8),
            Self::Int16 => signed(16),
            Self::Int32 => signed(32),
            Self::Int64 => signed(64),
            Self::UInt8 => unsigned(8),
            Self::UInt16 => unsigned(16),
            Self::UInt32 => unsigned(32),
            Self::UInt64 => unsigned(64),
            _ => return None,
        })
    }
}
