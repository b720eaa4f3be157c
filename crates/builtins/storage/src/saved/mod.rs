//! `save` and `load`: variables in Octave's own forms and in MAT-files.

mod ascii;
mod binary;
mod kind;
mod load;
mod mat4;
mod mat5;
mod native;
mod objects;
mod save;
mod settings;
mod sink;
mod source;
mod sparse;
mod text;

use glob::Pattern;
use ottava_value::{Error, Result, Value, bail};
use ottava_vm::Args;

/// Readers and writers recurse once for each level of cells and structs.
const DEEPEST_NESTING: usize = 500;

#[derive(Clone)]
struct Variable {
    name: String,
    value: Value,
    is_global: bool,
}

impl Variable {
    fn local(name: String, value: Value) -> Self {
        Self { name, value, is_global: false }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Text,
    Binary,
    FloatBinary,
    Ascii,
    Mat4,
    Mat6,
    Mat7,
}

impl Form {
    fn of_option(option: &str) -> Result<Option<Self>> {
        Ok(Some(match option {
            "-text" | "-t" => Self::Text,
            "-binary" | "-b" => Self::Binary,
            "-float-binary" | "-f" => Self::FloatBinary,
            "-ascii" | "-a" => Self::Ascii,
            "-v4" | "-V4" | "-4" | "-mat4-binary" => Self::Mat4,
            "-v6" | "-V6" | "-6" | "-mat" | "-m" | "-mat-binary" => Self::Mat6,
            "-v7" | "-V7" | "-7" | "-mat7-binary" => Self::Mat7,
            "-hdf5" | "-h" | "-float-hdf5" | "-v7.3" | "-V7.3" | "-7.3" => return Err(no_hdf5()),
            _ => return Ok(None),
        }))
    }
}

fn no_hdf5() -> Error {
    Error::unsupported("the HDF5 format, which MAT-files of version 7.3 also use,")
}

fn one_level_deeper(depth: usize) -> Result<usize> {
    if depth >= DEEPEST_NESTING {
        bail!("cells and structs are nested more than {DEEPEST_NESTING} deep");
    }
    Ok(depth + 1)
}

fn words(args: Args) -> Result<Vec<String>> {
    (0..args.len()).map(|position| Ok(args.str(position)?.into_owned())).collect()
}

/// A name, in which `*`, `?` and `[...]` are wild.
fn name_pattern(text: &str) -> Pattern {
    let literal = || Pattern::new(&Pattern::escape(text)).expect("escaped text is a pattern");
    Pattern::new(&text.replace("[^", "[!")).unwrap_or_else(|_| literal())
}
