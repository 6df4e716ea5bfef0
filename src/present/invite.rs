//! The invitation to a game for two, which asks for the second person's name.

use super::records::head_to_head;
use super::setup::{PrimesMode, RulesText, Title, Way};
use crate::play::{CurrentPlayer, HeadToHead, Invitation};
use crate::rules::{Game, Name, tiles};
use crate::words::say;

pub struct Invite<'a> {
    pub game: &'a Game,
    pub title: String,
    /// The name of whoever is registered.
    pub host: String,
    pub question: String,
    /// The name that the friend gets by typing none: that of the last one.
    pub suggestion: Option<String>,
    pub start: String,
}

/// The game that two people are about to play.
pub struct GameCard {
    /// "Sea Battle".
    pub title: String,
    /// How it is played, in a few words each.
    pub terms: Vec<String>,
    /// How it is decided who starts.
    pub toss: String,
}

impl GameCard {
    pub fn of(game: &Game) -> Self {
        Self {
            title: Title::of(game).to_string(),
            terms: terms(game),
            toss: say!("invite-toss"),
        }
    }

    /// For a friend's room, until it has been joined.
    pub fn unknown() -> Self {
        Self {
            title: say!("invite-their-game"),
            terms: vec![say!("invite-their-choice")],
            toss: say!("invite-toss"),
        }
    }
}

impl<'a> Invite<'a> {
    pub fn of(invitation: &'a Invitation, player: &CurrentPlayer) -> Self {
        let host = player
            .name()
            .map_or_else(|| say!("name-player"), Name::to_string);
        let last_friend = player.profile.friend.as_ref().map(Name::to_string);
        Self {
            game: &invitation.game,
            title: say!("invite-title"),
            question: say!("invite-question", name = host.as_str()),
            suggestion: last_friend.filter(|friend| Name::key(friend) != Name::key(&host)),
            host,
            start: say!("setup-start"),
        }
    }
}

/// How the player has fared at this game against whoever has the name `typed`.
pub fn tally(
    invitation: &Invitation,
    player: &CurrentPlayer,
    typed: &str,
    tallies: &HeadToHead,
) -> Option<String> {
    let people = [player.name()?, &typed.parse().ok()?];
    head_to_head(tallies, invitation.game.kind(), people)
}

fn terms(game: &Game) -> Vec<String> {
    match game {
        Game::Primes(log) => terms_at_cards(log.setup),
        Game::Sea(log) => {
            let text = RulesText::of(log.rules);
            let parts = text.parts();
            [text.title].into_iter().chain(parts).collect()
        }
    }
}

fn terms_at_cards(setup: tiles::Setup) -> Vec<String> {
    let way = Way::Primes(match setup.variant.is_classic() {
        true => PrimesMode::Classic,
        false => PrimesMode::Dealt,
    });
    let rounds = say!("setup-summary-rounds", count = setup.length.get());
    vec![way.to_string(), way.tagline(), rounds]
}
