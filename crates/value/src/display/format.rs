//! The settings of `format` and its relatives.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Whole numbers, a fixed point or exponents, as the magnitudes allow.
    Automatic,
    Exponential,
    General,
    Engineering,
    Bank,
    /// `rats` gives the length of a fraction; `format rat` leaves it open.
    Rational {
        length: Option<usize>,
    },
    /// The characters for positive, negative and zero.
    Signs([u8; 3]),
    Free,
    Bytes {
        binary: bool,
        native_order: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Format {
    /// What `format` reports.
    pub name: String,
    pub style: Style,
    pub precision: usize,
    pub compact: bool,
    pub uppercase: bool,
    /// Whether a matrix is divided by a common power of ten.
    pub common_scale: bool,
    pub split_long_rows: bool,
    pub empty_dimensions: bool,
    pub struct_levels: i64,
    pub struct_array_contents: bool,
    pub terminal_width: usize,
}

impl Format {
    pub const SHORT_PRECISION: usize = 5;
    pub const LONG_PRECISION: usize = 16;
}

impl Default for Format {
    fn default() -> Self {
        Self {
            name: "short".into(),
            style: Style::Automatic,
            precision: Self::SHORT_PRECISION,
            compact: false,
            uppercase: false,
            common_scale: false,
            split_long_rows: true,
            empty_dimensions: true,
            struct_levels: 2,
            struct_array_contents: false,
            terminal_width: 80,
        }
    }
}
