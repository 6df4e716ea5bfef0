//! Whole games over a bad network, in which no frame may hold a hidden ship.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai::sea::lay_out;
use crate::protocol::{Known, ServerMessage, Setup};
use crate::rules::sea::{self, RuleSet, Salvo, SeaGame, Ship, Square, Squares, Turn};
use crate::rules::{Game, Record, Seat};

struct Match {
    harbour: Harbour,
    clients: [Client; 2],
    fleets: [Vec<Ship>; 2],
    /// Each move so far, with its seat.
    sent: Vec<(usize, Value)>,
    rng: ChaCha8Rng,
}

fn known(view: &Value) -> Known {
    match ServerMessage::parse(&view.to_string()).unwrap() {
        ServerMessage::View(view) => view.read().unwrap(),
        other => panic!("{other:?}"),
    }
}

impl Match {
    fn begin(setup: Value, seed: u64) -> Self {
        let harbour = Harbour::new();
        let mut game = Self {
            clients: [create(setup), join()].map(|greeting| harbour.seat(CODE, greeting)),
            harbour,
            fleets: Default::default(),
            sent: Vec::new(),
            rng: ChaCha8Rng::seed_from_u64(seed),
        };
        if let Game::Sea(log) = known(&game.clients[0].view()).game {
            game.fleets = [0, 1].map(|_| lay_out(log.rules, &mut game.rng).unwrap());
            for seat in [0, 1] {
                game.deliver(seat, json!({"type": "place", "ships": game.fleets[seat]}));
            }
        }
        game
    }

    /// The old connection is dropped with whatever was still on its way.
    fn reconnect(&mut self, seat: usize) {
        let mut client = self.harbour.seat(CODE, self.clients[seat].resume());
        client.heard.splice(..0, self.clients[seat].heard.drain(..));
        self.clients[seat] = client;
    }

    fn deliver(&mut self, seat: usize, message: Value) {
        if self.rng.random_ratio(1, 6) {
            self.clients[seat].send(&message);
        }
        match self.rng.random_range(0..40) {
            0..3 => self.reconnect(seat),
            3..6 => self.reconnect(1 - seat),
            6 => {
                self.harbour.restart();
                [0, 1].into_iter().for_each(|seat| self.reconnect(seat));
            }
            _ => {}
        }
        assert_eq!(self.clients[seat].answer(message), "view");
    }

    /// An old move comes late, and one comes before its time.
    fn reorder(&mut self, seat: usize, text: &str) {
        if let Some((mover, old)) = self.sent.choose(&mut self.rng).cloned() {
            assert_eq!(self.clients[mover].answer(old.clone()), "view");
            assert_eq!(self.clients[1 - mover].answer(old), "stale");
        }
        let number = self.sent.len();
        assert_eq!(self.clients[seat].answer(play(number + 1, text)), "stale");
        let early = self.clients[1 - seat].answer(play(number, text));
        assert_eq!(early, "not-your-turn");
    }

    /// A legal move. Most shots go at ships, to keep the game short.
    fn choose(&mut self, seat: usize) -> String {
        let log = match known(&self.clients[seat].view()).game {
            Game::Sea(log) => log,
            Game::Primes(log) => {
                let tiles = log.rounds.last().unwrap().position().unwrap().moves();
                return tiles.choose(&mut self.rng).unwrap().value().to_string();
            }
        };
        let sea_game = SeaGame::after(&log);
        let ships: Squares = self.fleets[1 - seat].iter().copied().collect();
        let mut untried = sea_game.view(Record::OWNER).untried();
        let aim = |_| {
            let has_ship = !(untried & ships).is_empty() && self.rng.random_ratio(2, 3);
            let squares = if has_ship { untried & ships } else { untried };
            let square = squares.iter().choose(&mut self.rng).unwrap();
            untried = untried - square.into();
            square
        };
        let salvo: Salvo = (0..sea_game.salvo_size(Record::OWNER)).map(aim).collect();
        salvo.to_string()
    }

    fn play_out(&mut self) -> Value {
        while let Some(seat) = self.clients[0].view()["turn"].as_u64() {
            let seat = seat as usize;
            let text = self.choose(seat);
            if self.rng.random_ratio(1, 4) {
                self.reorder(seat, &text);
            }
            let message = play(self.sent.len(), &text);
            self.deliver(seat, message.clone());
            self.sent.push((seat, message));
        }
        let [host, guest] = self.clients.each_mut().map(Client::view);
        let moves: Vec<_> = self.sent.iter().map(|(_, it)| &it["move"]).collect();
        assert_eq!(host["moves"], json!(moves));
        assert_eq!(host["record"], guest["record"]);
        host
    }

