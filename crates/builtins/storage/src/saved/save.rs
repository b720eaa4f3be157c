//! `save`

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use ottava_files::paths;
use ottava_value::{Context, Error, Result, Value, bail};
use ottava_vm::{Args, Stream, Vm, builtin};

use super::settings::Settings;
use super::sink::{Sink, write_error};
use super::{Form, Variable, ascii, binary, mat4, mat5, name_pattern, native, text, words};

/// save file
/// save options file name ...
/// save options file -struct s field ...
/// text = save ("-", name, ...)
///
/// Write variables to a file, by default all of them, or the fields of a struct as if they were
/// variables. Names may hold the wildcards `*`, `?` and `[...]`. The file "-" is standard output,
/// or the result. If saving fails, the file stays as it was.
///
///   -text               Octave's text form (the default: see save_default_options)
///   -binary             Octave's binary form; -float-binary rounds arrays to single precision
///   -v7, -v6, -v4       a MAT-file of that version
///   -ascii              bare numbers, with -double for every digit and -tabs between them
///   -zip                compress the file with gzip
///   -append             add to the file
#[builtin(inputs = 1.., outputs = 1)]
fn save(vm: &mut Vm, args: Args) -> Result<Value> {
    let defaults = vm.state::<Settings>().options.clone();
    let all_words = defaults.split_whitespace().map(Into::into).chain(words(args)?);
    let request = Request::parse(all_words).map_err(|error| explained(error, "save: "))?;
    let Some((file, names)) = request.operands.split_first() else {
        return Err(args.usage_error());
    };
    let variables = request.choose(vm, names)?;
    let mut write = |output: &mut dyn Write, is_new| request.write(vm, output, &variables, is_new);
    if file == "-" {
        let mut bytes = Vec::new();
        write(&mut bytes, true).map_err(|error| explained(error, "save: "))?;
        return match args.nargout {
            0 => vm.write(Stream::Output, &bytes).map(|()| Value::Undefined),
            _ => Ok(Value::text(bytes)),
        };
    }
    let path = paths::expanded(file.as_bytes());
    let saved =
        if request.appends { append(&path, &mut write) } else { replace(&path, &mut write) };
    saved.map_err(|error| explained(error, &format!("save: cannot write '{file}': ")))?;
    Ok(Value::Undefined)
}

pub(super) fn explained(mut error: Error, context: &str) -> Error {
    error.message.insert_str(0, context);
    error
}

struct Request {
    form: Form,
    style: ascii::Style,
    zips: bool,
    appends: bool,
    /// The struct whose fields are saved.
    holder: Option<String>,
    /// The file, and then the names.
    operands: Vec<String>,
}

impl Request {
    fn parse(mut words: impl Iterator<Item = String>) -> Result<Self> {
        let mut request = Self {
            form: Form::Text,
            style: ascii::Style::default(),
            zips: false,
            appends: false,
            holder: None,
            operands: Vec::new(),
        };
        while let Some(word) = words.next() {
            match (&*word, Form::of_option(&word)?) {
                (_, Some(form)) => request.form = form,
                ("-double", _) => request.style.all_digits = true,
                ("-tabs", _) => request.style.tabs = true,
                ("-zip" | "-z", _) => request.zips = true,
                ("-append", _) => request.appends = true,
                ("-nocompression", _) if request.form == Form::Mat7 => request.form = Form::Mat6,
                ("-struct", _) if request.holder.is_none() => {
                    let Some(name) = words.next() else { bail!("-struct needs a struct's name") };
                    request.holder = Some(name);
                }
                _ if word.starts_with('-') && word != "-" => bail!("Unrecognized option '{word}'"),
                _ => request.operands.push(word),
            }
        }
        Ok(request)
    }

    fn candidates(&self, vm: &mut Vm) -> Result<Vec<Variable>> {
        let workspace = vm.workspace();
        let Some(holder) = &self.holder else {
            let variable = |name: &str| {
                let (value, is_global) =
                    (vm.variable(workspace, name)?, vm.is_global(workspace, name));
                Some(Variable { name: name.into(), value, is_global })
            };
            return Ok(vm
                .variable_names(workspace)
                .iter()
                .filter_map(|name| variable(name))
                .collect());
        };
        let Some(Value::Struct(record)) = vm.variable(workspace, holder).filter(Value::is_scalar)
        else {
            bail!("save: '{holder}' is not a scalar structure");
        };
        let fields = record.layout().names().iter().zip(record.values());
        Ok(fields.map(|(name, value)| Variable::local(name.to_string(), value.clone())).collect())
    }

