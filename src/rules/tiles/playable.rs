use super::campaign::Campaign;
use super::{Log, Round, Setup, Variant};
use crate::rules::game::Progress;
use crate::rules::{self, Ending, Game, Kind, MoveNumber, NoUndo, Playable, Seat};

impl Playable for Log {
    fn kind(&self) -> Kind {
        match self.setup.variant {
            Variant::Classic => Kind::Primes,
            Variant::Dealt => Kind::Dealt,
            Variant::Daily => Kind::DailyDeal,
            Variant::Officers(_) => Kind::Officers,
        }
    }

    fn has_opponent(&self) -> bool {
        true
    }

    /// A day has one daily deal, so what follows it is a game of dealt hands.
    fn afresh(&self) -> Game {
        let variant = match self.setup.variant {
            Variant::Daily => Variant::Dealt,
            same => same,
        };
        Game::Primes(Self::new(Setup {
            variant,
            first: None,
            ..self.setup
        }))
    }

    fn length(&self) -> usize {
        self.moves().len()
    }

    fn turn(&self) -> Option<Seat> {
        let position = self.rounds.last()?.position().ok()?;
        let is_over = position.is_over() || self.resigned.is_some();
        (!is_over).then_some(position.mover)
    }

    fn starter(&self) -> Option<Seat> {
        self.rounds.first().map(|round| round.first)
    }

    fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    fn fits_format_1(&self) -> bool {
        Log::fits_format_1(self)
    }

    fn has_moved(&self, seat: Seat) -> bool {
        let mut turns = self.rounds.iter().flat_map(Round::turns);
        self.rounds.len() > 1 || turns.any(|(mover, _)| mover == seat)
    }

    fn progress(&self, seat: Seat) -> Progress {
        let against = |winner| match winner == seat {
            true => Ending::Won,
            false => Ending::Lost,
        };
        let standing = match self.campaign() {
            Some(campaign) => campaign.winner().map(against),
            None => self.final_lead(seat).map(|lead| lead.cmp(&0).into()),
        };
        let standing = standing.or(self.resigned.map(Seat::other).map(against));
        Progress {
            result: standing.unwrap_or(Ending::Unfinished),
            turns: 0,
            shots: 0,
        }
    }

    fn is_legal(&self) -> bool {
        if let Some(rank) = self.setup.variant.rank() {
            return self.resigned.is_none() && Campaign::new(rank).follow(self).is_ok();
        }
        let starts_in_turn = |pair: &[Round]| {
            let due = self.setup.due_to_start(Some(pair[0].first));
            due.is_none_or(|due| due == pair[1].first)
        };
        let opens_in_turn = |round: &Round| self.setup.first != Some(round.first.other());
        self.tables.is_empty()
            && (self.resigned.is_none() || self.final_lead(Seat::Zero).is_none())
            && self.rounds.first().is_none_or(opens_in_turn)
            && self.rounds.len() as i32 <= self.setup.length.get()
            && self.rounds.len() <= self.finished_rounds() + 1
            && self.rounds.iter().all(|round| round.position().is_ok())
            && self.rounds.windows(2).all(starts_in_turn)
    }

    fn take_moves(&mut self) -> Vec<(MoveNumber, rules::Move)> {
        let resignation = self.resigned.map(rules::Move::resignation);
        let moves = std::mem::replace(self, Self::new(self.setup)).moves();
        let in_any_game = |(number, step)| (number, rules::Move::Primes(step));
        let moves = moves.into_iter().map(in_any_game);
        moves.chain(resignation).collect()
    }

    fn push(&mut self, step: rules::Move) {
        match step {
            rules::Move::Primes(step) => self.add(step),
            rules::Move::Resign(seat) => self.resigned = Some(seat),
            rules::Move::Sea(..) => {}
        }
    }

    /// Any reply goes too. A round that has been dealt since puts the tile out of reach.
    fn undone(&self, seat: Seat) -> Result<Game, NoUndo> {
        if self.setup.variant.rank().is_some() {
            return Err(NoUndo::NotInCampaign);
        }
        let mut log = self.clone();
        let round = log.rounds.last_mut().ok_or(NoUndo::NothingThisRound)?;
        let turns: Vec<_> = round.turns().collect();
        let last = turns.iter().rposition(|&(mover, _)| mover == seat);
        round.tiles.truncate(last.ok_or(NoUndo::NothingThisRound)?);
        Ok(Game::Primes(log))
    }
}
