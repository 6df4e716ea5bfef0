use serde_json::{Value, json};

use super::*;
use crate::play::Commendation::{self, *};
use crate::play::tests::drive::launch_in;
use crate::play::{Records, Storage, import};
use crate::store::Entry;

fn fresh(app: &App) -> Vec<Commendation> {
    app.world().resource::<Honours>().commendations.clone()
}

/// Those of a career of won games, each changed by some fields.
fn earned(games: &[Value]) -> Vec<Commendation> {
    let entry = |fields: &Value| {
        let mut line = json!({"id": "a", "date": "2027-01-01T00:00:00", "result": "won"});
        for (key, value) in fields.as_object().unwrap() {
            line[key] = value.clone();
        }
        serde_json::from_value(line).unwrap()
    };
    let games: Vec<Entry> = games.iter().map(entry).collect();
    Commendation::earned_in(games.iter()).into_keys().collect()
}

#[test]
fn a_commendation_comes_once_to_each_player_and_never_with_practice() {
    let app = &mut ann();
    begin(app, Rules::CHALLENGE);
    app.insist(Request::Hint);
    while !app.record().is_practice() {
        app.update();
    }
    finish(app, 0);
    assert_eq!(fresh(app), []);
    challenge(app, 21);
    assert_eq!(fresh(app), [EightHits]);
    challenge(app, 20);
    assert_eq!(fresh(app), [FortyShots]);
    challenge(app, 0);
    assert_eq!(fresh(app), []);
    app.ask(Request::Leave);
    app.ask(Request::Register("Bob".into()));
    challenge(app, 0);
    assert_eq!(fresh(app), [FortyShots, EightHits]);
}

#[test]
fn games_from_the_release_of_format_1_earn_them_too() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = launch_in(dir.path()).headless();
    let export = include_bytes!("../../../../tests/fixtures/format-1/export.json");
    import(app.world_mut(), export).unwrap();
    let (records, _) = Records::load(&mut app.world_mut().resource_mut::<Storage>());
    let mut all = records.commendations.values();
    assert!(all.any(|own| own.contains_key(&FortyShots) && own.contains_key(&EightHits)));
}

#[test]
fn a_campaign_is_judged_by_its_officers_its_lanterns_and_its_rank() {
    let campaign = |result: &str, [rank, beaten, lanterns]: [u8; 3]| {
        let end = json!({"rank": rank, "beaten": beaten, "lanterns": lanterns});
        earned(&[json!({"game": "officers", "result": result, "campaign": end})])
    };
    assert_eq!(campaign("lost", [5, 3, 0]), []);
    assert_eq!(campaign("lost", [1, 4, 0]), [FourOfficers]);
    assert_eq!(campaign("won", [1, 8, 2]), [FourOfficers, Admiral]);
    let unscathed = [FourOfficers, Admiral, EveryLantern];
    assert_eq!(campaign("won", [1, 8, 3]), unscathed);
    assert_eq!(campaign("won", [4, 8, 2]), unscathed);
    assert_eq!(campaign("won", [5, 8, 1]), [FourOfficers, Admiral, TopRank]);
}

#[test]
fn battleboats_is_judged_by_its_medal_and_its_powers() {
    let boats = |turns: u8, shots: u8| {
        earned(&[json!({"game": "battleboats-standard", "turns": turns, "shots": shots})])
    };
    assert_eq!(boats(18, 17), [GoldAtBoats]);
    assert_eq!(boats(19, 17), []);
    assert_eq!(boats(27, 27), [NoPowers]);
    assert_eq!(boats(28, 28), []);
}

#[test]
fn impossible_counts_at_sea_and_with_dealt_hands_and_each_game_towards_old_salt() {
    let beat = |game: &str, level: &str| json!({"game": game, "level": level});
    let classic = beat("primes", "impossible");
    assert_eq!(earned(&[classic, beat("sea-battle", "hard")]), []);
    let career = [
        beat("dealt", "impossible"),
        beat("sea-battle", "impossible"),
        json!({"game": "battleboats-expert", "turns": 99}),
    ];
    assert_eq!(earned(&career), [CardSharp, GiantKiller, EveryGame]);
}

#[test]
fn the_dailies_count_by_their_day() {
    let daily = |game: &str, day: u8, result: &str| {
        let day = format!("2027-01-{day:02}");
        json!({"game": game, "day": day, "result": result, "shots": 50})
    };
    let lost = |days: [u8; 7]| earned(&days.map(|day| daily("daily-deal", day, "lost")));
    assert_eq!(lost([1, 2, 3, 4, 5, 6, 7]), [SevenDays]);
    assert_eq!(lost([1, 2, 3, 4, 5, 6, 8]), []);
    let both = |day| earned(&[daily("daily", 1, "won"), daily("daily-deal", day, "won")]);
    assert_eq!((both(1), both(2)), (vec![BothDailies], vec![]));
}
