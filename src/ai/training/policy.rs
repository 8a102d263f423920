//! Trains the net by policy gradient, a round at a time, against itself and a wide mix of styles.

use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};

use super::gradient::Learner;
use super::opponents::{ODDS, READER, SeededDice};
use crate::ai::features::Position;
use crate::ai::net::{Activations, CALL, Net, OUTPUTS, Scored, options};
use crate::ai::style::Style;
use crate::ai::{LIAR, pick};
use crate::game::{Ending, ExactCall, Face, Game, OnesBids, Raise, Reveal, Rules, Seat};

const BATCH: usize = 1024;
/// The outputs that estimate the round's reward, and how far the other cups' count of a face is from average.
const VALUE: usize = CALL + 1;
const COUNT: usize = CALL + 2;
/// How much of a return comes from what happened, rather than from the next estimate.
const LAMBDA: f32 = 0.6;

struct Decision {
    seat: Seat,
    bids_before: usize,
    position: Position,
    seen: Activations,
    options: Vec<Scored>,
    taken: usize,
}

fn any_style(chance: &mut SeededDice) -> Style {
    let mut unit = || chance.0.random::<f64>();
    let style = Style {
        call_below: 0.7 * unit(),
        risk_weight: 0.8 * unit() * unit().sqrt(),
        bid_confidence: 1.0 - 0.7 * unit(),
        bluff: 0.8 * unit() * unit().sqrt(),
        bluff_confidence: 0.8 * unit() * unit().sqrt(),
        trust: (9.0 * unit() - 4.0).max(1.0),
    };
    // Careful bidders who are quick to call punish the bluffs that pay against everyone else.
    if unit() < 0.4 {
        Style {
            call_below: 0.4 + 0.45 * unit(),
            bid_confidence: 1.0 - 0.3 * unit(),
            bluff: 0.2 * unit(),
            ..style
        }
    } else {
        style
    }
}

/// A match's rules, and each seat's style. The net plays those that have none.
fn any_match(chance: &mut SeededDice) -> (Rules, Vec<Option<Style>>) {
    let mut rules = Rules { exact_call: ExactCall::Off, ..Rules::default() };
    let mut seats = [2, 2, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6][chance.0.random_range(0..13)];
    if chance.0.random_ratio(1, 5) {
        seats = [2, 2, 2, 2, 3, 3, 4, 5, 7, 8][chance.0.random_range(0..10)];
        rules = Rules {
            dice: chance.0.random_range(3..=6),
            wild_ones: chance.0.random_ratio(2, 5),
            ones_bids: [OnesBids::Halve, OnesBids::Halve, OnesBids::Plain, OnesBids::Highest]
                [chance.0.random_range(0..4)],
            open_on_ones: chance.0.random_ratio(3, 4),
            raise: if chance.0.random_ratio(2, 5) { Raise::NeitherLower } else { Raise::QuantityOrFace },
            palifico: chance.0.random(),
            ..rules
        };
    }
    let (kind, shared) = (chance.0.random_range(0..100), any_style(chance));
    // Where each kind of table ends, out of 100. A duel is where a weakness costs most, so it gets more variety.
    let ends = if seats == 2 { [10, 20, 75, 88] } else { [31, 50, 88, 96] };
    let mut rival = || match ends.iter().position(|&end| kind < end) {
        Some(0) => Some(ODDS),
        Some(1) => Some(READER),
        Some(2) => Some(shared),
        Some(_) => chance.0.random_ratio(3, 5).then(|| any_style(chance)),
        None => None,
    };
    (rules, (0..seats).map(|seat| if seat == 0 { None } else { rival() }).collect())
}

fn play_round(
    game: &mut Game,
    styles: &[Option<Style>],
    net: &Net,
    chance: &mut SeededDice,
    decisions: &mut Vec<Decision>,
) -> Reveal {
    game.deal(chance);
    loop {
        let seat = game.turn().expect("a round is in play");
        let (view, draw) =
            (game.view_from(seat).expect("the seat on turn has dice"), chance.0.random::<f64>());
        let chosen = styles[seat].map(|style| pick(&style.strategy(&view), draw)).unwrap_or_else(|| {
            let position = Position::new(&view);
            let seen = net.run(&position);
            let options = options(&position, &seen);
            let chosen =
                pick(&options.iter().map(|option| (option.chosen, option.chance.into())).collect(), draw);
            let taken =
                options.iter().position(|option| option.chosen == chosen).expect("it was picked from these");
            decisions.push(Decision {
                seat,
                bids_before: view.table.bids.len(),
                position,
                seen,
                options,
                taken,
            });
            chosen
        });
        if let Some(reveal) = game.play(seat, chosen).expect("players make legal moves") {
            return reveal;
        }
    }
}

