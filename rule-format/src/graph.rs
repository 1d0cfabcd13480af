//! The conditions, and which lead to which.

use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use petgraph::algo::{astar, toposort};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::NodeFiltered;

use super::spec::Condition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConditionId(pub u16);

impl ConditionId {
    fn node(self) -> NodeIndex {
        NodeIndex::new(self.0.into())
    }

    fn of(node: NodeIndex) -> Self {
        ConditionId(node.index() as u16)
    }
}

#[derive(Debug)]
pub struct Graph {
    ids: HashMap<String, ConditionId>,
    /// A node says whether a way may pass through it.
    edges: DiGraph<bool, ()>,
    /// The longest way down to a condition that leads to nothing. A cause is always higher than its effects.
    heights: Vec<u16>,
    /// For each condition, all that it leads to. Most pairs have no way between them, and need no search.
    below: Vec<FixedBitSet>,
}

impl Graph {
    /// Fails with a condition that leads back to itself.
    pub(crate) fn new(conditions: &[Condition]) -> Result<Graph, ConditionId> {
        let ids: HashMap<_, _> =
            conditions.iter().zip(0..).map(|(condition, id)| (condition.id.clone(), ConditionId(id))).collect();
        let mut edges = DiGraph::new();
        let nodes: Vec<NodeIndex> =
            conditions.iter().map(|condition| edges.add_node(!condition.needs_evidence)).collect();
        for (condition, node) in conditions.iter().zip(nodes) {
            edges.extend_with_edges(condition.leads_to.iter().filter_map(|id| Some((node, ids.get(id)?.node()))));
        }
        let order = toposort(&edges, None).map_err(|cycle| ConditionId::of(cycle.node_id()))?;
        let mut heights = vec![0; conditions.len()];
        let mut below = vec![FixedBitSet::with_capacity(conditions.len()); conditions.len()];
        for node in order.into_iter().rev() {
            let mut own = std::mem::take(&mut below[node.index()]);
            for next in edges.neighbors(node) {
                own.insert(next.index());
                own.union_with(&below[next.index()]);
            }
            below[node.index()] = own;
            heights[node.index()] = edges.neighbors(node).map(|next| heights[next.index()] + 1).max().unwrap_or(0);
        }
        Ok(Graph { ids, edges, heights, below })
    }

    pub fn id(&self, name: &str) -> Option<ConditionId> {
        self.ids.get(name).copied()
    }

    pub fn height(&self, condition: ConditionId) -> u16 {
        self.heights[condition.0 as usize]
    }

    /// The shortest way from one condition to another, both ends included, if it takes at most `steps`.
    pub fn path(&self, from: ConditionId, to: ConditionId, steps: usize) -> Option<Vec<ConditionId>> {
        if from == to {
            return Some(vec![to]);
        }
        if !self.below[from.0 as usize].contains(to.0.into()) {
            return None;
        }
        let above = NodeFiltered(&self.edges, |node: NodeIndex| {
            [from.node(), to.node()].contains(&node) || self.edges[node] && self.heights[node.index()] > self.height(to)
        });
        let (length, nodes) = astar(&above, from.node(), |node| node == to.node(), |_| 1, |_| 0)?;
        (length <= steps).then(|| nodes.into_iter().map(ConditionId::of).collect())
    }
}
