//! Moments as dates and times of day, by the C library's rules for time zones.

use std::ffi::{CStr, CString};

use libc::{c_int, tm};
use ottava_value::{Layout, Result, Struct, Value};
use ottava_vm::{Args, builtin};

use crate::outcome::results;

const FIELDS: [&str; 12] = [
    "usec", "sec", "min", "hour", "mday", "mon", "year", "wday", "yday", "isdst", "gmtoff", "zone",
];
const LONGEST_FIELD: usize = 1 << 20;

unsafe extern "C" {
    fn tzset();
}

struct Moment {
    microseconds: f64,
    /// Its zone is null; see `zone`.
    parts: tm,
    zone: CString,
}

impl Moment {
    fn zero() -> Self {
        // SAFETY: `tm` holds integers and a pointer, for which zero is valid.
        Self { microseconds: 0.0, parts: unsafe { std::mem::zeroed() }, zone: CString::default() }
    }

    fn integers(&mut self) -> [&mut c_int; 9] {
        let tm {
            tm_sec,
            tm_min,
            tm_hour,
            tm_mday,
            tm_mon,
            tm_year,
            tm_wday,
            tm_yday,
            tm_isdst,
            ..
        } = &mut self.parts;
        [tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst]
    }

    /// Copies the name of the zone that the C library has just pointed to.
    fn keep_zone(&mut self) {
        let name = std::mem::take(&mut self.parts.tm_zone);
        if !name.is_null() {
            // SAFETY: the C library keeps the names of zones, as strings, for as long as it runs.
            self.zone = unsafe { CStr::from_ptr(name) }.into();
        }
    }

    /// A field that the struct lacks is zero.
    fn from_argument(args: Args, position: usize) -> Result<Self> {
        let record = args.records(position)?;
        let number = |name: &str| match record.field(name).filter(|value| !value.is_empty()) {
            None => Ok(0.0),
            Some(value) => value.as_real().ok_or_else(|| {
                args.error(format_args!("the field {name} of a time must be a number"))
            }),
        };
        let mut moment = Self { microseconds: number("usec")?, ..Self::zero() };
        for (part, name) in moment.integers().into_iter().zip(&FIELDS[1..]) {
            *part = number(name)? as c_int;
        }
        moment.parts.tm_gmtoff = number("gmtoff")? as _;
        let zone = record.field("zone").and_then(Value::as_text).unwrap_or_default();
        moment.zone = CString::new(zone).unwrap_or_default();
        Ok(moment)
    }

    fn into_value(mut self) -> Value {
        let mut values = vec![self.microseconds.into()];
        values.extend(self.integers().map(|part| Value::Double((*part).into())));
        values.extend([(self.parts.tm_gmtoff as f64).into(), Value::text(self.zone.as_bytes())]);
        Struct::new(Layout::of(FIELDS), ottava_value::Dims::SCALAR, values).into()
    }

    /// Brings each part into its range, as a local time, and gives the seconds since 1970.
    fn normalise(&mut self) -> f64 {
        // SAFETY: the call reads and writes only the `tm` that it is given.
        let seconds = unsafe { libc::mktime(&mut self.parts) };
        self.keep_zone();
        seconds as f64 + self.microseconds / 1e6
    }

    fn format(&self, template: &CStr) -> Vec<u8> {
        let parts = tm { tm_zone: self.zone.as_ptr() as _, ..self.parts };
        let mut text = vec![0u8; 256];
        loop {
            // SAFETY: the call writes no more than `text` holds, and `parts` has a valid zone.
            let length = unsafe {
                libc::strftime(text.as_mut_ptr().cast(), text.len(), template.as_ptr(), &parts)
            };
            if length > 0 || text.len() >= LONGEST_FIELD + 32 * template.count_bytes() {
                text.truncate(length);
                return text;
            }
            text.resize(4 * text.len(), 0);
        }
    }
}

/// tm = gmtime (seconds)
/// tm = localtime (seconds)
///
/// Split a time that counts from the start of 1970 into a struct, in UTC or in the local zone:
/// usec, sec, min, hour, mday, mon (from 0), year (from 1900), wday (from Sunday as 0), yday (from
/// 0), isdst, gmtoff and zone.
#[builtin(name = "gmtime", name = "localtime", inputs = 1..=1, outputs = 1)]
fn split_time(args: Args) -> Result<Value> {
    let microseconds = (args.real(0)?.rem_euclid(1.0) * 1e6).round();
    let seconds = (args.real(0)?.floor() + (microseconds / 1e6).floor()) as libc::time_t;
    let mut moment = Moment { microseconds: microseconds % 1e6, ..Moment::zero() };
    let split = if args.name() == "gmtime" { libc::gmtime_r } else { libc::localtime_r };
    // SAFETY: both pointers are to values that outlive the call.
    let filled = unsafe {
        tzset();
        split(&seconds, &mut moment.parts)
    };
    if filled.is_null() || microseconds.is_nan() {
        return Err(args.error("the time is out of range"));
    }
    moment.keep_zone();
    Ok(moment.into_value())
}

/// seconds = mktime (tm)
///
/// Give the seconds from the start of 1970 to a local time, as `localtime` describes one.
#[builtin(inputs = 1..=1, outputs = 1)]
fn mktime(args: Args) -> Result<Value> {
    Ok(Moment::from_argument(args, 0)?.normalise().into())
}

fn c_string(args: Args, position: usize) -> Result<CString> {
    CString::new(args.bytes(position)?).map_err(|_| args.must_be(position, "free of nulls"))
}

/// text = strftime (template, tm)
///
/// Write a time, as `localtime` describes one, with the conversions of C's strftime.
#[builtin(inputs = 2..=2, outputs = 1)]
fn strftime(args: Args) -> Result<Value> {
    let template = c_string(args, 0)?;
    Ok(Value::text(Moment::from_argument(args, 1)?.format(&template)))
}

/// [tm, position] = strptime (text, template)
///
/// Read a time with the conversions of C's strptime. `position` is that of the first character
/// that was not used, or 0 if the text does not match.
#[builtin(inputs = 2..=2, outputs = 2)]
fn strptime(args: Args) -> Result<Value> {
    let (text, template) = (c_string(args, 0)?, c_string(args, 1)?);
    // Parts that the template leaves alone show by keeping a different value in each trial.
    let trial = |start: c_int| {
        let mut moment = Moment::zero();
        (moment.parts.tm_mday, moment.parts.tm_mon, moment.parts.tm_year) = (start, start, start);
        // SAFETY: both strings end in a null, and the result is null or points into `text`.
        let end = unsafe { libc::strptime(text.as_ptr(), template.as_ptr(), &mut moment.parts) };
        (!end.is_null()).then(|| (moment, end.addr() - text.as_ptr().addr() + 1))
    };
    let (Some((mut moment, position)), Some((other, _))) = (trial(0), trial(1)) else {
        return results(args, [Moment::zero().into_value(), 0.0.into()]);
    };
    let date = |parts: &tm| (parts.tm_mday, parts.tm_mon, parts.tm_year);
    if date(&moment.parts) == date(&other.parts) {
        moment.parts.tm_isdst = -1;
        moment.normalise();
    } else {
        (moment.parts.tm_wday, moment.parts.tm_yday) = (moment.parts.tm_wday.max(0), 0);
    }
    results(args, [moment.into_value(), position.into()])
}