    fn choose(&self, vm: &mut Vm, names: &[String]) -> Result<Vec<Variable>> {
        let candidates = self.candidates(vm)?;
        if names.is_empty() {
            return Ok(candidates);
        }
        let mut chosen = Vec::new();
        for name in names {
            let (pattern, count) = (name_pattern(name), chosen.len());
            chosen.extend(candidates.iter().filter(|one| pattern.matches(&one.name)).cloned());
            if chosen.len() == count {
                vm.warn("", &format!("save: no such variable '{name}'"))?;
            }
        }
        Ok(chosen)
    }

    fn write(
        &self,
        vm: &mut Vm,
        output: &mut dyn Write,
        variables: &[Variable],
        is_new: bool,
    ) -> Result<()> {
        let mut zipped = None;
        let output: &mut dyn Write = match self.zips {
            true => zipped.insert(GzEncoder::new(output, Compression::default())),
            false => output,
        };
        let mut buffered = BufWriter::with_capacity(1 << 16, output);
        if is_new {
            buffered.write_all(&self.file_header(vm)?).map_err(write_error)?;
        }
        let precision = vm.state::<Settings>().precision;
        for variable in variables {
            self.write_variable(vm, Sink(&mut buffered), variable, precision)
                .map_err(|error| explained(error, &format!("variable '{}': ", variable.name)))?;
        }
        buffered.into_inner().map_err(|error| write_error(error.into_error()))?;
        zipped.map_or(Ok(()), |zipped| zipped.finish().map(drop).map_err(write_error))
    }

    fn write_variable(
        &self,
        vm: &mut Vm,
        mut sink: Sink,
        variable: &Variable,
        precision: usize,
    ) -> Result<()> {
        match self.form {
            Form::Text => native::write(vm, &mut text::Writer { sink, precision }, variable),
            Form::Binary | Form::FloatBinary => {
                let narrows = self.form == Form::FloatBinary;
                native::write(vm, &mut binary::Writer { sink, narrows }, variable)
            }
            Form::Ascii => ascii::write(vm, &mut sink, variable, self.style),
            Form::Mat4 => mat4::write(&mut sink, variable),
            Form::Mat6 | Form::Mat7 => {
                mat5::write(vm, &mut sink, variable, self.form == Form::Mat7)
            }
        }
    }

    fn file_header(&self, vm: &mut Vm) -> Result<Vec<u8>> {
        Ok(match self.form {
            Form::Text => {
                let template = Value::text(&vm.state::<Settings>().header);
                let line = written_now(vm, template)?;
                match line.as_bytes() {
                    [] => Vec::new(),
                    [b'#' | b'%', ..] => format!("{line}\n").into(),
                    _ => format!("# {line}\n").into(),
                }
            }
            Form::Binary | Form::FloatBinary => binary::FILE_HEADER.into(),
            Form::Mat6 | Form::Mat7 => mat5::file_header(&written_now(vm, "%F %T %Z".into())?),
            Form::Ascii | Form::Mat4 => Vec::new(),
        })
    }
}

fn written_now(vm: &mut Vm, template: Value) -> Result<String> {
    let seconds = vm.call_named("time", &[], 1)?;
    let moment = vm.call_named("localtime", &[seconds], 1)?;
    Ok(vm.call_named("strftime", &[template, moment], 1)?.as_str().unwrap_or_default().into())
}

/// Writes to a stream, which is new if nothing comes before.
type Writing<'a> = &'a mut dyn FnMut(&mut dyn Write, bool) -> Result<()>;

/// Writes a new file beside the old one, and puts it in its place only when it is whole.
fn replace(path: &Path, write: Writing) -> Result<()> {
    let old = match OpenOptions::new().write(true).open(path) {
        Ok(file) => Some((file.metadata().map_err(write_error)?, file)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(write_error(error)),
    };
    let permissions = match old {
        Some((status, mut device)) if !status.is_file() => return write(&mut device, true),
        old => old.map(|(status, _)| status.permissions()),
    };
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut partial = tempfile::Builder::new()
        .prefix(".saving-")
        .permissions(permissions.clone().unwrap_or(fs::Permissions::from_mode(0o666)))
        .tempfile_in(target.parent().unwrap_or(Path::new(".")))
        .map_err(|error| write_error(error.kind().into()))?;
    write(partial.as_file_mut(), true)?;
    if let Some(permissions) = permissions {
        partial.as_file().set_permissions(permissions).map_err(write_error)?;
    }
    partial.persist(target).map(drop).map_err(|failure| write_error(failure.error))
}

fn append(path: &Path, write: Writing) -> Result<()> {
    let Some(length) = fs::metadata(path).ok().map(|status| status.len()) else {
        return replace(path, write);
    };
    let mut file = File::options().append(true).open(path).map_err(write_error)?;
    write(&mut file, length == 0).or_else(|error| {
        file.set_len(length).map_err(write_error)?;
        Err(error)
    })
}
