//! The live table.

use super::screen::colour;
use super::voice::{join, people, say};
use super::{Button, Control, Locale, Press, Screen, Style};
use crate::game::{Bid, Call, ExactCall, Move, PublicView, RoundKind};
use crate::room::{Clock, Player, TableView};

impl Locale<'_> {
    pub(super) fn table(&self, table: &TableView) -> Screen {
        let view = &table.view;
        let living = (0..view.dice.len()).filter(|&seat| view.dice[seat] > 0);
        let mut lines: Vec<_> = living.map(|seat| self.seat_line(table, seat)).collect();
        let out: Vec<_> = (0..view.dice.len()).filter(|&seat| view.dice[seat] == 0).collect();
        if !out.is_empty() && view.kind != RoundKind::SuddenDeath {
            let names = join(out.iter().map(|&seat| self.names(&table.seats[seat])), ", ");
            lines.push(say!(self, "table-out", names = names));
        }
        lines.extend(self.table_notes(table));
        let key = if table.showdown { "table-title-showdown" } else { "table-title" };
        let title = say!(self, key, round = view.round, dice = view.total());
        let mut screen = Screen::panel(colour::FELT, title, lines, self.table_footer(view));
        screen.content = match &table.seats[view.turn][..] {
            [computer @ Player::Computer { .. }] => say!(self, "turn-computer", name = self.name(computer)),
            _ if self.is_bare() => self.turn_line(table),
            _ => format!("{} {}", self.turn_line(table), self.clock_line(table.clock)),
        };
        screen.mentions = people(&table.seats[view.turn]);
        let on_turn = table.seats[view.turn].iter().filter_map(Player::person);
        screen.pings = on_turn.filter(|person| person.prefs.pings).map(|person| person.id).collect();
        let stop = table.vote.map(|_| self.control(table.game, Press::Stop, "button-stop", Style::Danger));
        self.table_controls(screen, table).row(stop)
    }

    fn clock_line(&self, clock: Clock) -> String {
        match clock {
            Clock::Running { turn_ends, .. } => {
                say!(self, "clock-running", time = self.exact_deadline(turn_ends))
            }
            Clock::Paused { until } => say!(self, "clock-paused", time = self.deadline(until)),
        }
    }

    fn table_notes(&self, table: &TableView) -> impl Iterator<Item = String> {
        let kind = match table.view.kind {
            RoundKind::Ordinary => None,
            RoundKind::Palifico => Some(self.text("table-palifico")),
            RoundKind::SuddenDeath => Some(self.text("table-sudden-death")),
        };
        let limit = match table.clock {
            Clock::Running { match_ends: Some(end), .. } if table.view.kind != RoundKind::SuddenDeath => {
                Some(say!(self, "table-match-ends", time = self.deadline(end)))
            }
            _ => None,
        };
        let vote = table
            .vote
            .map(|vote| say!(self, "table-vote", n = vote.missing, time = self.exact_deadline(vote.until)));
        [kind, limit, vote].into_iter().flatten()
    }

    /// The standing bid on one line, for a front end that cannot redraw the table.
    pub fn last_bid(&self, table: &TableView) -> Option<String> {
        let placed = table.view.bids.last()?;
        Some(format!(
            "{} {}",
            self.names(&table.seats[placed.seat]),
            say!(self, "seat-bid", bid = self.bid(placed.bid))
        ))
    }

    fn turn_line(&self, table: &TableView) -> String {
        let who = self.address(&table.seats[table.view.turn]);
        match table.view.standing() {
            None => say!(self, "turn-open", who = who),
            Some(bid) => say!(self, "turn-answer", who = who, bid = self.bid(bid)),
        }
    }

    fn seat_line(&self, table: &TableView, seat: usize) -> String {
        let view = &table.view;
        let (names, dice) = (self.names(&table.seats[seat]), "■".repeat(view.dice[seat].into()));
        let mut line =
            if seat == view.turn { format!("▶ **{names}** {dice}") } else { format!("▹ {names} {dice}") };
        if let Some(placed) = view.bids.iter().rfind(|placed| placed.seat == seat) {
            let key = if view.bids.last() == Some(placed) { "seat-standing" } else { "seat-bid" };
            line = format!(
                "{line} · {}",
                say!(self, key, bid = self.bid(placed.bid)) + &self.auto_mark(placed.auto)
            );
            if let Some(emoji) = self.emoji(placed.bid.face, view.bids.last() == Some(placed)) {
                line = format!("{line} {emoji}");
            }
        }
        line
    }

    pub(super) fn auto_mark(&self, auto: bool) -> String {
        if auto { format!(" {}", self.text("auto-mark")) } else { String::new() }
    }

    fn table_footer(&self, view: &PublicView) -> String {
        let wild = view.ladder().wild;
        let expected = self.decimal(f64::from(view.total()) / if wild { 3.0 } else { 6.0 });
        let graveyard = view.dice.len() * usize::from(view.rules.dice) - usize::from(view.total());
        let odds = say!(self, if wild { "table-wild" } else { "table-not-wild" }, expected = expected);
        format!("{odds} · {}", say!(self, "table-graveyard", n = graveyard))
    }

    pub(super) fn decimal(&self, number: f64) -> String {
        format!("{number:.1}").replace('.', &self.text("decimal-mark"))
    }

    fn table_controls(&self, mut screen: Screen, table: &TableView) -> Screen {
        let (view, game) = (&table.view, table.game);
        let play = |chosen| Button::Game(game, Press::Play(table.turn, chosen));
        let bids = one_tap_bids(view);
        // Three labels fit across a phone.
        for row in bids.chunks(3) {
            screen = screen.row(
                row.iter().map(|&bid| Control::new(play(Move::Bid(bid)), self.bid(bid), Style::Primary)),
            );
        }
        let picker = self.control(game, Press::Picker(table.turn), "button-other-bid", Style::Plain);
        let dice = self.control(game, Press::Dice, "button-dice", Style::Plain);
        let call = |call, style| Control::Button {
            button: play(Move::Call(call)),
            label: self.call_name(call, view.rules.exact_call),
            style,
            enabled: view.callable(call),
        };
        let exact = (view.exact_call() != ExactCall::Off).then(|| call(Call::Exact, Style::Success));
        screen
            .row((!bids.is_empty()).then_some(picker).into_iter().chain([dice]))
            .row([call(Call::Liar, Style::Danger)].into_iter().chain(exact))
    }

    pub(super) fn call_name(&self, call: Call, exact: ExactCall) -> String {
        match (call, exact) {
            (Call::Liar, _) => self.text("call-liar"),
            (Call::Exact, ExactCall::Off) => self.text("call-spot-on"),
            (Call::Exact, exact) => self.text(&format!("call-{exact}")),
        }
    }
}

/// Each face's smallest raise or, to open, a bid well under what the table can be expected to hold.
pub(super) fn one_tap_bids(view: &PublicView) -> Vec<Bid> {
    let (ladder, mut bids) = (view.ladder(), view.raises());
    if view.bids.is_empty() {
        for bid in &mut bids {
            bid.quantity = ((f64::from(view.total()) * ladder.share(bid.face) * 0.7) as u8).max(1);
        }
        bids.sort_by_key(|bid| bid.face.pips());
    }
    bids
}
