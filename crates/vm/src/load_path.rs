//! The folders in which functions are looked for, and the library that is built into the program.

use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use rustc_hash::FxHashMap;

use crate::listings::Listings;

pub enum Library {
    /// Files by their path from the library's root, such as `general/flip.m`.
    Embedded(&'static [(&'static str, &'static [u8])]),
    Folder(PathBuf),
}

/// Where embedded files appear to be. No such folder exists.
const EMBEDDED_ROOT: &str = "/<ottava>";

pub struct LoadPath {
    /// Searched in order, after the current folder and before the library.
    pub folders: Vec<PathBuf>,
    listings: Listings,
    library_root: PathBuf,
    /// From `flip.m` or `+matlab/+lang/isvarname.m` to the area of the library that has it.
    areas: FxHashMap<Cow<'static, str>, Cow<'static, str>>,
    embedded: &'static [(&'static str, &'static [u8])],
}

impl LoadPath {
    pub(crate) fn new(library: Library) -> Self {
        let (library_root, embedded) = match library {
            Library::Embedded(files) => (EMBEDDED_ROOT.into(), files),
            Library::Folder(folder) => (folder, &[][..]),
        };
        let places = embedded.iter().filter_map(|(path, _)| path.split_once('/'));
        let mut areas: FxHashMap<_, _> =
            places.map(|(area, file)| (file.into(), area.into())).collect();
        if embedded.is_empty() {
            for entry in walkdir::WalkDir::new(&library_root).into_iter().flatten() {
                let path = entry.path().strip_prefix(&library_root).ok().and_then(Path::to_str);
                if let Some((area, file)) = path.and_then(|path| path.split_once('/')) {
                    areas.insert(file.to_owned().into(), area.to_owned().into());
                }
            }
        }
        Self { folders: Vec::new(), listings: Listings::default(), library_root, areas, embedded }
    }

    /// The first file with this relative path in the current folder or on the path.
    pub fn find_user_file(&self, relative: &str) -> Option<PathBuf> {
        std::path::absolute(self.user_places(relative).find(|file| file.is_file())?).ok()
    }

    /// Makes files that have appeared on the path since the last look be found.
    pub fn notice_changes(&self) {
        self.listings.doubt();
    }

    /// Where something with this relative path may be.
    fn user_places(&self, relative: &str) -> impl Iterator<Item = PathBuf> {
        let first = match Path::new(relative).components().next() {
            Some(Component::Normal(first)) => Some(first),
            _ => None,
        };
        let may_have = move |folder: &&PathBuf| {
            first.is_none_or(|first| self.listings.may_have(folder, first))
        };
        let on_path = self.folders.iter().filter(may_have).map(move |folder| folder.join(relative));
        [relative.into()].into_iter().chain(on_path)
    }

    pub(crate) fn has_user_folder(&self, relative: &str) -> bool {
        self.user_places(relative).any(|folder| folder.is_dir())
    }

    /// The names of the entries of every folder with this relative path, the library's included.
    pub(crate) fn files_in(&self, relative: &str) -> Vec<String> {
        let folders = self.user_places(relative).flat_map(fs::read_dir);
        let own = folders.flatten().flatten().flat_map(|entry| entry.file_name().into_string());
        let within = |file: &str| Some(file.strip_prefix(relative)?.strip_prefix('/')?.to_owned());
        own.chain(self.library_files().filter_map(within)).collect()
    }

    pub fn find_library_file(&self, relative: &str) -> Option<PathBuf> {
        Some(self.library_root.join(&**self.areas.get(relative)?).join(relative))
    }

    pub fn find_file(&self, relative: &str) -> Option<PathBuf> {
        self.find_user_file(relative).or_else(|| self.find_library_file(relative))
    }

    /// The files of the library, as [`Self::find_library_file`] takes them.
    pub fn library_files(&self) -> impl Iterator<Item = &str> {
        self.areas.keys().map(|file| &**file)
    }

    pub fn is_in_library(&self, file: &Path) -> bool {
        file.starts_with(&self.library_root)
    }

    fn embedded_file(&self, file: &Path) -> Option<&'static [u8]> {
        let relative = file.strip_prefix(EMBEDDED_ROOT).ok()?.to_str()?;
        let index = self.embedded.binary_search_by_key(&relative, |(path, _)| path).ok()?;
        Some(self.embedded[index].1)
    }

    pub fn is_file(&self, file: &Path) -> bool {
        self.embedded_file(file).is_some() || !file.starts_with(EMBEDDED_ROOT) && file.is_file()
    }

    pub fn read(&self, file: &Path) -> io::Result<Cow<'static, [u8]>> {
        self.embedded_file(file)
            .map_or_else(|| fs::read(file).map(Cow::Owned), |text| Ok(text.into()))
    }

    /// Changes when the file does.
    pub(crate) fn stamp(&self, file: &Path) -> Option<(SystemTime, u64)> {
        let metadata = (!self.is_in_library(file)).then(|| fs::metadata(file))?.ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }
}
