//! The record from which anyone can recompute a game's draws. docs/fairness.md defines it.

use serde::{Deserialize, Serialize};

use crate::game::{Cup, DiceSource, Ending, ExactCall, MAX_SEATS, Penalty, Reveal, RoundKind, Seat};
use crate::room::{FairRng, MAX_PEOPLE, Outcome, PlayedRound, Seed, TableId, TeamId};

pub const LARGEST_RECORD: u64 = 4 << 20;
const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    format: u32,
    pub seal: String,
    seed: Seed,
    /// Text, because some JSON readers round numbers this large.
    begin_id: String,
    seating: Vec<usize>,
    /// The finalists' teams, seat by seat.
    showdown: Vec<TeamId>,
    /// The rules that say how cups can shrink. A record from before they existed has their defaults.
    #[serde(default)]
    rules: Losses,
    rounds: Vec<Rolled>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Losses {
    penalty: Penalty,
    exact_call: ExactCall,
}

impl Default for Losses {
    fn default() -> Self {
        Self { penalty: Penalty::Die, exact_call: ExactCall::SpotOn }
    }
}

impl Losses {
    /// Whether one round can cost the seats that play on so many dice each. A regained die is -1.
    fn allow(self, lost: &[i16]) -> bool {
        match lost.iter().copied().filter(|&dice| dice != 0).collect::<Vec<_>>()[..] {
            [] => true,
            _ if self.penalty == Penalty::Life => false,
            [-1 | 1] => true,
            [dice] if dice > 1 => self.penalty == Penalty::Difference,
            ref several => {
                self.exact_call == ExactCall::OthersLose
                    && several.iter().all(|&dice| dice == 1)
                    && several.len() + 1 >= lost.len()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Rolled {
    table: TableId,
    round: u32,
    /// Only where the opener was drawn.
    opener: Option<Seat>,
    cups: Vec<Cup>,
    /// Only where someone was dealt in: the seat that each had in the round before, or none for those dealt in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seats_before: Vec<Option<Seat>>,
}

/// The first thing in a record that its seed does not give. Tables and seats count from 0, as in the record.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Mismatch {
    #[error("this is not a record that this version of /liarsdice verify makes ({0})")]
    Malformed(String),
    #[error("the seed does not match the seal")]
    Seal,
    #[error("the seating is not the one that the seed gives")]
    Seating,
    #[error("table {table}: round {round} is missing or out of order")]
    Gap { table: TableId, round: u32 },
    #[error("table {table}, round {round}: play cannot have led to cups of these sizes")]
    Sizes { table: TableId, round: u32 },
    #[error("table {table}, round {round}: the opener is not the one that the seed draws")]
    Opener { table: TableId, round: u32 },
    #[error(
        "table {table}, round {round}, seat {seat}: the record has {recorded}, but the seed rolls {rolled}"
    )]
    Roll { table: TableId, round: u32, seat: Seat, recorded: String, rolled: String },
}

impl Proof {
    pub fn of(outcome: &Outcome, rounds: Vec<PlayedRound>) -> Self {
        let rolled = |(index, PlayedRound { table, reveal, .. }): (usize, &PlayedRound)| {
            let (table, round) = (*table, reveal.round);
            let drawn = round == 1 || reveal.kind == RoundKind::SuddenDeath;
            let seats_before = index
                .checked_sub(1)
                .map(|last| seats_before(outcome, &rounds[last], reveal))
                .unwrap_or_default();
            Rolled {
                table,
                round,
                opener: drawn.then_some(reveal.opener),
                cups: reveal.cups.clone(),
                seats_before,
            }
        };
        Self {
            format: FORMAT,
            seal: outcome.rng.seed.seal(),
            seed: outcome.rng.seed,
            begin_id: outcome.rng.salt.to_string(),
            seating: outcome.seating.clone(),
            showdown: outcome.showdown().map(|table| outcome.tables[table].clone()).unwrap_or_default(),
            rules: Losses { penalty: outcome.rules.penalty, exact_call: outcome.rules.exact_call },
            rounds: rounds.iter().enumerate().map(rolled).collect(),
        }
    }

    pub fn read(text: &str) -> Result<Self, Mismatch> {
        serde_json::from_str(text).map_err(|error| Mismatch::Malformed(format!("{:.200}", error.to_string())))
    }

    /// JSON, with a line for each round.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a proof is plain data").replace("{\"table\"", "\n{\"table\"")
            + "\n"
    }

