//! Weighs the evidence that a player does something more or less often than chance would.
//!
//! A player either has no habit about it, or one of a few strengths, and may change from game to
//! game. How fickle they are is weighed too, so a player who keeps changing is not taken at their
//! last word.

/// How far each habit moves the rate from chance: towards always, or if negative towards never.
const PULLS: [f64; 6] = [0.0, 0.25, 0.6, 0.99, -0.6, -0.99];
/// The chance that a player chooses afresh before a game, and the belief in it before any is seen.
const FICKLENESS: [(f64, f64); 3] = [(0.015, 0.85), (0.3, 0.1), (1.0, 0.05)];
/// No one game counts for more than these odds, since its ships are not quite independent.
const MOST_TELLING: f64 = 1e9;

/// What one game showed: of so many ships or pairs, so many did it, where chance gives this rate.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub did: usize,
    pub of: usize,
    pub chance: f64,
}

pub struct Verdict {
    /// The odds that the next game will show a habit.
    pub odds: f64,
    beliefs: [f64; PULLS.len()],
}

fn rate(chance: f64, pull: f64) -> f64 {
    chance + pull * if pull > 0.0 { 1.0 - chance } else { chance }
}

impl Verdict {
    /// `prior` is the chance of a habit before any game is seen.
    pub fn new(sightings: impl Iterator<Item = Sighting>, prior: f64) -> Self {
        let afresh = PULLS.map(|pull| {
            if pull == 0.0 {
                1.0 - prior
            } else {
                prior / (PULLS.len() - 1) as f64
            }
        });
        let mut beliefs = FICKLENESS.map(|(_, belief)| afresh.map(|share| share * belief));
        for Sighting { did, of, chance } in sightings {
            let odds = PULLS.map(|pull| {
                let yes = rate(chance, pull) / chance;
                let no = (1.0 - rate(chance, pull)) / (1.0 - chance);
                (0..of)
                    .map(|index| if index < did { yes } else { no })
                    .product::<f64>()
                    .min(MOST_TELLING)
            });
            let total: f64 = beliefs
                .iter()
                .flat_map(|beliefs| beliefs.iter().zip(odds))
                .map(|(belief, odds)| belief * odds)
                .sum();
            for (beliefs, (change, _)) in beliefs.iter_mut().zip(FICKLENESS) {
                let seen: [f64; PULLS.len()] =
                    std::array::from_fn(|pull| beliefs[pull] * odds[pull] / total);
                let sum: f64 = seen.iter().sum();
                *beliefs = std::array::from_fn(|pull| {
                    (1.0 - change) * seen[pull] + change * sum * afresh[pull]
                });
            }
        }
        let beliefs: [f64; PULLS.len()] =
            std::array::from_fn(|pull| beliefs.iter().map(|beliefs| beliefs[pull]).sum());
        Self {
            odds: beliefs[1..].iter().sum::<f64>() / beliefs[0],
            beliefs,
        }
    }

    /// How much more weight doing it should have than not doing it, where chance gives this rate.
    pub fn factor(&self, chance: f64) -> f64 {
        let expected: f64 = PULLS
            .iter()
            .zip(self.beliefs)
            .map(|(&pull, belief)| belief * rate(chance, pull))
            .sum();
        expected / chance * (1.0 - chance) / (1.0 - expected)
    }
}
