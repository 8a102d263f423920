//! The real executable, against a stand-in for Discord.

mod game;
mod night;
mod refusals;
mod setup;
// The benchmarks use parts of the stand-in that the tests do not.
#[allow(dead_code, unused_imports)]
mod standin;
