//! How the round in progress stands.

use unicode_width::UnicodeWidthStr;

use super::worths;
use crate::cli::text::columns::{NAME, left, right, widest};
use crate::cli::text::two;
use crate::play::primes::Table;
use crate::play::{Activity, Match};
use crate::present::primes::{Heading, PlayerStanding, Standing, Tableau, bust_at};
use crate::rules::Record;
use crate::words::{self, say, sentences};

/// The least width of a hand's tiles.
const HAND: usize = 10;

/// A line for each player, and the lead. Then comes what each tile is worth, or in Classic a
/// warning for each bust.
pub fn standing(table: &Table, game: &Match, activity: Activity) -> String {
    let names = words::names(&game.record);
    let tableau = Tableau::of(table);
    let Standing {
        round,
        total,
        lead,
        players,
    } = Standing::of(table, &names);
    let mut lines = vec![String::new()];
    lines.extend(tableau.has_sums().then(|| terms(table, game, activity)));
    lines.push(say!("table-round-and-total", round, total));
    lines.extend(player_lines([&players.far, &players.near]));
    lines.extend(lead.map(|lead| format!("  {lead}")));
    if tableau.has_sums() {
        lines.extend(worths::of_hands(&tableau, &names, activity));
    } else {
        lines.extend(bust_warnings(table, &game.record));
    }
    lines.join("\n")
}

/// What may change from round to round: the target, and who is playing.
fn terms(table: &Table, game: &Match, activity: Activity) -> String {
    let target = table.target().get();
    if let Some(campaign) = table.campaign() {
        let name = campaign.officer.to_string();
        let terms = say!("terminal-officer-terms", name, target);
        return sentences([terms, campaign.habit().to_string()]);
    }
    if activity == Activity::Lesson || game.record.is_for_two() {
        return say!("terminal-target", target);
    }
    let Heading { way, detail, .. } = Heading::of(table, game);
    say!("terminal-dealt-terms", way, level = detail, target)
}

fn bust_warnings(table: &Table, record: &Record) -> impl Iterator<Item = String> {
    table.hand(table.viewer()).tiles().filter_map(|tile| {
        let (tile, total) = (tile.value(), bust_at(table, tile)?);
        let warning = match two::name_of(record, table.viewer()) {
            Some(name) => say!("terminal-named-bust", name, tile, total),
            None => say!("table-bust-warning", tile, total),
        };
        Some(format!("  {warning}"))
    })
}

/// The heads of the columns, and a line for each player.
fn player_lines(players: [&PlayerStanding; 2]) -> Vec<String> {
    let name_width = widest(players.map(|player| &player.name), NAME);
    let hands = players.map(values_in_hand);
    let hand_width = widest(&hands, HAND);
    let so_far = match players[0].carried {
        Some(_) => say!("table-column-carried"),
        None => say!("table-column-won"),
    };
    let heads = [
        say!("table-column-score"),
        format!("  {so_far}"),
        format!("  {}", say!("table-column-last")),
    ];
    let line = |name: &str, figures: &[String; 3], tiles: String| {
        let cells = figures.iter().zip(&heads);
        let figures: String = cells
            .map(|(cell, head)| right(cell, head.width()))
            .collect();
        format!("  {}{figures}  {tiles}", left(name, name_width))
    };
    let mut lines = vec![line("", &heads, say!("table-column-tiles"))];
    for (player, hand) in players.into_iter().zip(&hands) {
        let tiles = format!("{} {}", left(hand, hand_width), player.five);
        lines.push(line(&player.name, &figures(player), tiles));
    }
    lines
}

fn values_in_hand(player: &PlayerStanding) -> String {
    player.hand.tiles().map(|tile| format!("{tile} ")).collect()
}

fn figures(player: &PlayerStanding) -> [String; 3] {
    let last = player.last_played.map(|tile| tile.to_string());
    let carried = player.carried.map(words::number);
    [
        player.points.to_string(),
        carried.unwrap_or_else(|| player.rounds_won.to_string()),
        last.unwrap_or_else(|| "-".into()),
    ]
}
