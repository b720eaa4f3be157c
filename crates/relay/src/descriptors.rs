//! The system calls on descriptors that the standard library lacks.

use std::fs::File;
use std::io::{self, PipeReader};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

/// Makes a standard stream lead to `new`, and returns what it led to before.
pub fn replace(standard: impl AsFd, new: impl AsFd) -> io::Result<File> {
    let old = standard.as_fd().try_clone_to_owned()?;
    // SAFETY: both descriptors are open, and stay so.
    checked(unsafe { libc::dup2(new.as_fd().as_raw_fd(), standard.as_fd().as_raw_fd()) })?;
    Ok(old.into())
}

/// Makes a standard stream lead to a pipe, whose reads never wait.
pub fn divert(standard: impl AsFd) -> io::Result<PipeReader> {
    let (reader, writer) = io::pipe()?;
    replace(standard, writer)?;
    // SAFETY: the descriptor is open, and only its flags change.
    checked(unsafe { libc::fcntl(reader.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) })?;
    Ok(reader)
}

/// May return early, as when a signal arrives.
pub fn wait_for_data(pipes: &[PipeReader; 2], longest: Duration) {
    let watch =
        |pipe: &PipeReader| libc::pollfd { fd: pipe.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    let mut watched = pipes.each_ref().map(watch);
    let milliseconds = longest.as_millis() as libc::c_int + 1;
    // SAFETY: the array has the length that is given.
    unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as libc::nfds_t, milliseconds) };
}

fn checked(status: libc::c_int) -> io::Result<()> {
    if status < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
