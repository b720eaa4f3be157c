//! The ordered field names that structs share.
//!
//! Adding the same fields in the same order leads to the same layout, so compiled code checks a
//! struct with one comparison. A struct used as a table would fill that tree with layouts that
//! nothing shares, so past `MOST_SHARED_FIELDS` it gets one of its own, which grows in place.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use rustc_hash::FxHashMap;

use crate::routines::Routines;

const MOST_SHARED_FIELDS: usize = 64;
const MOST_SCANNED_FIELDS: usize = 8;

#[derive(Debug, Default)]
pub struct Layout {
    names: Vec<Rc<str>>,
    /// Empty while a scan of `names` is quicker.
    positions: FxHashMap<Rc<str>, usize>,
    /// Keeps the way from the root to this layout open.
    parent: Option<Rc<Layout>>,
    children: RefCell<FxHashMap<Rc<str>, Weak<Layout>>>,
    routines: Routines,
}

thread_local! {
    /// Values never leave their thread, and a program cannot tell which layouts are shared.
    static ROOT: Rc<Layout> = Rc::default();
}

impl Layout {
    pub fn empty() -> Rc<Self> {
        ROOT.with(Rc::clone)
    }

    /// A name that is repeated keeps its first place.
    pub fn of<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Rc<Self> {
        let mut layout = Self::empty();
        for name in names {
            if layout.position(name.as_ref()).is_none() {
                Self::push(&mut layout, name.as_ref());
            }
        }
        layout
    }

    #[inline]
    pub fn names(&self) -> &[Rc<str>] {
        &self.names
    }

    #[inline]
    pub fn width(&self) -> usize {
        self.names.len()
    }

    #[inline]
    pub fn position(&self, name: &str) -> Option<usize> {
        if self.positions.is_empty() {
            self.names.iter().position(|field| **field == *name)
        } else {
            self.positions.get(name).copied()
        }
    }

    #[inline]
    pub fn routines(&self) -> &Routines {
        &self.routines
    }

    /// Whether it belongs to a table, and may change in place.
    pub fn is_private(&self) -> bool {
        self.width() > MOST_SHARED_FIELDS
    }

    /// Replaces `layout` by one that also has `name`, which must be new, as its last field.
    pub(crate) fn push(layout: &mut Rc<Self>, name: &str) {
        if layout.is_private()
            && let Some(table) = Rc::get_mut(layout)
        {
            return table.append(name.into());
        }
        let known = layout.children.borrow().get(name).and_then(Weak::upgrade);
        *layout = known.unwrap_or_else(|| Self::new_child(layout, name.into()));
    }

    fn new_child(parent: &Rc<Self>, name: Rc<str>) -> Rc<Self> {
        let mut child = Self::default();
        child.names.clone_from(&parent.names);
        child.positions.clone_from(&parent.positions);
        child.append(name.clone());
        if child.is_private() {
            return Rc::new(child);
        }
        child.parent = Some(parent.clone());
        let child = Rc::new(child);
        parent.children.borrow_mut().insert(name, Rc::downgrade(&child));
        child
    }

    fn append(&mut self, name: Rc<str>) {
        self.names.push(name);
        self.routines = Routines::new(self.width());
        if self.width() > MOST_SCANNED_FIELDS {
            let indexed = self.positions.len();
            let unindexed = self.names[indexed..].iter().cloned().zip(indexed..);
            self.positions.extend(unindexed);
        }
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        if let (Some(parent), Some(name)) = (&self.parent, self.names.last()) {
            parent.children.borrow_mut().remove(name);
        }
    }
}
