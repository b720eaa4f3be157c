//! Names chosen by wildcards or regular expressions, as `who` and `clear` take them.

use glob::Pattern;
use ottava_syntax::ast::Name;
use ottava_value::{Result, Value};
use ottava_vm::Vm;

#[derive(Default)]
pub(crate) struct Selection {
    /// With none, every name is chosen.
    pub patterns: Vec<String>,
    pub are_regular: bool,
    pub excludes: bool,
}

impl Selection {
    pub fn filter(&self, vm: &mut Vm, mut names: Vec<Name>) -> Result<Vec<Name>> {
        if self.patterns.is_empty() {
            return Ok(names);
        }
        let mut matched = vec![false; names.len()];
        for pattern in &self.patterns {
            let wildcards = Pattern::new(&pattern.replace("[^", "[!")).ok();
            for (name, matched) in names.iter().zip(&mut matched) {
                *matched |= if self.are_regular {
                    let arguments = [&**name, pattern, "once"].map(Value::from);
                    !vm.call_named("regexp", &arguments, 1)?.is_empty()
                } else {
                    wildcards.as_ref().is_some_and(|wildcards| wildcards.matches(name))
                };
            }
        }
        let mut matched = matched.into_iter();
        names.retain(|_| matched.next() != Some(self.excludes));
        Ok(names)
    }
}

pub(crate) fn global_names(vm: &Vm) -> Vec<Name> {
    let mut names: Vec<_> = vm.globals().map(|(name, _)| name.clone()).collect();
    names.sort();
    names
}