    /// Gives the number of cups that were checked.
    pub fn check(&self) -> Result<usize, Mismatch> {
        let fits = self.format == FORMAT
            && (2..=MAX_PEOPLE).contains(&self.seating.len())
            && self.showdown.len() <= MAX_SEATS
            && self.rounds.iter().all(|rolled| rolled.table.0 < MAX_SEATS && rolled.cups.len() <= MAX_SEATS);
        let salt = self
            .begin_id
            .parse()
            .ok()
            .filter(|_| fits)
            .ok_or_else(|| Mismatch::Malformed("a number is out of range".into()))?;
        if !self.seed.seal().eq_ignore_ascii_case(&self.seal) {
            return Err(Mismatch::Seal);
        }
        let (rng, mut finalists) = (FairRng { seed: self.seed, salt }, self.showdown.clone());
        finalists.sort();
        rng.shuffle_finalists(&mut finalists);
        if rng.seating(self.seating.len()) != self.seating || finalists != self.showdown {
            return Err(Mismatch::Seating);
        }
        let mut latest = [None; MAX_SEATS];
        self.rounds.iter().try_fold(0, |cups, rolled| {
            Ok(cups + rolled.check(rng, self.rules, latest[rolled.table].replace(rolled))?)
        })
    }
}

/// Empty unless someone was dealt in since the `last` round.
fn seats_before(outcome: &Outcome, last: &PlayedRound, reveal: &Reveal) -> Vec<Option<Seat>> {
    let mut earlier = outcome.dealt_in.iter().flat_map(|dealt_in| &dealt_in.earlier);
    let Some(before) = earlier.find(|seating| seating.last_round == last.reveal.round) else {
        return Vec::new();
    };
    let played_on = |seat: Seat| {
        last.reveal.cups[seat].size() > 0
            && !matches!(last.reveal.ending, Ending::Void { leaver, .. } if leaver == seat)
    };
    let seat_before = |(team, cup): (&TeamId, &Cup)| {
        let seat = before.seats.iter().position(|seated| seated == team).map(Seat);
        seat.filter(|&seat| cup.size() == 0 || played_on(seat))
    };
    outcome.seats(last.table, reveal.round).iter().zip(&reveal.cups).map(seat_before).collect()
}

impl Rolled {
    fn check(&self, rng: FairRng, rules: Losses, last: Option<&Self>) -> Result<usize, Mismatch> {
        let round = last.map_or(1, |last| last.round + 1);
        let (table, mut source) = (self.table, rng.at_table(self.table));
        let living: Vec<_> =
            Seat::range(self.cups.len()).filter(|&seat| self.cups[seat].size() > 0).collect();
        if self.round != round || living.len() < 2 {
            return Err(Mismatch::Gap { table, round });
        }
        for &seat in &living {
            let (recorded, rolled) = (self.cups[seat], source.roll(round, seat, self.cups[seat].size()));
            if recorded != rolled {
                return Err(Mismatch::Roll {
                    table,
                    round,
                    seat,
                    recorded: recorded.into(),
                    rolled: rolled.into(),
                });
            }
        }
        if (self.opener.is_some() || round == 1)
            && self.opener != Some(living[source.draw_opener(round, living.len())])
        {
            return Err(Mismatch::Opener { table, round });
        }
        if !self.follows(last, rules) {
            return Err(Mismatch::Sizes { table, round });
        }
        Ok(living.len())
    }

