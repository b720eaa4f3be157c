//! Huge pages make large arrays faster, but they would treble the memory that start-up touches.

/// While this lives, the process gets no huge pages.
pub struct Postponed {
    #[cfg(target_os = "linux")]
    were_allowed: bool,
}

#[cfg(target_os = "linux")]
fn control(option: libc::c_int, value: libc::c_ulong) -> libc::c_int {
    let unused: libc::c_ulong = 0;
    // SAFETY: the two options that are used here take numbers, and touch no memory.
    unsafe { libc::prctl(option, value, unused, unused, unused) }
}

impl Postponed {
    pub fn new() -> Self {
        Self {
            #[cfg(target_os = "linux")]
            were_allowed: control(libc::PR_GET_THP_DISABLE, 0) == 0
                && control(libc::PR_SET_THP_DISABLE, 1) == 0,
        }
    }
}

impl Drop for Postponed {
    fn drop(&mut self) {
        #[cfg(target_os = "linux")]
        if self.were_allowed {
            control(libc::PR_SET_THP_DISABLE, 0);
        }
    }
}
