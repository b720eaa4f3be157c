//! `who` and `whos`.

use std::fmt::Write;

use ottava_syntax::ast::Name;
use ottava_value::{Array, Dims, Layout, Result, Struct, Value};
use ottava_vm::{Args, Vm, Workspace, builtin};

use crate::selection::{Selection, global_names};
use crate::{name_column, print, words};

const LINE_WIDTH: usize = 80;

struct Listing {
    heading: String,
    variables: Vec<Variable>,
}

struct Variable {
    name: Name,
    value: Value,
    is_global: bool,
    is_persistent: bool,
    is_parameter: bool,
}

/// who
/// who pattern ...
/// names = who (option, pattern, ...)
///
/// List the variables whose names match the wildcard patterns. The options are "global",
/// "-regexp", and "-file" followed by the name of a saved workspace.
#[builtin(outputs = 1)]
fn who(vm: &mut Vm, args: Args) -> Result<Value> {
    let Listing { heading, variables } = listing(vm, args)?;
    let names: Vec<_> = variables.iter().map(|variable| &*variable.name).collect();
    if args.nargout > 0 {
        return Ok(name_column(names));
    }
    let Some(width) = names.iter().map(|name| name.len() + 2).max() else { return print(vm, "") };
    let rows = names.len().div_ceil((LINE_WIDTH / width).max(1));
    let line = |row| {
        let cells = names.iter().skip(row).step_by(rows).map(|name| format!("{name:width$}"));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    print(vm, &format!("{heading}\n\n{}\n", (0..rows).map(line).collect::<String>()))
}

/// whos
/// whos pattern ...
/// details = whos (option, pattern, ...)
///
/// As `who`, with each variable's size, bytes and class, and its attributes: c for complex,
/// s sparse, f a parameter, g global and p persistent.
#[builtin(outputs = 1)]
fn whos(vm: &mut Vm, args: Args) -> Result<Value> {
    let Listing { heading, variables } = listing(vm, args)?;
    let bytes = variables.iter().map(|variable| {
        let bytes = vm.call_named("sizeof", std::slice::from_ref(&variable.value), 1)?;
        Ok(bytes.as_real().unwrap_or(0.0) as usize)
    });
    let bytes = bytes.collect::<Result<Vec<_>>>()?;
    match args.nargout {
        0 if variables.is_empty() => Ok(Value::Undefined),
        0 => print(
            vm,
            &format!(
                "{heading}\n\nvariables in scope: {}\n\n{}",
                scope(vm),
                table(&variables, &bytes)
            ),
        ),
        _ => Ok(details(&variables, &bytes, &scope(vm))),
    }
}

fn scope(vm: &Vm) -> String {
    let function = &vm.frames()[vm.workspace().0].function;
    match (vm.workspace(), &function.source.file) {
        (Workspace::BASE, _) => "top scope".into(),
        (_, Some(file)) => format!("{}: {}", function.name, file.display()),
        (_, None) => function.name.to_string(),
    }
}

fn listing(vm: &mut Vm, args: Args) -> Result<Listing> {
    let (mut selection, mut words) = (Selection::default(), words(args)?.into_iter());
    let (mut globals, mut file) = (false, None);
    while let Some(word) = words.next() {
        match &*word {
            "global" => globals = true,
            "-regexp" => selection.are_regular = true,
            "-file" => file = Some(words.next().ok_or_else(|| args.usage_error())?),
            _ => selection.patterns.push(word),
        }
    }
    let plain = |name, value| Variable {
        name,
        value,
        is_global: globals,
        is_persistent: false,
        is_parameter: false,
    };
    if let Some(file) = file {
        let saved = vm.call_named("load", &[file.as_str().into()], 1)?;
        let saved =
            saved.as_struct().ok_or_else(|| args.error("the file has no named variables"))?;
        let mut names = selection.filter(vm, saved.layout().names().to_vec())?;
        names.sort();
        let variables = names
            .into_iter()
            .filter_map(|name| Some(plain(name.clone(), saved.field(&name)?.clone())));
        return Ok(Listing {
            heading: format!("Variables in the file {file}:"),
            variables: variables.collect(),
        });
    }
    if globals {
        let names = selection.filter(vm, global_names(vm))?.into_iter();
        let variables = names.map(|name| plain(name.clone(), vm.global(&name).borrow().clone()));
        return Ok(Listing { heading: "Global variables:".into(), variables: variables.collect() });
    }
    let names = selection.filter(vm, vm.variable_names(vm.workspace()))?;
    let variables = names.into_iter().map(|name| local_variable(vm, name)).collect();
    Ok(Listing { heading: "Variables visible from the current scope:".into(), variables })
}

fn local_variable(vm: &Vm, name: Name) -> Variable {
    let workspace = vm.workspace();
    let owner = &vm.frames()[workspace.0].function;
    let is_global = vm.is_global(workspace, &name);
    let is_declared = |register| {
        owner.signature.parameters.contains(register) || owner.signature.outputs.contains(register)
    };
    Variable {
        value: vm.variable(workspace, &name).unwrap_or_default(),
        is_global,
        is_persistent: !is_global && vm.link_of(workspace, &name).is_some(),
        is_parameter: owner.registers.get(&name).is_some_and(is_declared),
        name,
    }
}

fn details(variables: &[Variable], bytes: &[usize], scope: &str) -> Value {
    let names =
        ["name", "size", "bytes", "class", "global", "sparse", "complex", "nesting", "persistent"];
    let nesting = Struct::scalar([("function", scope.into()), ("level", 1.0.into())]);
    let fields =
        variables.iter().zip(bytes).flat_map(|(variable @ Variable { value, .. }, &bytes)| {
            let dims = value.dims();
            [
                (*variable.name).into(),
                Array::row((0..dims.rank()).map(|axis| dims.extent(axis) as f64).collect()).into(),
                bytes.into(),
                value.class_name().into(),
                variable.is_global.into(),
                value.is_sparse().into(),
                value.is_complex().into(),
                nesting.clone().into(),
                variable.is_persistent.into(),
            ]
        });
    Struct::new(Layout::of(names), Dims::column(variables.len()), fields.collect()).into()
}

fn table(variables: &[Variable], bytes: &[usize]) -> String {
    let width = variables.iter().map(|variable| variable.name.len()).fold(4, usize::max);
    let mut text = String::new();
    let mut row = |flags: &str, name: &str, size: (&str, &str), bytes: &str, class: &str| {
        let (rows, rest) = size;
        _ = writeln!(text, "  {flags:7}{name:width$}{rows:>9}{rest:<14}{bytes:>15}  {class}");
    };
    row("Attr", "Name", ("S", "ize"), "Bytes", "Class");
    row("====", "====", ("=", "==="), "=====", "===== ");
    for (variable @ Variable { value, .. }, bytes) in variables.iter().zip(bytes) {
        let flags = [
            (value.is_complex(), 'c'),
            (value.is_sparse(), 's'),
            (variable.is_parameter, 'f'),
            (variable.is_global, 'g'),
            (variable.is_persistent, 'p'),
        ];
        let flags: String = flags.map(|(set, flag)| if set { flag } else { ' ' }).iter().collect();
        let size = value.dims().to_string();
        let size = size.split_at(size.find('x').unwrap_or(0));
        row(&flags, &variable.name, size, &bytes.to_string(), value.class_name());
    }
    let counted =
        |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let elements =
        counted(variables.iter().map(|variable| variable.value.numel()).sum(), "element");
    format!("{text}\nTotal is {elements} using {}\n\n", counted(bytes.iter().sum(), "byte"))
}
