use super::*;
use crate::play::{ChosenSeed, CurrentPlayer, OpenRank, Request, Saves, Standings};
use crate::present::help;
use crate::rules::Kind;
use crate::rules::tiles::Rank;
use crate::words::Language;
use crate::words::tests::english_in;

fn form_of(draft: &Draft) -> Form {
    draft.form(&Circumstances {
        player: &CurrentPlayer::default(),
        saves: &Saves::default(),
        seed: &ChosenSeed(None),
        standings: &Standings::default(),
        open_rank: &OpenRank(Rank::of(5)),
    })
}

fn fields(form: &Form) -> impl Iterator<Item = &Field> {
    form.sections.iter().flat_map(|section| &section.fields)
}

fn outcomes(choice: &Choice) -> Vec<Draft> {
    let indices = 0..choice.alternatives.len();
    indices.map(|index| choice.set(index)).collect()
}

/// A draft for each way to play, and for each alternative of each of its choices.
fn all_drafts() -> Vec<Draft> {
    let varied = |draft: &Draft| {
        let form = form_of(draft);
        let choices = fields(&form).filter_map(|field| match &field.control {
            Control::Choice(choice) => Some(choice),
            _ => None,
        });
        choices.flat_map(outcomes).collect::<Vec<_>>()
    };
    let titles = outcomes(&Draft::default().titles());
    let mut ways: Vec<_> = titles.iter().flat_map(varied).collect();
    ways.dedup_by_key(|draft| draft.way());
    let mut drafts = Vec::new();
    for draft in ways.iter().flat_map(varied) {
        if !drafts.contains(&draft) {
            drafts.push(draft);
        }
    }
    drafts
}

#[test]
fn each_draft_starts_a_game_of_its_own_title() {
    for draft in all_drafts() {
        assert_eq!(Title::of(&draft.game()), draft.title);
        let form = form_of(&draft);
        match form.start.request {
            Request::NewGame(game, _) => assert_eq!(Some(game.kind()), draft.way().kind()),
            Request::Invite(game) => assert_eq!(Some(game.kind().for_two()), draft.way().kind()),
            Request::DailyDeal => assert_eq!(form.ranking, Some(Kind::DailyDeal)),
            Request::Daily => assert_eq!(form.ranking, Some(Kind::Daily)),
            other => panic!("{other:?} starts no game"),
        }
    }
}

#[test]
fn a_number_takes_every_value_in_its_range_and_no_other() {
    for draft in all_drafts() {
        for (index, field) in fields(&form_of(&draft)).enumerate() {
            let Control::Number(number) = &field.control else {
                continue;
            };
            assert_eq!(number.set(number.range.start() - 1), None);
            assert_eq!(number.set(number.range.end() + 1), None);
            for value in number.range.clone() {
                let form = form_of(&number.set(value).unwrap());
                let control = &fields(&form).nth(index).unwrap().control;
                assert!(matches!(control, Control::Number(set) if set.value == value));
            }
        }
    }
}

fn words_of(field: &Field) -> Vec<&String> {
    let mut words = match &field.control {
        Control::Choice(choice) => {
            let alternatives = choice.alternatives.iter();
            alternatives
                .flat_map(|each| [&each.label, &each.description])
                .collect()
        }
        Control::Number(number) => vec![&number.label, &number.note, &number.limits],
        Control::Switch(switch) => vec![&switch.label, &switch.note],
    };
    words.push(&field.prompt);
    words
}

#[test]
fn the_forms_and_the_help_can_be_translated() {
    Language::Pseudo.choose();
    let check = |text: &String| assert!(english_in(text, &[]).is_empty(), "{text}");
    for form in all_drafts().iter().map(form_of) {
        check(&form.start.label);
        form.terms.iter().for_each(check);
        fields(&form).flat_map(words_of).for_each(check);
        for section in &form.sections {
            section
                .heading
                .iter()
                .chain(&section.remarks)
                .for_each(check);
        }
    }
    for topic in Title::ALL.into_iter().flat_map(help::topics) {
        check(&topic.title);
        check(&topic.text);
    }
}
