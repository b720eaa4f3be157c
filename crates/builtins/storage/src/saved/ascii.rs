//! A matrix as bare rows of numbers.

use std::io::BufRead;

use ottava_value::{Context, Result, Value, bail, decimal};
use ottava_vm::Vm;

use super::Variable;
use super::sink::Sink;
use crate::number::{self, excerpt};
use crate::tables::{Grid, Lines};

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub all_digits: bool,
    pub tabs: bool,
}

pub fn write(vm: &mut Vm, sink: &mut Sink, variable: &Variable, style: Style) -> Result<()> {
    let value = &variable.value;
    if !value.class().is_number_like() || value.dims().rank() > 2 {
        bail!(
            "-ascii holds only matrices of numbers, not a {} {}",
            value.dims(),
            value.class_name()
        );
    }
    if value.is_complex() {
        vm.warn("", "save: omitting imaginary part for ASCII file")?;
    }
    let matrix = value.to_array::<f64>()?;
    let (mut line, decimals) = (Vec::new(), if style.all_digits { 16 } else { 8 });
    for row in 0..matrix.rows().min(matrix.len()) {
        vm.check_interrupt()?;
        line.clear();
        for &real in matrix[row..].iter().step_by(matrix.rows()) {
            if !(style.tabs && line.is_empty()) {
                line.push(if style.tabs { b'\t' } else { b' ' });
            }
            number::push(&mut line, real, |line, size| {
                decimal::push_exponential(line, size, decimals)
            });
        }
        line.push(b'\n');
        sink.bytes(&line)?;
    }
    Ok(())
}

pub fn read(vm: &mut Vm, input: &mut dyn BufRead, expected_height: usize) -> Result<Value> {
    let (mut lines, mut grid) = (Lines::new(input)?, Grid::new(0.0, expected_height));
    while lines.advance()? {
        vm.check_interrupt()?;
        let (line, number) = (lines.text(), lines.number());
        let line = without_comment(line, number)?.trim_ascii();
        let line = line.strip_suffix(b";").unwrap_or(line);
        let (width, mut count) = (grid.width(), 0);
        check_commas(line, number)?;
        for word in line.split(|byte| b" \t,;".contains(byte)).filter(|word| !word.is_empty()) {
            let bare = word.strip_prefix(b"\"").and_then(|word| word.strip_suffix(b"\""));
            let Some(real) = number::real(bare.unwrap_or(word)) else {
                bail!(
                    "line {number} has '{}', which is not a number, and the file is in no format \
                     of saved variables; importdata reads tables with headings",
                    excerpt(word)
                );
            };
            grid.push(real.into())?;
            count += 1;
        }
        if count > 0 && width > 0 && count != width {
            bail!("inconsistent number of columns: line {number} has {count}, not {width}");
        } else if count > 0 {
            grid.end_row();
        }
    }
    if grid.width() == 0 {
        bail!("it holds no numbers and no variables");
    }
    grid.into_value()
}

fn without_comment(line: &[u8], number: usize) -> Result<&[u8]> {
    const FAILED_CELLS: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?"];
    let (data, comment) = line.split_at(memchr::memchr2(b'#', b'%', line).unwrap_or(line.len()));
    match FAILED_CELLS.iter().find(|cell| comment.starts_with(cell.as_bytes())) {
        Some(cell) => bail!("line {number} has a spreadsheet's '{cell}' in the place of a number"),
        None => Ok(data),
    }
}

/// Refuses a line whose commas would silently shift its columns.
fn check_commas(line: &[u8], number: usize) -> Result<()> {
    if memchr::memchr(b',', line).is_none() {
        return Ok(());
    }
    let fields = || line.split(|&byte| byte == b',').map(<[u8]>::trim_ascii);
    let joins_digits = |w: &[u8]| w[1] == b',' && w[0].is_ascii_digit() && w[2].is_ascii_digit();
    let is_several = |field: &[u8]| field.iter().any(|byte| b" \t;".contains(byte));
    if fields().any(is_several) && line.windows(3).any(joins_digits) {
        bail!("line {number} seems to have decimal commas: write its numbers with points");
    }
    if fields().rev().skip_while(|field| field.is_empty()).any(<[u8]>::is_empty) {
        bail!("line {number} has an empty field: dlmread can fill it");
    }
    Ok(())
}
