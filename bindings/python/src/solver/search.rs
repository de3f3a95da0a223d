//! The solver's memory, and when a search lets go of the GIL.

use std::cell::Cell;

use pyo3::prelude::*;
use rummicore::rules::Rules;
use rummicore::solver::{self, SolveError, Solver};

use crate::interrupt::Interrupt;

/// Nearly every search ends within these nodes, in well under a millisecond. Letting go of the
/// GIL for so short a time could mean waiting far longer to get it back.
const QUICK_NODES: u64 = 8192;

/// Beyond the least memory, what such a search can use.
const QUICK_WORDS: usize = 1 << 15;

thread_local! {
    static QUICK_MEMORY: Cell<Vec<u64>> = const { Cell::new(Vec::new()) };
}

/// One question to the solver.
pub trait Question: Sync {
    type Answer: Send;

    fn ask(&self, solver: &mut Solver<'_>, max_nodes: u64) -> Result<Self::Answer, SolveError>;

    /// Whether more nodes could not change the answer.
    fn is_final(answer: &Self::Answer) -> bool;
}

pub struct Search<'a> {
    pub rules: &'a Rules,
    pub max_nodes: u64,
}

impl Search<'_> {
    /// Answers for a caller that holds the GIL.
    #[inline]
    pub fn run<Q: Question>(
        &self,
        py: Python<'_>,
        question: &Q,
    ) -> PyResult<Result<Q::Answer, SolveError>> {
        if let Some(answer) = self.quick(question) {
            return Ok(answer);
        }
        let interrupt = Interrupt::new();
        let answer = py.detach(|| self.long(question, &interrupt));
        interrupt.into_result().map(|()| answer)
    }

    /// Gives the same answer as [`Self::run`], for a caller without the GIL.
    pub fn run_detached<Q: Question>(
        &self,
        question: &Q,
        interrupt: &Interrupt,
    ) -> Result<Q::Answer, SolveError> {
        self.quick(question).unwrap_or_else(|| self.long(question, interrupt))
    }

    #[inline]
    fn quick<Q: Question>(&self, question: &Q) -> Option<Result<Q::Answer, SolveError>> {
        let (mut memory, words) =
            (QUICK_MEMORY.take(), solver::least_words(self.rules) + QUICK_WORDS);
        if memory.len() < words {
            memory = vec![0; words];
        }
        let answer = Solver::new(self.rules, &mut memory[..words])
            .and_then(|mut solver| question.ask(&mut solver, self.max_nodes.min(QUICK_NODES)));
        QUICK_MEMORY.set(memory);
        let is_final =
            answer.as_ref().map_or_else(|error| *error != SolveError::SearchLimit, Q::is_final);
        (is_final || self.max_nodes <= QUICK_NODES).then_some(answer)
    }

    #[cold]
    fn long<Q: Question>(
        &self,
        question: &Q,
        interrupt: &Interrupt,
    ) -> Result<Q::Answer, SolveError> {
        let mut memory = vec![0; solver::ample_words(self.rules)];
        let should_stop = || interrupt.is_raised();
        let mut solver = Solver::new(self.rules, &mut memory)?.stop_when(&should_stop);
        question.ask(&mut solver, self.max_nodes)
    }
}
