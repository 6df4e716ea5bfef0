//! The data of a small graph over a row of moves or games.

use std::collections::BTreeMap;

use crate::ai::coach::Grade;

/// Each has a shape of its own as well as a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Dot,
    Ring,
    Cross,
}

impl From<Grade> for Mark {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Best => Self::Dot,
            Grade::Fine => Self::Ring,
            Grade::Mistake => Self::Cross,
        }
    }
}

/// Its points are at 1, 2, 3 and so on.
#[derive(Default)]
pub struct Graph {
    pub title: String,
    pub values: Vec<(f64, Option<Mark>)>,
    /// A dashed line to compare with.
    pub rival: Vec<f64>,
    /// Values that stay in view.
    pub span: [f64; 2],
    /// The point to pick out, if it is not 0.
    pub cursor: usize,
    /// The point that wears a star.
    pub star: Option<usize>,
    /// The points at which the line begins afresh, as a round does, each with the value that it
    /// sets out from.
    pub starts: BTreeMap<usize, f64>,
}
