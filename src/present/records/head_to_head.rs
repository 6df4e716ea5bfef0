//! How two people stand against each other.

use std::cmp::Ordering;

use crate::play::{HeadToHead, Rivalry};
use crate::rules::text::excerpt;
use crate::rules::{Kind, Name, Record};
use crate::words::say;

/// "Ada leads Ben 3–1". Nothing until they have finished a game of this kind.
pub fn head_to_head(tallies: &HeadToHead, kind: Kind, people: [&Name; 2]) -> Option<String> {
    let [one, other] = people.map(Name::to_string);
    Some(standing(&tallies.between(kind.for_two(), [&one, &other])?))
}

/// For the two who played `record`, if it is a game of theirs on this device.
pub fn head_to_head_in(tallies: &HeadToHead, record: &Record) -> Option<String> {
    let is_own = record.id.is_some() && !record.copied;
    let people = [record.name.as_ref().filter(|_| is_own)?, record.friend()?];
    head_to_head(tallies, record.kind(), people)
}

pub(super) fn standing(rivalry: &Rivalry) -> String {
    let [one, other] = rivalry.names.each_ref().map(|name| excerpt(name));
    let [won, lost] = rivalry.won;
    let drawn = rivalry.drawn;
    match won.cmp(&lost) {
        Ordering::Greater => say!("head-to-head-leads", leader = one, other, won, lost, drawn),
        Ordering::Less => say!(
            "head-to-head-leads",
            leader = other,
            other = one,
            won = lost,
            lost = won,
            drawn
        ),
        Ordering::Equal => say!("head-to-head-level", one, other, won, drawn),
    }
}
