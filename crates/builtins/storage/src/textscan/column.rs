//! The values that one conversion has read.

use ottava_value::{Array, Cell, Char, Class, Complex64, Dims, Number, Result, Value};

use super::format::{Conversion, Kind};
use crate::tables::Grid;

pub enum Field<'a> {
    Missing,
    Number(Complex64),
    /// With every digit, which a double might not keep.
    Integer(i128),
    Text(std::borrow::Cow<'a, [u8]>),
}

pub enum Column {
    Numbers(Class, Grid),
    Signed(Vec<i64>),
    Unsigned(Vec<u64>),
    Words(Vec<Value>),
    Characters { width: usize, rows: Vec<Vec<u8>> },
}

impl Column {
    pub fn new(conversion: &Conversion, expected_height: usize) -> Self {
        match conversion.kind {
            Kind::Number(Class::Int64) => Self::Signed(Vec::new()),
            Kind::Number(Class::UInt64) => Self::Unsigned(Vec::new()),
            Kind::Number(class) => Self::Numbers(class, Grid::new(0.0, expected_height)),
            Kind::Characters => Self::Characters { width: conversion.width, rows: Vec::new() },
            _ => Self::Words(Vec::new()),
        }
    }

    pub fn push(&mut self, field: Field, empty_value: Complex64) -> Result<()> {
        let (number, text) = match &field {
            Field::Number(number) => (*number, &[][..]),
            Field::Integer(integer) => ((*integer as f64).into(), &[][..]),
            Field::Text(text) => (empty_value, &text[..]),
            Field::Missing => (empty_value, &[][..]),
        };
        let integer =
            if let Field::Integer(integer) = field { integer } else { number.re.round() as i128 };
        match self {
            Self::Numbers(_, grid) => grid.push(number).map(|()| grid.end_row())?,
            Self::Signed(integers) => integers.push(i64::from_integer(integer)),
            Self::Unsigned(integers) => integers.push(u64::from_integer(integer)),
            Self::Words(words) => words.push(Value::text(text)),
            Self::Characters { rows, .. } => rows.push(text.to_vec()),
        }
        Ok(())
    }

    pub fn into_value(self) -> Result<Value> {
        Ok(match self {
            Self::Numbers(class, grid) if grid.height() == 0 => {
                Value::from(Array::<f64>::column(Vec::new())).to_class(class)?
            }
            Self::Numbers(class, grid) => grid.into_value()?.to_class(class)?,
            Self::Signed(integers) => Array::column(integers).into(),
            Self::Unsigned(integers) => Array::column(integers).into(),
            Self::Words(words) => Cell::column(words).into(),
            Self::Characters { width, rows } => {
                let column = |k| rows.iter().map(move |row| Char(*row.get(k).unwrap_or(&b' ')));
                let width = width.min(rows.iter().map(Vec::len).max().unwrap_or(1));
                Array::collect(Dims::matrix(rows.len(), width), (0..width).flat_map(column))?.into()
            }
        })
    }
}
