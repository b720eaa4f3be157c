//! The engine behind `sprintf`, `printf`, `fprintf` and `error`.

mod arguments;
mod conversion;
mod template;

use ottava_value::{Result, Value, bail};
use ottava_vm::{Args, builtin};

use self::arguments::Arguments;
use self::template::{Piece, Pieces};
use crate::escapes::expand_if_single_quoted;
use crate::strings::{append, first_row, quoted_row};

/// What `sprintf (template, arguments...)` gives. `name` starts the message of an error.
pub fn format(name: &str, template: &Value, arguments: &[Value]) -> Result<Vec<u8>> {
    let Some(bytes) = first_row(template) else {
        bail!("{name}: format TEMPLATE must be a string")
    };
    format_expanded(name, &expand_if_single_quoted(template, &bytes), arguments)
}

/// As [`format`], for a template in which a backslash is an ordinary character.
pub fn format_expanded(name: &str, template: &[u8], arguments: &[Value]) -> Result<Vec<u8>> {
    let mut pieces = Pieces::new();
    let Some(()) = template::parse(template, &mut pieces) else {
        bail!("{name}: invalid format specified: {}", String::from_utf8_lossy(template))
    };
    let mut arguments = Arguments::new(name, arguments)?;
    let repeats = pieces.iter().any(|piece| matches!(piece, Piece::Conversion(_)));
    let mut text = Vec::with_capacity(template.len() + 24);
    loop {
        for piece in &pieces {
            match piece {
                Piece::Literal(literal) => append(&mut text, literal)?,
                Piece::Conversion(conversion) => {
                    if !conversion.write_next(&mut text, &mut arguments)? {
                        return Ok(text);
                    }
                }
            }
        }
        if !repeats || arguments.are_exhausted() {
            return Ok(text);
        }
    }
}

/// text = sprintf (template, ...)
///
/// Format the arguments as `printf` does, and return the text. The template is used again until
/// the arguments run out.
#[builtin(inputs = 1.., outputs = 3)]
fn sprintf(args: Args) -> Result<Value> {
    let bytes = format(args.name(), &args[0], &args[1..])?;
    let length = bytes.len();
    let text = quoted_row(bytes, args[0].quote());
    Ok(if args.nargout > 1 { Value::list(vec![text, "".into(), length.into()]) } else { text })
}
