//! Shows figures in the terminal, or on a live page in the browser.

mod inline;
mod pace;
mod page;

use std::process::{Command, Stdio};
use std::{env, io, thread};

use crate::inline::{Inline, Protocol};
use crate::pace::Pace;
use crate::page::Page;

pub struct Viewer {
    place: Place,
    pace: Pace,
}

enum Place {
    Terminal(Inline),
    /// The page is served from when there is first something to show.
    Browser(Option<Page>),
}

impl Viewer {
    /// The viewer that `OTTAVA_PLOTS` asks for, or else the best for this terminal.
    pub fn for_terminal(can_draw_bitmaps: bool) -> io::Result<Option<Self>> {
        let protocol = match &*env::var("OTTAVA_PLOTS").unwrap_or_default() {
            "off" => return Ok(None),
            "page" => None,
            "kitty" => Some(Protocol::Kitty),
            "iterm2" => Some(Protocol::Iterm2),
            "" => Protocol::detect(|name| env::var(name).ok()),
            _ => return Err(io::Error::other("OTTAVA_PLOTS must be page, kitty, iterm2 or off")),
        };
        let inline = protocol.filter(|_| can_draw_bitmaps).map(Inline::new);
        let place = inline.map_or(Place::Browser(None), Place::Terminal);
        Ok(Some(Self { place, pace: Pace::default() }))
    }

    /// Whether it takes PNG rather than SVG.
    pub fn takes_bitmaps(&self) -> bool {
        matches!(self.place, Place::Terminal(_))
    }

    /// Whether figures should be drawn now. A frame that is not the last may be skipped.
    pub fn wants_figures(&mut self, is_last: bool) -> bool {
        let is_watched = !matches!(&self.place, Place::Browser(Some(page)) if !page.is_watched());
        let is_due = self.pace.is_due();
        is_last || is_watched && is_due
    }

    /// Shows or withdraws a figure, and returns what is to be written to the terminal.
    pub fn show(&mut self, number: u32, picture: Option<&[u8]>, rows: usize) -> io::Result<String> {
        let Some(picture) = picture else {
            if let Place::Browser(Some(page)) = &self.place {
                page.withdraw(number);
            }
            return Ok(String::new());
        };
        self.pace.finish_frame();
        match &mut self.place {
            Place::Terminal(inline) => Ok(inline.draw(number, picture, rows)),
            Place::Browser(Some(page)) => {
                page.publish(number, picture);
                Ok(String::new())
            }
            Place::Browser(unserved) => {
                let page = unserved.insert(Page::serve()?);
                page.publish(number, picture);
                open_in_browser(page.address());
                Ok(format!("Figures are shown at {}\n", page.address()))
            }
        }
    }

    /// Something else has been written to the terminal, so the next picture goes below it.
    pub fn note_output(&mut self) {
        if let Place::Terminal(inline) = &mut self.place {
            inline.leave_picture();
        }
    }
}

/// The address is printed as well, so a machine without a browser loses nothing.
fn open_in_browser(address: &str) {
    let has_desktop = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    let usual =
        if cfg!(target_os = "macos") { Some("open") } else { has_desktop.then_some("xdg-open") };
    let Some(program) = env::var_os("BROWSER").or(usual.map(Into::into)) else { return };
    let mut command = Command::new(program);
    command.arg(address).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, the browser does not get the Ctrl-C that is meant for a program.
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    thread::spawn(move || command.status());
}
