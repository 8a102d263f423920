use super::*;
use crate::game::tests::{LIAR, raise};

#[test]
fn a_tap_that_races_the_deadline_has_one_outcome() {
    for (tap_at, done) in [(120 * SECOND - 1, true), (120 * SECOND, false)] {
        let mut night = TestRoom::playing("", 3);
        let (who, at) = (night.seated(0), Some(night.table().turn));
        night.wait(tap_at);
        let answer = night.act(who, Action::Play { at, chosen: raise(2, 2) });
        assert_eq!(answer, if done { Ok(Done::Moved(raise(2, 2))) } else { Err(Refusal::Stale) });
        // The old deadline passes, and does nothing.
        night.wait(119 * SECOND);
        assert_eq!(night.table().view.bids.iter().map(|placed| placed.auto).collect::<Vec<_>>(), [!done]);
    }
}

#[test]
fn after_a_miss_the_clock_is_a_quarter_as_long_until_the_player_moves() {
    for (whole, short) in [(600, 150), (60, 30), (20, 20)] {
        let mut night = TestRoom::playing(&format!("turn_seconds={whole}"), 2);
        night.miss_turn();
        assert_eq!(night.clock(), whole * SECOND);
        night.raise();
        assert_eq!(night.clock(), short * SECOND);
        night.raise();
        night.raise();
        assert_eq!(night.clock(), whole * SECOND);
    }
}

#[test]
fn so_many_misses_in_a_row_forfeit_the_seat() {
    for (limit, misses_made) in [(3, 3), (1, 1), (0, 6)] {
        let mut night = TestRoom::playing(&format!("idle_limit={limit} dice=6 on_timeout=lose-die"), 2);
        let (sleeper, mut misses) = (night.seated(0), 0);
        while night.outcome().is_none() {
            if night.seated(0) == sleeper {
                night.miss_turn();
                night.wait(PACE.reveal_pause);
                misses += 1;
            } else {
                night.raise();
            }
        }
        assert_eq!((misses, night.outcome().unwrap().place_of(sleeper)), (misses_made, 2));
    }
}

#[test]
fn a_game_that_everyone_has_walked_away_from_frees_its_channel() {
    let mut night = TestRoom::playing("idle_limit=0", 4);
    night.wait(15 * MINUTE);
    assert_eq!((night.outcome().unwrap().end, night.room.game()), (End::Abandoned, None));
}

#[test]
fn pings_follow_the_rule_and_the_players_wish() {
    let first_ping = |changes: &str, prepare: fn(&mut TestRoom)| {
        let mut night = TestRoom::playing(changes, 2);
        prepare(&mut night);
        (0..night.clock() / SECOND).find(|_| {
            let pinged = night.room.live()[0].hail > 0;
            night.wait(SECOND);
            pinged
        })
    };
    assert_eq!(first_ping("", |_| ()), Some(20));
    assert_eq!(first_ping("turn_seconds=30", |_| ()), Some(15));
    assert_eq!(first_ping("ping=always", |_| ()), Some(0));
    assert_eq!(first_ping("ping=never", |_| ()), None);
    let touch = |night: &mut TestRoom| {
        night.wait(15 * SECOND);
        night.room.touch(PersonId(night.seated(0)), night.now);
    };
    assert_eq!(first_ping("", touch), Some(20));
    let opt_out = |night: &mut TestRoom| {
        night.room.set_prefs(PersonId(night.seated(1)), Prefs { pings: false, ..Prefs::default() });
        night.raise();
    };
    assert_eq!(first_ping("ping=always", opt_out), None);
}

#[test]
fn a_pause_holds_the_clocks_for_thirty_minutes_in_all() {
    let mut night = TestRoom::playing("match_minutes=10", 2);
    assert_eq!(night.act(2, Action::Pause), Err(Refusal::HostOnly));
    night.wait(50 * SECOND);
    assert_eq!(night.act(1, Action::Pause), Ok(Done::Paused));
    night.wait(20 * MINUTE);
    assert_eq!((night.act(MODERATOR, Action::Pause), night.clock()), (Ok(Done::Resumed), 70 * SECOND));
    night.act(1, Action::Pause).unwrap();
    night.wait(MINUTE);
    night.round();
    night.wait(9 * MINUTE - PACE.reveal_pause);
    assert_eq!(night.clock(), 120 * SECOND);
    assert_eq!(night.act(1, Action::Pause), Err(Refusal::PauseSpent));
}

#[test]
fn the_end_of_a_long_pause_pings_even_a_turn_that_was_pinged_before() {
    for (ping, pings) in [("when-slow", true), ("always", true), ("never", false)] {
        let mut night = TestRoom::playing(&format!("ping={ping}"), 2);
        let hail = |night: &TestRoom| night.room.live()[0].hail;
        night.wait(30 * SECOND);
        for by_itself in [false, true] {
            night.act(1, Action::Pause).unwrap();
            let before = hail(&night);
            if by_itself {
                night.wait(30 * MINUTE);
            } else {
                night.wait(MINUTE);
                night.act(1, Action::Pause).unwrap();
            }
            assert_eq!(hail(&night) > before, pings);
        }
        let before = hail(&night);
        night.raise();
        night.wait(30 * SECOND);
        assert_eq!(hail(&night) > before, pings, "and the next turn still pings");
    }
}

#[test]
fn toggling_the_pause_pings_nobody() {
    let mut night = TestRoom::playing("ping=always", 2);
    let before = night.room.live()[0].hail;
    for _ in 0..50 {
        night.act(1, Action::Pause).unwrap();
        night.wait(SECOND);
    }
    assert_eq!(night.room.live()[0].hail, before);
}

#[test]
fn time_up_is_announced_once_whether_it_comes_in_a_round_or_between_two() {
    for wait in [MINUTE, MINUTE - SECOND] {
        let mut night = TestRoom::playing("match_minutes=1", 3);
        night.wait(wait);
        night.overbid();
        night.finish();
        let announced = night.notices().into_iter().filter_map(|card| match card {
            RoomView::TimeUp { seats, tied } => Some((seats.iter().map(|(_, dice)| *dice).collect(), tied)),
            _ => None,
        });
        assert_eq!(announced.collect::<Vec<_>>(), [(vec![5, 5, 4], true)]);
    }
}

#[test]
fn when_the_match_is_up_the_round_is_finished_and_the_most_dice_wins() {
    let mut night = TestRoom::playing("match_minutes=1", 2);
    let loser = night.seated(0);
    night.play(raise(10, 1));
    night.wait(61 * SECOND);
    assert!(night.outcome().is_none());
    night.play(LIAR);
    assert_eq!(night.outcome().unwrap().place_of(loser), 2);
}

#[test]
fn sudden_death_gives_fifteen_seconds_or_in_slow_play_a_whole_turn() {
    for (turn, sudden) in [(120, 15), (121, 121)] {
        let mut night = TestRoom::playing(&format!("match_minutes=1 turn_seconds={turn}"), 3);
        night.wait(MINUTE);
        night.overbid();
        assert_eq!((night.clock(), night.table().view.total()), (sudden * SECOND, 2));
    }
}
