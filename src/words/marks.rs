//! What the marks are called, and what each does.

use super::{say, worded};
use crate::rules::tiles::{Mark, Tile};

worded!(Mark, |mark| match mark {
    Mark::Rising => say!("mark-rising"),
    Mark::Falling => say!("mark-falling"),
    Mark::Echo => say!("mark-echo"),
    Mark::Prime => say!("mark-prime"),
    Mark::Anchor => say!("mark-anchor"),
    Mark::Lifebuoy => say!("mark-lifebuoy"),
});

/// One sentence, which begins with the mark's name.
pub fn explanation(mark: Mark) -> String {
    let bonus = mark.bonus();
    match mark {
        Mark::Rising => say!("mark-rising-explained", bonus),
        Mark::Falling => say!("mark-falling-explained", bonus),
        Mark::Echo => say!("mark-echo-explained", bonus),
        Mark::Prime => say!("mark-prime-explained", bonus),
        Mark::Anchor => say!("mark-anchor-explained", bonus),
        Mark::Lifebuoy => say!("mark-lifebuoy-explained"),
    }
}

/// All that is on a tile: "7 (2 points, Rising)".
pub fn in_full(tile: Tile) -> String {
    let (value, points) = (tile.value(), tile.points());
    match tile.mark() {
        Some(mark) => say!("tile-marked", value, points, mark = mark.to_string()),
        None => say!("tile-plain", value, points),
    }
}
