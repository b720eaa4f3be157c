//! `containers.Map`: a hash table that is shared by reference, and sorted only when it is listed.

mod construct;
mod key;
mod methods;

use std::cell::{Cell, RefCell};
use std::fmt::Display;

use indexmap::IndexMap;
use ottava_value::{Buffer, Class, Error, Result, Subscript, Value, path};
use ottava_vm::{Behaviour, Vm};
use rustc_hash::FxBuildHasher;

use key::{Key, KeyType};

const CLASS_NAME: &str = "containers.Map";

struct Map {
    key_type: KeyType,
    /// `None` admits any value.
    value_class: Option<Class>,
    entries: RefCell<IndexMap<Key, Value, FxBuildHasher>>,
    /// Where the last key was found. Programs test a key, read it and then set it.
    last_found: Cell<usize>,
}

#[cold]
fn map_error(message: impl Display) -> Error {
    Error::new(format!("{CLASS_NAME}: {message}"))
}

impl Map {
    fn new(key_type: KeyType, value_class: Option<Class>) -> Self {
        Self { key_type, value_class, entries: RefCell::default(), last_found: Cell::new(0) }
    }

    fn count(&self) -> usize {
        self.entries.borrow().len()
    }

    fn value_type(&self) -> &'static str {
        self.value_class.map_or("any", Class::name)
    }

    #[inline]
    fn position(&self, key: &Value) -> Option<usize> {
        let entries = self.entries.borrow();
        let find = |key: &[u8]| match entries.get_index(self.last_found.get()) {
            Some((last, _)) if last.len() == key.len() && last.iter().eq(key) => {
                Some(self.last_found.get())
            }
            _ => entries.get_index_of(key).inspect(|&found| self.last_found.set(found)),
        };
        self.key_type.with_bytes(key, find)?
    }

    fn contains(&self, key: &Value) -> bool {
        self.position(key).is_some()
    }

    fn get(&self, key: &Value) -> Result<Value> {
        self.element(key).ok_or_else(|| {
            if self.key_type.with_bytes(key, |_| ()).is_none() {
                return wrong_key_type();
            }
            let shown = key.as_real().filter(|_| !key.is_char()).map(|real| real.to_string());
            let shown = shown.or_else(|| key.as_str().map(Into::into)).unwrap_or_default();
            map_error(format_args!("specified key <{shown}> does not exist"))
        })
    }

    #[inline]
    fn insert(&self, key: &Value, value: &Value) -> Result<()> {
        let value = self.admit(value)?;
        if let Some(position) = self.position(key) {
            // What is replaced is freed only after the table has been released.
            let mut replaced = std::mem::replace(&mut self.entries.borrow_mut()[position], value);
            replaced.set(Value::Undefined);
            return Ok(());
        }
        let key = self.key_type.with_bytes(key, Key::from_slice).ok_or_else(wrong_key_type)?;
        let mut entries = self.entries.borrow_mut();
        entries.try_reserve(1).map_err(|_| Error::out_of_memory())?;
        entries.insert(key, value);
        Ok(())
    }

    /// The value as the map stores it.
    #[inline]
    fn admit(&self, value: &Value) -> Result<Value> {
        let wanted = match (self.value_class, value) {
            (None, _) | (Some(Class::Double), Value::Double(_)) => return Ok(value.clone()),
            (Some(wanted), _) => wanted,
        };
        let class = value.class();
        let is_number = value.is_scalar() && class.is_number_like() && class != Class::Char;
        if class == wanted && (is_number || class == Class::Char) {
            Ok(value.clone())
        } else if is_number && wanted != Class::Char {
            value.to_class(wanted)
        } else {
            Err(map_error("specified value type does not match the type of this container"))
        }
    }

    /// One item for each entry, in the order of the keys.
    fn list<T>(&self, item: impl Fn(&Key, &Value) -> T) -> Vec<T> {
        let entries = self.entries.borrow();
        let mut sorted: Vec<_> = entries.iter().collect();
        sorted.sort_unstable_by_key(|&(key, _)| key);
        sorted.into_iter().map(|(key, value)| item(key, value)).collect()
    }

    /// `map.name`, or `map.name (arguments)`; and the rest of the chain.
    fn member<'a>(
        &self,
        vm: &mut Vm,
        this: &Value,
        name: &str,
        rest: &'a [Subscript<'a>],
    ) -> Result<(Value, &'a [Subscript<'a>])> {
        let property = match name {
            "Count" => Value::UInt64(self.count() as u64),
            "KeyType" => self.key_type.class().name().into(),
            "ValueType" => self.value_type().into(),
            "keys" if !matches!(rest, [Subscript::Paren([]), ..]) => methods::all_keys(self),
            "keys" | "values" | "isKey" | "remove" | "length" | "isempty" | "size" => {
                let (arguments, rest) = match rest {
                    [Subscript::Paren(arguments), rest @ ..] => (*arguments, rest),
                    _ => (&[][..], rest),
                };
                return Ok((methods::call(vm, name, this, arguments)?, rest));
            }
            _ => return Err(map_error(format_args!("unknown property '{name}'"))),
        };
        Ok((property, rest))
    }
}

