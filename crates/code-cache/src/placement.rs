//! The order in which resident code is laid out.

use std::cmp::Reverse;
use std::rc::Rc;

use ottava_order::{CallGraph, Strategy};
use rustc_hash::FxHashMap;

use crate::{Resident, Slot};

/// Each slot of `members` once: by their call tree, or as they lie now if there is no strategy.
pub fn order<T: Resident>(members: &[Rc<T>], strategy: Option<Strategy>) -> Vec<&Slot> {
    // The widest tree comes first, so that it is the one that lies with the callees it shares.
    let mut members: Vec<_> = members.iter().collect();
    members.sort_by_cached_key(|member| Reverse(member.slots().count()));
    let (mut graph, mut slots, mut numbers) =
        (CallGraph::default(), Vec::new(), FxHashMap::default());
    for slot in members.iter().flat_map(|member| member.slots()) {
        numbers.entry(slot.location()).or_insert_with(|| {
            slots.push(slot);
            graph.add_function(slot.image().runs.saturating_mul(slot.image().hot_bytes as u64))
        });
    }
    let Some(strategy) = strategy else {
        slots.sort_by_key(|slot| slot.address());
        return slots;
    };

    let direct = slots.iter().flat_map(|slot| {
        slot.image().calls.iter().map(|&(callee, count)| (slot.location(), callee, count))
    });
    let through_others = members.iter().map(|member| {
        let usage = member.usage();
        (usage.caller.get(), member.entry().location(), usage.entries.get())
    });
    for (caller, callee, count) in direct.chain(through_others) {
        if let (Some(&caller), Some(&callee)) = (numbers.get(&caller), numbers.get(&callee)) {
            graph.add_call(caller, callee, count);
        }
    }
    graph.order(strategy).into_iter().map(|number| slots[number]).collect()
}
