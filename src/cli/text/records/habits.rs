//! What Impossible has learned of the player, as text.

use crate::cli::text::chart::{self, Figures};
use crate::cli::text::console::{Console, Stop};
use crate::play::{HabitsOnShow, Request};
use crate::present::habits::{HeatMap, MAP_RULES, can_forget, maps, rule, summary};
use crate::rules::sea::Squares;
use crate::words::{self, say};

pub fn habits(learned: &HabitsOnShow, console: &mut Console) -> Result<Request, Stop> {
    console.say("")?;
    console.paragraph(&words::sentences([rule(), summary(learned)]))?;
    for map in maps(learned) {
        console.say(format!("\n{}\n{}", map.title, figures(&map)))?;
    }
    if can_forget(learned) && console.confirm(&say!("terminal-habits-forget"), false)? {
        Ok(Request::Forget)
    } else {
        Ok(Request::Leave)
    }
}

/// Each square's number, from 0 to 100.
fn figures(map: &HeatMap) -> String {
    let board = Squares::board(MAP_RULES.side);
    chart::heat(MAP_RULES, board, &map.heat, Figures::Bare)
}
