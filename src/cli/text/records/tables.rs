//! Rankings and results as text.

use crate::play::{Records, Standings};
use crate::present::records::{DOT, Results, player_name};
use crate::present::standings::{Line, lines, list_title};
use crate::rules::Kind;
use crate::words::say;

/// The first `most` places of `kind`'s ranking, and the latest game wherever it came.
pub fn standings(standings: &Standings, kind: Kind, most: usize) -> String {
    let shown = lines(standings, kind, ..most);
    let mut rows = vec![list_title(kind)];
    if shown.is_empty() {
        rows.push(format!("  {}", say!("terminal-ranking-empty")));
    }
    rows.extend(shown.iter().map(ranking_row));
    let count = standings.length(kind) - shown.len();
    if count > 0 {
        rows.push(format!("     {}", say!("terminal-ranking-more", count)));
    }
    rows.join("\n")
}

fn ranking_row(line: &Line) -> String {
    let row = format!(
        "{:>3}. {:<19} {:>11}  {}",
        line.place, line.score, line.date, line.name
    );
    if line.is_latest {
        format!("{row}  < {}", say!("terminal-ranking-latest"))
    } else {
        row
    }
}

/// A player's results at each game and level.
pub fn statistics(records: &Records, player: &Option<String>) -> String {
    let mut rows = vec![say!("terminal-results-title", name = player_name(player))];
    rows.extend(Results::of(records, player).iter().map(results_row));
    rows.join("\n")
}

fn results_row(results: &Results) -> String {
    let title = &results.title;
    format!("  {title:<28}{}{DOT}{}", results.counts, results.form)
}
