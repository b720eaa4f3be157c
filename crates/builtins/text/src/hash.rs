//! Cryptographic digests.

use ottava_value::{Result, Value};
use ottava_vm::{Args, builtin};
use sha2::Digest;

use crate::numbers::hexadecimal;
use crate::strings::coerced;

/// digest = hash (function, text)
///
/// The digest of `text` in hexadecimal. `function` is "md2", "md4", "md5", "sha1", "sha224",
/// "sha256", "sha384" or "sha512".
#[builtin(inputs = 2..=2, outputs = 1)]
fn hash(args: Args) -> Result<Value> {
    let text = coerced(args, &args[1])?;
    Ok(Value::text_row(match args.str(0)?.to_lowercase().as_str() {
        "md2" => hexadecimal(&md2::Md2::digest(text)),
        "md4" => hexadecimal(&md4::Md4::digest(text)),
        "md5" => hexadecimal(&md5::Md5::digest(text)),
        "sha1" => hexadecimal(&sha1::Sha1::digest(text)),
        "sha224" => hexadecimal(&sha2::Sha224::digest(text)),
        "sha256" => hexadecimal(&sha2::Sha256::digest(text)),
        "sha384" => hexadecimal(&sha2::Sha384::digest(text)),
        "sha512" => hexadecimal(&sha2::Sha512::digest(text)),
        other => return Err(args.error(format_args!("hash function '{other}' is not supported"))),
    }))
}
