//! The arguments of `printf`, as one stream of elements.

use std::borrow::Cow;

use ottava_value::{Array, Result, Value, bail};

pub(super) enum Item<'a> {
    /// An empty array, which uses up one conversion.
    Empty,
    Real(f64),
    /// Too wide for a double to hold exactly.
    Integer(i128),
    Text(Cow<'a, [u8]>),
}

enum Elements<'a> {
    None,
    Text(&'a [u8]),
    Reals(Array<f64>),
    Signed(&'a [i64]),
    Unsigned(&'a [u64]),
}

pub(super) struct Arguments<'a> {
    pub name: &'a str,
    waiting: &'a [Value],
    current: Elements<'a>,
    position: usize,
    length: usize,
    /// Where the elements of `current` that are all character codes begin, once that is known.
    codes_from: Option<usize>,
}

impl<'a> Arguments<'a> {
    pub fn new(name: &'a str, values: &'a [Value]) -> Result<Self> {
        if let Some(value) = values.iter().find(|value| !value.class().is_number_like()) {
            bail!("{name}: wrong type argument '{}'", value.class_name());
        }
        let current = Elements::None;
        Ok(Self { name, waiting: values, current, position: 0, length: 0, codes_from: None })
    }

    pub fn are_exhausted(&self) -> bool {
        self.position == self.length && self.waiting.is_empty()
    }

    /// With `as_string`, all that is left of an array comes at once if it is text or could be.
    pub fn next(&mut self, as_string: bool) -> Result<Option<Item<'a>>> {
        if self.position == self.length {
            match self.waiting.split_off_first() {
                None => return Ok(None),
                Some(&Value::Double(real)) if !as_string => return Ok(Some(Item::Real(real))),
                Some(value) if value.is_empty() => return Ok(Some(Item::Empty)),
                Some(value) => self.open(value)?,
            }
        }
        if as_string && let Some(text) = self.rest_as_text() {
            self.position = self.length;
            return Ok(Some(Item::Text(text)));
        }
        self.position += 1;
        Ok(Some(match self.current {
            Elements::Signed(integers) => Item::Integer(integers[self.position - 1].into()),
            Elements::Unsigned(integers) => Item::Integer(integers[self.position - 1].into()),
            _ => Item::Real(self.real_at(self.position - 1)),
        }))
    }

    fn open(&mut self, value: &'a Value) -> Result<()> {
        self.current = match (value.bytes(), value.elements(), value.elements()) {
            (Some(text), ..) => Elements::Text(text),
            (_, Some(integers), _) => Elements::Signed(integers),
            (.., Some(integers)) => Elements::Unsigned(integers),
            _ => Elements::Reals(value.to_array()?),
        };
        (self.position, self.length, self.codes_from) = (0, value.numel(), None);
        Ok(())
    }

    fn real_at(&self, index: usize) -> f64 {
        match &self.current {
            Elements::None => unreachable!("an array is opened before it is read"),
            Elements::Text(text) => text[index].into(),
            Elements::Reals(reals) => reals[index],
            Elements::Signed(integers) => integers[index] as f64,
            Elements::Unsigned(integers) => integers[index] as f64,
        }
    }

    fn rest_as_text(&mut self) -> Option<Cow<'a, [u8]>> {
        if let Elements::Text(text) = self.current {
            return Some(text[self.position..].into());
        }
        let is_code = |real: f64| f64::from(real as u8) == real;
        let codes_from = self.codes_from.unwrap_or_else(|| {
            (0..self.length)
                .rfind(|&index| !is_code(self.real_at(index)))
                .map_or(0, |last| last + 1)
        });
        self.codes_from = Some(codes_from);
        (self.position >= codes_from)
            .then(|| (self.position..self.length).map(|index| self.real_at(index) as u8).collect())
    }
}
