//! Where a line of text may break.

use unicode_width::UnicodeWidthChar;

/// Chinese marks that may not begin a line, and those that may not end one.
const CLOSING: &str = "，。、；：！？）》”’」…";
const OPENING: &str = "（《“‘「";

/// After a space, and anywhere in Chinese but between a mark and what it belongs to.
pub fn may_break_between(before: char, after: char) -> bool {
    let is_chinese = |letter: char| letter.width() == Some(2);
    let is_gap = before == ' ' || is_chinese(before) || is_chinese(after);
    is_gap && after != ' ' && (before == ' ' || !strands_a_mark(before, after))
}

/// Whether a break would part a Chinese mark from what it belongs to.
pub fn strands_a_mark(before: char, after: char) -> bool {
    OPENING.contains(before) || CLOSING.contains(after)
}
