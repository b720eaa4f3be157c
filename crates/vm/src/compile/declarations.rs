//! `arguments` blocks, which are rewritten as ordinary statements at the head of the function.

use std::fmt::Write;

use ottava_syntax::ast::{
    self, Block, DeclarationBlock, ExpressionKind, Name, Parameter, Validated,
};

pub struct Prologue {
    /// They differ from the declared ones if some parameters take several arguments.
    pub parameters: Vec<Parameter>,
    pub statements: Block,
}

pub fn prologue(syntax: &ast::Function) -> Prologue {
    if syntax.argument_blocks.is_empty() {
        return Prologue { parameters: syntax.parameters.clone(), statements: Block::new() };
    }
    let has = |block: &DeclarationBlock, word: &str| {
        block.attributes.iter().any(|attribute| attribute.name.eq_ignore_ascii_case(word))
    };
    let inputs = syntax.argument_blocks.iter().filter(|block| !has(block, "output"));
    let (repeating, single): (Vec<_>, Vec<_>) = inputs.partition(|block| has(block, "repeating"));
    let repeating: Vec<_> = repeating.iter().flat_map(|block| &block.entries).collect();
    let single = single.iter().flat_map(|block| &block.entries);
    let (named, positional): (Vec<_>, Vec<_>) = single.partition(|entry| entry.name.contains('.'));

    let mut code = Code { function: &syntax.name, text: String::new(), line: 1 };
    let regroups = !named.is_empty() || !repeating.is_empty();
    if regroups {
        code.go_to(syntax.position.line);
        code.set_named_aside(&positional, &named);
    }
    for (entry, number) in positional.iter().zip(1..) {
        code.positional(entry, number, regroups);
    }
    for (entry, number) in repeating.iter().zip(positional.len() + 1..) {
        code.repeating(entry, number, repeating.len());
    }
    if regroups && repeating.is_empty() {
        let count = positional.len();
        code.fail_if(
            &format!("numel (__given__) > {count}"),
            "function called with too many inputs",
        );
    }
    named.iter().for_each(|entry| code.named(entry));

    let everything = Parameter { name: Some("varargin".into()), default: None };
    Prologue {
        parameters: if regroups { vec![everything] } else { syntax.parameters.clone() },
        statements: ottava_syntax::parse_statements(code.text.as_bytes(), &|_| true)
            .unwrap_or_else(|_| unreadable()),
    }
}

/// The text has one more level of nesting than the declarations, which may pass the limit.
fn unreadable() -> Block {
    let code = b"error ('an arguments block is too complex')";
    ottava_syntax::parse_statements(code, &|_| false).expect("this text is valid")
}

/// Source text, laid out so that each statement has the line number of its declaration.
struct Code<'a> {
    function: &'a Name,
    text: String,
    line: u32,
}

impl Code<'_> {
    fn go_to(&mut self, line: u32) {
        self.text.extend((self.line..line).map(|_| '\n'));
        self.line = self.line.max(line);
    }

    fn fail_if(&mut self, condition: &str, message: &str) {
        let function = self.function;
        _ = write!(
            self.text,
            "if {condition}, error ('Octave:invalid-fun-call', '{function}: {message}'); end; "
        );
    }

    fn set_named_aside(&mut self, positional: &[&Validated], named: &[&Validated]) {
        let required = positional.iter().filter(|entry| entry.default.is_none()).count();
        let parts = named.iter().filter_map(|entry| entry.name.split_once('.'));
        let fields: String = parts.clone().map(|(_, field)| format!("'{field}' ")).collect();
        let function = self.function;
        _ = write!(
            self.text,
            "[__given__, __named__] = __split_arguments__ ('{function}', varargin, {required}, {{{fields}}}); "
        );
        parts.for_each(|(record, _)| _ = write!(self.text, "{record} = struct (); "));
    }

    fn positional(&mut self, entry: &Validated, number: usize, regroups: bool) {
        self.go_to(entry.position.line);
        let name = &entry.name;
        let missing =
            format!("{} < {number}", if regroups { "numel (__given__)" } else { "nargin" });
        match &entry.default {
            Some(default) => _ = write!(self.text, "if {missing}, {name} = {default}; end; "),
            None => self.fail_if(&missing, &format!("argument {name} is required")),
        }
        if regroups {
            _ = write!(self.text, "if !({missing}), {name} = __given__{{{number}}}; end; ");
        }
        self.checks(entry, name);
    }

    fn repeating(&mut self, entry: &Validated, first: usize, period: usize) {
        self.go_to(entry.position.line);
        let name = &entry.name;
        _ = write!(
            self.text,
            "{name} = __given__({first}:{period}:end); for __k__ = 1:numel ({name}), "
        );
        self.checks(entry, &format!("{name}{{__k__}}"));
        self.text += "end; ";
    }

    fn named(&mut self, entry: &Validated) {
        self.go_to(entry.position.line);
        let name = &entry.name;
        let Some((record, field)) = name.split_once('.') else { return };
        _ = write!(self.text, "if isfield (__named__, '{field}'), {name} = __named__.{field}; ");
        if let Some(default) = &entry.default {
            _ = write!(self.text, "else {name} = {default}; ");
        }
        _ = write!(self.text, "end; if isfield ({record}, '{field}'), ");
        self.checks(entry, name);
        self.text += "end; ";
    }

    fn checks(&mut self, entry: &Validated, place: &str) {
        if entry.size.is_some() || entry.class.is_some() {
            let extents = entry.size.iter().flatten().map(|extent| match extent.kind {
                ExpressionKind::Colon => "NaN, ".into(),
                _ => format!("{extent}, "),
            });
            let (size, class) = (extents.collect::<String>(), entry.class.as_deref().unwrap_or(""));
            let subject = format!("{}: argument {}", self.function, entry.name);
            _ = write!(
                self.text,
                "{place} = __conform__ ({place}, '{subject}', [{size}], '{class}'); "
            );
        }
        for validator in &entry.validators {
            _ = match validator.kind {
                ExpressionKind::Identifier(_) => write!(self.text, "{validator} ({place}); "),
                _ => write!(self.text, "{validator}; "),
            };
        }
    }
}
