//! Placings to ratings, by Weng and Lin's Bradley-Terry method.

use skillratings::MultiTeamOutcome;
pub use skillratings::weng_lin::WengLinRating as Rating;
use skillratings::weng_lin::{WengLinConfig, weng_lin_multi_team};

/// With fewer rated games than this in a season, a player is provisional.
pub const SETTLED_AFTER: u32 = 5;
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
    let weight = (MOST_DUELS / (sides.len() as f64 - 1.0)).min(1.0);
    let blend = |old: f64, new: f64| old + weight * (new - old);
    let rated = weng_lin_multi_team(&placed, &WengLinConfig::new());
    let changes = sides.iter().zip(&rated).flat_map(|(side, new)| side.ratings.iter().zip(new));
    changes
        .map(|(old, new)| Rating {
            rating: blend(old.rating, new.rating),
            uncertainty: blend(old.uncertainty.powi(2), new.uncertainty.powi(2))
                .sqrt()
                .max(LEAST_UNCERTAINTY),
        })
        .collect()
}
