//! Where a sentence ends, in any of our languages.

const FULL_STOPS: [char; 2] = ['.', '。'];
const OTHER_ENDINGS: [char; 10] = ['!', '！', '?', '？', '…', '"', '”', '“', '»', '」'];

pub fn is_finished(sentence: &str) -> bool {
    sentence.ends_with(FULL_STOPS) || sentence.ends_with(OTHER_ENDINGS)
}

/// For a sentence that is to end another.
pub fn without_full_stop(sentence: &str) -> &str {
    sentence.trim_end_matches(FULL_STOPS)
}

/// Unicode's sentence boundaries would part "Hit!" from what follows, and miss a sentence that
/// begins with a number.
pub fn break_after_full_stops(text: &str) -> String {
    let broken = text.replace(". ", ".\n").replace('。', "。\n");
    broken.trim_end().replace("\n\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_stop_in_either_script_ends_a_line() {
        let broken = break_after_full_stops("Hit! That was 0.5 off. 7 is better.");
        assert_eq!(broken, "Hit! That was 0.5 off.\n7 is better.");
        assert_eq!(break_after_full_stops("一。二。"), "一。\n二。");
    }
}
