//! `jsondecode`.

use std::borrow::Cow;
use std::rc::Rc;

use ottava_value::{Dims, Error, Layout, Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin};
use rustc_hash::FxHashMap;

use super::arrays::{self, Item};
use crate::byte_order::mark_length;
use crate::escapes::{named, take_code};
use crate::strings::{deeper, take_one_of};

const MAKE_VALID_NAME: &str = "matlab.lang.makeValidName";

/// x = jsondecode (text)
/// x = jsondecode (text, "makeValidName", tf, "ReplacementStyle", style, "Prefix", prefix)
///
/// Convert JSON to a value. Objects become structs, and arrays become numeric, logical or struct
/// arrays where their members agree and cell arrays otherwise. Keys are made into valid names as
/// by `matlab.lang.makeValidName`, unless "makeValidName" is false.
#[builtin(inputs = 1.., outputs = 1)]
fn jsondecode(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.len().is_multiple_of(2) {
        return Err(args.usage_error());
    }
    let text =
        args[0].as_text().ok_or_else(|| args.error("JSON_TXT must be a character string"))?;
    let (mut makes_valid, mut naming) = (true, vec![Value::from("x")]);
    for position in (1..args.len()).step_by(2) {
        match args.str(position)?.eq_ignore_ascii_case("makeValidName") {
            true => makes_valid = args.flag(position + 1)?,
            false => naming.extend_from_slice(&args[position..position + 2]),
        }
    }
    if makes_valid && naming.len() > 1 {
        // Bad options are an error even if no key needs them.
        vm.call_named(MAKE_VALID_NAME, &naming, 1)?;
    }
    let rest = &text[mark_length(text).map_err(|error| args.error(error))?..];
    let naming = makes_valid.then_some(naming);
    let mut parser = Parser { vm, text, rest, naming, names: FxHashMap::default() };
    let item = parser.item(0)?;
    parser.skip_spaces();
    if parser.rest.is_empty() {
        Ok(item.into_value())
    } else {
        Err(parser.expected("the end of the text"))
    }
}

struct Parser<'a> {
    vm: &'a mut Vm,
    text: &'a [u8],
    rest: &'a [u8],
    /// The arguments that make a name valid, with a place for it first.
    naming: Option<Vec<Value>>,
    names: FxHashMap<Cow<'a, [u8]>, Rc<str>>,
}

impl<'a> Parser<'a> {
    fn expected(&self, what: &str) -> Error {
        let offset = self.text.len() - self.rest.len();
        let line = memchr::memchr_iter(b'\n', &self.text[..offset]).count() + 1;
        let found = match self.rest.split(|byte| b"\r\n".contains(byte)).next() {
            _ if self.rest.is_empty() => "the end of the text".into(),
            None | Some([]) => "the end of the line".into(),
            Some(rest) => format!("'{}'", String::from_utf8_lossy(&rest[..rest.len().min(20)])),
        };
        Error::new(format!(
            "jsondecode: parse error at offset {} (line {line}): expected {what}, but found {found}",
            offset + 1
        ))
    }

    fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_ascii_start();
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token.as_bytes()).map(|rest| self.rest = rest).is_some()
    }

    fn take_after_spaces(&mut self, token: &str) -> bool {
        self.skip_spaces();
        self.take(token)
    }

    fn item(&mut self, depth: usize) -> Result<Item> {
        self.skip_spaces();
        Ok(match self.rest.first() {
            Some(b'"') => Item::Plain(Value::text(self.string()?)),
            Some(b'{') => Item::Plain(self.object(deeper(depth)?)?),
            Some(b'[') => {
                let (mut items, depth) = (Vec::new(), deeper(depth)?);
                self.members("]", &mut |parser| parser.item(depth).map(|item| items.push(item)))?;
                Item::Array(arrays::combine(items)?)
            }
            _ if self.take("null") => Item::Null,
            _ if self.take("true") => Item::Plain(true.into()),
            _ if self.take("false") => Item::Plain(false.into()),
            _ => Item::Plain(self.number()?.into()),
        })
    }

    /// Reads from an opening bracket to past the `closing` one.
    fn members(
        &mut self,
        closing: &str,
        read: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.rest = &self.rest[1..];
        if self.take_after_spaces(closing) {
            return Ok(());
        }
        loop {
            read(self)?;
            if !self.take_after_spaces(",") {
                return if self.take(closing) {
                    Ok(())
                } else {
                    Err(self.expected(&format!("',' or '{closing}'")))
                };
            }
        }
    }

    fn object(&mut self, depth: usize) -> Result<Value> {
        let mut record = Struct::new(Layout::empty(), Dims::SCALAR, Vec::new());
        self.members("}", &mut |parser| {
            let name = parser.field_name()?;
            if !parser.take_after_spaces(":") {
                return Err(parser.expected("':'"));
            }
            record.set_field(&name, parser.item(depth)?.into_value())
        })?;
        Ok(record.into())
    }

    fn field_name(&mut self) -> Result<Rc<str>> {
        self.skip_spaces();
        let key = self.string()?;
        if let Some(name) = self.names.get(&key) {
            return Ok(name.clone());
        }
        let mut name = Value::text(&key);
        if let Some(arguments) = &mut self.naming {
            arguments[0] = name.clone();
            if self.vm.call_named("isvarname", &arguments[..1], 1)?.as_real() == Some(0.0) {
                name = self.vm.call_named(MAKE_VALID_NAME, arguments, 1)?;
            }
        }
        let name: Rc<str> = name.as_str().ok_or_else(|| name.not_a("field name"))?.into();
        self.names.insert(key, name.clone());
        Ok(name)
    }

    fn number(&mut self) -> Result<f64> {
        let start = self.rest;
        let sign = if self.take("-") { -1.0 } else { 1.0 };
        if self.take("NaN") {
            return Ok(f64::NAN);
        }
        if self.take("Infinity") || self.take("Inf") {
            return Ok(sign * f64::INFINITY);
        }
        if !self.take("0") {
            self.digits("a value")?;
        }
        if self.take(".") {
            self.digits("a fraction")?;
        }
        if take_one_of(&mut self.rest, b"eE").is_some() {
            take_one_of(&mut self.rest, b"+-");
            self.digits("an exponent")?;
        }
        let numeral = str::from_utf8(&start[..start.len() - self.rest.len()]).ok();
        let real =
            numeral.and_then(|numeral| numeral.parse::<f64>().ok()).filter(|real| real.is_finite());
        real.ok_or_else(|| self.expected("a number that fits in a double"))
    }

    fn digits(&mut self, purpose: &str) -> Result<()> {
        let count = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        self.rest = &self.rest[count..];
        if count > 0 { Ok(()) } else { Err(self.expected(purpose)) }
    }

    fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        if !self.take("\"") {
            return Err(self.expected("a string"));
        }
        let mut text = Cow::Borrowed(self.plain_characters());
        while !self.take("\"") {
            let character = self
                .take("\\")
                .then(|| self.escape())
                .ok_or_else(|| self.expected("a closing quote"))?;
            let character = character.ok_or_else(|| self.expected("a valid escape"))?;
            text.to_mut().extend(character.encode_utf8(&mut [0; 4]).bytes());
            text.to_mut().extend(self.plain_characters());
        }
        Ok(text)
    }

    fn plain_characters(&mut self) -> &'a [u8] {
        let length =
            self.rest.iter().take_while(|byte| !matches!(byte, b'"' | b'\\' | ..b' ')).count();
        self.rest.split_off(..length).unwrap_or_default()
    }

    fn escape(&mut self) -> Option<char> {
        match take_one_of(&mut self.rest, b"\"\\/bfnrtu")? {
            b'u' => {
                let first = self.code_unit()?;
                let is_paired = matches!(first, 0xd800..0xdc00) && self.take("\\u");
                let second = if is_paired { self.code_unit() } else { None };
                char::decode_utf16([first].into_iter().chain(second)).next()?.ok()
            }
            letter => Some(named(letter).unwrap_or(letter).into()),
        }
    }

    fn code_unit(&mut self) -> Option<u16> {
        let mut digits = self.rest.split_off(..4)?;
        let code = take_code(&mut digits, 16, 4);
        digits.is_empty().then_some(code as u16)
    }
}
