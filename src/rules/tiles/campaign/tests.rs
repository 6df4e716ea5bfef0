use super::*;
use crate::rules::tiles::tests::{example, hand};
use crate::rules::tiles::{Illegal, Mark, Move, Tile};

const WON: [i32; 2] = [9, 4];
const TIED: [i32; 2] = [4, 4];
const LOST: [i32; 2] = [4, 9];

fn table() -> Opposition {
    Opposition {
        target: example().target,
        hand: example().hands[OFFICER],
    }
}

fn seated() -> Campaign {
    let mut campaign = Campaign::new(Rank::FIRST);
    campaign.sit_down(table()).unwrap();
    campaign
}

/// Both rounds end with these scores.
fn play_table(campaign: &mut Campaign, [own, other]: [i32; 2]) {
    campaign.sit_down(table()).unwrap();
    for first in STARTERS {
        let rules = table().against(campaign.hand);
        assert_eq!(campaign.check_round(first, rules), Ok(()));
        campaign.begin_round(rules);
        campaign.finish_round(BySeat::new(own, other));
    }
}

#[test]
fn the_sum_of_two_rounds_takes_a_table() {
    let mut campaign = seated();
    campaign.finish_round(BySeat::new(3, 9));
    assert_eq!(
        (campaign.stage, campaign.starter()),
        (Stage::Choosing, OFFICER)
    );
    campaign.finish_round(BySeat::new(12, 5));
    assert_eq!((campaign.stage, campaign.lead()), (Stage::Reward, 1));
}

#[test]
fn a_loss_puts_out_a_lantern_and_a_tie_costs_nothing() {
    for (rank, lanterns) in [(1, 3), (3, 3), (4, 2), (5, 2)] {
        let mut campaign = Campaign::new(Rank::of(rank));
        play_table(&mut campaign, TIED);
        for lit in (1..=lanterns).rev() {
            assert_eq!((campaign.stage, campaign.lanterns), (Stage::Setback, lit));
            play_table(&mut campaign, LOST);
        }
        assert_eq!(campaign.winner(), Some(OFFICER));
        assert_eq!((campaign.voyage().beaten, campaign.lanterns), (0, 0));
        assert!(campaign.sit_down(table()).is_err());
    }
}

#[test]
fn the_campaign_ends_at_the_admiral() {
    let mut campaign = Campaign::new(Rank::FIRST);
    for officer in Officer::ALL {
        assert_eq!((campaign.officer, campaign.winner()), (officer, None));
        assert_eq!(campaign.shows_reply(), officer.index() < 3);
        play_table(&mut campaign, WON);
        assert_eq!(campaign.voyage().beaten, officer.index() + 1);
        let taken = campaign.take(campaign.rewards()[0]);
        assert_eq!(taken.is_ok(), officer != Officer::Admiral);
    }
    assert_eq!(campaign.winner(), Some(PLAYER));
}

#[test]
fn a_moved_mark_changes_the_tile_in_the_chest_and_in_the_hand() {
    let mut campaign = Campaign::new(Rank::FIRST);
    play_table(&mut campaign, WON);
    assert_eq!(campaign.rewards().len(), 5 + 3 * 5);
    let onto = Tile::TWO;
    let not_held = Reward::MoveMark {
        mark: Mark::Prime,
        onto,
    };
    assert_eq!(campaign.take(not_held), Err(Misstep::NoSuchReward.into()));

    campaign
        .take(Reward::MoveMark {
            mark: Mark::Echo,
            onto,
        })
        .unwrap();
    assert!(campaign.hand.holds(onto.with_mark(Mark::Echo)));
    assert_eq!(campaign.chest.hands(), [campaign.hand]);
}

#[test]
fn a_chest_makes_every_legal_hand() {
    let gains = [Tile::new(13, 5), Tile::new(5, 4), Tile::new(2, 1)];
    let take = |chest: Chest, tile| chest.with(Reward::Take(tile));
    let chest = gains.into_iter().fold(Chest::default(), take);
    // Either 5; and of the other five values, either 2 with three more, or no 2.
    assert_eq!(chest.hands().len(), 2 * (2 * 4 + 1));
}

#[test]
fn a_round_is_refused_unless_its_hands_belong_at_the_table() {
    let campaign = seated();
    let Some(Move::Deal { first, rules }) = campaign.deal(Hand::CLASSIC) else {
        panic!("no deal");
    };
    let refusal = |first, rules| campaign.check_round(first, rules).unwrap_err();
    let stranger = Tile::new(1, 2).with_mark(Mark::Falling);
    assert_eq!(
        refusal(first, example()),
        Misstep::NotInChest(stranger).into()
    );
    assert_eq!(refusal(first, Rules::default()), Misstep::OtherTable.into());
    assert_eq!(refusal(OFFICER, rules), Illegal::OtherSeatStarts);
}

#[test]
fn a_mark_that_no_line_of_play_fires_is_known() {
    let marked = hand([
        (1, 5, Some(Mark::Echo)),
        (2, 4, Some(Mark::Echo)),
        (3, 3, Some(Mark::Falling)),
        (5, 2, Some(Mark::Lifebuoy)),
        (13, 1, Some(Mark::Falling)),
    ]);
    let mut campaign = seated();
    for tile in marked.tiles() {
        campaign.chest = campaign.chest.with(Reward::Take(tile));
    }
    let fires: Vec<bool> = marked.tiles().map(|tile| campaign.can_fire(tile)).collect();
    // The officer has no 1 to echo, and nothing above 13 to fall from.
    assert_eq!(fires, [false, true, true, true, false]);
}

#[test]
fn a_reward_joins_the_hand_only_if_it_is_plainly_better() {
    let joins = |tile| {
        let mut campaign = Campaign::new(Rank::FIRST);
        play_table(&mut campaign, WON);
        campaign.take(Reward::Take(tile)).unwrap();
        assert_eq!(campaign.chest.tiles().count(), 6);
        campaign.hand.holds(tile)
    };
    // The Anchor has fewer points than Classic's 3, and the hand has no 13.
    let joined: Vec<bool> = table().hand.tiles().map(joins).collect();
    assert_eq!(joined, [true, false, true, true, false]);
}
