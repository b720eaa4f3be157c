//! Ottava's Jupyter kernel, which speaks version 5.4 of the messaging protocol.
//!
//! The session runs on the caller's thread and answers the shell's requests in turn. Heartbeats,
//! interrupts and shutdowns are answered by the sockets' own threads, so they work while it is busy.

mod assistance;
mod channels;
mod connection;
mod control;
mod history;
mod host;
mod install;
mod kernel;
mod message;
mod zmtp;

use std::io;
use std::path::Path;

use ottava_session::{Attention, Options};

use crate::connection::Connection;
pub use crate::install::install;
use crate::kernel::Kernel;

/// Serves the clients of a connection file until one shuts the kernel down, and gives the exit
/// status. It takes over the process's standard streams. Jupyter interrupts with SIGINT, which
/// `forward_interrupts` should pass on.
pub fn serve(
    connection_file: &Path,
    options: Options,
    forward_interrupts: impl FnOnce(Attention),
) -> io::Result<i32> {
    let kernel = Kernel::start(&Connection::read(connection_file)?, options)?;
    forward_interrupts(kernel.attention());
    Ok(kernel.run())
}
