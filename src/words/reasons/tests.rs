use crate::ai::sea::{Merit, Reason, Shot};
use crate::ai::tiles::{Choice, choose};
use crate::rules::tiles::{Position, Rules, Target};
use crate::rules::{Level, Seat, Seed};
use crate::words::Language;
use crate::words::tests::english_in;

fn fired(reason: Reason) -> String {
    let square = "E5".parse().unwrap();
    Shot::single(square, reason).to_string()
}

/// Every choice of a round in which `level` plays itself.
fn choices(level: Level, seed: u64) -> Vec<Choice> {
    let mut position = Position::new(Rules::classic(Target::default()), Seat::Zero);
    let mut choices = Vec::new();
    while let Some(choice) = choose(position, level, Seed(seed)) {
        position = position.after(choice.tile());
        choices.push(choice);
    }
    choices
}

#[test]
fn a_shots_reason_agrees_with_its_count_and_mentions_habits() {
    assert_eq!(
        fired(Reason::CouldLie { ways: 1 }),
        "I fired at E5: your ships could lie over it in 1 way."
    );
    assert_eq!(
        fired(Reason::CouldRunOn { ways: 3 }),
        "I fired at E5: a ship that I have hit could run on to it in 3 ways."
    );
    let weighed = Reason::Weighed {
        chance: 0.42,
        merit: Merit::Likeliest,
        by_habits: true,
    };
    assert_eq!(
        fired(weighed),
        "I fired at E5: given your habits it is the likeliest square, at about 42%."
    );
}

#[test]
fn a_salvo_has_one_short_reason() {
    assert_eq!(
        fired(Reason::SalvoFollowsUp { shots: 1 }),
        "I aimed 1 shot of my salvo close to a hit that I have not finished."
    );
    let weighed = Reason::SalvoWeighed {
        hits: 1.26,
        by_habits: true,
    };
    assert_eq!(
        fired(weighed),
        "I aimed my salvo as a whole: given your habits it could expect about 1.3 hits."
    );
}

#[test]
fn a_tiles_reason_has_two_voices_and_both_are_translated() {
    let rounds = Level::ALL
        .into_iter()
        .flat_map(|level| (0..20).map(move |seed| choices(level, seed)));
    for choice in rounds.flatten() {
        Language::English.choose();
        let tile = choice.tile();
        assert!(
            choice
                .explanation()
                .starts_with(&format!("I played {tile}: "))
        );
        assert!(choice.advice().starts_with(&format!("Play {tile}: ")));
        Language::Pseudo.choose();
        for sentence in [choice.explanation(), choice.advice()] {
            assert!(english_in(&sentence, &[]).is_empty(), "{sentence}");
        }
    }
}
