//! How much work a call may still do.

/// Nodes between two questions to the caller: about a millisecond on a desktop.
const POLL_NODES: u64 = 1 << 14;

pub struct Effort<'a> {
    /// Nodes left before the next look at the limits.
    batch: u64,
    /// Nodes left after those.
    reserve: u64,
    /// Nodes that are left, but not to be spent for now.
    withheld: u64,
    should_stop: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Effort<'a> {
    pub fn new(max_nodes: u64, should_stop: Option<&'a dyn Fn() -> bool>) -> Self {
        let batch = max_nodes.min(POLL_NODES);
        Self { batch, reserve: max_nodes - batch, withheld: 0, should_stop }
    }

    pub fn left(&self) -> u64 {
        self.batch + self.reserve + self.withheld
    }

    /// Lets the search spend at most so many of the nodes that are left.
    pub fn allow(&mut self, nodes: u64) {
        let (left, batch) = (self.left(), if self.batch > 0 { self.batch } else { POLL_NODES });
        let nodes = nodes.min(left);
        self.batch = batch.min(nodes);
        (self.reserve, self.withheld) = (nodes - self.batch, left - nodes);
    }

    /// Takes one node, if the search may go on.
    #[inline(always)]
    pub fn spend(&mut self) -> bool {
        if self.batch == 0 && !self.refill() {
            return false;
        }
        self.batch -= 1;
        true
    }

    #[cold]
    fn refill(&mut self) -> bool {
        if self.reserve > 0 && self.should_stop.is_some_and(|should_stop| should_stop()) {
            (self.reserve, self.withheld) = (0, 0);
        }
        self.allow(self.reserve);
        self.batch > 0
    }
}
