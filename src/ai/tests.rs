use proptest::prelude::*;
use rand::RngExt;

use super::*;
use crate::game::tests::{EXACT, Seeded, any_rules, raise, seeded, table};
use crate::game::{Game, MAX_SEATS, Seat};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn under_any_rules_every_move_is_legal_and_every_game_ends(
        rules in any_rules(), seats in 2..=MAX_SEATS, seed: u64,
    ) {
        let (mut game, mut chance) = (Game::new(rules, seats, 1), Seeded::new(seed));
        while !game.is_over() {
            if game.rounds() > 8 {
                game.call_time();
            }
            game.deal(&mut chance);
            let Some(seat) = game.turn() else { break };
            let (view, level) = (game.view_from(seat).unwrap(), LEVELS[chance.0.random_range(0..3)]);
            let chosen = strategy(&view, level);
            prop_assert!((chosen.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-6);
            prop_assert!(chosen.iter().all(|&(chosen, chance)| chance > 0.0 && view.table.check(seat, chosen).is_ok()));
            game.play(seat, pick(&chosen, chance.0.random())).unwrap();
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (better, worse) in [(Level::Normal, Level::Easy), (Level::Hard, Level::Normal)] {
        let mut chance = Seeded::new(1);
        let won = (0..200).filter(|_| {
            let mut game = Game::new(Default::default(), 2, 1);
            while !game.is_over() {
                game.deal(&mut chance);
                let seat = game.turn().unwrap();
                let chosen =
                    pick(&strategy(&game.view_from(seat).unwrap(), [better, worse][seat]), chance.0.random());
                game.play(seat, chosen).unwrap();
            }
            game.place(Seat(0)) == Some(1)
        });
        let won = won.count();
        assert!(won >= 115, "{better} won {won} of 200 against {worse}");
    }
}

#[test]
fn a_seat_that_is_short_of_dice_jumps_in_on_a_bid_that_is_likely_exact() {
    for (changes, level, jumps) in [
        ("exact_call=calza", Level::Normal, true),
        ("exact_call=calza", Level::Easy, false),
        ("classic", Level::Hard, false),
    ] {
        let mut game = table(changes, &["2", "3", "111"]);
        game.play(Seat(0), raise(3, 1)).unwrap();
        assert_eq!(interjects(&game.view_from(Seat(2)).unwrap(), level), jumps);
    }
    let mut game = table("wild_ones=false", &["2", "666"]);
    game.play(Seat(0), raise(3, 6)).unwrap();
    assert_eq!(strategy(&game.view_from(Seat(1)).unwrap(), Level::Hard), [(EXACT, 1.0)]);
}

#[test]
fn the_endgame_table_has_legal_moves_for_every_position_that_it_leads_to() {
    fn walk(game: &Game) -> usize {
        let Some(seat) = game.turn() else { return 0 };
        let solved =
            endgame::solved(&game.view_from(seat).unwrap()).expect("a position that is in the table");
        let after = |&(chosen, _): &(Move, f64)| {
            let mut next = game.clone();
            next.play(seat, chosen).unwrap();
            walk(&next)
        };
        1 + solved.iter().map(after).sum::<usize>()
    }
    let singles: Vec<_> = (1..=6).map(|pips| pips.to_string()).collect();
    let pairs: Vec<_> = (1..=6).flat_map(|high| (1..=high).map(move |low| format!("{low}{high}"))).collect();
    let duels = [
        ("", &pairs, &singles),
        ("", &singles, &pairs),
        ("", &singles, &singles),
        ("kids", &singles, &singles),
        ("ones_bids=highest", &singles, &singles),
    ];
    for (changes, first, second) in duels {
        for (mine, theirs) in first.iter().flat_map(|mine| second.iter().map(move |theirs| (mine, theirs))) {
            assert!(walk(&table(changes, &[mine, theirs])) > 1, "{changes} {mine} {theirs}");
        }
    }
    assert!(endgame::solved(&table("boxed", &["1", "2"]).view_from(Seat(0)).unwrap()).is_none());
}

#[test]
fn no_computer_or_timed_out_player_opens_under_the_buttons() {
    for seed in 0..50 {
        let mut game = Game::new(Default::default(), 4, 1);
        game.deal(&mut Seeded::new(seed));
        let view = game.view_from(game.turn().unwrap()).unwrap();
        let openings = LEVELS.into_iter().flat_map(|level| strategy(&view, level)).map(|(chosen, _)| chosen);
        for chosen in openings.chain([view.plain_move()]) {
            let Move::Bid(bid) = chosen else { panic!("{chosen:?}") };
            assert!(bid.quantity >= if bid.face.pips() == 1 { 3 } else { 6 }, "{bid:?} with 20 dice");
        }
    }
}
