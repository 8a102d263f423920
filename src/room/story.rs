//! What is worth telling of a party's game: its best moments, and its achievements.

use serde::{Deserialize, Serialize};

use super::tally::BLUFF_BELOW;
use super::{Match, Player};
use crate::ai::Level;
use crate::game::{Bid, Call, Ending, Reveal, RoundKind, Stake, words};

words!(Achievement {
    BrassNeck = "brass-neck", ThinAir = "thin-air", Bullseye = "bullseye", Lifeline = "lifeline",
    HairsBreadth = "hairs-breadth", MindReader = "mind-reader", LoadedCup = "loaded-cup", HatTrick = "hat-trick",
    GiantKiller = "giant-killer", Trapdoor = "trapdoor", LastStand = "last-stand", AllIn = "all-in",
    EmptyHanded = "empty-handed", FirstWin = "first-win", Untouched = "untouched", Comeback = "comeback",
    HonestWin = "honest-win", SteadyNerve = "steady-nerve", Champion = "champion", BetterTogether = "better-together",
    MachineBreaker = "machine-breaker",
});

/// A bid or a call, with the odds that its maker faced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Risk {
    pub bid: Bid,
    pub per_mille: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Bluff { party: usize, gamble: Risk },
    Call { party: usize, gamble: Risk, call: Call },
    Comeback { party: usize, dice: u8, against: u8 },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Highlights {
    bluff: Option<Risk>,
    call: Option<(Risk, Call)>,
    /// Its dice and the leader's, when it was furthest behind.
    trailed: (u8, u8),
    calls_in_a_row: u8,
    lost_a_die: bool,
    sudden_death: bool,
    feats: Vec<Achievement>,
}

fn gamble(bid: Bid, chance: f64) -> Risk {
    Risk { bid, per_mille: (chance * 1000.0).ceil() as u16 }
}

impl Highlights {
    fn earn(&mut self, earned: impl IntoIterator<Item = (Achievement, bool)>) {
        for (feat, _) in earned.into_iter().filter(|&(_, earned)| earned) {
            if !self.feats.contains(&feat) {
                self.feats.push(feat);
            }
        }
    }

    pub fn add(&mut self, reveal: &Reveal, seat: usize) {
        let (hand, leader) = (reveal.cups[seat], reveal.cups.iter().map(|cup| cup.size()).max().unwrap_or(0));
        if hand.size() == 0 {
            return;
        }
        if leader - hand.size() >= self.trailed.1.saturating_sub(self.trailed.0) {
            self.trailed = (hand.size(), leader);
        }
        self.sudden_death |= reveal.kind == RoundKind::SuddenDeath;
        self.lost_a_die |= matches!(reveal.ending, Ending::TimedOut { seat: loser } | Ending::Called { seat: loser, stake: Stake::Lost, .. } if loser == seat);
        for placed in reveal.bids.iter().rev().skip(1).filter(|placed| placed.seat == seat && !placed.auto) {
            let chance = reveal.ladder.chance(hand, placed.bid);
            if chance < BLUFF_BELOW && reveal.count(placed.bid.face) < placed.bid.quantity {
                self.bluff = self
                    .bluff
                    .into_iter()
                    .chain([gamble(placed.bid, chance)])
                    .min_by_key(|bluff| bluff.per_mille);
                self.earn([(Achievement::BrassNeck, chance < 0.05)]);
            }
        }
        self.add_call(reveal, seat);
    }

    fn add_call(&mut self, reveal: &Reveal, seat: usize) {
        let (Ending::Called { caller, call, seat: at_stake, stake, auto }, Some(standing)) =
            (reveal.ending, reveal.bids.last())
        else {
            return;
        };
        let (hand, bid, ladder, right) =
            (reveal.cups[seat], standing.bid, reveal.ladder, reveal.call_was_right());
        let (held, counted, met) =
            (hand.count(bid.face, ladder.wild), reveal.count(bid.face), ladder.chance(hand, bid));
        let upheld = standing.seat == seat && !standing.auto && call == Call::Liar && !right;
        let called_right = caller == seat && !auto && right;
        let caught = called_right && call == Call::Liar;
        if caller == seat && !auto {
            self.calls_in_a_row = if right { self.calls_in_a_row.saturating_add(1) } else { 0 };
        }
        if called_right {
            let chance = if caught {
                1.0 - met
            } else {
                met - ladder.chance(hand, Bid { quantity: bid.quantity + 1, ..bid })
            };
            self.call = self
                .call
                .into_iter()
                .chain([(gamble(bid, chance), call)])
                .min_by_key(|(call, _)| call.per_mille);
        }
        self.earn([
            (Achievement::ThinAir, upheld && held == 0 && bid.quantity >= 3),
            (Achievement::Bullseye, called_right && call == Call::Exact),
            (Achievement::Lifeline, at_stake == seat && stake == Stake::Regained && hand.size() == 1),
            (Achievement::HairsBreadth, upheld && counted == bid.quantity && met < 1.0 / 3.0),
            (Achievement::MindReader, caught && met >= 0.8),
            (Achievement::LoadedCup, held >= 5),
            (Achievement::HatTrick, self.calls_in_a_row >= 3),
            (Achievement::GiantKiller, caught && hand.size() == 1 && reveal.cups[standing.seat].size() >= 4),
            (Achievement::Trapdoor, upheld && held >= bid.quantity && bid.quantity >= 3),
            (
                Achievement::LastStand,
                reveal.kind == RoundKind::Palifico && reveal.opener == seat && (upheld || caught),
            ),
            (Achievement::AllIn, upheld && bid.quantity == ladder.total && ladder.total >= 4),
            (Achievement::EmptyHanded, caught && counted == 0 && ladder.total >= 6),
        ]);
    }
}

