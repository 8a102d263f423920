//! The rules of Liar's Dice: cups, bids, calls, and what each seat may see.
//!
//! Nothing here knows of people, clocks or Discord.

mod bid;
mod cup;
mod finish;
mod house;
mod odds;
mod play;
mod reveal;
mod rules;
mod sight;
mod soundness;
#[cfg(test)]
pub mod tests;

pub use bid::{Bid, Face, Ladder};
pub use cup::{Cup, Shaker};
pub use house::{BadValue, Domain, Layer, Preset};
pub use odds::binomial;
pub use play::{Call, Foul, Game, MAX_SEATS, Move, Placed, RoundKind};
pub use reveal::{Ending, Exit, Reveal, Stake};
pub use rules::*;
pub use sight::{PublicView, SeatView};
