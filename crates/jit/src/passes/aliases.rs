//! What one operation does to the memory that another reads.
//!
//! A container is written only while it has one owner. So if a variable holds the one that is being
//! written, no other pointer that is in use leads to it.

use ottava_value::{Tag, memory};
use rustc_hash::FxHashMap;

use super::Replacements;
use super::polynomial::Polynomial;
use crate::ir::{Access, BlockId, Graph, Node, Op, Region, Repr, Width};

const DEEPEST_ADDRESS: usize = 16;

#[derive(Clone, PartialEq)]
pub struct Location {
    pub access: Access,
    /// It includes the access's offset.
    pub address: Polynomial,
}

pub enum Relation {
    Apart,
    /// After the operation, the location holds this.
    Holds(Node),
    MayChange,
}

#[derive(Default)]
pub struct Aliases {
    pub replacements: Replacements,
    polynomials: FxHashMap<Node, Polynomial>,
    /// One node stands for all that read the same part of the same header.
    headers: FxHashMap<(Op, Node), Node>,
}

/// A register's pointer is never reused or moved: an array would then have two nodes for one owner.
pub fn is_tracked(access: Access) -> bool {
    !matches!((access.region, access.width), (Region::Registers, Width::Pointer(_)))
}

/// Where the value of an atom comes to be.
pub fn origin_of(graph: &Graph, atom: Node) -> Node {
    if let (Op::Header(..), &[pointer]) = graph.parts(atom) { pointer } else { atom }
}

impl Aliases {
    pub fn locate(&mut self, graph: &mut Graph, access: Access, address: Node) -> Location {
        let mut address = self.polynomial(graph, address, 0);
        address.constant = address.constant.wrapping_add(access.offset.into());
        Location { access, address }
    }

    fn polynomial(&mut self, graph: &mut Graph, node: Node, depth: usize) -> Polynomial {
        let node = self.replacements.resolve(node);
        if let Some(known) = self.polynomials.get(&node) {
            return known.clone();
        }
        let (op, arguments) = (graph[node].op, graph[node].arguments.clone());
        let found = match op {
            _ if depth > DEEPEST_ADDRESS => None,
            Op::Header(..) => Some(self.header(graph, op, arguments[0])),
            _ => {
                Polynomial::of_operation(op, &arguments, |it| self.polynomial(graph, it, depth + 1))
            }
        };
        self.polynomials.entry(node).or_insert(found.unwrap_or(Polynomial::atom(node))).clone()
    }

    fn header(&mut self, graph: &mut Graph, op: Op, pointer: Node) -> Polynomial {
        let pointer = self.replacements.resolve(pointer);
        if let (Op::Header(_, memory::LENGTH), (Op::Grow(_), &[_, length])) =
            (op, graph.parts(pointer))
        {
            return self.polynomial(graph, length, 0).plus(&Polynomial::constant(1), 1);
        }
        let create = || graph.create(graph[pointer].block, op, Repr::Int, &[pointer]);
        Polynomial::atom(*self.headers.entry((op, pointer)).or_insert_with(create))
    }

    /// The same location, in terms of what `from` passes to `block`.
    pub fn before_jump(
        &mut self,
        graph: &mut Graph,
        location: &Location,
        from: BlockId,
        block: BlockId,
    ) -> Location {
        if location.address.atoms().all(|atom| graph[origin_of(graph, atom)].block != block) {
            return location.clone();
        }
        let address = location.address.substituted(|atom| {
            let origin = origin_of(graph, atom);
            let position = graph.blocks[block].parameters.iter().position(|&it| it == origin);
            match position.map(|position| graph.passed(from)[position]) {
                None => Polynomial::atom(atom),
                Some(passed) if origin == atom => self.polynomial(graph, passed, 0),
                Some(passed) => self.header(graph, graph[atom].op, passed),
            }
        });
        Location { access: location.access, address }
    }

    pub fn relation(&mut self, graph: &mut Graph, location: &Location, node: Node) -> Relation {
        let (op, region) = (graph[node].op, location.access.region);
        let changes = match (op, region) {
            _ if let Some(access) = op.access() => {
                return if access.region == region {
                    self.between_accesses(graph, location, access, node)
                } else {
                    Relation::Apart
                };
            }
            (Op::Unshare(tag) | Op::Grow(tag), Region::Count(_))
                if *location == self.locate(graph, Access::count_of(tag), node) =>
            {
                return Relation::Holds(graph.int(1));
            }
            // A copy of a container is a further owner of what it holds.
            (Op::Unshare(tag), Region::Count(_)) => {
                matches!(tag, Tag::Cell | Tag::Struct | Tag::Object)
            }
            (Op::Retain, Region::Count(tag)) => {
                let retained = self.replacements.resolve(graph[node].arguments[0]);
                graph.integer_of(retained).is_none_or(|retained| retained == tag as i64)
            }
            (Op::Call(helper), _) => helper.may_change(region),
            (Op::CallUnit(_), _) => region != Region::Fixed,
            // Only a count of 1 is ever known, and a release cannot lower that of a live value.
            _ => false,
        };
        if changes { Relation::MayChange } else { Relation::Apart }
    }

    fn between_accesses(
        &mut self,
        graph: &mut Graph,
        location: &Location,
        access: Access,
        node: Node,
    ) -> Relation {
        let (wanted, other) =
            (location.access, self.locate(graph, access, graph[node].arguments[0]));
        let distance = (other.address.terms == location.address.terms)
            .then(|| other.address.constant.wrapping_sub(location.address.constant));
        let is_same = distance == Some(0) && access.width == wanted.width;
        let (value, is_store) = match graph.parts(node) {
            (Op::Store(_), &[_, value]) => (value, true),
            (Op::Expect(_, value), _) => (graph.int(value), false),
            _ => (node, false),
        };
        let are_apart = match (distance, access.region) {
            _ if is_same => return Relation::Holds(self.replacements.resolve(value)),
            _ if !is_store => true,
            (Some(ahead), _) => ahead >= wanted.width.bytes() || ahead <= -access.width.bytes(),
            (None, Region::Elements) if access.width != wanted.width => true,
            (None, region) => {
                let is_tag =
                    |access: Access| access.offset.rem_euclid(memory::VALUE_SIZE) < memory::PAYLOAD;
                let containers =
                    container(graph, &location.address).zip(container(graph, &other.address));
                region != Region::Elements && is_tag(access) != is_tag(wanted)
                    || containers.is_some_and(|(a, b)| {
                        self.replacements.resolve(a) != self.replacements.resolve(b)
                            && !access.is_nested
                    })
            }
        };
        if are_apart { Relation::Apart } else { Relation::MayChange }
    }
}

fn container(graph: &Graph, address: &Polynomial) -> Option<Node> {
    address.atoms().find_map(|atom| match graph.parts(atom) {
        (Op::Header(_, memory::DATA), &[pointer]) => Some(pointer),
        _ => None,
    })
}
