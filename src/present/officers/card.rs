//! The officer at the table.

use crate::play::Match;
use crate::rules::tiles::campaign::{Campaign, OFFICER, PLAYER, Stage};
use crate::words::officers::{Occasion, line};
use crate::words::{self, number, say, sentences};

pub struct OfficerCard {
    /// "The Gunner"
    pub name: String,
    pub habit: String,
    /// The target, or once the table is over its outcome: "Target 26", "Won 25 to 21".
    pub plaque: String,
    /// A greeting, or the officer's word on the outcome.
    pub says: String,
    /// All of that, as sentences.
    pub in_prose: String,
}

impl OfficerCard {
    pub fn of(game: &Match, campaign: &Campaign) -> Self {
        let officer = campaign.officer;
        let occasion = occasion(campaign);
        let target = campaign.table.map_or(officer.target(), |it| it.target);
        let (title, target) = (&officer.to_string(), target.get());
        let near = number(campaign.sums()[PLAYER]);
        let far = number(campaign.sums()[OFFICER]);
        let plaque = match occasion {
            Occasion::Lost => say!("campaign-plaque-won", near, far),
            Occasion::Won => say!("campaign-plaque-lost", near, far),
            Occasion::Tied => say!("campaign-plaque-tied", near, far),
            _ => say!("campaign-plaque-target", target),
        };
        let rounds = game.record.tiles().map_or(0, |log| log.rounds.len());
        let says = line(
            officer,
            occasion,
            rounds,
            &words::names(&game.record)[PLAYER],
        );
        let habit = campaign.habit().to_string();
        let quoted = say!("campaign-says", name = title, words = says.as_str());
        let in_prose = match occasion {
            Occasion::Greeting => {
                let facing = say!("campaign-facing", name = title, target);
                sentences([&facing, &habit, &quoted])
            }
            _ => quoted,
        };
        Self {
            name: say!("campaign-officer", name = title),
            habit,
            plaque,
            says,
            in_prose,
        }
    }
}

/// As the officer sees it.
fn occasion(campaign: &Campaign) -> Occasion {
    match (campaign.stage, campaign.sums().leader()) {
        (Stage::Arrival | Stage::Choosing | Stage::Playing, _) => Occasion::Greeting,
        (_, Some(PLAYER)) => Occasion::Lost,
        (_, Some(_)) => Occasion::Won,
        (_, None) => Occasion::Tied,
    }
}
