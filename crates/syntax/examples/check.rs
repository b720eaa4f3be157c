//! Parses the files named on the command line, and shows why any is not a program.

use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for path in std::env::args().skip(1) {
        let source = std::fs::read(&path)?;
        if let Err(error) = ottava_syntax::parse_file(&source) {
            eprintln!("{}", error.render(&source, Some(&path)));
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