    /// Every ship and square in a frame is the seat's own, a wreck on show, or one fired on.
    fn assert_nothing_leaked(&self, seat: usize, hides_wrecks: bool) {
        let frames = self.clients[seat].heard.iter();
        for frame in frames.filter(|it| it["type"] != "error" && it["phase"] != "over") {
            let made = &self.sent[..frame["moves"].as_array().map_or(0, Vec::len)];
            let fired_by = |seats: &[usize]| -> Squares {
                let moves = made.iter().filter(|(mover, _)| seats.contains(mover));
                let texts = moves.flat_map(|(_, it)| it["move"].as_str().unwrap().split(' '));
                texts.map(|it| it.parse::<Square>().unwrap()).collect()
            };
            let (own_shots, all_shots) = (fired_by(&[seat]), fired_by(&[0, 1]));
            for word in frame.to_string().split(['"', ' ']) {
                if let Ok(square) = word.parse::<Square>() {
                    assert!(all_shots.contains(square), "{word} in {frame}");
                } else if let Ok(ship) = word.parse::<Ship>() {
                    let is_wreck = !hides_wrecks && own_shots.covers(ship.squares());
                    let is_own = self.fleets[seat].contains(&ship);
                    assert!(is_own || is_wreck, "{word} in {frame}");
                }
            }
        }
    }
}

fn record_in(view: &Value) -> Game {
    let record = Record::from_bytes(view["record"].to_string().as_bytes()).unwrap();
    assert!(record.game.is_legal() && record.game.is_over());
    let winner = record.game.winner().map(|seat| seat as u8);
    assert_eq!(view["winner"], json!(winner));
    record.game
}

#[test]
fn every_kind_of_battle_survives_a_bad_network_and_hides_its_ships() {
    let mut seed = 0;
    for turn in Turn::ALL {
        for (touching, hide_wrecks) in [(true, false), (true, true), (false, false), (false, true)]
        {
            seed += 1;
            let rules = json!({"turn": turn, "touching": touching, "hide_wrecks": hide_wrecks});
            let setup = json!({"game": "sea-battle", "fleet": [4, 3, 2, 2, 1], "rules": rules});
            let mut battle = Match::begin(setup, seed);
            let Game::Sea(log) = record_in(&battle.play_out()) else {
                panic!("the record is of another game");
            };
            assert_eq!(
                Seat::BOTH.map(|seat| log.ships[seat].clone()),
                battle.fleets
            );
            for seat in [0, 1] {
                battle.assert_nothing_leaked(seat, hide_wrecks);
            }
        }
    }
}

#[test]
fn both_kinds_of_primes_survive_a_bad_network() {
    for (seed, dealt) in [(1, false), (2, false), (3, true)] {
        let setup = json!({"game": "primes", "length": 3, "target": 18, "dealt": dealt});
        let Game::Primes(log) = record_in(&Match::begin(setup, seed).play_out()) else {
            panic!("the record is of another game");
        };
        assert_eq!(log.rounds.len(), 3);
        for (round, next) in log.rounds.iter().zip(&log.rounds[1..]) {
            assert_eq!(round.first, next.first.other());
            assert_eq!(round.rules.has_classic_hands(), !dealt);
            assert_eq!(round.rules.target.get() == 18, !dealt);
        }
    }
}

/// All that the host is sent, refusals included, while both fire along the first row.
fn frames_against(fleet: &[&str], rule_set: RuleSet) -> Vec<Value> {
    let mut rules = rule_set.rules();
    rules.fleet = sea::Fleet::with_lengths(&[3, 2, 2]);
    let setup = Setup::of(&Game::Sea(sea::Log::new(rules)));
    let harbour = Harbour::new();
    let mut clients = harbour.pair(CODE, json!(setup));
    clients[1].ask(place(fleet));
    clients[0].ask(place(&["A5-C5", "A7-B7", "A9-B9"]));
    for number in 0..6 {
        let seat = clients[0].view()["turn"].as_u64().unwrap() as usize;
        let Game::Sea(log) = known(&clients[seat].view()).game else {
            panic!("the view is of another game");
        };
        let sea_game = SeaGame::after(&log);
        let untried = sea_game.view(Record::OWNER).untried();
        let shots = untried.iter().take(sea_game.salvo_size(Record::OWNER));
        let text = shots.collect::<Salvo>().to_string();
        clients[0].ask(play(number, "K1"));
        assert_eq!(clients[seat].answer(play(number, &text)), "view");
    }
    assert_eq!(clients[0].view()["sunk"][0]["at"], "B1");
    clients[0].heard.split_off(1)
}

#[test]
fn games_that_differ_only_in_the_unhit_ships_give_the_same_frames() {
    for rule_set in RuleSet::ALL {
        let one = frames_against(&["H8-J8", "A1-B1", "E9-E10"], rule_set);
        let other = frames_against(&["C6-C8", "A1-B1", "I10-J10"], rule_set);
        assert_eq!(one, other);
    }
}
