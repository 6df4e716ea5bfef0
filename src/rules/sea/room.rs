//! Whether a fleet can lie on a board with no two ships touching.

/// The board is cut into blocks of two squares by two. A block's squares all touch, so it has room
/// for part of one ship only. These are the fewest blocks that a ship lies in.
pub fn blocks_taken(length: u8) -> usize {
    length.div_ceil(2).into()
}

/// Whether the fleet passes two counts that every layout does. For the fleets of Sea Battle on its
/// board, each that passes has a layout.
pub fn has_room_apart(side: u8, lengths: &[u8]) -> bool {
    // With the water below it and to its right, a ship covers a piece two squares wide. The pieces
    // do not overlap, and lie on a board that is one square larger.
    let piece = |length: u8| 2 * (usize::from(length) + 1);
    let area: usize = lengths.iter().copied().map(piece).sum();
    let blocks: usize = lengths.iter().copied().map(blocks_taken).sum();
    area <= (usize::from(side) + 1).pow(2) && blocks <= blocks_taken(side).pow(2)
}
