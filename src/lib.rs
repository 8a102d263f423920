//! Liar's Dice for Discord. This library exists for the `liarsdice` executable, and offers only [`run`].

mod advise;
mod ai;
mod cli;
mod config;
mod discord;
mod game;
mod host;
mod lines;
mod records;
mod room;
mod service;
mod store;
mod terminal;
mod view;

pub use cli::run;
