//! Links the functions that most runs use side by side, in the order of `link-order.ld`.

use std::env;
use std::path::Path;

fn main() {
    println!("cargo::rerun-if-env-changed=OTTAVA_LINK_ORDER");
    let script = env::var("OTTAVA_LINK_ORDER").unwrap_or_else(|_| "link-order.ld".into());
    // The linker of this target is lld, which reads such a script. Others are left alone.
    if script.is_empty() || env::var("TARGET").as_deref() != Ok("x86_64-unknown-linux-gnu") {
        return;
    }
    let script = Path::new(&env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it")).join(script);
    println!("cargo::rerun-if-changed={}", script.display());
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
}
