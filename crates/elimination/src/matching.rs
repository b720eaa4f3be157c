//! Maximum matchings of columns to rows, and the Dulmage-Mendelsohn decomposition.

use crate::{Compressed, NONE, Pattern};

/// For each column the row that is matched to it, or [`NONE`].
pub fn maximum_matching(a: Pattern) -> Vec<usize> {
    let (mut rows, mut owners) = (vec![NONE; a.columns()], vec![NONE; a.rows]);
    for k in (0..a.rows.min(a.columns())).filter(|&k| a.get(k, k).is_some()) {
        (rows[k], owners[k]) = (k, k);
    }
    let (mut visits, mut looked) = (vec![NONE; a.columns()], vec![0; a.columns()]);
    // A failed search changes nothing, so its marks can stand until one succeeds.
    let mut round = 0;
    for start in 0..a.columns() {
        let mut path = if rows[start] == NONE { vec![(start, 0)] } else { Vec::new() };
        while let Some((column, tried)) = path.last_mut() {
            let (j, candidates) = (*column, a.rows_of(*column));
            visits[j] = round;
            looked[j] += candidates[looked[j]..].iter().take_while(|&&i| owners[i] != NONE).count();
            if let Some(mut row) = candidates.get(looked[j]).copied() {
                for (j, _) in path.drain(..).rev() {
                    owners[row] = j;
                    std::mem::swap(&mut rows[j], &mut row);
                }
                round += 1;
            } else if let Some(&i) = candidates.get(*tried) {
                *tried += 1;
                if visits[owners[i]] != round {
                    path.push((owners[i], 0));
                }
            } else {
                path.pop();
            }
        }
    }
    rows
}

/// Orders of the rows and of the columns that give a block upper triangular form, and where its
/// blocks start. Each list of bounds ends with the size.
pub struct BlockForm {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    pub fine_rows: Vec<usize>,
    pub fine_columns: Vec<usize>,
    /// Underdetermined, square, overdetermined and unmatched rows.
    pub coarse_rows: [usize; 5],
    /// Unmatched, underdetermined, square and overdetermined columns.
    pub coarse_columns: [usize; 5],
}

impl BlockForm {
    pub fn of(a: Pattern) -> Self {
        let (count, matched) = (a.columns(), maximum_matching(a));
        let mut owners = vec![NONE; a.rows];
        matched.iter().enumerate().filter(|(_, i)| **i != NONE).for_each(|(j, &i)| owners[i] = j);
        // A column must follow the owners of its rows. One more node owns the unmatched rows.
        let mut needs = Compressed::new(count + 1);
        for j in 0..count {
            a.rows_of(j).iter().for_each(|&i| needs.push(owners[i].min(count), ()));
            needs.end_column();
        }
        needs.end_column();
        let needed_by = needs.view().transposed();

        let mut seen = vec![false; count + 1];
        let unmatched: Vec<usize> = (0..count).filter(|&j| matched[j] == NONE).collect();
        let mut under = reach(needs.view(), &unmatched, &mut seen);
        let mut over = reach(needed_by.view(), &[count], &mut seen);
        under.retain(|&j| matched[j] != NONE);
        over.retain(|&j| j != count);
        // Kosaraju's two searches find the strong components of what is left.
        let finished = reach(needed_by.view(), &(0..count).collect::<Vec<_>>(), &mut seen.clone());
        let mut columns = [&unmatched[..], &under].concat();
        let mut fine_columns = vec![0, columns.len()];
        for &j in finished.iter().rev() {
            let mut component = reach(needs.view(), &[j], &mut seen);
            component.sort_unstable();
            columns.extend(component);
            fine_columns.push(columns.len());
        }
        let coarse_columns =
            [0, unmatched.len(), unmatched.len() + under.len(), columns.len(), count];
        columns.extend(over);

        let mut rows: Vec<usize> = columns[unmatched.len()..].iter().map(|&j| matched[j]).collect();
        let coarse_rows = [0, under.len(), coarse_columns[3] - unmatched.len(), rows.len(), a.rows];
        rows.extend((0..a.rows).filter(|&i| owners[i] == NONE));
        fine_columns.dedup();
        let mut fine_rows: Vec<usize> =
            fine_columns.iter().map(|j| j.saturating_sub(unmatched.len())).collect();
        if coarse_rows[2] < a.rows {
            fine_rows.push(a.rows);
            fine_columns.push(count);
        }
        Self { rows, columns, fine_rows, fine_columns, coarse_rows, coarse_columns }
    }
}

/// The unseen nodes that can be reached from `starts`, each after all that it leads to.
fn reach(graph: Pattern, starts: &[usize], seen: &mut [bool]) -> Vec<usize> {
    let (mut finished, mut path) = (Vec::new(), vec![(NONE, starts.iter())]);
    while let Some((node, untried)) = path.last_mut() {
        if let Some(&next) = untried.find(|&&next| !seen[next]) {
            seen[next] = true;
            path.push((next, graph.rows_of(next).iter()));
        } else {
            finished.push(*node);
            path.pop();
        }
    }
    finished.pop();
    finished
}
