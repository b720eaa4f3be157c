//! What a line editor is told about the workspace.

use std::collections::{BTreeMap, BTreeSet};

use ottava_syntax::KEYWORDS;
use ottava_syntax::ast::Name;
use ottava_value::Value;
use ottava_vm::{Assistant, Vm, Workspace};

use crate::definition::Catalogue;

/// The names of a session, as they stand while it waits for a command.
pub struct Vocabulary {
    variables: BTreeMap<Name, Value>,
    functions: Catalogue,
}

impl Vocabulary {
    pub fn of(vm: &Vm, workspace: Workspace) -> Self {
        let with_value = |name: Name| Some((name.clone(), vm.variable(workspace, &name)?));
        let variables = vm.variable_names(workspace).into_iter().filter_map(with_value).collect();
        Self { variables, functions: Catalogue::of(vm) }
    }

    /// The fields of the struct that `chain` names, each after the chain.
    fn fields(&self, chain: &str) -> Option<Vec<String>> {
        let mut names = chain.split('.');
        let variable = self.variables.get(names.next()?)?;
        let value = names.try_fold(variable, |value, name| value.as_struct()?.field(name))?;
        let fields = value.as_struct()?.layout().names();
        Some(fields.iter().map(|field| format!("{chain}.{field}")).collect())
    }
}

impl Assistant for Vocabulary {
    fn needs_more_input(&self, code: &str) -> bool {
        ottava_syntax::needs_more_input(code.as_bytes(), &|name| self.variables.contains_key(name))
    }

    fn completions(&self, word: &str) -> Vec<String> {
        let fields = word.rsplit_once('.').and_then(|(chain, _)| self.fields(chain));
        let plain = self.variables.keys().map(|name| &**name).chain(KEYWORDS.iter().copied());
        let mut names: BTreeSet<_> = self.functions.names();
        names.extend(plain.map(String::from).chain(fields.unwrap_or_default()));
        names.into_iter().filter(|name| name.starts_with(word)).collect()
    }
}