impl Match {
    pub fn feats(&self, party: usize, won: bool) -> Vec<Achievement> {
        let (tally, mut story) = (self.parties[party].tally, self.parties[party].story.clone());
        let beat_hard = self.parties.iter().any(|other| other.level() == Some(Level::Hard));
        let partners = self.parties[party].players().iter().filter_map(Player::person).count();
        let of_a_win = [
            (Achievement::FirstWin, true),
            (
                Achievement::Untouched,
                !story.lost_a_die && self.rules.dice >= 3 && self.rounds >= 3 && tally.bids >= 3,
            ),
            (Achievement::Comeback, story.trailed.0 == 1 && story.trailed.1 >= 4),
            (Achievement::HonestWin, tally.bluffs == 0 && tally.bids >= 8),
            (Achievement::SteadyNerve, story.sudden_death),
            (Achievement::Champion, self.is_split()),
            (Achievement::BetterTogether, partners > 1),
            (Achievement::MachineBreaker, beat_hard),
        ];
        story.earn(of_a_win.into_iter().filter(|_| won));
        story.feats
    }

    /// The boldest bluff that stood, the sharpest call, and the winner's comeback.
    pub fn moments(&self, winner: Option<usize>) -> Vec<Moment> {
        let stories = || self.parties.iter().map(|party| &party.story).enumerate();
        let bluff = stories()
            .filter_map(|(party, story)| Some((party, story.bluff?)))
            .min_by_key(|(_, gamble)| gamble.per_mille);
        let call = stories()
            .filter_map(|(party, story)| Some((party, story.call?)))
            .min_by_key(|(_, (gamble, _))| gamble.per_mille);
        let comeback = winner.map(|party| (party, self.parties[party].story.trailed));
        let moments = [
            bluff.map(|(party, gamble)| Moment::Bluff { party, gamble }),
            call.filter(|(_, (gamble, _))| gamble.per_mille < 750)
                .map(|(party, (gamble, call))| Moment::Call { party, gamble, call }),
            comeback
                .filter(|&(_, (dice, against))| against >= dice + 2)
                .map(|(party, (dice, against))| Moment::Comeback { party, dice, against }),
        ];
        moments.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Move;
    use crate::game::tests::{EXACT, LIAR, bid, raise, table};

    fn story(cups: &[&str], moves: &[Move], seat: usize, times: usize) -> Highlights {
        let (mut game, mut story) = (table("", cups), Highlights::default());
        let reveal =
            moves.iter().find_map(|&chosen| game.play(game.turn().unwrap(), chosen).unwrap()).unwrap();
        (0..times).for_each(|_| story.add(&reveal, seat));
        story
    }

    #[test]
    fn rounds_earn_their_achievements_and_no_others() {
        use Achievement::*;
        let earned = |cups: [&str; 2], moves: &[Move], seat| story(&cups, moves, seat, 1).feats;
        assert_eq!(earned(["22", "344"], &[raise(3, 5), raise(3, 6), LIAR], 0), [BrassNeck]);
        assert_eq!(earned(["22", "444"], &[raise(3, 4), LIAR], 0), [ThinAir, HairsBreadth]);
        assert_eq!(earned(["22", "4"], &[raise(2, 2), EXACT], 1), [Bullseye, Lifeline]);
        assert_eq!(earned(["23456", "4"], &[raise(2, 1), LIAR], 1), [GiantKiller, EmptyHanded]);
        assert_eq!(earned(["22333", "55"], &[raise(3, 5), LIAR], 1), [MindReader]);
        assert_eq!(earned(["11555", "5"], &[raise(5, 5), LIAR], 0), [LoadedCup, Trapdoor]);
        assert_eq!(earned(["555", "1"], &[raise(4, 5), LIAR], 0), [AllIn]);
        assert_eq!(earned(["23", "45"], &[raise(1, 2), LIAR], 0), []);
        assert_eq!(
            [2, 3].map(|times| story(&["22", "33"], &[raise(2, 5), LIAR], 1, times).feats),
            [vec![], vec![HatTrick]]
        );
    }

    #[test]
    fn moments_carry_the_odds_that_the_player_faced() {
        let story = story(&["22", "344"], &[raise(3, 5), raise(3, 6), LIAR], 0, 1);
        // Three fives among three unseen dice: 1 in 27.
        assert_eq!(story.bluff, Some(Risk { bid: bid(3, 5), per_mille: 38 }));
        assert_eq!(story.call, Some((Risk { bid: bid(3, 6), per_mille: 963 }, Call::Liar)));
    }
}
