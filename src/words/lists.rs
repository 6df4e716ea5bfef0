//! Several things in a row.

use super::say;

/// "1, 3, 7"
pub fn commas(items: impl IntoIterator<Item: ToString>) -> String {
    joined(strings(items), comma)
}

/// "1, 3 and 7"
pub fn and(items: impl IntoIterator<Item: ToString>) -> String {
    ending_with(items, |first, second| say!("list-and", first, second))
}

/// "1, 3 or 7"
pub fn or(items: impl IntoIterator<Item: ToString>) -> String {
    ending_with(items, |first, second| say!("list-or", first, second))
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(items: impl IntoIterator<Item: ToString>) -> String {
    let mut sentences = strings(items);
    sentences.retain(|sentence| !sentence.is_empty());
    joined(sentences, |first, second| {
        say!("list-sentences", first, second)
    })
}

type Joint = fn(String, String) -> String;

fn ending_with(items: impl IntoIterator<Item: ToString>, last_joint: Joint) -> String {
    let mut items = strings(items);
    match items.pop() {
        Some(last) if !items.is_empty() => last_joint(joined(items, comma), last),
        only => only.unwrap_or_default(),
    }
}

fn comma(first: String, second: String) -> String {
    say!("list-comma", first, second)
}

fn joined(items: Vec<String>, joint: Joint) -> String {
    items.into_iter().reduce(joint).unwrap_or_default()
}

fn strings(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
