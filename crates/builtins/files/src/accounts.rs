//! The system's lists of users and groups.

use nix::unistd::{Gid, Group, Uid, User};
use ottava_value::{Cell, Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::outcome::results;
use crate::paths::to_value;

fn describe_user(user: User) -> Value {
    let fields = [
        ("name", user.name.into()),
        ("passwd", Value::text(user.passwd.as_bytes())),
        ("uid", f64::from(user.uid.as_raw()).into()),
        ("gid", f64::from(user.gid.as_raw()).into()),
        ("gecos", Value::text(user.gecos.as_bytes())),
        ("dir", to_value(user.dir)),
        ("shell", to_value(user.shell)),
    ];
    Struct::scalar(fields).into()
}

fn describe_group(group: Group) -> Value {
    let members = Cell::column(group.mem.into_iter().map(Value::from).collect());
    let fields = [
        ("name", group.name.into()),
        ("passwd", Value::text(group.passwd.as_bytes())),
        ("gid", f64::from(group.gid.as_raw()).into()),
        ("mem", members.into()),
    ];
    Struct::scalar(fields).into()
}

/// `[entry, message]`, where the entry is 0 if there is none.
fn entry<T>(args: Args, found: nix::Result<Option<T>>, describe: fn(T) -> Value) -> Result<Value> {
    let message = found.as_ref().err().map_or("", |error| error.desc()).into();
    results(args, [found.ok().flatten().map_or(0.0.into(), describe), message])
}

/// [user, message] = getpwuid (number)
/// [user, message] = getpwnam (name)
///
/// Describe a user in a struct, or give 0 if there is none.
#[builtin(name = "getpwuid", name = "getpwnam", inputs = 1..=1, outputs = 2)]
fn find_user(args: Args) -> Result<Value> {
    let found = match args.name() {
        "getpwuid" => User::from_uid(Uid::from_raw(args.count(0)? as u32)),
        _ => User::from_name(&args.str(0)?),
    };
    entry(args, found, describe_user)
}

/// [group, message] = getgrgid (number)
/// [group, message] = getgrnam (name)
///
/// Describe a group of users in a struct, or give 0 if there is none.
#[builtin(name = "getgrgid", name = "getgrnam", inputs = 1..=1, outputs = 2)]
fn find_group(args: Args) -> Result<Value> {
    let found = match args.name() {
        "getgrgid" => Group::from_gid(Gid::from_raw(args.count(0)? as u32)),
        _ => Group::from_name(&args.str(0)?),
    };
    entry(args, found, describe_group)
}

/// How many entries of each list the session has read.
#[derive(Default)]
struct Cursors {
    users: usize,
    groups: usize,
}

/// The name in a row of one of the system's colon-separated tables.
fn name_in_row(args: Args, table: &str, row: &mut usize) -> Result<Option<String>> {
    let text = std::fs::read(table).map_err(|error| args.error(crate::reason(&error)))?;
    let text = String::from_utf8_lossy(&text);
    let mut names = text.lines().filter(|l| !l.starts_with('#')).filter_map(|l| l.split_once(':'));
    *row += 1;
    Ok(names.nth(*row - 1).map(|(name, _)| name.into()))
}

/// [user, message] = getpwent ()
///
/// Describe the next of this machine's own users, or give 0 after the last.
#[builtin(inputs = 0..=0, outputs = 2)]
fn getpwent(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = name_in_row(args, "/etc/passwd", &mut vm.state::<Cursors>().users)?;
    entry(args, name.map_or(Ok(None), |name| User::from_name(&name)), describe_user)
}

/// [group, message] = getgrent ()
///
/// Describe the next of this machine's own groups, or give 0 after the last.
#[builtin(inputs = 0..=0, outputs = 2)]
fn getgrent(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = name_in_row(args, "/etc/group", &mut vm.state::<Cursors>().groups)?;
    entry(args, name.map_or(Ok(None), |name| Group::from_name(&name)), describe_group)
}

/// [status, message] = setpwent ()
/// [status, message] = endpwent ()
///
/// Make `getpwent` start again from the first user.
#[builtin(name = "setpwent", name = "endpwent", inputs = 0..=0, outputs = 2)]
fn restart_users(vm: &mut Vm, args: Args) -> Result<Value> {
    vm.state::<Cursors>().users = 0;
    results(args, [0.0.into(), "".into()])
}

/// [status, message] = setgrent ()
/// [status, message] = endgrent ()
///
/// Make `getgrent` start again from the first group.
#[builtin(name = "setgrent", name = "endgrent", inputs = 0..=0, outputs = 2)]
fn restart_groups(vm: &mut Vm, args: Args) -> Result<Value> {
    vm.state::<Cursors>().groups = 0;
    results(args, [0.0.into(), "".into()])
}
