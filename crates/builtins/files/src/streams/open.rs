//! Opening, listing and closing streams.

use std::fs::{File, OpenOptions};
use std::io::{self, Seek};
use std::path::Path;
use std::process::ExitStatus;

use flate2::read::MultiGzDecoder;
use ottava_value::{Array, Context, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use super::{Ending, OpenFile, STDERR, STDIN, STDOUT, Stream, StreamId, Streams, flush_files};
use crate::outcome::{self, constants, results};
use crate::{paths, reason};

constants! {
    "stdin" = STDIN as u8, "The number of the standard input stream.";
    "stdout" = STDOUT as u8, "The number of the standard output stream.";
    "stderr" = STDERR as u8, "The number of the standard error stream.";
}

/// [fid, message] = fopen (name)
/// [fid, message] = fopen (name, mode, byte_order, encoding)
/// fids = fopen ("all")
/// [name, mode, byte_order, encoding] = fopen (fid)
///
/// Open a file and return its number, or -1 and the reason. The mode is "r" (the default), "w" or
/// "a", to which "+" adds the other direction and "z" compression. The byte order is "native",
/// "ieee-le" or "ieee-be". Text is converted from and to `encoding`, by default UTF-8.
#[builtin(inputs = 1..=4, outputs = 4)]
fn fopen(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.len() == 1 && !args[0].is_char() {
        return describe(vm, args);
    } else if args.nargout > 2 {
        return Err(args.usage_error());
    }
    let name = args.bytes(0)?;
    if args.len() == 1 && name == b"all" && args.nargout < 2 {
        let numbers: Vec<f64> = open_files(vm).iter().map(|id| id.0 as f64).collect();
        return Ok(if numbers.is_empty() { Value::empty() } else { Array::column(numbers).into() });
    }
    let mode = Mode::parse(args)?;
    let big_endian = args.optional(2, is_big_endian)?.unwrap_or(cfg!(target_endian = "big"));
    let encoding = args.optional(3, Args::str)?.filter(|name| !name.eq_ignore_ascii_case("utf-8"));
    let encoding = encoding.map(|name| Value::from(&*name));
    if let Some(encoding) = &encoding {
        vm.call_named("unicode2native", &["a".into(), encoding.clone()], 1)?;
    }
    flush_files(vm);
    let mut path = paths::expanded(name);
    let mut name = name.to_vec();
    if mode.access == 'r'
        && !mode.both_ways
        && let Some(found) = paths::on_load_path(vm, &path)
    {
        let message = format!("fopen: '{}' found by searching load path", found.display());
        vm.warn("Octave:data-file-in-path", &message)?;
        name = found.as_os_str().as_encoded_bytes().to_vec();
        path = found;
    }
    let opened = mode.open(&path).map(|file| {
        let stream = Stream::new(&name, &mode.text(), Some(file));
        super::insert(vm, Stream { big_endian, encoding, ..stream })
    });
    outcome::number(args, opened)
}

fn describe(vm: &mut Vm, args: Args) -> Result<Value> {
    args.integer(0)?;
    let Ok(id) = StreamId::of(vm, args, 0) else {
        return results(args, [""; 4].map(Value::from));
    };
    let stream = id.stream(vm);
    let (name, mode) = (Value::text(&stream.name), Value::text(&stream.mode));
    let encoding = stream.encoding.clone().unwrap_or_else(|| "utf-8".into());
    results(args, [name, mode, byte_order(stream).into(), encoding])
}

fn byte_order(stream: &Stream) -> &'static str {
    if stream.big_endian { "ieee-be" } else { "ieee-le" }
}

pub(super) fn is_big_endian(args: Args, position: usize) -> Result<bool> {
    match args.bytes(position)? {
        b"native" | b"n" => Ok(cfg!(target_endian = "big")),
        b"ieee-be" | b"b" => Ok(true),
        b"ieee-le" | b"l" => Ok(false),
        _ => Err(args.error("the byte order must be \"native\", \"ieee-le\" or \"ieee-be\"")),
    }
}

fn open_files(vm: &mut Vm) -> Vec<StreamId> {
    let open = &vm.state::<Streams>().open;
    (STDERR + 1..open.len()).filter(|&number| open[number].is_some()).map(StreamId).collect()
}

struct Mode {
    access: char,
    both_ways: bool,
    is_text: bool,
    compressed: bool,
}

impl Mode {
    fn parse(args: Args) -> Result<Self> {
        let text = args.optional(1, Args::str)?.unwrap_or("r".into());
        let Some(flags) = text.strip_prefix(['r', 'w', 'a', 'R', 'W', 'A']).filter(|flags| {
            flags.chars().all(|flag| "+btz".contains(flag) && flags.matches(flag).count() == 1)
        }) else {
            return Err(args.error(format_args!("invalid mode '{text}'")));
        };
        Ok(Self {
            access: char::from(text.as_bytes()[0].to_ascii_lowercase()),
            both_ways: flags.contains('+'),
            is_text: flags.contains('t'),
            compressed: flags.contains('z'),
        })
    }

    fn text(&self) -> String {
        let (plus, binary) =
            (["", "+"][usize::from(self.both_ways)], ["b", ""][usize::from(self.is_text)]);
        format!("{}{plus}{binary}", self.access)
    }

