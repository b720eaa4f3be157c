//! The IR as text, for `debug_jit`. It shows no addresses, so it is the same in every run.

use std::fmt::{self, Display, Formatter};

use super::{Access, ExitId, Graph, Node, Op, Repr, Terminator};

/// A larger constant is an address or a limit.
const LARGEST_SHOWN: u64 = 1 << 40;

fn place(Access { region, width, offset, .. }: Access) -> String {
    format!("{region:?} {width:?} {offset:+}")
}

impl Graph {
    fn name(&self, node: Node) -> String {
        match (self.integer_of(node), self.float_of(node)) {
            (Some(integer), _) if integer.unsigned_abs() < LARGEST_SHOWN => integer.to_string(),
            (Some(_), _) => "<word>".into(),
            (_, Some(float)) => format!("{float:?}"),
            _ => format!("v{}", node.0),
        }
    }

    fn names(&self, nodes: &[Node]) -> String {
        nodes.iter().map(|&node| self.name(node)).collect::<Vec<_>>().join(", ")
    }

    fn describe_exit(&self, exit: ExitId) -> String {
        let exit = &self.exits[exit as usize];
        let line = exit.function.code.positions[exit.pc as usize].line;
        format!("exit ({}, {}:{line})", exit.reason.name(), exit.function.name)
    }

    fn print_node(&self, formatter: &mut Formatter<'_>, node: Node) -> fmt::Result {
        let (op, arguments) = (self[node].op, self.names(&self[node].arguments));
        let repr = if self[node].repr == Repr::Int { "int" } else { "float" };
        let operation = match op {
            Op::Int(op) => format!("{op:?}"),
            Op::Float(op) => format!("{op:?}"),
            Op::Compare(comparison) => format!("{comparison:?}"),
            Op::Call(helper) => format!("Call {helper:?}"),
            Op::Math(_) => "Math".into(),
            Op::Within(interval) => format!("Within {}..={}", interval.low, interval.high),
            Op::Narrow(interval) => format!("Narrow {}..={}", interval.low, interval.high),
            Op::Load(access) => format!("Load {}", place(access)),
            Op::Store(access) => format!("Store {}", place(access)),
            Op::Expect(access, value) => format!("Expect {value} in {}", place(access)),
            other => format!("{other:?}"),
        };
        match op {
            Op::Store(_)
            | Op::Retain
            | Op::Release
            | Op::Guard
            | Op::Within(_)
            | Op::Expect(..)
            | Op::Poll => {
                write!(formatter, "  {operation} {arguments}")?;
            }
            _ => write!(formatter, "  v{}: {repr} = {operation} {arguments}", node.0)?,
        }
        match self[node].exit {
            Some(exit) => writeln!(formatter, " else {}", self.describe_exit(exit)),
            None => writeln!(formatter),
        }
    }
}

impl Display for Graph {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        for (number, block) in self.blocks.iter().enumerate() {
            let end = match &block.end {
                Terminator::Open => continue,
                Terminator::Jump(target, arguments) => {
                    format!("jump b{target}({})", self.names(arguments))
                }
                Terminator::Branch(condition, yes, no) => {
                    format!("if {} then b{yes} else b{no}", self.name(*condition))
                }
                Terminator::Exit(exit) => self.describe_exit(*exit),
                Terminator::Return(results) => format!("return {}", self.names(results)),
            };
            let cold = if block.cold { " cold" } else { "" };
            writeln!(formatter, "b{number}({}){cold}:", self.names(&block.parameters))?;
            block.body.iter().try_for_each(|&node| self.print_node(formatter, node))?;
            writeln!(formatter, "  {end}")?;
        }
        Ok(())
    }
}
