//! `load`

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use flate2::bufread::MultiGzDecoder;
use ottava_files::paths;
use ottava_files::streams::Interruptible;
use ottava_value::{Context, Layout, Result, Struct, Value, bail};
use ottava_vm::{Args, Vm, builtin};

use super::save::explained;
use super::source::read_error;
use super::{
    Form, Variable, ascii, binary, mat4, mat5, name_pattern, native, no_hdf5, text, words,
};
use crate::tables::expected_lines;

/// Enough of a file to tell its form.
const START_LENGTH: usize = 1 << 16;

/// load file
/// load options file name ...
/// s = load (file, name, ...)
///
/// Read variables from a file that `save` wrote, or from a MAT-file of version 4 to 7, into the
/// workspace or into the fields of `s`. Names may hold the wildcards `*`, `?` and `[...]`.
/// A file of bare numbers gives one matrix, named after the file.
///
/// The form is told from the contents, and compression with gzip is undone. "-ascii" insists on
/// bare numbers. If the file has no extension and is not found, ".mat" is tried.
#[builtin(inputs = 1.., outputs = 1)]
fn load(vm: &mut Vm, args: Args) -> Result<Value> {
    let (mut form, mut operands) = (None, Vec::new());
    for word in words(args)? {
        match Form::of_option(&word).map_err(|error| explained(error, "load: "))? {
            Some(named) => form = Some(named),
            None if matches!(&*word, "-force" | "-import") => {}
            None => operands.push(word),
        }
    }
    let Some((file, names)) = operands.split_first() else { return Err(args.usage_error()) };
    let patterns: Vec<_> = names.iter().map(|name| name_pattern(name)).collect();
    let wanted = |name: &str| patterns.is_empty() || patterns.iter().any(|one| one.matches(name));
    ottava_files::streams::flush_files(vm);
    let path = locate(vm, file)?;
    let contents = read(vm, &path, form, &wanted);
    vm.check_interrupt()?;
    let contents =
        contents.map_err(|error| explained(error, &format!("load: cannot read '{file}': ")))?;
    match (contents, args.nargout) {
        (Contents::Matrix(matrix), 0) => assign(vm, Variable::local(name_after(&path), matrix)),
        (Contents::Matrix(matrix), _) => return Ok(matrix),
        (Contents::Variables(all), 0) => all.into_iter().for_each(|variable| assign(vm, variable)),
        (Contents::Variables(all), _) => {
            let mut record = Struct::new(Layout::empty(), ottava_value::Dims::SCALAR, Vec::new());
            all.into_iter()
                .try_for_each(|variable| record.set_field(&variable.name, variable.value))?;
            return Ok(record.into());
        }
    }
    Ok(Value::Undefined)
}

fn locate(vm: &mut Vm, file: &str) -> Result<PathBuf> {
    let path = paths::expanded(file.as_bytes());
    let with_extension = path.extension().is_none().then(|| path.with_extension("mat"));
    for candidate in [Some(path), with_extension].into_iter().flatten() {
        if candidate.exists() && !candidate.is_dir() {
            return Ok(candidate);
        }
        if let Some(found) = paths::on_load_path(vm, &candidate) {
            let message = format!("load: '{}' found by searching load path", found.display());
            return vm.warn("Octave:data-file-in-path", &message).map(|()| found);
        }
    }
    bail!("load: unable to find file {file}")
}

fn name_after(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let is_valid = ottava_syntax::is_identifier(&name) && !ottava_syntax::is_keyword(&name);
    if is_valid { name } else { format!("X{name}") }
}

fn assign(vm: &mut Vm, Variable { name, value, is_global }: Variable) {
    let (workspace, name) = (vm.workspace(), name.into());
    if is_global {
        let link = vm.global(&name);
        vm.rebind(workspace, &name, Value::Link(link));
    }
    vm.set_variable(workspace, &name, value);
}

enum Contents {
    Matrix(Value),
    Variables(Vec<Variable>),
}

/// The first bytes, and then the whole stream again.
fn peek<'a>(mut input: Box<dyn BufRead + 'a>) -> Result<(Vec<u8>, Box<dyn BufRead + 'a>)> {
    let mut start = Vec::new();
    (&mut input).take(START_LENGTH as u64).read_to_end(&mut start).map_err(read_error)?;
    Ok((start.clone(), Box::new(std::io::Cursor::new(start).chain(input))))
}

fn read(
    vm: &mut Vm,
    path: &Path,
    form: Option<Form>,
    wanted: &dyn Fn(&str) -> bool,
) -> Result<Contents> {
    let file = Interruptible::new(vm, File::open(path).map_err(read_error)?);
    let file = BufReader::with_capacity(START_LENGTH, file);
    let (mut start, mut input) = peek(Box::new(file))?;
    if start.starts_with(b"\x1f\x8b") {
        (start, input) = peek(Box::new(BufReader::new(MultiGzDecoder::new(input))))?;
    }
    let input = &mut *input;
    let variables = if form == Some(Form::Ascii) {
        return ascii::read(vm, input, expected_lines(vm, path)).map(Contents::Matrix);
    } else if start.starts_with(binary::SIGNATURE) {
        let mut reader = binary::Reader::new(input)?;
        collect(wanted, &mut || native::read(vm, &mut reader))
    } else if let Some(big_endian) = mat5::byte_order(&start) {
        let mut reader = mat5::Reader::new(input, big_endian)?;
        collect(wanted, &mut || reader.next(vm, wanted))
    } else if let Some(big_endian) = mat4::byte_order(&start) {
        collect(wanted, &mut || mat4::read(input, big_endian))
    } else if start.starts_with(b"\x89HDF") || start.starts_with(b"MATLAB 7.3") {
        Err(no_hdf5())
    } else if start.starts_with(b"MATLAB 5.0") {
        Err(super::source::damaged("the header of the MAT-file is incomplete"))
    } else if form == Some(Form::Text) || is_text_form(&start) {
        let mut reader = text::Reader::new(input);
        collect(wanted, &mut || native::read(vm, &mut reader))
    } else {
        return ascii::read(vm, input, expected_lines(vm, path)).map(Contents::Matrix);
    };
    variables.map(Contents::Variables)
}

/// It has a variable, or is no more than the line that heads a file of them.
fn is_text_form(start: &[u8]) -> bool {
    let start = start.strip_prefix(ottava_text::byte_order::UTF8_MARK).unwrap_or(start);
    let lines: Vec<&[u8]> = start.trim_ascii().split(|&byte| byte == b'\n').collect();
    lines.windows(2).any(|pair| text::is_header_line(pair[0], pair[1]))
        || lines.len() == 1 && start.starts_with(b"# Created by")
}

fn collect(
    wanted: &dyn Fn(&str) -> bool,
    next: &mut dyn FnMut() -> Result<Option<Variable>>,
) -> Result<Vec<Variable>> {
    let all = std::iter::from_fn(|| next().transpose());
    all.filter(|read| read.as_ref().map_or(true, |variable| wanted(&variable.name))).collect()
}
