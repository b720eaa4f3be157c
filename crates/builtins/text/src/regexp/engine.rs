//! PCRE2, behind a safe interface.
//!
//! The usual wrapper crate checks the whole subject for valid UTF-8 before every match, which
//! makes finding all matches quadratic, and it cannot set limits or fall back from native code.

use std::ffi::{CStr, c_int};
use std::ops::Range;
use std::ptr::{self, NonNull};
use std::slice;

use pcre2_sys::*;

/// Ends a search that backtracks without end, after about a second.
const MOST_STEPS: u32 = 200_000_000;
/// Compiling to native code pays once a pattern has seen about this many bytes and searches.
const WORK_BEFORE_COMPILING: usize = 2000;
const WORK_OF_A_SEARCH: usize = 100;
const UNSET: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Flags {
    pub ignore_case: bool,
    pub dot_matches_newline: bool,
    pub line_anchors: bool,
    pub free_spacing: bool,
}

pub(super) struct Regex {
    code: NonNull<pcre2_code_8>,
    data: *mut pcre2_match_data_8,
    limits: *mut pcre2_match_context_8,
    work: usize,
    /// The name of each named group, with its number, in the order of the numbers.
    pub names: Vec<(String, usize)>,
}

/// The groups of one match. Group 0 is the whole of it.
#[derive(Clone, Copy)]
pub(super) struct Groups<'a>(&'a [[usize; 2]]);

impl Groups<'_> {
    pub fn count(self) -> usize {
        self.0.len()
    }

    pub fn get(self, group: usize) -> Option<Range<usize>> {
        self.0.get(group).filter(|ends| ends[0] != UNSET).map(|&[start, end]| start.min(end)..end)
    }
}

impl Regex {
    pub fn new(pattern: &[u8], flags: Flags) -> Result<Self, String> {
        let options = [
            (flags.ignore_case, PCRE2_CASELESS),
            (flags.dot_matches_newline, PCRE2_DOTALL),
            (flags.line_anchors, PCRE2_MULTILINE),
            (flags.free_spacing, PCRE2_EXTENDED),
            (true, PCRE2_UTF | PCRE2_DUPNAMES | PCRE2_NEVER_BACKSLASH_C),
        ];
        let options =
            options.iter().filter(|option| option.0).fold(0, |all, option| all | option.1);
        let (mut error, mut offset) = (0, 0);
        // SAFETY: the pattern is read only within its length, and the two results are written.
        let code = unsafe {
            pcre2_compile_8(
                pattern.as_ptr(),
                pattern.len(),
                options,
                &mut error,
                &mut offset,
                ptr::null_mut(),
            )
        };
        let code = NonNull::new(code)
            .ok_or_else(|| format!("{} at position {offset} of expression", describe(error)))?;
        // SAFETY: `code` is a compiled pattern, and a null context asks for the default allocator.
        let (data, limits) = unsafe {
            let data = pcre2_match_data_create_from_pattern_8(code.as_ptr(), ptr::null_mut());
            (data, pcre2_match_context_create_8(ptr::null_mut()))
        };
        let mut regex = Self { code, data, limits, work: 0, names: Vec::new() };
        if data.is_null() || limits.is_null() {
            return Err("out of memory".into());
        }
        // SAFETY: `limits` is a live context.
        unsafe { pcre2_set_match_limit_8(limits, MOST_STEPS) };
        regex.names = regex.read_names();
        Ok(regex)
    }

    fn read_names(&self) -> Vec<(String, usize)> {
        let (mut count, mut size, mut table) = (0u32, 0u32, ptr::null::<u8>());
        // SAFETY: each question is given a place of the type that PCRE2 documents for its answer.
        // The table has `count` entries of `size` bytes, and lives as long as the pattern.
        let table = unsafe {
            let code = self.code.as_ptr();
            pcre2_pattern_info_8(code, PCRE2_INFO_NAMECOUNT, (&raw mut count).cast());
            if count == 0 {
                return Vec::new();
            }
            pcre2_pattern_info_8(code, PCRE2_INFO_NAMEENTRYSIZE, (&raw mut size).cast());
            pcre2_pattern_info_8(code, PCRE2_INFO_NAMETABLE, (&raw mut table).cast());
            slice::from_raw_parts(table, count as usize * size as usize)
        };
        let entries = table.chunks(size as usize).filter_map(|entry| {
            let name = CStr::from_bytes_until_nul(&entry[2..]).ok()?.to_string_lossy().into_owned();
            Some((name, u16::from_be_bytes([entry[0], entry[1]]).into()))
        });
        let mut names: Vec<_> = entries.collect();
        names.sort_by_key(|entry| entry.1);
        names
    }

    /// The first match that starts at or after `start`.
    pub fn find(&mut self, subject: &str, start: usize) -> Result<Option<Groups<'_>>, String> {
        assert!(subject.is_char_boundary(start), "a search starts at a character");
        if self.work < WORK_BEFORE_COMPILING {
            self.work += WORK_OF_A_SEARCH + subject.len() - start;
            if self.work >= WORK_BEFORE_COMPILING {
                // SAFETY: nothing else is using the pattern. If this fails, it is interpreted.
                unsafe { pcre2_jit_compile_8(self.code.as_ptr(), PCRE2_JIT_COMPLETE) };
            }
        }
        // SAFETY: the subject is valid UTF-8 and `start` is on a boundary within it, as skipping
        // the check requires. `data` was made for this pattern.
        let search = |options| unsafe {
            let (code, options) = (self.code.as_ptr(), options | PCRE2_NO_UTF_CHECK);
            pcre2_match_8(
                code,
                subject.as_ptr(),
                subject.len(),
                start,
                options,
                self.data,
                self.limits,
            )
        };
        let outcome = match search(0) {
            PCRE2_ERROR_JIT_STACKLIMIT => search(PCRE2_NO_JIT),
            outcome => outcome,
        };
        match usize::try_from(outcome) {
            // SAFETY: a match has set `count` pairs of offsets, which stay until the next search.
            Ok(count) => Ok(Some(Groups(unsafe {
                slice::from_raw_parts(pcre2_get_ovector_pointer_8(self.data).cast(), count)
            }))),
            Err(_) if outcome == PCRE2_ERROR_NOMATCH => Ok(None),
            Err(_) => Err(describe(outcome)),
        }
    }
}

impl Drop for Regex {
    fn drop(&mut self) {
        // SAFETY: each was made in `new` and is owned here, or is null, which these accept.
        unsafe {
            pcre2_match_context_free_8(self.limits);
            pcre2_match_data_free_8(self.data);
            pcre2_code_free_8(self.code.as_ptr());
        }
    }
}

fn describe(error: c_int) -> String {
    let mut buffer = [0u8; 256];
    // SAFETY: at most the buffer's length is written.
    let length = unsafe { pcre2_get_error_message_8(error, buffer.as_mut_ptr(), buffer.len()) };
    String::from_utf8_lossy(&buffer[..length.max(0) as usize]).into_owned()
}
