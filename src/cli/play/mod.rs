//! `liarsdice play`: the same room and views as on Discord, with a simulated clock and no database.

mod output;
mod typed;

use std::io::{self, IsTerminal};

use sha2::{Digest, Sha256};

use crate::ai::Level;
use crate::cli::lines;
use crate::config::Config;
use crate::game::{Call, ExactCall, Layer, Move, Preset, Rule};
use crate::room::{
    Action, Beginning, ChannelId, Done, GameId, Hand, Opening, Pace, Person, PersonId, Refusal, Rematch,
    Request, Requester, Room, RoomView, Scope, Seed, Step, Terms, Timestamp,
};
use crate::ui::{self, Button, Control, Locale, Press};
use output::{say, show};

const EXACT: Move = Move::Call(Call::Exact);
const HERE: ChannelId = ChannelId(1);
const YOU: PersonId = PersonId(1);

#[derive(clap::Parser)]
pub struct Options {
    /// standard, quick, lives, classic, kids, speed, perudo, saloon or boxed
    #[arg(long)]
    preset: Option<Preset>,
    /// How many computers, 1 to 7
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=7))]
    computers: u8,
    /// easy, normal or hard
    #[arg(long, default_value = "normal")]
    level: Level,
    /// The same seed and the same moves give the same game
    #[arg(long)]
    seed: Option<u64>,
}

struct Session {
    room: Room,
    you: Requester,
    now: Timestamp,
    pace: Pace,
    locale: Locale<'static>,
}

pub fn run(options: &Options, config: &Config) -> io::Result<()> {
    let locale = Locale::terminal();
    say(&locale.text("terminal-welcome"))?;
    let mut seed =
        Seed(options.seed.map_or_else(rand::random, |seed| Sha256::digest(seed.to_be_bytes()).into()));
    while play(options, config, seed)? && wants_another(locale)? {
        seed = Seed(Sha256::digest(seed.0).into());
    }
    say(&locale.text("terminal-bye"))
}

fn wants_another(locale: Locale) -> io::Result<bool> {
    say(&format!("\n{}", locale.text("terminal-again")))?;
    Ok(next_line()?.is_some_and(|line| ["y", "yes"].contains(&line.to_lowercase().as_str())))
}

/// Plays one game. Returns false if the player left before its end.
fn play(options: &Options, config: &Config, seed: Seed) -> io::Result<bool> {
    let locale = Locale::terminal();
    let person = Person::new(YOU, &locale.text("terminal-you"));
    let (room, you) =
        (Room::new(Scope::Private(HERE), HERE, String::new()), Requester { person, moderator: false });
    let mut session = Session { room, you, now: Timestamp::default(), pace: config.pace(), locale };

    // Nobody waits for you here, so the match has no limit, and your turns take no time.
    let mut untimed = Layer::default();
    untimed.set(Rule::MatchMinutes, "0").expect("0 is a valid limit");
    let opening = Opening {
        game: GameId(1),
        terms: Terms::new(config.rules.under(&untimed), options.preset),
        computers: vec![options.level; options.computers.into()],
        level: options.level,
        seed,
        or_join: false,
        rematch: Rematch::default(),
        queue: Vec::new(),
        no_threads: None,
    };
    for action in [Action::Open(Box::new(opening)), Action::Begin(Beginning::default())] {
        session.act(action).expect("a new room takes its host");
    }
    session.run()
}

impl Session {
    fn act(&mut self, action: Action) -> Result<Done, Refusal> {
        self.room
            .act(Request { who: self.you.clone(), game: None, action }, &mut Step::new(self.now, self.pace))
    }

    fn run(&mut self) -> io::Result<bool> {
        loop {
            for notice in self.room.outbox().cloned().collect::<Vec<_>>() {
                show(&ui::draw(self.locale, &notice.view))?;
                self.room.delivered(notice.key);
            }
            let Some(wake_at) = self.room.wake_at(&|_| false) else { return Ok(true) };
            let stayed = match self.room.hand(YOU) {
                Ok(hand) if hand.view.table.turn == hand.view.seat => self.take_turn(&hand)?,
                // Calza! is only for those not on turn, so it would never come up unless it were offered.
                Ok(hand)
                    if hand.view.table.exact_call() == ExactCall::Calza
                        && hand.view.table.check(hand.view.seat, EXACT).is_ok() =>
                {
                    self.offer_calza(&hand, wake_at)?
                }
                _ => self.wait_until(wake_at).map(|()| true)?,
            };
            if !stayed {
                return Ok(false);
            }
        }
    }

    fn wait_until(&mut self, time: Timestamp) -> io::Result<()> {
        if io::stdin().is_terminal() && io::stdout().is_terminal() {
            std::thread::sleep(time.since(self.now) / 2);
        }
        self.now = time;
        self.room.wake(&|_| false, &mut Step::new(time, self.pace));
        match self.room.live().pop().map(|live| live.view) {
            Some(RoomView::Table(table)) => {
                ui::table::last_bid(self.locale, &table).map_or(Ok(()), |line| say(&line))
            }
            _ => Ok(()),
        }
    }

    fn offer_calza(&mut self, hand: &Hand, wake_at: Timestamp) -> io::Result<bool> {
        say(&format!("{}\n{}", ui::hand::dice_lines(self.locale, hand), self.locale.text("terminal-calza")))?;
        let Some(line) = next_line()? else { return Ok(false) };
        if typed::read(&line, &[]) != Some(EXACT)
            || self.act(Action::Play { turn: None, chosen: EXACT }).is_err()
        {
            self.wait_until(wake_at)?;
        }
        Ok(true)
    }

    /// Asks until a legal move is made. Returns false if the player has gone.
    fn take_turn(&mut self, hand: &Hand) -> io::Result<bool> {
        let table = ui::draw(self.locale, &self.room.live()[0].view);
        let offered = table.rows.iter().flatten().filter_map(|control| match control {
            Control::Button {
                button: Button::Game(_, Press::Play(_, chosen)), label, enabled: true, ..
            } => Some((*chosen, label)),
            _ => None,
        });
        let (menu, labels): (Vec<Move>, Vec<_>) =
            offered.filter(|(chosen, _)| hand.view.table.check(hand.view.seat, *chosen).is_ok()).unzip();
        show(&table)?;
        say(&ui::hand::dice_lines(self.locale, hand))?;
        output::menu((1..).zip(labels).map(|(number, label)| format!("[{number}] {label}")))?;
        loop {
            say(&self.locale.text("terminal-turn"))?;
            let Some(line) = next_line()? else {
                return Ok(false);
            };
            match typed::read(&line, &menu).map(|chosen| self.act(Action::Play { turn: None, chosen })) {
                Some(Ok(_)) => return Ok(true),
                Some(Err(refusal)) => {
                    say(&ui::answers::refusal(self.locale, &refusal, self.room.game(), "").content)?
                }
                None => match line.to_lowercase().as_str() {
                    "help" | "h" | "?" => say(&self.locale.text("terminal-help"))?,
                    "rules" => show(&ui::rules::screen(self.locale, &hand.view.table.rules))?,
                    _ => say(&self.locale.text("terminal-unclear"))?,
                },
            }
        }
    }
}

/// None once the player has gone.
fn next_line() -> io::Result<Option<String>> {
    let line = lines::next(&mut io::stdin().lock())?.map(Option::unwrap_or_default);
    Ok(line.filter(|line| !["q", "quit", "exit"].contains(&line.to_lowercase().as_str())))
}
