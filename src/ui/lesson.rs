//! A lesson of three set rounds against a computer. It keeps no state: each button says where it is.

use super::controls::{bid_button, start_button};
use super::i18n::say;
use super::layout::{colour, marks};
use super::{Button, Control, Locale, Screen, Style, hand, reveal};
use crate::ai::Level;
use crate::game::{Bid, Call, Cup, DiceSource, Face, Game, Move, Reveal, Rules, Seat};
use crate::room::{Person, PersonId, Player, RevealView};

const YOU: Seat = Seat(0);
const TEACHER: Seat = Seat(1);
const LIAR: Move = Move::Call(Call::Liar);

const fn bid(quantity: u8, pips: usize) -> Move {
    Move::Bid(Bid { quantity, face: Face::ALL[pips - 1] })
}

/// Its texts are `lesson-N-title`, `lesson-N-task`, and `lesson-N-M` for each of its choices.
struct Round {
    cups: [&'static [usize]; 2],
    /// The teacher's, who opens after losing.
    opening: Option<Move>,
    choices: [Move; 3],
    right: Move,
}

const ROUNDS: [Round; 3] = [
    Round {
        cups: [&[2, 5, 5], &[3, 4, 6]],
        opening: None,
        choices: [bid(2, 5), bid(4, 5), bid(2, 6)],
        right: bid(2, 5),
    },
    Round {
        cups: [&[1, 4, 4], &[2, 6]],
        opening: Some(bid(2, 6)),
        choices: [bid(3, 2), bid(3, 4), LIAR],
        right: bid(3, 4),
    },
    Round {
        cups: [&[2, 3, 3], &[5]],
        opening: Some(bid(3, 5)),
        choices: [bid(3, 6), bid(4, 3), LIAR],
        right: LIAR,
    },
];

struct SetDice;

impl DiceSource for SetDice {
    fn roll(&mut self, round: u32, seat: Seat, _: u8) -> Cup {
        ROUNDS[round as usize - 1].cups[seat].iter().map(|&pips| Face::ALL[pips - 1]).collect()
    }

    fn draw_opener(&mut self, _: u32, _: usize) -> usize {
        YOU.0
    }
}

/// Plays the lesson by the real rules, up to the end of one round.
fn reveal_of(last: usize) -> Option<Reveal> {
    let (mut game, mut reveal) = (Game::new(Rules { dice: 3, ..Rules::default() }, 2, 1), None);
    for round in &ROUNDS[..=last] {
        game.deal(&mut SetDice);
        let call = (round.right != LIAR).then_some(LIAR);
        for chosen in [round.opening, Some(round.right), call].into_iter().flatten() {
            reveal = game.play(game.turn()?, chosen).ok()?;
        }
    }
    reveal
}

/// A round's question, with a line on the move that was `tried`. The right move gets the reveal instead.
pub fn screen(locale: Locale, index: usize, tried: Option<Move>) -> Option<Screen> {
    let (round, number) = (ROUNDS.get(index)?, index + 1);
    let feedback = match tried {
        Some(tried) => Some(round.choices.iter().position(|&choice| choice == tried)? + 1),
        None => None,
    };
    let feedback = feedback.map(|choice| locale.text(&format!("lesson-{number}-{choice}")));
    let title =
        say!(locale, "lesson-title", n = number, topic = locale.text(&format!("lesson-{number}-title")));
    let teacher = Player::Computer { name: 0, level: Level::Easy };
    let revealed = reveal_of(index)?;
    if tried == Some(round.right) {
        let you = Player::Person(Person::new(PersonId(0), &locale.text("lesson-you")));
        let view = RevealView {
            rules: Rules::default(),
            seats: vec![vec![you], vec![teacher]],
            reveal: revealed,
            drawn_by_lot: None,
        };
        return Some(outcome(locale, index, title, feedback?, &view));
    }
    let held = marks(revealed.cups[TEACHER].size(), 3, false);
    let mut lines =
        vec![format!("{held} {}", locale.name(&teacher)), locale.text(&format!("lesson-{number}-task"))];
    lines.extend(feedback.map(|feedback| format!("\n❌ {feedback}")));
    let choice = |&chosen: &Move| match chosen {
        Move::Bid(bid) => bid_button(locale, Button::Learn(index, Some(chosen)), bid),
        Move::Call(_) => {
            Control::new(Button::Learn(index, Some(chosen)), locale.text("call-liar"), Style::Danger)
        }
    };
    let screen =
        Screen::panel(colour::FELT, title, lines, String::new()).row(round.choices.iter().map(choice));
    Some(Screen { content: hand::cup_lines(locale, revealed.cups[YOU]), ..screen })
}

fn outcome(locale: Locale, index: usize, title: String, feedback: String, view: &RevealView) -> Screen {
    let bid = view.reveal.bids.last().map(|placed| placed.bid);
    let mut lines = vec![format!("✅ {feedback}"), String::new()];
    lines.extend(reveal::cup_lines(locale, view, bid.map(|bid| bid.face)));
    lines.extend(bid.map(|bid| reveal::count_line(locale, &view.reveal, bid)));
    lines.extend([String::new(), locale.text(&format!("lesson-{}-end", index + 1))]);
    let next = match index + 1 {
        next if next < ROUNDS.len() => {
            Control::new(Button::Learn(next, None), locale.text("button-next"), Style::Primary)
        }
        _ => start_button(locale),
    };
    Screen::panel(colour::GOLD, title, lines, String::new()).row([next])
}