fn learn(learner: &mut Learner, decisions: &[Decision], reveal: &Reveal, entropy_bonus: f32) {
    let Ending::Called { seat: loser, .. } = reveal.ending else { return };
    let anothers_loss = 1.0 / (reveal.cups.iter().filter(|cup| cup.size() > 0).count() - 1) as f32;
    let mut returns: Vec<_> =
        Seat::range(reveal.cups.len()).map(|seat| if seat == loser { -1.0 } else { anothers_loss }).collect();
    for Decision { seat, bids_before, position, seen, options, taken } in decisions.iter().rev() {
        let value = seen.outputs.iter().map(|row| row[VALUE]).sum::<f32>() / 6.0;
        // With the cups lifted, the worth of calling is known whether or not it was tried.
        let (call, call_gain) = reveal.bids[..*bids_before].last().map_or((0.0, 0.0), |standing| {
            let reward =
                if reveal.count(standing.bid.face) < standing.bid.quantity { anothers_loss } else { -1.0 };
            (options[0].chance, reward - value)
        });
        let raise_gain = if options[*taken].chosen == LIAR { 0.0 } else { returns[*seat] - value };
        let gain = call * call_gain + raise_gain;
        let entropy: f32 = options.iter().map(|option| -option.chance * option.chance.ln()).sum();

        let mut slopes = [[0.0; OUTPUTS]; 6];
        for (index, option) in options.iter().enumerate() {
            let own = if option.chosen == LIAR {
                call * call_gain
            } else if index == *taken {
                raise_gain
            } else {
                0.0
            };
            slopes[option.output.0][option.output.1] =
                own - option.chance * (gain + entropy_bonus * (option.chance.ln() + entropy));
        }
        let (hand, ladder) = (reveal.cups[*seat], reveal.ladder);
        let unseen = f32::from(ladder.total - hand.size());
        for (face, row) in Face::ALL.into_iter().zip(&mut slopes) {
            let surplus = f32::from(reveal.count(face) - hand.count(face, ladder.wild))
                - unseen * ladder.share(face) as f32;
            row[VALUE] = 0.5 * gain / 6.0;
            row[COUNT] = 0.03 * (2.0 * surplus / unseen.sqrt() - seen.outputs[face.index()][COUNT]);
        }
        learner.add(position, seen, &slopes);
        returns[*seat] = value + LAMBDA * gain;
    }
}

pub fn train(seed: u64, steps: u32) -> Net {
    let mut chance = SeededDice(SeedableRng::seed_from_u64(seed));
    let mut learner = Learner::new(&mut chance.0);
    // Many matches go on side by side, so that each batch meets many rivals.
    let mut matches: Vec<Option<(Game, Vec<Option<Style>>)>> = vec![None; 512];
    let (mut decisions, mut next) = (Vec::new(), 0);
    for step in ProgressBar::new(steps.into()).wrap_iter(0..steps) {
        let (left, mut seen) = (1.0 - step as f32 / steps as f32, 0);
        while seen < BATCH {
            next = (next + 1) % matches.len();
            let (game, styles) = matches[next].get_or_insert_with(|| {
                let (rules, styles) = any_match(&mut chance);
                (Game::new(rules, styles.len(), 1), styles)
            });
            let reveal = play_round(game, styles, &learner.net, &mut chance, &mut decisions);
            learn(&mut learner, &decisions, &reveal, 0.003 + 0.035 * left * left);
            seen += decisions.drain(..).count();
            match game.place(Seat(0)) {
                // A style that wins a duel is met again, so that training dwells on the net's weaknesses.
                Some(2) if matches!(styles[..], [_, Some(_)]) && chance.0.random_ratio(9, 10) => {
                    *game = Game::new(*game.rules(), 2, 1)
                }
                Some(_) => matches[next] = None,
                None => {}
            }
        }
        learner.step(1e-5 + 1.2e-3 * left);
    }
    learner.net
}
