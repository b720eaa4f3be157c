//! What kept hot code slow, in the words of the language.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use ottava_value::Tag;
use ottava_vm::bytecode::{Op, Operand, Pc, StepKind, path_operands};
use ottava_vm::feedback::{Observation, Tags};
use ottava_vm::{Callee, Function, Vm};

use crate::kind::class_of;
use crate::reason::Reason;
use crate::unit::Versions;

/// By file and line.
#[derive(Clone, Debug, Default)]
pub struct Findings(BTreeMap<(String, u32), BTreeSet<String>>);

impl Findings {
    fn add(&mut self, function: &Function, pc: Pc, finding: String) {
        let file = function.source.file.as_ref().map(|file| file.display().to_string());
        let place = (
            file.unwrap_or_else(|| "command line".into()),
            function.code.positions[pc as usize].line,
        );
        self.0.entry(place).or_default().insert(finding);
    }

    /// The operation has left native code so often that the code was thrown away.
    pub(crate) fn add_exit(&mut self, function: &Function, pc: Pc, reason: Reason) {
        let finding = match reason {
            // Compiling again cures these at no lasting cost.
            Reason::Unreached
            | Reason::Stress
            | Reason::Magnitude
            | Reason::Width
            | Reason::Frames => return,
            Reason::Type => changing_class(function, pc),
            _ => None,
        };
        self.add(function, pc, finding.unwrap_or_else(|| reason.explanation().into()));
    }

    /// Native code has the interpreter run the operation.
    pub(crate) fn add_interpreted(&mut self, vm: &mut Vm, function: &Function, pc: Pc) {
        if let Some(finding) =
            changing_class(function, pc).or_else(|| missing_form(vm, function, pc))
        {
            self.add(function, pc, finding);
        }
    }

    pub(crate) fn add_refusal(&mut self, function: &Function, pc: Pc, why: &str) {
        self.add(function, pc, format!("this is not compiled: {why}"));
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((file, line), findings) in &self.0 {
            findings
                .iter()
                .try_for_each(|finding| writeln!(formatter, "{file}:{line}: {finding}"))?;
        }
        Ok(())
    }
}

fn name_of(function: &Function, operand: Operand) -> Option<&str> {
    Some(function.code.names.get(operand.register()? as usize)?)
}

/// As in "x is sometimes double and sometimes int32".
fn changing_class(function: &Function, pc: Pc) -> Option<String> {
    let feedback = &function.feedback[pc as usize];
    let read: Vec<(Operand, &Observation)> = match function.code.ops[pc as usize] {
        Op::Binary { a, b, .. } | Op::Case { subject: a, label: b, .. } => {
            [a, b].into_iter().zip(&feedback.inputs).collect()
        }
        Op::Unary { operand, .. } | Op::Branch { condition: operand, .. } => {
            vec![(operand, &feedback.inputs[0])]
        }
        Op::Index { base, ref path, .. } => {
            let first_argument = path_operands(path).next().zip(Some(&feedback.inputs[0]));
            path.first().map(|step| (base, &step.seen)).into_iter().chain(first_argument).collect()
        }
        Op::Assign { base, ref path, .. } => vec![(Operand::kept(base), &path.first()?.seen)],
        _ => return None,
    };
    read.into_iter().find_map(|(operand, seen)| {
        let mut classes: Vec<_> =
            seen.tags().without(Tag::Undefined).iter().map(class_name).collect();
        classes.sort_unstable();
        classes.dedup();
        let name = name_of(function, operand).unwrap_or("a value here");
        (classes.len() > 1)
            .then(|| format!("{name} is sometimes {}", classes.join(" and sometimes ")))
    })
}

fn class_name(tag: Tag) -> &'static str {
    match tag {
        Tag::ComplexArray | Tag::SingleComplexArray => "complex",
        Tag::Sparse => "sparse",
        Tag::Diagonal => "double",
        Tag::Object => "an object",
        _ => class_of(tag).map_or("a list", |class| class.name()),
    }
}

fn missing_form(vm: &mut Vm, function: &Function, pc: Pc) -> Option<String> {
    let feedback = &function.feedback[pc as usize];
    let makes_array = !feedback.result.tags().is_within(Tags::UNCOUNTED);
    Some(match function.code.ops[pc as usize] {
        Op::Index { base, ref path, .. } if path.first().is_none_or(|step| step.seen.tags() == Tags::NONE) => {
            let name = name_of(function, base)?;
            match vm.callee_of(function, base.index()).ok()?? {
                Callee::Function(callee) => format!("{name} is called through the interpreter, {}", why_not_direct(&callee)?),
                _ => format!("{name} is called through the interpreter"),
            }
        }
        Op::Index { ref path, .. } | Op::Assign { ref path, .. }
            if path.iter().any(|step| matches!(step.kind, StepKind::DynamicField(_))) =>
        {
            "a field is looked up by its name here, each time".into()
        }
        Op::Index { ref path, .. } if path[0].seen.tags().contains(Tag::Function) => {
            "this handle is called through the interpreter, because its function changes or needs a frame".into()
        }
        Op::Index { .. } if makes_array => "this subscript makes a new array each time".into(),
        Op::Index { .. } => "this subscript has no compiled form".into(),
        Op::Assign { value: None, .. } => "deleting elements moves those after them, each time".into(),
        Op::Assign { .. } => "this assignment changes a size, a class or many elements, so the interpreter makes it".into(),
        Op::Binary { .. } | Op::Unary { .. } | Op::Matrix { .. } | Op::Cell { .. } | Op::Range { .. } if makes_array => {
            "this makes a new array each time".into()
        }
        Op::Binary { .. } | Op::Unary { .. } => "this operator has no compiled form for such operands".into(),
        Op::Show { .. } | Op::Answer { prints: true, .. } => "this prints a value; is a semicolon missing?".into(),
        _ => return None,
    })
}

fn why_not_direct(callee: &Function) -> Option<&'static str> {
    let signature = &callee.signature;
    Some(match () {
        _ if callee.calls.get() == 0 => return None,
        _ if callee.inspects_frames => {
            "because it uses a function such as eval, exist or inputname"
        }
        _ if signature.varargin.is_some() || signature.varargout.is_some() => {
            "because it has varargin or varargout"
        }
        _ if Versions::of(callee).needs_frames.get() => {
            "because it is long, and prints or calls such a function"
        }
        _ => "because of the form of the call",
    })
}
