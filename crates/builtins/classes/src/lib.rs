//! Classes written in Octave: `classdef` files, and class folders whose constructor calls `class`.
//!
//! The interpreter sees their objects only as a [`ottava_vm::Behaviour`].

mod classdef;
mod folder;
mod members;
mod overloads;
mod shape;
mod subscripts;
