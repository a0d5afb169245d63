//! A fitted tree.

pub struct Tree {
    /// Each node is followed by its left branch, and then by its right.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// Of the rows that reach it.
    pub mean: f64,
    pub split: Option<Split>,
}

#[derive(Clone, Copy)]
pub struct Split {
    pub input: usize,
    /// Values up to this go left.
    pub threshold: f64,
    /// The first node of the right branch.
    pub right: usize,
}

impl Tree {
    /// The nodes that a place with these inputs passes, from the root to its leaf.
    pub fn path(&self, inputs: &[f64]) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(0), move |&node| {
            let split = self.nodes[node].split?;
            Some(if inputs[split.input] <= split.threshold {
                node + 1
            } else {
                split.right
            })
        })
    }

    pub fn value(&self, inputs: &[f64]) -> f64 {
        self.nodes[self.path(inputs).last().unwrap_or(0)].mean
    }

    /// Adds a leaf, and returns its number.
    pub(super) fn push(&mut self, mean: f64) -> usize {
        self.nodes.push(Node { mean, split: None });
        self.nodes.len() - 1
    }

    /// Splits `node` halfway between two values. Its left branch is in, and its right comes next.
    pub(super) fn split(&mut self, node: usize, input: usize, [below, above]: [f64; 2]) {
        let halfway = below / 2.0 + above / 2.0;
        self.nodes[node].split = Some(Split {
            input,
            threshold: if halfway < above { halfway } else { below },
            right: self.nodes.len(),
        });
    }
}
