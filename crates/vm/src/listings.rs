//! What the folders of the search path hold, remembered so that a long path stays cheap.
//!
//! Every name that a program uses, even a built-in's, must first be missing from every folder.

use std::cell::RefCell;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rustc_hash::{FxHashMap, FxHashSet};

/// A folder that changed more recently may change again without its time stamp doing so.
const SETTLING_TIME: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct Listings(RefCell<FxHashMap<PathBuf, Listing>>);

#[derive(Default)]
struct Listing {
    is_checked: bool,
    /// The folder's time stamp and its entries, unless it is unsettled or unreadable.
    contents: Option<(SystemTime, FxHashSet<OsString>)>,
}

impl Listings {
    /// Makes the next question about each folder look at its time stamp again.
    pub fn doubt(&self) {
        self.0.borrow_mut().values_mut().for_each(|listing| listing.is_checked = false);
    }

    pub fn may_have(&self, folder: &Path, entry: &OsStr) -> bool {
        let mut listings = self.0.borrow_mut();
        let listing = match listings.get_mut(folder) {
            Some(listing) => listing,
            None => listings.entry(folder.into()).or_default(),
        };
        if !std::mem::replace(&mut listing.is_checked, true) {
            listing.contents = current_contents(folder, listing.contents.take());
        }
        listing.contents.as_ref().is_none_or(|(_, entries)| entries.contains(entry))
    }
}

fn current_contents(
    folder: &Path,
    known: Option<(SystemTime, FxHashSet<OsString>)>,
) -> Option<(SystemTime, FxHashSet<OsString>)> {
    let modified = fs::metadata(folder).ok()?.modified().ok()?;
    modified.elapsed().ok().filter(|age| *age > SETTLING_TIME)?;
    known.filter(|(then, _)| *then == modified).or_else(|| {
        let entries = fs::read_dir(folder).ok()?.flatten();
        Some((modified, entries.map(|entry| entry.file_name()).collect()))
    })
}
