//! Liar's Dice for Discord. This library exists for the `liarsdice` executable, and offers only [`run`].

mod ai;
mod app;
mod cli;
mod coach;
mod config;
mod discord;
mod game;
mod health;
mod records;
mod room;
mod store;
mod ui;

// For this repository's own example and benchmarks. They are no part of the interface.
#[doc(hidden)]
pub use ai::training::{arena::arena, train};
pub use cli::run;
#[doc(hidden)]
pub use coach::benchmark::benchmark as coach_benchmark;
