//! Regular expressions: compiled patterns, their cache, and the search that all functions share.

mod dialect;
mod engine;
mod matching;
mod replacing;

use std::ops::Range;

use ottava_value::{Quote, Result};
use ottava_vm::{Args, Vm};
use rustc_hash::FxHashMap;

use self::engine::{Flags, Groups, Regex};

const MOST_CACHED_PATTERNS: usize = 512;

type CompiledForms = Vec<(Flags, Quote, Regex)>;

/// By pattern.
#[derive(Default)]
struct Cache(FxHashMap<Box<[u8]>, CompiledForms>);

impl Cache {
    fn compiled(
        &mut self,
        pattern: &[u8],
        flags: Flags,
        quote: Quote,
    ) -> Result<&mut Regex, String> {
        if !self.0.contains_key(pattern) {
            if self.0.len() == MOST_CACHED_PATTERNS {
                self.0.clear();
            }
            self.0.insert(pattern.into(), Vec::new());
        }
        let forms = self.0.get_mut(pattern).expect("the pattern was just filed");
        let known = forms.iter().position(|form| (form.0, form.1) == (flags, quote));
        let position = known.unwrap_or(forms.len());
        if known.is_none() {
            forms.push((flags, quote, Regex::new(&dialect::translate(pattern, quote), flags)?));
        }
        Ok(&mut forms[position].2)
    }
}

#[derive(Clone, Copy)]
struct Options {
    flags: Flags,
    once: bool,
    empty_matches: bool,
}

impl Options {
    fn new(ignore_case: bool) -> Self {
        let flags = Flags {
            ignore_case,
            dot_matches_newline: true,
            line_anchors: false,
            free_spacing: false,
        };
        Self { flags, once: false, empty_matches: false }
    }

    /// Whether `name` is an option.
    fn set(&mut self, name: &[u8]) -> bool {
        let switches = [
            ("once", "once", &mut self.once),
            ("ignorecase", "matchcase", &mut self.flags.ignore_case),
            ("dotall", "dotexceptnewline", &mut self.flags.dot_matches_newline),
            ("lineanchors", "stringanchors", &mut self.flags.line_anchors),
            ("freespacing", "literalspacing", &mut self.flags.free_spacing),
            ("emptymatch", "noemptymatch", &mut self.empty_matches),
        ];
        let is = |option: &str| starts_with_option(name, option);
        let switch = switches.into_iter().find(|(on, off, _)| is(on) || is(off));
        switch.map(|(on, _, setting)| *setting = is(on)).is_some()
    }
}

/// Whatever follows the name of an option is ignored, and programs do write "matches".
fn starts_with_option(word: &[u8], option: &str) -> bool {
    word.get(..option.len()).is_some_and(|start| start.eq_ignore_ascii_case(option.as_bytes()))
}

struct Search<'a> {
    args: Args<'a>,
    regex: &'a mut Regex,
    options: Options,
}

impl<'a> Search<'a> {
    fn new(
        vm: &'a mut Vm,
        args: Args<'a>,
        pattern: &[u8],
        quote: Quote,
        options: Options,
    ) -> Result<Self> {
        let regex = vm.state::<Cache>().compiled(pattern, options.flags, quote);
        Ok(Self { args, regex: regex.map_err(|message| args.error(message))?, options })
    }

    fn for_each(
        &mut self,
        text: &[u8],
        visit: &mut dyn FnMut(Range<usize>, Groups) -> Result<()>,
    ) -> Result<()> {
        let args = self.args;
        let text =
            str::from_utf8(text).map_err(|_| args.error("the input string is invalid UTF-8"))?;
        let mut start = 0;
        while let Some(groups) =
            self.regex.find(text, start).map_err(|message| args.error(message))?
        {
            let whole = groups.get(0).expect("a match has a first group");
            if !whole.is_empty() || self.options.empty_matches {
                visit(whole.clone(), groups)?;
                if self.options.once {
                    break;
                }
            }
            if whole.end > start && !whole.is_empty() {
                start = whole.end;
            } else if whole.end < text.len() {
                start = text.ceil_char_boundary(whole.end.max(start) + 1);
            } else {
                break;
            }
        }
        Ok(())
    }
}

/// The groups that count as tokens: those that took part in the match, except one that spans the
/// same text as the group before it.
fn tokens(groups: Groups<'_>) -> impl Iterator<Item = Range<usize>> {
    (1..groups.count())
        .filter(move |&group| group == 1 || groups.get(group) != groups.get(group - 1))
        .filter_map(move |group| groups.get(group))
}

/// The matches of `pattern` that are not empty.
pub(crate) fn find_all(
    vm: &mut Vm,
    args: Args,
    text: &[u8],
    pattern: &[u8],
) -> Result<Vec<Range<usize>>> {
    let mut matches = Vec::new();
    Search::new(vm, args, pattern, Quote::Single, Options::new(false))?.for_each(
        text,
        &mut |whole, _| {
            matches.push(whole);
            Ok(())
        },
    )?;
    Ok(matches)
}
