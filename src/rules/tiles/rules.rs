use super::{Hand, Target};
use crate::rules::BySeat;

/// What a round is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub target: Target,
    pub hands: BySeat<Hand>,
}

impl Rules {
    pub fn classic(target: Target) -> Self {
        Self {
            target,
            hands: BySeat::new(Hand::CLASSIC, Hand::CLASSIC),
        }
    }
}
