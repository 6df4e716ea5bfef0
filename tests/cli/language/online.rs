//! Online games, between Zoë and Ève.

use super::{Data, KEY_PHRASES, KEYWORDS, assert_no_english, pseudo};
use crate::online::{Live, ONE_ROUND, SMALL_BATTLE, Server};

const SIGNALS: &str = "hello good luck well played oops thanks back soon";

/// Both type the same `lines`. The `prompt` that ends them shows that the game was played out.
fn tour(game: &str, lines: &str, prompt: &str) {
    let (server, zoes, eves) = (Server::start(), Data::of_zoe(), Data::empty());
    let mut zoe = Live::of(&zoes, &pseudo("text"));
    zoe.lines(&format!("j|1|m|f|{game}|?|{}|{lines}", server.address));
    zoe.awaits(&format!("{}/room/", server.address));
    let code = zoe.awaits("\n");
    let link = format!("{}/room/{code}", server.address);
    let mut eve = Live::of(&eves, &pseudo(&format!("join --text {link}")));
    eve.lines(&format!("Ève|{lines}"));
    zoe.end_input();

    let quoted = [&link, &server.address, &code, "wardroom serve --help"];
    for outcome in [eve.finish(), zoe.finish()] {
        outcome.says(&[prompt]);
        let phrases = [&quoted[..], &KEY_PHRASES].concat();
        assert_no_english(&outcome.everything(), &phrases, &[KEYWORDS, SIGNALS]);
    }
}

#[test]
fn cards_online() {
    let lines = "x|signal|signal oops|h|u|7|5||review|list|done|yes|7|5||no";
    tour(ONE_ROUND, lines, "1–1");
}

#[test]
fn a_battle_online() {
    tour(SMALL_BATTLE, "A1-B1||print|A1|B1", "1–0");
}