    fn open(&self, path: &Path) -> io::Result<OpenFile> {
        if self.compressed && self.both_ways {
            return Err(io::Error::other("a compressed file is either read or written"));
        }
        let mut file = OpenOptions::new()
            .read(self.access == 'r' || self.both_ways)
            .write(self.access == 'w' || self.both_ways)
            .append(self.access == 'a')
            .truncate(self.access == 'w')
            .create(self.access != 'r')
            .open(path)?;
        let status = file.metadata()?;
        if status.is_dir() {
            return Err(io::Error::from_raw_os_error(libc::EISDIR));
        }
        if self.access == 'a' && !self.both_ways && status.is_file() {
            file.seek(io::SeekFrom::End(0))?;
        }
        Ok(match (self.compressed, self.access) {
            (false, _) => OpenFile::new(file, Ending::Nothing),
            (true, 'r') => OpenFile::new(decompressed(file)?, Ending::Nothing),
            (true, _) => OpenFile::new(tempfile::tempfile()?, Ending::Compress(file)),
        })
    }
}

/// A scratch copy, in which a program can also seek.
fn decompressed(file: File) -> io::Result<File> {
    let mut decoder = MultiGzDecoder::new(file);
    let mut plain = if decoder.header().is_some() {
        let mut copy = tempfile::tempfile()?;
        io::copy(&mut decoder, &mut copy)?;
        copy
    } else {
        decoder.into_inner()
    };
    plain.rewind()?;
    Ok(plain)
}

/// status = fclose (fid)
/// status = fclose ("all")
///
/// Close a file, or every file. The status is 0, or -1 if what was written could not be stored;
/// if the status is not asked for, that is an error.
#[builtin(inputs = 1..=1, outputs = 1)]
fn fclose(vm: &mut Vm, args: Args) -> Result<Value> {
    let all = args[0].as_text() == Some(b"all");
    let ids = if all { open_files(vm) } else { vec![StreamId::of(vm, args, 0)?] };
    let mut failure = None;
    for id in ids {
        failure = close(vm, args, id)?.err().or(failure);
    }
    match failure {
        Some(error) if args.nargout == 0 => Err(args.error(reason(&error))),
        Some(_) => Ok((-1.0).into()),
        None => Ok(0.0.into()),
    }
}

pub fn close(vm: &mut Vm, args: Args, id: StreamId) -> Result<io::Result<Option<ExitStatus>>> {
    let Some(file) = id.file(vm) else {
        return Err(args.error(format_args!("invalid stream number = {}", id.0)));
    };
    let outcome = file.close();
    vm.state::<Streams>().open[id.0] = None;
    Ok(outcome)
}

/// freport ()
///
/// Print the number, mode, byte order and name of each open stream.
#[builtin(outputs = 0)]
fn freport(vm: &mut Vm, args: Args) -> Result<Value> {
    if !args.is_empty() {
        vm.warn("", "freport: ignoring extra arguments")?;
    }
    let mut table =
        "\n  number  mode  arch       name\n  ------  ----  ----       ----\n".to_owned();
    for (number, stream) in vm.state::<Streams>().open.iter().enumerate() {
        if let Some(stream) = stream {
            let (name, order) = (String::from_utf8_lossy(&stream.name), byte_order(stream));
            table += &format!("{number:6}     {:<3}  {order:<9}  {name}\n", stream.mode);
        }
    }
    vm.write(ottava_vm::Stream::Output, (table + "\n").as_bytes())?;
    Ok(Value::Undefined)
}

/// [fid, message] = tmpfile ()
///
/// Open a new file for reading and writing, which has no name and vanishes when it is closed.
#[builtin(inputs = 0..=0, outputs = 2)]
fn tmpfile(vm: &mut Vm, args: Args) -> Result<Value> {
    outcome::number(args, tempfile::tempfile().map(|file| insert_scratch(vm, b"tmpfile", file)))
}

fn insert_scratch(vm: &mut Vm, name: &[u8], file: File) -> f64 {
    super::insert(vm, Stream::new(name, "w+b", Some(OpenFile::new(file, Ending::Nothing))))
}

/// [fid, name, message] = mkstemp (template)
/// [fid, name, message] = mkstemp (template, remove)
///
/// Open a new file for reading and writing, whose name is `template` with its final "XXXXXX"
/// made unique. If `remove` is true, the file is deleted when the program ends.
#[builtin(inputs = 1..=2, outputs = 3)]
fn mkstemp(vm: &mut Vm, args: Args) -> Result<Value> {
    let remove = args.optional(1, Args::flag)?.unwrap_or(false);
    let created = nix::unistd::mkstemp(args.bytes(0)?).map_err(io::Error::from);
    let opened = created.and_then(|(descriptor, path)| {
        if remove {
            vm.state::<Streams>().temporary.push(tempfile::TempPath::try_from_path(&path)?);
        }
        let number = insert_scratch(vm, path.as_os_str().as_encoded_bytes(), descriptor.into());
        Ok([number.into(), paths::to_value(&path), "".into()])
    });
    results(args, opened.unwrap_or_else(|e| [(-1.0).into(), "".into(), reason(&e).into()]))
}
