//! Whose turn it is, and whether a fleet is down to its last ship.

use crate::present::{Audience, Side};
use crate::rules::Seat;
use crate::rules::sea::{SeaGame, Turn};
use crate::words::say;

/// How the game stands, in a few words.
pub struct Status {
    pub words: String,
    /// Whether the words are about a last ship.
    pub is_last_ship: bool,
    /// Whether there is nothing to do until a friend elsewhere has fired.
    pub awaits_friend: bool,
}

impl Status {
    pub fn of(sea_game: &SeaGame, audience: &Audience) -> Self {
        let viewer = audience.viewer;
        let mover = sea_game.turn().map(|seat| Side::of(seat, viewer));
        let awaits_friend = audience.is_online() && mover == Some(Side::Far);
        if audience.is_on_one_screen() {
            return Self::plain(for_two(sea_game, audience));
        } else if awaits_friend {
            let words = named_turn(sea_game, audience.name(viewer.other()));
            return Self {
                awaits_friend,
                ..Self::plain(words)
            };
        }
        let goes_again = fires_again(sea_game).is_some();
        let own = is_last_ship(sea_game, viewer);
        let enemy = is_last_ship(sea_game, viewer.other());
        let words = match (mover, own, enemy) {
            (None, ..) => say!("chart-status-over"),
            (Some(Side::Far), ..) if goes_again => say!("chart-status-incoming-again"),
            (Some(Side::Far), ..) => say!("chart-status-waiting"),
            _ if goes_again => say!("chart-status-again"),
            (_, true, true) => say!("chart-status-one-each"),
            (_, true, false) => say!("chart-status-own-last"),
            (_, false, true) => say!("chart-status-enemy-last"),
            _ if sea_game.rules.two_fleets => say!("chart-status-your-turn"),
            _ => say!("chart-status-fire"),
        };
        Self {
            words,
            is_last_ship: mover.is_some() && (own || enemy),
            awaits_friend,
        }
    }

    /// From when a shot is sent to a server until it lands.
    #[cfg(feature = "gui")]
    pub fn firing() -> Self {
        Self::plain(say!("chart-status-firing"))
    }

    fn plain(words: String) -> Self {
        Self {
            words,
            is_last_ship: false,
            awaits_friend: false,
        }
    }
}

/// The viewer keeps the chart for a moment after their turn, to see what came of it.
fn for_two(sea_game: &SeaGame, audience: &Audience) -> String {
    let Some(mover) = sea_game.turn() else {
        return say!("chart-status-over");
    };
    let name = audience.name(mover);
    match mover == audience.viewer {
        true => named_turn(sea_game, name),
        false => say!("chart-status-named-next", name),
    }
}

fn named_turn(sea_game: &SeaGame, name: &str) -> String {
    match fires_again(sea_game) {
        Some(_) => say!("chart-status-named-again", name),
        None => say!("chart-status-named-turn", name),
    }
}

/// Whoever has just earned another shot.
fn fires_again(sea_game: &SeaGame) -> Option<Seat> {
    let &(mover, ..) = sea_game.moves.last()?;
    let keeps_turn = sea_game.rules.turn == Turn::Again && sea_game.turn() == Some(mover);
    keeps_turn.then_some(mover)
}

/// What is said if the latest shot has earned another.
pub fn again_news(sea_game: &SeaGame, audience: &Audience) -> Option<String> {
    let shooter = fires_again(sea_game)?;
    let (who, name) = (audience.who(shooter), audience.name(shooter));
    Some(say!("report-again", who, name))
}

/// Whether sinkings have left `owner` one ship.
pub fn is_last_ship(sea_game: &SeaGame, owner: Seat) -> bool {
    let view = sea_game.view(owner.other());
    view.afloat.len() == 1 && !view.sinkings.is_empty()
}

/// What is said if the latest move left a fleet one ship, and the game goes on.
pub fn last_ship_news(sea_game: &SeaGame, audience: &Audience) -> Option<String> {
    let (mover, _, outcome) = sea_game.moves.last()?;
    let owner = mover.other();
    let is_news = !outcome.sunk().is_empty() && is_last_ship(sea_game, owner);
    (is_news && sea_game.turn().is_some()).then(|| match Side::of(owner, audience.viewer) {
        _ if audience.is_on_one_screen() => {
            say!("report-named-last-ship", name = audience.name(owner))
        }
        Side::Near => say!("report-own-last-ship"),
        Side::Far if audience.is_online() => {
            say!("report-named-last-ship", name = audience.name(owner))
        }
        Side::Far => say!("report-enemy-last-ship"),
    })
}
