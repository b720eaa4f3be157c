//! Orderings that keep factors sparse, or a band narrow.

use crate::tree::{column_tree, elimination_tree, postorder};
use crate::{Compressed, NONE, Pattern, inverse_order};

/// The approximate minimum degree ordering of `a + a'`. A node with more than `dense` times the
/// square root of the order for its degree is put last.
pub fn minimum_degree(a: Pattern, dense: f64, aggressive: bool) -> Vec<usize> {
    let graph = symmetric_graph(a);
    let control = amd::Control { dense, aggressive };
    amd::order(a.rows, &graph.starts, &graph.row_indices, &control).expect("a valid pattern").0
}

/// The ordering for a Cholesky factorisation.
pub fn symmetric(a: Pattern) -> Vec<usize> {
    minimum_degree(a, 10.0, true)
}

/// [`symmetric`], followed by a postorder of the elimination tree.
pub fn symmetric_postordered(a: Pattern) -> Vec<usize> {
    let order = symmetric(a);
    let permuted =
        symmetric_graph(a).view().select(&order, &|_, _| true).renumbered(&inverse_order(&order));
    postorder(&elimination_tree(permuted.view())).iter().map(|&k| order[k]).collect()
}

/// The column ordering for an LU or QR factorisation: approximate minimum degree on `a' * a`,
/// followed by a postorder of the column tree. Long rows, which would fill that, are left out.
pub fn columns(a: Pattern) -> Vec<usize> {
    let (count, rows) = (a.columns(), a.transposed());
    let longest = (3 * count.isqrt()).max(16);
    let (mut above, mut marks) = (Compressed::new(count), vec![NONE; count]);
    for j in 0..count {
        let rows = a.rows_of(j).iter().map(|&i| rows.view().rows_of(i));
        for &k in rows.filter(|row| row.len() <= longest).flatten() {
            if k < j && std::mem::replace(&mut marks[k], j) != j {
                above.push(k, ());
            }
        }
        above.end_column();
    }
    let order = symmetric(above.view());
    let tree = column_tree(a.select(&order, &|_, _| true).view());
    postorder(&tree).iter().map(|&k| order[k]).collect()
}

/// The pattern of `a + a' + I`.
fn symmetric_graph(a: Pattern) -> Compressed<()> {
    let (transposed, mut graph, mut neighbours) =
        (a.transposed(), Compressed::new(a.rows), Vec::new());
    for j in 0..a.rows {
        neighbours.clear();
        neighbours.extend(a.rows_of(j).iter().chain(transposed.view().rows_of(j)).chain([&j]));
        neighbours.sort_unstable();
        neighbours.dedup();
        neighbours.iter().for_each(|&i| graph.push(i, ()));
        graph.end_column();
    }
    graph
}

/// The reverse Cuthill-McKee ordering of `a + a'`, which starts each component far from its middle.
pub fn reverse_cuthill_mckee(a: Pattern) -> Vec<usize> {
    let graph = symmetric_graph(a);
    let degree = |node: &usize| graph.view().rows_of(*node).len();
    let mut depths = vec![NONE; a.rows];
    let search = |start: usize, depths: &mut [usize]| {
        let (mut found, mut next) = (vec![start], 0);
        depths[start] = 0;
        while let Some(&node) = found.get(next) {
            let known = found.len();
            found.extend(graph.view().rows_of(node).iter().filter(|&&other| depths[other] == NONE));
            found[known..].sort_by_key(degree);
            let depth = depths[node] + 1;
            found[known..].iter().for_each(|&other| depths[other] = depth);
            next += 1;
        }
        found
    };
    let (mut starts, mut order) = ((0..a.rows).collect::<Vec<_>>(), Vec::new());
    starts.sort_by_key(degree);
    for start in starts {
        if depths[start] != NONE {
            continue;
        }
        let mut component = search(start, &mut depths);
        loop {
            let height = depths[component[component.len() - 1]];
            let deepest = component.iter().copied().filter(|&node| depths[node] == height);
            let far = deepest.min_by_key(degree).unwrap_or(start);
            component.iter().for_each(|&node| depths[node] = NONE);
            let rival = search(far, &mut depths);
            if depths[rival[rival.len() - 1]] <= height {
                break;
            }
            component = rival;
        }
        order.extend(component);
    }
    order.reverse();
    order
}
