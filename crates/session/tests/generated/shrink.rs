//! Makes a failing program as small as it will go.

use crate::program::{Program, Statement};

pub fn shrink(mut program: Program, fails: impl Fn(&Program) -> bool) -> Program {
    loop {
        let Some(smaller) = variants(&program).find(&fails) else { return program };
        program = smaller;
    }
}

fn variants(program: &Program) -> impl Iterator<Item = Program> {
    program.0.iter().enumerate().rev().flat_map(move |(index, body)| {
        smaller_blocks(body).into_iter().map(move |block| {
            let mut smaller = program.clone();
            smaller.0[index] = block;
            smaller
        })
    })
}

/// The block without one statement, or with one statement made smaller.
fn smaller_blocks(block: &[Statement]) -> Vec<Vec<Statement>> {
    let with = |index: usize, replacement: &[Statement]| {
        [&block[..index], replacement, &block[index + 1..]].concat()
    };
    let mut smaller: Vec<_> = (0..block.len()).map(|index| with(index, &[])).collect();
    for (index, statement) in block.iter().enumerate() {
        let Statement::Compound(parts) = statement else { continue };
        for (part, (_, body)) in parts.iter().enumerate() {
            smaller.push(with(index, body));
            for inner in smaller_blocks(body) {
                let mut parts = parts.clone();
                parts[part].1 = inner;
                smaller.push(with(index, &[Statement::Compound(parts)]));
            }
        }
    }
    smaller
}
