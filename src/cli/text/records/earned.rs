//! What the game just finished has brought.

use bevy::prelude::*;

use crate::play::{Honours, Match};
use crate::present::daily::result_to_paste;
use crate::present::honours::label;
use crate::present::records::Citation;
use crate::words::say;

/// Its honours, its commendations and, for a daily, the result to paste.
pub fn earned(world: &World) -> Vec<String> {
    let honours = world.resource::<Honours>();
    let labels = honours.iter().copied().map(label);
    let citations = honours.commendations.iter().copied().map(Citation::new);
    let news = labels.chain(citations.map(|citation| citation.news()));
    let mut lines: Vec<String> = news.map(|line| format!("* {line}")).collect();
    if let Some(result) = result_to_paste(world.resource::<Match>(), world.resource(), None) {
        lines.extend([say!("terminal-daily-paste"), result]);
    }
    lines
}
