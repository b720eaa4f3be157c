//! `regexp` and `regexpi`.

use std::ops::Range;

use ottava_value::{Array, Dims, Layout, Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin};
use smallvec::SmallVec;

use super::engine::Groups;
use super::{Options, Search, tokens};
use crate::split::between;
use crate::strings::{coerced, common_dims, member};

#[derive(Clone, Copy, PartialEq)]
enum Output {
    Start,
    End,
    TokenExtents,
    Match,
    Tokens,
    Names,
    Split,
}

const OUTPUTS: [(&str, Output); 7] = [
    ("start", Output::Start),
    ("end", Output::End),
    ("tokenextents", Output::TokenExtents),
    ("match", Output::Match),
    ("tokens", Output::Tokens),
    ("names", Output::Names),
    ("split", Output::Split),
];

/// [starts, ends, extents, matches, tokens, names, splits] = regexp (text, pattern)
/// [...] = regexp (text, pattern, option, ...)
///
/// Match a regular expression. The options "start", "end", "tokenExtents", "match", "tokens",
/// "names" and "split" choose the order of the results. The others are "once", "ignorecase",
/// "dotexceptnewline", "lineanchors", "freespacing" and "emptymatch", with their opposites.
#[builtin(inputs = 2.., outputs = 7, leaf)]
fn regexp(vm: &mut Vm, args: Args) -> Result<Value> {
    run(vm, args, Options::new(false))
}

/// [starts, ends, extents, matches, tokens, names, splits] = regexpi (text, pattern, option, ...)
///
/// As `regexp`, ignoring the case of letters.
#[builtin(inputs = 2.., outputs = 7, leaf)]
fn regexpi(vm: &mut Vm, args: Args) -> Result<Value> {
    run(vm, args, Options::new(true))
}

fn run(vm: &mut Vm, args: Args, mut options: Options) -> Result<Value> {
    let mut outputs = SmallVec::<[Output; 8]>::new();
    for position in 2..args.len() {
        let name = args.bytes(position)?;
        match OUTPUTS.iter().find(|output| super::starts_with_option(name, output.0)) {
            _ if options.set(name) => {}
            Some(output) => outputs.push(output.1),
            None => {
                return Err(
                    args.error(format_args!("unrecognized option '{}'", args.str(position)?))
                );
            }
        }
    }
    for (_, output) in OUTPUTS {
        if !outputs.contains(&output) {
            outputs.push(output);
        }
    }
    outputs.truncate(args.nargout.max(1));

    let mut results_at = |index| {
        let (text, pattern) = (member(&args[0], index), member(&args[1], index));
        let mut search = Search::new(vm, args, &coerced(args, pattern)?, pattern.quote(), options)?;
        results(&mut search, &coerced(args, text)?, &outputs)
    };
    let Some(dims) = common_dims(args, &args[..2])? else { return results_at(0).map(Value::list) };
    let all = (0..dims.numel()).map(results_at).collect::<Result<Vec<_>>>()?;
    let cell = |output| {
        Ok(Array::collect(dims.clone(), all.iter().map(|one| Value::clone(&one[output])))?.into())
    };
    (0..outputs.len()).map(cell).collect::<Result<_>>().map(Value::list)
}

fn results(search: &mut Search, text: &[u8], outputs: &[Output]) -> Result<Vec<Value>> {
    let names =
        if outputs.contains(&Output::Names) { search.regex.names.clone() } else { Vec::new() };
    let layout = Layout::of(names.iter().map(|entry| &entry.0));
    let once = search.options.once;
    let mut matches = Vec::new();
    let mut collected: SmallVec<[Vec<Value>; 4]> = outputs.iter().map(|_| Vec::new()).collect();
    search.for_each(text, &mut |whole, groups| {
        for (output, values) in outputs.iter().zip(&mut collected) {
            match output {
                Output::Start | Output::End | Output::Split => {}
                Output::Match => values.push(Value::text(&text[whole.clone()])),
                Output::TokenExtents => values.push(token_extents(groups)),
                Output::Tokens => values.push(token_texts(text, groups, once)),
                Output::Names => values.extend(layout.names().iter().map(|field| {
                    let mut candidates = names.iter().filter(|entry| *entry.0 == **field);
                    Value::text(
                        &text[candidates.find_map(|entry| groups.get(entry.1)).unwrap_or(0..0)],
                    )
                })),
            }
        }
        matches.push(whole);
        Ok(())
    })?;

    let positions = |end: fn(&Range<usize>) -> usize| match matches.len() {
        0 if once => Value::empty(),
        _ => Array::row(matches.iter().map(|whole| end(whole) as f64).collect()).into(),
    };
    let finish = |(&output, mut values): (&Output, Vec<Value>)| match output {
        Output::Start => positions(|whole| whole.start + 1),
        Output::End => positions(|whole| whole.end),
        Output::Split if once && matches.is_empty() => Value::text(text),
        Output::Split => between(text, matches.iter().cloned()),
        Output::Names if matches.is_empty() => {
            Struct::new(Layout::empty(), Dims::EMPTY, values).into()
        }
        Output::Names => Struct::new(layout.clone(), Dims::row(matches.len()), values).into(),
        _ if !once => Array::row(values).into(),
        Output::Match => values.pop().unwrap_or_else(|| "".into()),
        Output::TokenExtents => values.pop().unwrap_or_else(Value::empty),
        Output::Tokens => values.pop().unwrap_or_else(|| Array::<Value>::empty().into()),
    };
    Ok(outputs.iter().zip(collected).map(finish).collect())
}

fn token_extents(groups: Groups) -> Value {
    let starts = tokens(groups).map(|token| token.start + 1);
    let extents: Vec<_> =
        starts.chain(tokens(groups).map(|token| token.end)).map(|at| at as f64).collect();
    Array::new(Dims::matrix(extents.len() / 2, 2), extents).into()
}

fn token_texts(text: &[u8], groups: Groups, once: bool) -> Value {
    let texts: Vec<_> = tokens(groups).map(|token| Value::text(&text[token])).collect();
    match once {
        true if texts.is_empty() => Array::<Value>::empty().into(),
        true => Array::column(texts).into(),
        false => Array::row(texts).into(),
    }
}
