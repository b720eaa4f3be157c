//! Elimination trees. A root has the parent [`NONE`].

use crate::{Compressed, NONE, Pattern};

/// The tree of the symmetric matrix with the upper triangle of `a`.
pub fn elimination_tree(a: Pattern) -> Vec<usize> {
    grow(a, &mut |i, _| i)
}

/// The tree of `a' * a`, in which each row links the columns where it has entries.
pub fn column_tree(a: Pattern) -> Vec<usize> {
    let mut last_columns = vec![NONE; a.rows];
    grow(a, &mut |i, j| std::mem::replace(&mut last_columns[i], j))
}

/// Liu's algorithm. `neighbour` names the node that an entry joins to its column.
fn grow(a: Pattern, neighbour: &mut dyn FnMut(usize, usize) -> usize) -> Vec<usize> {
    let (mut parents, mut shortcuts) = (vec![NONE; a.columns()], vec![NONE; a.columns()]);
    for j in 0..a.columns() {
        for &i in a.rows_of(j) {
            let mut node = neighbour(i, j);
            while node < j {
                let next = std::mem::replace(&mut shortcuts[node], j);
                if next == NONE {
                    parents[node] = j;
                }
                node = next;
            }
        }
    }
    parents
}

/// The nodes with each subtree in one run that ends at its root, and siblings in ascending order.
pub fn postorder(parents: &[usize]) -> Vec<usize> {
    let count = parents.len();
    let mut sizes = vec![1; count + 1];
    (0..count).for_each(|node| sizes[parents[node].min(count)] += sizes[node]);
    // Each node takes the end of the room that its parent has left.
    let (mut ends, mut order) = (vec![count; count + 1], vec![0; count]);
    for node in (0..count).rev() {
        let parent = parents[node].min(count);
        ends[node] = ends[parent] - 1;
        order[ends[node]] = node;
        ends[parent] -= sizes[node];
    }
    order
}

/// The pattern of the upper Cholesky factor of the matrix with the upper triangle of `a`.
pub fn factor_pattern(a: Pattern, parents: &[usize]) -> Compressed<()> {
    let (mut factor, mut marks) = (Compressed::new(a.rows), vec![NONE; a.rows]);
    for j in 0..a.rows {
        for mut node in a.rows_of(j).iter().copied().chain([j]) {
            while node <= j && marks[node] != j {
                marks[node] = j;
                factor.push(node, ());
                node = parents[node];
            }
        }
        factor.end_column();
    }
    factor.sorted()
}
