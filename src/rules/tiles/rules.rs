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

    pub fn has_classic_hands(self) -> bool {
        self == Self::classic(self.target)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic(Target::default())
    }
}
