//! What the file system knows of a file.

use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;

use ottava_value::{Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::outcome;
use crate::paths::{self, argument};
use crate::streams::{StreamId, flush_files};

/// The function that tests for each kind of file, its bits, and its letter in a listing.
const KINDS: [(&str, libc::mode_t, char); 7] = [
    ("S_ISREG", libc::S_IFREG, '-'),
    ("S_ISDIR", libc::S_IFDIR, 'd'),
    ("S_ISCHR", libc::S_IFCHR, 'c'),
    ("S_ISBLK", libc::S_IFBLK, 'b'),
    ("S_ISFIFO", libc::S_IFIFO, 'p'),
    ("S_ISLNK", libc::S_IFLNK, 'l'),
    ("S_ISSOCK", libc::S_IFSOCK, 's'),
];

/// [info, status, message] = stat (file)
/// [info, status, message] = stat (fid)
/// [info, status, message] = lstat (file)
///
/// Describe a file in a struct: dev, ino, mode, modestr, nlink, uid, gid, rdev, size, atime,
/// mtime, ctime, blksize and blocks. `lstat` describes a symbolic link and not its target.
#[builtin(name = "stat", name = "lstat", inputs = 1..=1, outputs = 3)]
fn stat(vm: &mut Vm, args: Args) -> Result<Value> {
    flush_files(vm);
    let status = if args.name() == "lstat" {
        fs::symlink_metadata(argument(args, 0)?)
    } else if args[0].is_char() {
        fs::metadata(argument(args, 0)?)
    } else {
        let descriptor = StreamId::of(vm, args, 0)?.descriptor(vm);
        descriptor.and_then(|descriptor| fs::File::from(descriptor).metadata())
    };
    outcome::answer(args, status.map(|status| describe(&status)), Value::empty())
}

fn describe(status: &Metadata) -> Value {
    let count = |count: u64| Value::Double(count as f64);
    let moment =
        |seconds: i64, nanoseconds: i64| (seconds as f64 + nanoseconds as f64 / 1e9).into();
    let fields = [
        ("dev", count(status.dev())),
        ("ino", count(status.ino())),
        ("mode", count(status.mode().into())),
        ("modestr", mode_text(status.mode()).into()),
        ("nlink", count(status.nlink())),
        ("uid", count(status.uid().into())),
        ("gid", count(status.gid().into())),
        ("rdev", count(status.rdev())),
        ("size", count(status.size())),
        ("atime", moment(status.atime(), status.atime_nsec())),
        ("mtime", moment(status.mtime(), status.mtime_nsec())),
        ("ctime", moment(status.ctime(), status.ctime_nsec())),
        ("blksize", count(status.blksize())),
        ("blocks", count(status.blocks())),
    ];
    Struct::scalar(fields).into()
}

fn kind_of(mode: u32) -> Option<(&'static str, libc::mode_t, char)> {
    KINDS.into_iter().find(|kind| kind.1 == mode as libc::mode_t & libc::S_IFMT)
}

/// As `ls -l` shows it.
fn mode_text(mode: u32) -> String {
    let mut text = String::from(kind_of(mode).map_or('?', |kind| kind.2));
    for (party, executes) in [(2, b"-xSs"), (1, b"-xSs"), (0, b"-xTt")] {
        let (bits, special) = (mode >> (3 * party), mode >> (9 + party) & 1);
        text.push(if bits & 4 != 0 { 'r' } else { '-' });
        text.push(if bits & 2 != 0 { 'w' } else { '-' });
        text.push(executes[(2 * special + (bits & 1)) as usize].into());
    }
    text + " "
}

/// tf = S_ISREG (mode)
/// tf = S_ISDIR (mode)
/// tf = S_ISCHR (mode)
/// tf = S_ISBLK (mode)
/// tf = S_ISFIFO (mode)
/// tf = S_ISLNK (mode)
/// tf = S_ISSOCK (mode)
///
/// True if the mode that `stat` gave is that of an ordinary file, a directory, a character device,
/// a block device, a pipe, a symbolic link or a socket.
#[builtin(
    name = "S_ISREG",
    name = "S_ISDIR",
    name = "S_ISCHR",
    name = "S_ISBLK",
    name = "S_ISFIFO",
    name = "S_ISLNK",
    name = "S_ISSOCK",
    inputs = 1..=1,
    outputs = 1
)]
fn is_kind(args: Args) -> Result<Value> {
    Ok(kind_of(args.real(0)? as u32).is_some_and(|kind| kind.0 == args.name()).into())
}

/// tf = isfile (name)
/// tf = isfolder (name)
///
/// True if there is an ordinary file, or a directory, of that name. A cell array of names gives
/// an array.
#[builtin(name = "isfile", name = "isfolder", inputs = 1..=1, outputs = 1)]
fn is_present(vm: &mut Vm, args: Args) -> Result<Value> {
    let is_wanted = if args.name() == "isfile" { Metadata::is_file } else { Metadata::is_dir };
    let status = |name: &Value| fs::metadata(paths::expanded(name.bytes().unwrap_or_default()));
    Ok(paths::names(vm, args, 0)?.map(|name| status(name).is_ok_and(|s| is_wanted(&s)))?.into())
}