    /// A cup with dice taken out still matches the seed, so its size must follow from the round before.
    fn follows(&self, last: Option<&Self>, rules: Losses) -> bool {
        let sizes = || self.cups.iter().map(|cup| cup.size());
        let Some(last) = last else {
            return sizes().all(|size| size == 0 || Some(size) == sizes().max());
        };
        let same_seats = Seat::range(last.cups.len()).map(Some).collect();
        let before: Vec<_> =
            if self.seats_before.is_empty() { same_seats } else { self.seats_before.clone() };
        let living = || sizes().zip(&before).filter(|&(now, _)| now > 0);
        // A seat may leave at any time, with any number of dice.
        let size_of = |seat: Seat| last.cups.get(seat.0).map_or(0, |cup| cup.size());
        let kept = || living().filter_map(|(now, seat)| Some((now, size_of((*seat)?))));
        let newcomers_fit =
            living().all(|(now, seat)| seat.is_some() || kept().all(|(other, _)| now <= other));
        let changes_fit = match self.opener {
            Some(_) => kept().all(|(now, _)| now == 1),
            None => {
                rules.allow(&kept().map(|(now, was)| i16::from(was) - i16::from(now)).collect::<Vec<_>>())
            }
        };
        self.cups.len() == before.len() && newcomers_fit && kept().all(|(_, was)| was > 0) && changes_fit
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Face;

    use crate::room::tests::TestRoom;

    fn proof() -> Proof {
        let mut game = TestRoom::playing("dice=2", 9);
        let outcome = game.finish();
        Proof::of(&outcome, game.rounds)
    }

    #[test]
    fn a_record_that_was_released_still_verifies_and_is_written_the_same() {
        let kept = include_str!("../../tests/fixtures/record-1.json");
        let proof = Proof::read(kept).unwrap();
        assert!(proof.check().is_ok());
        assert_eq!(proof.write(), kept);
    }

    #[test]
    fn a_million_rolls_pass_a_chi_square_test() {
        let (mut source, mut pairs) =
            (FairRng { seed: Seed([1; 32]), salt: 2 }.at_table(TableId(0)), [[0.0; 6]; 6]);
        for roll in 0..500_000 {
            let mut dice = source.roll(roll / 8, Seat(roll as usize % 8), 2).dice();
            pairs[dice.next().unwrap().index()][dice.next().unwrap().index()] += 1.0;
        }
        // A cup is sorted, so there are 21 pairs: 20 degrees of freedom, and 45.3 is the 0.1% point.
        let cells = (0..6).flat_map(|high| {
            (0..=high).map(move |low| (pairs[low][high], 500_000.0 / if low == high { 36.0 } else { 18.0 }))
        });
        let chi_square: f64 =
            cells.map(|(seen, expected): (f64, f64)| (seen - expected).powi(2) / expected).sum();
        assert!(chi_square < 45.3, "{chi_square}");
    }

    #[test]
    fn changing_any_one_die_fails_and_names_its_cup() {
        let honest = proof();
        assert!(Proof::read(&honest.write()).unwrap().check().unwrap() > 50);
        assert!(honest.showdown.len() == 4);
        for (index, Rolled { table, round, cups, .. }) in honest.rounds.iter().enumerate() {
            for (seat, cup) in cups.iter().enumerate().filter(|(_, cup)| cup.size() > 0) {
                let (mut forged, mut dice) = (honest.clone(), cup.dice().collect::<Vec<_>>());
                dice[0] = Face::ALL[(dice[0].index() + 1) % 6];
                forged.rounds[index].cups[seat] = dice.into_iter().collect();
                let mismatch = forged.check().unwrap_err().to_string();
                assert!(
                    mismatch.starts_with(&format!("table {table}, round {round}, seat {seat}:")),
                    "{mismatch}"
                );
            }
        }
    }

    #[test]
    fn other_forgeries_fail_too() {
        let forge = |change: fn(&mut Proof)| {
            let mut proof = proof();
            change(&mut proof);
            proof.check().unwrap_err()
        };
        assert_eq!(forge(|proof| proof.seed.0[0] ^= 1), Mismatch::Seal);
        assert_eq!(forge(|proof| proof.seating.swap(0, 1)), Mismatch::Seating);
        assert_eq!(forge(|proof| proof.showdown.swap(0, 1)), Mismatch::Seating);
        assert_eq!(forge(|proof| _ = proof.rounds.remove(1)), Mismatch::Gap { table: TableId(0), round: 2 });
        assert_eq!(
            forge(|proof| proof.rounds[0].opener = Some(Seat(7))),
            Mismatch::Opener { table: TableId(0), round: 1 }
        );
    }

    #[test]
    fn a_record_may_lose_only_the_dice_that_its_rules_can_take() {
        let cases: [(&[i16], [bool; 4]); 6] = [
            (&[0, 0, 0], [true; 4]),
            (&[0, -1, 0], [true, true, false, true]),
            (&[3, 0, 0], [false, true, false, false]),
            (&[1, 0, 1], [false, false, false, true]),
            (&[1, 0, 1, 0], [false; 4]),
            (&[2, 0, 1], [false; 4]),
        ];
        for (lost, expected) in cases {
            let allowed = ["standard", "quick", "lives", "saloon"]
                .map(crate::game::tests::rules)
                .map(|rules| Losses { penalty: rules.penalty, exact_call: rules.exact_call }.allow(lost));
            assert_eq!(allowed, expected, "{lost:?}");
        }
    }

    #[test]
    fn dice_cannot_be_taken_out_of_a_round() {
        let mut game = TestRoom::playing("", 3);
        let outcome = game.finish();
        let honest = Proof::of(&outcome, game.rounds);
        let mut source = outcome.rng.at_table(TableId(0));
        for (round, left) in [(1, 3), (2, 0), (2, 1)] {
            let mut forged = honest.clone();
            forged.rounds[round - 1].cups[0] = source.roll(round as u32, Seat(0), left);
            assert!(matches!(forged.check(), Err(Mismatch::Sizes { .. })), "round {round}, {left} left");
        }
    }

    proptest! {
        #![proptest_config(crate::game::tests::seeded(100))]

        #[test]
        fn a_damaged_record_fails_or_says_the_same(index: prop::sample::Index, byte in 0..128u8) {
            static HONEST: std::sync::LazyLock<Proof> = std::sync::LazyLock::new(proof);
            let mut bytes = HONEST.write().into_bytes();
            *index.get_mut(&mut bytes) = byte;
            if let Ok(read) = Proof::read(&String::from_utf8(bytes).unwrap()) && read.check().is_ok() {
                prop_assert!(read.rounds.iter().map(|rolled| &rolled.cups).eq(HONEST.rounds.iter().map(|rolled| &rolled.cups)));
            }
        }
    }
}
