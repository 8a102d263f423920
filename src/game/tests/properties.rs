use rand::seq::IndexedRandom;

use super::*;

fn every_move(total: u8) -> impl Iterator<Item = Move> {
    (0..=total + 1).flat_map(|quantity| (1..=6).map(move |face| raise(quantity, face))).chain([LIAR, EXACT])
}

/// What the table's buttons and the picker offer the seat on turn.
fn offered(view: &PublicView) -> Vec<Move> {
    let from = |least: Bid| {
        (least.quantity..=view.total()).map(move |quantity| Move::Bid(Bid { quantity, ..least }))
    };
    let calls = [LIAR, EXACT].into_iter().filter(|&call| view.check(view.turn, call).is_ok());
    view.raises().into_iter().flat_map(from).chain(calls).collect()
}

/// The raise rule once more, straight from the rulebook's wording.
fn rulebook_allows(view: &PublicView, new: Bid) -> bool {
    let rules = view.rules;
    let (quantity, face) = (new.quantity, new.face.pips());
    if quantity == 0 || quantity > view.total() {
        return false;
    }
    if view.kind == RoundKind::Palifico {
        return view.standing().is_none_or(|old| old.face == new.face && quantity > old.quantity);
    }
    let Some(old) = view.standing() else {
        return face != 1 || rules.open_on_ones;
    };
    if rules.wild_ones && rules.ones_bids == OnesBids::Halve && (face == 1) != (old.face == Face::ONE) {
        return if face == 1 { 2 * quantity >= old.quantity } else { quantity > 2 * old.quantity };
    }
    let height = |face: u8| if face == 1 && rules.ones_bids == OnesBids::Highest { 7 } else { face };
    let (new, old) = ((quantity, height(face)), (old.quantity, height(old.face.pips())));
    new > old && (rules.raise == Raise::QuantityOrFace || new.1 >= old.1)
}

/// Plays a whole game at random, and shows `look` each position and what the move there led to.
fn play_out(rules: Rules, seats: usize, seed: u64, mut look: impl FnMut(&Game, &Game, Option<Reveal>)) {
    let (mut game, mut chance) = (Game::new(rules, seats, 1), Seeded::new(seed));
    while !game.is_over() {
        game.deal(&mut chance);
        let view = game.view().unwrap();
        let calls =
            [LIAR, EXACT].into_iter().flat_map(|call| Seat::range(seats).map(move |seat| (seat, call)));
        let raises = view.raises().into_iter().map(|bid| (view.turn, Move::Bid(bid)));
        let legal: Vec<_> =
            calls.filter(|&(seat, call)| view.check(seat, call).is_ok()).chain(raises).collect();
        let (before, &(seat, chosen)) = (game.clone(), legal.choose(&mut chance.0).unwrap());
        let reveal = game.play(seat, chosen).unwrap();
        look(&before, &game, reveal);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_moves_offered_are_the_moves_accepted_and_a_refusal_changes_nothing(
        rules in any_rules(), seats in 2..=MAX_SEATS, seed: u64,
    ) {
        play_out(rules, seats, seed, |game, _, _| {
            let view = game.view().unwrap();
            let offered = offered(&view);
            assert!(!offered.is_empty());
            for chosen in every_move(view.total()) {
                let mut tried = game.clone();
                let accepted = tried.play(view.turn, chosen).is_ok();
                assert_eq!(accepted, offered.contains(&chosen), "{chosen:?} in {view:?}");
                assert_eq!(accepted, tried != *game);
                if let Move::Bid(bid) = chosen {
                    assert_eq!(accepted, rulebook_allows(&view, bid), "{bid:?} in {view:?}");
                }
            }
        });
    }

    #[test]
    fn bidding_always_ends_because_every_raise_climbs(rules in any_rules(), total in 2..=48u8) {
        let ladder = Ladder::new(&rules, total);
        for old in (1..=total).flat_map(|quantity| (1..=6).map(move |face| bid(quantity, face))) {
            for new in ladder.raises(Some(old)) {
                prop_assert!(ladder.rank(new) > ladder.rank(old) && new.quantity <= total);
            }
        }
    }

    #[test]
    fn dice_are_conserved(rules in any_rules(), seats in 2..=MAX_SEATS, seed: u64) {
        play_out(rules, seats, seed, |before, after, reveal| {
            let mut expected: Vec<_> = Seat::range(seats).map(|seat| before.dice(seat)).collect();
            if let Some(Reveal { cups, ending: Ending::Called { seat, stake, .. }, .. }) = reveal {
                assert_eq!(cups.iter().map(|cup| cup.size()).collect::<Vec<_>>(), expected);
                match stake {
                    Stake::Lost => expected[seat] -= 1,
                    Stake::Regained => expected[seat] += 1,
                    Stake::Kept | Stake::Tied => {}
                }
            }
            assert_eq!(Seat::range(seats).map(|seat| after.dice(seat)).collect::<Vec<_>>(), expected);
            assert!(expected.iter().all(|&dice| dice <= rules.dice));
        });
    }

    #[test]
    fn other_cups_change_nothing_that_a_seat_or_the_public_sees(
        rules in any_rules(), seats in 2..=MAX_SEATS, seed: u64,
    ) {
        let mut chance = Seeded::new(!seed);
        play_out(rules, seats, seed, |game, _, _| {
            for seat in game.living() {
                let other = game.with_other_cups_rolled_again(seat, &mut chance);
                assert_eq!((other.view(), other.view_from(seat)), (game.view(), game.view_from(seat)));
            }
        });
    }
}

impl Game {
    fn with_other_cups_rolled_again(&self, seat: Seat, chance: &mut Seeded) -> Self {
        let mut other = self.clone();
        for (index, cup) in other.round.as_mut().unwrap().cups.iter_mut().enumerate() {
            if Seat(index) != seat {
                *cup = chance.roll(0, Seat(index), cup.size());
            }
        }
        other
    }
}
