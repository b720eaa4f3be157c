//! The files in which linkers take an order. Each passes over a name that the program lacks.

use std::collections::HashSet;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// A name on each line, for lld's `--symbol-ordering-file` and Apple's `-order_file`.
    #[default]
    Symbols,
    /// For gold's `--section-ordering-file`.
    Sections,
    /// For `-T` of GNU ld and lld. It adds to the linker's usual layout.
    Script,
}

impl FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "symbols" => Ok(Self::Symbols),
            "sections" => Ok(Self::Sections),
            "script" => Ok(Self::Script),
            _ => Err("the formats are symbols, sections and script".into()),
        }
    }
}

impl Format {
    /// A name that a linker could take for more than a name is left out.
    pub fn write(self, symbols: &[&str]) -> String {
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "_.$".contains(it);
        let symbols = symbols.iter().copied().filter(|symbol| symbol.chars().all(is_plain));
        let mut seen = HashSet::new();
        let groups = symbols.clone().map(sections_of).filter(|group| seen.insert(group.clone()));
        match self {
            Self::Symbols => symbols.map(|symbol| format!("{symbol}\n")).collect(),
            Self::Sections => groups.flatten().map(|section| section + "\n").collect(),
            Self::Script => {
                let lines: String = groups.map(|it| format!("*({})\n", it.join(" "))).collect();
                // Static constructors share this section, and all of them run in every process.
                let lines = format!("*(.text.startup)\n{lines}");
                format!("SECTIONS {{ .text.ordered : {{\n{lines}}} }} INSERT BEFORE .text;\n")
            }
        }
    }
}

/// The sections in which a compiler may have put the function. The hash in a Rust name changes with
/// the compiler and its options, so any hash is accepted.
fn sections_of(symbol: &str) -> Vec<String> {
    match without_rust_hash(symbol) {
        Some(path) => vec![format!(".text.{path}17h*")],
        None => ["", "startup.", "hot."].map(|kind| format!(".text.{kind}{symbol}")).into(),
    }
}

fn without_rust_hash(symbol: &str) -> Option<&str> {
    let (path, rest) = symbol.rsplit_once("17h")?;
    let (hash, _) = rest.split_once('E')?;
    let is_hash = hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
    (path.starts_with("_ZN") && is_hash).then_some(path)
}