#[cold]
fn wrong_key_type() -> Error {
    map_error("specified key type does not match the type of this container")
}

impl Behaviour for Map {
    fn class_name(&self) -> &str {
        CLASS_NAME
    }

    fn describe(&self) -> String {
        let (count, keys, values) = (self.count(), self.key_type.class().name(), self.value_type());
        format!(
            "  {CLASS_NAME} object with properties:\n\n    Count     : {count}\n    \
             KeyType   : {keys}\n    ValueType : {values}\n\n"
        )
    }

    fn is_a(&self, class: &str) -> bool {
        class == CLASS_NAME || class == "handle"
    }

    fn is_leaf(&self) -> bool {
        true
    }

    fn element(&self, key: &Value) -> Option<Value> {
        Some(self.entries.borrow()[self.position(key)?].clone())
    }

    fn set_element(&self, key: &Value, value: &Value) -> Option<()> {
        self.insert(key, value).ok()
    }

    fn answer(&self, method: &str, key: &Value) -> Option<Value> {
        let is_one_key = matches!(key, Value::Double(_)) || key.as_text().is_some();
        (method == "isKey" && is_one_key).then(|| self.contains(key).into())
    }

    fn index(
        &self,
        vm: &mut Vm,
        this: &Value,
        chain: &[Subscript],
        wanted: usize,
    ) -> Result<Value> {
        let (value, rest) = match chain {
            [Subscript::Paren([key, ..]), rest @ ..] => (self.get(key)?, rest),
            [Subscript::Paren([]), ..] => return Err(map_error("no key specified")),
            [Subscript::Field(name), rest @ ..] => self.member(vm, this, name, rest)?,
            _ => return Err(map_error("only '()' indexing is supported")),
        };
        if rest.is_empty() { Ok(value) } else { path::read(vm, &value, rest, wanted) }
    }

    fn assign(
        &self,
        _: &mut Vm,
        _: &Value,
        chain: &[Subscript],
        value: Option<&Value>,
    ) -> Result<Option<Value>> {
        match (chain, value) {
            ([Subscript::Paren([key, ..])], Some(value)) => self.insert(key, value)?,
            ([Subscript::Paren([key, ..])], None) => self.insert(key, &Value::empty())?,
            ([Subscript::Paren([])], _) => return Err(map_error("no key specified")),
            ([Subscript::Field(_)], _) => return Err(map_error("properties are read-only")),
            ([_], _) => return Err(map_error("only '()' indexing is supported")),
            _ => return Err(map_error("only one level of indexing is supported")),
        }
        Ok(None)
    }
}

impl Drop for Map {
    /// A `Buffer` frees a long chain of maps without deep recursion.
    fn drop(&mut self) {
        let values = self.entries.get_mut().drain(..).map(|(_, value)| value);
        drop(Buffer::from(values.filter(Value::is_counted).collect::<Vec<_>>()));
    }
}
