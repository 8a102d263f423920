//! The computers' moves.

use super::Match;
use crate::ai::{self, Level};
use crate::game::{Call, Move, Reveal, Seat, SeatView};
use crate::room::{PersonId, Readings, Step, TableId};

/// Computers never play at split tables.
const ONLY_TABLE: TableId = TableId(0);
/// Exact calls can win dice back, so nothing else bounds the length of a game among computers.
const MOST_MOVES: usize = 5000;

fn computer(match_: &Match, table: TableId, seat: Seat) -> Option<(SeatView, Level)> {
    let table = &match_.tables[table];
    let level = match_.teams[table.seats[seat]].level()?;
    Some((table.game.view_from(seat)?, level))
}

fn person(match_: &Match, table: TableId, seat: Seat) -> Option<PersonId> {
    let team = &match_.teams[match_.tables[table].seats[seat]];
    Some(team.members.first()?.player.person()?.id)
}

/// If a `sharp` computer is on turn, how many rounds have ended.
pub fn sharp_on_turn(match_: &Match) -> Option<u32> {
    (match_.team_on_turn(ONLY_TABLE)?.level()? == Level::Sharp).then_some(match_.rounds)
}

pub fn people_with_dice(match_: &Match) -> Vec<PersonId> {
    match_.tables[ONLY_TABLE].game.living().filter_map(|seat| person(match_, ONLY_TABLE, seat)).collect()
}

/// The seat of a computer that is not on turn, and wants to make the exact call.
pub fn interjector(match_: &Match, table: TableId) -> Option<Seat> {
    let game = &match_.tables[table].game;
    let wants_to = |&seat: &Seat| {
        computer(match_, table, seat).is_some_and(|(view, level)| ai::interjects(&view, level))
    };
    game.living().filter(|&seat| game.turn() != Some(seat)).find(wants_to)
}

pub fn make_move(match_: &mut Match, table: TableId, readings: &Readings) -> Option<Reveal> {
    let (seat, chosen) = match interjector(match_, table) {
        Some(seat) => (seat, Move::Call(Call::Exact)),
        None => {
            let (view, level) = computer(match_, table, match_.tables[table].game.turn()?)?;
            let draw = match_.rng.move_draw(match_.turn(table));
            let strategy = match level {
                Level::Sharp => {
                    ai::sharp::strategy(&view, |seat| readings.get(&person(match_, table, seat)?))
                }
                _ => ai::strategy(&view, level),
            };
            (view.seat, ai::pick(&strategy, draw))
        }
    };
    match_.tables[table].game.play(seat, chosen).expect("computers choose legal moves")
}

/// Once no person is left in, the rest is played out at once, without messages.
pub fn finish_alone(match_: &mut Match, id: TableId, step: &mut Step) {
    if !match_.tables[id].living_teams().all(|team| match_.teams[team].is_computer()) {
        return;
    }
    for moves in 0.. {
        let table = &mut match_.tables[id];
        if moves > MOST_MOVES {
            table.game.call_time();
        }
        if table.is_over() {
            return;
        }
        table.game.deal(&mut match_.rng.at_table(id));
        table.turn += 1;
        if let Some(reveal) = make_move(match_, id, step.readings()) {
            match_.record(id, reveal, step);
        }
    }
}
