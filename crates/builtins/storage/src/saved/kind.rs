//! The names of types, which Octave's text and binary forms share.

use ottava_value::{Class, ElementType, Quote, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Numbers {
    pub class: Class,
    pub is_complex: bool,
}

impl Numbers {
    pub const DOUBLE: Self = Self { class: Class::Double, is_complex: false };

    pub fn element_type(self) -> Option<ElementType> {
        ElementType::of(self.class, self.is_complex)
    }

    fn prefix(self) -> String {
        let class = match self.class {
            Class::Double => "".into(),
            Class::Single => "float ".into(),
            Class::Logical => "bool ".into(),
            class => format!("{} ", class.name()),
        };
        class + if self.is_complex { "complex " } else { "" }
    }

    fn from_prefix(prefix: &str) -> Option<Self> {
        let real = prefix.strip_suffix("complex ");
        let class = match real.unwrap_or(prefix).trim_end() {
            "" => Class::Double,
            "float" => Class::Single,
            "bool" => Class::Logical,
            name => Class::named(name).filter(|class| class.is_integer())?,
        };
        (real.is_none() || class.is_float()).then_some(Self { class, is_complex: real.is_some() })
    }
}

/// A value that holds no others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaf {
    Scalar(Numbers),
    Matrix(Numbers),
    Diagonal(Numbers),
    Sparse(Numbers),
    Text(Quote),
    Range,
    Permutation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Leaf(Leaf),
    Cell,
    ScalarStruct,
    StructArray,
    Handle,
    Object,
    /// Indices that were found but not yet converted, as one nested variable.
    LazyIndex,
}

/// Of two names for a kind, the first is the one that is written.
const FIXED_NAMES: [(&str, Kind); 16] = [
    ("bool", Kind::Leaf(Leaf::Scalar(Numbers { class: Class::Logical, is_complex: false }))),
    ("matrix", Kind::Leaf(Leaf::Matrix(Numbers::DOUBLE))),
    ("null_matrix", Kind::Leaf(Leaf::Matrix(Numbers::DOUBLE))),
    ("string", Kind::Leaf(Leaf::Text(Quote::Double))),
    ("null_string", Kind::Leaf(Leaf::Text(Quote::Double))),
    ("sq_string", Kind::Leaf(Leaf::Text(Quote::Single))),
    ("null_sq_string", Kind::Leaf(Leaf::Text(Quote::Single))),
    ("double_range", Kind::Leaf(Leaf::Range)),
    ("range", Kind::Leaf(Leaf::Range)),
    ("permutation matrix", Kind::Leaf(Leaf::Permutation)),
    ("cell", Kind::Cell),
    ("scalar struct", Kind::ScalarStruct),
    ("struct", Kind::StructArray),
    ("function handle", Kind::Handle),
    ("class", Kind::Object),
    ("lazy_index", Kind::LazyIndex),
];

impl Kind {
    pub fn of(value: &Value) -> Self {
        let numbers = Numbers { class: value.class(), is_complex: value.is_complex() };
        Self::Leaf(match value {
            Value::Cell(_) => return Self::Cell,
            Value::Struct(_) if value.is_scalar() => return Self::ScalarStruct,
            Value::Struct(_) => return Self::StructArray,
            Value::Function(_) => return Self::Handle,
            Value::Object(_) => return Self::Object,
            Value::Range(_) => Leaf::Range,
            Value::Permutation(_) => Leaf::Permutation,
            Value::Diagonal(_) => Leaf::Diagonal(numbers),
            Value::Sparse(_) => Leaf::Sparse(numbers),
            _ if value.is_char() => Leaf::Text(value.quote()),
            _ if value.is_scalar() => Leaf::Scalar(numbers),
            _ => Leaf::Matrix(numbers),
        })
    }

    pub fn name(self) -> String {
        match (FIXED_NAMES.iter().find(|entry| entry.1 == self), self) {
            (Some(&(name, _)), _) => name.into(),
            (_, Self::Leaf(Leaf::Scalar(numbers))) => numbers.prefix() + "scalar",
            (_, Self::Leaf(Leaf::Matrix(numbers))) => numbers.prefix() + "matrix",
            (_, Self::Leaf(Leaf::Diagonal(numbers))) => numbers.prefix() + "diagonal matrix",
            (_, Self::Leaf(Leaf::Sparse(numbers))) => format!("sparse {}matrix", numbers.prefix()),
            _ => unreachable!("every other kind has a fixed name"),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        if let Some(&(_, kind)) = FIXED_NAMES.iter().find(|entry| entry.0 == name) {
            return Some(kind);
        }
        let numbers = |name: &str, suffix| Numbers::from_prefix(name.strip_suffix(suffix)?);
        let sparse = name.strip_prefix("sparse ").and_then(|name| numbers(name, "matrix"));
        let diagonal = numbers(name, "diagonal matrix").filter(|numbers| numbers.class.is_float());
        let leaf = (sparse.map(Leaf::Sparse).or(diagonal.map(Leaf::Diagonal)))
            .or_else(|| numbers(name, "matrix").map(Leaf::Matrix))
            .or_else(|| numbers(name, "scalar").map(Leaf::Scalar));
        leaf.map(Self::Leaf)
    }
}
