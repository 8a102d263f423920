//! Liar's Dice for Discord. This library exists for the `liarsdice` executable, and offers only [`run`].

mod cli;
mod config;
mod discord;
mod game;
mod host;
mod room;
mod service;
mod store;
mod view;

pub use cli::run;
