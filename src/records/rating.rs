//! Placings to ratings, by Weng and Lin's Bradley-Terry method.

use skillratings::MultiTeamOutcome;
pub use skillratings::weng_lin::WengLinRating as Rating;
use skillratings::weng_lin::{WengLinConfig, weng_lin_multi_team};

/// A player is provisional until they have so many rated games in a season…
pub const SETTLED_GAMES: u32 = 5;
/// …against so many different people in all.
pub const SETTLED_RIVALS: u32 = 3;
/// Each game against one person in a day counts this much of the one before.
const REPEAT_WEIGHT: f64 = 0.7;
/// The method counts every rival as a duel, so one big night would outweigh a month.
const MOST_DUELS: f64 = 3.0;
/// Keeps an old hand's rating moving.
const LEAST_UNCERTAINTY: f64 = 2.0;

/// The number that players see. Everyone starts at 1000.
pub fn shown(rating: f64) -> i32 {
    (1000.0 + 20.0 * (rating - 25.0)).round() as i32
}

/// Those who shared a cup and a place.
pub struct Side {
    pub place: u8,
    pub ratings: Vec<Rating>,
    /// How much the game counts for each.
    pub weights: Vec<f64>,
}

/// How much a game counts for someone who has already met each of their rivals so often today.
pub fn weight(repeats: &[u32]) -> f64 {
    let total: f64 = repeats.iter().map(|&games| REPEAT_WEIGHT.powf(games.into())).sum();
    total / repeats.len().max(1) as f64
}

/// The new ratings, in the order given.
pub fn rate(sides: &[Side]) -> Vec<Rating> {
    // A pair has one cup, so someone who plays alone against pairs counts as a pair of twins.
    let size = sides.iter().map(|side| side.ratings.len()).max().unwrap_or(0);
    let teams: Vec<Vec<_>> =
        sides.iter().map(|side| side.ratings.iter().copied().cycle().take(size).collect()).collect();
    let placed: Vec<_> = teams
        .iter()
        .zip(sides)
        .map(|(team, side)| (&team[..], MultiTeamOutcome::new(side.place.into())))
        .collect();
    let damping = (MOST_DUELS / (sides.len() as f64 - 1.0)).min(1.0);
    let mut ratings = Vec::new();
    for (side, rated) in sides.iter().zip(weng_lin_multi_team(&placed, &WengLinConfig::new())) {
        for ((old, new), weight) in side.ratings.iter().zip(rated).zip(&side.weights) {
            let blend = |old: f64, new: f64| old + damping * weight * (new - old);
            let variance = blend(old.uncertainty.powi(2), new.uncertainty.powi(2));
            let uncertainty = variance.sqrt().max(LEAST_UNCERTAINTY);
            ratings.push(Rating { rating: blend(old.rating, new.rating), uncertainty });
        }
    }
    ratings
}
