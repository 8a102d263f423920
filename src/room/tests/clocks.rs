use super::*;
use crate::game::tests::{LIAR, raise};

#[test]
fn a_tap_that_races_the_deadline_has_one_outcome() {
    for (tap_at, done) in [(120 * SECOND - MILLISECOND, true), (120 * SECOND, false)] {
        let mut scene = TestRoom::playing("", 3);
        let (who, at) = (scene.seated(0), Some(scene.table().turn));
        scene.wait(tap_at);
        let answer = scene.act(who, Action::Play { turn: at, chosen: raise(2, 2) });
        assert_eq!(answer, if done { Ok(Done::Moved(raise(2, 2))) } else { Err(Refusal::Stale) });
        // The old deadline passes, and does nothing.
        scene.wait(119 * SECOND);
        assert_eq!(scene.table().view.bids.iter().map(|placed| placed.auto).collect::<Vec<_>>(), [!done]);
    }
}

#[test]
fn after_a_miss_the_clock_is_a_quarter_as_long_until_the_player_moves() {
    for (whole, short) in [(600, 150), (60, 30), (20, 20)] {
        let mut scene = TestRoom::playing(&format!("turn_seconds={whole}"), 2);
        scene.miss_turn();
        assert_eq!(scene.clock(), whole * SECOND);
        scene.raise();
        assert_eq!(scene.clock(), short * SECOND);
        scene.raise();
        scene.raise();
        assert_eq!(scene.clock(), whole * SECOND);
    }
}

#[test]
fn so_many_misses_in_a_row_forfeit_the_seat() {
    for (limit, misses_made) in [(3, 3), (1, 1), (0, 6)] {
        let mut scene = TestRoom::playing(&format!("idle_limit={limit} dice=6 on_timeout=lose-die"), 2);
        let (sleeper, mut misses) = (scene.seated(0), 0);
        while scene.outcome().is_none() {
            if scene.seated(0) == sleeper {
                scene.miss_turn();
                scene.wait(PACE.reveal_pause);
                misses += 1;
            } else {
                scene.raise();
            }
        }
        assert_eq!((misses, scene.outcome().unwrap().place_of(sleeper)), (misses_made, 2));
    }
}

#[test]
fn a_game_that_everyone_has_walked_away_from_frees_its_channel() {
    let mut scene = TestRoom::playing("idle_limit=0", 4);
    scene.wait(15 * MINUTE);
    assert_eq!((scene.outcome().unwrap().end, scene.room.game()), (End::Abandoned, None));
}

#[test]
fn pings_follow_the_rule_and_the_players_wish() {
    let first_ping = |changes: &str, prepare: fn(&mut TestRoom)| {
        let mut scene = TestRoom::playing(changes, 2);
        prepare(&mut scene);
        (0..scene.clock().as_secs()).find(|_| {
            let pinged = scene.room.live()[0].ping.is_some();
            scene.wait(SECOND);
            pinged
        })
    };
    assert_eq!(first_ping("", |_| ()), Some(20));
    assert_eq!(first_ping("turn_seconds=30", |_| ()), Some(15));
    assert_eq!(first_ping("ping=always", |_| ()), Some(0));
    assert_eq!(first_ping("ping=never", |_| ()), None);
    let touch = |scene: &mut TestRoom| {
        scene.wait(15 * SECOND);
        scene.room.touch(PersonId(scene.seated(0)), scene.now);
    };
    assert_eq!(first_ping("", touch), Some(20));
    let opt_out = |scene: &mut TestRoom| {
        scene.room.set_prefs(PersonId(scene.seated(1)), Prefs { pings: false, ..Prefs::default() });
        scene.raise();
    };
    assert_eq!(first_ping("ping=always", opt_out), None);
}

#[test]
fn a_pause_holds_the_clocks_for_thirty_minutes_in_all() {
    let mut scene = TestRoom::playing("match_minutes=10", 2);
    assert_eq!(scene.act(2, Action::Pause), Err(Refusal::HostOnly));
    scene.wait(50 * SECOND);
    assert_eq!(scene.act(1, Action::Pause), Ok(Done::Paused));
    scene.wait(20 * MINUTE);
    assert_eq!((scene.act(MODERATOR, Action::Pause), scene.clock()), (Ok(Done::Resumed), 70 * SECOND));
    scene.act(1, Action::Pause).unwrap();
    scene.wait(MINUTE);
    scene.round();
    scene.wait(9 * MINUTE - PACE.reveal_pause);
    assert_eq!(scene.clock(), 120 * SECOND);
    assert_eq!(scene.act(1, Action::Pause), Err(Refusal::PauseSpent));
}

#[test]
fn the_end_of_a_long_pause_pings_even_a_turn_that_was_pinged_before() {
    for (ping, pings) in [("when-slow", true), ("always", true), ("never", false)] {
        let mut scene = TestRoom::playing(&format!("ping={ping}"), 2);
        let ping = |scene: &TestRoom| scene.room.live()[0].ping;
        scene.wait(30 * SECOND);
        for by_itself in [false, true] {
            scene.act(1, Action::Pause).unwrap();
            let before = ping(&scene);
            if by_itself {
                scene.wait(30 * MINUTE);
            } else {
                scene.wait(MINUTE);
                scene.act(1, Action::Pause).unwrap();
            }
            assert_eq!(ping(&scene) > before, pings);
        }
        let before = ping(&scene);
        scene.raise();
        scene.wait(30 * SECOND);
        assert_eq!(ping(&scene) > before, pings, "and the next turn still pings");
    }
}

#[test]
fn toggling_the_pause_pings_nobody() {
    let mut scene = TestRoom::playing("ping=always", 2);
    let before = scene.room.live()[0].ping;
    for _ in 0..50 {
        scene.act(1, Action::Pause).unwrap();
        scene.wait(SECOND);
    }
    assert_eq!(scene.room.live()[0].ping, before);
}

#[test]
fn time_up_is_announced_once_whether_it_comes_in_a_round_or_between_two() {
    for wait in [MINUTE, MINUTE - SECOND] {
        let mut scene = TestRoom::playing("match_minutes=1", 3);
        scene.wait(wait);
        scene.overbid();
        scene.finish();
        let announced = scene.notices().into_iter().filter_map(|card| match card {
            RoomView::TimeUp { seats, tied } => Some((seats.iter().map(|seat| seat.dice).collect(), tied)),
            _ => None,
        });
        assert_eq!(announced.collect::<Vec<_>>(), [(vec![5, 5, 4], true)]);
    }
}

#[test]
fn when_the_match_is_up_the_round_is_finished_and_the_most_dice_wins() {
    let mut scene = TestRoom::playing("match_minutes=1", 2);
    let loser = scene.seated(0);
    scene.play(raise(10, 1));
    scene.wait(61 * SECOND);
    assert!(scene.outcome().is_none());
    scene.play(LIAR);
    assert_eq!(scene.outcome().unwrap().place_of(loser), 2);
}

#[test]
fn sudden_death_gives_fifteen_seconds_or_in_slow_play_a_whole_turn() {
    for (turn, sudden) in [(120, 15), (121, 121)] {
        let mut scene = TestRoom::playing(&format!("match_minutes=1 turn_seconds={turn}"), 3);
        scene.wait(MINUTE);
        scene.overbid();
        assert_eq!((scene.clock(), scene.table().view.total()), (sudden * SECOND, 2));
    }
}
